//! Idempotency keys, and the answer that each got.

use roundcall_core::{Context, Uid};
use sha2::{Digest, Sha256};

use crate::StoreError;
use crate::database::Connection;

/// Makes a request count once, however often it is sent.
#[derive(Clone, Debug)]
pub struct RequestKey {
    pub(crate) key_hash: String,
    pub(crate) fingerprint: String,
}

impl RequestKey {
    /// `content` is what was asked. The same key with other content is refused.
    pub fn new(key: &[u8], content: &[u8]) -> Self {
        Self { key_hash: hex::encode(Sha256::digest(key)), fingerprint: hex::encode(Sha256::digest(content)) }
    }

    /// For a person or a season that this request adds, so that a repeat of it comes to the same one.
    pub fn id_in(&self, account: &str) -> Uid {
        let link_key = Sha256::digest(format!("{account} {} {}", self.key_hash, self.fingerprint)).into();
        Uid::fresh(&Context { link_key, ..Context::for_preview() }, 0)
    }

    /// The tournament and version that this key was first answered with.
    pub(crate) async fn answer(
        &self,
        connection: &mut Connection,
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
        connection: &mut Connection,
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
