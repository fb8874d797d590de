//! Whether the database can be used, how long anything waits for it, and why it failed.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::time::sleep;

/// For one statement, or for the next row of its answer.
pub(crate) const STEP: Duration = Duration::from_secs(5);
/// For a turn behind others, however many they are.
pub(crate) const TURN: Duration = Duration::from_secs(10);
/// For a statement over whole tables, as in an upgrade.
pub(crate) const LONG_STEP: Duration = Duration::from_secs(30 * 60);
/// In an outage a step still gets this long, in case it has just ended.
const WHILE_AWAY: Duration = Duration::from_millis(250);

pub(crate) struct Health {
    /// Without any password.
    pub(super) place: String,
    /// Of a SQLite file.
    folder: Option<PathBuf>,
    away: AtomicBool,
    /// A step has failed, and no trial has been committed since.
    pub(super) in_doubt: AtomicBool,
    listening_since: Mutex<Option<Instant>>,
}

/// The error of whatever is not even tried in an outage.
pub(crate) fn outage() -> sqlx::Error {
    io::Error::new(ErrorKind::NotConnected, "it is away").into()
}

/// SQLite has one error for most of what a disk can do, so the disk is asked.
pub(super) fn try_writing_in(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&[1; 64 * 1024])
}

impl Health {
    pub(super) fn new(place: String, folder: Option<PathBuf>) -> Self {
        Self { place, folder, away: false.into(), in_doubt: false.into(), listening_since: Mutex::default() }
    }

    pub(crate) fn is_away(&self) -> bool {
        self.away.load(Ordering::Relaxed)
    }

    /// Word of every commit has come since then, up to now or to the start of an outage.
    pub(crate) fn listening_since(&self) -> Option<Instant> {
        *self.listening_since.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn note_listening(&self) {
        *self.listening_since.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
        if self.away.swap(false, Ordering::Relaxed) {
            tracing::warn!("{} is back", self.place);
        }
    }

    pub(crate) fn note_away(&self, cause: &str) {
        if !self.away.swap(true, Ordering::Relaxed) {
            tracing::error!("{} is away: {cause}", self.place);
        }
    }

    /// Gives the wait up when its time is over, or once PostgreSQL is known to be away. SQLite limits its own.
    pub(crate) async fn within<T>(&self, patience: Duration, wait: impl Future<Output = T>) -> sqlx::Result<T> {
        if self.folder.is_some() {
            return Ok(wait.await);
        }
        let give_up = async {
            let began = Instant::now();
            while began.elapsed() < patience {
                sleep(WHILE_AWAY).await;
                if self.is_away() {
                    return outage();
                }
            }
            let silence = format!("{} did not answer in {} s", self.place, patience.as_secs());
            io::Error::new(ErrorKind::TimedOut, silence).into()
        };
        tokio::select! {
            biased;
            done = wait => Ok(done),
            error = give_up => Err(error),
        }
    }

    /// With the disk's own cause, where SQLite could not use its files.
    pub(super) fn explained(&self, error: sqlx::Error) -> sqlx::Error {
        // READONLY, IOERR and CANTOPEN. The higher bits say in which call.
        let code = error.as_database_error().and_then(|said| said.code()?.parse::<u32>().ok());
        let folder = self.folder.as_ref().filter(|_| code.is_some_and(|code| [8, 10, 14].contains(&(code & 0xff))));
        match folder.map(|folder| try_writing_in(folder)) {
            // The library's own words name the temporary file.
            Some(Err(cause)) => io::Error::from(cause.kind()).into(),
            Some(Ok(())) if code == Some(8) => io::Error::from(ErrorKind::PermissionDenied).into(),
            _ => error,
        }
    }
}
