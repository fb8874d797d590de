//! When the database has gone back, as after a failover: what it lost, kept for the desk to enter again.

use std::sync::Arc;

use jiff::Timestamp;
use roundcall_core::{Actor, Entry, Refusal, Tournament};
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
}

impl Database {
    /// For an event in memory that the database has parted from. Nothing happens if that was meant.
    pub(crate) async fn reckon_with(&self, live: &Live) -> Result<(), StoreError> {
        let (id, (known, head)) = (live.id(), live.read_with_head());
        let mut transaction = self.begin_alone(id).await?;
        if journal::was_ended(&mut transaction, &head).await? {
            return Ok(());
        }
        let told = match self.find(&mut transaction, id).await? {
            Some(stored) => match self.note_losses(&mut transaction, stored, known).await {
                // That is told when it is loaded.
                Err(StoreError::Damaged { .. }) => return Ok(()),
                lost => Some(lost?).filter(|&lost| lost > 0).map(|lost| format!("and {lost} changes were lost")),
            },
            None => self.put_back(&mut transaction, live).await?.map(String::from),
        };
        transaction.commit().await?;
        told.inspect(|told| tracing::error!(tournament = id, "the database went back, {told}"));
        Ok(())
    }

    /// An event that the database no longer has at all has no desk to tell, and nothing stands in its way.
    async fn put_back(&self, connection: &mut Connection, live: &Live) -> Result<Option<&'static str>, StoreError> {
        let (id, account) = (live.id(), live.account());
        let counts = sqlx::query_as::<_, (i64, i64)>(
            "SELECT (SELECT count(*) FROM erasures WHERE tournament = $1), (SELECT count(*) FROM accounts WHERE id = $2)",
        );
        let (deleted, owners) = counts.bind(id).bind(account).fetch_one(&mut *connection).await?;
        if deleted > 0 {
            return Ok(None);
        }
        let account = if owners > 0 { account } else { crate::OWNER };
        let commit =
            Commit::new((id, account), Head::fresh(id, account)?, Arc::unwrap_or_clone(live.read()), Due::Now)?;
        commit.insert(self, connection).await?;
        Ok(Some("to before this event, which was written again from memory"))
    }

    /// It returns how many no other server had noted.
    async fn note_losses(
        &self,
        connection: &mut Connection,
        stored: Stored,
        known: Arc<Tournament>,
    ) -> Result<u64, StoreError> {
        let (id, account) = (&*stored.id, &*stored.account);
        let here = journal::replay(id, stored.journal(connection).await?).await?;
        let (shared, context) = (journal::shared(&known, &here), context(Actor::Program)?);
        let mut withdrawn = self.withdrawn(connection, id).await?.unwrap_or_default();
        // Whoever has been forgotten since must not come back with what is kept.
        let (kept, _) = Tournament::clone(&known).upholding(&withdrawn, &context);

        if known.history_after(shared).any(|entry| entry.withdraws() || entry.upholds()) {
            let erases = withdrawn.note(&known);
            self.keep_withdrawn(connection, id, &withdrawn, erases).await?;
            let (after, _) = here.upholding(&withdrawn, &context);
            let commit = Commit::new((id, account), Head::fresh(id, account)?, after, Due::Now)?;
            commit.write(self, connection, &stored.head).await?;
        }

        let (mut head, mut lost) = (Head::fresh(id, account)?, 0);
        for entry in known.history_after(shared).filter(|entry| !entry.upholds() && !entry.erases()) {
            let note = sqlx::query(
                "INSERT INTO losses (tournament, version, made_at, generation) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            );
            let note = note.bind(id).bind(entry.version as i64).bind(entry.at.as_microsecond()).bind(&head.generation);
            lost += note.execute(&mut *connection).await?.rows_affected();
        }
        if lost > 0 {
            let (rows, head) = spawn_blocking(move || (head.push_rest(&kept), head)).await?;
            journal::insert_loose(connection, (id, &head.generation), Timestamp::MAX, &rows?).await?;
            let count = sqlx::query("UPDATE tournaments SET lost = lost + $2, backup_due = version WHERE id = $1");
            count.bind(id).bind(lost as i64).execute(connection).await?;
        }
        Ok(lost)
    }
}

impl Store {
    pub async fn losses(&self, live: &Live) -> Result<Losses, StoreError> {
        let (id, mut snapshot) = (live.id(), self.database().begin_snapshot().await?);
        let rows = sqlx::query_as("SELECT generation, version FROM losses WHERE tournament = $1 ORDER BY made_at");
        let mut rows: Vec<(String, i64)> = rows.bind(id).fetch_all(&mut snapshot).await?;
        let ever = rows.len() as u64;
        rows.retain(|(generation, _)| !generation.is_empty());
        let mut losses = Losses { count: rows.len() as u64, ever, histories: vec![] };
        for together in rows.chunk_by(|one, next| one.0 == next.0) {
            let Some(entries) = kept(&mut snapshot, live, &together[0].0).await? else { continue };
            let versions = together.iter().map(|(_, version)| *version as u64).collect();
            losses.histories.push((journal::replay(id, entries).await?, versions));
        }
        Ok(losses)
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
