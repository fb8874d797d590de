use std::sync::Arc;

use roundcall_core::ruleset::Preset;
use roundcall_core::{Actor, Changes, Command, MatchId, Refusal, Score};
use roundcall_store::{OWNER, RequestKey, StoreError};

use crate::machine::{BEGIN, Machine, create, event_of_four, register};

#[tokio::test]
async fn every_answered_command_is_there_after_a_restart() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    live.execute(Actor::Program, Command::RecordResult { match_id: MatchId(1), result: Score::Win }, None)
        .await
        .unwrap();
    drop(store);

    let again = machine.open().await.unwrap().tournament(live.id()).await.unwrap();
    assert_eq!(again.read().journal(), live.read().journal());
    assert_eq!(again.read().round(1).unwrap().open, 1);
}

#[tokio::test]
async fn a_repeated_request_gets_its_first_answer_even_after_a_restart() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let key = || Some(RequestKey::new(b"key", b"Ewa"));
    let first = live.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap();
    live.execute(Actor::Program, register(&["Farid"]), None).await.unwrap();
    drop(store);

    let live = machine.open().await.unwrap().tournament(live.id()).await.unwrap();
    let second = live.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap();
    assert_eq!((second.version, second.changed), (first.version, false));
    assert_eq!(live.read().entrants().len(), 6);
}

#[tokio::test]
async fn a_key_cannot_be_used_for_another_request() {
    let (_machine, _store, live) = event_of_four(Machine::new().await).await;
    live.execute(Actor::Program, register(&["Ewa"]), Some(RequestKey::new(b"key", b"Ewa"))).await.unwrap();
    let other = live.execute(Actor::Program, register(&["Farid"]), Some(RequestKey::new(b"key", b"Farid"))).await;
    assert!(matches!(other, Err(StoreError::KeyReused)));
}

#[tokio::test]
async fn creating_twice_with_one_key_makes_one_tournament() {
    let (_machine, store) = Machine::new().await.serving().await;
    let key = || Some(RequestKey::new(b"key", b"Friday"));
    let (first, second) = tokio::join!(create(&store, vec![], key()), create(&store, vec![], key()));
    assert_eq!(first.unwrap().id(), second.unwrap().id());
    assert_eq!(store.tournaments().await.unwrap().len(), 1);
}

#[tokio::test]
async fn an_event_is_its_creators_though_another_organiser_sends_the_same_key() {
    let (machine, store) = Machine::new().await.serving().await;
    store.accounts().invite("Piotr").await.unwrap();
    let piotr = store.accounts().named("Piotr").await.unwrap().unwrap().id;
    let key = || Some(RequestKey::new(b"key", b"Friday"));
    let owners = create(&store, vec![], key()).await.unwrap();
    let choices = Changes { name: Some("Friday".into()), ..Changes::default() };
    let rules = Preset::named("vanguard").unwrap().rules();
    let piotrs = store.create(&piotr, Actor::Program, rules, choices, vec![], key()).await.unwrap();
    drop(store);

    let store = machine.open().await.unwrap();
    assert_eq!(store.tournament(owners.id()).await.unwrap().account(), OWNER);
    assert_eq!(store.tournament(piotrs.id()).await.unwrap().account(), piotr);
}

#[tokio::test]
async fn a_refused_first_command_creates_nothing() {
    let (_machine, store) = Machine::new().await.serving().await;
    let refused = create(&store, vec![register(&["Aina"]), BEGIN], None).await;
    assert!(matches!(refused, Err(StoreError::Refused(Refusal::TooFewEntrants))));
    assert!(store.tournaments().await.unwrap().is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn of_twenty_clients_pairing_one_round_one_succeeds() {
    let (_machine, _store, live) = event_of_four(Machine::new().await).await;
    let mut clients = tokio::task::JoinSet::new();
    for _ in 0..20 {
        let (live, pair) = (Arc::clone(&live), Command::PairRound { round: 1, allow_rematch: false });
        clients.spawn(async move { live.execute(Actor::Program, pair, None).await.is_ok() });
    }
    assert_eq!(clients.join_all().await.into_iter().filter(|&paired| paired).count(), 1);
}
