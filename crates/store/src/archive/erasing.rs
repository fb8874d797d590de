//! Taking someone who was forgotten, or an event that was deleted, out of every file that this server keeps.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;

use super::Archive;
use super::folder::Folder;
use crate::StoreError;

/// How long the sender is kept waiting. The work then goes on, and the desk says that it is not finished.
const PATIENCE: Duration = Duration::from_secs(8);

impl Archive {
    /// After the commit of an erasure in that event.
    pub(crate) async fn erase(self: &Arc<Self>, id: &str) {
        let archive = Arc::clone(self);
        let work = tokio::spawn(async move {
            archive.finish_erasing().await;
            archive.update_second().await;
        });
        if tokio::time::timeout(PATIENCE, work).await.is_err() {
            let erasing = &mut self.state().erasing;
            erasing.0.insert(id.into());
            erasing.1 = "it is taking long".into();
        }
    }

    /// In the database's files and the first folder. The second has its own turn, since it may be away for weeks.
    pub(super) async fn finish_erasing(&self) {
        let _turn = self.turn.lock().await;
        let mut unfinished = (std::collections::HashSet::new(), String::new());
        let Ok(unpurged) = self.database.unpurged().await else { return };
        if let Some((last, _)) = unpurged.last()
            && let Err(error) = self.database.purge(*last).await
        {
            unfinished = (unpurged.into_iter().map(|(_, id)| id).collect(), error.to_string());
        }
        if self.folder().is_dir()
            && let Err(error) = self.erase_in(&self.first).await
        {
            let left = self.database.erasures_after(self.first.last_erasure().unwrap_or_default()).await;
            unfinished.0.extend(left.into_iter().flatten().map(|erasure| erasure.tournament));
            unfinished.1 = super::cause(&error);
        }
        let mut state = self.state();
        if state.erasing.0.is_empty() && !unfinished.0.is_empty() {
            tracing::warn!("an erasure is not finished, and will be tried again: {}", unfinished.1);
        }
        state.erasing = unfinished;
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
        spawn_blocking(move || folder.erase(&events, &last)).await?
    }
}
