//! A fresh database for each test, and the steps that several tests take.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use roundcall_core::ruleset::Preset;
use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Actor, Changes, Command};
use roundcall_store::{Backup, Database, Listing, Live, OWNER, Progress, RequestKey, RestoredEvent, Store, StoreError};
use serde_json::{Value, json};
use tempfile::TempDir;

const POSTGRES: &str = "ROUNDCALL_TEST_POSTGRES";
pub(crate) const PASSWORD: &str = "plums and pears";
pub(crate) const BEGIN: Command =
    Command::BeginRound { round: 1, allow_rematch: false, scenario: None, minutes: None, untimed: false };

/// Where one server's data lives, through any number of restarts.
pub(crate) struct Machine {
    folder: TempDir,
    /// The address of its own PostgreSQL database, unless it is on SQLite.
    postgres: Option<String>,
}

impl Machine {
    /// For tests that hold whatever the database. `.ci/with-postgres` runs them on PostgreSQL.
    pub(crate) async fn new() -> Self {
        if std::env::var_os(POSTGRES).is_some() { Self::on_postgres().await } else { Self::on_sqlite() }
    }

    pub(crate) fn on_sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), postgres: None }
    }

    pub(crate) async fn on_postgres() -> Self {
        let server = std::env::var(POSTGRES).expect("run this under .ci/with-postgres");
        let name = format!("test_{}", roundcall_store::random_token::<12>().unwrap());
        let pool = sqlx::PgPool::connect(&format!("{server}/postgres")).await.unwrap();
        sqlx::raw_sql(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&pool).await.unwrap();
        pool.close().await;
        Self { postgres: Some(format!("{server}/{name}")), ..Self::on_sqlite() }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The database itself, behind the store's back.
    pub(crate) async fn raw(&self) -> sqlx::AnyConnection {
        sqlx::any::install_default_drivers();
        let url = self.postgres.clone().unwrap_or(format!("sqlite:{}?mode=rwc", self.file().display()));
        <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await.unwrap()
    }

    pub(crate) async fn tamper(&self, sql: &str) {
        let mut connection = self.raw().await;
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        sqlx::Connection::close(connection).await.unwrap();
    }

    /// Another server on the same PostgreSQL database, with a data folder of its own.
    pub(crate) fn beside(&self) -> Self {
        Self { postgres: self.postgres.clone(), ..Self::on_sqlite() }
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder.path().join("events.db")
    }

    /// A handle of its own, as the command line has beside a server.
    pub(crate) async fn database(&self) -> Result<Database, StoreError> {
        match &self.postgres {
            Some(url) => Database::connect(url, self.folder.path()).await,
            None => Database::open(&self.file()).await,
        }
    }

    pub(crate) async fn open(&self) -> Result<Store, StoreError> {
        Store::new(self.database().await?)
    }

    pub(crate) async fn serving(self) -> (Self, Store) {
        let store = self.open().await.unwrap();
        (self, store)
    }
}

pub(crate) fn register(names: &[&str]) -> Command {
    Command::Register { entrants: names.iter().copied().map(NewEntrant::named).collect() }
}

pub(crate) async fn create(
    store: &Store,
    commands: Vec<Command>,
    key: Option<RequestKey>,
) -> Result<Arc<Live>, StoreError> {
    let choices = Changes { name: Some("Friday".into()), ..Changes::default() };
    store.create(OWNER, Actor::Program, Preset::named("vanguard").unwrap().rules(), choices, commands, key).await
}

pub(crate) async fn event_of_four(machine: Machine) -> (Machine, Store, Arc<Live>) {
    let (machine, store) = machine.serving().await;
    let live = create(&store, vec![register(&["Aina", "Borys", "Chen", "Dewi"])], None).await.unwrap();
    (machine, store, live)
}

pub(crate) async fn run(live: &Arc<Live>, command: Value) -> u64 {
    live.execute(Actor::Program, serde_json::from_value(command).unwrap(), None).await.unwrap().version
}

/// The first seat wins at every table of that round.
pub(crate) async fn finish(live: &Arc<Live>, round: u32) {
    let open: Vec<_> = {
        let event = live.read();
        event.matches_in(event.round(round).unwrap()).filter(|one| one.is_open()).map(|one| one.id).collect()
    };
    for id in open {
        run(live, json!({"type": "record_result", "match": id, "result": "win"})).await;
    }
}

/// Returns the id of an organiser who has set a password.
pub(crate) async fn invite(store: &Store, name: &str) -> String {
    let accounts = store.accounts();
    accounts.set_password(&accounts.invite(name, None).await.unwrap(), name, PASSWORD).await.unwrap();
    accounts.named(name).await.unwrap().unwrap().id
}

pub(crate) async fn name_owner(store: &Store, name: &str, password: &str) {
    let link = store.accounts().new_password_link(OWNER).await.unwrap();
    store.accounts().set_password(&link, name, password).await.unwrap();
}

/// A backup's file: of one event, or of the whole server.
pub(crate) async fn saved_from(database: &Database, only: Option<&str>) -> Vec<u8> {
    let (mut file, mut bytes) = (database.spool().unwrap(), Vec::new());
    database
        .back_up(
            only.map_or(roundcall_store::Scope::Server, roundcall_store::Scope::Event),
            file.try_clone().unwrap(),
            &Progress::default(),
        )
        .await
        .unwrap();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).unwrap();
    bytes
}

pub(crate) async fn saved(store: &Store, only: Option<&str>) -> Vec<u8> {
    saved_from(store.database(), only).await
}

pub(crate) fn as_file(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file
}

pub(crate) async fn restore(
    store: &Store,
    account: &str,
    file: &[u8],
    replace: bool,
) -> Result<Vec<RestoredEvent>, StoreError> {
    Ok(store
        .restore(account, Actor::Program, Backup::open(as_file(file))?, replace, &Progress::default())
        .await?
        .events)
}

/// Newest first.
pub(crate) async fn ids(store: &Store) -> Vec<String> {
    store.list(Listing::default()).await.unwrap().into_iter().map(|event| event.id).collect()
}

pub(crate) fn unpacked(bytes: &[u8]) -> String {
    let mut plain = Vec::new();
    let is_packed = flate2::read::GzDecoder::new(bytes).read_to_end(&mut plain).is_ok();
    String::from_utf8_lossy(if is_packed { &plain } else { bytes }).into_owned()
}

/// The files under that folder that hold the text, with all their free space.
pub(crate) fn holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let within = |path: PathBuf| match std::fs::read(&path) {
        Ok(bytes) => Vec::from_iter(unpacked(&bytes).contains(text).then_some(path)),
        Err(_) => holding(&path, text),
    };
    std::fs::read_dir(folder).into_iter().flatten().flat_map(|file| within(file.unwrap().path())).collect()
}
