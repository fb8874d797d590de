use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use roundcall_core::Refusal;

pub(crate) const LOCK_NOT_AVAILABLE: &str = "55P03";

use crate::Clash;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("there is no such tournament")]
    UnknownTournament,
    #[error("this idempotency key was used for another request")]
    KeyReused,
    #[error("the password is too short or too long")]
    BadPassword,
    #[error("another organiser has that name")]
    NameTaken,
    #[error("this is not a Roundcall backup, or it is damaged")]
    BadBackup,
    #[error("{}: add --replace to lose them", Clash::worded(.0))]
    EventExists(Vec<Clash>),
    #[error("another Roundcall keeps its backups in that folder")]
    OthersFolder,
    #[error("that folder has no automatic backups")]
    NoBackupsThere,
    #[error(
        "the event {id} is here and damaged: add --replace to put the backup in its place, once what is left of it is saved"
    )]
    DamagedExists { id: String },
    #[error("the backup unpacks to more than an upload may")]
    BackupTooLarge,
    #[error("the event has no automatic backup that can be read")]
    NoBackup,
    #[error("something is still reading the database as it was before")]
    StillRead,
    #[error("the {0} card table is damaged: import it again")]
    DamagedCards(&'static str),
    #[error(
        "some of the people or seasons are damaged: restore their latest backup, whose name begins with \"people\""
    )]
    DamagedShop,
    #[error("the link was used already or has expired")]
    LinkSpent,

    #[error("another Roundcall is already using {}: stop it, or choose another folder with --data", .0.display())]
    InUse(PathBuf),
    #[error("this data was written by a newer Roundcall: upgrade to open it")]
    FromNewerVersion,
    #[error("the event {id} is damaged: {cause}")]
    Damaged { id: String, cause: String },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("the disk is full{}: make room on it", .0.as_ref().map(|path| format!(" at {}", path.display())).unwrap_or_default())]
    DiskFull(Option<PathBuf>),
    #[error("cannot use {}: it or its folder is read-only, or another user's, or another program has it open", .0.display())]
    ReadOnly(PathBuf),
    #[error("the event was just restored or rewritten: try again")]
    Replaced,
    #[error("cannot use {place}: {cause}")]
    Unreachable { place: String, cause: String },
    #[error("the database failed: {}", cause_of(.0))]
    Database(sqlx::Error),
    #[error("{0}")]
    Internal(String),
}

impl StoreError {
    pub(crate) fn damaged(id: &str, cause: impl ToString) -> Self {
        Self::Damaged { id: id.into(), cause: cause.to_string() }
    }

    pub fn file(path: &Path, cause: impl Into<std::io::Error>) -> Self {
        let cause = cause.into();
        match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull(Some(path.into())),
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly(path.into()),
            _ => Self::File { path: path.into(), cause: cause.to_string() },
        }
    }

    /// Whether it comes of an outage that has been logged.
    pub fn is_known_outage(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::Io(error)) if error.kind() == ErrorKind::NotConnected)
    }

    /// Whether PostgreSQL did not answer, or is going down or coming up.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Database(sqlx::Error::Database(said)) => {
                said.code().is_some_and(|code| code.starts_with("57P") || code == LOCK_NOT_AVAILABLE)
            }
            Self::Database(sqlx::Error::Io(error)) => !matches!(
                error.kind(),
                ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied | ErrorKind::FileTooLarge
            ),
            other => matches!(other, Self::Database(sqlx::Error::PoolTimedOut)),
        }
    }
}

pub(crate) fn is_disk_full(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(cause) => matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded),
        // SQLite's FULL, and PostgreSQL's disk_full.
        sqlx::Error::Database(said) => said.code().is_some_and(|code| ["13", "53100"].contains(&&*code)),
        _ => false,
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        if is_disk_full(&error) { Self::DiskFull(None) } else { Self::Database(error) }
    }
}

/// Whether what was to be read is spoilt, rather than out of reach.
pub(crate) fn is_damage(error: &sqlx::Error) -> bool {
    // SQLite's CORRUPT and CORRUPT_INDEX; PostgreSQL's corrupted data and index, and text that is none.
    const CODES: [&str; 5] = ["11", "779", "XX001", "XX002", "22021"];
    match error {
        sqlx::Error::Database(said) => said.code().is_some_and(|code| CODES.contains(&&*code)),
        other => matches!(other, sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. }),
    }
}

/// The driver's own words end in a line of PostgreSQL's source, and make an outage sound like overload.
pub(crate) fn cause_of(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(said) => said.message().into(),
        sqlx::Error::PoolTimedOut => "it gave no connection in time".into(),
        sqlx::Error::Io(cause) => cause.to_string(),
        other => other.to_string(),
    }
}

impl From<Refusal> for StoreError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<tokio::task::JoinError> for StoreError {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Internal(error.to_string())
    }
}

/// In writing it, which cannot fail for the types here. What is read is judged where it is read.
impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Internal(error.to_string())
    }
}
