//! The process is killed while it upgrades the first release's data.

use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::server::Data;

const JOURNAL: &str = include_str!("../../../crates/core/tests/rules/engine/journal-format-1.jsonl");
const EVENTS: i64 = 150;

async fn connected(data: &Data) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let file =
        data.url.strip_prefix("sqlite:").map(|name| format!("sqlite:{}?mode=rwc", data.folder().join(name).display()));
    AnyConnection::connect(&file.unwrap_or(data.url.clone())).await.unwrap()
}

/// One event, held many times.
async fn fill_as_the_first_release(data: &Data) {
    let rows = (1..).zip(JOURNAL.lines()).map(|(version, body)| {
        format!("INSERT INTO entries SELECT id, {version}, 1, '{}' FROM tournaments;", body.replace('\'', "''"))
    });
    let sql = format!(
        "{} CREATE TABLE migrations (number BIGINT PRIMARY KEY); INSERT INTO migrations VALUES (1);
         WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {EVENTS})
         INSERT INTO tournaments SELECT 'e' || n, 'owner', '' FROM copies; {}",
        include_str!("../../../crates/store/migrations/1.sql"),
        rows.collect::<String>(),
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connected(data).await).await.unwrap();
}

/// It returns how many kills that took.
async fn kill_until_it_is_through(data: Data) -> usize {
    fill_as_the_first_release(&data).await;
    let count = async |sql| sqlx::query_scalar::<_, i64>(sql).fetch_one(&mut connected(&data).await).await.unwrap();
    let (rows, mut lifetime, mut kills) = (EVENTS * JOURNAL.lines().count() as i64, Duration::from_millis(20), 0);
    while count("SELECT count(*) FROM migrations").await == 1 {
        // PostgreSQL may yet commit for a process that died just after asking it to.
        let old =
            sqlx::query_scalar::<_, i64>("SELECT count(*) FROM entries").fetch_one(&mut connected(&data).await).await;
        assert!(
            old.map_or(count("SELECT count(*) FROM migrations").await == 2, |old| old == rows),
            "after {kills} kills"
        );
        let server = data.launch(&[], &[]);
        std::thread::sleep(lifetime);
        drop(server);
        (lifetime, kills) = (lifetime.mul_f64(1.3), kills + 1);
    }
    assert!(kills > 2);
    assert_eq!(count("SELECT count(*) FROM journals").await, rows);
    let said = crate::server::output_of(&mut data.command(&[], &["check"]));
    assert!(said.starts_with(&format!("Events checked: {EVENTS}.")) && said.ends_with("All is whole."), "{said}");
    kills
}

async fn kill_again_and_again(fresh: fn() -> Data) {
    let mut kills = 0;
    while kills < super::kills_wanted() {
        kills += kill_until_it_is_through(fresh()).await;
    }
    println!("{kills} kills of a server that was started on old data");
}

#[tokio::test]
async fn an_upgrade_that_is_killed_leaves_the_old_data_whole_or_the_new() {
    kill_again_and_again(Data::on_sqlite).await;
}

mod needs_services {
    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn an_upgrade_can_be_killed_on_postgres_too() {
        super::kill_again_and_again(super::Data::on_postgres).await;
    }
}
