//! Opening the SQLite file and bringing its tables up to date.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use crate::{Accounts, Cards, StoreError};

/// Never edit one that has been released: add another.
const MIGRATIONS: &[&str] = &[include_str!("../migrations/1.sql")];

#[derive(Clone, Debug)]
pub struct Database {
    pub(crate) pool: SqlitePool,
    pub(crate) path: PathBuf,
}

impl Database {
    /// Creates the file and its folder if they are missing.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        let unusable = |cause: &dyn std::fmt::Display| StoreError::File { path: path.into(), cause: cause.to_string() };
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| unusable(&error))?;
        }
        if !path.is_file() {
            private_file(path).map_err(|error| unusable(&error))?;
        }
        let options = SqliteConnectOptions::new()
            .filename(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain sync stops at the drive's cache.
            .pragma("fullfsync", "ON")
            // What is deleted or forgotten must not linger in free pages.
            .pragma("secure_delete", "ON")
            .busy_timeout(Duration::from_secs(30));
        let pool = SqlitePoolOptions::new().max_connections(4).connect_with(options).await;
        let database = Self { pool: pool.map_err(|error| unusable(&error))?, path: path.into() };
        database.migrate().await?;
        Ok(database)
    }

    pub fn accounts(&self) -> Accounts {
        Accounts::new(self.pool.clone())
    }

    pub fn cards(&self) -> Cards {
        Cards::new(self.pool.clone())
    }

    /// Empties the write-ahead log, which still holds what was just erased.
    pub(crate) async fn purge_log(&self) -> Result<(), StoreError> {
        Ok(sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.pool).await.map(drop)?)
    }

    async fn migrate(&self) -> Result<(), StoreError> {
        let mut transaction = self.pool.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")
            .execute(&mut *transaction)
            .await?;
        let done: i64 = sqlx::query_scalar("SELECT count(*) FROM migrations").fetch_one(&mut *transaction).await?;
        let pending = MIGRATIONS.get(done as usize..).ok_or(StoreError::FromNewerVersion)?;
        for (number, &migration) in (done + 1..).zip(pending) {
            sqlx::raw_sql(migration).execute(&mut *transaction).await?;
            sqlx::query("INSERT INTO migrations (number) VALUES ($1)").bind(number).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// A server keeps tournaments in memory, so a second one on the same file would show stale pages.
    /// The system lets go of the lock when the process ends, however it ends.
    pub(crate) fn lock_for_serving(&self) -> Result<File, StoreError> {
        let path = self.path.with_added_extension("lock");
        let unusable = |error: std::io::Error| StoreError::File { path: path.clone(), cause: error.to_string() };
        let file = private_file(&path).map_err(unusable)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(self.path.clone())),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }
}

/// The database holds secret seeds, so other users of the machine may not read it.
pub(crate) fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    options.create(true).append(true).read(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}
