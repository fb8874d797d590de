//! The first folder, in the data folder. It belongs to one database, and has that database's accounts.

use std::io::ErrorKind;

use jiff::Timestamp;
use tokio::task::spawn_blocking;

use super::Archive;
use super::folder::{Folder, Kind};
use crate::StoreError;
use crate::backup::{SavedServer, write_server};
use crate::checksum::checksum;

/// It holds the name of the database whose backups these are.
const DATABASE: &str = "roundcall-database.txt";
/// What stands for an event's id in the name of the accounts' backup. No event's is as long.
const ACCOUNTS: &str = "accountsandstaff";

/// None if it names none.
fn database_of(folder: &Folder) -> Result<Option<String>, StoreError> {
    match std::fs::read_to_string(folder.0.join(DATABASE)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| StoreError::file(&folder.0, error)),
    }
}

impl Archive {
    pub(super) async fn database_name(&self) -> Result<&String, StoreError> {
        let read = async || {
            let mut connection = self.database.pool.acquire().await?;
            Ok(sqlx::query_scalar("SELECT name FROM own_name").fetch_one(&mut connection).await?)
        };
        self.database_name.get_or_try_init(read).await
    }

    /// Until it is set aside, this database leaves it alone.
    pub(super) async fn is_first_anothers(&self) -> bool {
        matches!((database_of(&self.first), self.database_name().await), (Ok(Some(name)), Ok(own)) if name != *own)
    }

    /// Call it with the turn. Another database's backups are set aside, since this one's would push them out.
    pub(super) async fn made_first(&self) -> Result<Folder, StoreError> {
        let (own, folder) = (self.database_name().await?, &self.first);
        let unusable = |error| StoreError::file(&folder.0, error);
        match database_of(folder)? {
            Some(name) if name == *own => return Ok(folder.clone()),
            Some(_) => {
                let aside = Timestamp::now().strftime("backups-before-%Y%m%d-%H%M%S").to_string();
                std::fs::rename(&folder.0, folder.0.with_file_name(aside)).map_err(unusable)?;
            }
            None => {}
        }
        std::fs::create_dir_all(&folder.0).map_err(unusable)?;
        self.state().accounts = 0;
        folder.note(DATABASE, own).map(|()| folder.clone())
    }

    /// Backups that were made by a clock which was ahead must not outlast those that follow them.
    pub(crate) async fn carry_on_from(&self, time: Timestamp) -> Result<(), StoreError> {
        if time < Timestamp::now() {
            return Ok(());
        }
        let _turn = self.turn.lock().await;
        self.made_first().await?.name_none_before(time)
    }

    /// Only the latest is kept, so that an employee who was removed leaves it. They alone make no folder.
    pub(super) async fn back_up_accounts(&self) -> Result<(), StoreError> {
        let (_turn, first) = (self.turn.lock().await, self.first.clone());
        if database_of(&first)?.as_ref() != Some(self.database_name().await?) {
            return Ok(());
        }
        let server = SavedServer::of_accounts(&mut self.database.begin_snapshot().await?).await?;
        let sum = checksum(&[&serde_json::to_vec(&server)?]);
        if self.state().accounts != sum {
            let add = move || first.add(ACCOUNTS, Kind::Latest, |file| write_server(file, &server));
            self.copy_to_second(ACCOUNTS.into(), spawn_blocking(add).await??).await?;
            self.state().accounts = sum;
        }
        Ok(())
    }
}
