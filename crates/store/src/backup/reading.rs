//! Reading a backup: once for what it holds and whether it is whole, and again for each event.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::marker::PhantomData;

use flate2::read::GzDecoder;
use roundcall_core::engine::format1;
use roundcall_core::people::Item;
use roundcall_core::{Entry, JOURNAL_FORMAT, Tournament};
use serde::de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{FORMAT, SavedServer, SavedShop};
use crate::{StoreError, journal};

/// What an upload may unpack to, and each event in it. A 5,000-player event takes about 10 MB.
pub const UPLOADED_BYTES: u64 = 4 << 30;
pub const UPLOADED_EVENT_BYTES: u64 = 128 << 20;
/// More than an event's id has, so that an imported night takes no event's place.
pub const IMPORTED_ID_CHARS: usize = 16;
/// What even an empty event counts as, since each takes some memory.
const LEAST_EVENT_BYTES: u64 = 32 << 10;

#[derive(Deserialize)]
struct SavedEvent<E> {
    id: String,
    account: String,
    journal: Vec<E>,
}

pub(crate) struct Event {
    pub(crate) id: String,
    pub(crate) account: String,
    pub(crate) tournament: Tournament,
}

/// A file that is whole and of a known version. Its events are played through only as they are restored.
pub struct Backup {
    file: File,
    journal_format: u32,
    pub(super) events: usize,
    pub(super) shops: Vec<SavedShop>,
    pub(super) server: Option<SavedServer>,
}

/// The journals' format, and all that is no event.
type Rest = (u32, Vec<SavedShop>, Option<SavedServer>);

/// What the parts of one reading share.
#[derive(Default)]
struct Reading {
    is_upload: bool,
    unpacked: Cell<u64>,
    /// Of those, since the last event ended.
    in_this_event: Cell<u64>,
    /// Why it was broken off, if the file is not at fault.
    stop: RefCell<Option<StoreError>>,
}

impl Reading {
    fn stop(&self, why: StoreError) -> &'static str {
        self.stop.replace(Some(why));
        "broken off"
    }

    fn count(&self, bytes: u64) -> Result<(), &'static str> {
        [&self.unpacked, &self.in_this_event].into_iter().for_each(|count| count.update(|count| count + bytes));
        let is_over = self.unpacked.get() > UPLOADED_BYTES || self.in_this_event.get() > UPLOADED_EVENT_BYTES;
        if self.is_upload && is_over { Err(self.stop(StoreError::BackupTooLarge)) } else { Ok(()) }
    }

    /// Gives each event to `each`.
    fn of<E: DeserializeOwned>(
        &self,
        mut file: &File,
        each: impl FnMut(SavedEvent<E>) -> Result<(), StoreError>,
    ) -> Result<Rest, StoreError> {
        file.rewind().map_err(|_| StoreError::BadBackup)?;
        let mut json = serde_json::Deserializer::from_reader(BufReader::new(Counted(GzDecoder::new(file), self)));
        // Its end is where gzip's checksum is.
        let read =
            json.deserialize_map(Whole(Events(each, self, PhantomData))).and_then(|read| json.end().map(|()| read));
        let is_whole = |mut file: &File| {
            file.rewind()
                .and_then(|()| io::copy(&mut GzDecoder::new(file).take(UPLOADED_BYTES), &mut io::sink()))
                .is_ok()
        };
        // A version can be damaged into a newer one.
        read.map_err(|_| match self.stop.take() {
            Some(StoreError::FromNewerVersion) if !is_whole(file) => StoreError::BadBackup,
            why => why.unwrap_or(StoreError::BadBackup),
        })
    }
}

struct Counted<'a, R>(R, &'a Reading);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.count(count as u64).map(|()| count).map_err(io::Error::other)
    }
}

struct Events<'a, F, E>(F, &'a Reading, PhantomData<E>);

impl<'de, F: FnMut(SavedEvent<E>) -> Result<(), StoreError>, E: DeserializeOwned> Visitor<'de>
    for &mut Events<'_, F, E>
{
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("events")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut events: A) -> Result<(), A::Error> {
        let Events(each, reading, _) = self;
        while let Some(event) = events.next_element()? {
            reading.count(LEAST_EVENT_BYTES.saturating_sub(reading.in_this_event.get())).map_err(Error::custom)?;
            reading.in_this_event.set(0);
            each(event).map_err(|why| Error::custom(reading.stop(why)))?;
        }
        Ok(())
    }
}

