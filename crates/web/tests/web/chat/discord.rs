//! Posts to a webhook.

use axum::http::StatusCode;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio::net::{TcpListener, TcpSocket};

use super::stand_in::{SECRET, StandIn, address_at, connected_to};
use crate::client::{Answer, Client, Event, FORM, OWNER, eventually};
use crate::mirrors::SAVE;

const FOUR: &[&str] = &["Aina", "Borys", "Chen", "Dewi"];

async fn begin(event: &Event<'_>, round: u32) -> u64 {
    event.run(json!({"type": "begin_round", "round": round})).await
}

async fn webhook(client: &Client) -> Value {
    client.get("/api/v1/discord", &[OWNER]).await.json()["webhook"].clone()
}

async fn until_tried(client: &Client, outcome: &str) -> Value {
    eventually(async || webhook(client).await["last_try"] == outcome).await;
    webhook(client).await
}

async fn test(client: &Client) -> Answer {
    client.post("/api/v1/discord/tests", &[OWNER], "").await
}

#[tokio::test]
async fn pairings_standings_and_the_champion_are_each_posted_once() {
    let (discord, client) = StandIn::connected().await;
    let event = client.event(FOUR).await;
    event.run(json!({"type": "pair_round", "round": 1})).await;
    let published = event.run(json!({"type": "publish_round", "round": 1})).await;
    discord.until("Pairings").await;
    event.run(json!({"type": "undo", "entry": published})).await;
    begin(&event, 1).await;
    event.finish(1, "win").await;
    discord.until("Standings").await;
    event.run(json!({"type": "close"})).await;
    discord.until("Final standings").await;
    event.run(json!({"type": "reopen"})).await;
    event.run(json!({"type": "close"})).await;
    assert_eq!(discord.titles(&client).await, ["Pairings for round 1", "Standings after round 1", "Final standings"]);
}

#[tokio::test]
async fn a_name_pings_nobody_and_stays_text() {
    let (discord, client) = StandIn::connected().await;
    begin(&client.event(&["@everyone", "[prize](https://x.test) **b**"]).await, 1).await;
    let message = discord.until("Pairings").await.remove(0).replace('\u{200b}', "·");
    assert!(message.contains("@·everyone") && message.contains(r"\[prize\]·(https:·//x.·test) \*\*b\*\*"), "{message}");
    let (address, body) = discord.with(|channel| channel.requests.remove(0));
    assert_eq!(address, format!("/api/webhooks/123456/{SECRET}?wait=true"));
    assert_eq!(body["allowed_mentions"], json!({"parse": []}));
}

#[tokio::test]
async fn a_long_round_comes_in_several_messages_and_a_failure_between_them_repeats_none() {
    let (discord, client) = StandIn::connected().await;
    discord.answer_next("taken, and not kept by the stand-in");
    discord.answer_next(StatusCode::SERVICE_UNAVAILABLE);
    let names: Vec<_> = (1..=200).map(|number| format!("Player 🂡 with a long name {number}")).collect();
    begin(&client.event(&names.iter().map(String::as_str).collect::<Vec<_>>()).await, 1).await;
    let mut messages = discord.until("Table 100:").await;
    messages.push(discord.with(|channel| channel.requests[0].1["content"].as_str().unwrap().into()));
    assert!(messages.len() > 3 && messages.iter().all(|one| one.encode_utf16().count() <= 2000));
    assert!((1..=100).all(|table| messages.concat().matches(&format!("Table {table}:")).count() == 1));
}

#[tokio::test]
async fn changed_tables_are_posted_again_as_a_correction() {
    let (discord, client) = StandIn::connected().await;
    let event = client.event(FOUR).await;
    begin(&event, 1).await;
    discord.until("Pairings").await;
    event.run(json!({"type": "move_match", "match": 1, "table": 9})).await;
    assert_eq!(discord.titles(&client).await, ["Pairings for round 1", "Pairings for round 1 · corrected"]);
}

#[tokio::test]
async fn a_disqualification_and_a_champions_mended_name_are_posted_as_corrections() {
    let (discord, client) = StandIn::connected().await;
    let event = client.event(FOUR).await;
    event.play(1, "win").await;
    discord.until("Standings").await;
    let leaders = event.read("/standings").await["standings"].clone();
    let penalty = json!({"type": "penalize", "entrant": leaders[0]["number"], "infraction": "other", "penalty": "disqualification", "note": "Cheating"});
    event.run(penalty).await;
    discord.until("Standings after round 1 · corrected").await;
    event.run(json!({"type": "close", "dismiss": true})).await;
    discord.until("Champion: ").await;
    event.run(json!({"type": "reopen"})).await;
    event.run(json!({"type": "rename", "entrant": leaders[1]["number"], "name": "Spelt Right"})).await;
    event.run(json!({"type": "close", "dismiss": true})).await;
    assert!(discord.until("Champion: Spelt Right").await.last().unwrap().contains("Final standings · corrected"));
}

