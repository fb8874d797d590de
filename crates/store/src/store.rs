//! All of a server's tournaments.

mod following;
mod restore;

use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, PoisonError, RwLock};

use roundcall_core::ruleset::Ruleset;
use roundcall_core::{Actor, Changes, Command, Tournament};
use tokio::sync::{Mutex, MutexGuard};
use tokio::task::JoinSet;

use crate::live::context;
use crate::{Accounts, Cards, Database, Live, RequestKey, StoreError, journal, random_token};

type Loaded = RwLock<HashMap<String, Arc<Live>>>;

pub struct Store {
    database: Database,
    accounts: Accounts,
    cards: Cards,
    loaded: Arc<Loaded>,
    /// Held while loading, creating, restoring or deleting, so that no tournament is in memory twice.
    loading: Mutex<()>,
    _lock: Option<File>,
    /// They end with the store.
    _followers: JoinSet<()>,
}

impl Store {
    /// Refused if another server has the same SQLite file.
    pub fn new(database: Database) -> Result<Self, StoreError> {
        let (_lock, loaded, mut _followers) = (database.lock_for_serving()?, Arc::default(), JoinSet::new());
        if database.is_shared() {
            _followers.spawn(following::listen(database.clone(), Arc::clone(&loaded)));
            _followers.spawn(following::look(Arc::clone(&loaded)));
            _followers.spawn(following::ping(database.clone()));
        }
        Ok(Self {
            accounts: database.accounts(),
            cards: database.cards(),
            database,
            loaded,
            _followers,
            loading: Mutex::default(),
            _lock,
        })
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    pub fn accounts(&self) -> &Accounts {
        &self.accounts
    }

    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// Creates a tournament and runs its first commands: all of that or nothing.
    pub async fn create(
        &self,
        account: &str,
        actor: Actor,
        rules: Ruleset,
        choices: Changes,
        first_commands: Vec<Command>,
        key: Option<RequestKey>,
    ) -> Result<Arc<Live>, StoreError> {
        let context = context(actor)?;
        let build = move || {
            let mut tournament = Tournament::create(&context, rules, choices)?;
            first_commands.into_iter().try_for_each(|command| tournament.execute(&context, command))?;
            Ok::<_, StoreError>(tournament)
        };
        let tournament = tokio::task::spawn_blocking(build).await??;

        let loading = self.loading.lock().await;
        let scope = format!("creating for {account}");
        let mut transaction = self.database.begin_alone(&scope).await?;
        if let Some(key) = &key
            && let Some((id, _)) = key.answer(&mut transaction, &scope).await?
        {
            drop((transaction, loading));
            return self.tournament(&id).await;
        }
        let id = random_token::<8>()?;
        let generation = journal::create(&mut transaction, &id, account, &tournament.journal()).await?;
        if let Some(key) = &key {
            key.remember(&mut transaction, &scope, &id, tournament.version()).await?;
        }
        transaction.commit().await?;
        Ok(self.keep(id, account.into(), generation, tournament))
    }

    /// It has all that any server has acknowledged, unless the database is away.
    pub async fn tournament(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        match self.refreshed(id).await {
            Some(live) => Ok(live),
            None => self.load(id, &self.loading.lock().await).await,
        }
    }

    async fn refreshed(&self, id: &str) -> Option<Arc<Live>> {
        let live = self.in_memory(id)?;
        if self.database.is_shared() {
            live.refresh().await;
        }
        Some(live).filter(|live| !live.is_retired())
    }

    async fn account_of(&self, id: &str) -> Result<Option<String>, StoreError> {
        let account = sqlx::query_scalar("SELECT account FROM tournaments WHERE id = $1").bind(id);
        Ok(account.fetch_optional(&self.database.pool).await?)
    }

    /// What it returns stays the event for as long as the lock is held.
    async fn load(&self, id: &str, _loading: &MutexGuard<'_, ()>) -> Result<Arc<Live>, StoreError> {
        if let Some(live) = self.refreshed(id).await {
            return Ok(live);
        }
        if !journal::is_id(id) {
            return Err(StoreError::UnknownTournament);
        }
        self.unload(id);
        let mut snapshot = self.database.begin_snapshot().await?;
        let row = sqlx::query_as("SELECT account, generation FROM tournaments WHERE id = $1").bind(id);
        let (account, generation) = row.fetch_optional(&mut *snapshot).await?.ok_or(StoreError::UnknownTournament)?;
        let entries = journal::read_after(&mut snapshot, id, 0).await?;
        snapshot.rollback().await?;
        let replayed = tokio::task::spawn_blocking(|| Tournament::replay(entries)).await?;
        Ok(self.keep(id.into(), account, generation, replayed.ok_or(StoreError::UnknownTournament)?))
    }

    /// Newest first. One that cannot be read is logged and left out, so that it does not block the others.
    pub async fn tournaments(&self) -> Result<Vec<Arc<Live>>, StoreError> {
        let ids: Vec<String> = sqlx::query_scalar("SELECT id FROM tournaments").fetch_all(&self.database.pool).await?;
        let mut all = Vec::new();
        for id in ids {
            match self.tournament(&id).await {
                Ok(live) => all.push(live),
                // Another server has just deleted it.
                Err(StoreError::UnknownTournament) => {}
                Err(error) => tracing::error!(tournament = id, "{error}"),
            }
        }
        all.sort_by_cached_key(|live| std::cmp::Reverse(live.read().entry(1).map(|created| created.at)));
        Ok(all)
    }

    fn unload(&self, id: &str) {
        self.loaded.write().unwrap_or_else(PoisonError::into_inner).remove(id);
    }

    fn in_memory(&self, id: &str) -> Option<Arc<Live>> {
        self.loaded.read().unwrap_or_else(PoisonError::into_inner).get(id).cloned()
    }

    fn keep(&self, id: String, account: String, generation: String, tournament: Tournament) -> Arc<Live> {
        let live = Live::new(id.clone(), account, generation, self.database.clone(), tournament);
        self.loaded.write().unwrap_or_else(PoisonError::into_inner).insert(id, Arc::clone(&live));
        live
    }
}
