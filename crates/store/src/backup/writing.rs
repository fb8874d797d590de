//! Writing a backup.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use roundcall_core::decks::Game;
use roundcall_core::{JOURNAL_FORMAT, Tournament};
use serde::Serializer;
use tempfile::NamedTempFile;

use super::{BACKUP_EXTENSION, FORMAT, Progress, SavedServer, SavedShop};
use crate::accounts::staff::SavedEmployee;
use crate::database::Connection;
use crate::{Database, Listing, StoreError, journal};

/// A file that gets its name only once it is whole. This user alone can read it.
pub struct Partial {
    file: NamedTempFile,
    path: PathBuf,
}

impl Partial {
    pub(crate) fn ending() -> String {
        format!(".{BACKUP_EXTENSION}.partial")
    }

    pub fn new(path: &Path) -> Result<Self, StoreError> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let file = tempfile::Builder::new().prefix("").suffix(&Self::ending()).tempfile_in(folder);
        // The library's own words name the temporary file.
        Ok(Self { file: file.map_err(|error| StoreError::file(path, error.kind()))?, path: path.into() })
    }

    pub fn file(&self) -> Result<File, StoreError> {
        self.file.as_file().try_clone().map_err(|error| StoreError::file(&self.path, error))
    }

    pub fn keep(self) -> Result<(), StoreError> {
        let Self { file, path } = self;
        let kept = file.as_file().sync_all().and_then(|()| Ok(file.persist(&path).map(drop)?));
        kept.map_err(|error| StoreError::file(&path, error))
    }

    pub(crate) fn write(path: &Path, fill: impl FnOnce(File) -> io::Result<()>) -> Result<(), StoreError> {
        let partial = Self::new(path)?;
        fill(partial.file()?).map_err(|error| StoreError::file(path, error))?;
        partial.keep()
    }
}

pub(super) struct Writer<W: Write> {
    out: BufWriter<GzEncoder<W>>,
    events: usize,
}

impl<W: Write> Writer<W> {
    pub(super) fn new(out: W) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(64 * 1024, GzEncoder::new(out, Compression::default()));
        write!(out, r#"{{"roundcall_backup":{FORMAT},"journal_format":{JOURNAL_FORMAT},"events":["#)?;
        Ok(Self { out, events: 0 })
    }

