//! Two stores on one PostgreSQL database, as two servers have.

use std::sync::Arc;
use std::time::Duration;

use roundcall_core::Actor;
use roundcall_store::{Live, OWNER, RequestKey, Store, StoreError};
use serde_json::json;
use tokio::time::timeout;

use crate::machine::{BEGIN, Machine, create, event_of_four, holding, ids, invite, register, restore, run, saved};

const PATIENCE: Duration = Duration::from_secs(60);

/// One event, as each of two stores has it.
async fn shared() -> (Machine, [Store; 2], [Arc<Live>; 2]) {
    let (machine, first, here) = event_of_four(Machine::on_postgres().await).await;
    let second = machine.open().await.unwrap();
    let there = second.tournament(here.id()).await.unwrap();
    (machine, [first, second], [here, there])
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn commands_on_two_stores_make_one_history() {
    let (_machine, stores, lives) = shared().await;
    let mut desks = tokio::task::JoinSet::new();
    for number in 0..40 {
        let (live, command) = (Arc::clone(&lives[number % 2]), register(&[&format!("Player {number}")]));
        desks.spawn(async move { live.execute(Actor::Program, command, None).await.unwrap().version });
    }
    let mut versions = desks.join_all().await;
    versions.sort();
    assert_eq!(versions, Vec::from_iter(3..43));
    for store in &stores {
        assert_eq!(store.tournament(lives[0].id()).await.unwrap().read().entrants().len(), 44);
    }
    assert_eq!(lives[0].read().journal(), lives[1].read().journal());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_command_is_judged_by_what_the_other_store_has_done() {
    let (_machine, _stores, [here, there]) = shared().await;
    here.execute(Actor::Program, BEGIN, None).await.unwrap();
    assert_eq!(run(&there, json!({"type": "record_result", "match": 1, "result": "win"})).await, 4);
    let differing = serde_json::from_value(json!({"type": "record_result", "match": 1, "result": "loss"})).unwrap();
    assert!(matches!(here.execute(Actor::Program, differing, None).await, Err(StoreError::Refused(_))));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_key_sent_to_both_stores_counts_once_also_for_creating() {
    let (_machine, [first, second], [here, there]) = shared().await;
    for number in 0..10 {
        let key = || Some(RequestKey::new(&[number], b"Ewa"));
        let enter = async |live: &Arc<Live>| live.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap();
        let (one, other) = tokio::join!(enter(&here), enter(&there));
        assert_eq!([one.version, other.version], [u64::from(number) + 3; 2]);
        assert_ne!(one.changed, other.changed);

        let (one, other) = tokio::join!(create(&first, vec![], key()), create(&second, vec![], key()));
        assert_eq!(one.unwrap().id(), other.unwrap().id());
    }
    assert_eq!(ids(&second).await.len(), 11);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_watcher_hears_of_the_other_stores_command_and_of_its_deleting_the_event() {
    let (_machine, [first, second], [here, there]) = shared().await;
    let mut versions = there.watch();
    here.execute(Actor::Program, BEGIN, None).await.unwrap();
    timeout(PATIENCE, versions.wait_for(|&version| version == 3)).await.unwrap().unwrap();
    first.delete(here.id()).await.unwrap();
    timeout(PATIENCE, versions.wait_for(|_| there.is_retired())).await.unwrap().unwrap();
    assert!(matches!(second.tournament(here.id()).await, Err(StoreError::UnknownTournament)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_event_deleted_on_one_store_takes_no_command_on_the_other() {
    let (_machine, [first, second], [here, there]) = shared().await;
    first.delete(here.id()).await.unwrap();
    assert!(matches!(there.execute(Actor::Program, BEGIN, None).await, Err(StoreError::UnknownTournament)));
    assert!(ids(&second).await.is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn someone_forgotten_on_one_store_is_forgotten_on_the_other() {
    let (_machine, [_first, second], [here, _there]) = shared().await;
    run(&here, json!({"type": "forget", "entrant": 2})).await;
    let there = second.tournament(here.id()).await.unwrap();
    assert!(!serde_json::to_string(&there.read().journal()).unwrap().contains("Borys"));
    assert_eq!(there.execute(Actor::Program, BEGIN, None).await.unwrap().version, 4);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_restore_reaches_the_other_store_though_the_event_comes_to_the_same_version_again() {
    let (_machine, [first, second], [here, there]) = shared().await;
    let file = saved(&first, Some(here.id())).await;
    there.execute(Actor::Program, register(&["Ewa"]), None).await.unwrap();
    assert!(matches!(restore(&first, OWNER, &file, false).await, Err(StoreError::EventExists(_))));
    restore(&first, OWNER, &file, true).await.unwrap();
    let here = first.tournament(here.id()).await.unwrap();
    here.execute(Actor::Program, register(&["Farid"]), None).await.unwrap();

    assert!(matches!(there.execute(Actor::Program, BEGIN, None).await, Err(StoreError::Replaced)));
    assert_eq!(second.tournament(here.id()).await.unwrap().read().journal(), here.read().journal());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_two_organisers_restoring_one_event_on_two_stores_only_one_gets_it() {
    let (_machine, [first, second], [here, _there]) = shared().await;
    let (file, piotr) = (saved(&first, Some(here.id())).await, invite(&first, "Piotr").await);
    for _ in 0..10 {
        first.delete(here.id()).await.unwrap();
        let (one, other) = tokio::join!(restore(&first, OWNER, &file, false), restore(&second, &piotr, &file, false));
        assert_ne!(one.is_ok(), other.is_ok());
        assert_eq!(first.tournament(here.id()).await.unwrap().account(), if one.is_ok() { OWNER } else { &piotr });
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_server_takes_someone_forgotten_and_a_deleted_event_out_of_its_own_automatic_backups() {
    let (machine, first, here) = event_of_four(Machine::on_postgres().await).await;
    here.execute(Actor::Program, BEGIN, None).await.unwrap();
    first.catch_up().await;
    let (_beside, second) = machine.beside().serving().await;
    run(&second.tournament(here.id()).await.unwrap(), json!({"type": "forget", "entrant": 2})).await;
    first.catch_up().await;
    assert!(holding(machine.folder(), "Borys").is_empty() && !holding(machine.folder(), "Aina").is_empty());
    second.delete(here.id()).await.unwrap();
    first.catch_up().await;
    assert!(holding(machine.folder(), "Aina").is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_forgotten_name_is_in_neither_postgresqls_tables_nor_its_statistics() {
    let (machine, _store, live) = event_of_four(Machine::on_postgres().await).await;
    let mut raw = machine.raw().await;
    let mut traces = async || {
        sqlx::raw_sql("CHECKPOINT").execute(&mut raw).await.unwrap();
        let count = sqlx::query_scalar::<_, i64>(
            "SELECT count(*) FROM pg_class WHERE pg_relation_filepath(oid) IS NOT NULL
             AND position('Borys' IN pg_read_binary_file(pg_relation_filepath(oid))) > 0",
        );
        count.fetch_one(&mut raw).await.unwrap()
    };
    machine.tamper("ANALYZE").await;
    assert_eq!(traces().await, 2, "the journals and the shop's list of nights, but no statistics");
    run(&live, json!({"type": "forget", "entrant": 2})).await;
    assert_eq!(traces().await, 0);
}
