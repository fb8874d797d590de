//! From the first release's tables to today's, on either database. `tests/faults` kills the program meanwhile.

use roundcall_store::{Listing, StoreError};
use sqlx::{AssertSqlSafe, Row};

use crate::formats::{assert_whole, fixture};
use crate::machine::{Machine, holding};

/// With the rows that the first release wrote.
async fn of_format_1() -> Machine {
    let (source, machine) = (Machine::on_sqlite(), Machine::new().await);
    std::fs::copy(fixture(1, "sqlite"), source.file()).unwrap();
    machine
        .tamper(concat!(
            include_str!("../../migrations/1.sql"),
            "CREATE TABLE migrations (number BIGINT PRIMARY KEY); DELETE FROM accounts"
        ))
        .await;
    let (mut from, mut to) = (source.raw().await, machine.raw().await);
    for table in ["migrations", "accounts", "tokens", "tournaments", "entries", "requests", "card_tables"] {
        for row in sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch_all(&mut from).await.unwrap() {
            let places: Vec<_> = (1..=row.len()).map(|place| format!("${place}")).collect();
            let insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} VALUES ({})", places.join(", "))));
            let insert = (0..row.len()).fold(insert, |insert, column| match row.try_get::<i64, _>(column) {
                Ok(number) => insert.bind(number),
                Err(_) => insert.bind(row.get::<Option<String>, _>(column)),
            });
            insert.execute(&mut to).await.unwrap();
        }
    }
    machine
}

#[tokio::test]
async fn it_opens_whole_and_a_server_of_the_first_release_can_write_to_it_no_more() {
    let machine = of_format_1().await;
    let store = machine.open().await.unwrap();
    assert!(
        store.list(Listing::default()).await.unwrap().iter().all(|one| !one.is_damaged && one.summary.entrants > 0)
    );
    assert_whole(&store, 1).await;
    assert!(sqlx::query("SELECT 1 FROM entries").execute(&mut machine.raw().await).await.is_err());
}

#[tokio::test]
async fn one_that_fails_leaves_the_data_as_the_first_release_had_it() {
    let machine = of_format_1().await;
    // Its last step cannot be taken.
    machine.tamper("ALTER TABLE card_tables RENAME COLUMN body TO away").await;
    assert!(matches!(machine.open().await, Err(StoreError::Database(_))));
    let mut raw = machine.raw().await;
    for rows in ["SELECT count(*) FROM entries WHERE version = 1", "SELECT count(*) + 1 FROM migrations"] {
        assert_eq!(sqlx::query_scalar::<_, i64>(rows).fetch_one(&mut raw).await.unwrap(), 2);
    }
    machine.tamper("ALTER TABLE card_tables RENAME COLUMN away TO body").await;
    assert_whole(&machine.open().await.unwrap(), 1).await;
}

#[tokio::test]
async fn an_event_that_was_damaged_before_is_set_aside_and_stops_no_upgrade() {
    let machine = of_format_1().await;
    machine
        .tamper("UPDATE entries SET body = '{' WHERE version = 2 AND tournament = (SELECT min(id) FROM tournaments)")
        .await;
    let listed = machine.open().await.unwrap().list(Listing::default()).await.unwrap();
    assert_eq!(listed.iter().map(|one| one.is_damaged).collect::<Vec<_>>(), [false, true]);
}

#[tokio::test]
async fn someone_whom_the_first_release_forgot_leaves_the_automatic_backups_that_it_kept() {
    let machine = of_format_1().await;
    let whole = crate::machine::unpacked(&std::fs::read(fixture(1, "roundcall")).unwrap());
    let mut backup: serde_json::Value = serde_json::from_str(&whole.replace("\"#4\"", "\"Dewi Lestari\"")).unwrap();
    backup["server"].take();
    let events = backup["events"].as_array_mut().unwrap();
    events.retain(|event| event.to_string().contains("Lestari"));
    events[0]["journal"].as_array_mut().unwrap().retain(|entry| !entry.to_string().contains("forgotten"));
    let name = format!("backups/{}-20260101-120000.000.roundcall", events[0]["id"].as_str().unwrap());
    std::fs::create_dir(machine.folder().join("backups")).unwrap();
    let file = std::fs::File::create(machine.folder().join(&name)).unwrap();
    serde_json::to_writer(flate2::write::GzEncoder::new(file, flate2::Compression::fast()), &backup).unwrap();

    machine.open().await.unwrap().catch_up().await;
    assert!(holding(machine.folder(), "Lestari").is_empty());
    assert!(holding(machine.folder(), "Aina").contains(&machine.folder().join(name)));
}
