//! Restoring a backup: each event is written beside the one in use, and then all are swapped in at once.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use roundcall_core::decks::{CardTable, Game};
use roundcall_core::entrants::names;
use roundcall_core::people::{Edit, Item, Presence};
use roundcall_core::record::{Upheld, Withdrawals};
use roundcall_core::{Actor, Context, Entry, Refusal, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use super::reading::Event;
use super::{Backup, Progress, SWAPPING, SavedServer, SavedShop};
use crate::accounts::{API_TOKEN, SESSION, name_taken};
use crate::database::Connection;
use crate::journal::{self, Head};
use crate::live::context;
use crate::shops::rows::{self, NightRows};
use crate::summaries::{Due, Update};
use crate::{OWNER, Store, StoreError, cards, losses};

/// What a restore did.
#[derive(Clone, Debug, Default)]
pub struct Restored {
    pub events: Vec<RestoredEvent>,
    /// How many people and seasons it held, if it had any part for them.
    pub shop: Option<(usize, usize)>,
    /// How many accounts a whole server's backup held, and how many card tables that were missing here.
    pub server: Option<(usize, usize)>,
    /// The ids of events that were damaged when the backup was made, and are not in it.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RestoredEvent {
    /// As it was.
    pub id: String,
    pub name: String,
    /// It tells one week's event from another's.
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Date>,
    /// Of the last change that the backup has.
    #[schema(value_type = String, format = DateTime)]
    pub changed_at: Timestamp,
    pub closed: bool,
    #[serde(flatten)]
    pub outcome: Outcome,
    pub upheld: Upheld,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[schema(as = RestoreOutcome)]
pub enum Outcome {
    Added,
    /// It was here, just as the backup has it.
    Unchanged,
    /// It was here, and the backup had all of it and more.
    Updated,
    /// So many changes that were here are gone from it. Its `losses` lists them.
    Replaced {
        lost: usize,
    },
    /// It was here and damaged. What was left of it is in the folder of automatic backups.
    Recovered,
}

/// An event that has changes here which the backup lacks.
#[derive(Debug)]
pub struct Clash {
    pub name: String,
    pub lost: usize,
    /// How many the backup has, and this server lacks.
    pub gained: usize,
    /// When it was last changed here and in the backup, by its own clocks.
    pub times: [String; 2],
}

impl Clash {
    fn of(here: &Tournament, saved: &Tournament, lost: usize) -> Self {
        let zone = here.settings().zone().unwrap_or_else(jiff::tz::TimeZone::system);
        let times = [here, saved].map(|event| zone.to_datetime(changed_at(event)).strftime("%F %T").to_string());
        Self { name: here.settings().name.clone(), lost, gained: lacking(here, saved), times }
    }

    pub(crate) fn worded(all: &[Self]) -> String {
        let names: Vec<_> = all.iter().map(|one| format!("\"{}\"", one.name)).collect();
        let (events, are) = if all.len() == 1 { ("event", "is") } else { ("events", "are") };
        format!("the {events} {} {are} here already, with changes that the backup lacks", names.join(", "))
    }
}

fn changed_at(event: &Tournament) -> Timestamp {
    event.history().next_back().map(|last| last.at).unwrap_or_default()
}

/// What is here under an event's id.
enum Present {
    Nothing,
    Whole(Arc<Tournament>),
    Damaged,
}

/// An event whose journal is written, and not in use yet.
struct Staged {
    update: Update,
    /// The checksum with which the journal here ended.
    seen: Option<i64>,
    night: NightRows,
    withdrawn: Withdrawals,
    erases: bool,
    outcome: Outcome,
    /// The event that it replaces, and how many entries the two share.
    replaced: Option<(Arc<Tournament>, u64)>,
    /// When each of its entries was made, if the event is here already.
    times: Vec<Timestamp>,
}

struct Restoring<'a> {
    /// Who gets the events. None where they keep their owners.
    account: Option<&'a str>,
    actor: Actor,
    replace: bool,
}

/// How many of the changes here the other lacks.
fn lacking(other: &Tournament, here: &Tournament) -> usize {
    here.history_after(journal::shared(here, other)).filter(|entry| !entry.upholds()).count()
}

/// A restore elsewhere may have added no more to it than a link that stays replaced, or an official who stays revoked.
fn has_withdrawn_more(saved: &Tournament, here: &Tournament, context: &Context) -> bool {
    let mut withdrawn = Withdrawals::default();
    withdrawn.note(saved);
    saved.history().any(Entry::upholds) && here.clone().upholding(&withdrawn, context).0.version() > here.version()
}

/// Adds what this server lacks. An account keeps its password unless the backup has the one that replaced it, and a token
/// revoked here stays so.
async fn add_server(connection: &mut Connection, server: SavedServer) -> Result<(), StoreError> {
    for (id, name, password_hash) in server.accounts {
        let upsert = sqlx::query(
            "INSERT INTO accounts (id, name, login, password_hash) VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET name = $2, login = $3, password_hash = $4 WHERE accounts.login IS NULL AND accounts.employer IS NULL",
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
    for employee in server.employees {
        employee.restore(connection).await?;
    }
    for (id, hash, line) in server.passwords {
        let follow = sqlx::query(
            "UPDATE accounts SET password_hash = $2, password_line = $3 WHERE id = $1 AND password_line <> $3 AND (password_hash = $2
             OR password_hash IS NOT NULL AND password_line <> '' AND substr($3, 1, length(password_line)) = password_line
             OR password_hash IS NULL AND password_line = '' AND removed = 0 AND employer IS NOT NULL)",
        );
        // The owner is the one who is restoring.
        if follow.bind(&id).bind(hash).bind(line).execute(&mut *connection).await?.rows_affected() > 0 && id != OWNER {
            let sign_out = sqlx::query("DELETE FROM tokens WHERE account = $1 AND kind = $2");
            sign_out.bind(&id).bind(SESSION).execute(&mut *connection).await?;
        }
    }
    for (hash, account, label, expires_at) in server.api_tokens {
        let insert = sqlx::query(
            "INSERT INTO tokens (hash, kind, account, label, expires_at)
             SELECT $1, $2, id, $4, $5 FROM accounts WHERE id = $3 AND removed = 0 ON CONFLICT DO NOTHING",
        );
        insert.bind(hash).bind(API_TOKEN).bind(account).bind(label).bind(expires_at).execute(&mut *connection).await?;
    }
    for (game, cards) in server.card_tables {
        cards::put(connection, &CardTable::new(game, cards)).await?;
    }
    Ok(())
}

impl Store {
    /// All of it or nothing. Events keep their ids, links and codes, but for what has been withdrawn here since.
    ///
    /// An event that is here and damaged, or has anything that the backup lacks, is refused unless `replace` is set, and is
    /// then saved first. A single event goes to `account`; a whole server needs the owner.
    pub async fn restore(
        &self,
        account: &str,
        actor: Actor,
        mut backup: Backup,
        replace: bool,
        progress: &Progress,
    ) -> Result<Restored, StoreError> {
        let mut server = backup.server.take();
        if server.is_some() && account != OWNER {
            return Err(Refusal::NotAllowed.into());
        }
        let _turn = self.restoring.lock().await;
        self.memory.mend_damaged().await?;
        progress.begin(backup.events);
        for game in Game::ALL {
            // The one here may be newer, and every event reads it.
            if let (Some(server), Ok(Some(_))) = (&mut server, self.cards().table(game).await) {
                server.card_tables.retain(|(of, _)| *of != game);
            }
        }
        let restoring = Restoring { account: server.is_none().then_some(account), actor, replace };
        let mut shops = std::mem::take(&mut backup.shops);
        shops.iter_mut().filter(|_| server.is_none()).for_each(|shop| shop.account = account.into());
        let count = |is: fn(&Item) -> bool| shops.iter().flat_map(|shop| &shop.items).filter(|item| is(item)).count();
        let people = count(
            |item| matches!(item, Item::Person(_, one) if one.presence == Presence::Here && one.merged.is_none()),
        );
        let mut restored = Restored {
            events: vec![],
            shop: Some((people, count(|item| matches!(item, Item::Season(..))))).filter(|&counts| counts != (0, 0)),
            server: server.as_ref().map(|server| {
                (
                    server.accounts.len() + server.employees.iter().filter(|one| !one.removed).count(),
                    server.card_tables.len(),
                )
            }),
            left_out: server.iter().flat_map(|server| &server.left_out).cloned().collect(),
        };
        let (mut staged, (sender, mut events)) = (Vec::new(), tokio::sync::mpsc::channel(1));
        let read = move || backup.each_event(|event| sender.blocking_send(event).map_err(|_| StoreError::Replaced));
        let reader = tokio::task::spawn_blocking(read);
        let swapped = async {
            let mut clashes = Vec::new();
            while let Some(event) = events.recv().await {
                match self.stage(&restoring, event, &mut staged).await {
                    Err(StoreError::EventExists(more)) => clashes.extend(more),
                    other => restored.events.push(other?),
                }
                progress.step();
            }
            reader.await??;
            if !clashes.is_empty() {
                return Err(StoreError::EventExists(clashes));
            }
            for one in &staged {
                self.save_what_is_replaced(one).await?;
            }
            self.swap(&staged, shops, server).await
        }
        .await;
        drop(events);
        // Whatever is not cleared away now is at the next start.
        for one in staged.iter().filter(|_| swapped.is_err()) {
            let _ = self.database().discard(&one.update.head.generation).await;
        }
        let _ = self.database().discard_loose(Timestamp::UNIX_EPOCH).await;
        swapped?;
        if let Some(one) = staged.iter().find(|one| one.erases) {
            self.memory.archive.erase(&one.update.id).await;
        }
        // Those forgotten here since are in the events that came back.
        for account in self.database().unsettled_shops().await? {
            self.settle(&account).await;
        }
        self.archive().wake();
        Ok(restored)
    }

    /// From its latest automatic backup that can be read.
    pub async fn recover(&self, id: &str, actor: Actor, replace: bool) -> Result<Restored, StoreError> {
        let (account, (backup, _)) =
            (self.owner_of(id).await?, self.archive().latest(id).await?.ok_or(StoreError::NoBackup)?);
        self.restore(&account, actor, backup, replace, &Progress::default()).await
    }

    /// With the checksum that its journal ends in.
    async fn present(&self, id: &str, account: Option<&str>) -> Result<(Present, Option<i64>), StoreError> {
        let Some(stored) = self.database().stored(id).await? else { return Ok((Present::Nothing, None)) };
        if account.is_some_and(|account| account != stored.account) {
            return Err(Refusal::NotAllowed.into());
        }
        match self.tournament(id).await {
            Ok(live) if live.account() != stored.account => Err(StoreError::Replaced),
            Ok(live) => {
                let (event, head) = live.read_with_head();
                Ok((Present::Whole(event), Some(head.checksum)))
            }
            Err(StoreError::Damaged { .. }) => Ok((Present::Damaged, Some(stored.head.checksum))),
            Err(other) => Err(other),
        }
    }

    async fn stage(
        &self,
        restoring: &Restoring<'_>,
        event: Event,
        staged: &mut Vec<Staged>,
    ) -> Result<RestoredEvent, StoreError> {
        let (Event { id, account, mut tournament }, database) = (event, self.database());
        let (present, seen) = self.present(&id, restoring.account).await?;
        let mut withdrawn = database.withdrawn(&mut database.pool.acquire().await?, &id).await?.unwrap_or_default();
        let (context, mut new_links) = (context(restoring.actor.clone())?, false);
        if !tournament.has_links() {
            let original = if let Present::Whole(here) = &present {
                Some(Arc::clone(here))
            } else {
                self.archive().events_of(&id).await?.pop().map(Arc::new)
            };
            (tournament, new_links) = (tournament.with_links_of(original.as_deref(), &context), original.is_none());
        }
        let outcome = match &present {
            Present::Nothing => Outcome::Added,
            Present::Damaged if restoring.replace => Outcome::Recovered,
            Present::Damaged => return Err(StoreError::DamagedExists { id }),
            Present::Whole(here) => match lacking(&tournament, here) {
                0 if lacking(here, &tournament) == 0 && !has_withdrawn_more(&tournament, here, &context) => {
                    Outcome::Unchanged
                }
                0 => Outcome::Updated,
                _ if restoring.replace => {
                    Outcome::Replaced { lost: losses::changes_after(here, journal::shared(here, &tournament)).count() }
                }
                lost => return Err(StoreError::EventExists(vec![Clash::of(here, &tournament, lost)])),
            },
        };
        let mut restored = RestoredEvent {
            id: id.clone(),
            name: tournament.settings().name.clone(),
            date: tournament.settings().date,
            changed_at: changed_at(&tournament),
            closed: tournament.is_closed(),
            outcome,
            upheld: Upheld::default(),
        };
        if outcome == Outcome::Unchanged {
            return Ok(restored);
        }
        let account = restoring.account.map_or(account, Into::into);
        let prepare = move || {
            let mut replaced = None;
            if let Present::Whole(here) = &present {
                withdrawn.note(here);
                replaced = matches!(outcome, Outcome::Replaced { .. })
                    .then(|| (Arc::clone(here), journal::shared(here, &tournament)));
            }
            let (mut tournament, upheld) = tournament.upholding(&withdrawn, &context);
            if let Present::Whole(here) = &present {
                tournament = tournament.with_short_names_of(here, &context);
            }
            if matches!(outcome, Outcome::Replaced { .. } | Outcome::Recovered) {
                tournament = tournament.with_new_slips(&context);
            }
            let erases = withdrawn.note(&tournament);
            let mut head = Head::fresh(&id, &account)?;
            let rows = head.push_rest(&tournament)?;
            // Until then, its latest automatic backup is of what was replaced.
            let backup = if seen.is_some() { Due::Now } else { Due::Sometime };
            let update = Update::new(&id, &account, head, &tournament, backup);
            // Only an event that was here can have left copies.
            let erases = erases && seen.is_some();
            Ok::<_, StoreError>((
                Staged {
                    night: NightRows::of(&id, &account, &tournament)?,
                    update,
                    seen,
                    withdrawn,
                    erases,
                    outcome,
                    replaced,
                    times: tournament.history().filter(|_| seen.is_some()).map(|entry| entry.at).collect(),
                },
                rows,
                Upheld { new_links, ..upheld },
            ))
        };
        let (ready, rows);
        (ready, rows, restored.upheld) = tokio::task::spawn_blocking(prepare).await??;
        database.stage(&ready.update.id, &ready.update.head.generation, &rows).await?;
        staged.push(ready);
        Ok(restored)
    }

    async fn save_what_is_replaced(&self, Staged { update, outcome, .. }: &Staged) -> Result<(), StoreError> {
        match outcome {
            Outcome::Replaced { .. } => self.archive().save(&self.memory, &update.id).await,
            Outcome::Recovered => self.archive().salvage(&update.id).await,
            Outcome::Added | Outcome::Unchanged | Outcome::Updated => Ok(()),
        }
    }

    /// Refused whole if any of the events has changed since it was compared.
    async fn swap(
        &self,
        staged: &[Staged],
        shops: Vec<SavedShop>,
        server: Option<SavedServer>,
    ) -> Result<(), StoreError> {
        let (database, _held) = (self.database(), self.memory.hold_loading().await?);
        let mut transaction = database.begin_alone(SWAPPING).await?;
        if let Some(server) = server {
            add_server(&mut transaction, server).await?;
        }
        for Staged { update, seen, outcome, .. } in staged {
            if seen.is_some() {
                journal::let_go(&mut transaction, &update.id, *outcome == Outcome::Recovered).await?;
            }
            let taken = sqlx::query("DELETE FROM loose_journals WHERE generation = $1 AND since > 0");
            if taken.bind(&update.head.generation).execute(&mut transaction).await?.rows_affected() == 0 {
                return Err(StoreError::Replaced);
            }
            let Some(seen) = *seen else {
                update.insert(&mut transaction).await?;
                continue;
            };
            update.after(&mut transaction, seen, None).await?;
            crate::discord::drop_waiting(&mut transaction, &update.id).await?;
            sqlx::query("DELETE FROM requests WHERE tournament = $1")
                .bind(&update.id)
                .execute(&mut transaction)
                .await?;
        }
        // After the events' rows, which is the order in which a command takes these locks.
        let mut erased = Vec::new();
        for SavedShop { account, items } in shops {
            database.lock_shop(&mut transaction, &account).await?;
            let mut edits = database.read_shop(&mut transaction, &account).await?.shop.restore(items.into_iter());
            // A made-up file may hold one twice.
            let mut met = std::collections::HashSet::new();
            edits.retain(|edit| matches!(edit, Edit::Put(item) if met.insert(rows::key(&account, item))));
            database.edit_shop(&mut transaction, &account, &edits).await?;
            erased.extend(rows::erases(&edits).then(|| rows::backup_id(&account)));
        }
        for Staged { night, update, outcome, .. } in staged {
            if *outcome == Outcome::Recovered {
                database.remove_stray_night(&mut transaction, &update.account, &update.id).await?;
            }
            night.write(database, &mut transaction).await?;
        }
        for id in erased {
            database.note_erasure(&mut transaction, &id).await?;
        }
        for Staged { update, withdrawn, erases, seen, replaced, times, .. } in staged {
            database.keep_withdrawn(&mut transaction, &update.id, withdrawn, *erases).await?;
            if seen.is_some() {
                losses::note_restore(
                    &mut transaction,
                    (&update.id, &update.account),
                    times,
                    replaced.clone(),
                    withdrawn,
                )
                .await?;
            }
            // Later than the last, whatever the clock says.
            let note = sqlx::query(
                "UPDATE tournaments SET restored_at = CASE WHEN restored_at < $2 THEN $2 ELSE restored_at + 1 END WHERE id = $1",
            );
            note.bind(&update.id).bind(Timestamp::now().as_microsecond()).execute(&mut transaction).await?;
        }
        let committed = transaction.commit().await;
        // Also if its fate is unknown.
        staged.iter().for_each(|one| self.memory.retire(&one.update.id));
        committed
    }
}
