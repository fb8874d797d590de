//! Each organiser's people, seasons and games: in memory while they are in use, and brought up to date before every answer.

mod across_events;
pub(crate) mod rows;
pub(crate) mod settling;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use roundcall_core::people::{Edit, Item, Presence, Shop, as_pass};
use roundcall_core::seasons::Night;
use roundcall_core::{Actor, Context, Refusal, SeasonId};

use crate::database::Connection;
use crate::live::context;
use crate::{Database, Store, StoreError};

const IDLE: Duration = Duration::from_secs(30 * 60);
/// So that a sum of checksums fits SQL's integers.
const MODULUS: i64 = 1_000_000_007;

#[derive(Clone, Default)]
pub(crate) struct Known {
    pub(crate) version: i64,
    pub(crate) shop: Arc<Shop>,
    /// The ids of rows that are not as they were written.
    pub(crate) damaged: BTreeSet<String>,
    /// Erasures and replaced passes that the database had, and has lost by going back.
    pub(crate) lost: Vec<Edit>,
}

#[derive(Default)]
struct Loaded {
    known: Known,
    checksums: HashMap<String, i64>,
}

type Slot = (Arc<tokio::sync::Mutex<Loaded>>, Instant);

#[derive(Default)]
pub(crate) struct Shops(Mutex<HashMap<String, Slot>>);

impl Shops {
    fn of(&self, account: &str) -> Arc<tokio::sync::Mutex<Loaded>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (loaded, used) = all.entry(account.into()).or_insert_with(|| (Arc::default(), Instant::now()));
        *used = Instant::now();
        Arc::clone(loaded)
    }

    pub(crate) fn let_idle_go(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, (_, used)| used.elapsed() < IDLE);
    }
}

impl Loaded {
    fn add(&mut self, rows: Vec<rows::Read>) {
        let shop = Arc::make_mut(&mut self.known.shop);
        for (id, checksum, item) in rows {
            match item {
                Some(item) => {
                    self.known.damaged.remove(&id);
                    shop.put(item);
                }
                None => drop(self.known.damaged.insert(id.clone())),
            }
            self.checksums.insert(id, checksum);
        }
    }

    /// Keeps what must not come back.
    fn uphold(&mut self, earlier: &Shop) {
        let withdraws = |item: &Item| matches!(item, Item::Person(_, one) if one.presence != Presence::Here || one.passes_replaced > 0);
        self.known.lost = self.known.shop.restore(earlier.own_items().filter(withdraws));
        for edit in &self.known.lost {
            if let Edit::Put(item) = edit {
                Arc::make_mut(&mut self.known.shop).put(item.clone());
            }
        }
    }
}

impl Database {
    /// Call it before the connection's transaction has written to that shop.
    pub(crate) async fn known(&self, connection: &mut Connection, account: &str) -> Result<Known, StoreError> {
        let loaded = self.shops.of(account);
        let mut loaded = loaded.lock().await;
        let version = sqlx::query_scalar("SELECT version FROM shops WHERE account = $1").bind(account);
        let version: i64 = version.fetch_optional(&mut *connection).await?.unwrap_or_default();
        if version != loaded.known.version {
            let newer = self.items(connection, account, (loaded.known.version, i64::MAX)).await?;
            loaded.add(newer);
            // They differ once a row has been removed, or the database has gone back.
            let stored = sqlx::query_as(
                "SELECT count(*), CAST(coalesce(sum(checksum % $2), 0) AS BIGINT) FROM shop_items WHERE account = $1 AND changed > 0",
            );
            let stored: (i64, i64) = stored.bind(account).bind(MODULUS).fetch_one(&mut *connection).await?;
            if stored != (loaded.checksums.len() as i64, loaded.checksums.values().map(|sum| sum % MODULUS).sum()) {
                let mut fresh = Loaded::default();
                fresh.add(self.items(connection, account, (0, i64::MAX)).await?);
                fresh.uphold(&loaded.known.shop);
                *loaded = fresh;
            }
            loaded.known.version = version;
        }
        Ok(loaded.known.clone())
    }

