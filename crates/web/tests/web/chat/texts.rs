//! The texts to paste, and the Share pages.

use serde_json::{Value, json};

use crate::client::{Client, Event, OWNER};

async fn texts(event: &Event<'_>) -> Vec<String> {
    let listed = event.read("/chat").await;
    listed["texts"].as_array().unwrap().iter().map(|one| one["text"].as_str().unwrap().into()).collect()
}

async fn entered<'a>(client: &'a Client, settings: Value, names: &str) -> Event<'a> {
    let event = client.create(settings).await;
    assert!(event.upload("roster", &format!("name\n{}\n", names.replace(' ', "\n"))).await.status.is_success());
    event
}

#[tokio::test]
async fn a_preview_is_not_shared_and_the_picture_comes_with_the_standings() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen"]).await;
    event.run(json!({"type": "pair_round", "round": 1})).await;
    assert!(texts(&event).await.is_empty() && !event.view("/share", &[]).await.text.contains("Aina"));

    event.run(json!({"type": "publish_round", "round": 1})).await;
    let (page, pairings) = (event.view("/share", &[]).await.text, texts(&event).await.remove(0));
    assert!(
        pairings.starts_with("Friday\nPairings for round 1\nTable 1: ") && pairings.contains("\nBye: "),
        "{pairings}"
    );
    assert!(page.contains(&pairings) && !page.contains("id=\"picture\""));

    event.finish(1, "win").await;
    let page = event.view("/share", &[("accept-language", "pl")]).await.text;
    assert!(page.contains("Tabela po rundzie 1") && page.contains("picture.png") && page.contains("site.zip"));
}

#[tokio::test]
async fn equals_share_a_place_and_the_disqualified_have_none() {
    let client = Client::new().await;
    let event = entered(&client, json!({"name": "Friday", "rules": "magic"}), "Aina Borys Chen Dewi").await;
    event.play(1, "draw").await;
    let penalty =
        json!({"type": "penalize", "entrant": 4, "infraction": "other", "penalty": "disqualification", "note": "Why"});
    event.run(penalty).await;
    let text = texts(&event).await.remove(0);
    assert!(text.matches("\n1) ").count() >= 2 && text.lines().count() == 5 && !text.contains("Why"), "{text}");
}

#[tokio::test]
async fn a_closed_bracket_names_its_champion_and_gives_no_points() {
    let client = Client::new().await;
    let settings = json!({"name": "Cup", "rules": "vanguard", "system": "single-elimination"});
    let event = entered(&client, settings, "Aina Borys").await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    assert!(texts(&event).await[0].contains("Pairings for round 1 · Final\n"));
    event.finish(1, "win").await;
    event.run(json!({"type": "close"})).await;
    let [first, second] =
        [0, 1].map(async |side| event.read("/rounds/1").await["matches"][0]["entrants"][side]["name"].clone());
    let (first, second) = (first.await, second.await);
    let (first, second) = (first.as_str().unwrap(), second.as_str().unwrap());
    let expected = format!("Cup\nFinal standings\nChampion: {first}\n1) {first} · Champion\n2) {second} · Final");
    assert_eq!(texts(&event).await, [expected]);
}

#[tokio::test]
async fn a_pod_is_one_line_a_race_has_its_scenario_and_each_block_its_heading() {
    let client = Client::new().await;
    let begin = json!({"type": "begin_round", "round": 1});
    let pods = entered(&client, json!({"name": "Pods", "rules": "commander"}), "Aina Borys Chen Dewi").await;
    pods.run(begin.clone()).await;
    let text = texts(&pods).await.remove(0);
    assert!(text.lines().count() == 3 && text.matches(", ").count() == 3, "{text}");

    let race = entered(&client, json!({"name": "Race", "rules": "lotr-race"}), "Otters Herons").await;
    race.run(json!({"type": "begin_round", "round": 1, "scenario": "The Long Road"})).await;
    assert!(texts(&race).await[0].contains("\nThe Long Road · "));

    let blocks = entered(&client, json!({"name": "Blocks", "rules": "vanguard", "blocks": 2, "later_stages": [{"system": "single-elimination", "cut": {"places": 2}}]}), "Aina Borys Chen Dewi").await;
    blocks.run(begin).await;
    assert!(texts(&blocks).await[0].contains("\nBlock 2\nTable 11: "));
    blocks.finish(1, "win").await;
    assert!(texts(&blocks).await[0].contains("\nBlock 2\n1) "));
}

#[tokio::test]
async fn a_child_is_an_initial_in_an_events_text_and_in_a_seasons() {
    let client = Client::with_public_url(Some("https://events.example.test".into())).await;
    client.post("/api/v1/people", &[OWNER], json!({"name": "Zofia Quixotowa", "short_name": true})).await;
    let season =
        client.post("/api/v1/seasons", &[OWNER], json!({"name": "Spring", "points": {"attendance": 3}})).await.json();
    let event =
        client.create(json!({"name": "Zofia Quixotowa's party", "rules": "vanguard", "season": season["id"]})).await;
    for name in ["Zofia+Quixotowa", "Omar+Ali"] {
        event.submit(&format!("type=add_one&name={name}")).await;
    }
    event.play(1, "win").await;
    event.run(json!({"type": "close"})).await;
    let season = format!("/seasons/{}", season["id"].as_str().unwrap());
    for path in [format!("{}/chat", event.api), format!("/api/v1{season}/chat"), format!("{season}/share")] {
        let text = client.get(&path, &[]).await.text;
        assert!(text.contains(") Zofia Q. · ") && !text.contains("uixotowa"), "{text}");
        assert!(text.contains("https://events.example.test/"), "{text}");
    }
}
