//! All of a server's tournaments.

mod restore;

use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, PoisonError, RwLock};

use roundcall_core::rules::Ruleset;
use roundcall_core::{Actor, Changes, Command, Tournament};
use tokio::sync::{Mutex, MutexGuard};

use crate::live::context;
use crate::{Accounts, Cards, Database, Live, RequestKey, StoreError, journal, random_token};

pub struct Store {
    database: Database,
    accounts: Accounts,
    cards: Cards,
    loaded: RwLock<HashMap<String, Arc<Live>>>,
    /// Held while loading, creating, restoring or deleting, so that no tournament is in memory twice.
    loading: Mutex<()>,
    _lock: File,
}

impl Store {
    /// Refused if another server has the database.
    pub fn new(database: Database) -> Result<Self, StoreError> {
        let _lock = database.lock_for_serving()?;
        Ok(Self {
            accounts: database.accounts(),
            cards: database.cards(),
            database,
            loaded: RwLock::default(),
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
        let pool = &self.database.pool;
        let scope = format!("creating for {account}");
        if let Some(key) = &key
            && let Some((id, _)) = key.answer(pool, &scope).await?
        {
            drop(loading);
            return self.tournament(&id).await;
        }
        let id = random_token::<8>()?;
        let mut transaction = pool.begin().await?;
        journal::create(&mut transaction, &id, account, tournament.history()).await?;
        if let Some(key) = &key {
            key.remember(&mut transaction, &scope, &id, tournament.version()).await?;
        }
        transaction.commit().await?;
        Ok(self.keep(id, account.into(), tournament))
    }

    pub async fn tournament(&self, id: &str) -> Result<Arc<Live>, StoreError> {
        if let Some(live) = self.in_memory(id) {
            return Ok(live);
        }
        self.load(id, &self.loading.lock().await).await
    }

    async fn account_of(&self, id: &str) -> Result<Option<String>, StoreError> {
        let account = sqlx::query_scalar("SELECT account FROM tournaments WHERE id = $1").bind(id);
        Ok(account.fetch_optional(&self.database.pool).await?)
    }

    /// What it returns stays the event for as long as the lock is held.
    async fn load(&self, id: &str, _loading: &MutexGuard<'_, ()>) -> Result<Arc<Live>, StoreError> {
        if let Some(live) = self.in_memory(id) {
            return Ok(live);
        }
        let account = self.account_of(id).await?.ok_or(StoreError::UnknownTournament)?;
        let entries = journal::read_after(&self.database.pool, id, 0).await?;
        let replayed = tokio::task::spawn_blocking(|| Tournament::replay(entries)).await?;
        Ok(self.keep(id.into(), account, replayed.ok_or(StoreError::UnknownTournament)?))
    }

    /// Newest first. One that cannot be read is logged and left out, so that it does not block the others.
    pub async fn tournaments(&self) -> Result<Vec<Arc<Live>>, StoreError> {
        let ids: Vec<String> = sqlx::query_scalar("SELECT id FROM tournaments").fetch_all(&self.database.pool).await?;
        let mut all = Vec::new();
        for id in ids {
            match self.tournament(&id).await {
                Ok(live) => all.push(live),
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

    fn keep(&self, id: String, account: String, tournament: Tournament) -> Arc<Live> {
        let live = Live::new(id.clone(), account, self.database.clone(), tournament);
        self.loaded.write().unwrap_or_else(PoisonError::into_inner).insert(id, Arc::clone(&live));
        live
    }
}
