//! Bringing the tables up to date, in one transaction: until it commits, the data is as the older version left it.

use roundcall_core::Summary;
use sqlx::AssertSqlSafe;

use super::Database;
use crate::database::Connection;
use crate::journal::{self, Head, Reader, Row};
use crate::shops::rows::NightRows;
use crate::summaries::{Due, Update};
use crate::{StoreError, cards};

/// Never edit one that has been released: add another.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];

/// PostgreSQL's statistics hold samples of a column, which would outlast an erasure.
const NO_SAMPLES: &str = "ALTER TABLE journals ALTER COLUMN body SET STATISTICS 0;
    ALTER TABLE tournaments ALTER COLUMN summary SET STATISTICS 0;
    ALTER TABLE tournaments ALTER COLUMN found_by SET STATISTICS 0;
    ALTER TABLE discord_webhooks ALTER COLUMN address SET STATISTICS 0;
    ALTER TABLE shop_items ALTER COLUMN body SET STATISTICS 0";

/// Progress is logged after so many events.
const WORTH_A_WORD: usize = 500;

impl Database {
    pub(super) async fn migrate(&self) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction.be_patient();
        if self.is_shared() {
            sqlx::raw_sql("SET LOCAL lock_timeout = 0").execute(&mut transaction).await?;
        }
        self.lock(&mut transaction, "the tables").await?;
        sqlx::query("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")
            .execute(&mut transaction)
            .await?;
        let done: i64 = sqlx::query_scalar("SELECT count(*) FROM migrations").fetch_one(&mut transaction).await?;
        let pending = MIGRATIONS.get(done as usize..).ok_or(StoreError::FromNewerVersion)?;
        // An older server that is running would have its tables taken away.
        let _alone = if done > 0 && !pending.is_empty() { self.lock_for_serving()? } else { None };
        for (number, &migration) in (done + 1..).zip(pending) {
            sqlx::raw_sql(migration).execute(&mut transaction).await?;
            if number == 2 {
                self.add_checksums_and_summaries(&mut transaction).await?;
                for sql in [
                    "INSERT INTO own_name (name) VALUES ($1)",
                    "UPDATE accounts SET password_line = $1 WHERE password_hash IS NOT NULL",
                ] {
                    sqlx::query(sql).bind(crate::random_token::<12>()?).execute(&mut transaction).await?;
                }
            }
            sqlx::query("INSERT INTO migrations (number) VALUES ($1)").bind(number).execute(&mut transaction).await?;
        }
        transaction.commit().await
    }

    async fn add_checksums_and_summaries(&self, connection: &mut Connection) -> Result<(), StoreError> {
        if self.is_shared() {
            sqlx::raw_sql(NO_SAMPLES).execute(&mut *connection).await?;
        }
        let events: Vec<(String, String)> =
            sqlx::query_as("SELECT id, account FROM tournaments ORDER BY id").fetch_all(&mut *connection).await?;
        let all = events.len();
        for (done, (id, account)) in (1..).zip(events) {
            self.move_journal(connection, id, account).await?;
            if done % WORTH_A_WORD == 0 {
                tracing::warn!("upgrading the data, which happens once: {done} of {all} events");
            }
        }
        sqlx::raw_sql("DROP TABLE entries_without_checksums").execute(&mut *connection).await?;
        cards::add_checksums(self, connection).await?;
        // The first release may have left a forgotten name in the log or the statistics.
        if all > 0 { self.note_erasure(connection, "").await } else { Ok(()) }
    }

    /// Its rows stay as they were written, also where they cannot be read.
    async fn move_journal(&self, connection: &mut Connection, id: String, account: String) -> Result<(), StoreError> {
        let sql = format!(
            "SELECT version, format, {} FROM entries_without_checksums WHERE tournament = $1 ORDER BY version",
            self.bytes_of("body")
        );
        let old: Vec<(i64, i64, Vec<u8>)> =
            sqlx::query_as(AssertSqlSafe(sql)).bind(&id).fetch_all(&mut *connection).await?;
        let (mut head, of) = (Head::fresh(&id, &account)?, id.clone());
        let read = move || {
            let row = |(version, format, body): (i64, i64, Vec<u8>)| match String::from_utf8(body) {
                Ok(body) => head.push(version, format, body),
                // Without a checksum that fits, it stays known for damaged.
                Err(not_text) => {
                    Row { version, format, body: String::from_utf8_lossy(not_text.as_bytes()).into(), checksum: 0 }
                }
            };
            let (rows, mut reader): (Vec<_>, _) = (old.into_iter().map(row).collect(), Reader::default());
            let entries = (1..).zip(&rows).map(|(expected, row)| reader.entry(&of, expected, row));
            let event = entries.collect::<Result<_, _>>().and_then(|entries| journal::replayed(&of, entries));
            (event.ok().filter(|_| rows.iter().all(|row| row.checksum != 0)), head, rows)
        };
        let (event, mut head, rows) = tokio::task::spawn_blocking(read).await?;
        head.version = rows.last().map_or(0, |last| last.version as u64);
        // At once, so that SQLite uses the same room again.
        let moved = sqlx::query("DELETE FROM entries_without_checksums WHERE tournament = $1");
        moved.bind(&id).execute(&mut *connection).await?;
        journal::insert(connection, &head.generation, &rows).await?;
        let summary = event.as_ref().map_or_else(Summary::default, |event| event.summary());
        let update = Update { id: id.clone(), account, head, summary, is_in_play: false, backup: Due::Sometime };
        update.after(connection, 0, None).await?;
        match event {
            Some(event) => {
                NightRows::of(&id, &update.account, &event)?.write(self, connection).await?;
                self.withdraw(connection, &id, &event).await
            }
            None => {
                let mark = sqlx::query("UPDATE tournaments SET damaged = 1 WHERE id = $1");
                Ok(mark.bind(&id).execute(connection).await.map(drop)?)
            }
        }
    }
}
