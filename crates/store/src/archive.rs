//! The folder of automatic backups: one as each round is published, and one before an event is replaced.

use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};

use crate::database::private_file;
use crate::{Database, StoreError};

/// For each event.
const KEPT: usize = 5;
const TIME_IN_NAME: &str = "%Y%m%d-%H%M%S%.3f";
pub const BACKUP_EXTENSION: &str = "roundcall";

/// Whole or not at all, and readable by this user alone.
pub fn write_backup(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let partial = path.with_added_extension("partial");
    // What a crash left behind would be appended to.
    let _ = std::fs::remove_file(&partial);
    let mut file = private_file(&partial)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all()).and_then(|()| std::fs::rename(&partial, path));
    written.inspect_err(|_| drop(std::fs::remove_file(&partial)))
}

/// Oldest first.
fn backups_of(folder: &Path, id: &str) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let is_own = |name: &str| {
        name.strip_prefix(id).is_some_and(|rest| rest.starts_with('-') && rest.ends_with(BACKUP_EXTENSION))
    };
    let mut own: Vec<PathBuf> =
        files.filter(|file| file.file_name().to_str().is_some_and(is_own)).map(|file| file.path()).collect();
    own.sort();
    own
}

/// Never before the latest's, or once the clock had been set back each new backup would be pruned as the oldest.
fn next_time(folder: &Path, id: &str) -> Timestamp {
    let just_after = |path: &PathBuf| {
        let written = path.file_stem()?.to_str()?.split_once('-')?.1;
        let time = jiff::fmt::strtime::parse(format!("{TIME_IN_NAME} %z"), format!("{written} +0000")).ok()?;
        time.to_timestamp().ok()?.checked_add(SignedDuration::from_millis(1)).ok()
    };
    backups_of(folder, id).iter().filter_map(just_after).fold(Timestamp::now(), Timestamp::max)
}

impl Database {
    pub fn backup_folder(&self) -> PathBuf {
        self.folder.join("backups")
    }

    pub(crate) async fn archive(&self, id: &str) -> Result<(), StoreError> {
        let (backup, folder, id) = (self.backup(Some(id)).await?, self.backup_folder(), id.to_owned());
        let write = move || {
            let path =
                folder.join(format!("{id}-{}.{BACKUP_EXTENSION}", next_time(&folder, &id).strftime(TIME_IN_NAME)));
            let unusable = |error: std::io::Error| StoreError::File { path: path.clone(), cause: error.to_string() };
            std::fs::create_dir_all(&folder).map_err(unusable)?;
            write_backup(&path, &backup.to_bytes()?).map_err(unusable)?;
            // Another backup of the same event may be pruning too, so a file that has gone is no fault.
            backups_of(&folder, &id).iter().rev().skip(KEPT).for_each(|old| drop(std::fs::remove_file(old)));
            Ok(())
        };
        tokio::task::spawn_blocking(write).await?
    }

    pub(crate) fn remove_archive(&self, id: &str) -> Result<(), StoreError> {
        let remove = |path: PathBuf| {
            std::fs::remove_file(&path).map_err(|error| StoreError::File { path, cause: error.to_string() })
        };
        backups_of(&self.backup_folder(), id).into_iter().try_for_each(remove)
    }
}
