//! Getting what was erased out of the database's own files.

use std::time::Duration;

use jiff::Timestamp;

use super::Database;
use crate::StoreError;
use crate::database::Connection;
use crate::error::LOCK_NOT_AVAILABLE;

/// Commands wait while a purge waits for a reader, so it gives up soon and is tried again.
const SQLITE_PATIENCE: &str = "PRAGMA busy_timeout = 50";
const POSTGRES_PATIENCE: &str = "SET lock_timeout = '100ms'";
const TRIES: usize = 5;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// Rewriting a table holds up commands, for about a second at this size.
const REWRITTEN_BYTES: i64 = 128 * 1024 * 1024;

impl Database {
    /// The events with an erasure that is not purged yet, and the number of the last.
    pub(crate) async fn unpurged(&self) -> Result<Vec<(i64, String)>, StoreError> {
        let pending = sqlx::query_as("SELECT number, tournament FROM erasures WHERE purged = 0 ORDER BY number");
        Ok(pending.fetch_all(&mut self.pool.acquire().await?).await?)
    }

    /// For the erasures up to that number.
    pub(crate) async fn purge(&self, number: i64) -> Result<(), StoreError> {
        self.discard_loose(Timestamp::UNIX_EPOCH).await?;
        let mut connection = self.pool.acquire().await?;
        let purged = self.keep_trying(&mut connection).await;
        let as_usual = if self.is_shared() { super::postgres::SETTINGS } else { super::sqlite::SETTINGS };
        sqlx::raw_sql(as_usual).execute(&mut connection).await?;
        purged?;
        let done = sqlx::query("UPDATE erasures SET purged = 1 WHERE purged = 0 AND number <= $1");
        Ok(done.bind(number).execute(&mut connection).await.map(drop)?)
    }

    async fn keep_trying(&self, connection: &mut Connection) -> Result<(), StoreError> {
        let began = if self.is_shared() {
            sqlx::raw_sql(POSTGRES_PATIENCE).execute(&mut *connection).await?;
            Some(sqlx::query_scalar::<_, String>("SELECT CAST(now() AS TEXT)").fetch_one(&mut *connection).await?)
        } else {
            sqlx::raw_sql(SQLITE_PATIENCE).execute(&mut *connection).await?;
            None
        };
        for _ in 0..TRIES {
            let is_done = match &began {
                Some(began) => vacuum(connection, began).await?,
                None => empty_log(connection).await?,
            };
            if is_done {
                return Ok(());
            }
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        Err(StoreError::StillRead)
    }
}

/// False while a reader needs the write-ahead log.
async fn empty_log(connection: &mut Connection) -> Result<bool, StoreError> {
    Ok(sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await? == 0)
}

/// False while a transaction from before `began` can still see the old rows, or holds the table.
async fn vacuum(connection: &mut Connection, began: &str) -> Result<bool, StoreError> {
    let older = sqlx::query_scalar::<_, i64>(
        "SELECT count(*) FROM pg_stat_activity
         WHERE datname = current_database() AND backend_type = 'client backend' AND xact_start < CAST($1 AS TIMESTAMPTZ)",
    );
    if older.bind(began).fetch_one(&mut *connection).await? > 0 {
        return Ok(false);
    }
    let size: i64 = sqlx::query_scalar("SELECT pg_total_relation_size('journals')").fetch_one(&mut *connection).await?;
    // A plain vacuum frees the room, and leaves its bytes until they are written over.
    let sql = if size < REWRITTEN_BYTES {
        "VACUUM FULL journals, tournaments, shop_items, pg_statistic"
    } else {
        "VACUUM journals, tournaments, shop_items, pg_statistic"
    };
    connection.be_patient();
    match sqlx::raw_sql(sql).execute(connection).await {
        Err(sqlx::Error::Database(said)) if said.code().as_deref() == Some(LOCK_NOT_AVAILABLE) => Ok(false),
        other => Ok(other.map(|_| true)?),
    }
}
