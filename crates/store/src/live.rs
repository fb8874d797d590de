//! One tournament in memory, and the only path by which it changes.

mod following;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use roundcall_core::{Actor, Command, Context, Entry, Fact, Tournament};
use sqlx::AnyConnection;
use tokio::sync::{Mutex, MutexGuard, watch};

use crate::journal::Head;
use crate::random::random_bytes;
use crate::{Database, RequestKey, StoreError, journal};

/// Backing up a large event waits this long for each entrant, so that phones get their tables first.
const BACKUP_DELAY: Duration = Duration::from_micros(500);

pub struct Live {
    id: String,
    /// The id of the account that owns it.
    account: String,
    database: Database,
    state: RwLock<Tournament>,
    generation: RwLock<String>,
    /// Held for the whole of a command. True while a commit's fate is unknown, so the journal may be ahead.
    writer: Mutex<bool>,
    /// When the database was last asked what other servers have written.
    looked: Mutex<Instant>,
    versions: watch::Sender<u64>,
    /// It has been deleted, or its journal replaced.
    retired: AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub version: u64,
    /// False if the request was a repeat, or things already were as it asked.
    pub changed: bool,
    /// For a repeat: whether that version is the work of the same sender, with the same kind of command.
    pub was_done: bool,
}

/// While this is held, no command runs on this server.
pub(crate) struct Halted<'a>(&'a Live, #[expect(dead_code, reason = "held for its lock")] MutexGuard<'a, bool>);

impl Halted<'_> {
    pub(crate) fn retire(self) {
        self.0.retire();
    }
}

pub(crate) fn context(actor: Actor) -> Result<Context, StoreError> {
    Ok(Context { actor, now: Timestamp::now(), entropy: random_bytes()?, link_key: random_bytes()? })
}

