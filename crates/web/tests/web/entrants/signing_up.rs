//! Signing up, by the form and by the API.

use serde_json::{Value, json};

use crate::client::{Client, Event, FORM, OWNER};

async fn taking_sign_ups(client: &Client, cap: u32) -> Event<'_> {
    client.create(json!({"name": "Friday", "rules": "vanguard", "entry": {"sign_up": true, "cap": cap}})).await
}

#[tokio::test]
async fn a_sign_up_form_sent_twice_enters_one_player_and_leads_to_their_page_both_times() {
    let client = Client::new().await;
    let event = taking_sign_ups(&client, 0).await;
    let send = async |form| client.post(&format!("{}/sign-up", event.page), &[FORM], form).await;
    let own = format!("{}/me/", event.page);
    let (first, again) = (send("key=one&name=Aina").await, send("key=one&name=Aina").await);
    assert_eq!([first.header("location"), again.header("location")], [&(own.clone() + &event.code_of(1).await); 2]);
    assert_eq!(event.read("").await["entrants"], 1);

    let namesake = send("key=two&name=Aina&contact=other").await;
    assert_eq!(namesake.header("location"), own + &event.code_of(2).await);
}

#[tokio::test]
async fn a_sign_up_repeated_through_the_api_gets_its_first_answer() {
    let client = Client::new().await;
    let event = taking_sign_ups(&client, 1).await;
    let path = format!("{}/sign-ups", event.api);
    let send = async |key, name| client.post(&path, &[("idempotency-key", key)], json!({ "name": name })).await;
    let first = send("one", "Aina").await;
    assert_eq!(first.status, 201);
    assert_eq!(first.json(), json!({"number": 1, "code": event.code_of(1).await, "waiting": false}));
    assert_eq!(send("two", "Borys").await.json()["waiting"], true);
    assert_eq!(send("one", "Aina").await.text, first.text);
    assert_eq!(send("one", "Chen").await.problem(), "422 key-reused");
    assert_eq!(event.read("/entrants").await["entrants"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_sign_up_that_repeats_a_key_of_the_desks_gets_nobodys_code() {
    let client = Client::new().await;
    let event = taking_sign_ups(&client, 0).await;
    let form = "key=one&type=add_one&name=Aina";
    event.submit(form).await;
    let answer = client.post(&format!("{}/sign-up", event.page), &[FORM], form).await;
    assert!(!answer.header("location").contains(&event.code_of(1).await));
}

#[tokio::test]
async fn a_refused_sign_up_says_why_and_enters_nobody() {
    let client = Client::new().await;
    let event = taking_sign_ups(&client, 0).await;
    event.run(json!({"type": "set_eligibility", "barred": ["Łukasz Żak"]})).await;
    let path = format!("{}/sign-ups", event.api);
    let refusal = async |form: Value| client.post(&path, &[], form).await.json()["code"].clone();
    assert_eq!(refusal(json!({"name": " "})).await, "missing-text");
    assert_eq!(refusal(json!({"name": "lukasz zak"})).await, "sign-up-refused");
    assert_eq!(refusal(json!({"name": "Aina", "nickname": "Otter"})).await, "nicknames-barred");
    event.run(json!({"type": "configure", "entry": {"sign_up": false}})).await;
    assert_eq!(refusal(json!({"name": "Aina"})).await, "sign-up-closed");
    assert_eq!(client.get(&event.api, &[OWNER]).await.json()["entrants"], 0);
}

#[tokio::test]
async fn the_desk_is_told_when_it_goes_over_the_cap_or_names_someone_twice_in_a_team() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Night", "rules": "vanguard", "team_size": 2, "entry": {"cap": 1}})).await;
    let first = event.after("type=add_one&name=Otters:+Ola,+Ola").await;
    assert!(first.contains("Ola is in one team twice") && !first.contains("the cap is"));
    event.run(json!({"type": "drop", "entrant": 1})).await;
    event.after("type=add_one&name=Herons").await;
    assert!(event.after("type=reinstate&entrant=1").await.contains("That makes 2, and the cap is 1."));
}
