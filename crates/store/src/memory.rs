//! The events that are in memory. One comes in when it is asked for, and leaves when nobody has for a while.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use roundcall_core::Tournament;
use tokio::sync::{RwLock, RwLockWriteGuard};

use crate::database::health::TURN;
use crate::journal;
use crate::summaries::{Due, Stored, Update};
use crate::{Archive, Database, Listed, Listing, Live, StoreError};

const IDLE: Duration = Duration::from_secs(30 * 60);
/// Entries and entrants in all the events that nothing holds, such as a request or a phone's stream: about a dozen events of 64.
const ROOM: u64 = 4_000;
/// These stay however large they are, so that a program can work on a few by turns.
const LATEST: usize = 3;
const LOADS_AT_ONCE: usize = 4;

type Loaded = HashMap<String, (Arc<Live>, Instant)>;

pub(crate) struct Memory {
    pub(crate) database: Database,
    pub(crate) archive: Arc<Archive>,
    loaded: Mutex<Loaded>,
    /// Those lately deleted, each with its last `restored_at`, in case the database goes back to before that.
    deleted: Mutex<HashMap<String, (i64, Instant)>>,
    /// An id always takes the same one, so a hall that asks at once costs one reading.
    loading: ([tokio::sync::Mutex<()>; LOADS_AT_ONCE], RandomState),
    /// Loads share it. A restore or a deletion has it alone, so that nothing that they take away is being loaded.
    swapping: RwLock<()>,
}

impl Memory {
    pub(crate) fn new(database: Database) -> Self {
        let archive = Arc::new(Archive::new(database.clone()));
        Self {
            database,
            archive,
            loaded: Mutex::default(),
            deleted: Mutex::default(),
            loading: Default::default(),
            swapping: RwLock::default(),
        }
    }

    fn loaded(&self) -> MutexGuard<'_, Loaded> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It has all that any server has acknowledged.
    pub(crate) async fn event(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        let live = self.last_known(id).await?;
        live.require_sure().map(|()| live)
    }

    /// The same, or in an outage as it is known to have been when that began.
    pub(crate) async fn last_known(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        let mut live = self.refreshed(id).await;
        if live.as_ref().is_none_or(|live| live.is_retired()) {
            let brought = live.insert(self.bring_in(id).await?);
            brought.refresh().await;
        }
        let live = live.filter(|live| !live.is_retired()).ok_or(StoreError::Replaced)?;
        if live.has_heard_all() { Ok(live) } else { live.require_sure().map(|()| live) }
    }

    async fn refreshed(&self, id: &str) -> Option<Arc<Live>> {
        let live = self.loaded().get_mut(id).map(|(live, used)| {
            *used = Instant::now();
            Arc::clone(live)
        })?;
        live.refresh().await;
        Some(live)
    }

    /// Unless someone else has meanwhile.
    async fn bring_in(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        let (turns, hasher) = &self.loading;
        let turn =
            async { (turns[hasher.hash_one(id) as usize % turns.len()].lock().await, self.swapping.read().await) };
        let _turn = self.database.health().within(TURN, turn).await?;
        let earlier = self.loaded().get(id).map(|(live, _)| Arc::clone(live));
        match earlier {
            Some(live) if !live.is_retired() => return Ok(live),
            Some(parted) => {
                if !self.database.reckon_with(&parted).await? {
                    self.note_deleted(id, parted.restored_at);
                }
                self.retire(id);
            }
            None => {}
        }
        self.load(id).await
    }

    async fn load(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        let mut snapshot = self.database.begin_snapshot().await?;
        let stored = self.database.find(&mut snapshot, id).await?.ok_or(StoreError::UnknownTournament)?;
        let entries = stored.journal(&mut snapshot).await;
        drop(snapshot);
        if self.was_deleted(&stored) {
            self.database.delete(id).await?;
            tracing::error!(
                tournament = id,
                "the database went back to before this event was deleted, which is done again"
            );
            self.archive.wake();
            return Err(StoreError::UnknownTournament);
        }
        let tournament = match async { journal::replay(id, entries?).await }.await {
            Err(error @ StoreError::Damaged { .. }) => {
                self.database.note_damage(&stored, &error).await;
                return Err(error);
            }
            other => other?,
        };
        let (head, update) =
            (&stored.head, Update::new(id, &stored.account, stored.head.clone(), &tournament, Due::AsBefore));
        if stored.is_damaged || stored.summary.as_ref() != Some(&update.summary) {
            let mend = async {
                update.after(&mut self.database.pool.acquire().await?, head.checksum, Some(&head.generation)).await
            };
            // The event itself is whole, so it is served all the same.
            let _ = mend.await;
        }
        self.archive.note_lost(id, stored.lost);
        Ok(self.keep(update, stored.restored_at, tournament))
    }

    /// Unless it was loaded meanwhile, as one that is being created can be.
    pub(crate) fn keep(&self, update: Update, restored_at: i64, tournament: Tournament) -> Arc<Live> {
        let (id, new) = (update.id.clone(), Live::new(update, restored_at, Arc::clone(&self.archive), tournament));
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

    fn deleted(&self) -> MutexGuard<'_, HashMap<String, (i64, Instant)>> {
        self.deleted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn note_deleted(&self, id: &str, restored_at: i64) {
        if self.database.is_shared() {
            self.deleted().insert(id.into(), (restored_at, Instant::now()));
        }
    }

    pub(crate) fn lately_deleted(&self) -> Vec<String> {
        self.deleted().keys().cloned().collect()
    }

    /// And has not been restored since.
    pub(crate) fn was_deleted(&self, stored: &Stored) -> bool {
        self.deleted().get(&stored.id).is_some_and(|&(restored_at, _)| stored.restored_at <= restored_at)
    }

    pub(crate) fn let_idle_go(&self) {
        self.deleted().retain(|_, (_, when)| when.elapsed() < IDLE);
        let mut loaded = self.loaded();
        let mut idle: Vec<_> = loaded.values().filter(|(live, _)| Arc::strong_count(live) == 1).collect();
        idle.sort_by_key(|(_, used)| std::cmp::Reverse(*used));
        let mut size = 0;
        let goes = |&(place, (live, used)): &(usize, &(Arc<Live>, Instant))| {
            let event = live.read();
            size += event.version() + event.entrants().len() as u64 + 20;
            // One that the database has parted from may be all that is left of some entries.
            used.elapsed() > IDLE || size > ROOM && place >= LATEST && !live.is_retired()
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
        let damaged: Vec<Listed> = self.database.list(&mut self.database.pool.acquire().await?, damaged).await?;
        for stored in damaged {
            let live = self.loaded().get(&stored.id).map(|(live, _)| Arc::clone(live));
            if let Some(live) = live {
                live.store_again().await?;
            }
        }
        Ok(())
    }

    pub(crate) fn those(&self, wanted: impl Fn(&Live) -> bool) -> Vec<Arc<Live>> {
        self.loaded().values().filter(|(live, _)| wanted(live)).map(|(live, _)| Arc::clone(live)).collect()
    }

    /// Until it is dropped, no event is loaded.
    pub(crate) async fn hold_loading(&self) -> Result<RwLockWriteGuard<'_, ()>, StoreError> {
        Ok(self.database.health().within(TURN, self.swapping.write()).await?)
    }

    /// Its streams end, and whoever still holds it can change it no more.
    pub(crate) fn retire(&self, id: &str) {
        let gone = self.loaded().remove(id);
        gone.inspect(|(live, _)| live.retire());
    }
}
