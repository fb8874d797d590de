//! A journal's rows in SQL, each checked against the one before it.

use jiff::Timestamp;
use roundcall_core::engine::format1;
use roundcall_core::{Entry, JOURNAL_FORMAT, Tournament};
use sqlx::AssertSqlSafe;

use crate::checksum::checksum;
use crate::database::Connection;
use crate::error::is_damage;
use crate::{Database, StoreError, random_token};

const ROWS_AT_ONCE: usize = 50;

/// The rows of the event whose id is the parameter, though its own row may have lost their generation. It reads them all.
const OF_DAMAGED: &str =
    "substr(generation, 1, length($1) + 1) = $1 || '-' AND generation NOT IN (SELECT generation FROM loose_journals)";

/// Where a journal ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Head {
    /// It changes whenever the journal is rewritten or restored, so that every server reads all of it again.
    pub(crate) generation: String,
    pub(crate) version: u64,
    pub(crate) checksum: i64,
}

pub(crate) struct Row {
    pub(crate) version: i64,
    pub(crate) format: i64,
    pub(crate) body: String,
    pub(crate) checksum: i64,
}

impl Head {
    /// Before the first entry. The checksums that follow vouch for the event's id and owner too.
    pub(crate) fn start(generation: String, id: &str, account: &str) -> Self {
        Self { generation, version: 0, checksum: checksum(&[id.as_bytes(), account.as_bytes()]) }
    }

    pub(crate) fn fresh(id: &str, account: &str) -> Result<Self, StoreError> {
        Ok(Self::start(format!("{id}-{}", random_token::<8>()?), id, account))
    }

    /// Moves on by one row.
    pub(crate) fn push(&mut self, version: i64, format: i64, body: String) -> Row {
        let figures = [self.checksum, version, format].map(i64::to_le_bytes);
        (self.version, self.checksum) = (version as u64, checksum(&[figures.as_flattened(), body.as_bytes()]));
        Row { version, format, body, checksum: self.checksum }
    }

    /// Moves on to the end of that event's history.
    pub(crate) fn push_rest(&mut self, tournament: &Tournament) -> Result<Vec<Row>, StoreError> {
        let entries = tournament.history_after(self.version);
        let row = |one: &Entry| Ok(self.push(one.version as i64, JOURNAL_FORMAT.into(), serde_json::to_string(one)?));
        entries.map(row).collect()
    }
}

