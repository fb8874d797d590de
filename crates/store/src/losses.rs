//! When an event has gone back, by a restore or after a failover: what it lost, kept for the desk to enter again.

use std::cmp::Ordering;
use std::sync::Arc;

use jiff::Timestamp;
use roundcall_core::record::Withdrawals;
use roundcall_core::{Actor, CommandKind, Entry, Refusal, Tournament};
use tokio::task::spawn_blocking;

use crate::database::Connection;
use crate::journal::{self, Head};
use crate::live::commit::Commit;
use crate::live::context;
use crate::summaries::{Due, Stored};
use crate::{Database, Live, Store, StoreError};

/// Those that the desk has not yet seen.
#[derive(Default)]
pub struct Losses {
    pub count: u64,
    /// How many the event has ever had. Seeing them names this, so that later ones are still told.
    pub ever: u64,
    /// The event as it was before each time, with the versions that went. They go when anyone is forgotten.
    pub histories: Vec<(Tournament, Vec<u64>)>,
    /// When those restores were made that went, and so brought back what they had replaced.
    pub restores: Vec<Timestamp>,
}

impl Database {
    /// For an event in memory that the database has parted from, which an erasure or a restore also does.
    /// False if it was deleted.
    pub(crate) async fn reckon_with(&self, live: &Live) -> Result<bool, StoreError> {
        let (id, mut transaction) = (live.id(), self.begin_alone(live.id()).await?);
        let Some(stored) = self.find(&mut transaction, id).await? else {
            return self.put_back(transaction, live).await;
        };
        let here = match async { journal::replay(id, stored.journal(&mut transaction).await?).await }.await {
            // That is told when it is loaded.
            Err(StoreError::Damaged { .. }) => return Ok(true),
            other => other?,
        };
        let (known, withdrawn) = (live.read(), self.withdrawn(&mut transaction, id).await?.unwrap_or_default());
        let shared = journal::shared(&known, &here);
        if known.history_after(shared).any(|entry| entry.withdraws() || entry.upholds()) {
            self.withdraw_again(&mut transaction, &stored, here, &known, withdrawn.clone()).await?;
        }
        let went = changes_after(&known, shared);
        let went: Vec<_> = match live.restored_at.cmp(&stored.restored_at) {
            Ordering::Less => vec![],
            Ordering::Equal => went.collect(),
            Ordering::Greater => [(0, live.restored_at)].into_iter().chain(went).collect(),
        };
        let lost = note_losses(&mut transaction, (id, live.account()), Arc::clone(&known), went, withdrawn).await?;
        transaction.commit().await?;
        if lost > 0 {
            tracing::error!(tournament = id, "the database went back, and {lost} changes were lost");
        }
        Ok(true)
    }

    /// An event that the database no longer has at all has no desk to tell, and nothing stands in its way.
    async fn put_back(&self, mut transaction: Connection, live: &Live) -> Result<bool, StoreError> {
        let (id, account) = (live.id(), live.account());
        let counts = sqlx::query_as::<_, (i64, i64)>(
            "SELECT (SELECT count(*) FROM erasures WHERE tournament = $1), (SELECT count(*) FROM accounts WHERE id = $2)",
        );
        let (deleted, owners) = counts.bind(id).bind(account).fetch_one(&mut transaction).await?;
        if deleted > 0 {
            return Ok(false);
        }
        let account = if owners > 0 { account } else { crate::OWNER };
        let commit =
            Commit::new((id, account), Head::fresh(id, account)?, Arc::unwrap_or_clone(live.read()), Due::Now)?;
        commit.insert(self, &mut transaction).await?;
        let restored = sqlx::query("UPDATE tournaments SET restored_at = $2 WHERE id = $1");
        restored.bind(id).bind(live.restored_at).execute(&mut transaction).await?;
        transaction.commit().await?;
        tracing::error!(tournament = id, "the database went back to before this event, which is written again");
        Ok(true)
    }

