use std::path::PathBuf;

use roundcall_core::Refusal;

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
    #[error("the event \"{name}\" is here already, with changes that the backup lacks: add --replace to lose them")]
    EventExists { name: String },
    #[error("the link was used already or has expired")]
    LinkSpent,

    #[error("another Roundcall is already using {}: stop it, or choose another folder with --data", .0.display())]
    InUse(PathBuf),
    #[error("this data was written by a newer Roundcall: upgrade to open it")]
    FromNewerVersion,
    #[error("the journal of tournament {id} is damaged: {cause}")]
    Damaged { id: String, cause: String },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("the event was just restored or rewritten: try again")]
    Replaced,
    #[error("cannot use {place}: {cause}")]
    Unreachable { place: String, cause: String },
    #[error("the database failed: {}", cause_of(.0))]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Internal(String),
}

/// The driver's own words end in a line of PostgreSQL's source, and make an outage sound like overload.
pub(crate) fn cause_of(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(said) => said.message().into(),
        sqlx::Error::PoolTimedOut => "no connection could be had in time: it is away, or overloaded".into(),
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
