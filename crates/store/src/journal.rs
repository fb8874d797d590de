//! Journals and idempotency keys in SQL.

use roundcall_core::engine::format1;
use roundcall_core::{Entry, JOURNAL_FORMAT};
use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use crate::{StoreError, random_token};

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
    pub(crate) async fn answer(
        &self,
        connection: &mut AnyConnection,
        scope: &str,
    ) -> Result<Option<(String, u64)>, StoreError> {
        let row: Option<(String, String, i64)> =
            sqlx::query_as("SELECT fingerprint, tournament, version FROM requests WHERE scope = $1 AND key_hash = $2")
                .bind(scope)
                .bind(&self.key_hash)
                .fetch_optional(connection)
                .await?;
        match row {
            Some((fingerprint, ..)) if fingerprint != self.fingerprint => Err(StoreError::KeyReused),
            row => Ok(row.map(|(_, tournament, version)| (tournament, version as u64))),
        }
    }

    pub(crate) async fn remember(
        &self,
        connection: &mut AnyConnection,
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

pub(crate) async fn append(connection: &mut AnyConnection, id: &str, entry: &Entry) -> Result<(), StoreError> {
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

/// Where a stored journal ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Head {
    pub(crate) generation: String,
    pub(crate) version: u64,
}

/// An id becomes part of addresses and of file names.
pub(crate) fn is_id(id: &str) -> bool {
    (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(crate) async fn head(connection: &mut AnyConnection, id: &str) -> Result<Option<Head>, StoreError> {
    let row = sqlx::query_as(
        "SELECT generation, (SELECT coalesce(max(version), 0) FROM entries WHERE tournament = $1) FROM tournaments WHERE id = $1",
    );
    let row: Option<(String, i64)> = row.bind(id).fetch_optional(connection).await?;
    Ok(row.map(|(generation, version)| Head { generation, version: version as u64 }))
}

/// It returns the journal's generation.
pub(crate) async fn create(
    connection: &mut AnyConnection,
    id: &str,
    account: &str,
    journal: &[Entry],
) -> Result<String, StoreError> {
    sqlx::query("INSERT INTO tournaments (id, account) VALUES ($1, $2)")
        .bind(id)
        .bind(account)
        .execute(&mut *connection)
        .await?;
    rewrite(connection, id, journal).await
}

/// Replaces the whole journal, and returns its new generation.
pub(crate) async fn rewrite(connection: &mut AnyConnection, id: &str, journal: &[Entry]) -> Result<String, StoreError> {
    let generation = random_token::<12>()?;
    sqlx::query("UPDATE tournaments SET generation = $1 WHERE id = $2")
        .bind(&generation)
        .bind(id)
        .execute(&mut *connection)
        .await?;
    sqlx::query("DELETE FROM entries WHERE tournament = $1").bind(id).execute(&mut *connection).await?;
    append_all(connection, id, journal).await?;
    Ok(generation)
}

async fn append_all(connection: &mut AnyConnection, id: &str, journal: &[Entry]) -> Result<(), StoreError> {
    for entry in journal {
        append(connection, id, entry).await?;
    }
    Ok(())
}

pub(crate) async fn read_after(
    connection: &mut AnyConnection,
    id: &str,
    version: u64,
) -> Result<Vec<Entry>, StoreError> {
    let rows: Vec<(i64, String)> =
        sqlx::query_as("SELECT format, body FROM entries WHERE tournament = $1 AND version > $2 ORDER BY version")
            .bind(id)
            .bind(version as i64)
            .fetch_all(connection)
            .await?;
    let id = id.to_owned();
    // Off the async threads, since a large event has tens of thousands.
    tokio::task::spawn_blocking(move || {
        let mut old = format1::Reader::default();
        (version + 1..).zip(rows).map(|(expected, row)| parsed(&id, expected, row, &mut old)).collect()
    })
    .await?
}

fn parsed(
    id: &str,
    expected: u64,
    (format, body): (i64, String),
    old: &mut format1::Reader,
) -> Result<Entry, StoreError> {
    let damaged = |cause: String| StoreError::Damaged { id: id.into(), cause };
    if format > i64::from(JOURNAL_FORMAT) {
        return Err(StoreError::FromNewerVersion);
    }
    let entry =
        if format == 1 { serde_json::from_str(&body).map(|body| old.entry(body)) } else { serde_json::from_str(&body) };
    let entry: Entry = entry.map_err(|error| damaged(format!("entry {expected}: {error}")))?;
    if entry.version == expected { Ok(entry) } else { Err(damaged(format!("entry {expected} is missing"))) }
}
