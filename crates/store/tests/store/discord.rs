//! The posts that wait for a shop's webhook. Nothing here sends any.

use std::time::Duration;

use roundcall_store::discord::{Choices, Delivery, Progress, Topic, Tried};
use roundcall_store::{OWNER, Store};
use serde_json::json;

use crate::machine::{Machine, event_of_four, finish, restore, run, saved, unpacked};

const ADDRESS: &str = "http://127.0.0.1/api/webhooks/1/the-secret";

async fn connect(store: &Store) {
    let choices = Choices { address: ADDRESS.into(), language: "en".into(), topics: Topic::ALL.into() };
    store.database().discord().choose(OWNER, &choices).await.unwrap();
}

async fn waiting(store: &Store) -> Vec<(Topic, u32)> {
    store.database().discord().waiting(OWNER).await.unwrap().iter().map(|post| (post.topic, post.round)).collect()
}

#[tokio::test]
async fn a_post_is_noted_with_its_command_and_outlasts_a_restart_but_not_a_restore() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    connect(&store).await;
    let backup = saved(&store, None).await;
    assert!(!unpacked(&backup).contains("the-secret"));
    run(&live, json!({"type": "begin_round", "round": 1})).await;
    finish(&live, 1).await;
    store.close().await;
    drop((live, store));

    let store = machine.open().await.unwrap();
    assert_eq!(waiting(&store).await, [(Topic::Pairings, 1), (Topic::Standings, 1)]);
    restore(&store, OWNER, &backup, true).await.unwrap();
    assert_eq!(waiting(&store).await, []);
}

#[tokio::test]
async fn of_two_who_ask_at_once_one_gets_the_turn_and_one_the_message() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    connect(&store).await;
    run(&live, json!({"type": "begin_round", "round": 1})).await;
    let discord = store.database().discord();
    assert_eq!(discord.ready(Duration::ZERO).await.unwrap(), [OWNER]);
    let turns = tokio::join!(discord.take_turn(OWNER, ADDRESS), discord.take_turn(OWNER, ADDRESS));
    assert_ne!(turns.0.unwrap(), turns.1.unwrap());

    let (post, next) = (&discord.waiting(OWNER).await.unwrap()[0], Progress { fingerprint: "a".into(), lines: 2 });
    let claims = tokio::join!(discord.claim(post, &next), discord.claim(post, &next));
    assert_ne!(claims.0.unwrap(), claims.1.unwrap());
    discord.release(post, &next).await.unwrap();
    discord.keep_out(live.id(), true).await.unwrap();
    assert!(!discord.claim(post, &next).await.unwrap());
}

#[tokio::test]
async fn a_pause_that_discord_asks_for_holds_though_the_choices_are_saved_again() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    connect(&store).await;
    run(&live, json!({"type": "begin_round", "round": 1})).await;
    let (discord, pause) = (store.database().discord(), Duration::from_secs(3600));
    let tried = Tried { outcome: Delivery::RateLimited, pause, is_global: true, back_off: Duration::ZERO, test: None };
    discord.end_turn(OWNER, ADDRESS, &tried).await.unwrap();
    connect(&store).await;
    assert!(discord.ready(Duration::ZERO).await.unwrap().is_empty());
    assert!(!discord.take_turn(OWNER, ADDRESS).await.unwrap());
}
