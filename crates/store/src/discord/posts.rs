//! The posts that wait, and how much of each has gone.

use jiff::{SignedDuration, Timestamp};
use roundcall_core::Tournament;

use super::{Delivery, Discord, Topic, news, now};
use crate::StoreError;
use crate::database::Connection;

#[derive(Clone, Debug)]
pub struct Waiting {
    pub tournament: String,
    pub topic: Topic,
    /// 0 for the final result.
    pub round: u32,
    /// The event's, when it became due.
    pub version: u64,
    pub age: SignedDuration,
    pub sent: Progress,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Of what the post said. Empty until any of it has gone.
    pub fingerprint: String,
    pub lines: u32,
}

/// In the transaction that commits the event's last entry. A restore or an import of a whole event does not come this way.
pub(crate) async fn note_news(
    connection: &mut Connection,
    (id, account): (&str, &str),
    event: &Tournament,
) -> Result<(), StoreError> {
    let due_at = now();
    for (topic, round) in news::of(event) {
        let note = sqlx::query(
            "INSERT INTO discord_posts (tournament, topic, round, account, version, due_at)
             SELECT $1, $2, $3, account, $5, $6 FROM discord_webhooks
             WHERE account = $4 AND (topics & $2) <> 0 AND outcome <> $7
                 AND NOT EXISTS (SELECT 1 FROM discord_kept_out WHERE tournament = $1)
             ON CONFLICT (tournament, topic, round) DO UPDATE SET account = $4, version = $5, due_at = $6",
        );
        let note = note.bind(id).bind(topic.bit()).bind(i64::from(round)).bind(account).bind(event.version() as i64);
        note.bind(due_at).bind(serde_json::to_string(&Delivery::Gone)?).execute(&mut *connection).await?;
    }
    Ok(())
}

/// That event's.
pub(crate) async fn drop_waiting(connection: &mut Connection, id: &str) -> Result<(), StoreError> {
    let all = sqlx::query("UPDATE discord_posts SET due_at = 0 WHERE tournament = $1");
    Ok(all.bind(id).execute(connection).await.map(drop)?)
}

/// Drops what waits in that shop under any other topic.
pub(super) async fn keep_only(connection: &mut Connection, account: &str, topics: i64) -> Result<(), StoreError> {
    let others =
        sqlx::query("UPDATE discord_posts SET due_at = 0 WHERE account = $1 AND due_at <> 0 AND (topic & $2) = 0");
    Ok(others.bind(account).bind(topics).execute(connection).await.map(drop)?)
}

impl Discord<'_> {
    /// The oldest first. Some may have gone stale.
    pub async fn waiting(&self, account: &str) -> Result<Vec<Waiting>, StoreError> {
        let rows = sqlx::query_as::<_, (String, i64, i64, i64, i64, String, i64)>(
            "SELECT tournament, topic, round, version, due_at, fingerprint, lines FROM discord_posts
             WHERE account = $1 AND due_at <> 0 ORDER BY due_at, topic",
        );
        let rows = rows.bind(account).fetch_all(&mut self.0.pool.acquire().await?).await?;
        let read = rows.into_iter().filter_map(|(tournament, topic, round, version, due_at, fingerprint, lines)| {
            Some(Waiting {
                tournament,
                topic: Topic::among(topic).next()?,
                round: round.try_into().ok()?,
                version: version.unsigned_abs(),
                // The clock may have been put back.
                age: crate::clock::now().duration_since(Timestamp::from_microsecond(due_at).ok()?).abs(),
                sent: Progress { fingerprint, lines: lines.try_into().ok()? },
            })
        });
        Ok(read.collect())
    }

    /// It waits no longer, unless a later command has made it due again.
    pub async fn dismiss(&self, post: &Waiting) -> Result<(), StoreError> {
        let mut transaction = self.0.begin().await?;
        let done = sqlx::query(
            "UPDATE discord_posts SET due_at = 0 WHERE tournament = $1 AND topic = $2 AND round = $3 AND version = $4",
        );
        let done = done.bind(&post.tournament).bind(post.topic.bit()).bind(i64::from(post.round));
        done.bind(post.version as i64).execute(&mut transaction).await?;
        transaction.commit().await
    }

    /// Called before a message is sent, so that a crash cannot repeat it. False if it no longer waits, or has moved on.
    pub async fn claim(&self, post: &Waiting, next: &Progress) -> Result<bool, StoreError> {
        self.move_on(post, (&post.sent, next), true).await
    }

    /// Takes a claim back, when its message is known not to have arrived.
    pub async fn release(&self, post: &Waiting, claimed: &Progress) -> Result<(), StoreError> {
        self.move_on(post, (claimed, &post.sent), false).await.map(drop)
    }

    async fn move_on(
        &self,
        post: &Waiting,
        (from, to): (&Progress, &Progress),
        only_if_due: bool,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.0.begin().await?;
        let update = sqlx::query(
            "UPDATE discord_posts SET fingerprint = $6, lines = $7
             WHERE tournament = $1 AND topic = $2 AND round = $3 AND fingerprint = $4 AND lines = $5 AND due_at >= $8",
        );
        let update = update.bind(&post.tournament).bind(post.topic.bit()).bind(i64::from(post.round));
        let update = [from, to].iter().fold(update, |all, one| all.bind(&one.fingerprint).bind(i64::from(one.lines)));
        let moved = update.bind(i64::from(only_if_due)).execute(&mut transaction).await?.rows_affected() == 1;
        transaction.commit().await.map(|()| moved)
    }
}
