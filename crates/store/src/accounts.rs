//! The owner's password, sign-in sessions and password links. Only hashes are stored.

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use jiff::Timestamp;
use roundcall_core::{Field, input};
use sha2::{Digest, Sha256};
use sqlx::SqlitePool;
use tokio::sync::Semaphore;

use crate::{StoreError, random_token};

pub(crate) const OWNER: &str = "owner";
pub const PASSWORD_CHARS: RangeInclusive<usize> = 8..=200;
pub const SESSION_DAYS: i64 = 30;
const LINK_DAYS: i64 = 1;

const SESSION: &str = "session";
const PASSWORD_LINK: &str = "password-link";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// What the history calls them. Empty until the first password is set.
    pub name: String,
}

#[derive(Clone)]
pub struct Accounts {
    pool: SqlitePool,
    /// A password hash takes 19 MB and a core, so guesses queue here instead of starving the event.
    hashing: Arc<Semaphore>,
}

fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

impl Accounts {
    pub(crate) fn new(pool: SqlitePool) -> Self {
        Self { pool, hashing: Arc::new(Semaphore::new(1)) }
    }

    pub async fn has_password(&self) -> Result<bool, StoreError> {
        Ok(self.password_hash().await?.is_some())
    }

    /// A token that sets the password once, within a day. Earlier ones stop working.
    pub async fn new_password_link(&self) -> Result<String, StoreError> {
        sqlx::query("DELETE FROM tokens WHERE kind = $1").bind(PASSWORD_LINK).execute(&self.pool).await?;
        self.issue(PASSWORD_LINK, LINK_DAYS).await
    }

    pub async fn holder_of_link(&self, token: &str) -> Result<Option<Account>, StoreError> {
        self.holder(PASSWORD_LINK, token).await
    }

    /// Spends the link, signs out every device and returns a new session.
    pub async fn set_password(&self, link: &str, name: &str, password: &str) -> Result<String, StoreError> {
        self.holder_of_link(link).await?.ok_or(StoreError::LinkSpent)?;
        let name = input::text(Field::Name, name)?;
        if !PASSWORD_CHARS.contains(&password.chars().count()) {
            return Err(StoreError::BadPassword);
        }
        let password = password.to_owned();
        let hashed = self.slowly(move || Argon2::default().hash_password(password.as_bytes())).await?;
        let hashed = hashed.map_err(|error| StoreError::Internal(error.to_string()))?.to_string();

        let mut transaction = self.pool.begin().await?;
        let spent =
            sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash(link)).execute(&mut *transaction).await?;
        if spent.rows_affected() == 0 {
            return Err(StoreError::LinkSpent);
        }
        sqlx::query("DELETE FROM tokens WHERE account = $1").bind(OWNER).execute(&mut *transaction).await?;
        sqlx::query("UPDATE accounts SET name = $1, password_hash = $2 WHERE id = $3")
            .bind(name)
            .bind(hashed)
            .bind(OWNER)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        self.issue(SESSION, SESSION_DAYS).await
    }

    /// A new session, if the password is right.
    pub async fn sign_in(&self, password: &str) -> Result<Option<String>, StoreError> {
        let Some(stored) = self.password_hash().await? else { return Ok(None) };
        let password = password.to_owned();
        let verify = move || {
            PasswordHash::new(&stored)
                .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
        };
        Ok(if self.slowly(verify).await? { Some(self.issue(SESSION, SESSION_DAYS).await?) } else { None })
    }

    pub async fn sign_out(&self, session: &str) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash(session)).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn holder_of_session(&self, token: &str) -> Result<Option<Account>, StoreError> {
        self.holder(SESSION, token).await
    }

    async fn password_hash(&self) -> Result<Option<String>, StoreError> {
        Ok(sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1")
            .bind(OWNER)
            .fetch_one(&self.pool)
            .await?)
    }

    async fn issue(&self, kind: &str, days: i64) -> Result<String, StoreError> {
        let (token, now) = (random_token::<26>()?, Timestamp::now().as_second());
        sqlx::query("DELETE FROM tokens WHERE expires_at <= $1").bind(now).execute(&self.pool).await?;
        sqlx::query("INSERT INTO tokens (hash, kind, account, expires_at) VALUES ($1, $2, $3, $4)")
            .bind(hash(&token))
            .bind(kind)
            .bind(OWNER)
            .bind(now + days * 24 * 60 * 60)
            .execute(&self.pool)
            .await?;
        Ok(token)
    }

    async fn holder(&self, kind: &str, token: &str) -> Result<Option<Account>, StoreError> {
        let name = sqlx::query_scalar(
            "SELECT name FROM tokens JOIN accounts ON accounts.id = tokens.account
             WHERE hash = $1 AND kind = $2 AND expires_at > $3",
        );
        let name =
            name.bind(hash(token)).bind(kind).bind(Timestamp::now().as_second()).fetch_optional(&self.pool).await?;
        Ok(name.map(|name| Account { name }))
    }

    async fn slowly<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, StoreError> {
        let turn = Arc::clone(&self.hashing).acquire_owned().await;
        let work = move || {
            let _turn = turn;
            work()
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}