impl Live {
    pub(crate) fn new(
        id: String,
        account: String,
        generation: String,
        database: Database,
        tournament: Tournament,
    ) -> Arc<Self> {
        Arc::new(Self {
            id,
            account,
            database,
            versions: watch::Sender::new(tournament.version()),
            state: RwLock::new(tournament),
            generation: RwLock::new(generation),
            writer: Mutex::new(false),
            looked: Mutex::new(Instant::now()),
            retired: AtomicBool::new(false),
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn account(&self) -> &str {
        &self.account
    }

    pub fn is_retired(&self) -> bool {
        self.retired.load(Ordering::SeqCst)
    }

    fn retire(&self) {
        self.retired.store(true, Ordering::SeqCst);
        self.versions.send_modify(|_| {});
    }

    pub(crate) async fn halt(&self) -> Halted<'_> {
        Halted(self, self.writer.lock().await)
    }

    /// It changes when the journal is rewritten or restored.
    pub fn generation(&self) -> String {
        self.generation.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn head(&self) -> Head {
        Head { generation: self.generation(), version: *self.versions.borrow() }
    }

    /// Commands wait while this is held, so never keep it across an await.
    pub fn read(&self) -> RwLockReadGuard<'_, Tournament> {
        self.state.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The latest version, and word of each later one.
    pub fn watch(&self) -> watch::Receiver<u64> {
        self.versions.subscribe()
    }

    pub async fn execute(
        self: &Arc<Self>,
        actor: Actor,
        command: Command,
        key: Option<RequestKey>,
    ) -> Result<Receipt, StoreError> {
        self.execute_as_seen(actor, command, key, None).await
    }

    /// Refused if what the command rests on has changed since the version that was `seen`.
    pub async fn execute_as_seen(
        self: &Arc<Self>,
        actor: Actor,
        command: Command,
        key: Option<RequestKey>,
        seen: Option<u64>,
    ) -> Result<Receipt, StoreError> {
        // In a task of its own, so that a client hanging up cannot stop it between the commit and the state.
        tokio::spawn(Arc::clone(self).run(actor, command, key, seen)).await?
    }

    async fn run(
        self: Arc<Self>,
        actor: Actor,
        command: Command,
        key: Option<RequestKey>,
        seen: Option<u64>,
    ) -> Result<Receipt, StoreError> {
        let mut in_doubt = self.writer.lock().await;
        // Other servers wait while this one decides. SQLite's lock would stop every other event too, so it is taken later.
        let mut held = if self.database.is_shared() { Some(self.database.begin_alone(&self.id).await?) } else { None };
        let repeat = match &mut held {
            Some(transaction) => self.prepare(transaction, true, key.as_ref()).await?,
            None => {
                self.prepare(&mut *self.database.pool.acquire().await?, *in_doubt || self.is_retired(), key.as_ref())
                    .await?
            }
        };
        *in_doubt = false;
        if let Some(version) = repeat {
            let is_theirs = |entry: &Entry| entry.actor == actor && entry.command == Some(command.kind());
            return Ok(Receipt {
                version,
                changed: false,
                was_done: self.read().entry(version).is_some_and(is_theirs),
            });
        }
        let (entry, rewritten) = self.decide(context(actor)?, command, seen).await?;
        let receipt = Receipt {
            version: self.read().version() + u64::from(entry.is_some()),
            changed: entry.is_some(),
            was_done: false,
        };

        *in_doubt = true;
        let mut transaction = if let Some(held) = held { held } else { self.database.begin_alone(&self.id).await? };
        let mut generation = String::new();
        if let Some(journal) = &rewritten {
            generation = journal::rewrite(&mut transaction, &self.id, journal).await?;
        } else if let Some(entry) = &entry {
            journal::append(&mut transaction, &self.id, entry).await?;
        }
        if let Some(key) = &key {
            key.remember(&mut transaction, &self.id, &self.id, receipt.version).await?;
        }
        transaction.commit().await?;

        let publishes =
            entry.iter().flat_map(|entry| &entry.facts).any(|fact| matches!(fact, Fact::RoundPublished { .. }));
        if let Some(journal) = rewritten {
            self.replace(generation, journal).await?;
            self.database.purge_log().await?;
        } else if let Some(entry) = entry {
            self.apply(entry);
        }
        *in_doubt = false;
        if publishes {
            tokio::spawn(Arc::clone(&self).back_up());
        }
        Ok(receipt)
    }

    /// The version that the same request was answered with before, if it was.
    async fn prepare(
        &self,
        connection: &mut AnyConnection,
        may_be_behind: bool,
        key: Option<&RequestKey>,
    ) -> Result<Option<u64>, StoreError> {
        if may_be_behind {
            self.catch_up(connection).await?;
        }
        let Some(key) = key else { return Ok(None) };
        Ok(key.answer(connection, &self.id).await?.map(|(_, version)| version))
    }

    /// Nobody waits for it, and the round is on disk already, so a failure is only logged.
    async fn back_up(self: Arc<Self>) {
        let entrants = self.read().entrants().len().min(10_000) as u32;
        tokio::time::sleep(BACKUP_DELAY * entrants).await;
        let mut outcome = self.database.archive(&self.id).await;
        // The event may have been deleted meanwhile, and its backups with it.
        if self.is_retired() && matches!(self.database.backup(Some(&self.id)).await, Err(StoreError::UnknownTournament))
        {
            outcome = self.database.remove_archive(&self.id);
        }
        match outcome {
            Ok(()) | Err(StoreError::Database(sqlx::Error::PoolClosed)) => {}
            Err(error) => tracing::error!(tournament = self.id, "no automatic backup: {error}"),
        }
    }

    async fn replace(&self, generation: String, journal: Vec<Entry>) -> Result<(), StoreError> {
        let replayed =
            tokio::task::spawn_blocking(|| Tournament::replay(journal)).await?.ok_or(StoreError::UnknownTournament)?;
        let version = replayed.version();
        *self.state.write().unwrap_or_else(PoisonError::into_inner) = replayed;
        *self.generation.write().unwrap_or_else(PoisonError::into_inner) = generation;
        self.versions.send_replace(version);
        Ok(())
    }

    /// The entry, and the whole journal if the entry rewrites it.
    ///
    /// Off the async threads, since pairing or importing a huge field takes a while.
    async fn decide(
        self: &Arc<Self>,
        context: Context,
        command: Command,
        seen: Option<u64>,
    ) -> Result<(Option<Entry>, Option<Vec<Entry>>), StoreError> {
        let live = Arc::clone(self);
        let decide = move || {
            let tournament = live.read();
            let (kind, facts) = (command.kind(), tournament.decide(&context, command)?);
            seen.map_or(Ok(()), |seen| tournament.require_as_seen(seen, &facts))?;
            let entry = (!facts.is_empty()).then(|| tournament.next_entry(&context, kind, facts));
            let rewritten = entry.as_ref().and_then(|entry| tournament.rewritten_by(entry));
            Ok((entry, rewritten))
        };
        tokio::task::spawn_blocking(decide).await?
    }

    fn apply(&self, entry: Entry) {
        let version = entry.version;
        self.state.write().unwrap_or_else(PoisonError::into_inner).apply(entry);
        self.versions.send_replace(version);
    }
}
