//! Keeping up with what other servers write.

use std::sync::Arc;
use std::time::Instant;

use roundcall_core::Tournament;

use super::Live;
use crate::StoreError;
use crate::database::Connection;
use crate::database::health::{TURN, outage};
use crate::journal::{self, Head};

/// How asking the database where the journal ends has gone. A look that is answered counts from when it began.
#[derive(Default)]
pub(super) struct Looks {
    is_under_way: bool,
    last: Option<Instant>,
    last_answered: Option<Instant>,
    /// When word last came that the journal may have moved on.
    last_word: Option<Instant>,
}

impl Live {
    /// Call it with the writer's lock, in a transaction that keeps the journal from being rewritten meanwhile.
    pub(super) async fn catch_up(&self, connection: &mut Connection) -> Result<(), StoreError> {
        let own = self.read_with_head();
        let caught_up = match self.database().find(connection, &self.id).await? {
            Some(stored) => self.read_on(connection, own, stored.head).await,
            None => Err(StoreError::UnknownTournament),
        };
        if let Err(StoreError::Replaced | StoreError::UnknownTournament) = caught_up {
            self.retire();
        }
        caught_up
    }

    /// Refused if that head does not follow from ours: the journal was rewritten or restored, or the database went back.
    async fn read_on(
        &self,
        connection: &mut Connection,
        (tournament, own): (Arc<Tournament>, Head),
        stored: Head,
    ) -> Result<(), StoreError> {
        if stored == own {
            return Ok(());
        }
        let later = match journal::read(connection, &self.id, own.clone(), &stored).await {
            Err(StoreError::Damaged { .. }) => return Err(StoreError::Replaced),
            other => other?,
        };
        let mut tournament = Arc::unwrap_or_clone(tournament);
        later.into_iter().for_each(|entry| tournament.apply(entry));
        self.put(&own, tournament, stored);
        Ok(())
    }

    /// Afterwards this has all that any server had acknowledged before, or is retired, or is not sure.
    pub(crate) async fn refresh(self: &Arc<Self>) {
        let (asked, mut looks) = (Some(Instant::now()), self.looks.subscribe());
        // One look serves everyone who asked before it began, and fails everyone who asked before it failed.
        while self.database().is_shared() && looks.borrow_and_update().last < asked {
            self.note(|looks| {
                if !std::mem::replace(&mut looks.is_under_way, true) {
                    tokio::spawn(Arc::clone(self).look_for_all());
                }
            });
            // The sender is ours.
            let _ = looks.changed().await;
        }
    }

    /// It wakes nobody.
    fn note(&self, change: impl FnOnce(&mut Looks)) {
        self.looks.send_if_modified(|looks| {
            change(looks);
            false
        });
    }

    async fn look_for_all(self: Arc<Self>) {
        let (began, live) = (Some(Instant::now()), Arc::clone(&self));
        // Apart, so that those who wait are told even if it panics.
        let looked = tokio::spawn(async move { live.look().await }).await.unwrap_or_else(|error| Err(error.into()));
        let had_failed = !self.is_sure();
        match &looked {
            Err(error) if !had_failed && !self.is_retired() && !self.database().is_away() => {
                tracing::warn!(tournament = self.id, "it may be behind: {error}");
            }
            _ => {}
        }
        self.looks.send_modify(|looks| {
            (looks.is_under_way, looks.last) = (false, if looked.is_ok() { began } else { Some(Instant::now()) });
            looks.last_answered = if looked.is_ok() { began } else { looks.last_answered };
        });
    }

    async fn look(&self) -> Result<(), StoreError> {
        let (own, database) = (self.read_with_head(), self.database());
        let mut connection = database.pool.acquire().await?;
        if let Some(stored) = database.find(&mut connection, &self.id).await? {
            self.archive.note_lost(&self.id, stored.lost);
            match self.read_on(&mut connection, own, stored.head).await {
                Err(StoreError::Replaced) => {}
                other => return other,
            }
        }
        drop(connection);
        // A command here may be rewriting it.
        let _writer = database.health().within(TURN, self.writer.lock()).await?;
        self.catch_up(&mut database.begin_snapshot().await?).await
    }

    pub(crate) fn note_word(&self) {
        self.note(|looks| looks.last_word = Some(Instant::now()));
    }

    /// False while the database does not say whether it has changed. Nothing private may then be shown.
    pub fn is_sure(&self) -> bool {
        let looks = self.looks.borrow();
        looks.last == looks.last_answered
    }

    pub fn require_sure(&self) -> Result<(), StoreError> {
        if self.is_sure() { Ok(()) } else { Err(outage().into()) }
    }

    /// Whether it lacks nothing that was committed while PostgreSQL could be heard.
    pub(crate) fn has_heard_all(&self) -> bool {
        let (looks, since) = (self.looks.borrow(), self.database().health().listening_since());
        since.is_some() && looks.last_answered > looks.last_word.max(since)
    }
}
