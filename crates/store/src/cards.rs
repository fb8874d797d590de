//! The server's card tables, one for each game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use roundcall_core::decks::{CardTable, Game};
use sqlx::AnyPool;

use crate::StoreError;

pub struct Cards {
    pool: AnyPool,
    /// With when each was imported, since the command line can replace one while the server runs.
    cached: Mutex<HashMap<Game, (i64, Arc<CardTable>)>>,
}

impl Cards {
    pub(crate) fn new(pool: AnyPool) -> Self {
        Self { pool, cached: Mutex::default() }
    }

    /// Replaces that game's table. Lists already handed in keep what the old one said.
    pub async fn import(&self, table: &CardTable) -> Result<(), StoreError> {
        put(&mut *self.pool.acquire().await?, table).await
    }

    pub async fn table(&self, game: Game) -> Result<Option<Arc<CardTable>>, StoreError> {
        let cached = self.cached.lock().unwrap_or_else(PoisonError::into_inner).get(&game).cloned();
        let newer = sqlx::query_as("SELECT imported_at, body FROM card_tables WHERE game = $1 AND imported_at <> $2");
        let newer = newer
            .bind(<&str>::from(game))
            .bind(cached.as_ref().map_or(0, |(at, _)| *at))
            .fetch_optional(&self.pool)
            .await?;
        let Some((at, body)): Option<(i64, String)> = newer else { return Ok(cached.map(|(_, table)| table)) };
        let read = move || serde_json::from_str(&body).map(|cards| Arc::new(CardTable::new(game, cards)));
        let table = tokio::task::spawn_blocking(read)
            .await?
            .map_err(|error| StoreError::Internal(format!("the card table is damaged: {error}")))?;
        self.cached.lock().unwrap_or_else(PoisonError::into_inner).insert(game, (at, Arc::clone(&table)));
        Ok(Some(table))
    }
}

pub(crate) async fn put(connection: &mut sqlx::AnyConnection, table: &CardTable) -> Result<(), StoreError> {
    let body = serde_json::to_string(table.cards()).map_err(|error| StoreError::Internal(error.to_string()))?;
    let upsert = sqlx::query(
        "INSERT INTO card_tables (game, imported_at, body) VALUES ($1, $2, $3)
         ON CONFLICT (game) DO UPDATE SET imported_at = $2, body = $3",
    );
    Ok(upsert
        .bind(<&str>::from(table.game))
        .bind(Timestamp::now().as_microsecond())
        .bind(body)
        .execute(connection)
        .await
        .map(drop)?)
}
