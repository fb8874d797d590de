//! The second folder, such as a stick. It holds all that another laptop needs to carry on.

use std::path::PathBuf;

use tokio::task::spawn_blocking;

use super::folder::Folder;
use super::{Archive, SECOND_FOLDER, cause};
use crate::{StoreError, random_token};

/// In the data folder. It holds how the marks of this server's second folders begin.
const OWN_NAME: &str = "second-backup-name.txt";

impl Archive {
    pub fn second_folder(&self) -> Option<PathBuf> {
        self.state().second.clone().map(|folder| folder.0)
    }

    /// Of this computer and its database: a new database must not write over what the old one left.
    async fn own_name(&self) -> Result<String, StoreError> {
        let database = self.database_name().await?;
        if let Some(name) = self.database.noted(OWN_NAME) {
            return Ok(name + database);
        }
        let name = random_token::<12>()?;
        self.database.note(OWN_NAME, &name).map(|()| name + database)
    }

    /// It must exist, and is refused unless it can be written to. Backups that are in an earlier one stay there.
    ///
    /// One with another server's backups is refused until they have been restored, since new ones would push them out.
    pub async fn set_second_folder(&self, path: Option<PathBuf>) -> Result<(), StoreError> {
        let _turn = self.turn.lock().await;
        let (first, second) = (self.made_first().await?, path.map(Folder));
        if let Some(folder) = second.clone() {
            let name = self.own_name().await?;
            let claim = move || {
                let real = folder.0.canonicalize().map_err(|error| StoreError::file(&folder.0, error))?;
                if first.0.canonicalize().is_ok_and(|first| first == real) {
                    return Err(StoreError::file(&folder.0, std::io::ErrorKind::AlreadyExists));
                }
                if folder.mark_of(&name).is_err() && !folder.contents(|_| true)?.is_empty() {
                    return Err(StoreError::OthersFolder);
                }
                folder.put_mark(&name)
            };
            spawn_blocking(claim).await??;
        }
        self.use_as_second(second)
    }

    /// Once its backups have been restored here. It does not take the place of a second folder that is in use.
    pub(crate) async fn take_over(&self, folder: Folder) -> Result<(), StoreError> {
        let _turn = self.turn.lock().await;
        let (name, marked) = (self.own_name().await?, folder.clone());
        spawn_blocking(move || marked.mark().and_then(|_| marked.put_mark(&name))).await??;
        self.use_as_second(Some(self.second_folder().map_or(folder, Folder)))
    }

    fn use_as_second(&self, second: Option<Folder>) -> Result<(), StoreError> {
        let path = second.as_ref().map(|folder| folder.0.display().to_string());
        self.database.note(SECOND_FOLDER, &path.unwrap_or_default())?;
        let mut state = self.state();
        (state.second, state.second_follows, state.second_failed) = (second, None, None);
        self.wake();
        Ok(())
    }

    pub(super) async fn copy_to_second(&self, id: String, path: PathBuf) -> Result<(), StoreError> {
        let second = {
            let state = self.state();
            state.second.clone().zip(state.second_follows.clone())
        };
        if let Some((second, known)) = second {
            let copy =
                move || if second.mark()? == known { second.copy(&id, &path).map(|()| Some(known)) } else { Ok(None) };
            self.note_second(spawn_blocking(copy).await?);
        }
        Ok(())
    }

    fn note_second(&self, follows: Result<Option<String>, StoreError>) {
        let (mut state, failed) = (self.state(), follows.as_ref().err().map(cause));
        if let (None, Some(cause)) = (&state.second_failed, &failed) {
            tracing::error!("no copy in the second folder: {cause}");
        }
        (state.second_follows, state.second_failed) = (follows.ok().flatten(), failed);
    }

    /// A stick that is plugged in again gets what it missed, once those who were forgotten meanwhile have left it.
    pub(super) async fn update_second(&self) {
        let _turn = self.turn.lock().await;
        let (second, follows) = {
            let state = self.state();
            (state.second.clone(), state.second_follows.clone())
        };
        let Some(second) = second else { return };
        let update = async {
            let (asked, name) = (second.clone(), self.own_name().await?);
            let mark = Some(spawn_blocking(move || asked.mark_of(&name)).await??);
            self.erase_in(&second).await?;
            if mark != follows {
                let first = self.made_first().await?;
                spawn_blocking(move || second.tidy().and_then(|()| second.follow(&first))).await??;
            }
            Ok(mark)
        };
        match update.await {
            Err(StoreError::Database(_)) => {}
            outcome => self.note_second(outcome),
        }
    }
}
