//! Automatic backups, in the data folder and in a second one, and what keeps them up to date.
//!
//! What is to be done is in the database, written with the command that calls for it, so a crash only delays it.

mod erasing;
mod first;
pub(crate) mod folder;
mod second;
mod shops;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use roundcall_core::Tournament;
use serde::Serialize;
use tokio::sync::Notify;
use tokio::task::spawn_blocking;
use utoipa::ToSchema;

use self::folder::{Folder, Kind};
use crate::memory::Memory;
use crate::summaries::SOON;
use crate::{Backup, Database, StoreError, write_event};

/// In the data folder. It holds the second folder's path.
const SECOND_FOLDER: &str = "second-backup-folder.txt";
const LOOK_EVERY: Duration = Duration::from_secs(5);
const BACKLOG_AT_ONCE: i64 = 10;
/// Backing up a large event waits this long for each entrant, so that phones get their tables first.
const DELAY_EACH: Duration = Duration::from_micros(500);
/// An event's changes are gathered this much longer for each entry of its journal.
const GATHER_EACH: Duration = Duration::from_millis(1);
/// On PostgreSQL another server may be in the middle of a restore, but not for this long.
const LONGEST_RESTORE: SignedDuration = SignedDuration::from_hours(24);

/// What has gone wrong in storing an event. A cause is the system's own English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Trouble {
    BackupFailed {
        cause: String,
    },
    SecondFolderFailed {
        cause: String,
    },
    /// Someone who was forgotten, or an event that was deleted, is still in a file.
    ErasureUnfinished {
        cause: String,
        disk_is_full: bool,
    },
    /// A restore or the database took the event back to before so many changes. The event's `losses` lists them.
    ChangesLost {
        count: u64,
    },
}

#[derive(Default)]
struct State {
    second: Option<Folder>,
    /// Its mark, while it has every event's latest backup.
    second_follows: Option<String>,
    second_failed: Option<String>,
    /// The checksum of the accounts that were last backed up.
    accounts: i64,
    /// By event: since when it is known to have changes that no backup has.
    changed: HashMap<String, Instant>,
    /// By event, with when it was tried.
    failed: HashMap<String, (String, Instant)>,
    /// The same for people and seasons, by account.
    shops_failed: HashMap<String, (String, Instant)>,
    /// The events of erasures that are not finished, and why.
    erasing: (HashSet<String>, Option<Trouble>),
    /// By event.
    lost: HashMap<String, u64>,
}

pub struct Archive {
    pub(crate) database: Database,
    first: Folder,
    database_name: tokio::sync::OnceCell<String>,
    /// Held while the folders change, so that no backup is written from before an erasure that has been through them.
    turn: tokio::sync::Mutex<()>,
    /// Commands share it, so that the rounds' clock is not set between deciding one and committing it.
    pub(crate) deciding: tokio::sync::RwLock<()>,
    work: Notify,
    state: Mutex<State>,
}

/// In the system's words alone, where it is about a file: the pages put their own around them.
fn cause(error: &StoreError) -> String {
    match error {
        StoreError::File { path, cause } => format!("{}: {cause}", path.display()),
        other => other.to_string(),
    }
}

impl Database {
    /// The one in the data folder, and the second if one is named.
    pub(crate) fn backup_folders(&self) -> (Folder, Option<Folder>) {
        let named = self.noted(SECOND_FOLDER).unwrap_or_default();
        (
            Folder(self.folder.join("backups")),
            Some(named.trim()).filter(|path| !path.is_empty()).map(|path| Folder(path.into())),
        )
    }
}

