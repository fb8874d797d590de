//! Files that were made a moment ago, so that a link which many follow costs one making.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;

use crate::server::problem::Problem;

/// A file with a forgotten name is never sent again, and after this long it is not in memory either.
const KEEPS: Duration = Duration::from_secs(60);
const MOST_BYTES: usize = 64 << 20;

/// Each file goes by a hash of all that it shows.
#[derive(Default)]
pub(super) struct Kept {
    hasher: RandomState,
    files: Mutex<HashMap<u64, Bytes>>,
}

impl Kept {
    fn files(&self) -> MutexGuard<'_, HashMap<u64, Bytes>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn or_make(
        self: Arc<Self>,
        shown: impl Hash,
        make: impl FnOnce() -> Result<Vec<u8>, Problem>,
    ) -> Result<Bytes, Problem> {
        let key = self.hasher.hash_one(shown);
        if let Some(file) = self.files().get(&key) {
            return Ok(file.clone());
        }
        let file = Bytes::from(make()?);
        if self.files().values().map(Bytes::len).sum::<usize>() + file.len() <= MOST_BYTES {
            self.files().insert(key, file.clone());
            tokio::spawn(async move {
                tokio::time::sleep(KEEPS).await;
                self.files().remove(&key);
            });
        }
        Ok(file)
    }
}