#[tokio::test]
async fn a_race_that_is_announced_again_with_another_scenario_is_posted_again() {
    let (discord, client) = StandIn::connected().await;
    let race = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    race.upload("roster", "name\nOtters\nHerons\n").await;
    let began = race.run(json!({"type": "begin_round", "round": 1, "scenario": "Wrong quest"})).await;
    discord.until("Wrong quest").await;
    race.run(json!({"type": "undo", "entry": began})).await;
    race.run(json!({"type": "begin_round", "round": 1, "scenario": "Right quest"})).await;
    assert!(discord.until("Right quest").await[1].contains("corrected"));
}

#[tokio::test]
async fn after_an_outage_only_what_still_holds_is_posted_and_without_the_forgotten() {
    let (discord, client) = StandIn::connected().await;
    discord.with(|channel| channel.is_down = true);
    let (event, undone, reopened) = (client.event(FOUR).await, client.event(FOUR).await, client.event(FOUR).await);
    event.play(1, "win").await;
    begin(&event, 2).await;
    let began = begin(&undone, 1).await;
    undone.run(json!({"type": "undo", "entry": began})).await;
    undone.run(json!({"type": "pair_round", "round": 1})).await;
    client.post("/api/v1/discord", &[OWNER], json!({"topics": ["pairings", "champion"]})).await;
    reopened.play(1, "win").await;
    reopened.run(json!({"type": "close"})).await;
    reopened.run(json!({"type": "reopen"})).await;
    let name = event.names().await.remove(0);
    event.run(json!({"type": "forget", "entrant": 1})).await;
    until_tried(&client, "unreachable").await;
    // An attempt that began before the forgetting has then been answered.
    let tried = discord.with(|channel| channel.requests.len());
    eventually(async || discord.with(|channel| channel.requests.len()) > tried).await;

    discord.with(|channel| channel.is_down = false);
    assert_eq!(discord.titles(&client).await, ["Pairings for round 2"]);
    assert!(!discord.until("round 2").await[0].contains(&name));
}

#[tokio::test]
async fn a_post_waits_while_nothing_listens() {
    // Bound, so that the port stays this test's, and not listening.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let client = connected_to(&format!("http://{}", socket.local_addr().unwrap())).await;
    begin(&client.event(FOUR).await, 1).await;
    until_tried(&client, "unreachable").await;
    eventually(async || webhook(&client).await["waiting"][0]["title"] == "Pairings for round 1").await;
    assert_eq!(test(&client).await.problem(), "409 discord-unreachable");
}

#[tokio::test]
async fn the_desk_goes_on_while_discord_is_silent_and_a_message_whose_answer_is_lost_is_not_sent_again() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = connected_to(&format!("http://{}", listener.local_addr().unwrap())).await;
    let event = client.event(FOUR).await;
    begin(&event, 1).await;
    let (mut connection, mut request) = (listener.accept().await.unwrap().0, Vec::new());
    while !request.ends_with(b"}") {
        assert!(connection.read_buf(&mut request).await.unwrap() > 0);
    }
    event.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    drop(connection);
    let state = until_tried(&client, "unanswered").await;
    assert_eq!((&state["waiting"], &state["last_sent_at"]), (&json!([]), &Value::Null));
}