impl Archive {
    pub(crate) fn new(database: Database) -> Self {
        let (first, second) = database.backup_folders();
        let state = Mutex::new(State { second, ..State::default() });
        Self {
            database,
            first,
            database_name: Default::default(),
            turn: Default::default(),
            deciding: Default::default(),
            work: Notify::new(),
            state,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn folder(&self) -> &Path {
        &self.first.0
    }

    /// Those that concern one event, or without an id any.
    pub fn troubles(&self, id: Option<&str>) -> Vec<Trouble> {
        let unfinished = self.unfinished_erasure(id);
        let state = self.state();
        let failed =
            id.map_or(state.failed.values().chain(state.shops_failed.values()).next(), |id| state.failed.get(id));
        let troubles = [
            id.and_then(|id| state.lost.get(id)).map(|&count| Trouble::ChangesLost { count }),
            failed.map(|(cause, _)| Trouble::BackupFailed { cause: cause.clone() }),
            state.second_failed.clone().map(|cause| Trouble::SecondFolderFailed { cause }),
            unfinished,
        ];
        troubles.into_iter().flatten().collect()
    }

    /// The event's latest automatic backup that can be read, in either folder, and when it was made.
    pub async fn latest(&self, id: &str) -> Result<Option<(Backup, Timestamp)>, StoreError> {
        let (folders, id) = ([Some(self.first.clone()), self.state().second.clone()], id.to_owned());
        let find = move || {
            let mut all: Vec<_> = folders.iter().flatten().flat_map(|folder| folder.of_event(&id)).flatten().collect();
            all.sort_by_key(|one| std::cmp::Reverse(one.time));
            all.iter().filter(|one| one.is_backup()).find_map(|one| Some((one.open().ok()?, one.time)))
        };
        Ok(spawn_blocking(find).await?)
    }

    /// What the event's automatic backups in the first folder hold, oldest first.
    pub async fn events_of(&self, id: &str) -> Result<Vec<Tournament>, StoreError> {
        let (first, id) = (self.first.clone(), id.to_owned());
        let read = move || {
            let mut events = Vec::new();
            for backup in first.of_event(&id).into_iter().flatten().filter_map(|one| one.open().ok()) {
                // One that cannot be read holds nothing.
                let _ = backup.each_event(|event| {
                    events.push(event.tournament);
                    Ok(())
                });
            }
            events
        };
        Ok(spawn_blocking(read).await?)
    }

    pub(crate) fn note_lost(&self, id: &str, count: u64) {
        let lost = &mut self.state().lost;
        lost.remove(id);
        lost.extend((count > 0).then(|| (id.into(), count)));
    }

    pub(crate) fn wake(&self) {
        self.work.notify_one();
    }

    /// Before a restore replaces it.
    pub(crate) async fn save(&self, memory: &Memory, id: &str) -> Result<(), StoreError> {
        let _turn = self.turn.lock().await;
        self.back_up(memory, id, Kind::Step).await
    }

    /// Call it with the turn. Only the first folder can make it fail.
    async fn back_up(&self, memory: &Memory, id: &str, kind: Kind) -> Result<(), StoreError> {
        let live = memory.event(id).await?;
        let ((event, head), first, of) = (live.read_with_head(), self.made_first().await?, id.to_owned());
        let path = spawn_blocking(move || {
            first.add(live.id(), kind, |file| write_event(file, live.id(), live.account(), &event))
        })
        .await??;
        self.copy_to_second(of, path).await?;
        let mut transaction = self.database.begin_alone("the backups").await?;
        // A step that came meanwhile is still owed one that is kept.
        let done = sqlx::query(
            "UPDATE tournaments SET backup_due = CASE WHEN version > $3 THEN $4 ELSE 0 END
             WHERE id = $1 AND generation = $2 AND backup_due <= $5",
        );
        let (version, done) = (head.version as i64, done.bind(id).bind(head.generation));
        let covered = if kind == Kind::Latest { 0 } else { version };
        done.bind(version).bind(SOON).bind(covered).execute(&mut transaction).await?;
        self.state().changed.remove(id);
        transaction.commit().await
    }

    pub(crate) async fn salvage(&self, id: &str) -> Result<(), StoreError> {
        let (_turn, rows) = (self.turn.lock().await, self.database.salvage(id).await?);
        let (first, id) = (self.made_first().await?, id.to_owned());
        spawn_blocking(move || first.salvage(&id, &rows)).await?
    }

    /// All that are due now or have changed, and then a few of those that can wait. Each with its version, and what it is due.
    async fn due(&self) -> Result<Vec<(String, i64, i64)>, StoreError> {
        let due = sqlx::query_as::<_, (String, i64, i64)>(
            "SELECT id, version, backup_due FROM tournaments WHERE backup_due <> 0 AND damaged = 0 ORDER BY backup_due DESC
             LIMIT $1 + (SELECT count(*) FROM tournaments WHERE backup_due <> 0 AND backup_due >= $2)",
        );
        let due = due.bind(BACKLOG_AT_ONCE).bind(SOON).fetch_all(&mut self.database.pool.acquire().await?).await?;
        let (mut state, is_due) = (self.state(), |id: &String| due.iter().any(|(other, ..)| other == id));
        state.failed.retain(|id, _| is_due(id));
        state.changed.retain(|id, _| is_due(id));
        drop(state);
        Ok(due)
    }

    /// Changes are gathered for a while, and for longer in a large event, whose backup takes longer.
    fn is_gathering(&self, id: &str, version: i64) -> bool {
        let since = *self.state().changed.entry(id.into()).or_insert_with(Instant::now);
        since.elapsed() < LOOK_EVERY + GATHER_EACH * version.clamp(0, 100_000) as u32
    }

    /// None if it is not due.
    async fn kind_due(&self, id: &str) -> Result<Option<Kind>, StoreError> {
        let due = sqlx::query_scalar::<_, i64>("SELECT backup_due FROM tournaments WHERE id = $1 AND backup_due <> 0");
        let due = due.bind(id).fetch_optional(&mut self.database.pool.acquire().await?).await?;
        Ok(due.map(|due| if due == SOON { Kind::Latest } else { Kind::Step }))
    }

    async fn try_backing_up(&self, memory: &Memory, id: String) {
        let _turn = self.turn.lock().await;
        let Ok(Some(kind)) = self.kind_due(&id).await else { return };
        match self.back_up(memory, &id, kind).await {
            // Nothing is lost by waiting for the database, whose absence is told otherwise.
            Err(StoreError::Database(_) | StoreError::Replaced) => {}
            Ok(()) | Err(StoreError::UnknownTournament) => drop(self.state().failed.remove(&id)),
            Err(error) => {
                if self.state().failed.insert(id.clone(), (cause(&error), Instant::now())).is_none() {
                    tracing::error!(tournament = id, "no automatic backup: {error}");
                }
            }
        }
    }

    /// At leisure, it lets phones go first, and does not at once try again what has just failed.
    pub(crate) async fn catch_up(&self, memory: &Memory, at_leisure: bool) {
        if self.database.is_away() {
            return;
        }
        // If that fails, the event stays marked for the next round.
        let _ = memory.mend_damaged().await;
        for account in self.database.unsettled_shops().await.unwrap_or_default() {
            let _ = crate::shops::settling::settle(memory, &account).await;
        }
        self.finish_erasing().await;
        // No event gets there before its owner. If this fails, so do the events' backups, which the desk is told of.
        let _ = self.back_up_accounts().await;
        for (id, version, due) in self.due().await.unwrap_or_default() {
            if at_leisure && due == SOON && self.is_gathering(&id, version) {
                continue;
            }
            if at_leisure && self.state().failed.get(&id).is_some_and(|(_, when)| when.elapsed() < LOOK_EVERY) {
                continue;
            }
            if at_leisure && let Ok(live) = memory.event(&id).await {
                tokio::time::sleep(DELAY_EACH * live.read().entrants().len().min(10_000) as u32).await;
            }
            self.try_backing_up(memory, id).await;
        }
        self.update_second().await;
        // After both folders' erasures, which take all the earlier ones.
        let _ = self.back_up_shops(at_leisure).await;
        // The folder may only now have been made.
        let _ = self.back_up_accounts().await;
    }
}

/// For as long as the store that was opened at that time lives.
pub(crate) async fn keep_up(memory: Arc<Memory>, opened: Timestamp) {
    let (archive, database) = (&memory.archive, &memory.database);
    // Neither matters to anyone but for the room that it takes.
    let _ = database.discard_loose(if database.is_shared() { opened - LONGEST_RESTORE } else { opened }).await;
    let _ = {
        let (_turn, first) = (archive.turn.lock().await, archive.first.clone());
        spawn_blocking(move || first.tidy()).await
    };
    loop {
        archive.catch_up(&memory, true).await;
        memory.let_idle_go();
        database.shops.let_idle_go();
        let _ = tokio::time::timeout(LOOK_EVERY, archive.work.notified()).await;
    }
}
