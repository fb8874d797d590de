//! Hearing of other servers' writes, so that live updates cross between them.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use super::Loaded;
use crate::{Database, Live};

/// Word from PostgreSQL is lost while its connection is, so events that someone is watching are also looked at this often.
const LOOK_EVERY: Duration = Duration::from_secs(2);

fn watched(loaded: &Loaded) -> Vec<Arc<Live>> {
    loaded.read().unwrap_or_else(PoisonError::into_inner).values().filter(|live| live.is_watched()).cloned().collect()
}

pub(super) async fn listen(database: Database, loaded: Arc<Loaded>) {
    loop {
        if let Some(mut listener) = database.listen().await {
            while let Ok(word) = listener.recv().await {
                if let Some(live) = watched(&loaded).into_iter().find(|live| live.id() == word.payload()) {
                    tokio::spawn(async move { live.refresh().await });
                }
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

pub(super) async fn look(loaded: Arc<Loaded>) {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        for live in watched(&loaded) {
            live.refresh().await;
        }
    }
}
