//! What needs the SQLite file itself, or SQL of its own.

use roundcall_core::Actor;
use roundcall_store::{OWNER, RequestKey, StoreError, Trouble};
use serde_json::json;

use crate::machine::{BEGIN, Machine, PASSWORD, create, event_of_four, register, restore, run, saved};

/// The database and its write-ahead log, with all their free space.
fn on_disk(machine: &Machine) -> String {
    let files = ["db", "db-wal"].map(|ending| std::fs::read(machine.file().with_extension(ending)).unwrap());
    String::from_utf8_lossy(&files.concat()).into_owned()
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_the_next_one_works() {
    let (machine, _store, live) = event_of_four(Machine::on_sqlite()).await;
    machine.tamper("CREATE TRIGGER broken BEFORE INSERT ON requests BEGIN SELECT RAISE(ABORT, 'full'); END").await;
    let key = || Some(RequestKey::new(b"key", b"begin"));
    assert!(matches!(live.execute(Actor::Program, BEGIN, key()).await, Err(StoreError::Database(_))));
    assert!(live.read().rounds().is_empty());

    machine.tamper("DROP TRIGGER broken").await;
    assert_eq!(live.execute(Actor::Program, BEGIN, key()).await.unwrap().version, 3);
}

#[tokio::test]
async fn a_second_server_on_one_file_is_refused() {
    let (machine, _store, _live) = event_of_four(Machine::on_sqlite()).await;
    assert!(matches!(machine.open().await, Err(StoreError::InUse(_))));
}

#[tokio::test]
async fn data_from_a_newer_version_is_refused() {
    let (machine, store, _live) = event_of_four(Machine::on_sqlite()).await;
    drop(store);
    machine.tamper("INSERT INTO migrations (number) VALUES (999)").await;
    assert!(matches!(machine.open().await, Err(StoreError::FromNewerVersion)));
}

#[tokio::test]
async fn no_password_or_token_is_on_disk() {
    let (machine, store) = Machine::on_sqlite().serving().await;
    let accounts = store.accounts();
    let link = accounts.new_password_link(OWNER).await.unwrap();
    let session = accounts.set_password(&link, "Ola", PASSWORD).await.unwrap();
    let token = accounts.new_api_token(OWNER, "Stream", None).await.unwrap();
    let invitation = accounts.invite("Piotr", None).await.unwrap();
    let stored = on_disk(&machine);
    assert!(stored.contains("$argon2id$"));
    assert!([PASSWORD, &link, &session, &token, &invitation].iter().all(|secret| !stored.contains(secret)));
}

#[tokio::test]
async fn a_forgotten_name_is_in_neither_the_database_file_nor_its_log() {
    let (machine, store, live) = event_of_four(Machine::on_sqlite()).await;
    let other = create(&store, vec![], None).await.unwrap();
    // Rows of two events share pages and split them, which leaves copies about.
    for number in 5..45 {
        let entrant = json!({"name": format!("Zofia {number} Wrona"), "contact": format!("zofia{number}@example.org")});
        run(&live, json!({"type": "register", "entrants": [entrant]})).await;
        run(&other, json!({"type": "announce", "text": "Lunch".repeat(number)})).await;
    }
    run(&live, json!({"type": "announce", "text": "Zofia 5 Wrona to the desk"})).await;
    for number in 5..45 {
        let details = [format!("Zofia {number} Wrona"), format!("zofia{number}@")];
        let found = || details.iter().filter(|&detail| on_disk(&machine).contains(detail)).count();
        assert_eq!(found(), 2);
        run(&live, json!({"type": "forget", "entrant": number})).await;
        assert_eq!(found(), 0, "{details:?}");
    }
}

#[tokio::test]
async fn a_deleted_event_is_in_neither_the_database_file_nor_its_log() {
    let (machine, store, _other) = event_of_four(Machine::on_sqlite()).await;
    let live = create(&store, vec![register(&["Zofia Wrona"])], None).await.unwrap();
    assert!(on_disk(&machine).contains("Zofia"));
    store.delete(live.id()).await.unwrap();
    assert!(!on_disk(&machine).contains("Zofia") && on_disk(&machine).contains("Aina"));
}

#[tokio::test]
async fn an_erasure_that_a_reader_holds_up_is_told_holds_up_no_command_and_is_finished_later() {
    let (machine, store, live) = event_of_four(Machine::on_sqlite()).await;
    let mut reader = machine.raw().await;
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM journals").execute(&mut reader).await.unwrap();
    run(&live, json!({"type": "forget", "entrant": 2})).await;
    run(&live, json!({"type": "announce", "text": "Lunch"})).await;
    assert!(matches!(store.archive().troubles(Some(live.id()))[..], [Trouble::ErasureUnfinished { .. }]));
    assert!(on_disk(&machine).contains("Borys"));

    drop(store);
    sqlx::raw_sql("ROLLBACK").execute(&mut reader).await.unwrap();
    let store = machine.open().await.unwrap();
    store.catch_up().await;
    assert!(store.archive().troubles(None).is_empty() && !on_disk(&machine).contains("Borys"));
}

/// Deleting rows moves other events' rows between pages, which must leave no copy in a page's free space.
#[tokio::test]
async fn no_name_outlasts_its_erasure_among_events_whose_rows_are_interleaved() {
    let (machine, store) = Machine::on_sqlite().serving().await;
    let mut events = Vec::new();
    for _ in 0..8 {
        events.push(create(&store, vec![], None).await.unwrap());
    }
    let name = |number: usize| format!("Zofia {number} Wrona");
    for number in 0..96 {
        let live = &events[number * 5 % 8];
        run(live, json!({"type": "register", "entrants": [{"name": name(number), "number": number + 1}]})).await;
        run(live, json!({"type": "announce", "text": "Lunch".repeat(number * 37 % 90 + 1)})).await;
    }
    for number in (0..96).map(|turn| turn * 35 % 96) {
        run(&events[number * 5 % 8], json!({"type": "forget", "entrant": number + 1})).await;
        assert!(!on_disk(&machine).contains(&name(number)), "{number}");
    }
}

#[tokio::test]
async fn a_restore_that_fails_half_way_leaves_the_event_as_it_was_and_running() {
    let (machine, store, live) = event_of_four(Machine::on_sqlite()).await;
    let file = saved(&store, Some(live.id())).await;
    live.execute(Actor::Program, register(&["Ewa"]), None).await.unwrap();
    let before = saved(&store, None).await;
    let broken = "CREATE TRIGGER broken BEFORE UPDATE OF generation ON tournaments WHEN new.version = 2 BEGIN SELECT RAISE(ABORT, 'full'); END";
    machine.tamper(broken).await;
    let failed = restore(&store, OWNER, &file, true).await;
    assert!(matches!(failed, Err(StoreError::Database(_))));
    assert_eq!(saved(&store, None).await, before);
    assert_eq!(live.execute(Actor::Program, BEGIN, None).await.unwrap().version, 4);
}
