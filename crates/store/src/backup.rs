//! The backup file: gzipped JSON, whose checksum shows any damage. It holds seeds and link keys, so it is a secret.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use roundcall_core::decks::{Card, Game};
use roundcall_core::engine::format1;
use roundcall_core::{Entry, JOURNAL_FORMAT, Tournament};
use serde::{Deserialize, Serialize};

use crate::{Database, StoreError, journal};

const FORMAT: u32 = 1;
/// Unpacked. A 5,000-player event takes about a fiftieth of this.
const MOST_BYTES: u64 = 512 * 1024 * 1024;

#[derive(Deserialize)]
struct Versions {
    roundcall_backup: u32,
    #[serde(default)]
    journal_format: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Backup<E = Entry> {
    roundcall_backup: u32,
    journal_format: u32,
    pub(crate) events: Vec<SavedEvent<E>>,
    /// Only in a backup of the whole server.
    pub(crate) server: Option<SavedServer>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedEvent<E = Entry> {
    pub(crate) id: String,
    pub(crate) account: String,
    pub(crate) journal: Vec<E>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedServer {
    /// Each one's id, name and password hash.
    pub(crate) accounts: Vec<(String, String, Option<String>)>,
    /// Each one's hash, account, label and expiry.
    pub(crate) api_tokens: Vec<(String, String, String, i64)>,
    pub(crate) card_tables: Vec<(Game, Vec<Card>)>,
}

impl Backup {
    fn of(events: Vec<SavedEvent>, server: Option<SavedServer>) -> Self {
        Self { roundcall_backup: FORMAT, journal_format: JOURNAL_FORMAT, events, server }
    }

    fn from_format_1(json: &[u8]) -> serde_json::Result<Self> {
        let Backup { events, server, .. }: Backup<format1::StoredEntry> = serde_json::from_slice(json)?;
        let read = |SavedEvent { id, account, journal }: SavedEvent<_>| {
            let mut old = format1::Reader::default();
            SavedEvent { id, account, journal: journal.into_iter().map(|entry| old.entry(entry)).collect() }
        };
        Ok(Self::of(events.into_iter().map(read).collect(), server))
    }

    pub fn events(&self) -> usize {
        self.events.len()
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, StoreError> {
        let pack = || {
            let mut packed = GzEncoder::new(Vec::new(), Compression::default());
            packed.write_all(&serde_json::to_vec(self)?)?;
            packed.finish()
        };
        pack().map_err(|error| StoreError::Internal(error.to_string()))
    }

    /// Every event in it is played through, so that nothing is restored that could not be opened.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoreError> {
        let mut json = Vec::new();
        GzDecoder::new(bytes).take(MOST_BYTES).read_to_end(&mut json).map_err(|_| StoreError::BadBackup)?;
        let versions: Versions = serde_json::from_slice(&json).map_err(|_| StoreError::BadBackup)?;
        if versions.roundcall_backup > FORMAT || versions.journal_format > JOURNAL_FORMAT {
            return Err(StoreError::FromNewerVersion);
        }
        let backup =
            if versions.journal_format == 1 { Self::from_format_1(&json) } else { serde_json::from_slice(&json) };
        let backup = backup.map_err(|_| StoreError::BadBackup)?;
        let mut ids = std::collections::HashSet::new();
        let is_valid = |event: &SavedEvent| {
            journal::is_id(&event.id)
                && ids.insert(event.id.clone())
                && Tournament::replay_checked(event.journal.clone()).is_ok()
        };
        if backup.events.iter().all(is_valid) { Ok(backup) } else { Err(StoreError::BadBackup) }
    }
}

impl Database {
    /// One event, or without an id the whole server, as it was at one moment. A server may be running.
    pub async fn backup(&self, only: Option<&str>) -> Result<Backup, StoreError> {
        let mut snapshot = self.begin_snapshot().await?;
        let listed =
            sqlx::query_as("SELECT id, account FROM tournaments WHERE CAST($1 AS TEXT) IS NULL OR id = $1 ORDER BY id");
        let listed: Vec<(String, String)> = listed.bind(only).fetch_all(&mut *snapshot).await?;
        let mut events = Vec::new();
        for (id, account) in listed {
            events.push(SavedEvent { journal: journal::read_after(&mut snapshot, &id, 0).await?, id, account });
        }
        if only.is_some() {
            return if events.is_empty() { Err(StoreError::UnknownTournament) } else { Ok(Backup::of(events, None)) };
        }
        let accounts = sqlx::query_as("SELECT id, name, password_hash FROM accounts").fetch_all(&mut *snapshot).await?;
        let api_tokens = sqlx::query_as("SELECT hash, account, label, expires_at FROM tokens WHERE kind = $1");
        let api_tokens = api_tokens.bind(crate::accounts::API_TOKEN).fetch_all(&mut *snapshot).await?;
        snapshot.rollback().await?;
        let mut card_tables = Vec::new();
        for game in Game::ALL {
            card_tables.extend(self.cards().table(game).await?.map(|table| (game, table.cards().to_vec())));
        }
        Ok(Backup::of(events, Some(SavedServer { accounts, api_tokens, card_tables })))
    }
}