impl<'de, F: FnMut(SavedEvent<E>) -> Result<(), StoreError>, E: DeserializeOwned> DeserializeSeed<'de>
    for &mut Events<'_, F, E>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, events: D) -> Result<(), D::Error> {
        events.deserialize_seq(self)
    }
}

struct Whole<'a, F, E>(Events<'a, F, E>);

impl<'de, F: FnMut(SavedEvent<E>) -> Result<(), StoreError>, E: DeserializeOwned> Visitor<'de> for Whole<'_, F, E> {
    type Value = Rest;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a backup")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut parts: A) -> Result<Self::Value, A::Error> {
        let (mut format, mut journal_format, mut events, mut server) = (None, None, None, None);
        let mut shops = Vec::new();
        while let Some(name) = parts.next_key::<String>()? {
            match name.as_str() {
                "roundcall_backup" => format = Some(parts.next_value()?),
                "journal_format" => journal_format = Some(parts.next_value()?),
                "events" => events = Some(parts.next_value_seed(&mut self.0)?),
                "shops" => shops = parts.next_value()?,
                "server" => server = parts.next_value()?,
                _ => drop(parts.next_value::<IgnoredAny>()?),
            }
            if format > Some(FORMAT) || journal_format > Some(JOURNAL_FORMAT) {
                return Err(Error::custom(self.0.1.stop(StoreError::FromNewerVersion)));
            }
        }
        Ok((format.and(events).and(journal_format).ok_or(Error::custom("a part is missing"))?, shops, server))
    }
}

impl Backup {
    /// Of any size. It reads the whole file.
    pub fn open(file: File) -> Result<Self, StoreError> {
        Self::outlined(file, &Reading::default())
    }

    /// The same, within the limits of an upload.
    pub fn uploaded(file: File) -> Result<Self, StoreError> {
        Self::outlined(file, &Reading { is_upload: true, ..Reading::default() })
    }

    fn outlined(file: File, reading: &Reading) -> Result<Self, StoreError> {
        let (mut ids, mut owners) = (HashSet::new(), HashSet::new());
        let (journal_format, shops, server) = reading.of(&file, |event: SavedEvent<IgnoredAny>| {
            let is_valid = journal::is_id(&event.id) && journal::is_id(&event.account) && ids.insert(event.id);
            owners.insert(event.account);
            if is_valid { Ok(()) } else { Err(StoreError::BadBackup) }
        })?;
        let mut keepers = HashSet::new();
        let is_valid = |item: &Item| {
            item.is_valid()
                && !matches!(item, Item::Night(night) if !journal::is_id(&night.id) || night.id.len() < IMPORTED_ID_CHARS)
        };
        let are_valid = shops.iter().all(|shop| keepers.insert(&shop.account) && shop.items.iter().all(is_valid));
        owners.extend(keepers.into_iter().cloned());
        let has_all_accounts = server.as_ref().is_none_or(|server| {
            let known: HashSet<_> = server.accounts.iter().map(|(id, ..)| id).collect();
            let staff: HashSet<_> = server.employees.iter().map(|one| &one.id).collect();
            let holders = server.api_tokens.iter().map(|token| &token.1).filter(|id| !staff.contains(id));
            let employers = server.employees.iter().map(|one| &one.employer);
            owners.iter().chain(holders).chain(employers).all(|id| known.contains(id)) && known.is_disjoint(&staff)
        });
        if has_all_accounts && are_valid && (server.is_some() || shops.len() < 2) {
            Ok(Self { file, journal_format, events: ids.len(), shops, server })
        } else {
            Err(StoreError::BadBackup)
        }
    }

    /// Each is played through, so that nothing is restored that could not be opened.
    pub(crate) fn each_event(&self, mut each: impl FnMut(Event) -> Result<(), StoreError>) -> Result<(), StoreError> {
        let mut checked = |SavedEvent { id, account, journal }: SavedEvent<Entry>| {
            each(Event {
                id,
                account,
                tournament: Tournament::replay_checked(journal).map_err(|_| StoreError::BadBackup)?,
            })
        };
        let of_format_1 = |SavedEvent { id, account, journal }: SavedEvent<format1::StoredEntry>| {
            let mut old = format1::Reader::default();
            checked(SavedEvent { id, account, journal: journal.into_iter().map(|entry| old.entry(entry)).collect() })
        };
        let reading = Reading::default();
        if self.journal_format == 1 { reading.of(&self.file, of_format_1) } else { reading.of(&self.file, checked) }
            .map(drop)
    }
}
