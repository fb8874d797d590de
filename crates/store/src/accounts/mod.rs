//! Organisers' accounts, their passwords, sign-in sessions, password links and API tokens. Only hashes are stored.

pub(crate) mod staff;
mod tokens;

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use roundcall_core::Field;
use roundcall_core::engine::input;
use roundcall_core::entrants::names;
use tokio::sync::Semaphore;

pub use self::staff::Employment;
pub use self::tokens::Once;
use self::tokens::{Token, hash};
use crate::database::Pool;
use crate::{StoreError, random_token};

/// The id of the account that the server starts with.
pub const OWNER: &str = "owner";
pub const PASSWORD_CHARS: RangeInclusive<usize> = 8..=200;
pub const SESSION_DAYS: i64 = 30;

const DAY: i64 = 24 * 60 * 60;
const SESSION_LASTS: i64 = SESSION_DAYS * DAY;
const LINK_LASTS: i64 = DAY;
/// Time for a slow laptop to start its browser.
const OPENING_LASTS: i64 = 10 * 60;
const API_TOKEN_LASTS: i64 = 36_500 * DAY;

pub(crate) const API_TOKEN: &str = "api";
/// A revoked token's hash is kept under this kind, so that restoring a backup does not bring it back.
const REVOKED: &str = "revoked";
pub(crate) const SESSION: &str = "session";
const PASSWORD_LINK: &str = "password-link";
const OPENING: &str = "opening";
/// The label of a session that an opening began.
const OPENED: &str = "opened";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: String,
    /// What the history calls them. The owner's is empty until the first password is set.
    pub name: String,
    /// False until they have set a password, and after being locked out.
    pub can_sign_in: bool,
    /// None for an organiser.
    pub employment: Option<Employment>,
}

