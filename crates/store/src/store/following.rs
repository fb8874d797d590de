//! Keeping in touch with PostgreSQL: whether it is there, and what other servers write to it.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::time::{Instant, sleep, timeout_at};

use crate::backup::SWAPPING;
use crate::database::postgres::is_heard;
use crate::error::cause_of;
use crate::memory::Memory;
use crate::{Live, StoreError};

const EVERY: Duration = Duration::from_secs(1);
const PING_PATIENCE: Duration = Duration::from_secs(2);
/// If no connection can be had for so long, that is an outage.
const CONNECTING_PATIENCE: Duration = Duration::from_secs(3);
const BEFORE_CONNECTING_AGAIN: Duration = Duration::from_millis(100);

/// On a connection of its own, since a busy pool is no sign of an outage.
pub(super) async fn listen(memory: Arc<Memory>) {
    let database = &memory.database;
    loop {
        match database.listen(CONNECTING_PATIENCE).await {
            Ok(listener) => {
                database.health().note_listening();
                pass_word_on(&memory, listener).await;
            }
            Err(error) => database.health().note_away(&cause_of(&error)),
        }
        sleep(BEFORE_CONNECTING_AGAIN).await;
    }
}

/// Until the connection is lost or silent.
async fn pass_word_on(memory: &Memory, mut listener: PgListener) {
    let mut ping_at = Instant::now() + EVERY;
    loop {
        match timeout_at(ping_at, listener.try_recv()).await {
            Ok(Ok(Some(word))) => {
                let is_meant = |live: &Live| [live.id(), SWAPPING].contains(&word.payload());
                for live in memory.those(is_meant) {
                    live.note_word();
                    tokio::spawn(async move { live.refresh().await });
                }
            }
            Err(_) if is_heard(&mut listener, PING_PATIENCE).await.unwrap_or(false) => {}
            _ => return,
        }
        ping_at = Instant::now() + EVERY;
    }
}

/// No word comes while the connection is lost, or of a database that is put back.
pub(super) async fn look(memory: Arc<Memory>) {
    loop {
        sleep(EVERY).await;
        // It is tried again, and an outage is told otherwise.
        let _ = look_at_all(&memory).await;
    }
}

async fn look_at_all(memory: &Memory) -> Result<(), StoreError> {
    let (all, deleted) = (memory.those(|_| true), memory.lately_deleted());
    let ids: Vec<_> = all.iter().map(|live| live.id()).chain(deleted.iter().map(String::as_str)).collect();
    if ids.is_empty() || memory.database.is_away() {
        return Ok(());
    }
    let stored = memory.database.stored_among(&ids).await?;
    for back in stored.iter().filter(|one| memory.was_deleted(one)) {
        // Asking for it deletes it again.
        let _ = memory.last_known(&back.id).await;
    }
    for live in all {
        let is_as_stored = stored.iter().any(|one| one.id == live.id() && one.head == live.head());
        if !is_as_stored || !live.has_heard_all() {
            live.refresh().await;
        }
        if live.is_retired() {
            // So that the desk hears of a loss though nobody asks this server. The event may be gone.
            let _ = memory.last_known(live.id()).await;
        }
    }
    Ok(())
}
