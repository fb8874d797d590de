//! Opening a SQLite file, also where its disk takes no more.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::health::Health;
use super::{Database, Engine, pool_with};
use crate::StoreError;
use crate::error::cause_of;

/// On macOS a sync without `fullfsync` stops at the drive's cache. What is deleted must not linger in free pages.
pub(super) const SETTINGS: &str = "PRAGMA busy_timeout = 30000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";
const COPYING_TRIES: usize = 5;

/// The database holds secret seeds, so other users of the machine may not read it.
fn private_file(path: &Path) -> Result<File, StoreError> {
    let mut options = OpenOptions::new();
    options.create(true).append(true).read(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path).map_err(|error| StoreError::file(path, error))
}

/// The database and its log, as they were at one moment.
fn copy(from: &Path, to: &Path) -> Result<(), StoreError> {
    let ending =
        |path: &Path, ending: &str| PathBuf::from_iter([[path.as_os_str(), ending.as_ref()].join("".as_ref())]);
    let real = from.canonicalize().map_err(|error| StoreError::file(from, error))?;
    let files = ["", "-wal"].map(|end| (ending(&real, end), ending(to, end)));
    let stamps = || files.each_ref().map(|(from, _)| from.metadata().ok().map(|its| (its.len(), its.modified().ok())));
    for _ in 0..COPYING_TRIES {
        let before = stamps();
        for (from, to) in &files {
            let mut copy = private_file(to)?;
            copy.set_len(0).map_err(|error| StoreError::file(to, error))?;
            match File::open(from) {
                Ok(mut file) => drop(std::io::copy(&mut file, &mut copy).map_err(|error| StoreError::file(to, error))?),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(StoreError::file(from, error)),
            }
        }
        if stamps() == before {
            return Ok(());
        }
    }
    Err(StoreError::file(from, std::io::Error::other("it keeps changing: stop the server, or back up from its pages")))
}

impl Database {
    /// A SQLite file. It and its folder are created if they are missing.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        let path = std::path::absolute(path).map_err(|error| StoreError::file(path, error))?;
        let folder = path.parent().unwrap_or(&path).to_owned();
        std::fs::create_dir_all(&folder).map_err(|error| StoreError::file(&path, error))?;
        if !path.is_file() {
            private_file(&path)?;
        }
        let name = path.to_str().ok_or_else(|| StoreError::file(&path, ErrorKind::InvalidFilename))?;
        let options = format!("sqlite:{}", utf8_percent_encode(name, NON_ALPHANUMERIC));
        // The last connection to close takes files with it, for which a full disk would then have no room.
        let pool = pool_with(SETTINGS).max_connections(8).idle_timeout(None).max_lifetime(None);
        let options = options.parse::<AnyConnectOptions>()?.disable_statement_logging();
        let health = Arc::new(Health::new(name.into(), Some(folder.clone())));
        // The pool would try a file that is no database again and again, and then report only a timeout.
        let first = async {
            let mut first = options.connect().await?;
            sqlx::raw_sql(SETTINGS).execute(&mut first).await.map(|_| first)
        };
        let opened = async {
            let first = first.await.map_err(|error| match health.explained(error) {
                cause @ sqlx::Error::Io(_) => cause,
                other => std::io::Error::other(cause_of(&other)).into(),
            })?;
            let pool = pool.connect_lazy_with(options.clone());
            let opened = Self::ready(pool, Arc::clone(&health), Engine::Sqlite(path.clone()), folder).await;
            first.close().await?;
            opened
        };
        opened.await.map_err(|error| match error {
            StoreError::Database(sqlx::Error::Io(cause)) => StoreError::file(&path, cause),
            StoreError::DiskFull(_) => StoreError::DiskFull(Some(path.clone())),
            other => other,
        })
    }

    /// SQLite writes beside a file even to read it. Where it cannot, a copy is made in the `spare` folder and read instead.
    pub async fn open_to_read(path: &Path, spare: &Path) -> Result<Self, StoreError> {
        match Self::open(path).await {
            Err(StoreError::DiskFull(_) | StoreError::ReadOnly(_)) => {}
            other => return other,
        }
        let room = tempfile::Builder::new().prefix("roundcall-").tempdir_in(spare);
        let room = room.map_err(|error| StoreError::file(spare, error.kind()))?;
        let copied = room.path().join("copy.db");
        copy(path, &copied)?;
        let folder = path.parent().unwrap_or(path).into();
        Ok(Self { folder, _copy: Some(Arc::new(room)), ..Self::open(&copied).await? })
    }

    /// SQLite cannot tell one server of another's writes, so a second one on the same file is refused.
    /// The system lets go of the lock when the process ends, however it ends.
    pub(crate) fn lock_for_serving(&self) -> Result<Option<File>, StoreError> {
        let Engine::Sqlite(database) = &*self.engine else { return Ok(None) };
        // Two paths may lead to one file.
        let path = database.canonicalize().unwrap_or_else(|_| database.clone()).with_added_extension("lock");
        let file = private_file(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(database.clone())),
            Err(TryLockError::Error(error)) => Err(StoreError::file(&path, error)),
        }
    }
}
