//! Pages that were left open, and forms that are sent again.

use serde_json::json;

use crate::client::{Client, OWNER};

const EIGHT: &[&str] = &["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hana"];

#[tokio::test]
async fn a_drop_from_last_rounds_page_loses_no_match() {
    let client = Client::new().await;
    let event = client.event(EIGHT).await;
    event.play(1, "win").await;
    let seen = event.read("").await["version"].clone();
    event.run(json!({"type": "begin_round", "round": 2})).await;
    let refused = event.submit(&format!("type=drop&entrant=1&seen={seen}")).await;
    assert!(refused.status == 409 && refused.text.contains("has changed since your page showed it"));
    let by_program = client
        .post(&format!("{}/commands?seen={seen}", event.api), &[OWNER], json!({"type": "drop", "entrant": 1}))
        .await;
    assert_eq!(by_program.problem(), "409 outdated");
}

#[tokio::test]
async fn a_form_sent_again_under_its_key_counts_once_though_the_page_has_moved_on() {
    let client = Client::new().await;
    let event = client.event(EIGHT).await;
    for (seen, back) in [(2, "/a"), (3, "/b")] {
        event.submit(&format!("type=penalize&entrant=1&infraction=other&key=k&seen={seen}&back={back}")).await;
    }
    assert_eq!(event.read("/penalties").await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_teams_pages_stay_its_own_when_a_race_draws_its_numbers() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    let teams: Vec<_> = EIGHT.iter().map(|name| json!({ "name": name })).collect();
    event.run(json!({"type": "register", "entrants": teams})).await;
    let (id, code) = (event.id_of(1).await, event.code_of(1).await);
    let mut opened = Vec::new();
    for path in ["players/1", "decks/1?seat=1", "floor/penalties/1"] {
        opened.push(client.get(&format!("{}/desk/{path}", event.page), &[OWNER]).await.header("location").to_owned());
    }
    while event.id_of(1).await == id {
        event.attempt(json!({"type": "discard_draft", "round": 1})).await;
        event.run(json!({"type": "pair_round", "round": 1})).await;
    }
    for address in &opened {
        let page = client.get(address, &[OWNER]).await.text;
        assert!(page.contains("Aina") && page.contains(&format!(r#"name="entrant" value="{id}""#)), "{address}");
    }
    assert!(client.get(&opened[0], &[OWNER]).await.text.contains(&code));
}

#[tokio::test]
async fn no_form_names_an_entrant_by_number() {
    let client = Client::new().await;
    let event = client.event(EIGHT).await;
    event.run(json!({"type": "configure", "decks": {"due": "during"}, "later_stages": [{"system": "swiss", "cut": {"places": 4}}]})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let own = format!("/me/{}", event.code_of(1).await);
    let paths = "/desk?table=1 /desk/players /desk/players/1 /desk/cut /desk/decks /desk/decks/1 /desk/floor/tables/1 /desk/floor/penalties/1";
    for path in paths.split(' ').chain([own.as_str()]) {
        let page = event.view(path, &[OWNER]).await.text;
        let named: Vec<_> = page.split(r#"name="entrant" value=""#).skip(1).collect();
        assert!(!named.is_empty() && named.iter().all(|rest| rest.starts_with('u')), "{path}");
    }
}
