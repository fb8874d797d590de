//! Bringing an organiser's events in step with their people. What is to be done follows from what is stored, so a crash
//! only delays it.

use roundcall_core::people::Shop;
use roundcall_core::{Actor, Command};

use super::rows::{self, NIGHT, NightRows};
use crate::memory::Memory;
use crate::{Database, Store, StoreError};

/// Forgetting someone in their only event leads to forgetting them on the list, which leads to the lists of other events.
const PASSES: usize = 4;

impl Database {
    pub(crate) async fn unsettled_shops(&self) -> Result<Vec<String>, StoreError> {
        let due = sqlx::query_scalar("SELECT account FROM shops WHERE settled <> version");
        Ok(due.fetch_all(&mut self.pool.acquire().await?).await?)
    }
}

/// An event's row is made again from its journal.
async fn mend_night(memory: &Memory, account: &str, id: &str) -> Result<(), StoreError> {
    let (database, live) = (&memory.database, memory.event(id).await?);
    let mut transaction = database.begin_alone(id).await?;
    database.remove_night(&mut transaction, account, id).await?;
    NightRows::of(id, account, &live.read())?.write(database, &mut transaction).await?;
    transaction.commit().await
}

/// Those who are being forgotten leave what the events lost, too.
async fn forget_in_what_was_lost(memory: &Memory, account: &str, shop: &Shop) -> Result<(), StoreError> {
    for id in memory.database.events_that_went_back(account).await? {
        let live = match memory.event(&id).await {
            Err(StoreError::Damaged { .. } | StoreError::UnknownTournament) => continue,
            other => other?,
        };
        let lost = memory.database.losses(&live).await?.histories.into_iter().map(|(history, _)| history);
        let earlier = lost.chain(memory.archive.events_of(&id).await?);
        let forgotten: Vec<_> = earlier.flat_map(|event| event.forgotten_by(shop)).collect();
        if !forgotten.is_empty() {
            live.execute(Actor::Program, Command::FollowPeople(forgotten), None).await?;
        }
    }
    Ok(())
}

/// It returns whether anyone was erased.
async fn take_a_step(memory: &Memory, account: &str, shop: &Shop) -> Result<bool, StoreError> {
    let database = &memory.database;
    for id in shop.forgotten_in_their_event() {
        database.change_shop(account, move |shop, _| Ok((shop.forget(id)?, ()))).await?;
    }
    if !shop.corrected_names().is_empty() {
        database.change_shop(account, |shop, _| Ok((shop.corrected_names(), ()))).await?;
    }
    let (shop, mut erased) = (database.shop(account).await?, false);
    for id in shop.events_behind() {
        match memory.event(&id).await {
            Ok(live) => {
                let generation = live.generation();
                live.execute(Actor::Program, Command::FollowPeople(vec![]), None).await?;
                erased |= live.generation() != generation;
            }
            // The rest need not wait for it to be restored.
            Err(StoreError::Damaged { .. } | StoreError::UnknownTournament) => {}
            Err(other) => return Err(other),
        }
    }
    if shop.is_forgetting() {
        forget_in_what_was_lost(memory, account, &shop).await?;
        erased |= database.change_shop(account, |shop, _| Ok((shop.finish_forgetting(), ()))).await?.0;
    }
    Ok(erased)
}

pub(crate) async fn settle(memory: &Memory, account: &str) -> Result<(), StoreError> {
    let (database, mut erased, mut last) = (&memory.database, false, None);
    for _ in 0..PASSES {
        let known = database.known(&mut database.pool.acquire().await?, account).await?;
        if last.replace(known.version) == Some(known.version) {
            let mut transaction = database.begin().await?;
            let done = sqlx::query("UPDATE shops SET settled = $2 WHERE account = $1 AND settled <> $2");
            done.bind(account).bind(known.version).execute(&mut transaction).await?;
            transaction.commit().await?;
            break;
        }
        if !known.lost.is_empty() {
            database.change_shop(account, move |_, _| Ok((known.lost, ()))).await?;
            database.shops.of(account).lock().await.known.lost.clear();
        }
        for id in known.damaged.iter().filter_map(|id| id.strip_prefix(NIGHT)) {
            // An imported night has no journal, and comes back with a backup.
            let _ = mend_night(memory, account, id).await;
        }
        erased |= take_a_step(memory, account, &known.shop).await?;
    }
    if erased {
        memory.archive.erase(&rows::backup_id(account)).await;
    }
    Ok(())
}

impl Store {
    /// What cannot be done now is tried again in the background.
    pub async fn settle(&self, account: &str) {
        if let Err(error) = settle(&self.memory, account).await {
            tracing::warn!("the events are not yet in step with the people: {error}");
        }
        self.archive().wake();
    }

    /// Whether someone who was forgotten is still in an event or a file.
    pub async fn is_still_forgetting(&self, account: &str) -> Result<bool, StoreError> {
        Ok(self.shop(account).await?.is_forgetting()
            || self.archive().unfinished_erasure(Some(&rows::backup_id(account))).is_some())
    }
}
