//! The backup file: gzipped JSON, whose checksum shows any damage. It holds seeds and link keys, so it is a secret.
//!
//! It is written and read an event at a time, so its size costs no memory.

mod gathering;
mod reading;
mod restore;
mod writing;

use std::sync::atomic::{AtomicUsize, Ordering};

use roundcall_core::decks::{Card, Game};
use serde::{Deserialize, Serialize};

pub(crate) use reading::Event;
pub use reading::{Backup, IMPORTED_ID_CHARS, UPLOADED_BYTES, UPLOADED_EVENT_BYTES};
pub use restore::{Clash, Outcome, Restored, RestoredEvent};
pub use writing::{Partial, Saved, Scope, write_event};
pub(crate) use writing::{write_server, write_shop};

pub const BACKUP_EXTENSION: &str = "roundcall";
const FORMAT: u32 = 1;

/// The lock that whatever replaces or removes whole events takes, in place of one for each.
pub(crate) const SWAPPING: &str = "swapping journals";

/// Only in a backup of the whole server, or of its accounts.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedServer {
    /// Each one's id, name and password hash.
    accounts: Vec<(String, String, Option<String>)>,
    #[serde(default)]
    employees: Vec<crate::accounts::staff::SavedEmployee>,
    /// Each account's id, password hash and line of passwords, employees' too.
    #[serde(default)]
    passwords: Vec<(String, String, String)>,
    /// Each one's hash, account, label and expiry.
    api_tokens: Vec<(String, String, String, i64)>,
    card_tables: Vec<(Game, Vec<Card>)>,
    /// The ids of events that were damaged when it was made.
    #[serde(default)]
    left_out: Vec<String>,
}

/// One organiser's people and seasons. What their events came to is worked out again from the journals.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedShop {
    pub(crate) account: String,
    pub(crate) items: Vec<roundcall_core::people::Item>,
}

/// How many events a backup, a restore or a check has been through, for someone else to watch.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    all: AtomicUsize,
}

impl Progress {
    /// How many are done, and of how many.
    pub fn now(&self) -> (usize, usize) {
        (self.done.load(Ordering::Relaxed), self.all.load(Ordering::Relaxed))
    }

    pub(crate) fn begin(&self, all: usize) {
        self.done.store(0, Ordering::Relaxed);
        self.all.store(all, Ordering::Relaxed);
    }

    pub(crate) fn step(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }
}
