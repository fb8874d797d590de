//! Keeping in touch with PostgreSQL: whether it is there, and what other servers write to it.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, ConnectOptions, Connection};

use crate::Database;
use crate::error::cause_of;
use crate::memory::Memory;

/// Word from PostgreSQL is lost while its connection is, so events that someone is watching are also looked at this often.
const LOOK_EVERY: Duration = Duration::from_secs(2);

const PING_EVERY: Duration = Duration::from_secs(1);
const PING_PATIENCE: Duration = Duration::from_secs(5);

pub(super) async fn listen(memory: Arc<Memory>) {
    loop {
        if let Some(mut listener) = memory.database.listen().await {
            while let Ok(word) = listener.recv().await {
                if let Some(live) = memory.watched().into_iter().find(|live| live.id() == word.payload()) {
                    tokio::spawn(async move { live.refresh().await });
                }
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

pub(super) async fn look(memory: Arc<Memory>) {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        for live in memory.watched() {
            live.refresh().await;
        }
    }
}

/// On a connection of its own, since a busy pool is no sign of an outage.
pub(super) async fn ping(database: Database) {
    let mut kept: Option<AnyConnection> = None;
    loop {
        tokio::time::sleep(PING_EVERY).await;
        let reach = async {
            if let Some(mut connection) = kept.take()
                && connection.ping().await.is_ok()
            {
                return Ok(connection);
            }
            database.pool.connect_options().connect().await.map_err(|error| cause_of(&error))
        };
        let reached = tokio::time::timeout(PING_PATIENCE, reach).await.unwrap_or(Err("it does not answer".into()));
        database.note_answer(reached.map(|connection| kept = Some(connection)));
    }
}
