//! Opening SQLite or PostgreSQL. All that differs between the two is in this folder.

mod migration;
mod purging;

use std::fs::{File, OpenOptions, TryLockError};
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{Any, AnyConnection, AnyPool, ConnectOptions, Connection};
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::error::cause_of;
use crate::{Accounts, Cards, StoreError};

/// On macOS a sync without `fullfsync` stops at the drive's cache. What is deleted must not linger in free pages.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 30000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";
/// A commit is flushed whatever the database's default, and a server that freezes cannot hold an event's lock for ever.
const POSTGRES_SETTINGS: &str = "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
const URL_FORM: &str =
    "write its address as postgres://USER:PASSWORD@HOST/NAME, with any / ? # or @ within a part as %2F %3F %23 or %40";
const NOT_PERMITTED: &str = "42501";
const CHANNEL: &str = "roundcall";
/// How long a request waits for PostgreSQL to come back.
const PATIENCE: Duration = Duration::from_secs(10);

/// It is rolled back unless it is committed.
pub(crate) struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    _turn: Option<OwnedMutexGuard<()>>,
}

impl Transaction {
    pub(crate) async fn commit(self) -> Result<(), StoreError> {
        Ok(self.inner.commit().await?)
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.inner
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}

#[derive(Clone)]
pub struct Database {
    pub(crate) pool: AnyPool,
    engine: Arc<Engine>,
    away: Arc<AtomicBool>,
    /// SQLite has one writer, and by itself would let a busy one starve the rest.
    writer: Arc<Mutex<()>>,
    /// Automatic backups go under it.
    pub(crate) folder: PathBuf,
}

enum Engine {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// Where it is, without any password.
impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &*self.engine {
            Engine::Sqlite(path) => path.display().fmt(f),
            Engine::Postgres(options) => f.write_str(&described(options)),
        }
    }
}

impl std::fmt::Debug for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Database({self})")
    }
}

fn described(options: &PgConnectOptions) -> String {
    format!(
        "PostgreSQL at {}:{}/{}",
        options.get_host(),
        options.get_port(),
        options.get_database().unwrap_or_default()
    )
}

fn pool_with(settings: &'static str) -> AnyPoolOptions {
    sqlx::any::install_default_drivers();
    AnyPoolOptions::new().after_connect(move |connection, _| {
        Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
    })
}

