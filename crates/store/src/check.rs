//! Reading all of a server's data, to see whether it is whole.

use roundcall_core::decks::Game;
use tokio::task::spawn_blocking;

use crate::{Database, Listed, Listing, Progress, StoreError, journal};

#[derive(Debug, Default)]
pub struct Checked {
    pub events: usize,
    pub backups: usize,
    /// Each is a sentence in English.
    pub faults: Vec<String>,
}

impl Database {
    /// Every event, person, card table and automatic backup. A server may be running. A damaged event is set aside.
    pub async fn check(&self, progress: &Progress) -> Result<Checked, StoreError> {
        let own = self.own_faults().await?.into_iter().map(|fault| format!("the database's file is damaged: {fault}"));
        let mut checked = Checked { faults: own.collect(), ..Checked::default() };
        let (first, second) = self.backup_folders();
        let mut kept = Vec::new();
        for folder in [Some(first).filter(|first| first.0.exists()), second].into_iter().flatten() {
            match folder.contents(|_| true) {
                Ok(all) => kept.extend(all.into_values().flatten().filter(|one| one.is_backup())),
                Err(error) => checked.faults.push(error.to_string()),
            }
        }
        let events: Vec<Listed> = self.list(&mut self.pool.acquire().await?, Listing::default()).await?;
        progress.begin(events.len() + kept.len());
        for event in events {
            checked.faults.extend(self.faults_of(&event.id).await?);
            checked.events += 1;
            progress.step();
        }
        let mut connection = self.pool.acquire().await?;
        for account in self.shop_owners(&mut connection).await? {
            let damaged = self.read_shop(&mut connection, &account).await?.damaged;
            checked.faults.extend((!damaged.is_empty()).then(|| StoreError::DamagedShop.to_string()));
        }
        drop(connection);
        for game in Game::ALL {
            match self.cards().table(game).await {
                Err(error @ StoreError::DamagedCards(_)) => checked.faults.push(error.to_string()),
                other => drop(other?),
            }
        }
        for one in kept {
            // The server may have pruned it meanwhile.
            let read = move || match one.open().and_then(|backup| backup.each_event(|_| Ok(()))) {
                Err(error) if one.path.exists() => Some(format!("{}: {error}", one.path.display())),
                _ => None,
            };
            checked.faults.extend(spawn_blocking(read).await?);
            checked.backups += 1;
            progress.step();
        }
        Ok(checked)
    }

    /// Each event in a moment of its own, since a long reader keeps an erasure from finishing.
    async fn faults_of(&self, id: &str) -> Result<Vec<String>, StoreError> {
        let mut snapshot = self.begin_snapshot().await?;
        let event = match self.find(&mut snapshot, id).await? {
            Some(event) => event,
            None if journal::is_id(id) => return Ok(vec![]),
            None => return Ok(vec![StoreError::damaged(&id.escape_debug().to_string(), "that is no id").to_string()]),
        };
        let (entries, of) = (event.journal(&mut snapshot).await, id.to_owned());
        let withdrawn = self.withdrawn(&mut snapshot, id).await?;
        drop(snapshot);
        let mut faults = Vec::new();
        if withdrawn.is_none() {
            faults.push(format!("the note of who was forgotten or revoked in the event {id} is damaged"));
        }
        match spawn_blocking(move || journal::replayed(&of, entries?).map(drop)).await? {
            Err(error @ StoreError::Damaged { .. }) => {
                self.note_damage(&event, &error).await;
                let name = event.summary.map(|summary| summary.name).filter(|name| !name.is_empty());
                faults.push(name.map_or(error.to_string(), |name| format!("{name}: {error}")));
            }
            other => other?,
        }
        Ok(faults)
    }
}