    /// The erasures, revocations and replaced links that are `known`, and that the event `here` lacks.
    async fn withdraw_again(
        &self,
        connection: &mut Connection,
        Stored { id, account, head, .. }: &Stored,
        here: Tournament,
        known: &Tournament,
        mut withdrawn: Withdrawals,
    ) -> Result<(), StoreError> {
        let erases = withdrawn.note(known);
        let (after, _) = here.upholding(&withdrawn, &context(Actor::Program)?);
        withdrawn.note(&after);
        self.keep_withdrawn(connection, id, &withdrawn, erases).await?;
        if after.version() == head.version {
            return Ok(());
        }
        Commit::new((id, account), Head::fresh(id, account)?, after, Due::Now)?.write(self, connection, head).await
    }
}

/// Without those that a restore makes again.
pub(crate) fn changes_after(event: &Tournament, version: u64) -> impl Iterator<Item = (u64, i64)> {
    // A revocation stays on the list, where it may follow a lost appointment.
    let is_a_new_link = |entry: &Entry| entry.ends_a_link() && entry.command != Some(CommandKind::Revoke);
    let went =
        event.history_after(version).filter(move |entry| !entry.upholds() && !entry.erases() && !is_a_new_link(entry));
    went.map(|entry| (entry.version, entry.at.as_microsecond()))
}

/// Earlier losses go if the restored history, made at those `times`, has them back. What it `replaced` after so many entries
/// is added.
pub(crate) async fn note_restore(
    connection: &mut Connection,
    (id, account): (&str, &str),
    times: &[Timestamp],
    replaced: Option<(Arc<Tournament>, u64)>,
    withdrawn: &Withdrawals,
) -> Result<(), StoreError> {
    let all = sqlx::query_as::<_, (i64, i64, String)>(
        "SELECT version, made_at, generation FROM losses WHERE tournament = $1",
    );
    let all = all.bind(id).fetch_all(&mut *connection).await?;
    let is_back = |version: i64, made_at| {
        version == 0 || version > 0 && times.get(version as usize - 1).is_some_and(|at| at.as_microsecond() == made_at)
    };
    let mut below = all.iter().map(|row| row.0).fold(0, i64::min);
    for (version, made_at, generation) in all.into_iter().filter(|row| is_back(row.0, row.1)) {
        // It still counts towards `ever`, and makes way for the same change being lost again.
        below -= 1;
        let retire = sqlx::query(
            "UPDATE losses SET generation = '', version = $4 WHERE tournament = $1 AND version = $2 AND made_at = $3",
        );
        retire.bind(id).bind(version).bind(made_at).bind(below).execute(&mut *connection).await?;
        let discard = sqlx::query(
            "UPDATE loose_journals SET since = 0 WHERE generation = $2
             AND NOT EXISTS (SELECT 1 FROM losses WHERE tournament = $1 AND generation = $2)",
        );
        discard.bind(id).bind(generation).execute(&mut *connection).await?;
    }
    let count = "UPDATE tournaments SET lost = (SELECT count(*) FROM losses WHERE tournament = $1 AND generation <> '') WHERE id = $1";
    sqlx::query(count).bind(id).execute(&mut *connection).await?;
    let Some((known, shared)) = replaced else { return Ok(()) };
    let went = changes_after(&known, shared).collect();
    note_losses(connection, (id, account), known, went, withdrawn.clone()).await.map(drop)
}

