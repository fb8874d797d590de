//! SQLite or PostgreSQL. All that differs between the two is in this folder.

mod connection;
pub(crate) mod health;
mod migration;
pub(crate) mod postgres;
mod purging;
mod sqlite;

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use sqlx::any::AnyPoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AnyPool, AssertSqlSafe};
use tempfile::TempDir;
use tokio::sync::Mutex;

pub(crate) use self::connection::{Connection, Pool};
use self::health::Health;
use crate::error::cause_of;
use crate::{Accounts, Cards, StoreError};

const CHANNEL: &str = "roundcall";
/// It needs all that a command's commit needs, and leaves nothing.
const TRIAL: &str = "INSERT INTO journals (generation, version, format, body, checksum) VALUES ('', 0, 0, '', 0);
    DELETE FROM journals WHERE generation = ''";

#[derive(Clone)]
pub struct Database {
    pub(crate) pool: Pool,
    engine: Arc<Engine>,
    pub(crate) shops: Arc<crate::shops::Shops>,
    /// SQLite has one writer, and by itself would let a busy one starve the rest.
    writer: Arc<Mutex<()>>,
    /// Automatic backups go under it.
    pub(crate) folder: PathBuf,
    /// Where the file is, if it is a copy of one that could not be opened.
    _copy: Option<Arc<TempDir>>,
}

enum Engine {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// Where it is, without any password.
impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.health().place)
    }
}

impl std::fmt::Debug for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Database({self})")
    }
}

fn pool_with(settings: &'static str) -> AnyPoolOptions {
    sqlx::any::install_default_drivers();
    AnyPoolOptions::new().test_before_acquire(false).after_connect(move |connection, _| {
        Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
    })
}

impl Database {
    async fn ready(
        connections: AnyPool,
        health: Arc<Health>,
        engine: Engine,
        folder: PathBuf,
    ) -> Result<Self, StoreError> {
        let (pool, engine) = (Pool { connections, health }, Arc::new(engine));
        let database = Self { pool, engine, shops: Arc::default(), writer: Arc::default(), folder, _copy: None };
        database.migrate().await?;
        crate::clock::resume(&database).await?;
        Ok(database)
    }

    /// A small file in the data folder, for what belongs to this computer and is in no backup.
    pub fn noted(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.folder.join(name)).ok()
    }

    pub fn note(&self, name: &str, text: &str) -> Result<(), StoreError> {
        std::fs::create_dir_all(&self.folder).map_err(|error| StoreError::file(&self.folder, error))?;
        crate::archive::folder::Folder(self.folder.clone()).note(name, text)
    }

    pub fn accounts(&self) -> Accounts {
        Accounts::new(self.pool.clone())
    }

    pub fn cards(&self) -> Cards {
        Cards::new(self.clone())
    }

    /// Room for a backup on its way in or out, on the data's own disk. The file has no name, and goes when it is closed.
    pub fn spool(&self) -> Result<File, StoreError> {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::tempfile_in(&self.folder))
            .map_err(|error| StoreError::file(&self.folder, error))
    }

    /// Whether other servers may be writing to it.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(*self.engine, Engine::Postgres(_))
    }

    pub(crate) fn health(&self) -> &Health {
        &self.pool.health
    }

    /// Whether PostgreSQL has stopped answering. What can do without it then need not wait for it.
    pub fn is_away(&self) -> bool {
        self.health().is_away()
    }

    /// Whether it answers now, and takes commands. After any failure, that is tried out.
    pub async fn is_ready(&self) -> bool {
        let in_doubt = &self.health().in_doubt;
        let trial = async {
            let is_standby = if self.is_shared() { "current_setting('transaction_read_only') = 'on'" } else { "1 = 0" };
            let sql = format!("SELECT 1 WHERE (SELECT min(id) FROM tournaments) = '' OR {is_standby}");
            let standby = sqlx::query(AssertSqlSafe(sql)).fetch_optional(&mut self.pool.acquire().await?).await?;
            if in_doubt.load(Ordering::Relaxed) {
                let mut transaction = self.begin().await?;
                sqlx::raw_sql(TRIAL).execute(&mut transaction).await?;
                transaction.commit().await?;
                in_doubt.store(false, Ordering::Relaxed);
            }
            Ok::<_, StoreError>(standby.is_none())
        };
        !self.is_away() && trial.await.unwrap_or(false)
    }

    pub(crate) async fn begin(&self) -> Result<Connection, StoreError> {
        let turn = if self.is_shared() { None } else { Some(Arc::clone(&self.writer).lock_owned().await) };
        let begin = if self.is_shared() { "BEGIN ISOLATION LEVEL READ COMMITTED" } else { "BEGIN IMMEDIATE" };
        let mut transaction = self.pool.begin(begin).await?;
        transaction.turn = turn;
        Ok(transaction)
    }

    /// Until it ends, no other server holds one of the same `name`. If it commits, they all hear of that name.
    pub(crate) async fn begin_alone(&self, name: &str) -> Result<Connection, StoreError> {
        let mut transaction = self.begin().await?;
        self.lock(&mut transaction, name).await?;
        Ok(transaction)
    }

    /// One more name for a transaction that was begun alone. SQLite has only one writer anyway.
    pub(crate) async fn lock(&self, connection: &mut Connection, name: &str) -> Result<(), StoreError> {
        if self.is_shared() {
            let lock =
                sqlx::query("SELECT 1 FROM pg_advisory_xact_lock(hashtext($1), hashtext($2)), pg_notify($1, $2)");
            lock.bind(CHANNEL).bind(name).execute(connection).await?;
        }
        Ok(())
    }

    /// All of its reads see one moment.
    pub(crate) async fn begin_snapshot(&self) -> Result<Connection, StoreError> {
        let begin = if self.is_shared() { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
        Ok(self.pool.begin(begin).await?)
    }

    /// SQL for a text column as bytes, which can be read though it is damaged.
    pub(crate) fn bytes_of(&self, column: &str) -> String {
        if self.is_shared() { format!("convert_to({column}, 'UTF8')") } else { format!("CAST({column} AS BLOB)") }
    }

    /// What the database itself finds wrong with its file. PostgreSQL has no such check.
    pub(crate) async fn own_faults(&self) -> Result<Vec<String>, StoreError> {
        if self.is_shared() {
            return Ok(vec![]);
        }
        match sqlx::query_scalar::<_, String>("PRAGMA integrity_check(10)")
            .fetch_all(&mut self.pool.acquire().await?)
            .await
        {
            Err(error) if crate::error::is_damage(&error) => Ok(vec![cause_of(&error)]),
            said => Ok(said?.into_iter().filter(|line| line != "ok").collect()),
        }
    }

    /// Waits for what is being written. SQLite then leaves everything in its one file.
    pub async fn close(&self) {
        // In an outage there is nothing to wait for.
        let _ = self.health().within(health::STEP, self.pool.connections.close()).await;
    }
}
