//! Making, keeping and spending secrets, of which only hashes are stored.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{DAY, REVOKED};
use crate::database::Connection;
use crate::random::as_token;
use crate::{RequestKey, StoreError, random_token};

/// The row of an idempotency key. Its label is a salt, and then a fingerprint of what was asked.
const REQUEST: &str = "request";

/// Makes a request for a secret count once within a day. A repeat gets the same secret, though it is stored nowhere:
/// it is worked out again from a stored salt and the asker's own secret.
pub struct Once {
    pub key: RequestKey,
    pub askers_secret: String,
}

pub(super) struct Token<'a> {
    pub(super) account: &'a str,
    pub(super) kind: &'a str,
    pub(super) label: &'a str,
    /// In seconds.
    pub(super) lasts: i64,
}

pub(super) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

pub(super) fn now() -> i64 {
    Timestamp::now().as_second()
}

impl Token<'_> {
    /// False if that secret has a row already.
    pub(super) async fn keep(&self, connection: &mut Connection, secret: &str) -> Result<bool, StoreError> {
        let insert = sqlx::query(
            "INSERT INTO tokens (hash, kind, account, label, expires_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(hash(secret)).bind(self.kind).bind(self.account).bind(self.label);
        Ok(insert.bind(now() + self.lasts).execute(connection).await?.rows_affected() == 1)
    }
}

/// And whether it is new, and so has yet to be kept.
pub(super) async fn secret(
    connection: &mut Connection,
    asker: &str,
    once: Option<Once>,
) -> Result<(String, bool), StoreError> {
    sqlx::query("DELETE FROM tokens WHERE expires_at <= $1").bind(now()).execute(&mut *connection).await?;
    let fresh = random_token::<32>()?;
    let Some(Once { key, askers_secret }) = once else { return Ok((fresh, true)) };
    let fingerprint = |salt: &str| hash(&format!("asked {salt} {} {askers_secret}", key.fingerprint));
    let (name, label) = (format!("{REQUEST} {asker} {}", key.key_hash), format!("{fresh} {}", fingerprint(&fresh)));
    let is_new = Token { account: asker, kind: REQUEST, label: &label, lasts: DAY }.keep(connection, &name).await?;
    let first: String = sqlx::query_scalar("SELECT label FROM tokens WHERE hash = $1")
        .bind(hash(&name))
        .fetch_one(&mut *connection)
        .await?;
    let (salt, _) =
        first.split_once(' ').filter(|&(salt, asked)| asked == fingerprint(salt)).ok_or(StoreError::KeyReused)?;
    let secret = as_token(&Sha256::digest(format!("secret {salt} {askers_secret}")));
    // One that has since been spent or revoked is not handed out as if it worked.
    let working = sqlx::query("SELECT 1 FROM tokens WHERE hash = $1 AND kind <> $2").bind(hash(&secret)).bind(REVOKED);
    if is_new || working.fetch_optional(connection).await?.is_some() {
        Ok((secret, is_new))
    } else {
        Err(StoreError::LinkSpent)
    }
}

/// Of two who come at once with a one-use secret, one is refused.
pub(super) async fn spend(connection: &mut Connection, kind: &str, secret: &str) -> Result<(), StoreError> {
    let spend = sqlx::query("DELETE FROM tokens WHERE hash = $1 AND kind = $2 AND expires_at > $3");
    let spent = spend.bind(hash(secret)).bind(kind).bind(now()).execute(connection).await?;
    if spent.rows_affected() == 1 { Ok(()) } else { Err(StoreError::LinkSpent) }
}
