//! When a webhook may be used. Servers that share a database take turns, and so share its rate limit too.

use std::time::Duration;

use super::{Delivery, Discord, now, posts};
use crate::StoreError;

/// A time further ahead than this was written before the clock was put back, and holds nothing up.
pub const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
/// Longer than a request can take. The turn of a server that dies ends by itself.
const TURN: Duration = Duration::from_secs(60);

/// What a turn came to.
pub struct Tried {
    pub outcome: Delivery,
    /// What Discord's rate limit asks for.
    pub pause: Duration,
    /// The pause is for every webhook.
    pub is_global: bool,
    /// How long posts then wait, after a failure.
    pub back_off: Duration,
    /// The key of a test that arrived.
    pub test: Option<String>,
}

fn micros(time: Duration) -> i64 {
    time.min(LONGEST_WAIT).as_micros() as i64
}

impl Discord<'_> {
    /// The accounts whose webhook is free, and has a post that has waited so long.
    pub async fn ready(&self, waited: Duration) -> Result<Vec<String>, StoreError> {
        let accounts = sqlx::query_scalar(
            "SELECT account FROM discord_webhooks AS hook
             WHERE busy_until NOT BETWEEN $1 AND $2 AND retry_at NOT BETWEEN $1 AND $2 AND EXISTS (
                 SELECT 1 FROM discord_posts WHERE account = hook.account AND due_at <> 0 AND due_at NOT BETWEEN $3 AND $4)",
        );
        let (now, waited) = (now(), micros(waited));
        let accounts = accounts.bind(now).bind(now + micros(LONGEST_WAIT)).bind(now - waited).bind(now + waited);
        Ok(accounts.fetch_all(&mut self.0.pool.acquire().await?).await?)
    }

    /// False if that is no longer the shop's address, another has the turn, or Discord has asked for a pause.
    pub async fn take_turn(&self, account: &str, address: &str) -> Result<bool, StoreError> {
        let mut transaction = self.0.begin().await?;
        let take = sqlx::query(
            "UPDATE discord_webhooks SET busy_until = $5
             WHERE account = $1 AND address = $2 AND busy_until NOT BETWEEN $3 AND $4 AND outcome <> $6",
        );
        let now = now();
        let take = take.bind(account).bind(address).bind(now).bind(now + micros(LONGEST_WAIT)).bind(now + micros(TURN));
        let taken = take.bind(serde_json::to_string(&Delivery::Gone)?).execute(&mut transaction).await?.rows_affected();
        transaction.commit().await.map(|()| taken == 1)
    }

    /// Of a turn in which nothing was sent.
    pub async fn give_up_turn(&self, account: &str, address: &str) -> Result<(), StoreError> {
        let mut transaction = self.0.begin().await?;
        let free = sqlx::query("UPDATE discord_webhooks SET busy_until = 0 WHERE account = $1 AND address = $2");
        free.bind(account).bind(address).execute(&mut transaction).await?;
        transaction.commit().await
    }

    pub async fn end_turn(&self, account: &str, address: &str, tried: &Tried) -> Result<(), StoreError> {
        let (now, mut transaction) = (now(), self.0.begin().await?);
        let end = sqlx::query(
            "UPDATE discord_webhooks SET busy_until = $3, retry_at = $4, outcome = $5, failures = (failures + 1) * $6,
                 sent_at = coalesce($7, sent_at), last_test = coalesce($8, last_test)
             WHERE account = $1 AND address = $2",
        );
        let free_at = now + micros(tried.pause);
        let end = end.bind(account).bind(address).bind(free_at).bind(now + micros(tried.back_off));
        let end = end.bind(serde_json::to_string(&tried.outcome)?).bind(i64::from(!tried.back_off.is_zero()));
        let sent_at = (tried.outcome == Delivery::Sent).then(|| jiff::Timestamp::now().as_microsecond());
        let is_current = end.bind(sent_at).bind(&tried.test).execute(&mut transaction).await?.rows_affected() == 1;
        if tried.is_global {
            let all = sqlx::query("UPDATE discord_webhooks SET busy_until = $1 WHERE busy_until < $1");
            all.bind(free_at).execute(&mut transaction).await?;
        }
        if is_current && tried.outcome == Delivery::Gone {
            posts::keep_only(&mut transaction, account, 0).await?;
        }
        transaction.commit().await
    }
}
