//! A shop's employees, who have a sign-in of their own and work in their employer's events.

use roundcall_core::entrants::names;
use roundcall_core::{PersonId, Refusal};
use serde::{Deserialize, Serialize};

use super::{Account, Accounts, Once, REVOKED};
use crate::StoreError;
use crate::database::Connection;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Employment {
    /// The id of the shop's account.
    pub employer: String,
    pub sees_cash_up: bool,
    /// Who they are when they play.
    pub person: Option<PersonId>,
}

/// In a backup of the whole server. One who was removed has no name.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedEmployee {
    pub(crate) id: String,
    pub(crate) employer: String,
    name: String,
    password_hash: Option<String>,
    sees_cash_up: bool,
    person: Option<PersonId>,
    pub(crate) removed: bool,
}

async fn remove(connection: &mut Connection, employer: &str, id: &str) -> Result<(), StoreError> {
    let removal = sqlx::query(
        "UPDATE accounts SET removed = 1, name = '', login = NULL, password_hash = NULL, person = NULL WHERE id = $1 AND employer = $2",
    );
    if removal.bind(id).bind(employer).execute(&mut *connection).await?.rows_affected() > 0 {
        let revoke = sqlx::query("UPDATE tokens SET kind = $2, label = '' WHERE account = $1");
        revoke.bind(id).bind(REVOKED).execute(connection).await?;
    }
    Ok(())
}

impl SavedEmployee {
    pub(crate) async fn all(connection: &mut Connection) -> Result<Vec<Self>, StoreError> {
        let rows = sqlx::query_as(
            "SELECT id, employer, name, password_hash, sees_cash_up, person, removed FROM accounts WHERE employer IS NOT NULL",
        );
        let saved = |(id, employer, name, password_hash, sees_cash_up, person, removed): (
            _,
            _,
            _,
            _,
            i64,
            Option<String>,
            i64,
        )| Self {
            id,
            employer,
            name,
            password_hash,
            sees_cash_up: sees_cash_up != 0,
            person: person.and_then(|id| id.parse().ok()),
            removed: removed != 0,
        };
        Ok(rows.fetch_all(connection).await?.into_iter().map(saved).collect())
    }

    /// Whoever is here, by id or by name, stays as they are, unless the backup knows that they were removed.
    pub(crate) async fn restore(self, connection: &mut Connection) -> Result<(), StoreError> {
        let insert = sqlx::query(
            "INSERT INTO accounts (id, employer, name, login, password_hash, sees_cash_up, person)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        );
        let login = Some(names::fold(&self.name)).filter(|login| !login.is_empty());
        let insert = insert.bind(&self.id).bind(&self.employer).bind(&self.name).bind(login).bind(&self.password_hash);
        insert
            .bind(i64::from(self.sees_cash_up))
            .bind(self.person.map(|id| id.to_string()))
            .execute(&mut *connection)
            .await?;
        if self.removed { remove(connection, &self.employer, &self.id).await } else { Ok(()) }
    }
}

impl Accounts {
    /// By name.
    pub async fn staff_of(&self, employer: &str) -> Result<Vec<Account>, StoreError> {
        let works_there = |one: &Account| one.employment.as_ref().is_some_and(|job| job.employer == employer);
        Ok(self.all().await?.into_iter().filter(works_there).collect())
    }

    pub async fn employee(&self, employer: &str, id: &str) -> Result<Account, StoreError> {
        Ok(self.staff_of(employer).await?.into_iter().find(|one| one.id == id).ok_or(Refusal::UnknownEmployee)?)
    }

    /// It returns the link with which they set their password.
    pub async fn hire(&self, name: &str, job: &Employment, once: Option<Once>) -> Result<String, StoreError> {
        self.add(name, Some(job), once).await
    }

    /// It holds from their next request.
    pub async fn set_employment(&self, id: &str, job: &Employment) -> Result<(), StoreError> {
        let update = sqlx::query(
            "UPDATE accounts SET sees_cash_up = $3, person = $4 WHERE id = $1 AND employer = $2 AND removed = 0",
        );
        let update = update
            .bind(id)
            .bind(&job.employer)
            .bind(i64::from(job.sees_cash_up))
            .bind(job.person.map(|id| id.to_string()));
        let rows = update.execute(&mut self.pool.acquire().await?).await?.rows_affected();
        if rows == 1 { Ok(()) } else { Err(Refusal::UnknownEmployee.into()) }
    }

    /// Their password, sessions and tokens stop working at once, and their name is free. The history keeps it.
    pub async fn remove_employee(&self, employer: &str, id: &str) -> Result<(), StoreError> {
        let mut transaction = self.pool.begin("BEGIN").await?;
        remove(&mut transaction, employer, id).await?;
        transaction.commit().await
    }
}