impl Database {
    /// A SQLite file. It and its folder are created if they are missing.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        let unusable = |cause: &dyn std::fmt::Display| StoreError::File { path: path.into(), cause: cause.to_string() };
        let path = std::path::absolute(path).map_err(|error| unusable(&error))?;
        let folder = path.parent().unwrap_or(&path).to_owned();
        std::fs::create_dir_all(&folder).map_err(|error| unusable(&error))?;
        if !path.is_file() {
            private_file(&path).map_err(|error| unusable(&error))?;
        }
        let name =
            utf8_percent_encode(path.to_str().ok_or_else(|| unusable(&"its name is not UTF-8"))?, NON_ALPHANUMERIC);
        let options = format!("sqlite:{name}").parse::<AnyConnectOptions>()?.disable_statement_logging();
        // The pool would try a file that is no database again and again, and then report only a timeout.
        let pool = pool_with(SQLITE_SETTINGS).max_connections(8).test_before_acquire(false);
        let mut first = options.connect().await.map_err(|error| unusable(&error))?;
        sqlx::raw_sql(SQLITE_SETTINGS).execute(&mut first).await.map_err(|error| unusable(&error))?;
        let opened = Self {
            pool: pool.connect_lazy_with(options),
            engine: Arc::new(Engine::Sqlite(path)),
            away: Arc::default(),
            writer: Arc::default(),
            folder,
        }
        .migrated()
        .await;
        first.close().await?;
        opened
    }

    /// A PostgreSQL database, which must exist. Any number of servers may share it.
    pub async fn connect(url: &str, folder: &Path) -> Result<Self, StoreError> {
        let unreadable = || StoreError::Unreachable { place: "PostgreSQL".into(), cause: URL_FORM.into() };
        // Part of such a password would be taken for the host or the database's name, and shown.
        let credentials = url.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
        if credentials.is_some_and(|(credentials, _)| credentials.contains(['/', '?', '#'])) {
            return Err(unreadable());
        }
        let (own, options): (PgConnectOptions, AnyConnectOptions) =
            (url.parse().map_err(|_| unreadable())?, url.parse().map_err(|_| unreadable())?);
        let (pool, options) = (
            pool_with(POSTGRES_SETTINGS).max_connections(12).acquire_timeout(PATIENCE),
            options.disable_statement_logging(),
        );
        let place = described(&own);
        let unreachable = |cause: String| StoreError::Unreachable { place: place.clone(), cause };
        let first = tokio::time::timeout(PATIENCE, options.connect())
            .await
            .map_err(|_| unreachable("it does not answer".into()))?;
        first.map_err(|error| unreachable(cause_of(&error)))?.close().await?;
        Self {
            pool: pool.connect_lazy_with(options),
            engine: Arc::new(Engine::Postgres(Box::new(own))),
            away: Arc::default(),
            writer: Arc::default(),
            folder: folder.into(),
        }
        .migrated()
        .await
        .map_err(|error| match error {
            StoreError::Database(sqlx::Error::Database(said)) if said.code().as_deref() == Some(NOT_PERMITTED) => {
                StoreError::Unreachable {
                    place,
                    cause: format!("{}. Make that user the database's owner.", said.message()),
                }
            }
            other => other,
        })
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

    /// Whether PostgreSQL has stopped answering. What can do without it then need not wait for it.
    pub fn is_away(&self) -> bool {
        self.away.load(Ordering::Relaxed)
    }

    /// Logs only a change.
    pub(crate) fn note_answer(&self, answer: Result<(), String>) {
        match (self.away.swap(answer.is_err(), Ordering::Relaxed), answer) {
            (false, Err(cause)) => tracing::error!("{self} is away: {cause}"),
            (true, Ok(())) => tracing::warn!("{self} is back"),
            _ => {}
        }
    }

    /// Until it ends, no other server holds one of the same `name`. If it commits, they all hear of that name.
    pub(crate) async fn begin_alone(&self, name: &str) -> Result<Transaction, StoreError> {
        let _turn = if self.is_shared() { None } else { Some(Arc::clone(&self.writer).lock_owned().await) };
        let mut inner = self
            .pool
            .begin_with(if self.is_shared() { "BEGIN ISOLATION LEVEL READ COMMITTED" } else { "BEGIN IMMEDIATE" })
            .await?;
        self.note_answer(Ok(()));
        self.lock(&mut inner, name).await?;
        Ok(Transaction { inner, _turn })
    }

    /// One more name for a transaction that was begun alone. SQLite has only one writer anyway.
    pub(crate) async fn lock(&self, connection: &mut AnyConnection, name: &str) -> Result<(), StoreError> {
        if self.is_shared() {
            let lock =
                sqlx::query("SELECT 1 FROM pg_advisory_xact_lock(hashtext($1), hashtext($2)), pg_notify($1, $2)");
            lock.bind(CHANNEL).bind(name).execute(connection).await?;
        }
        Ok(())
    }

    /// All of its reads see one moment.
    pub(crate) async fn begin_snapshot(&self) -> Result<Transaction, StoreError> {
        let begin = if self.is_shared() { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
        Ok(Transaction { inner: self.pool.begin_with(begin).await?, _turn: None })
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
        match sqlx::query_scalar::<_, String>("PRAGMA integrity_check(10)").fetch_all(&self.pool).await {
            Err(error) if crate::error::is_damage(&error) => Ok(vec![cause_of(&error)]),
            said => Ok(said?.into_iter().filter(|line| line != "ok").collect()),
        }
    }

    /// The names that servers commit under. What is said while it is disconnected is lost.
    pub(crate) async fn listen(&self) -> Option<PgListener> {
        let Engine::Postgres(options) = &*self.engine else { return None };
        let pool = PgPoolOptions::new()
            .max_connections(1)
            .max_lifetime(None)
            .connect_lazy_with(PgConnectOptions::clone(options));
        let mut listener = PgListener::connect_with(&pool).await.ok()?;
        listener.listen(CHANNEL).await.ok().map(|()| listener)
    }

    /// Waits for what is being written. SQLite then leaves everything in its one file.
    pub async fn close(&self) {
        self.pool.close().await;
    }

    /// SQLite cannot tell one server of another's writes, so a second one on the same file is refused.
    /// The system lets go of the lock when the process ends, however it ends.
    pub(crate) fn lock_for_serving(&self) -> Result<Option<File>, StoreError> {
        let Engine::Sqlite(database) = &*self.engine else { return Ok(None) };
        // Two paths may lead to one file.
        let path = database.canonicalize().unwrap_or_else(|_| database.clone()).with_added_extension("lock");
        let unusable = |error: std::io::Error| StoreError::File { path: path.clone(), cause: error.to_string() };
        let file = private_file(&path).map_err(unusable)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(database.clone())),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }
}

/// The database holds secret seeds, so other users of the machine may not read it.
fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    options.create(true).append(true).read(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}
