//! The server's card tables, one for each game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use roundcall_core::decks::{CardTable, Game};
use sqlx::AssertSqlSafe;

use crate::checksum::checksum;
use crate::database::Connection;
use crate::{Database, StoreError};

pub struct Cards {
    database: Database,
    /// With when each was imported, since the command line can replace one while the server runs.
    cached: Mutex<HashMap<Game, (i64, Arc<CardTable>)>>,
}

impl Cards {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, cached: Mutex::default() }
    }

    /// Replaces that game's table. Lists already handed in keep what the old one said.
    pub async fn import(&self, table: &CardTable) -> Result<(), StoreError> {
        put(&mut self.database.pool.acquire().await?, table).await
    }

    pub async fn table(&self, game: Game) -> Result<Option<Arc<CardTable>>, StoreError> {
        let cached = self.cached.lock().unwrap_or_else(PoisonError::into_inner).get(&game).cloned();
        let newer = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT imported_at, {}, checksum FROM card_tables WHERE game = $1 AND imported_at <> $2",
            self.database.bytes_of("body")
        )));
        let newer = newer
            .bind(<&str>::from(game))
            .bind(cached.as_ref().map_or(0, |(at, _)| *at))
            .fetch_optional(&mut self.database.pool.acquire().await?)
            .await?;
        let Some((at, body, stored)): Option<(i64, Vec<u8>, i64)> = newer else {
            return Ok(cached.map(|(_, table)| table));
        };
        let read = move || {
            let cards = (checksum(&[&body]) == stored).then(|| serde_json::from_slice(&body).ok()).flatten()?;
            Some(Arc::new(CardTable::new(game, cards)))
        };
        let table = tokio::task::spawn_blocking(read).await?.ok_or(StoreError::DamagedCards(game.into()))?;
        self.cached.lock().unwrap_or_else(PoisonError::into_inner).insert(game, (at, Arc::clone(&table)));
        Ok(Some(table))
    }
}

pub(crate) async fn put(connection: &mut Connection, table: &CardTable) -> Result<(), StoreError> {
    let body = serde_json::to_string(table.cards())?;
    let upsert = sqlx::query(
        "INSERT INTO card_tables (game, imported_at, checksum, body) VALUES ($1, $2, $3, $4)
         ON CONFLICT (game) DO UPDATE SET imported_at = $2, checksum = $3, body = $4",
    );
    Ok(upsert
        .bind(<&str>::from(table.game))
        .bind(Timestamp::now().as_microsecond())
        .bind(checksum(&[body.as_bytes()]))
        .bind(body)
        .execute(connection)
        .await
        .map(drop)?)
}

/// For tables that were stored without one.
pub(crate) async fn add_checksums(database: &Database, connection: &mut Connection) -> Result<(), StoreError> {
    let tables = AssertSqlSafe(format!("SELECT game, {} FROM card_tables", database.bytes_of("body")));
    for (game, body) in sqlx::query_as::<_, (String, Vec<u8>)>(tables).fetch_all(&mut *connection).await? {
        let update = sqlx::query("UPDATE card_tables SET checksum = $2 WHERE game = $1");
        update.bind(game).bind(checksum(&[&body])).execute(&mut *connection).await?;
    }
    Ok(())
}
