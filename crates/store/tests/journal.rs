#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::sync::Arc;

use roundcall_core::rules::Preset;
use roundcall_core::sheet::NewEntrant;
use roundcall_core::{Actor, Changes, Command, MatchId, Refusal, Score};
use roundcall_store::{Database, Live, OWNER, RequestKey, Store, StoreError};
use tempfile::TempDir;

async fn open(folder: &Path) -> Result<Store, StoreError> {
    Store::new(Database::open(&folder.join("events.db")).await?)
}

async fn tamper(folder: &Path, sql: &'static str) {
    let pool = sqlx::SqlitePool::connect(&format!("sqlite:{}", folder.join("events.db").display())).await.unwrap();
    sqlx::raw_sql(sql).execute(&pool).await.unwrap();
    pool.close().await;
}

fn register(names: &[&str]) -> Command {
    Command::Register { entrants: names.iter().copied().map(NewEntrant::named).collect() }
}

async fn create(store: &Store, commands: Vec<Command>, key: Option<RequestKey>) -> Result<Arc<Live>, StoreError> {
    let choices = Changes { name: Some("Friday".into()), ..Changes::default() };
    store.create(OWNER, Actor::Program, Preset::named("vanguard").unwrap().rules(), choices, commands, key).await
}

async fn event_of_four() -> (TempDir, Store, Arc<Live>) {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path()).await.unwrap();
    let live = create(&store, vec![register(&["Aina", "Borys", "Chen", "Dewi"])], None).await.unwrap();
    (folder, store, live)
}

const BEGIN: Command =
    Command::BeginRound { round: 1, allow_rematch: false, scenario: None, minutes: None, untimed: false };

#[tokio::test]
async fn every_answered_command_is_there_after_a_restart() {
    let (folder, store, live) = event_of_four().await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    live.execute(Actor::Program, Command::RecordResult { match_id: MatchId(1), result: Score::Win }, None)
        .await
        .unwrap();
    drop(store);

    let again = open(folder.path()).await.unwrap().tournament(live.id()).await.unwrap();
    assert_eq!(again.read().history(), live.read().history());
    assert_eq!(again.read().round(1).unwrap().open, 1);
}

#[tokio::test]
async fn a_repeated_request_gets_its_first_answer_even_after_a_restart() {
    let (folder, store, live) = event_of_four().await;
    let key = || Some(RequestKey::new(b"key", b"Ewa"));
    let first = live.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap();
    live.execute(Actor::Program, register(&["Farid"]), None).await.unwrap();
    drop(store);

    let live = open(folder.path()).await.unwrap().tournament(live.id()).await.unwrap();
    let second = live.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap();
    assert_eq!((second.version, second.changed), (first.version, false));
    assert_eq!(live.read().entrants().len(), 6);
}

#[tokio::test]
async fn a_key_cannot_be_used_for_another_request() {
    let (_folder, _store, live) = event_of_four().await;
    live.execute(Actor::Program, register(&["Ewa"]), Some(RequestKey::new(b"key", b"Ewa"))).await.unwrap();
    let other = live.execute(Actor::Program, register(&["Farid"]), Some(RequestKey::new(b"key", b"Farid"))).await;
    assert!(matches!(other, Err(StoreError::KeyReused)));
}

#[tokio::test]
async fn creating_twice_with_one_key_makes_one_tournament() {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path()).await.unwrap();
    let key = || Some(RequestKey::new(b"key", b"Friday"));
    let (first, second) = tokio::join!(create(&store, vec![], key()), create(&store, vec![], key()));
    assert_eq!(first.unwrap().id(), second.unwrap().id());
    assert_eq!(store.tournaments().await.unwrap().len(), 1);
}

#[tokio::test]
async fn an_event_is_its_creators_though_another_organiser_sends_the_same_key() {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path()).await.unwrap();
    store.accounts().invite("Piotr").await.unwrap();
    let piotr = store.accounts().named("Piotr").await.unwrap().unwrap().id;
    let key = || Some(RequestKey::new(b"key", b"Friday"));
    let owners = create(&store, vec![], key()).await.unwrap();
    let choices = Changes { name: Some("Friday".into()), ..Changes::default() };
    let rules = Preset::named("vanguard").unwrap().rules();
    let piotrs = store.create(&piotr, Actor::Program, rules, choices, vec![], key()).await.unwrap();
    drop(store);

    let store = open(folder.path()).await.unwrap();
    assert_eq!(store.tournament(owners.id()).await.unwrap().account(), OWNER);
    assert_eq!(store.tournament(piotrs.id()).await.unwrap().account(), piotr);
}

#[tokio::test]
async fn a_refused_first_command_creates_nothing() {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path()).await.unwrap();
    let refused = create(&store, vec![register(&["Aina"]), BEGIN], None).await;
    assert!(matches!(refused, Err(StoreError::Refused(Refusal::TooFewEntrants))));
    assert!(store.tournaments().await.unwrap().is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn of_twenty_clients_pairing_one_round_one_succeeds() {
    let (_folder, _store, live) = event_of_four().await;
    let mut clients = tokio::task::JoinSet::new();
    for _ in 0..20 {
        let (live, pair) = (Arc::clone(&live), Command::PairRound { round: 1, allow_rematch: false });
        clients.spawn(async move { live.execute(Actor::Program, pair, None).await.is_ok() });
    }
    assert_eq!(clients.join_all().await.into_iter().filter(|&paired| paired).count(), 1);
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_the_next_one_works() {
    let (folder, _store, live) = event_of_four().await;
    tamper(folder.path(), "CREATE TRIGGER broken BEFORE INSERT ON requests BEGIN SELECT RAISE(ABORT, 'full'); END")
        .await;
    let key = || Some(RequestKey::new(b"key", b"begin"));
    assert!(matches!(live.execute(Actor::Program, BEGIN, key()).await, Err(StoreError::Database(_))));
    assert!(live.read().rounds().is_empty());

    tamper(folder.path(), "DROP TRIGGER broken").await;
    assert_eq!(live.execute(Actor::Program, BEGIN, key()).await.unwrap().version, 3);
}

#[tokio::test]
async fn a_second_server_on_one_file_is_refused() {
    let (folder, _store, _live) = event_of_four().await;
    assert!(matches!(open(folder.path()).await, Err(StoreError::InUse(_))));
}

#[tokio::test]
async fn data_from_a_newer_version_is_refused() {
    let (folder, store, live) = event_of_four().await;
    drop(store);
    tamper(folder.path(), "UPDATE entries SET format = 999 WHERE version = 2").await;
    assert!(matches!(
        open(folder.path()).await.unwrap().tournament(live.id()).await,
        Err(StoreError::FromNewerVersion)
    ));
    tamper(folder.path(), "INSERT INTO migrations (number) VALUES (999)").await;
    assert!(matches!(open(folder.path()).await, Err(StoreError::FromNewerVersion)));
}

#[tokio::test]
async fn a_damaged_journal_does_not_block_the_other_events() {
    let (folder, store, damaged) = event_of_four().await;
    let sound = create(&store, vec![], None).await.unwrap();
    drop(store);
    tamper(folder.path(), "UPDATE entries SET body = '{' WHERE version = 2").await;

    let store = open(folder.path()).await.unwrap();
    assert!(matches!(store.tournament(damaged.id()).await, Err(StoreError::Damaged { .. })));
    assert_eq!(store.tournaments().await.unwrap().iter().map(|live| live.id()).collect::<Vec<_>>(), [sound.id()]);
}
