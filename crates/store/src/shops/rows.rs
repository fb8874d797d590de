//! A shop's items in SQL.

use roundcall_core::people::{Edit, Item, Presence};
use roundcall_core::{Actor, PersonId, Refusal, SeasonId, Tournament};
use sha2::{Digest, Sha256};
use sqlx::AssertSqlSafe;

use crate::checksum::checksum;
use crate::database::Connection;
use crate::live::context;
use crate::{Database, StoreError};

const ROWS_AT_ONCE: usize = 50;

pub(super) const NIGHT: &str = "night-";

fn person_key(id: PersonId) -> String {
    format!("person-{id}")
}

pub(super) fn season_key(id: SeasonId) -> String {
    format!("season-{id}")
}

pub(super) fn pass_hash(pass: &str) -> String {
    hex::encode(Sha256::digest(pass))
}

const PEOPLE: &str = "people";

/// What stands for an event's id in the names of its automatic backups, and among the erasures.
pub(crate) fn backup_id(account: &str) -> String {
    format!("{PEOPLE}{account}")
}

pub(crate) fn account_backed_up_as(id: &str) -> Option<&str> {
    id.strip_prefix(PEOPLE)
}

pub(crate) fn key(account: &str, item: &Item) -> String {
    match item {
        Item::Name { .. } => format!("name-{account}"),
        Item::Look(_) => format!("look-{account}"),
        Item::Person(id, _) => person_key(*id),
        Item::Season(id, _) => season_key(*id),
        Item::Game(id, _) => format!("game-{id}"),
        Item::Night(night) => format!("{NIGHT}{}", night.id),
    }
}

struct Row {
    id: String,
    pass: Option<String>,
    checksum: i64,
    body: String,
}

impl Row {
    fn of(account: &str, item: &Item) -> Result<Self, StoreError> {
        let (id, body) = (key(account, item), serde_json::to_string(item)?);
        let pass =
            if let Item::Person(_, person) = item { Some(&person.pass).filter(|pass| !pass.is_empty()) } else { None };
        Ok(Self {
            checksum: checksum(&[id.as_bytes(), body.as_bytes()]),
            pass: pass.map(|pass| pass_hash(pass)),
            id,
            body,
        })
    }
}

/// Its id and its checksum, and what it holds unless it is damaged.
pub(super) type Read = (String, i64, Option<Item>);

/// What a change to an event writes to its organiser's shop.
pub(crate) struct NightRows {
    account: String,
    night: Row,
    is_bare: bool,
    /// They are added if they are missing.
    people: Vec<Row>,
}

impl NightRows {
    pub(crate) fn of(id: &str, account: &str, event: &Tournament) -> Result<Self, StoreError> {
        let (night, people) = (event.night(id), event.people_who_played(&context(Actor::Program)?));
        let people = people.into_iter().map(|(id, person)| Row::of(account, &Item::Person(id, person.into())));
        Ok(Self {
            account: account.into(),
            is_bare: !night.concerns_the_shop(),
            night: Row::of(account, &Item::Night(night.into()))?,
            people: people.collect::<Result<_, _>>()?,
        })
    }

    pub(crate) async fn write(&self, database: &Database, connection: &mut Connection) -> Result<(), StoreError> {
        let stored = sqlx::query_as("SELECT checksum, changed FROM shop_items WHERE id = $1").bind(&self.night.id);
        let (checksum, changed): (i64, i64) = stored.fetch_optional(&mut *connection).await?.unwrap_or_default();
        if checksum == self.night.checksum {
            return Ok(());
        }
        let version =
            if self.is_bare && changed == 0 { 0 } else { database.next_version(connection, &self.account).await? };
        put(
            connection,
            (&self.account, if self.is_bare { 0 } else { version }),
            std::slice::from_ref(&self.night),
            REPLACE,
        )
        .await?;
        if put(connection, (&self.account, version), &self.people, "NOTHING").await? > 0 {
            note_backup_due(connection, &self.account).await?;
        }
        Ok(())
    }
}

const REPLACE: &str =
    "UPDATE SET changed = excluded.changed, pass = excluded.pass, checksum = excluded.checksum, body = excluded.body
    WHERE shop_items.account = excluded.account";

/// It returns how many were written. `otherwise` is what to do with a row that is there.
async fn put(
    connection: &mut Connection,
    (account, version): (&str, i64),
    rows: &[Row],
    otherwise: &str,
) -> Result<usize, StoreError> {
    let mut written = 0;
    for rows in rows.chunks(ROWS_AT_ONCE) {
        let values = (0..rows.len()).map(|row| 4 * row + 3);
        let values: Vec<_> =
            values.map(|at| format!("($1, $2, ${at}, ${}, ${}, ${})", at + 1, at + 2, at + 3)).collect();
        let sql = format!(
            "INSERT INTO shop_items (account, changed, id, pass, checksum, body) VALUES {} ON CONFLICT (id) DO {otherwise}",
            values.join(", ")
        );
        let mut insert = sqlx::query(AssertSqlSafe(sql)).bind(account).bind(version);
        for row in rows {
            insert = insert.bind(&row.id).bind(row.pass.as_deref()).bind(row.checksum).bind(&row.body);
        }
        written += insert.execute(&mut *connection).await?.rows_affected() as usize;
    }
    Ok(written)
}

