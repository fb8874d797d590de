//! Erasures and revocations, kept outside the journals so that no backup can undo them.

use roundcall_core::Tournament;
use roundcall_core::record::Withdrawals;
use sqlx::AssertSqlSafe;

use crate::checksum::checksum;
use crate::database::Connection;
use crate::{Database, StoreError, random_token};

/// One forgetting or deleting.
pub(crate) struct Erasure {
    pub(crate) number: i64,
    pub(crate) stamp: String,
    pub(crate) tournament: String,
}

impl Database {
    /// None if the row is damaged.
    pub(crate) async fn withdrawn(
        &self,
        connection: &mut Connection,
        id: &str,
    ) -> Result<Option<Withdrawals>, StoreError> {
        let sql = format!("SELECT {}, checksum FROM withdrawals WHERE tournament = $1", self.bytes_of("body"));
        Ok(match sqlx::query_as::<_, (Vec<u8>, i64)>(AssertSqlSafe(sql)).bind(id).fetch_optional(connection).await? {
            Some((body, stored)) if stored == checksum(&[id.as_bytes(), &body]) => serde_json::from_slice(&body).ok(),
            Some(_) => None,
            None => Some(Withdrawals::default()),
        })
    }

    /// Adds what that event has withdrawn. If it is new that someone is forgotten, older copies are then looked for.
    pub(crate) async fn withdraw(
        &self,
        connection: &mut Connection,
        id: &str,
        event: &Tournament,
    ) -> Result<(), StoreError> {
        let mut withdrawn = self.withdrawn(connection, id).await?.unwrap_or_default();
        let erases = withdrawn.note(event);
        self.keep_withdrawn(connection, id, &withdrawn, erases).await
    }

    pub(crate) async fn keep_withdrawn(
        &self,
        connection: &mut Connection,
        id: &str,
        withdrawn: &Withdrawals,
        erases: bool,
    ) -> Result<(), StoreError> {
        if *withdrawn != Withdrawals::default() {
            let body = serde_json::to_string(withdrawn)?;
            let upsert = sqlx::query(
                "INSERT INTO withdrawals (tournament, checksum, body) VALUES ($1, $2, $3)
                 ON CONFLICT (tournament) DO UPDATE SET checksum = $2, body = $3",
            );
            upsert
                .bind(id)
                .bind(checksum(&[id.as_bytes(), body.as_bytes()]))
                .bind(body)
                .execute(&mut *connection)
                .await?;
        }
        if erases { self.note_erasure(connection, id).await } else { Ok(()) }
    }

    pub(crate) async fn note_erasure(&self, connection: &mut Connection, id: &str) -> Result<(), StoreError> {
        // So that they commit in the order of their numbers.
        self.lock(connection, "the erasures").await?;
        let insert = sqlx::query(
            "INSERT INTO erasures (number, stamp, tournament) SELECT coalesce(max(number), 0) + 1, $1, $2 FROM erasures",
        );
        insert.bind(random_token::<8>()?).bind(id).execute(&mut *connection).await?;
        let abandon = sqlx::query("UPDATE loose_journals SET since = 0 WHERE tournament = $1");
        Ok(abandon.bind(id).execute(connection).await.map(drop)?)
    }

    /// Those after the one that is `done`, or all if this database never had that one.
    pub(crate) async fn erasures_after(&self, done: Option<(i64, String)>) -> Result<Vec<Erasure>, StoreError> {
        let (number, stamp) = done.unwrap_or_default();
        let later = sqlx::query_as(
            "SELECT number, stamp, tournament FROM erasures
             WHERE number > (SELECT coalesce(max(number), 0) FROM erasures WHERE number = $1 AND stamp = $2) ORDER BY number",
        );
        let rows: Vec<(i64, String, String)> =
            later.bind(number).bind(stamp).fetch_all(&mut self.pool.acquire().await?).await?;
        Ok(rows.into_iter().map(|(number, stamp, tournament)| Erasure { number, stamp, tournament }).collect())
    }
}