    /// Straight from its rows, as a backup or a check needs it.
    pub(crate) async fn read_shop(&self, connection: &mut Connection, account: &str) -> Result<Known, StoreError> {
        let mut loaded = Loaded::default();
        loaded.add(self.items(connection, account, (0, i64::MAX)).await?);
        Ok(loaded.known)
    }

    pub(crate) async fn shop_owners(&self, connection: &mut Connection) -> Result<Vec<String>, StoreError> {
        Ok(sqlx::query_scalar("SELECT account FROM shops ORDER BY account").fetch_all(connection).await?)
    }

    pub async fn shop(&self, account: &str) -> Result<Arc<Shop>, StoreError> {
        Ok(self.known(&mut self.pool.acquire().await?, account).await?.shop)
    }

    /// Decides on the latest state, and commits. The answer is whether anything changed.
    pub(crate) async fn change_shop<T: Send + 'static>(
        &self,
        account: &str,
        decide: impl FnOnce(&Shop, &Context) -> Result<(Vec<Edit>, T), Refusal> + Send + 'static,
    ) -> Result<(bool, T), StoreError> {
        // So that a first reading holds up no command.
        self.shop(account).await?;
        let (mut transaction, context) = (self.begin().await?, context(Actor::Program)?);
        self.lock_shop(&mut transaction, account).await?;
        let shop = self.known(&mut transaction, account).await?.shop;
        let (edits, answer) = tokio::task::spawn_blocking(move || decide(&shop, &context)).await??;
        self.edit_shop(&mut transaction, account, &edits).await?;
        if rows::erases(&edits) {
            self.note_erasure(&mut transaction, &rows::backup_id(account)).await?;
        }
        transaction.commit().await.map(|()| (!edits.is_empty(), answer))
    }
}

impl Store {
    pub async fn shop(&self, account: &str) -> Result<Arc<Shop>, StoreError> {
        self.database().shop(account).await
    }

    /// The edits are on disk before the answer, and the events are in step with them unless one cannot be opened.
    pub async fn change_shop<T: Send + 'static>(
        &self,
        account: &str,
        decide: impl FnOnce(&Shop, &Context) -> Result<(Vec<Edit>, T), Refusal> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (_, answer) = self.database().change_shop(account, decide).await?;
        self.settle(account).await;
        Ok(answer)
    }

    /// The account whose person has that pass, and its shop.
    pub async fn shop_with_pass(&self, typed: &str) -> Result<Option<(String, Arc<Shop>)>, StoreError> {
        let Some(pass) = as_pass(typed) else { return Ok(None) };
        self.shop_with("SELECT account FROM shop_items WHERE pass = $1", rows::pass_hash(&pass)).await
    }

    pub async fn shop_with_season(&self, id: SeasonId) -> Result<(String, Arc<Shop>), StoreError> {
        let found = self.shop_with("SELECT account FROM shop_items WHERE id = $1", rows::season_key(id)).await?;
        Ok(found.ok_or(Refusal::UnknownSeason)?)
    }

    async fn shop_with(&self, sql: &'static str, value: String) -> Result<Option<(String, Arc<Shop>)>, StoreError> {
        let account = sqlx::query_scalar::<_, String>(sql).bind(value);
        let Some(account) = account.fetch_optional(&mut self.database().pool.acquire().await?).await? else {
            return Ok(None);
        };
        Ok(Some((account.clone(), self.shop(&account).await?)))
    }

    /// Every event of that account and every night that it imported, newest first. It opens no journal.
    pub async fn nights(&self, account: &str) -> Result<Vec<Arc<Night>>, StoreError> {
        let bare = self.database().items(&mut self.database().pool.acquire().await?, account, (-1, 0)).await?;
        let bare =
            bare.into_iter().filter_map(|(.., item)| if let Item::Night(night) = item? { Some(night) } else { None });
        let mut all: Vec<_> = bare.chain(self.shop(account).await?.nights().cloned()).collect();
        all.sort_by_key(|night| std::cmp::Reverse((night.day, night.created_at)));
        Ok(all)
    }
}
