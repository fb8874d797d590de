//! Taking someone who was forgotten, or an event that was deleted, out of every file that this server keeps.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;

use super::folder::Folder;
use super::{Archive, Trouble};
use crate::StoreError;
use crate::shops::rows::{account_backed_up_as, note_backup_due};

/// How long the sender is kept waiting. The work then goes on, and the desk says that it is not finished.
const PATIENCE: Duration = Duration::from_secs(8);

impl Archive {
    /// Of any event, also one that was deleted, or of that one.
    pub fn unfinished_erasure(&self, id: Option<&str>) -> Option<Trouble> {
        let (events, trouble) = &self.state().erasing;
        trouble.clone().filter(|_| id.map_or(!events.is_empty(), |id| events.contains(id)))
    }

    /// After the commit of an erasure in that event.
    pub(crate) async fn erase(self: &Arc<Self>, id: &str) {
        let archive = Arc::clone(self);
        let work = tokio::spawn(async move {
            let is_known = archive.finish_erasing().await;
            archive.update_second().await;
            is_known
        });
        if !matches!(tokio::time::timeout(PATIENCE, work).await, Ok(Ok(true))) {
            let erasing = &mut self.state().erasing;
            erasing.0.insert(id.into());
            erasing.1 = Some(Trouble::ErasureUnfinished { cause: "it is taking long".into(), disk_is_full: false });
        }
    }

    /// In the database's files and the first folder. The second has its own turn, since it may be away for weeks.
    /// False if the database did not say what there is to do.
    pub(super) async fn finish_erasing(&self) -> bool {
        let _turn = self.turn.lock().await;
        let (mut events, mut failure) = (HashSet::new(), None);
        // The folder comes first, since that makes room on a full disk.
        if self.folder().is_dir()
            && !self.is_first_anothers().await
            && let Err(error) = self.erase_in(&self.first).await
        {
            let left = self.database.erasures_after(self.first.last_erasure().unwrap_or_default()).await;
            let Ok(left) = left else { return false };
            (events, failure) = (left.into_iter().map(|erasure| erasure.tournament).collect(), Some(error));
        }
        let Ok(unpurged) = self.database.unpurged().await else { return false };
        if let Some((last, _)) = unpurged.last()
            && let Err(error) = self.database.purge(*last).await
        {
            events.extend(unpurged.into_iter().map(|(_, id)| id));
            failure.get_or_insert(error);
        }
        let mut state = self.state();
        if let Some(error) = failure.as_ref().filter(|_| state.erasing.0.is_empty() && !events.is_empty()) {
            tracing::warn!("an erasure is not finished, and will be tried again: {error}");
        }
        let trouble = |error: StoreError| Trouble::ErasureUnfinished {
            cause: super::cause(&error),
            disk_is_full: matches!(error, StoreError::DiskFull(_)),
        };
        state.erasing = (events, failure.map(trouble));
        true
    }

    /// Call it with the turn.
    pub(super) async fn erase_in(&self, folder: &Folder) -> Result<(), StoreError> {
        let (database, asked, folder) = (&self.database, folder.clone(), folder.clone());
        let mut erasures = database.erasures_after(spawn_blocking(move || asked.last_erasure()).await??).await?;
        let (mut connection, mut events) = (database.pool.acquire().await?, BTreeMap::new());
        for id in erasures.iter().map(|erasure| &erasure.tournament) {
            let is_there = database.find(&mut connection, id).await?.is_some();
            events.insert(id.clone(), database.withdrawn(&mut connection, id).await?.filter(|_| is_there));
        }
        drop(connection);
        let Some(last) = erasures.pop() else { return Ok(()) };
        let shops: Vec<_> = events.keys().filter_map(|id| account_backed_up_as(id)).map(String::from).collect();
        spawn_blocking(move || folder.erase(&events, &last)).await??;
        // Every backup of those people has gone, also one that was made after the erasure.
        for account in shops {
            let mut transaction = database.begin().await?;
            note_backup_due(&mut transaction, &account).await?;
            transaction.commit().await?;
        }
        Ok(())
    }
}
