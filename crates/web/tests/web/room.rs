//! The projector and paper.

use serde_json::json;

use crate::client::{Client, OWNER};

#[tokio::test]
async fn two_projectors_show_every_name_once() {
    let client = Client::new().await;
    let names = ["007 Bond", "Aina", "Mei", "Nadia", "Żaneta", "陈伟"];
    let event = client.event(&names).await;
    for last in ["from=n", "from=n&to=z"] {
        let first = event.view("/projector?from=a&to=m", &[]).await.text;
        let second = event.view(&format!("/projector?{last}"), &[]).await.text;
        assert_eq!(names.map(|name| first.contains(name)), [true, true, true, false, false, false]);
        assert_eq!(names.map(|name| second.contains(name)), [false, false, false, true, true, true]);
    }
}

#[tokio::test]
async fn the_standings_of_an_earlier_round_are_printed_as_they_were() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.play(1, "win").await;
    event.play(2, "win").await;
    for (round, has_two_wins) in [(1, false), (2, true)] {
        let sheet = event.view(&format!("/desk/print/standings?round={round}"), &[OWNER]).await.text;
        assert!(sheet.contains(&format!("after round {round}")), "{sheet}");
        assert_eq!(sheet.contains("2–0"), has_two_wins, "{sheet}");
    }
}

#[tokio::test]
async fn a_races_cards_carry_no_number_until_the_lot_is_drawn() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Race", "rules": "lotr-race", "race": {"scenarios": ["The Ford"]}})).await;
    event.run(json!({"type": "register", "entrants": [{"name": "Otters"}, {"name": "Herons"}]})).await;
    assert!(!event.view("/desk/print/cards", &[OWNER]).await.text.contains("<small>#"));
    assert!(event.view("/desk", &[OWNER]).await.text.contains(r#"name="scenario" value="The Ford""#));
    event.run(json!({"type": "begin_round", "round": 1, "scenario": "The Ford"})).await;
    assert!(event.view("/desk/print/cards", &[OWNER]).await.text.contains("<small>#1"));
}
