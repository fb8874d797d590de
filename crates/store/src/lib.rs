//! Roundcall's journals and accounts on disk. This crate is internal: its API may change in any release.
//!
//! [`Store`] runs each tournament's commands one at a time. A command's facts are flushed to disk before the state
//! changes and before anyone is answered.

mod accounts;
mod archive;
mod backup;
mod cards;
mod database;
mod error;
mod journal;
mod live;
mod random;
mod store;

pub use accounts::{Account, Accounts, ApiToken, OWNER, PASSWORD_CHARS, SESSION_DAYS};
pub use archive::{BACKUP_EXTENSION, write_backup};
pub use backup::Backup;
pub use cards::Cards;
pub use database::Database;
pub use error::StoreError;
pub use journal::RequestKey;
pub use live::{Live, Receipt};
pub use random::random_token;
pub use store::Store;
