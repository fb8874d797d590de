//! Each event's one row: its owner, where its journal ends, and what lists say of it.

use futures_util::TryStreamExt;
use roundcall_core::engine::input;
use roundcall_core::entrants::names;
use roundcall_core::{Phase, Summary, Tournament};
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe};

use crate::checksum::checksum;
use crate::database::Connection;
use crate::journal::{self, Head};
use crate::{Database, StoreError};

#[derive(Clone, Debug)]
pub struct Listed {
    pub id: String,
    /// The id of the account that owns it.
    pub account: String,
    pub version: u64,
    /// Empty if it is damaged too.
    pub summary: Summary,
    pub is_damaged: bool,
}

/// Which events to list.
#[derive(Clone, Copy, Default)]
pub struct Listing<'a> {
    pub account: Option<&'a str>,
    /// Otherwise, and among those alike, the newest come first.
    pub open_first: bool,
    pub only_damaged: bool,
    /// Only those that are closed, or only those that are not.
    pub closed: Option<bool>,
    /// Words of its name, place, game or date, in any order.
    pub search: &'a str,
    pub skip: usize,
    pub most: Option<usize>,
}

pub(crate) struct Stored {
    pub(crate) id: String,
    pub(crate) account: String,
    pub(crate) head: Head,
    /// None unless it is as it was written.
    pub(crate) summary: Option<Summary>,
    pub(crate) is_damaged: bool,
    /// Entries that the database lost, and of which the desk is still to be told.
    pub(crate) lost: u64,
    pub(crate) restored_at: i64,
}

/// The event's account, or the server's owner where damage has made it nobody's.
const OWNING: &str = "coalesce((SELECT accounts.id FROM accounts WHERE accounts.id = account), 'owner')";

type Columns = (Vec<u8>, Vec<u8>, Vec<u8>, i64, i64, Vec<u8>, i64, i64, i64, i64);

fn stored(
    (id, account, generation, version, sum, summary, summary_checksum, damaged, lost, restored_at): Columns,
) -> Stored {
    let [id, account, generation] = [id, account, generation].map(|text| String::from_utf8_lossy(&text).into_owned());
    Stored {
        id,
        account,
        head: Head { generation, version: version as u64, checksum: sum },
        summary: (checksum(&[&summary]) == summary_checksum).then(|| serde_json::from_slice(&summary).ok()).flatten(),
        is_damaged: damaged != 0,
        lost: lost.unsigned_abs(),
        restored_at,
    }
}

impl From<Stored> for Listed {
    fn from(Stored { id, account, head, summary, is_damaged, .. }: Stored) -> Self {
        Self { id, account, version: head.version, summary: summary.unwrap_or_default(), is_damaged }
    }
}

impl Stored {
    pub(crate) async fn journal(&self, connection: &mut Connection) -> Result<Vec<roundcall_core::Entry>, StoreError> {
        let start = Head::start(self.head.generation.clone(), &self.id, &self.account);
        journal::read(connection, &self.id, start, &self.head).await
    }
}

fn searchable(text: &str) -> String {
    names::fold(text).chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { ' ' }).collect()
}

impl Listing<'_> {
    /// Its one parameter is the account.
    fn condition(self) -> String {
        let whose = if self.account.is_some() { "account = $1" } else { "$1 = ''" };
        let damaged = self.only_damaged.then(|| "damaged > 0".into());
        let closed = self.closed.map(|closed| format!("closed = {}", u8::from(closed)));
        // Only letters and figures are left of what was typed, so it is safe in SQL.
        let words = searchable(&input::excerpt(self.search));
        let words = words.split(' ').filter(|word| !word.is_empty()).map(|word| format!("found_by LIKE '%{word}%'"));
        [whose.into()].into_iter().chain(damaged).chain(closed).chain(words).collect::<Vec<String>>().join(" AND ")
    }
}

impl Database {
    /// As bytes, so that one row that is no longer text spoils no list.
    fn select_events(&self, rest: &str) -> AssertSqlSafe<String> {
        let [id, account, generation, summary] =
            ["tournaments.id", OWNING, "generation", "summary"].map(|one| self.bytes_of(one));
        AssertSqlSafe(format!(
            "SELECT {id}, {account}, {generation}, version, checksum, {summary},
                 CASE WHEN account = {OWNING} THEN summary_checksum ELSE 0 END, damaged, lost, restored_at FROM tournaments {rest}"
        ))
    }

    pub(crate) async fn find(&self, connection: &mut Connection, id: &str) -> Result<Option<Stored>, StoreError> {
        if !journal::is_id(id) {
            return Ok(None);
        }
        Ok(sqlx::query_as(self.select_events("WHERE id = $1")).bind(id).fetch_optional(connection).await?.map(stored))
    }

    pub(crate) async fn stored(&self, id: &str) -> Result<Option<Stored>, StoreError> {
        self.find(&mut self.pool.acquire().await?, id).await
    }

    /// On PostgreSQL only.
    pub(crate) async fn stored_among(&self, ids: &[&str]) -> Result<Vec<Stored>, StoreError> {
        let rows = sqlx::query_as(self.select_events("WHERE id = ANY (string_to_array($1, ','))")).bind(ids.join(","));
        Ok(rows.fetch_all(&mut self.pool.acquire().await?).await?.into_iter().map(stored).collect())
    }

