//! Restoring all that a folder of automatic backups holds, as after a laptop has died.

use std::fs::File;
use std::path::Path;

use jiff::Timestamp;
use roundcall_core::Actor;
use tokio::task::spawn_blocking;

use super::writing::Writer;
use super::{Backup, Progress, Restored};
use crate::archive::folder::{Folder, Kept};
use crate::{OWNER, Store, StoreError};

fn latest_whole(kept: &[Kept]) -> Result<Option<Backup>, StoreError> {
    let mut opened = kept.iter().rev().filter(|one| one.is_backup()).map(Kept::open);
    opened.find(|opened| !matches!(opened, Err(StoreError::BadBackup))).transpose()
}

/// One backup, of the latest that can be read of each event, shop and the accounts. With the ids of those that have none,
/// and the latest time of all.
fn gathered(folder: &Folder, file: File) -> Result<(Backup, Vec<String>, Timestamp), StoreError> {
    let unwritten = |error| StoreError::file(Path::new("the backup's file"), error);
    let (mut writer, mut shops, mut server) = (Writer::new(&file).map_err(unwritten)?, Vec::new(), None);
    let (contents, mut unreadable) = (folder.contents(|_| true)?, Vec::new());
    let latest = contents.values().flatten().map(|one| one.time).max().ok_or(StoreError::NoBackupsThere)?;
    for (id, kept) in contents {
        // A server that is running may have replaced the file meanwhile.
        let Some(mut backup) = latest_whole(&kept).or_else(|_| latest_whole(&folder.of_event(&id)?))? else {
            unreadable.push(id);
            continue;
        };
        backup.each_event(|event| writer.event(&event.id, &event.account, &event.tournament).map_err(unwritten))?;
        shops.append(&mut backup.shops);
        server = server.or(backup.server);
    }
    writer.finish(&shops, server.as_ref()).map_err(unwritten)?;
    Ok((Backup::open(file)?, unreadable, latest))
}

impl Store {
    /// As [`Store::restore`] by the owner. A folder that was another server's second folder is this one's from then on.
    pub async fn restore_folder(
        &self,
        path: &Path,
        actor: Actor,
        replace: bool,
        progress: &Progress,
    ) -> Result<Restored, StoreError> {
        let (folder, file) = (Folder(path.into()), self.database().spool()?);
        let (backup, unreadable, latest) = spawn_blocking(move || gathered(&folder, file)).await??;
        self.archive().carry_on_from(latest).await?;
        let mut restored = self.restore(OWNER, actor, backup, replace, progress).await?;
        restored.left_out.extend(unreadable);
        // If it cannot be written to, the page shows that there is no second folder.
        let _ = self.archive().take_over(Folder(path.into())).await;
        Ok(restored)
    }
}
