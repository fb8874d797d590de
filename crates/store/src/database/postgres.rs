//! Connecting to PostgreSQL, and hearing from it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions, PgSslMode};
use sqlx::{ConnectOptions, Connection};
use tokio::time::timeout;

use super::health::{Health, STEP, TURN};
use super::{CHANNEL, Database, Engine, pool_with};
use crate::StoreError;
use crate::error::cause_of;

/// A commit is flushed whatever the database's default, and a server that freezes cannot hold an event's lock for ever.
/// A wait for a lock ends just before its step would, since PostgreSQL does not notice that nobody is waiting any more.
pub(super) const SETTINGS: &str = "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '30s';
    SET lock_timeout = '4500ms';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
const URL_FORM: &str =
    "write its address as postgres://USER:PASSWORD@HOST/NAME, with any / ? # or @ within a part as %2F %3F %23 or %40";
/// The driver passes over any other in silence.
const PARAMETERS: &str =
    "sslmode sslrootcert sslcert sslkey host hostaddr port dbname user password application_name options";
const NOT_PERMITTED: &str = "42501";

/// A connection that has lain idle for longer is tried before it is used.
const STILL_WARM: Duration = Duration::from_millis(50);
const PING_PATIENCE: Duration = Duration::from_secs(2);

/// As psql would take it. An error never quotes a password.
fn read_address(url: &str) -> Result<(PgConnectOptions, AnyConnectOptions), String> {
    // Part of such a password would be taken for the host or the database's name, and shown.
    let credentials = url.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
    if credentials.is_some_and(|(credentials, _)| credentials.contains(['/', '?', '#'])) {
        return Err(URL_FORM.into());
    }
    let mut options: AnyConnectOptions = url.parse().map_err(|_| URL_FORM)?;
    let given: Vec<(String, String)> = options.database_url.query_pairs().into_owned().collect();
    if let Some((name, value)) = given.iter().find(|(name, _)| !PARAMETERS.split(' ').any(|known| known == name)) {
        // Without a value, it may be the rest of a password.
        let which =
            if value.is_empty() { "a parameter without a value".into() } else { format!("the parameter {name:?}") };
        return Err(format!("its address has {which}. Those known are {}", PARAMETERS.replace(' ', ", ")));
    }
    let setting = |name: &str, variable| {
        given.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.clone()).or(std::env::var(variable).ok())
    };
    let mode = setting("sslmode", "PGSSLMODE").map(|mode| mode.parse::<PgSslMode>()).transpose();
    let mode = mode.map_err(|_| "sslmode is one of disable, allow, prefer, require, verify-ca and verify-full")?;
    let checks = matches!(mode, Some(PgSslMode::Require | PgSslMode::VerifyCa | PgSslMode::VerifyFull));
    let authority = setting("sslrootcert", "PGSSLROOTCERT").filter(|_| checks);
    // The driver would not say which file it cannot read.
    if let Some(file) = authority.as_ref().filter(|given| !given.contains("-----BEGIN")) {
        std::fs::File::open(file).map_err(|error| format!("cannot read its sslrootcert {file}: {error}"))?;
    }
    if matches!(mode, Some(PgSslMode::Require)) && authority.is_some() {
        options.database_url.query_pairs_mut().append_pair("sslmode", "verify-ca");
    }
    Ok((options.database_url.as_str().parse().map_err(|_| URL_FORM)?, options.disable_statement_logging()))
}

impl Database {
    /// A PostgreSQL database, which must exist and be able to hold any name. Any number of servers may share it.
    pub async fn connect(url: &str, folder: &Path) -> Result<Self, StoreError> {
        Self::connect_for(url, folder, true).await
    }

    /// The same in any encoding, so that its events can be moved to another.
    pub async fn connect_to_read(url: &str, folder: &Path) -> Result<Self, StoreError> {
        Self::connect_for(url, folder, false).await
    }

    async fn connect_for(url: &str, folder: &Path, writing: bool) -> Result<Self, StoreError> {
        let (own, options) =
            read_address(url).map_err(|cause| StoreError::Unreachable { place: "PostgreSQL".into(), cause })?;
        let place =
            format!("PostgreSQL at {}:{}/{}", own.get_host(), own.get_port(), own.get_database().unwrap_or_default());
        let unusable = |cause: String| StoreError::Unreachable { place: place.clone(), cause };
        let first = async {
            let mut first = own.connect().await?;
            let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut first).await?;
            first.close().await.map(|()| encoding)
        };
        let encoding = timeout(TURN, first).await.map_err(|_| unusable("it does not answer".into()))?;
        let encoding = encoding.map_err(|error| unusable(cause_of(&error)))?;
        // SQL_ASCII keeps bytes as they come.
        if writing && !["UTF8", "SQL_ASCII"].contains(&&*encoding) {
            return Err(unusable(format!(
                "its encoding is {encoding}, which cannot hold every name. Create a database with ENCODING 'UTF8' \
                 TEMPLATE template0, and move any events there with roundcall backup and roundcall restore."
            )));
        }
        let health = Arc::new(Health::new(place.clone(), None));
        let heard = Arc::clone(&health);
        let pool = pool_with(SETTINGS).max_connections(12).acquire_timeout(STEP).before_acquire(move |one, its| {
            // One from before an outage may never answer again.
            let is_recent = heard.listening_since().is_none_or(|since| its.age <= since.elapsed());
            let answers = async move { matches!(timeout(PING_PATIENCE, one.ping()).await, Ok(Ok(()))) };
            Box::pin(async move { Ok(is_recent && (its.idle_for < STILL_WARM || answers.await)) })
        });
        let engine = Engine::Postgres(Box::new(own.disable_statement_logging()));
        Self::ready(pool.connect_lazy_with(options), health, engine, folder.into()).await.map_err(|error| match error {
            StoreError::Database(sqlx::Error::Database(said)) if said.code().as_deref() == Some(NOT_PERMITTED) => {
                unusable(format!("{}. Make that user the database's owner.", said.message()))
            }
            other => other,
        })
    }

    /// For the names that servers commit under. A standby refuses it.
    pub(crate) async fn listen(&self, patience: Duration) -> sqlx::Result<PgListener> {
        let Engine::Postgres(options) = &*self.engine else { return Err(sqlx::Error::PoolClosed) };
        let pool = PgPoolOptions::new().max_connections(1).max_lifetime(None).acquire_timeout(patience);
        let mut listener = PgListener::connect_with(&pool.connect_lazy_with(PgConnectOptions::clone(options))).await?;
        listener.eager_reconnect(false);
        if is_heard(&mut listener, patience).await? { Ok(listener) } else { Err(sqlx::Error::PoolTimedOut) }
    }
}

/// Asks to listen, which does no harm twice. False if no answer came in time.
pub(crate) async fn is_heard(listener: &mut PgListener, patience: Duration) -> sqlx::Result<bool> {
    let listen = sqlx::raw_sql(sqlx::AssertSqlSafe(format!("LISTEN {CHANNEL}"))).execute(listener);
    timeout(patience, listen).await.map_or(Ok(false), |answer| answer.map(|_| true))
}