    pub(super) fn event(&mut self, id: &str, account: &str, event: &Tournament) -> io::Result<()> {
        let (comma, [id, account]) =
            (if self.events == 0 { "" } else { "," }, [id, account].map(serde_json::Value::from));
        write!(self.out, r#"{comma}{{"id":{id},"account":{account},"journal":"#)?;
        serde_json::Serializer::new(&mut self.out).collect_seq(event.history())?;
        self.events += 1;
        self.out.write_all(b"}")
    }

    pub(super) fn finish(mut self, shops: &[SavedShop], server: Option<&SavedServer>) -> io::Result<()> {
        self.out.write_all(br#"],"shops":"#)?;
        serde_json::to_writer(&mut self.out, shops)?;
        self.out.write_all(br#","server":"#)?;
        serde_json::to_writer(&mut self.out, &server)?;
        self.out.write_all(b"}")?;
        self.out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?.flush()
    }
}

/// A backup of one event.
pub fn write_event(out: impl Write, id: &str, account: &str, event: &Tournament) -> io::Result<()> {
    let mut writer = Writer::new(out)?;
    writer.event(id, account, event)?;
    writer.finish(&[], None)
}

pub(crate) fn write_shop(out: impl Write, shop: SavedShop) -> io::Result<()> {
    Writer::new(out)?.finish(&[shop], None)
}

pub(crate) fn write_server(out: impl Write, server: &SavedServer) -> io::Result<()> {
    Writer::new(out)?.finish(&[], Some(server))
}

impl SavedServer {
    /// Without card tables.
    pub(crate) async fn of_accounts(connection: &mut Connection) -> Result<Self, StoreError> {
        let accounts = sqlx::query_as("SELECT id, name, password_hash FROM accounts WHERE employer IS NULL");
        let (accounts, employees) =
            (accounts.fetch_all(&mut *connection).await?, SavedEmployee::all(connection).await?);
        let passwords =
            sqlx::query_as("SELECT id, password_hash, password_line FROM accounts WHERE password_hash IS NOT NULL");
        let passwords = passwords.fetch_all(&mut *connection).await?;
        let api_tokens = sqlx::query_as("SELECT hash, account, label, expires_at FROM tokens WHERE kind = $1");
        let api_tokens = api_tokens.bind(crate::accounts::API_TOKEN).fetch_all(connection).await?;
        Ok(Self { accounts, employees, passwords, api_tokens, card_tables: vec![], left_out: vec![] })
    }
}

/// What a backup is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope<'a> {
    Server,
    /// One organiser's events, people and seasons. Only the owner's has its events' private links.
    Account(&'a str),
    Event(&'a str),
}

pub struct Saved {
    pub events: usize,
    /// What is damaged, and so not in it.
    pub left_out: Vec<StoreError>,
}

impl Database {
    /// As it was at one moment. A server may be running.
    pub async fn back_up(&self, scope: Scope<'_>, out: File, progress: &Progress) -> Result<Saved, StoreError> {
        let unwritten = |error: io::Error| StoreError::file(Path::new("the backup's file"), error);
        let mut snapshot = self.begin_snapshot().await?;
        let keeps_links = !matches!(scope, Scope::Account(account) if account != crate::OWNER);
        let events = match scope {
            Scope::Account(account) => {
                self.list(&mut snapshot, Listing { account: Some(account), ..Listing::default() }).await?
            }
            Scope::Event(id) => vec![self.find(&mut snapshot, id).await?.ok_or(StoreError::UnknownTournament)?],
            Scope::Server => self.list(&mut snapshot, Listing::default()).await?,
        };
        progress.begin(events.len());
        let (mut writer, mut left_out, mut damaged) = (Writer::new(out).map_err(unwritten)?, Vec::new(), Vec::new());
        for event in events.into_iter().rev() {
            let (entries, id, account) = (event.journal(&mut snapshot).await, event.id.clone(), event.account.clone());
            let write = move || {
                let whole = entries.and_then(|entries| journal::replayed(&id, entries));
                let whole = whole.map(|whole| if keeps_links { whole } else { whole.without_its_links() });
                (whole.and_then(|whole| writer.event(&id, &account, &whole).map_err(unwritten)), writer)
            };
            let written;
            (written, writer) = tokio::task::spawn_blocking(write).await?;
            match written {
                Err(error @ StoreError::Damaged { .. }) if !matches!(scope, Scope::Event(_)) => {
                    self.note_damage(&event, &error).await;
                    damaged.push(event.id);
                    left_out.push(error);
                }
                other => other?,
            }
            progress.step();
        }
        let (mut server, mut shops) = (None, Vec::new());
        for account in self.shop_owners(&mut snapshot).await? {
            if [Scope::Server, Scope::Account(&account)].contains(&scope) {
                let known = self.read_shop(&mut snapshot, &account).await?;
                left_out.extend((!known.damaged.is_empty()).then_some(StoreError::DamagedShop));
                shops.push(SavedShop { items: known.shop.own_items().collect(), account });
            }
        }
        if scope == Scope::Server {
            let mut card_tables = Vec::new();
            for game in Game::ALL {
                match self.cards().table(game).await {
                    Err(error @ StoreError::DamagedCards(_)) => left_out.push(error),
                    table => card_tables.extend(table?.map(|table| (game, table.cards().to_vec()))),
                }
            }
            server =
                Some(SavedServer { card_tables, left_out: damaged, ..SavedServer::of_accounts(&mut snapshot).await? });
        }
        drop(snapshot);
        let events = writer.events;
        tokio::task::spawn_blocking(move || writer.finish(&shops, server.as_ref())).await?.map_err(unwritten)?;
        Ok(Saved { events, left_out })
    }
}
