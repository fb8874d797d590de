//! All of a server's tournaments.

mod following;

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use roundcall_core::ruleset::Ruleset;
use roundcall_core::{Actor, Changes, Command, Tournament};
use tokio::sync::Mutex;
use tokio::task::JoinSet;

use crate::journal::{self, Head};
use crate::live::commit::Commit;
use crate::live::{backup_due, context};
use crate::memory::Memory;
use crate::shops::rows::backup_id;
use crate::summaries::Due;
use crate::{Accounts, Archive, Cards, Database, Listed, Listing, Live, RequestKey, StoreError, archive, random_token};

/// How long the last automatic backups may take when the server stops. Those left are made at the next start.
const LAST_WORK: Duration = Duration::from_secs(5);

pub struct Store {
    pub(crate) memory: Arc<Memory>,
    accounts: Accounts,
    cards: Cards,
    /// Restores take turns, and so bound what they cost.
    pub(crate) restoring: Mutex<()>,
    _lock: Option<File>,
    /// They end with the store.
    _workers: JoinSet<()>,
}

impl Store {
    /// Refused if another server has the same SQLite file.
    pub fn new(database: Database) -> Result<Self, StoreError> {
        let (_lock, memory) = (database.lock_for_serving()?, Arc::new(Memory::new(database.clone())));
        let mut _workers = JoinSet::new();
        _workers.spawn(archive::keep_up(Arc::clone(&memory), jiff::Timestamp::now()));
        _workers.spawn(crate::clock::keep(Arc::clone(&memory)));
        if database.is_shared() {
            _workers.spawn(following::listen(Arc::clone(&memory)));
            _workers.spawn(following::look(Arc::clone(&memory)));
        }
        Ok(Self {
            accounts: database.accounts(),
            cards: database.cards(),
            memory,
            restoring: Mutex::default(),
            _workers,
            _lock,
        })
    }

    pub fn database(&self) -> &Database {
        &self.memory.database
    }

    pub fn accounts(&self) -> &Accounts {
        &self.accounts
    }

    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    pub fn archive(&self) -> &Archive {
        &self.memory.archive
    }

    /// Makes the automatic backups that are due, and finishes any erasure.
    pub async fn catch_up(&self) {
        self.archive().catch_up(&self.memory, false).await;
    }

    /// Waits for what is being written.
    pub async fn close(&self) {
        let _ = tokio::time::timeout(LAST_WORK, self.catch_up()).await;
        self.database().close().await;
    }

    /// Creates a tournament and runs its first commands: all of that or nothing. An organiser's names in them are people.
    pub async fn create(
        &self,
        account: &str,
        actor: Actor,
        rules: Ruleset,
        choices: Changes,
        first_commands: Vec<Command>,
        key: Option<RequestKey>,
    ) -> Result<Arc<Live>, StoreError> {
        let (context, id) = (context(actor)?, random_token::<8>()?);
        let (head, owner) = (Head::fresh(&id, account)?, account.to_owned());
        let shop = self.shop(account).await?;
        choices.season.flatten().map(|season| shop.season(season)).transpose()?;
        let choices = choices.in_currency_of(&shop, &Default::default());
        let build = move || {
            let mut tournament = Tournament::create(&context, rules, choices)?.knowing(shop, &id, context.now);
            if matches!(context.actor, Actor::Organiser { .. } | Actor::Employee { .. }) {
                tournament = tournament.taking_names_for_people();
            }
            for command in first_commands {
                // Each gives out ids of its own.
                tournament.execute(&crate::live::context(context.actor.clone())?, command)?;
            }
            let (backup, tournament) = (backup_due(&tournament, 0), tournament.by_itself());
            Commit::new((&id, &owner), head, tournament, backup)
        };
        let commit = tokio::task::spawn_blocking(build).await??;

        let scope = format!("creating for {account}");
        let mut transaction = self.database().begin_alone(&scope).await?;
        if let Some(key) = &key
            && let Some((id, _)) = key.answer(&mut transaction, &scope).await?
        {
            drop(transaction);
            return self.tournament(&id).await;
        }
        commit.insert(self.database(), &mut transaction).await?;
        let Commit { after, update, .. } = commit;
        if let Some(key) = &key {
            key.remember(&mut transaction, &scope, &update.id, after.version()).await?;
        }
        transaction.commit().await?;
        if update.backup == Due::Now {
            self.archive().wake();
        }
        Ok(self.memory.keep(update, 0, after))
    }

    /// It has all that any server has acknowledged.
    pub async fn tournament(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        self.memory.event(id).await
    }

    /// For what is public: the same, or in an outage as it is known to have been when that began.
    pub async fn last_known(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        self.memory.last_known(id).await
    }

    /// The id of the account that owns it, also if it is damaged.
    pub async fn owner_of(&self, id: &str) -> Result<String, StoreError> {
        Ok(self.database().stored(id).await?.ok_or(StoreError::UnknownTournament)?.account)
    }

    /// It opens no event, unless a summary is damaged and has to be made again.
    pub async fn list(&self, listing: Listing<'_>) -> Result<Vec<Listed>, StoreError> {
        let mut all: Vec<Listed> = self.database().list(&mut self.database().pool.acquire().await?, listing).await?;
        for one in all.iter_mut().filter(|one| one.summary.name.is_empty() && !one.is_damaged) {
            match self.tournament(&one.id).await {
                Ok(live) => one.summary = live.read().summary(),
                Err(error) if error.is_outage() => return Err(error),
                Err(_) => one.is_damaged = true,
            }
        }
        Ok(all)
    }

    /// With its automatic backups. It may be damaged.
    pub async fn delete(&self, id: &str) -> Result<(), StoreError> {
        let held = self.memory.hold_loading().await?;
        self.memory.note_deleted(id, self.database().delete(id).await?);
        self.memory.retire(id);
        self.archive().note_lost(id, 0);
        drop(held);
        self.memory.archive.erase(id).await;
        self.archive().wake();
        Ok(())
    }
}

impl Database {
    /// It returns when the event was last restored.
    pub(crate) async fn delete(&self, id: &str) -> Result<i64, StoreError> {
        let mut transaction = self.begin_alone(id).await?;
        self.lock(&mut transaction, crate::backup::SWAPPING).await?;
        let stored = self.find(&mut transaction, id).await?.ok_or(StoreError::UnknownTournament)?;
        journal::let_go(&mut transaction, id, stored.is_damaged).await?;
        for statement in [
            "DELETE FROM requests WHERE tournament = $1",
            "DELETE FROM losses WHERE tournament = $1",
            "DELETE FROM discord_posts WHERE tournament = $1",
            "DELETE FROM tournaments WHERE id = $1",
        ] {
            sqlx::query(statement).bind(id).execute(&mut transaction).await?;
        }
        self.lock_shop(&mut transaction, &stored.account).await?;
        let passing = self.known(&mut transaction, &stored.account).await?.shop.without_event(id);
        self.remove_night(&mut transaction, &stored.account, id).await?;
        self.edit_shop(&mut transaction, &stored.account, &passing).await?;
        if !passing.is_empty() {
            self.note_erasure(&mut transaction, &backup_id(&stored.account)).await?;
        }
        self.note_erasure(&mut transaction, id).await?;
        transaction.commit().await.map(|()| stored.restored_at)
    }
}
