//! One tournament in memory, and the only path by which it changes.

pub(crate) mod commit;
mod following;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use jiff::Timestamp;
use roundcall_core::{Actor, Command, Context, Entry, Fact, Step, Tournament};
use tokio::sync::{Mutex, watch};

use self::commit::Commit;
use self::following::Looks;
use crate::database::Connection;
use crate::database::health::TURN;
use crate::journal::Head;
use crate::random::random_bytes;
use crate::summaries::{Due, Update};
use crate::{Archive, Database, RequestKey, StoreError};

pub struct Live {
    id: String,
    /// The id of the account that owns it.
    account: String,
    /// As its row had it when it was loaded. A restore retires it.
    pub(crate) restored_at: i64,
    archive: Arc<Archive>,
    /// Held only to take a snapshot, or to put the next in its place.
    state: RwLock<(Arc<Tournament>, Head)>,
    /// Held for the whole of a command. True while a commit's fate is unknown, so the journal may be ahead.
    writer: Mutex<bool>,
    looks: watch::Sender<Looks>,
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

/// How a command came.
#[derive(Clone, Debug, Default)]
pub struct Sent {
    pub key: Option<RequestKey>,
    /// It is refused if what it rests on has changed since this version.
    pub seen: Option<u64>,
    /// As in the pages, where a bare name is the regular who has it, or else a new one.
    pub names_are_people: bool,
}

/// For the entries after that version.
pub(crate) fn backup_due(after: &Tournament, version: u64) -> Due {
    if after.history_after(version).any(|entry| needs_backup(after, entry)) { Due::Now } else { Due::Soon }
}

/// An event that is never closed gets its last results backed up too.
fn needs_backup(after: &Tournament, entry: &Entry) -> bool {
    let is_over = || {
        after.rounds().last().is_some_and(|last| last.is_complete()) && matches!(after.next_step(), Step::Close { .. })
    };
    let is_a_step =
        |fact: &Fact| matches!(fact, Fact::RoundPublished { .. } | Fact::SheetImported { .. } | Fact::Reopened { .. });
    let has_result = entry.facts.iter().any(|fact| matches!(fact, Fact::ResultSet { .. }));
    after.is_closed() || entry.ends_a_link() || entry.facts.iter().any(is_a_step) || has_result && is_over()
}

pub(crate) fn context(actor: Actor) -> Result<Context, StoreError> {
    Ok(Context { actor, now: Timestamp::now(), entropy: random_bytes()?, link_key: random_bytes()? })
}

impl Live {
    pub(crate) fn new(
        Update { id, account, head, .. }: Update,
        restored_at: i64,
        archive: Arc<Archive>,
        tournament: Tournament,
    ) -> Arc<Self> {
        Arc::new(Self {
            id,
            account,
            restored_at,
            archive,
            versions: watch::Sender::new(tournament.version()),
            state: RwLock::new((tournament.into(), head)),
            writer: Mutex::new(false),
            looks: watch::Sender::default(),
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

    pub(crate) fn retire(&self) {
        self.retired.store(true, Ordering::SeqCst);
        self.versions.send_modify(|_| {});
    }

    fn database(&self) -> &Database {
        &self.archive.database
    }

    /// It changes when the journal is rewritten or restored.
    pub fn generation(&self) -> String {
        self.head().generation
    }

    pub(crate) fn head(&self) -> Head {
        self.state.read().unwrap_or_else(PoisonError::into_inner).1.clone()
    }

    /// The event as it is now. It stays so, and holds up no command however long it is kept.
    pub fn read(&self) -> Arc<Tournament> {
        Arc::clone(&self.state.read().unwrap_or_else(PoisonError::into_inner).0)
    }

    pub(crate) fn read_with_head(&self) -> (Arc<Tournament>, Head) {
        self.state.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The latest version, and word of each later one.
    pub fn watch(&self) -> watch::Receiver<u64> {
        self.versions.subscribe()
    }

    /// As [`Live::read`], and with the bars and invitations of its organiser's people.
    pub async fn read_knowing(&self) -> Result<Tournament, StoreError> {
        Ok(self.read().knowing(self.database().shop(&self.account).await?, &self.id, Timestamp::now()))
    }

    pub async fn execute(
        self: &Arc<Self>,
        actor: Actor,
        command: Command,
        key: Option<RequestKey>,
    ) -> Result<Receipt, StoreError> {
        self.execute_as(actor, command, Sent { key, ..Sent::default() }).await
    }

    pub async fn execute_as(
        self: &Arc<Self>,
        actor: Actor,
        command: Command,
        sent: Sent,
    ) -> Result<Receipt, StoreError> {
        // In a task of its own, so that a client hanging up cannot stop it between the commit and the state.
        tokio::spawn(Arc::clone(self).run(actor, command, sent)).await?
    }

    /// Whether a command with that key has been carried out here.
    pub async fn has_answered(&self, key: Option<&RequestKey>) -> Result<bool, StoreError> {
        let Some(key) = key else { return Ok(false) };
        Ok(key.answer(&mut self.database().pool.acquire().await?, &self.id).await?.is_some())
    }

    async fn run(self: Arc<Self>, actor: Actor, command: Command, sent: Sent) -> Result<Receipt, StoreError> {
        let Sent { key, seen, names_are_people } = sent;
        let turn = async { (self.writer.lock().await, self.archive.deciding.read().await) };
        let (mut in_doubt, deciding) = self.database().health().within(TURN, turn).await?;
        // Other servers wait while this one decides. SQLite's lock would stop every other event too, so it is taken later.
        let mut held =
            if self.database().is_shared() { Some(self.database().begin_alone(&self.id).await?) } else { None };
        let repeat = match &mut held {
            Some(transaction) => self.prepare(transaction, true, key.as_ref()).await?,
            None => {
                self.prepare(&mut self.database().pool.acquire().await?, *in_doubt || self.is_retired(), key.as_ref())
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
        let shop = match &mut held {
            _ if !command.may_concern_people() => None,
            Some(transaction) => Some(self.database().known(transaction, &self.account).await?.shop),
            None => Some(self.database().shop(&self.account).await?),
        };
        // Whoever sends this to many events finishes the erasure once for them all.
        let finishes_erasing = !matches!(command, Command::FollowPeople(_));
        let (before, head) = self.read_with_head();
        let knowing = shop.map(|shop| before.knowing(shop, &self.id, Timestamp::now()));
        let knowing = knowing.map(|event| if names_are_people { event.taking_names_for_people() } else { event });
        let (version, of) = (head.version, (Arc::clone(&self), head.clone()));
        // Off the async threads, since pairing a huge field takes a while.
        let decided =
            tokio::task::spawn_blocking(move || of.0.decide((&before, knowing), of.1, actor, command, seen)).await??;
        let version = decided.as_ref().map_or(version, |decided| decided.after.version());
        let receipt = Receipt { version, changed: decided.is_some(), was_done: false };

        *in_doubt = true;
        let mut transaction = if let Some(held) = held { held } else { self.database().begin_alone(&self.id).await? };
        if let Some(decided) = &decided {
            self.write(&mut transaction, &head, decided).await?;
            crate::discord::note_news(&mut transaction, (&self.id, &self.account), &decided.after).await?;
        }
        if let Some(key) = &key {
            key.remember(&mut transaction, &self.id, &self.id, receipt.version).await?;
        }
        transaction.commit().await.inspect_err(|_| self.note_word())?;
        *in_doubt = false;

        let Some(Commit { after, update, .. }) = decided else { return Ok(receipt) };
        let erases = update.head.generation != head.generation;
        self.put(&head, after, update.head);
        drop((in_doubt, deciding));
        if erases && finishes_erasing {
            self.archive.erase(&self.id).await;
        }
        if update.backup == Due::Now {
            self.archive.wake();
        }
        Ok(receipt)
    }

    /// Writes the journal anew from memory, where the one on disk has been found damaged.
    pub(crate) async fn store_again(&self) -> Result<(), StoreError> {
        let _writer = self.writer.lock().await;
        let ((event, seen), fresh) = (self.read_with_head(), Head::fresh(&self.id, &self.account)?);
        let commit = Commit::new((&self.id, &self.account), fresh, Arc::unwrap_or_clone(event), Due::Now)?;
        let mut transaction = self.database().begin_alone(&self.id).await?;
        self.write(&mut transaction, &seen, &commit).await?;
        transaction.commit().await?;
        tracing::warn!(tournament = self.id, "its damaged journal was written anew from memory");
        self.put(&seen, commit.after, commit.update.head);
        Ok(())
    }

    async fn write(&self, connection: &mut Connection, seen: &Head, commit: &Commit) -> Result<(), StoreError> {
        let written = commit.write(self.database(), connection, seen).await;
        if let Err(StoreError::Replaced) = written {
            self.retire();
        }
        written
    }

    /// The version that the same request was answered with before, if it was.
    async fn prepare(
        &self,
        connection: &mut Connection,
        may_be_behind: bool,
        key: Option<&RequestKey>,
    ) -> Result<Option<u64>, StoreError> {
        if may_be_behind {
            self.catch_up(connection).await?;
        }
        let Some(key) = key else { return Ok(None) };
        Ok(key.answer(connection, &self.id).await?.map(|(_, version)| version))
    }

    /// None if things already are as the command asks.
    fn decide(
        &self,
        (before, knowing): (&Tournament, Option<Tournament>),
        head: Head,
        actor: Actor,
        command: Command,
        seen: Option<u64>,
    ) -> Result<Option<Commit>, StoreError> {
        let context = Context { now: crate::clock::now(), ..context(actor)? };
        let (kind, facts) = (command.kind(), knowing.as_ref().unwrap_or(before).decide(&context, command)?);
        seen.map_or(Ok(()), |seen| before.require_as_seen(seen, &facts))?;
        if facts.is_empty() {
            return Ok(None);
        }
        // The history gives times of day, so it goes by the system's clock.
        let entry = Entry { at: Timestamp::now(), ..before.next_entry(&context, kind, facts) };
        let head = if entry.erases() { Head::fresh(&self.id, &self.account)? } else { head };
        let after = before.after(entry);
        let backup = backup_due(&after, before.version());
        Commit::new((&self.id, &self.account), head, after, backup).map(Some)
    }

    /// What follows from that head, unless a reader has already brought as much from the database.
    fn put(&self, from: &Head, tournament: Tournament, head: Head) {
        let mut state = self.state.write().unwrap_or_else(PoisonError::into_inner);
        if state.1.generation == from.generation
            && (head.generation != from.generation || head.version > state.1.version)
        {
            let version = head.version;
            let earlier = std::mem::replace(&mut *state, (tournament.into(), head));
            drop((state, earlier));
            self.versions.send_modify(|latest| *latest = version.max(*latest));
        }
    }
}
