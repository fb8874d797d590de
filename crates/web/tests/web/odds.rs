//! The chance of making the cut, on a player's page, in the standings and in the API.

use std::time::Duration;

use axum::body::BodyDataStream;
use futures_util::StreamExt;
use serde_json::{Value, json};

use crate::client::{Client, Event, Headers, OWNER};

const SAFE: &str = "You are in, whatever the results.";

/// Six players with a cut to three, in the first of so many rounds.
async fn begun<'a>(client: &'a Client, rules: &str, rounds: u32) -> Event<'a> {
    let event = client.create(json!({"name": "Friday", "rules": rules})).await;
    let entrants = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid"].map(|name| json!({ "name": name }));
    event.run(json!({"type": "register", "entrants": entrants})).await;
    let (ending, playoff) =
        (json!({"after": "rounds", "rounds": rounds}), json!({"system": "single-elimination", "cut": {"places": 3}}));
    event.run(json!({"type": "configure", "ending": ending, "later_stages": [playoff]})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event
}

async fn own_page(event: &Event<'_>, number: u64, headers: Headers<'_>) -> String {
    event.view(&format!("/me/{}", event.code_of(number).await), headers).await.text
}

/// Once the odds have been worked out.
async fn answer(event: &Event<'_>, number: u64, headers: Headers<'_>) -> String {
    event.read("/odds").await;
    let page = own_page(event, number, headers).await;
    page.split("id=\"odds-answer\">").nth(1).and_then(|rest| rest.split('<').next()).unwrap_or_default().into()
}

async fn next_odds(stream: &mut BodyDataStream) -> Value {
    loop {
        let message = tokio::time::timeout(Duration::from_secs(60), stream.next()).await.expect("no news");
        let news: Value = serde_json::from_slice(message.unwrap().unwrap().strip_prefix(b"data: ").unwrap()).unwrap();
        if news["odds"].is_string() {
            return news;
        }
    }
}

#[tokio::test]
async fn the_api_gives_anyone_odds_that_add_up_and_know_of_the_latest_result() {
    let client = Client::new().await;
    let event = begun(&client, "vanguard", 1).await;
    assert_eq!(event.read("/odds").await["odds"][0]["chance"], 0.5);
    event.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    let document = client.get(&format!("{}/odds", event.api), &[]).await.json();
    let (odds, [winner, _]) = (document["odds"].as_array().unwrap(), event.seated_at(1).await);
    assert!(odds[0]["number"] == winner && odds[0]["safe"] == true && odds[0]["win"].is_null(), "{document}");
    assert!((odds.iter().map(|one| one["chance"].as_f64().unwrap()).sum::<f64>() - 3.0).abs() < 1e-3);
}

#[tokio::test]
async fn a_players_page_says_it_in_a_sentence_and_speaks_of_a_draw_only_where_one_may_be_agreed() {
    let client = Client::new().await;
    let event = begun(&client, "vanguard", 1).await;
    assert_eq!(answer(&event, 1, &[]).await, "Win and you are in. Lose, and it is under 1%.");
    assert_eq!(
        answer(&event, 1, &[("accept-language", "pl")]).await,
        "Wygrana daje awans. Porażka zostawia mniej niż 1% szans."
    );
    assert!(own_page(&event, 1, &[]).await.contains("every match as even"));
    assert!(answer(&begun(&client, "pokemon", 1).await, 1, &[]).await.contains("Draw, and it is 50%."));
}

#[tokio::test]
async fn a_correction_takes_safe_off_the_page_at_once_and_so_does_an_undo() {
    let client = Client::new().await;
    let event = begun(&client, "vanguard", 1).await;
    let [first, second] = event.seated_at(1).await;
    event.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    assert_eq!(answer(&event, first, &[]).await, SAFE);
    let corrected =
        event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Misread"})).await;
    assert!(!own_page(&event, first, &[]).await.contains(SAFE));
    assert_eq!(answer(&event, second, &[]).await, SAFE);
    event.run(json!({"type": "undo", "entry": corrected})).await;
    assert!(!own_page(&event, second, &[]).await.contains(SAFE));
}

#[tokio::test]
async fn a_phone_at_another_table_is_told_its_odds_without_being_sent_for_its_page() {
    let client = Client::new().await;
    let event = begun(&client, "pokemon", 1).await;
    let [number, _] = event.seated_at(3).await;
    event.run(json!({"type": "record_result", "match": 3, "result": "draw"})).await;
    event.run(json!({"type": "record_result", "match": 2, "result": "win"})).await;
    event.read("/odds").await;
    let mut phone = client.follow(&format!("{}/me/{}/live", event.page, event.code_of(number).await), &[]).await;
    let opening = next_odds(&mut phone).await;
    event.run(json!({"type": "correct_result", "match": 2, "result": "double-loss", "reason": "Misread"})).await;
    let mut news = next_odds(&mut phone).await;
    while news["odds"] == "Working it out…" {
        news = next_odds(&mut phone).await;
    }
    assert!(news["version"].is_null() && news["odds"] != opening["odds"], "{news}");
    assert_eq!(news["odds"], answer(&event, number, &[]).await);
}

#[tokio::test]
async fn the_standings_show_the_line_until_the_organiser_turns_odds_off() {
    let client = Client::new().await;
    let event = begun(&client, "vanguard", 2).await;
    event.finish(1, "win").await;
    for (path, headers) in [("/standings", &[][..]), ("/desk/standings", &[OWNER])] {
        let page = event.view(path, headers).await.text;
        assert_eq!(page.split_once("Top 3 cut").unwrap().0.matches("<tr id=\"standing-").count(), 3);
    }
    assert!(!event.view("/standings?q=a", &[]).await.text.contains("cut-line"));

    event.run(json!({"type": "configure", "floor": {"odds": false}})).await;
    assert!(!event.view("/standings", &[]).await.text.contains("cut-line"));
    assert!(!own_page(&event, 1, &[]).await.contains("odds-answer"));
    let document = event.read("/odds").await;
    assert!(document["unavailable"] == "turned-off" && document["odds"] == json!([]), "{document}");
}
