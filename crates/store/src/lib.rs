//! Roundcall's journals and accounts on disk. This crate is internal: its API may change in any release.
//!
//! [`Store`] runs each tournament's commands one at a time. A command's facts are flushed to disk before the state
//! changes and before anyone is answered.
//!
//! ```
//! use roundcall_core::ruleset::Preset;
//! use roundcall_core::{Actor, Changes, Command};
//! use roundcall_store::{Database, OWNER, Store};
//!
//! # tokio::runtime::Runtime::new().unwrap().block_on(async {
//! let folder = tempfile::tempdir().unwrap();
//! let store = Store::new(Database::open(&folder.path().join("events.db")).await.unwrap()).unwrap();
//! let (rules, name) = (Preset::named("magic").unwrap().rules(), Some("Friday night".into()));
//! let event = store.create(OWNER, Actor::Program, rules, Changes { name, ..Changes::default() }, vec![], None).await.unwrap();
//! event.execute(Actor::Program, Command::Announce { text: "Doors at six".into(), minutes: None }, None).await.unwrap();
//! assert_eq!(event.read().announcement(), "Doors at six");
//! # })
//! ```

mod accounts;
mod archive;
mod backup;
mod cards;
mod check;
mod checksum;
pub mod clock;
mod database;
pub mod discord;
mod error;
mod journal;
mod live;
mod losses;
mod memory;
mod random;
mod requests;
mod shops;
mod store;
mod summaries;
mod withdrawals;

pub use accounts::{Account, Accounts, ApiToken, Employment, OWNER, Once, PASSWORD_CHARS, SESSION_DAYS};
pub use archive::{Archive, Trouble};
pub use backup::{
    BACKUP_EXTENSION, Backup, Clash, IMPORTED_ID_CHARS, Outcome, Partial, Progress, Restored, RestoredEvent, Saved,
    Scope, UPLOADED_BYTES, UPLOADED_EVENT_BYTES, write_event,
};
pub use cards::Cards;
pub use check::Checked;
pub use database::Database;
pub use error::StoreError;
pub use live::{Live, Receipt, Sent};
pub use losses::Losses;
pub use random::random_token;
pub use requests::RequestKey;
pub use store::Store;
pub use summaries::{Listed, Listing};
