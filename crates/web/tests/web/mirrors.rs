//! An event that mirrors a TOM file.

use serde_json::{Value, json};

use crate::client::{Client, OWNER};

const SAVE: &str = include_str!("../../../files/tests/files/two-pools.tdf");

async fn events(client: &Client) -> Vec<Value> {
    client.get("/api/v1/tournaments", &[OWNER]).await.json()["tournaments"].as_array().unwrap().clone()
}

#[tokio::test]
async fn each_pool_is_one_event_however_often_it_is_imported_and_phones_keep_working() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    let own = format!("/me/{}", event.code_of(1).await);
    for _ in 0..2 {
        assert!(event.upload("sheet", &SAVE.replace("outcome=\"0\"", "outcome=\"2\"")).await.status.is_success());
    }
    let mut names: Vec<_> = events(&client).await.iter().map(|one| one["name"].to_string()).collect();
    names.sort();
    assert_eq!(names, ["\"Challenge · Junior\"", "\"Challenge\""]);
    assert_eq!(event.read("standings").await["standings"][0]["name"], "Cato Lim");
    assert!(event.view(&own, &[]).await.text.contains("Asha Rao"));
    assert_eq!(event.attempt(json!({"type": "drop", "entrant": 1})).await.problem(), "409 is-mirror");
}

#[tokio::test]
async fn a_year_of_birth_is_not_public_and_a_regular_is_not_asked_for_it_again() {
    let client = Client::new().await;
    let first = client.create(json!({"name": "First", "rules": "pokemon"})).await;
    first.submit("type=add_one&name=Dita+Nair&born=1961").await;
    first.submit("type=add_one&name=Emeka+Obi").await;
    first.play(1, "win").await;
    for page in ["", "/standings", "/players/1", "/projector"] {
        let text = first.view(page, &[]).await.text;
        assert!(text.contains("Dita Nair") && !text.contains(">1961") && !text.contains("\"1961\""), "{page}");
    }
    first.run(json!({"type": "close"})).await;
    let second = client.create(json!({"name": "Second", "rules": "pokemon"})).await;
    second.submit("type=add_one&name=Dita+Nair").await;
    assert_eq!(second.read("entrants").await["entrants"][0]["born"], 1961);
}