pub(crate) async fn note_backup_due(connection: &mut Connection, account: &str) -> Result<(), StoreError> {
    let due = sqlx::query("UPDATE shops SET backup_due = version WHERE account = $1");
    Ok(due.bind(account).execute(connection).await.map(drop)?)
}

impl Database {
    /// Take it after any event's row, and before the erasures' lock.
    pub(crate) async fn lock_shop(&self, connection: &mut Connection, account: &str) -> Result<(), StoreError> {
        self.lock(connection, &format!("the shop of {account}")).await
    }

    /// It goes by the clock, so that a database that has gone back gives none twice.
    async fn next_version(&self, connection: &mut Connection, account: &str) -> Result<i64, StoreError> {
        self.lock_shop(connection, account).await?;
        let upsert = sqlx::query_scalar(
            "INSERT INTO shops (account, version) VALUES ($1, $2) ON CONFLICT (account)
             DO UPDATE SET version = CASE WHEN shops.version < $2 THEN $2 ELSE shops.version + 1 END RETURNING version",
        );
        let versions: Vec<i64> =
            upsert.bind(account).bind(jiff::Timestamp::now().as_microsecond()).fetch_all(connection).await?;
        Ok(versions.into_iter().sum())
    }

    /// Refused if any of them is another organiser's.
    pub(crate) async fn edit_shop(
        &self,
        connection: &mut Connection,
        account: &str,
        edits: &[Edit],
    ) -> Result<(), StoreError> {
        if edits.is_empty() {
            return Ok(());
        }
        let (version, mut rows) = (self.next_version(connection, account).await?, Vec::new());
        for edit in edits {
            match edit {
                Edit::Put(item) => rows.push(Row::of(account, item)?),
                Edit::Remove(item) => remove(connection, account, &key(account, item)).await?,
            }
        }
        if put(connection, (account, version), &rows, REPLACE).await? < rows.len() {
            return Err(Refusal::NotAllowed.into());
        }
        note_backup_due(connection, account).await
    }

    pub(crate) async fn remove_night(
        &self,
        connection: &mut Connection,
        account: &str,
        id: &str,
    ) -> Result<(), StoreError> {
        self.next_version(connection, account).await?;
        remove(connection, account, &format!("{NIGHT}{id}")).await
    }

    /// Damage can give an event to the owner. Its row with the earlier account would keep its names for good.
    pub(crate) async fn remove_stray_night(
        &self,
        connection: &mut Connection,
        account: &str,
        id: &str,
    ) -> Result<(), StoreError> {
        let earlier = sqlx::query_scalar::<_, String>("SELECT account FROM shop_items WHERE id = $1 AND account <> $2");
        match earlier.bind(format!("{NIGHT}{id}")).bind(account).fetch_optional(&mut *connection).await? {
            Some(earlier) => self.remove_night(connection, &earlier, id).await,
            None => Ok(()),
        }
    }

    /// Those whose `changed` is in that range.
    pub(super) async fn items(
        &self,
        connection: &mut Connection,
        account: &str,
        (after, up_to): (i64, i64),
    ) -> Result<Vec<Read>, StoreError> {
        let [id, body] = ["id", "body"].map(|column| self.bytes_of(column));
        let sql = format!(
            "SELECT {id}, checksum, {body} FROM shop_items WHERE account = $1 AND changed > $2 AND changed <= $3"
        );
        let rows = sqlx::query_as(AssertSqlSafe(sql)).bind(account).bind(after).bind(up_to);
        let rows: Vec<(Vec<u8>, i64, Vec<u8>)> = rows.fetch_all(connection).await?;
        let read = |(id, stored, body): (Vec<u8>, i64, Vec<u8>)| {
            let item = (checksum(&[&id, &body]) == stored).then(|| serde_json::from_slice(&body).ok()).flatten();
            (String::from_utf8_lossy(&id).into_owned(), stored, item)
        };
        Ok(tokio::task::spawn_blocking(move || rows.into_iter().map(read).collect()).await?)
    }
}

async fn remove(connection: &mut Connection, account: &str, id: &str) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM shop_items WHERE account = $1 AND id = $2");
    Ok(delete.bind(account).bind(id).execute(connection).await.map(drop)?)
}

/// Whether no earlier backup of the people may stay after them.
pub(crate) fn erases(edits: &[Edit]) -> bool {
    edits.iter().any(|edit| match edit {
        Edit::Put(Item::Person(_, person)) => person.presence != Presence::Here,
        Edit::Remove(Item::Person(..)) => true,
        Edit::Put(_) | Edit::Remove(_) => false,
    })
}
