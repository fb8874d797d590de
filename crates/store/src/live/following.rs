//! Keeping up with what other servers write.

use std::time::{Duration, Instant};

use sqlx::AnyConnection;

use super::Live;
use crate::{StoreError, journal};

/// A page waits this long for the database, and is then made from what this server knows.
const PATIENCE: Duration = Duration::from_millis(500);

impl Live {
    /// Call it with the writer's lock, in a transaction that keeps the journal from being rewritten meanwhile.
    pub(super) async fn catch_up(&self, connection: &mut AnyConnection) -> Result<(), StoreError> {
        let (own, stored) = (self.head(), journal::head(connection, &self.id).await?);
        // A journal that has become shorter was put back from the database's own backup.
        let Some(stored) =
            stored.as_ref().filter(|stored| stored.generation == own.generation && stored.version >= own.version)
        else {
            self.retire();
            return Err(if stored.is_some() { StoreError::Replaced } else { StoreError::UnknownTournament });
        };
        if stored.version > own.version {
            journal::read_after(connection, &self.id, own.version)
                .await?
                .into_iter()
                .for_each(|entry| self.apply(entry));
        }
        Ok(())
    }

    /// Afterwards this has all that any server had acknowledged before, or is retired, unless the database is away.
    pub(crate) async fn refresh(&self) {
        let asked = Instant::now();
        let mut looked = self.looked.lock().await;
        // One look serves everyone who asked before it began.
        if *looked > asked || self.database.is_away() {
            return;
        }
        let began = Instant::now();
        if let Err(error) = self.look().await {
            tracing::debug!(tournament = self.id, "not refreshed: {error}");
        }
        *looked = began;
    }

    async fn look(&self) -> Result<(), StoreError> {
        let head = async { journal::head(&mut *self.database.pool.acquire().await?, &self.id).await };
        let stored = tokio::time::timeout(PATIENCE, head).await.map_err(|_| sqlx::Error::PoolTimedOut)??;
        if stored == Some(self.head()) {
            return Ok(());
        }
        let _writer = self.writer.lock().await;
        if stored == Some(self.head()) {
            return Ok(());
        }
        let mut snapshot = self.database.begin_snapshot().await?;
        self.catch_up(&mut snapshot).await
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.versions.receiver_count() > 0
    }
}
