//! Restoring a backup, and deleting an event.

use roundcall_core::Refusal;
use roundcall_core::decks::CardTable;
use roundcall_core::entrants::names;
use sqlx::AnyConnection;

use super::Store;
use crate::accounts::{API_TOKEN, name_taken};
use crate::backup::{Backup, SavedServer};
use crate::{OWNER, StoreError, cards, journal};

async fn remove(connection: &mut AnyConnection, id: &str) -> Result<(), StoreError> {
    for statement in [
        "DELETE FROM requests WHERE tournament = $1",
        "DELETE FROM entries WHERE tournament = $1",
        "DELETE FROM tournaments WHERE id = $1",
    ] {
        sqlx::query(statement).bind(id).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Adds what this server lacks. An account that has a password here keeps it, and a token revoked here stays so.
async fn add_server(connection: &mut AnyConnection, server: SavedServer) -> Result<(), StoreError> {
    for (id, name, password_hash) in server.accounts {
        let upsert = sqlx::query(
            "INSERT INTO accounts (id, name, login, password_hash) VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET name = $2, login = $3, password_hash = $4 WHERE accounts.login IS NULL",
        );
        let login = Some(names::fold(&name)).filter(|login| !login.is_empty());
        upsert
            .bind(id)
            .bind(name)
            .bind(login)
            .bind(password_hash)
            .execute(&mut *connection)
            .await
            .map_err(name_taken)?;
    }
    for (hash, account, label, expires_at) in server.api_tokens {
        let insert = sqlx::query(
            "INSERT INTO tokens (hash, kind, account, label, expires_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        );
        insert.bind(hash).bind(API_TOKEN).bind(account).bind(label).bind(expires_at).execute(&mut *connection).await?;
    }
    for (game, cards) in server.card_tables {
        cards::put(connection, &CardTable::new(game, cards)).await?;
    }
    Ok(())
}

impl Store {
    /// All of it or nothing. It returns the events' ids, which stay the same, as do their links and codes.
    ///
    /// An event that is here with anything that the backup lacks is refused unless `replace` is set, and is then backed up
    /// first. A single event goes to `account`; a whole server needs the owner.
    pub async fn restore(&self, account: &str, backup: Backup, replace: bool) -> Result<Vec<String>, StoreError> {
        let whole = backup.server.is_some();
        let known =
            |id: &String| backup.server.iter().flat_map(|server| &server.accounts).any(|(known, ..)| known == id);
        let accounts = backup
            .events
            .iter()
            .map(|event| &event.account)
            .chain(backup.server.iter().flat_map(|server| &server.api_tokens).map(|token| &token.1));
        if whole && account != OWNER {
            return Err(Refusal::NotAllowed.into());
        }
        if whole && !accounts.into_iter().all(known) {
            return Err(StoreError::BadBackup);
        }
        let loading = self.loading.lock().await;
        let (mut replaced, mut compared) = (Vec::new(), Vec::new());
        for event in &backup.events {
            let head = journal::head(&mut *self.database.pool.acquire().await?, &event.id).await?;
            if !whole && self.account_of(&event.id).await?.is_some_and(|owner| owner != account) {
                return Err(Refusal::NotAllowed.into());
            }
            match self.load(&event.id, &loading).await {
                // Another server has restored it for someone else since the look above.
                Ok(live) if !whole && live.account() != account => return Err(Refusal::NotAllowed.into()),
                Ok(live) => replaced.push((live, event)),
                Err(StoreError::UnknownTournament | StoreError::Damaged { .. }) => compared.push((&event.id, head)),
                Err(other) => return Err(other),
            }
        }
        let mut halted = Vec::new();
        for (live, event) in &replaced {
            halted.push(live.halt().await);
            compared.push((&event.id, Some(live.head())));
            let differing = Some(live.read())
                .filter(|here| !event.journal.starts_with(&here.journal()))
                .map(|here| here.settings().name.clone());
            match differing {
                Some(name) if !replace => return Err(StoreError::EventExists { name }),
                Some(_) => self.database.archive(&event.id).await?,
                None => {}
            }
        }
        let mut transaction = self.database.begin_alone("restoring a backup").await?;
        for event in &backup.events {
            self.database.lock(&mut transaction, &event.id).await?;
        }
        for (id, head) in compared {
            // Another server may have taken a result since, or restored the same event for someone else.
            if self.database.is_shared() && journal::head(&mut transaction, id).await? != head {
                return Err(StoreError::Replaced);
            }
        }
        if let Some(server) = backup.server {
            add_server(&mut transaction, server).await?;
        }
        for event in &backup.events {
            remove(&mut transaction, &event.id).await?;
            journal::create(&mut transaction, &event.id, if whole { &event.account } else { account }, &event.journal)
                .await?;
        }
        transaction.commit().await?;
        backup.events.iter().for_each(|event| self.unload(&event.id));
        halted.into_iter().for_each(|halted| halted.retire());
        Ok(backup.events.iter().map(|event| event.id.clone()).collect())
    }

    /// With its automatic backups.
    pub async fn delete(&self, id: &str) -> Result<(), StoreError> {
        let loading = self.loading.lock().await;
        let live = self.load(id, &loading).await?;
        let halted = live.halt().await;
        let mut transaction = self.database.begin_alone(id).await?;
        remove(&mut transaction, id).await?;
        transaction.commit().await?;
        self.unload(id);
        halted.retire();
        drop(loading);
        self.database.purge_log().await?;
        self.database.remove_archive(id)
    }
}
