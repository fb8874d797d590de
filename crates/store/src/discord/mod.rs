//! Each shop's Discord webhook, and the posts that wait for it. The web crate words and sends them.

mod news;
mod posts;
mod turns;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::news::Topic;
pub use self::posts::{Progress, Waiting};
pub(crate) use self::posts::{drop_waiting, note_news};
pub use self::turns::{LONGEST_WAIT, Tried};
use crate::{Database, StoreError};

/// It has no `Debug`, since the address is a secret.
#[derive(Clone)]
pub struct Choices {
    pub address: String,
    /// The code of the posts' language.
    pub language: String,
    pub topics: Vec<Topic>,
}

pub struct Webhook {
    pub choices: Choices,
    /// Of the last try.
    pub outcome: Option<Delivery>,
    pub sent_at: Option<Timestamp>,
    /// Tries in a row that did not get through.
    pub failures: u32,
    /// The key of the last test that arrived.
    pub last_test: String,
}

/// What became of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Delivery {
    Sent,
    /// It did not get there, and waits.
    Unreachable,
    /// Discord asked for a pause, and it waits.
    RateLimited,
    /// It may have arrived, and so is not sent again.
    Unanswered,
    /// Discord would not take this message, or sent it elsewhere. It is dropped.
    Rejected,
    /// Discord does not know the webhook. Nothing more is sent to this address.
    Gone,
    /// The server no longer allows this address. Posts wait.
    NotAllowed,
}

impl Delivery {
    /// Whether the message is known not to be in the channel, and may yet get there.
    pub fn is_to_be_repeated(self) -> bool {
        match self {
            Self::Unreachable | Self::RateLimited | Self::NotAllowed => true,
            Self::Sent | Self::Unanswered | Self::Rejected | Self::Gone => false,
        }
    }
}

pub struct Discord<'a>(&'a Database);

impl Database {
    pub fn discord(&self) -> Discord<'_> {
        Discord(self)
    }
}

fn now() -> i64 {
    crate::clock::now().as_microsecond()
}

impl Discord<'_> {
    pub async fn webhook(&self, account: &str) -> Result<Option<Webhook>, StoreError> {
        let row = sqlx::query_as::<_, (String, String, i64, String, i64, i64, String)>(
            "SELECT address, language, topics, outcome, sent_at, failures, last_test FROM discord_webhooks WHERE account = $1",
        );
        let row = row.bind(account).fetch_optional(&mut self.0.pool.acquire().await?).await?;
        Ok(row.map(|(address, language, topics, outcome, sent_at, failures, last_test)| Webhook {
            choices: Choices { address, language, topics: Topic::among(topics).collect() },
            outcome: serde_json::from_str(&outcome).ok(),
            sent_at: Timestamp::from_microsecond(sent_at).ok().filter(|_| sent_at != 0),
            failures: failures.try_into().unwrap_or_default(),
            last_test,
        }))
    }

    /// Another address starts afresh, and gets what waits. What waits under a topic that is left out is dropped.
    pub async fn choose(&self, account: &str, choices: &Choices) -> Result<(), StoreError> {
        let topics = choices.topics.iter().fold(0, |bits, topic| bits | topic.bit());
        let mut transaction = self.0.begin().await?;
        let other = sqlx::query("DELETE FROM discord_webhooks WHERE account = $1 AND address <> $2");
        other.bind(account).bind(&choices.address).execute(&mut transaction).await?;
        let put = sqlx::query(
            "INSERT INTO discord_webhooks (account, address, language, topics) VALUES ($1, $2, $3, $4)
             ON CONFLICT (account) DO UPDATE SET address = $2, language = $3, topics = $4",
        );
        put.bind(account).bind(&choices.address).bind(&choices.language).bind(topics).execute(&mut transaction).await?;
        posts::keep_only(&mut transaction, account, topics).await?;
        transaction.commit().await
    }

    pub async fn remove(&self, account: &str) -> Result<(), StoreError> {
        let mut transaction = self.0.begin().await?;
        sqlx::query("DELETE FROM discord_webhooks WHERE account = $1").bind(account).execute(&mut transaction).await?;
        posts::keep_only(&mut transaction, account, 0).await?;
        transaction.commit().await
    }

    /// The ids of the shop's events of which nothing is posted.
    pub async fn kept_out(&self, account: &str) -> Result<Vec<String>, StoreError> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM discord_kept_out JOIN tournaments ON id = tournament WHERE tournaments.account = $1 ORDER BY id",
        );
        Ok(ids.bind(account).fetch_all(&mut self.0.pool.acquire().await?).await?)
    }

    pub async fn keep_out(&self, id: &str, is_kept_out: bool) -> Result<(), StoreError> {
        // Under the event's lock, so that no command is about to note a post.
        let mut transaction = self.0.begin_alone(id).await?;
        let sql = if is_kept_out {
            drop_waiting(&mut transaction, id).await?;
            "INSERT INTO discord_kept_out (tournament) VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM discord_kept_out WHERE tournament = $1"
        };
        sqlx::query(sql).bind(id).execute(&mut transaction).await?;
        transaction.commit().await
    }
}
