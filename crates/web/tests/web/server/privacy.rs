//! What is for officials only stays with them.

use serde_json::json;

use crate::access::public_paths;
use crate::client::{Client, Event, OWNER};

const REAL_NAME: &str = "Zofia Kowalska";
const CONTACT: &str = "zofia@example.org";
const BARRED: &str = "Boris Banned";
const PERMISSION: &str = "Only a namesake";
const CALL_NOTE: &str = "Looked at the top card";
const PENALTY_NOTE: &str = "Watch the sleeves";
const EJECTED: &str = "Loud Larry";
const SECRETS: [&str; 7] = [REAL_NAME, CONTACT, BARRED, PERMISSION, CALL_NOTE, PENALTY_NOTE, EJECTED];
/// As pages and the API write them.
const PENALTIES: [&str; 6] = ["Marked cards", "marked-cards", "Cheating", "cheating", "isqualif", "Warning"];

/// Number 1 is Zofia, who plays as Otter.
async fn entered(client: &Client) -> Event<'_> {
    let entry = json!({"sign_up": true, "nicknames": true, "meeting": true});
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "entry": entry})).await;
    event.run(json!({"type": "set_eligibility", "barred": [BARRED]})).await;
    let form = json!({"name": REAL_NAME, "nickname": "Otter", "contact": CONTACT});
    assert_eq!(client.post(&format!("{}/sign-ups", event.api), &[], form).await.status, 201);
    event.upload("roster", "name\nBorys\nChen\nDewi\n").await;
    event.run(json!({"type": "permit", "entrant": 1, "reason": PERMISSION})).await;
    event.run(json!({"type": "penalize", "entrant": 1, "infraction": "marked-cards", "penalty": "warning", "note": PENALTY_NOTE})).await;
    event.run(json!({"type": "eject", "person": EJECTED, "note": PENALTY_NOTE})).await;
    event
}

/// Starts the round, with a call at Zofia's table. Returns her opponent.
async fn play(event: &Event<'_>) -> u64 {
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let table = if event.seated_at(1).await.contains(&1) { 1 } else { 2 };
    event.run(json!({"type": "call_judge", "table": table, "note": CALL_NOTE})).await;
    event.run(json!({"type": "close_call", "call": 1, "ruling": "Shuffle and play on"})).await;
    event.seated_at(table).await.into_iter().max().unwrap()
}

pub(crate) fn assert_hides(path: &str, text: &str, secrets: &[&str]) {
    for secret in secrets {
        assert!(!text.contains(secret), "{path} shows {secret}");
    }
}

/// To a stranger, and to a rival who sends their own code.
async fn assert_nothing_is_public(client: &Client, event: &Event<'_>, rival: u64) {
    let (id, code) = (event.page.strip_prefix("/t/").unwrap(), event.code_of(rival).await);
    let bearer = format!("Bearer {code}");
    let own = [format!("{}/me/{code}", event.page), format!("{}/me", event.api)];
    let public = public_paths().map(|path| path.replace("{id}", id).replace("{number}", "1").replace("{n}", "1"));
    for path in public.chain(own) {
        for headers in [&[][..], &[("authorization", bearer.as_str())]] {
            let answer = client.get(&path, headers).await;
            assert_hides(&path, &answer.text, &SECRETS);
            // The handbook and the event's catalogue name every infraction, and nobody's.
            if !path.ends_with("/handbook") && path != event.api {
                assert_hides(&path, &answer.text, &PENALTIES);
            }
        }
    }
    assert!(event.view("?q=otter", &[]).await.text.contains("Otter"));
    assert!(!event.view("?q=kowalska", &[]).await.text.contains("Otter"), "a search gives the real name away");
}

#[tokio::test]
async fn notes_contacts_real_names_bars_and_penalties_reach_neither_the_public_nor_the_opponent() {
    let client = Client::new().await;
    let event = entered(&client).await;
    assert_nothing_is_public(&client, &event, 2).await;
    let opponent = play(&event).await;
    assert_nothing_is_public(&client, &event, opponent).await;
    event.run(json!({"type": "penalize", "entrant": 1, "infraction": "cheating", "note": PENALTY_NOTE})).await;
    assert_nothing_is_public(&client, &event, opponent).await;
    event.finish(1, "win").await;
    event.run(json!({"type": "close"})).await;
    assert_eq!(event.download("/record").await.status, 200);
    assert_nothing_is_public(&client, &event, opponent).await;

    let mut officials = String::new();
    for path in ["entrants", "eligibility", "calls", "penalties"] {
        officials += &client.get(&format!("{}/{path}", event.api), &[OWNER]).await.text;
    }
    assert!(SECRETS.iter().all(|secret| officials.contains(secret)), "{officials}");
}

#[tokio::test]
async fn an_appeal_against_a_penalty_does_not_tell_the_opponent_what_it_was() {
    let client = Client::new().await;
    let event = entered(&client).await;
    let opponent = play(&event).await;
    event.run(json!({"type": "penalize", "entrant": 1, "infraction": "marked-cards", "penalty": "warning", "note": PENALTY_NOTE})).await;
    event.run_as(&event.code_of(1).await, json!({"type": "appeal", "penalty": 3})).await;
    assert_nothing_is_public(&client, &event, opponent).await;
}

#[tokio::test]
async fn a_player_sees_their_own_penalty_and_ruling_without_the_notes() {
    let client = Client::new().await;
    let event = entered(&client).await;
    play(&event).await;
    let code = event.code_of(1).await;
    for (path, penalty) in
        [(format!("{}/me/{code}", event.page), "Warning: Marked cards"), (format!("{}/me", event.api), "marked-cards")]
    {
        let text = client.get(&path, &[("authorization", &format!("Bearer {code}"))]).await.text;
        assert!(text.contains(penalty) && text.contains("Shuffle and play on"), "{path}");
        assert_hides(&path, &text, &[CALL_NOTE, PENALTY_NOTE, PERMISSION]);
    }
}