/// Of those versions and their times. It returns how many no other server had noted.
async fn note_losses(
    connection: &mut Connection,
    (id, account): (&str, &str),
    known: Arc<Tournament>,
    went: Vec<(u64, i64)>,
    withdrawn: Withdrawals,
) -> Result<u64, StoreError> {
    let (mut head, mut lost) = (Head::fresh(id, account)?, 0);
    for (version, made_at) in went {
        let note = sqlx::query(
            "INSERT INTO losses (tournament, version, made_at, generation) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let note = note.bind(id).bind(version as i64).bind(made_at).bind(&head.generation);
        lost += note.execute(&mut *connection).await?.rows_affected();
    }
    if lost > 0 {
        let (known, context) = (Arc::unwrap_or_clone(known), context(Actor::Program)?);
        // Whoever has been forgotten since must not come back with what is kept.
        let (rows, head) =
            spawn_blocking(move || (head.push_rest(&known.upholding(&withdrawn, &context).0), head)).await?;
        journal::insert_loose(connection, (id, &head.generation), Timestamp::MAX, &rows?).await?;
        let count = sqlx::query("UPDATE tournaments SET lost = lost + $2, backup_due = version WHERE id = $1");
        count.bind(id).bind(lost as i64).execute(connection).await?;
    }
    Ok(lost)
}

impl Database {
    /// Their lists of losses and their automatic backups can name people whom their histories do not.
    pub(crate) async fn events_that_went_back(&self, account: &str) -> Result<Vec<String>, StoreError> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE account = $1 AND id IN (SELECT tournament FROM losses)",
        );
        Ok(ids.bind(account).fetch_all(&mut self.pool.acquire().await?).await?)
    }

    pub(crate) async fn losses(&self, live: &Live) -> Result<Losses, StoreError> {
        let (id, mut snapshot) = (live.id(), self.begin_snapshot().await?);
        let rows =
            sqlx::query_as("SELECT generation, version, made_at FROM losses WHERE tournament = $1 ORDER BY made_at");
        let mut rows: Vec<(String, i64, i64)> = rows.bind(id).fetch_all(&mut snapshot).await?;
        let ever = rows.len() as u64;
        rows.retain(|(generation, ..)| !generation.is_empty());
        let restores = rows.iter().filter(|row| row.1 == 0).filter_map(|row| Timestamp::from_microsecond(row.2).ok());
        let mut losses = Losses { count: rows.len() as u64, ever, histories: vec![], restores: restores.collect() };
        for together in rows.chunk_by(|one, next| one.0 == next.0) {
            let Some(entries) = kept(&mut snapshot, live, &together[0].0).await? else { continue };
            let versions = together.iter().map(|(_, version, _)| *version as u64).collect();
            losses.histories.push((journal::replay(id, entries).await?, versions));
        }
        Ok(losses)
    }
}

impl Store {
    pub async fn losses(&self, live: &Live) -> Result<Losses, StoreError> {
        self.database().losses(live).await
    }

    /// The desk is told of them no more, and what they said is erased. Refused if there have been more than `ever`.
    pub async fn dismiss_losses(&self, id: &str, ever: u64) -> Result<(), StoreError> {
        let mut transaction = self.database().begin_alone(id).await?;
        let all = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM losses WHERE tournament = $1");
        if all.bind(id).fetch_one(&mut transaction).await?.unsigned_abs() != ever {
            return Err(Refusal::Outdated.into());
        }
        let seen = sqlx::query("UPDATE tournaments SET lost = 0 WHERE id = $1 AND lost <> 0");
        if seen.bind(id).execute(&mut transaction).await?.rows_affected() > 0 {
            sqlx::query("UPDATE losses SET generation = '' WHERE tournament = $1")
                .bind(id)
                .execute(&mut transaction)
                .await?;
            self.database().note_erasure(&mut transaction, id).await?;
        }
        transaction.commit().await?;
        self.archive().note_lost(id, 0);
        self.archive().wake();
        Ok(())
    }
}

/// None once an erasure has given it up, or if it cannot be read.
async fn kept(connection: &mut Connection, live: &Live, generation: &str) -> Result<Option<Vec<Entry>>, StoreError> {
    let end = sqlx::query_as::<_, (i64, i64)>(
        "SELECT version, checksum FROM journals JOIN loose_journals USING (generation)
         WHERE generation = $1 AND since > 0 ORDER BY version DESC LIMIT 1",
    );
    let Some((version, checksum)) = end.bind(generation).fetch_optional(&mut *connection).await? else {
        return Ok(None);
    };
    let start = Head::start(generation.into(), live.id(), live.account());
    let end = Head { generation: generation.into(), version: version as u64, checksum };
    match journal::read(connection, live.id(), start, &end).await {
        Err(StoreError::Damaged { .. }) => Ok(None),
        entries => entries.map(Some),
    }
}
