//! The events that are in memory. One comes in when it is asked for, and leaves when nobody has for a while.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use roundcall_core::Tournament;
use tokio::sync::{RwLock, RwLockWriteGuard};

use crate::journal::Head;
use crate::summaries::{Due, Update};
use crate::{Archive, Database, Listed, Listing, Live, StoreError};

const IDLE: Duration = Duration::from_secs(30 * 60);
/// Entries and entrants in all the events that nothing holds, such as a request or a phone's stream: about twenty events of 64.
const ROOM: u64 = 6_000;
/// These stay however large they are, so that a program can work on a few by turns.
const LATEST: usize = 3;
const LOADS_AT_ONCE: usize = 4;

type Loaded = HashMap<String, (Arc<Live>, Instant)>;

pub(crate) struct Memory {
    pub(crate) database: Database,
    pub(crate) archive: Arc<Archive>,
    loaded: Mutex<Loaded>,
    /// An id always takes the same one, so a hall that asks at once costs one reading.
    loading: ([tokio::sync::Mutex<()>; LOADS_AT_ONCE], RandomState),
    /// Loads share it. A restore or a deletion has it alone, so that nothing that they take away is being loaded.
    swapping: RwLock<()>,
}

impl Memory {
    pub(crate) fn new(database: Database) -> Self {
        let archive = Arc::new(Archive::new(database.clone()));
        Self { database, archive, loaded: Mutex::default(), loading: Default::default(), swapping: RwLock::default() }
    }

    fn loaded(&self) -> MutexGuard<'_, Loaded> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It has all that any server has acknowledged, unless the database is away.
    pub(crate) async fn event(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        if let Some(live) = self.refreshed(id).await {
            return Ok(live);
        }
        let (turns, hasher) = &self.loading;
        let _turn = turns[hasher.hash_one(id) as usize % turns.len()].lock().await;
        let _shared = self.swapping.read().await;
        if let Some(live) = self.refreshed(id).await { Ok(live) } else { self.load(id).await }
    }

    async fn refreshed(&self, id: &str) -> Option<Arc<Live>> {
        let live = self.loaded().get_mut(id).map(|(live, used)| {
            *used = Instant::now();
            Arc::clone(live)
        })?;
        if self.database.is_shared() {
            live.refresh().await;
        }
        Some(live).filter(|live| !live.is_retired())
    }

    async fn load(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        let mut snapshot = self.database.begin_snapshot().await?;
        let stored = self.database.find(&mut snapshot, id).await?.ok_or(StoreError::UnknownTournament)?;
        let entries = stored.journal(&mut snapshot).await;
        drop(snapshot);
        let replay = async {
            let entries = entries?;
            let replayed = tokio::task::spawn_blocking(|| Tournament::replay(entries)).await;
            replayed.ok().flatten().ok_or_else(|| StoreError::damaged(id, "its entries do not add up"))
        };
        let tournament = match replay.await {
            Err(error @ StoreError::Damaged { .. }) => {
                self.database.note_damage(&stored, &error).await;
                return Err(error);
            }
            other => other?,
        };
        let (id, account, head, summary) = (stored.id, stored.account, stored.head, tournament.summary());
        let update = Update { id, account, head, summary, backup: Due::AsBefore };
        if stored.is_damaged || stored.summary.as_ref() != Some(&update.summary) {
            let mend = async {
                update
                    .after(
                        &mut *self.database.pool.acquire().await?,
                        update.head.checksum,
                        Some(&update.head.generation),
                    )
                    .await
            };
            // The event itself is whole, so it is served all the same.
            let _ = mend.await;
        }
        Ok(self.keep(update.id, update.account, update.head, tournament))
    }

    /// Unless it was loaded meanwhile, as one that is being created can be.
    pub(crate) fn keep(&self, id: String, account: String, head: Head, tournament: Tournament) -> Arc<Live> {
        let new = Live::new(id.clone(), account, head, Arc::clone(&self.archive), tournament);
        let live = {
            let mut loaded = self.loaded();
            let live =
                loaded.get(&id).map(|(live, _)| Arc::clone(live)).filter(|live| !live.is_retired()).unwrap_or(new);
            loaded.insert(id, (Arc::clone(&live), Instant::now()));
            live
        };
        self.let_idle_go();
        live
    }

    pub(crate) fn let_idle_go(&self) {
        let mut loaded = self.loaded();
        let mut idle: Vec<_> = loaded.values().filter(|(live, _)| Arc::strong_count(live) == 1).collect();
        idle.sort_by_key(|(_, used)| std::cmp::Reverse(*used));
        let mut size = 0;
        let goes = |&(place, (live, used)): &(usize, &(Arc<Live>, Instant))| {
            let event = live.read();
            size += event.version() + event.entrants().len() as u64 + 20;
            live.is_retired() || used.elapsed() > IDLE || size > ROOM && place >= LATEST
        };
        let gone: Vec<_> =
            idle.into_iter().enumerate().filter(goes).map(|(_, (live, _))| live.id().to_owned()).collect();
        let gone: Vec<_> = gone.iter().map(|id| loaded.remove(id)).collect();
        // Freeing a large one takes a while.
        drop(loaded);
        drop(gone);
    }

    /// An event that was found damaged on disk while it is whole here loses nothing.
    pub(crate) async fn mend_damaged(&self) -> Result<(), StoreError> {
        let damaged = Listing { only_damaged: true, ..Listing::default() };
        let damaged: Vec<Listed> = self.database.list(&mut *self.database.pool.acquire().await?, damaged).await?;
        for stored in damaged {
            let live = self.loaded().get(&stored.id).map(|(live, _)| Arc::clone(live));
            if let Some(live) = live {
                live.store_again().await?;
            }
        }
        Ok(())
    }

    pub(crate) fn watched(&self) -> Vec<Arc<Live>> {
        self.loaded().values().filter(|(live, _)| live.is_watched()).map(|(live, _)| Arc::clone(live)).collect()
    }

    /// Until it is dropped, no event is loaded.
    pub(crate) async fn hold_loading(&self) -> RwLockWriteGuard<'_, ()> {
        self.swapping.write().await
    }

    /// Its streams end, and whoever still holds it can change it no more.
    pub(crate) fn retire(&self, id: &str) {
        let gone = self.loaded().remove(id);
        gone.inspect(|(live, _)| live.retire());
    }
}
