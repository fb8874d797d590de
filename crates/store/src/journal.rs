//! Journals and idempotency keys in SQL.

use roundcall_core::{Entry, JOURNAL_FORMAT};
use sha2::{Digest, Sha256};
use sqlx::{SqliteConnection, SqlitePool};

use crate::StoreError;

/// Makes a request count once, however often it is sent.
#[derive(Clone, Debug)]
pub struct RequestKey {
    key_hash: String,
    fingerprint: String,
}

impl RequestKey {
    /// `content` is what was asked. The same key with other content is refused.
    pub fn new(key: &[u8], content: &[u8]) -> Self {
        Self { key_hash: hex::encode(Sha256::digest(key)), fingerprint: hex::encode(Sha256::digest(content)) }
    }

    /// The tournament and version that this key was first answered with.
    pub(crate) async fn answer(&self, pool: &SqlitePool, scope: &str) -> Result<Option<(String, u64)>, StoreError> {
        let row: Option<(String, String, i64)> =
            sqlx::query_as("SELECT fingerprint, tournament, version FROM requests WHERE scope = $1 AND key_hash = $2")
                .bind(scope)
                .bind(&self.key_hash)
                .fetch_optional(pool)
                .await?;
        match row {
            Some((fingerprint, ..)) if fingerprint != self.fingerprint => Err(StoreError::KeyReused),
            row => Ok(row.map(|(_, tournament, version)| (tournament, version as u64))),
        }
    }

    pub(crate) async fn remember(
        &self,
        connection: &mut SqliteConnection,
        scope: &str,
        tournament: &str,
        version: u64,
    ) -> Result<(), StoreError> {
        sqlx::query(
            "INSERT INTO requests (scope, key_hash, fingerprint, tournament, version) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(scope)
        .bind(&self.key_hash)
        .bind(&self.fingerprint)
        .bind(tournament)
        .bind(version as i64)
        .execute(connection)
        .await?;
        Ok(())
    }
}

pub(crate) async fn append(connection: &mut SqliteConnection, id: &str, entry: &Entry) -> Result<(), StoreError> {
    let body = serde_json::to_string(entry).map_err(|error| StoreError::Internal(error.to_string()))?;
    sqlx::query("INSERT INTO entries (tournament, version, format, body) VALUES ($1, $2, $3, $4)")
        .bind(id)
        .bind(entry.version as i64)
        .bind(i64::from(JOURNAL_FORMAT))
        .bind(body)
        .execute(connection)
        .await?;
    Ok(())
}

pub(crate) async fn create(
    connection: &mut SqliteConnection,
    id: &str,
    account: &str,
    journal: &[Entry],
) -> Result<(), StoreError> {
    sqlx::query("INSERT INTO tournaments (id, account) VALUES ($1, $2)")
        .bind(id)
        .bind(account)
        .execute(&mut *connection)
        .await?;
    append_all(connection, id, journal).await
}

/// Replaces the whole journal.
pub(crate) async fn rewrite(connection: &mut SqliteConnection, id: &str, journal: &[Entry]) -> Result<(), StoreError> {
    sqlx::query("DELETE FROM entries WHERE tournament = $1").bind(id).execute(&mut *connection).await?;
    append_all(connection, id, journal).await
}

async fn append_all(connection: &mut SqliteConnection, id: &str, journal: &[Entry]) -> Result<(), StoreError> {
    for entry in journal {
        append(connection, id, entry).await?;
    }
    Ok(())
}

pub(crate) async fn read_after(
    pool: impl sqlx::SqliteExecutor<'_>,
    id: &str,
    version: u64,
) -> Result<Vec<Entry>, StoreError> {
    let rows: Vec<(i64, String)> =
        sqlx::query_as("SELECT format, body FROM entries WHERE tournament = $1 AND version > $2 ORDER BY version")
            .bind(id)
            .bind(version as i64)
            .fetch_all(pool)
            .await?;
    let damaged = |cause: String| StoreError::Damaged { id: id.into(), cause };
    let entry = |(expected, (format, body)): (u64, (i64, String))| {
        if format > i64::from(JOURNAL_FORMAT) {
            return Err(StoreError::FromNewerVersion);
        }
        let entry: Entry =
            serde_json::from_str(&body).map_err(|error| damaged(format!("entry {expected}: {error}")))?;
        if entry.version == expected { Ok(entry) } else { Err(damaged(format!("entry {expected} is missing"))) }
    };
    (version + 1..).zip(rows).map(entry).collect()
}
