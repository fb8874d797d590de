//! Keeping up with what other servers write.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::AnyConnection;

use super::Live;
use crate::{StoreError, journal};

/// A page waits this long for the database, and is then made from what this server knows.
const PATIENCE: Duration = Duration::from_millis(500);

impl Live {
    /// Call it with the writer's lock, in a transaction that keeps the journal from being rewritten meanwhile.
    pub(super) async fn catch_up(&self, connection: &mut AnyConnection) -> Result<(), StoreError> {
        let ((tournament, own), stored) = (self.read_with_head(), self.database().find(connection, &self.id).await?);
        let later = match stored {
            Some(stored) if stored.head == own => return Ok(()),
            Some(stored) => {
                journal::read(connection, &self.id, own, &stored.head).await.map(|later| (later, stored.head))
            }
            None => Err(StoreError::UnknownTournament),
        };
        let (later, head) = later.map_err(|error| match error {
            // It does not go on from what is in memory: it was rewritten, restored, or put back from the database's own backup.
            StoreError::Damaged { .. } => self.retired_by(StoreError::Replaced),
            StoreError::UnknownTournament => self.retired_by(error),
            other => other,
        })?;
        let mut tournament = Arc::unwrap_or_clone(tournament);
        later.into_iter().for_each(|entry| tournament.apply(entry));
        self.put(tournament, head);
        Ok(())
    }

    pub(super) fn retired_by(&self, error: StoreError) -> StoreError {
        self.retire();
        error
    }

    /// Afterwards this has all that any server had acknowledged before, or is retired, unless the database is away.
    pub(crate) async fn refresh(&self) {
        let asked = Instant::now();
        let mut looked = self.looked.lock().await;
        // One look serves everyone who asked before it began.
        if *looked > asked || self.database().is_away() {
            return;
        }
        let began = Instant::now();
        if let Err(error) = self.look().await {
            tracing::debug!(tournament = self.id, "not refreshed: {error}");
        }
        *looked = began;
    }

    async fn look(&self) -> Result<(), StoreError> {
        let stored = tokio::time::timeout(PATIENCE, self.database().stored(&self.id)).await;
        let stored = stored.map_err(|_| sqlx::Error::PoolTimedOut)??.map(|stored| stored.head);
        if stored == Some(self.head()) {
            return Ok(());
        }
        let _writer = self.writer.lock().await;
        if stored == Some(self.head()) {
            return Ok(());
        }
        let mut snapshot = self.database().begin_snapshot().await?;
        self.catch_up(&mut snapshot).await
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.versions.receiver_count() > 0
    }
}
