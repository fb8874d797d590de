//! Each account's latest backup or restore: how far it has come, and what a restore did.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use roundcall_store::{Progress, Restored};

#[derive(Default)]
struct Job {
    /// It lives as long as the work.
    progress: Weak<Progress>,
    /// With the key that its page is reached by.
    restored: Option<(String, Restored)>,
}

#[derive(Default)]
pub(crate) struct Jobs {
    by_account: Mutex<HashMap<String, Job>>,
    /// Whole backups and restores take turns, and so bound what they cost.
    pub(crate) turn: tokio::sync::Mutex<()>,
}

impl Jobs {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Job>> {
        self.by_account.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn begin(&self, account: &str) -> Arc<Progress> {
        let progress = Arc::default();
        self.all().entry(account.into()).or_default().progress = Arc::downgrade(&progress);
        progress
    }

    pub(crate) fn progress(&self, account: &str) -> Option<(usize, usize)> {
        Some(self.all().get(account)?.progress.upgrade()?.now())
    }

    pub(crate) fn note(&self, account: &str, key: &str, restored: Restored) {
        self.all().entry(account.into()).or_default().restored = Some((key.into(), restored));
    }

    pub(crate) fn restored(&self, account: &str, key: &str) -> Option<Restored> {
        self.all().get(account)?.restored.as_ref().filter(|(own, _)| own == key).map(|(_, restored)| restored.clone())
    }
}
