//! What a change to an event writes.

use roundcall_core::Tournament;

use crate::database::Connection;
use crate::journal::{self, Head, Row};
use crate::shops::rows::NightRows;
use crate::summaries::{Due, Update};
use crate::{Database, StoreError};

pub(crate) struct Commit {
    pub(crate) after: Tournament,
    pub(crate) update: Update,
    rows: Vec<Row>,
    withdraws: bool,
    night: Option<NightRows>,
}

impl Commit {
    /// The entries after that head. With a fresh one, the whole journal is written anew.
    pub(crate) fn new(
        (id, account): (&str, &str),
        mut head: Head,
        after: Tournament,
        backup: Due,
    ) -> Result<Self, StoreError> {
        let withdraws = after.history_after(head.version).any(|entry| entry.withdraws());
        let changes_the_night = after.history_after(head.version).any(|entry| entry.changes_the_night());
        let night = changes_the_night.then(|| NightRows::of(id, account, &after)).transpose()?;
        let rows = head.push_rest(&after)?;
        Ok(Self { update: Update::new(id, account, head, &after, backup), after, rows, withdraws, night })
    }

    /// Of an event that is not there.
    pub(crate) async fn insert(&self, database: &Database, connection: &mut Connection) -> Result<(), StoreError> {
        self.update.insert(connection).await?;
        self.write_rows(database, connection).await
    }

    /// Refused unless the journal still ends with the very entry that was `seen`.
    pub(crate) async fn write(
        &self,
        database: &Database,
        connection: &mut Connection,
        seen: &Head,
    ) -> Result<(), StoreError> {
        self.update.after(connection, seen.checksum, Some(&seen.generation)).await?;
        if self.update.head.generation != seen.generation {
            journal::remove(connection, &seen.generation).await?;
        }
        self.write_rows(database, connection).await
    }

    async fn write_rows(&self, database: &Database, connection: &mut Connection) -> Result<(), StoreError> {
        if let Some(night) = &self.night {
            night.write(database, connection).await?;
        }
        if self.withdraws {
            database.withdraw(connection, &self.update.id, &self.after).await?;
        }
        journal::insert(connection, &self.update.head.generation, &self.rows).await
    }
}