#[tokio::test]
async fn a_rate_limited_post_is_sent_after_the_pause() {
    let (discord, client) = StandIn::connected().await;
    discord.answer_next((StatusCode::TOO_MANY_REQUESTS, r#"{"retry_after": 0.05, "global": false}"#));
    begin(&client.event(FOUR).await, 1).await;
    assert_eq!(discord.titles(&client).await, ["Pairings for round 1"]);
}

#[tokio::test]
async fn nothing_is_sent_within_a_pause_that_a_429_or_an_empty_bucket_asks_for() {
    for (status, headers, body) in [
        (429, [("retry-after", "0"), ("x-ratelimit-scope", "shared")], r#"{"retry_after": 1336.57}"#),
        (429, [("retry-after", "1e300"), ("x-ratelimit-reset-after", "NaN")], "<html>"),
        (200, [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "3600.5")], "{}"),
    ] {
        let (discord, client) = StandIn::connected().await;
        discord.answer_next((StatusCode::from_u16(status).unwrap(), headers, body));
        test(&client).await;
        begin(&client.event(FOUR).await, 1).await;
        assert_eq!(test(&client).await.problem(), "409 discord-busy");
        assert_eq!(discord.with(|channel| channel.requests.len()), 1);
    }
}

#[tokio::test]
async fn a_webhook_that_discord_does_not_know_is_not_used_again() {
    for status in [StatusCode::UNAUTHORIZED, StatusCode::NOT_FOUND] {
        let (discord, client) = StandIn::connected().await;
        discord.answer_next(status);
        let event = client.event(FOUR).await;
        begin(&event, 1).await;
        until_tried(&client, "gone").await;
        client.post("/api/v1/discord", &[OWNER], json!({"address": address_at(&discord.origin)})).await;
        event.finish(1, "win").await;
        assert_eq!(test(&client).await.problem(), "409 discord-gone");
        assert!(client.get("/discord", &[OWNER]).await.text.contains("no longer knows this webhook"));

        client.post("/api/v1/discord", &[OWNER], json!({"address": address_at(&discord.origin) + "2"})).await;
        assert!(discord.titles(&client).await.is_empty());
        assert_eq!(discord.with(|channel| channel.requests.len()), 2);
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let (discord, client) = StandIn::connected().await;
    for status in [StatusCode::FOUND, StatusCode::TEMPORARY_REDIRECT] {
        discord.answer_next((status, [("location", format!("{}/elsewhere", discord.origin))]));
        assert_eq!(test(&client).await.problem(), "409 discord-rejected");
    }
    assert_eq!(discord.with(|channel| channel.requests.len()), 2);
}

#[tokio::test]
async fn a_test_that_is_sent_twice_is_posted_once_in_the_chosen_language() {
    let (discord, client) = StandIn::connected().await;
    client.post("/discord", &[OWNER, FORM], "type=save&address=&language=pl&pairings=true").await;
    for _ in 0..2 {
        let answer = client.post("/discord", &[OWNER, FORM], "type=test&key=one").await;
        assert_eq!(answer.header("location"), "/discord?did=discord-tested");
    }
    assert_eq!(discord.until("testowa").await.len(), 1);
    assert_eq!(webhook(&client).await["topics"], json!(["pairings"]));
}

#[tokio::test]
async fn nothing_is_posted_of_an_event_that_is_kept_out_imported_restored_or_another_shops() {
    let (discord, client) = StandIn::connected().await;
    let private = client.event(FOUR).await;
    client.post(&format!("{}/discord", private.api), &[OWNER], json!({"kept_out": true})).await;
    private.play(1, "win").await;
    private.run(json!({"type": "close"})).await;
    let backup = private.download("/backup").await.bytes;
    client.post(&format!("{}/discord", private.api), &[OWNER], json!({"kept_out": false})).await;
    client.send("DELETE", &private.api, &[OWNER], "".into()).await;
    assert!(client.send("POST", "/api/v1/backups", &[OWNER], backup.into()).await.status.is_success());

    let imported = client.create(json!({"name": "Last year", "rules": "vanguard"})).await;
    assert!(imported.upload("sheet", "round,player1,player2,result\n1,Iga,Mei,win").await.status.is_success());
    imported.run(json!({"type": "close"})).await;

    let cookie = client.invite("Piotr").await;
    let other = [("cookie", cookie.as_str())];
    let made = client.post("/api/v1/tournaments", &other, json!({"name": "Theirs", "rules": "vanguard"})).await.json();
    let theirs = format!("/api/v1/tournaments/{}", made["id"].as_str().unwrap());
    client.post(&format!("{theirs}/roster"), &other, "name\nIga\nMei\n").await;
    let begun = client.post(&format!("{theirs}/commands"), &other, json!({"type": "begin_round", "round": 1})).await;
    assert_eq!(begun.status, 200);
    assert_eq!(client.post(&format!("{theirs}/discord"), &[OWNER], json!({"kept_out": true})).await.status, 403);
    assert!(discord.titles(&client).await.is_empty());
}

#[tokio::test]
async fn a_mirror_is_posted_from_its_second_save_on() {
    let (discord, client) = StandIn::connected().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    event.upload("sheet", SAVE).await;
    assert!(discord.titles(&client).await.is_empty());
    event.upload("sheet", &SAVE.replace("outcome=\"0\"", "outcome=\"2\"")).await;
    assert!(discord.until("**Challenge**\nStandings after").await.concat().contains("Cato Lim"));
}

#[tokio::test]
async fn the_address_is_never_given_back_and_other_hosts_are_refused_unasked() {
    let (discord, client) = StandIn::connected().await;
    let (address, mut answers) = (address_at(&discord.origin), vec![]);
    for (body, problem) in [
        (json!({"address": address_at("https://example.test")}), "422 discord-address"),
        (json!({"address": format!("{address}/..")}), "422 discord-address"),
        (json!({"topics": address}), "400 malformed"),
        (json!({"language": address}), "422 discord-language"),
    ] {
        answers.push(client.post("/api/v1/discord", &[OWNER], body).await);
        assert_eq!(answers.last().unwrap().problem(), problem);
    }
    for path in ["/discord", "/api/v1/discord", "/api/v1/shop", "/shop/owner"] {
        answers.push(client.get(path, &[OWNER]).await);
    }
    assert!(answers.iter().all(|answer| !answer.text.contains(SECRET)));
    assert!(discord.with(|channel| channel.requests.is_empty()));
}

#[tokio::test]
async fn removing_takes_only_the_webhook_that_the_page_showed_and_drops_what_waits() {
    let (discord, client) = StandIn::connected().await;
    discord.with(|channel| channel.is_down = true);
    begin(&client.event(FOUR).await, 1).await;
    assert_eq!(client.post("/discord", &[OWNER, FORM], "type=remove&shown=another").await.status, 409);
    client.send("DELETE", "/api/v1/discord", &[OWNER], "".into()).await;
    assert_eq!(test(&client).await.problem(), "409 discord-no-webhook");
    let again = client.post("/api/v1/discord", &[OWNER], json!({"address": address_at(&discord.origin)})).await;
    assert_eq!(again.json()["webhook"]["waiting"], json!([]));
}
