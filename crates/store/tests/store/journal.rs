use std::sync::Arc;

use roundcall_core::ruleset::Preset;
use roundcall_core::{Actor, Changes, Command, MatchId, Refusal, Score};
use roundcall_store::{Listing, OWNER, RequestKey, StoreError};

use crate::machine::{BEGIN, Machine, create, event_of_four, ids, register};

#[tokio::test]
async fn every_answered_command_is_there_after_a_restart() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    live.execute(
        Actor::Program,
        Command::RecordResult { match_id: MatchId(1), result: Score::Win, drops: vec![] },
        None,
    )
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
    assert_eq!(ids(&store).await.len(), 1);
}

#[tokio::test]
async fn an_event_is_its_creators_though_another_organiser_sends_the_same_key() {
    let (machine, store) = Machine::new().await.serving().await;
    store.accounts().invite("Piotr", None).await.unwrap();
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
    assert!(ids(&store).await.is_empty());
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

#[tokio::test]
async fn a_reader_keeps_the_event_as_it_was_and_holds_up_no_command() {
    let (_machine, _store, live) = event_of_four(Machine::new().await).await;
    let printing = live.read();
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    assert_eq!([printing.published_rounds(), live.read().published_rounds()], [0, 1]);
}

#[tokio::test]
async fn lists_follow_each_commit_and_come_a_page_at_a_time_with_open_events_first() {
    let (_machine, store, oldest) = event_of_four(Machine::new().await).await;
    let (middle, newest) = (create(&store, vec![], None).await.unwrap(), create(&store, vec![], None).await.unwrap());
    oldest.execute(Actor::Program, BEGIN, None).await.unwrap();
    newest.execute(Actor::Program, Command::Close { dismiss: false }, None).await.unwrap();
    assert_eq!(ids(&store).await, [newest.id(), middle.id(), oldest.id()]);
    let listing = Listing { account: Some(OWNER), open_first: true, skip: 1, most: Some(1), ..Listing::default() };
    let page = store.list(listing).await.unwrap();
    assert_eq!(page.iter().map(|one| (&one.summary, one.version)).collect::<Vec<_>>(), [(&oldest.read().summary(), 3)]);
    assert_eq!(store.database().count(listing).await.unwrap(), 3);
    assert_eq!(store.database().count(Listing { account: Some("other"), ..listing }).await.unwrap(), 0);
}

#[tokio::test]
async fn events_that_nothing_holds_leave_memory_and_come_back_whole() {
    let (_machine, store, held) = event_of_four(Machine::new().await).await;
    let names: Vec<_> = (0..4000).map(|number| format!("Player {number}")).collect();
    let mut events = Vec::new();
    for _ in 0..6 {
        let live =
            create(&store, vec![register(&names.iter().map(String::as_str).collect::<Vec<_>>())], None).await.unwrap();
        events.push((live.id().to_owned(), Arc::downgrade(&live)));
    }
    assert!(events[0].1.upgrade().is_none() && events[5].1.upgrade().is_some());
    assert!(Arc::ptr_eq(&held, &store.tournament(held.id()).await.unwrap()));
    assert_eq!(store.tournament(&events[0].0).await.unwrap().read().entrants().len(), 4000);
}
