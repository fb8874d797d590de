//! Pods and draft pods on phones, on the wall, on paper and in a season.

use serde_json::json;

use crate::client::{Client, Event, OWNER};

async fn night<'a>(client: &'a Client, settings: serde_json::Value) -> Event<'a> {
    let event = client.create(settings).await;
    for name in ["Aina", "Borys", "Chen", "Dewi"] {
        event.submit(&format!("type=add_one&name={name}")).await;
    }
    event
}

#[tokio::test]
async fn the_wall_and_paper_have_every_seat_of_a_pod_and_of_a_draft() {
    let client = Client::new().await;
    let pods = night(&client, json!({"name": "Pods", "rules": "commander"})).await;
    pods.run(json!({"type": "begin_round", "round": 1})).await;
    let draft = night(&client, json!({"name": "Draft", "rules": "magic-draft"})).await;
    draft.run(json!({"type": "deal_draft"})).await;
    for (event, path, own) in [
        (&pods, "/projector", "Seat 4"),
        (&pods, "/desk/print/tables", "Seat 4"),
        (&pods, "/desk/print/slips", "Eliminated"),
        (&draft, "/projector", "Pod 1"),
        (&draft, "/desk/print/draft", "Pod 1"),
    ] {
        let page = event.view(path, &[OWNER]).await.text;
        assert!([own, "Aina", "Borys", "Chen", "Dewi"].iter().all(|text| page.contains(text)), "{path}");
    }
}

#[tokio::test]
async fn a_phone_is_not_asked_to_confirm_the_report_of_someone_who_is_out() {
    let client = Client::new().await;
    let event = night(&client, json!({"name": "Pods", "rules": "commander"})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run_as(&event.code_of(1).await, json!({"type": "report", "match": 1, "result": "1"})).await;
    let own = format!("/me/{}", event.code_of(2).await);
    let agrees = roundcall_views::language::Language::ENGLISH.t("report-agree").to_string();
    assert!(event.view(&own, &[]).await.text.contains(&agrees));
    event.run(json!({"type": "concede", "entrant": 1})).await;
    assert!(!event.view(&own, &[]).await.text.contains(&agrees));
}

#[tokio::test]
async fn a_night_of_pods_and_a_mirrored_one_count_for_a_season() {
    let client = Client::new().await;
    let season = client.post("/api/v1/seasons", &[OWNER], json!({"name": "Spring", "points": {"win": 3}})).await.json();
    let pods = night(&client, json!({"name": "Pods", "rules": "commander", "season": season["id"]})).await;
    pods.play(1, "3").await;
    let mirror = client.create(json!({"name": "Challenge", "rules": "pokemon", "season": season["id"]})).await;
    let save = crate::mirrors::SAVE.replace("outcome=\"0\"", "outcome=\"1\"");
    let parts: [(&str, &[u8]); 2] = [("type", b"import_save"), ("sheet", save.as_bytes())];
    assert_eq!(client.post_parts(&format!("{}/desk/do", mirror.page), &parts).await.status, 303);
    for event in [&pods, &mirror] {
        event.run(json!({"type": "close"})).await;
    }
    let table = client.get(&format!("/api/v1/seasons/{}/standings", season["id"].as_str().unwrap()), &[]).await.json();
    let points = |name: &serde_json::Value| {
        table["standings"].as_array().unwrap().iter().find(|row| row["name"] == *name).unwrap()["points"].clone()
    };
    let seats = &pods.read("/rounds/1").await["matches"][0]["entrants"];
    assert_eq!([&seats[2]["name"], &seats[0]["name"], &json!("Asha Rao")].map(points), [3, 0, 6], "{table}");
}