impl Account {
    pub fn is_owner(&self) -> bool {
        self.id == OWNER
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiToken {
    /// Its hash, by which it is revoked.
    pub id: String,
    pub label: String,
}

#[derive(Clone)]
pub struct Accounts {
    pool: Pool,
    /// A password hash takes 19 MB and a core, so guesses queue here instead of starving the event.
    hashing: Arc<Semaphore>,
}

/// With a token's label last.
type Row = (String, String, Option<String>, Option<String>, i64, Option<String>, String);

fn account((id, name, password_hash, employer, sees_cash_up, person, label): Row) -> (Account, String) {
    let person = person.and_then(|id| id.parse().ok());
    let employment = employer.map(|employer| Employment { employer, sees_cash_up: sees_cash_up != 0, person });
    (Account { id, name, can_sign_in: password_hash.is_some(), employment }, label)
}

pub(crate) fn name_taken(error: sqlx::Error) -> StoreError {
    if error.as_database_error().is_some_and(|error| error.is_unique_violation()) {
        StoreError::NameTaken
    } else {
        error.into()
    }
}

impl Accounts {
    pub(crate) fn new(pool: Pool) -> Self {
        Self { pool, hashing: Arc::new(Semaphore::new(1)) }
    }

    /// The owner first. Employees are among them.
    pub async fn all(&self) -> Result<Vec<Account>, StoreError> {
        let rows = sqlx::query_as(
            "SELECT id, name, password_hash, employer, sees_cash_up, person, name FROM accounts WHERE removed = 0 ORDER BY id <> $1, 2",
        );
        Ok(rows
            .bind(OWNER)
            .fetch_all(&mut self.pool.acquire().await?)
            .await?
            .into_iter()
            .map(|row| account(row).0)
            .collect())
    }

    /// The owner first.
    pub async fn organisers(&self) -> Result<Vec<Account>, StoreError> {
        Ok(self.all().await?.into_iter().filter(|one| one.employment.is_none()).collect())
    }

    pub async fn has_password(&self) -> Result<bool, StoreError> {
        Ok(self.all().await?.iter().any(|account| account.can_sign_in))
    }

    /// An empty name is the owner's.
    pub async fn named(&self, name: &str) -> Result<Option<Account>, StoreError> {
        let login = names::fold(&input::excerpt(name));
        Ok(self
            .all()
            .await?
            .into_iter()
            .find(|one| if login.is_empty() { one.is_owner() } else { names::fold(&one.name) == login }))
    }

    /// Adds an organiser, and returns the link with which they set their password.
    pub async fn invite(&self, name: &str, once: Option<Once>) -> Result<String, StoreError> {
        self.add(name, None, once).await
    }

    async fn add(&self, name: &str, job: Option<&Employment>, once: Option<Once>) -> Result<String, StoreError> {
        let (id, name) = (random_token::<12>()?, input::text(Field::Name, name)?);
        let mut transaction = self.pool.begin("BEGIN").await?;
        let (link, is_new) = tokens::secret(&mut transaction, job.map_or(OWNER, |job| &job.employer), once).await?;
        if is_new {
            let insert = sqlx::query(
                "INSERT INTO accounts (id, name, login, employer, sees_cash_up, person) VALUES ($1, $2, $3, $4, $5, $6)",
            );
            insert
                .bind(&id)
                .bind(&name)
                .bind(names::fold(&name))
                .bind(job.map(|job| job.employer.clone()))
                .bind(i64::from(job.is_some_and(|job| job.sees_cash_up)))
                .bind(job.and_then(|job| job.person).map(|id| id.to_string()))
                .execute(&mut transaction)
                .await
                .map_err(name_taken)?;
            Token { account: &id, kind: PASSWORD_LINK, label: "", lasts: LINK_LASTS }
                .keep(&mut transaction, &link)
                .await?;
        }
        transaction.commit().await.map(|()| link)
    }

    /// Takes away an organiser's password and every token, and their staff's. Their events stay, and a new link lets them back in.
    pub async fn lock_out(&self, id: &str) -> Result<(), StoreError> {
        let mut transaction = self.pool.begin("BEGIN").await?;
        let revoke = sqlx::query(
            "UPDATE tokens SET kind = $2, label = '' WHERE account IN (SELECT id FROM accounts WHERE id = $1 OR employer = $1)",
        );
        revoke.bind(id).bind(REVOKED).execute(&mut transaction).await?;
        // The longer line keeps out any password that a backup has.
        sqlx::query("UPDATE accounts SET password_hash = NULL, password_line = password_line || $2 WHERE id = $1 OR employer = $1").bind(id).bind(crate::random_token::<12>()?)
            .execute(&mut transaction)
            .await?;
        transaction.commit().await
    }

    /// A token that sets the password once, within a day. Earlier ones stop working.
    pub async fn new_password_link(&self, id: &str) -> Result<String, StoreError> {
        let earlier = sqlx::query("DELETE FROM tokens WHERE kind = $1 AND account = $2");
        earlier.bind(PASSWORD_LINK).bind(id).execute(&mut self.pool.acquire().await?).await?;
        self.issue(Token { account: id, kind: PASSWORD_LINK, label: "", lasts: LINK_LASTS }).await
    }

    pub async fn holder_of_link(&self, token: &str) -> Result<Option<Account>, StoreError> {
        Ok(self.holder(PASSWORD_LINK, token).await?.map(|(account, _)| account))
    }

    /// Spends the link, signs out every device and returns a new session. An employee keeps the name that they were given.
    pub async fn set_password(&self, link: &str, name: &str, password: &str) -> Result<String, StoreError> {
        let Account { id, name: given, employment, .. } =
            self.holder_of_link(link).await?.ok_or(StoreError::LinkSpent)?;
        let name = if employment.is_some() { given } else { input::text(Field::Name, name)? };
        if !PASSWORD_CHARS.contains(&password.chars().count()) {
            return Err(StoreError::BadPassword);
        }
        let password = password.to_owned();
        let hashed = self.slowly(move || Argon2::default().hash_password(password.as_bytes())).await?;
        let hashed = hashed.map_err(|error| StoreError::Internal(error.to_string()))?.to_string();

        let mut transaction = self.pool.begin("BEGIN").await?;
        tokens::spend(&mut transaction, PASSWORD_LINK, link).await?;
        let sessions = sqlx::query("DELETE FROM tokens WHERE account = $1 AND kind IN ($2, $3)");
        sessions.bind(&id).bind(SESSION).bind(PASSWORD_LINK).execute(&mut transaction).await?;
        let update = sqlx::query(
            "UPDATE accounts SET name = $1, login = $2, password_hash = $3, password_line = password_line || $5 WHERE id = $4",
        );
        update
            .bind(&name)
            .bind(names::fold(&name))
            .bind(hashed)
            .bind(&id)
            .bind(crate::random_token::<12>()?)
            .execute(&mut transaction)
            .await
            .map_err(name_taken)?;
        transaction.commit().await?;
        self.new_session(&id, "").await
    }

    /// Signs out every device and returns a new session. None if `current` is not their password.
    pub async fn change_password(&self, id: &str, current: &str, new: &str) -> Result<Option<String>, StoreError> {
        let Some(account) = self.all().await?.into_iter().find(|one| one.id == id) else { return Ok(None) };
        if !self.has_this_password(id, current).await? {
            return Ok(None);
        }
        self.set_password(&self.new_password_link(id).await?, &account.name, new).await.map(Some)
    }

    /// A new session, if the password is right.
    pub async fn sign_in(&self, name: &str, password: &str) -> Result<Option<String>, StoreError> {
        let Some(Account { id, .. }) = self.named(name).await? else { return Ok(None) };
        let is_right = self.has_this_password(&id, password).await?;
        Ok(if is_right { Some(self.new_session(&id, "").await?) } else { None })
    }

    async fn has_this_password(&self, id: &str, password: &str) -> Result<bool, StoreError> {
        let stored = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1").bind(id);
        let Some(stored): Option<String> = stored.fetch_one(&mut self.pool.acquire().await?).await? else {
            return Ok(false);
        };
        let password = password.to_owned();
        let verify = move || {
            PasswordHash::new(&stored)
                .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
        };
        self.slowly(verify).await
    }

    async fn new_session(&self, id: &str, label: &str) -> Result<String, StoreError> {
        self.issue(Token { account: id, kind: SESSION, label, lasts: SESSION_LASTS }).await
    }

    /// A token that signs the owner in once, within minutes. It is for whoever can open the data itself.
    pub async fn new_opening(&self) -> Result<String, StoreError> {
        self.issue(Token { account: OWNER, kind: OPENING, label: "", lasts: OPENING_LASTS }).await
    }

    /// Whether the owner's staff use this computer too, so that starting the program must not make them the owner.
    pub async fn opening_needs_a_password(&self) -> Result<bool, StoreError> {
        let has_password = self.organisers().await?.iter().any(|one| one.is_owner() && one.can_sign_in);
        Ok(has_password && !self.staff_of(OWNER).await?.is_empty())
    }

    /// Spends the token, and returns a new session unless that needs a password.
    pub async fn open(&self, opening: &str) -> Result<Option<String>, StoreError> {
        tokens::spend(&mut self.pool.acquire().await?, OPENING, opening).await?;
        if self.opening_needs_a_password().await? { Ok(None) } else { self.new_session(OWNER, OPENED).await.map(Some) }
    }

    /// Whether an opening began it, so that it may set a password without knowing the last.
    pub async fn was_opened(&self, session: &str) -> Result<bool, StoreError> {
        Ok(self.holder(SESSION, session).await?.is_some_and(|(_, label)| label == OPENED)
            && !self.opening_needs_a_password().await?)
    }

    pub async fn sign_out(&self, session: &str) -> Result<(), StoreError> {
        let delete = sqlx::query("DELETE FROM tokens WHERE hash = $1 AND kind = $2");
        Ok(delete.bind(hash(session)).bind(SESSION).execute(&mut self.pool.acquire().await?).await.map(drop)?)
    }

    pub async fn holder_of_session(&self, token: &str) -> Result<Option<Account>, StoreError> {
        Ok(self.holder(SESSION, token).await?.map(|(account, _)| account))
    }

    /// It acts for the account until it is revoked, and cannot be shown again.
    pub async fn new_api_token(&self, id: &str, label: &str, once: Option<Once>) -> Result<String, StoreError> {
        let label = &input::text(Field::Name, label)?;
        let mut transaction = self.pool.begin("BEGIN").await?;
        let (secret, is_new) = tokens::secret(&mut transaction, id, once).await?;
        if is_new {
            Token { account: id, kind: API_TOKEN, label, lasts: API_TOKEN_LASTS }
                .keep(&mut transaction, &secret)
                .await?;
        }
        transaction.commit().await.map(|()| secret)
    }

    pub async fn api_tokens(&self, id: &str) -> Result<Vec<ApiToken>, StoreError> {
        let rows =
            sqlx::query_as("SELECT hash, label FROM tokens WHERE account = $1 AND kind = $2 ORDER BY label, hash");
        let rows: Vec<(String, String)> =
            rows.bind(id).bind(API_TOKEN).fetch_all(&mut self.pool.acquire().await?).await?;
        Ok(rows.into_iter().map(|(id, label)| ApiToken { id, label }).collect())
    }

    pub async fn revoke_api_token(&self, id: &str, token_id: &str) -> Result<(), StoreError> {
        let revoke = sqlx::query("UPDATE tokens SET kind = $3, label = '' WHERE account = $1 AND hash = $2");
        Ok(revoke.bind(id).bind(token_id).bind(REVOKED).execute(&mut self.pool.acquire().await?).await.map(drop)?)
    }

    /// With the token's label.
    pub async fn holder_of_api_token(&self, token: &str) -> Result<Option<(Account, String)>, StoreError> {
        self.holder(API_TOKEN, token).await
    }

    async fn issue(&self, token: Token<'_>) -> Result<String, StoreError> {
        let mut connection = self.pool.acquire().await?;
        let (secret, _) = tokens::secret(&mut connection, token.account, None).await?;
        token.keep(&mut connection, &secret).await.map(|_| secret)
    }

    async fn holder(&self, kind: &str, token: &str) -> Result<Option<(Account, String)>, StoreError> {
        let row = sqlx::query_as(
            "SELECT id, name, password_hash, employer, sees_cash_up, person, label FROM tokens JOIN accounts ON accounts.id = tokens.account
             WHERE hash = $1 AND kind = $2 AND expires_at > $3 AND removed = 0",
        );
        let row = row
            .bind(hash(token))
            .bind(kind)
            .bind(tokens::now())
            .fetch_optional(&mut self.pool.acquire().await?)
            .await?;
        Ok(row.map(account))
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
