//! Automatic backups of each organiser's people and seasons.

use std::time::Instant;

use tokio::task::spawn_blocking;

use super::folder::Kind;
use super::{Archive, LOOK_EVERY, cause};
use crate::StoreError;
use crate::backup::{SavedShop, write_shop};
use crate::shops::rows::backup_id;

impl Archive {
    /// Call it with the turn.
    async fn back_up_shop(&self, account: &str) -> Result<(), StoreError> {
        let known = self.database.known(&mut self.database.pool.acquire().await?, account).await?;
        // It would in time push out those that are whole.
        if !known.damaged.is_empty() {
            return Err(StoreError::DamagedShop);
        }
        let (first, id) = (self.made_first().await?, backup_id(account));
        let saved = SavedShop { account: account.into(), items: known.shop.own_items().collect() };
        let of = id.clone();
        let path = spawn_blocking(move || first.add(&of, Kind::Step, |file| write_shop(file, saved))).await??;
        self.copy_to_second(id, path).await?;
        let mut transaction = self.database.begin().await?;
        let done = sqlx::query("UPDATE shops SET backup_due = 0 WHERE account = $1 AND backup_due <= $2");
        done.bind(account).bind(known.version).execute(&mut transaction).await?;
        transaction.commit().await
    }

    pub(super) async fn back_up_shops(&self, at_leisure: bool) -> Result<(), StoreError> {
        let due = sqlx::query_scalar::<_, String>("SELECT account FROM shops WHERE backup_due <> 0");
        for account in due.fetch_all(&mut self.database.pool.acquire().await?).await? {
            let failed_lately =
                self.state().shops_failed.get(&account).is_some_and(|(_, when)| when.elapsed() < LOOK_EVERY);
            if at_leisure && failed_lately {
                continue;
            }
            let _turn = self.turn.lock().await;
            match self.back_up_shop(&account).await {
                Ok(()) => drop(self.state().shops_failed.remove(&account)),
                Err(error @ StoreError::Database(_)) => return Err(error),
                Err(error) => {
                    if self.state().shops_failed.insert(account, (cause(&error), Instant::now())).is_none() {
                        tracing::error!("no automatic backup of the people: {error}");
                    }
                }
            }
        }
        Ok(())
    }

    /// With that account's people and seasons.
    pub fn trouble_of_shop(&self, account: &str) -> Option<super::Trouble> {
        self.state().shops_failed.get(account).map(|(cause, _)| super::Trouble::BackupFailed { cause: cause.clone() })
    }
}