    /// Each row becomes what is kept of it as it comes, since there may be tens of thousands.
    pub(crate) async fn list<T: From<Stored>>(
        &self,
        connection: &mut Connection,
        listing: Listing<'_>,
    ) -> Result<Vec<T>, StoreError> {
        let order = if listing.open_first { "closed, " } else { "" };
        let rest =
            format!("WHERE {} ORDER BY {order}created_at DESC, tournaments.id LIMIT $2 OFFSET $3", listing.condition());
        let [most, skip] = [listing.most.unwrap_or(usize::MAX), listing.skip].map(|count| count.min(1 << 40) as i64);
        let rows = sqlx::query_as(self.select_events(&rest)).bind(listing.account.unwrap_or_default());
        Ok(rows.bind(most).bind(skip).fetch(connection).map_ok(|row| stored(row).into()).try_collect().await?)
    }

    /// How many the listing has, on all its pages.
    pub async fn count(&self, listing: Listing<'_>) -> Result<usize, StoreError> {
        let sql = AssertSqlSafe(format!("SELECT count(*) FROM tournaments WHERE {}", listing.condition()));
        let count = sqlx::query_scalar::<_, i64>(sql).bind(listing.account.unwrap_or_default());
        Ok(count.fetch_one(&mut self.pool.acquire().await?).await? as usize)
    }

    /// Sets it aside in lists, until it has been read whole or restored.
    pub(crate) async fn note_damage(&self, event: &Stored, error: &StoreError) {
        if !event.is_damaged {
            tracing::error!("{error}");
            let mark = sqlx::query("UPDATE tournaments SET damaged = 1, account = $3 WHERE id = $1 AND checksum = $2");
            let mark = mark.bind(&event.id).bind(event.head.checksum).bind(&event.account);
            // It is found again at the next reading.
            let _ = async { mark.execute(&mut self.pool.acquire().await?).await }.await;
        }
    }
}

/// What a commit writes to an event's row.
pub(crate) struct Update {
    pub(crate) id: String,
    pub(crate) account: String,
    pub(crate) head: Head,
    pub(crate) summary: Summary,
    pub(crate) is_in_play: bool,
    pub(crate) backup: Due,
}

/// What [`Due::Soon`] is stored as.
pub(crate) const SOON: i64 = -1;

/// When the event needs an automatic backup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Due {
    /// No sooner than it did.
    AsBefore,
    Now,
    /// It has changed. A few seconds' changes go into one backup.
    Soon,
    /// It has none of this state, and there may be thousands like it.
    Sometime,
}

impl Update {
    pub(crate) fn new(id: &str, account: &str, head: Head, event: &Tournament, backup: Due) -> Self {
        let (summary, is_in_play) = (event.summary(), event.published_rounds() > 0 && !event.is_closed());
        Self { id: id.into(), account: account.into(), head, summary, is_in_play, backup }
    }

    fn bound(&self, sql: &'static str) -> Result<Query<'_, Any, AnyArguments>, StoreError> {
        let (Self { head, summary, .. }, json) = (self, serde_json::to_string(&self.summary)?);
        let day = summary.day(&jiff::tz::TimeZone::UTC);
        Ok(sqlx::query(sql)
            .bind(&self.id)
            .bind(&self.account)
            .bind(&head.generation)
            .bind(head.version as i64)
            .bind(head.checksum)
            .bind(checksum(&[json.as_bytes()]))
            .bind(json)
            .bind(summary.created_at.as_microsecond())
            .bind(i64::from(summary.phase == Phase::Closed))
            .bind(match self.backup {
                Due::AsBefore => 0,
                Due::Now => head.version as i64,
                Due::Soon => SOON,
                Due::Sometime => -2,
            })
            .bind(if self.is_in_play { crate::clock::now().as_microsecond() } else { 0 })
            .bind(searchable(&format!("{} {} {} {day}", summary.name, summary.place, summary.game))))
    }

    /// Refused if the event is there already.
    pub(crate) async fn insert(&self, connection: &mut Connection) -> Result<(), StoreError> {
        let insert = self.bound(
            "INSERT INTO tournaments (id, account, generation, version, checksum, summary_checksum, summary, created_at, closed, backup_due, played_at, found_by)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING",
        )?;
        done(insert.execute(connection).await?.rows_affected())
    }

    /// Refused unless the journal still ends with the very entry that was `seen`, and if one is given, in that generation.
    pub(crate) async fn after(
        &self,
        connection: &mut Connection,
        seen: i64,
        generation: Option<&str>,
    ) -> Result<(), StoreError> {
        let update = self.bound(
            "UPDATE tournaments SET account = $2, generation = $3, version = $4, checksum = $5, summary_checksum = $6, summary = $7,
                 created_at = $8, closed = $9, damaged = CASE WHEN generation = $3 AND version <> $4 THEN damaged ELSE 0 END,
                 backup_due = CASE WHEN $10 > 0 OR $10 <> 0 AND backup_due <= 0 THEN $10 ELSE backup_due END, played_at = $11, found_by = $12
             WHERE id = $1 AND checksum = $13 AND generation = coalesce($14, generation)",
        )?;
        done(update.bind(seen).bind(generation).execute(connection).await?.rows_affected())
    }
}

fn done(rows: u64) -> Result<(), StoreError> {
    if rows == 1 { Ok(()) } else { Err(StoreError::Replaced) }
}