/// An id becomes part of addresses and of file names.
pub(crate) fn is_id(id: &str) -> bool {
    (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(crate) async fn insert(connection: &mut Connection, generation: &str, rows: &[Row]) -> Result<(), StoreError> {
    for rows in rows.chunks(ROWS_AT_ONCE) {
        let values = (0..rows.len()).map(|row| 4 * row + 2);
        let values: Vec<_> = values.map(|at| format!("($1, ${at}, ${}, ${}, ${})", at + 1, at + 2, at + 3)).collect();
        let sql =
            format!("INSERT INTO journals (generation, version, format, body, checksum) VALUES {}", values.join(", "));
        let mut insert = sqlx::query(AssertSqlSafe(sql)).bind(generation);
        for row in rows {
            insert = insert.bind(row.version).bind(row.format).bind(&row.body).bind(row.checksum);
        }
        insert.execute(&mut *connection).await?;
    }
    Ok(())
}

pub(crate) async fn remove(connection: &mut Connection, generation: &str) -> Result<(), StoreError> {
    Ok(sqlx::query("DELETE FROM journals WHERE generation = $1")
        .bind(generation)
        .execute(connection)
        .await
        .map(drop)?)
}

/// Writes a journal that no event has.
pub(crate) async fn insert_loose(
    connection: &mut Connection,
    (id, generation): (&str, &str),
    since: Timestamp,
    rows: &[Row],
) -> Result<(), StoreError> {
    let loose = sqlx::query("INSERT INTO loose_journals (generation, tournament, since) VALUES ($1, $2, $3)");
    loose.bind(generation).bind(id).bind(since.as_microsecond()).execute(&mut *connection).await?;
    insert(connection, generation, rows).await
}

/// How many entries two histories begin with alike. Forgetting rewrites what they say, and they then go by their times.
pub(crate) fn shared(one: &Tournament, other: &Tournament) -> u64 {
    let [own, theirs] = [one, other].map(|event| event.history().filter(|entry| entry.erases()).collect::<Vec<_>>());
    let is_rewritten = own != theirs;
    let is_same = |(own, theirs): &(&Entry, &Entry)| own == theirs || is_rewritten && own.at == theirs.at;
    one.history().zip(other.history()).take_while(is_same).count() as u64
}

/// Gives up an event's journal, to be discarded.
pub(crate) async fn let_go(connection: &mut Connection, id: &str, is_damaged: bool) -> Result<(), StoreError> {
    let own = if is_damaged { format!("journals WHERE {OF_DAMAGED}") } else { "tournaments WHERE id = $1".into() };
    let sql = format!(
        "INSERT INTO loose_journals (generation, tournament, since) SELECT DISTINCT generation, $1, 0 FROM {own}"
    );
    Ok(sqlx::query(AssertSqlSafe(sql)).bind(id).execute(connection).await.map(drop)?)
}

/// The entries that lead from one head to the other, or else the event is damaged.
pub(crate) async fn read(
    connection: &mut Connection,
    id: &str,
    from: Head,
    to: &Head,
) -> Result<Vec<Entry>, StoreError> {
    let rows = sqlx::query_as(
        "SELECT version, format, body, checksum FROM journals
         WHERE generation = $1 AND version > $2 AND version <= $3 ORDER BY version",
    );
    let rows = rows.bind(&to.generation).bind(from.version as i64).bind(to.version as i64).fetch_all(connection).await;
    let rows: Vec<(i64, i64, String, i64)> =
        rows.map_err(|error| if is_damage(&error) { StoreError::damaged(id, error) } else { error.into() })?;
    let (id, to, mut head) = (id.to_owned(), to.clone(), from);
    // Off the async threads, since a large event has tens of thousands.
    tokio::task::spawn_blocking(move || {
        let mut reader = Reader::default();
        let checked = |(version, format, body, stored): (i64, i64, String, i64)| {
            let (expected, row) = (head.version + 1, head.push(version, format, body));
            if row.checksum != stored {
                return Err(StoreError::damaged(&id, format!("entry {expected} is not as it was written")));
            }
            reader.entry(&id, expected, &row)
        };
        let entries = rows.into_iter().map(checked).collect::<Result<_, _>>()?;
        let cut_short = || StoreError::damaged(&id, format!("what follows entry {} is missing", head.version));
        if head == to { Ok(entries) } else { Err(cut_short()) }
    })
    .await?
}

/// Reads one journal's rows, in order.
#[derive(Default)]
pub(crate) struct Reader(format1::Reader);

impl Reader {
    pub(crate) fn entry(&mut self, id: &str, expected: u64, row: &Row) -> Result<Entry, StoreError> {
        let mut entry: Entry = match row.format {
            1 => serde_json::from_str(&row.body).map(|stored| self.0.entry(stored)),
            format if format > JOURNAL_FORMAT.into() => return Err(StoreError::FromNewerVersion),
            _ => serde_json::from_str(&row.body),
        }
        // The parser's own words may quote a name.
        .map_err(|_| StoreError::damaged(id, format!("entry {expected} cannot be read")))?;
        // Nearly all have one fact, and the parser leaves room for four.
        entry.facts.shrink_to_fit();
        if entry.version == expected {
            Ok(entry)
        } else {
            Err(StoreError::damaged(id, format!("entry {expected} is missing")))
        }
    }
}

/// Off the async threads.
pub(crate) async fn replay(id: &str, entries: Vec<Entry>) -> Result<Tournament, StoreError> {
    let replayed = tokio::task::spawn_blocking(|| Tournament::replay(entries)).await;
    replayed.ok().flatten().ok_or_else(|| StoreError::damaged(id, "its entries do not add up"))
}

/// Every step is checked, as a restore would check it.
pub(crate) fn replayed(id: &str, entries: Vec<Entry>) -> Result<Tournament, StoreError> {
    Tournament::replay_checked(entries)
        .map_err(|version| StoreError::damaged(id, format!("entry {version} cannot follow from those before it")))
}

impl Database {
    /// What is left of a damaged journal, a line a row.
    pub(crate) async fn salvage(&self, id: &str) -> Result<Vec<u8>, StoreError> {
        let sql = format!("SELECT {} FROM journals WHERE {OF_DAMAGED} ORDER BY version", self.bytes_of("body"));
        let mut connection = self.pool.acquire().await?;
        connection.be_patient();
        let mut rows = sqlx::query_scalar::<_, Vec<u8>>(AssertSqlSafe(sql)).bind(id).fetch(&mut connection);
        let mut lines = Vec::new();
        while let Some(row) = futures_util::StreamExt::next(&mut rows).await {
            match row {
                Ok(body) => lines.extend(body.into_iter().chain(*b"\n")),
                Err(error) if is_damage(&error) => break,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(lines)
    }

    /// Writes a journal that no event has yet.
    pub(crate) async fn stage(&self, id: &str, generation: &str, rows: &[Row]) -> Result<(), StoreError> {
        let mut transaction = self.begin_alone(generation).await?;
        insert_loose(&mut transaction, (id, generation), Timestamp::now(), rows).await?;
        transaction.commit().await
    }

    /// One at a time, so that commands get their turns.
    pub(crate) async fn discard(&self, generation: &str) -> Result<(), StoreError> {
        let mut transaction = self.begin_alone(generation).await?;
        let loose = sqlx::query("DELETE FROM loose_journals WHERE generation = $1").bind(generation);
        if loose.execute(&mut transaction).await?.rows_affected() > 0 {
            remove(&mut transaction, generation).await?;
        }
        transaction.commit().await
    }

    /// Those that are done with, and those that were begun before that time and so never will be.
    pub(crate) async fn discard_loose(&self, before: Timestamp) -> Result<(), StoreError> {
        let loose = sqlx::query_scalar::<_, String>("SELECT generation FROM loose_journals WHERE since <= $1");
        let loose = loose.bind(before.as_microsecond()).fetch_all(&mut self.pool.acquire().await?).await?;
        for generation in loose {
            self.discard(&generation).await?;
        }
        Ok(())
    }
}
