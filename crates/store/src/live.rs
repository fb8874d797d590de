//! One tournament in memory, and the only path by which it changes.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use jiff::Timestamp;
use roundcall_core::{Actor, Command, Context, Entry, Tournament};
use sqlx::SqlitePool;
use tokio::sync::{Mutex, watch};

use crate::random::random_bytes;
use crate::{RequestKey, StoreError, journal};

pub struct Live {
    id: String,
    /// The id of the account that owns it.
    account: String,
    pool: SqlitePool,
    state: RwLock<Tournament>,
    /// Held for the whole of a command. True while a commit's fate is unknown, so the journal may be ahead.
    writer: Mutex<bool>,
    versions: watch::Sender<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub version: u64,
    /// False if the request was a repeat, or things already were as it asked.
    pub changed: bool,
}

pub(crate) fn context(actor: Actor) -> Result<Context, StoreError> {
    Ok(Context { actor, now: Timestamp::now(), entropy: random_bytes()?, link_key: random_bytes()? })
}

impl Live {
    pub(crate) fn new(id: String, account: String, pool: SqlitePool, tournament: Tournament) -> Arc<Self> {
        let versions = watch::Sender::new(tournament.version());
        Arc::new(Self { id, account, pool, state: RwLock::new(tournament), writer: Mutex::new(false), versions })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn account(&self) -> &str {
        &self.account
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
        // In a task of its own, so that a client hanging up cannot stop it between the commit and the state.
        tokio::spawn(Arc::clone(self).run(actor, command, key)).await?
    }

    async fn run(
        self: Arc<Self>,
        actor: Actor,
        command: Command,
        key: Option<RequestKey>,
    ) -> Result<Receipt, StoreError> {
        let mut in_doubt = self.writer.lock().await;
        if *in_doubt {
            let known = self.read().version();
            journal::read_after(&self.pool, &self.id, known).await?.into_iter().for_each(|entry| self.apply(entry));
            *in_doubt = false;
        }
        if let Some(key) = &key
            && let Some((_, version)) = key.answer(&self.pool, &self.id).await?
        {
            return Ok(Receipt { version, changed: false });
        }
        let entry = self.decide(context(actor)?, command).await?;
        let receipt = Receipt { version: self.read().version() + u64::from(entry.is_some()), changed: entry.is_some() };

        *in_doubt = true;
        let mut transaction = self.pool.begin().await?;
        if let Some(entry) = &entry {
            journal::append(&mut transaction, &self.id, entry).await?;
        }
        if let Some(key) = &key {
            key.remember(&mut transaction, &self.id, &self.id, receipt.version).await?;
        }
        transaction.commit().await?;
        entry.into_iter().for_each(|entry| self.apply(entry));
        *in_doubt = false;
        Ok(receipt)
    }

    /// Off the async threads, since pairing or importing a huge field takes a while.
    async fn decide(self: &Arc<Self>, context: Context, command: Command) -> Result<Option<Entry>, StoreError> {
        let live = Arc::clone(self);
        let decide = move || {
            let tournament = live.read();
            let facts = tournament.decide(&context, command)?;
            Ok((!facts.is_empty()).then(|| tournament.next_entry(&context, facts)))
        };
        tokio::task::spawn_blocking(decide).await?
    }

    fn apply(&self, entry: Entry) {
        let version = entry.version;
        self.state.write().unwrap_or_else(PoisonError::into_inner).apply(entry);
        self.versions.send_replace(version);
    }
}
