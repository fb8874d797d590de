//! A folder of automatic backups. Each is named by its event's id and its time.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use roundcall_core::record::Withdrawals;
use roundcall_core::{Actor, Entry};

use crate::live::context;
use crate::withdrawals::Erasure;
use crate::{BACKUP_EXTENSION, Backup, Partial, StoreError, journal, write_event};

/// Of each event's steps.
const KEPT: usize = 5;
const TIME_IN_NAME: &str = "%Y%m%d-%H%M%S%.3f";
/// After the time, in the name of a backup that the next one replaces.
const LATEST: &str = ".latest";
/// Of what was left of a damaged journal.
const SALVAGE_EXTENSION: &str = "damaged";
/// It holds the number and the stamp of the last erasure that the folder has been through.
const ERASED: &str = "roundcall-erasures.txt";

/// It holds a time, before which no backup is named.
const NOT_BEFORE: &str = "roundcall-not-before.txt";
/// It tells a second folder from another stick, from another server's, and from the empty folder where a stick was.
const MARK: &str = "roundcall-second-folder.txt";

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Folder(pub(crate) PathBuf);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Such as a round or the closing, to which one may want to go back.
    Step,
    /// Of the changes since the last step.
    Latest,
    Salvage,
}

pub(crate) struct Kept {
    pub(crate) path: PathBuf,
    pub(crate) time: Timestamp,
}

impl Kept {
    pub(crate) fn is_backup(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending == BACKUP_EXTENSION)
    }

    fn is_step(&self) -> bool {
        self.is_backup() && !self.path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with(LATEST))
    }

    pub(crate) fn open(&self) -> Result<Backup, StoreError> {
        Backup::open(File::open(&self.path).map_err(|error| StoreError::file(&self.path, error))?)
    }

    fn remove(&self) -> Result<(), StoreError> {
        match std::fs::remove_file(&self.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(StoreError::file(&self.path, error)),
            _ => Ok(()),
        }
    }

    /// Nobody can be told apart in what is left of a journal, so it keeps its results and loses every name and note.
    fn blank(&self) -> Result<(), StoreError> {
        let rows = std::fs::read(&self.path).map_err(|error| StoreError::file(&self.path, error))?;
        let entries = rows.split(|&byte| byte == b'\n').filter_map(|row| serde_json::from_slice::<Entry>(row).ok());
        let lines = entries.map(|entry| Ok(serde_json::to_string(&entry.without_texts())? + "\n"));
        let blanked = lines.collect::<Result<String, StoreError>>()?;
        Partial::write(&self.path, |mut file| file.write_all(blanked.as_bytes()))
    }

    /// Writes it anew without them. One that cannot be read may name them too, and so goes.
    fn erase(&self, withdrawn: &Withdrawals) -> Result<(), StoreError> {
        let rewrite = |event: crate::backup::Event| {
            let (version, (after, _)) =
                (event.tournament.version(), event.tournament.upholding(withdrawn, &context(Actor::Program)?));
            if after.version() == version {
                return Ok(());
            }
            Partial::write(&self.path, |file| write_event(file, &event.id, &event.account, &after))
        };
        match self.open().and_then(|backup| backup.each_event(rewrite)) {
            Err(StoreError::BadBackup | StoreError::FromNewerVersion) => self.remove(),
            other => other,
        }
    }
}

fn parsed(name: &str) -> Option<(&str, Timestamp)> {
    let (stem, _) =
        name.rsplit_once('.').filter(|(_, ending)| [BACKUP_EXTENSION, SALVAGE_EXTENSION].contains(ending))?;
    let (id, written) = stem.trim_end_matches(LATEST).split_once('-').filter(|(id, _)| journal::is_id(id))?;
    let time = jiff::fmt::strtime::parse(format!("{TIME_IN_NAME} %z"), format!("{written} +0000")).ok()?;
    Some((id, time.to_timestamp().ok()?))
}

impl Folder {
    fn unusable(&self, error: std::io::Error) -> StoreError {
        StoreError::file(&self.0, error)
    }

    fn names(&self) -> Result<impl Iterator<Item = String>, StoreError> {
        let files = std::fs::read_dir(&self.0).map_err(|error| self.unusable(error))?;
        Ok(files.filter_map(|file| file.ok()?.file_name().into_string().ok()))
    }

    /// By event, and oldest first.
    pub(crate) fn contents(&self, wanted: impl Fn(&str) -> bool) -> Result<BTreeMap<String, Vec<Kept>>, StoreError> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for name in self.names()?.filter(|name| name.split_once('-').is_some_and(|(id, _)| wanted(id))) {
            if let Some((id, time)) = parsed(&name) {
                all.entry(id.to_owned()).or_default().push(Kept { path: self.0.join(&name), time });
            }
        }
        all.values_mut().for_each(|own| own.sort_by_key(|one| one.time));
        Ok(all)
    }

    pub(crate) fn of_event(&self, id: &str) -> Result<Vec<Kept>, StoreError> {
        Ok(self.contents(|other| other == id)?.into_values().next().unwrap_or_default())
    }

    /// Never before the latest's time, or once the clock had been set back each new backup would be pruned as the oldest.
    pub(super) fn add(
        &self,
        id: &str,
        kind: Kind,
        fill: impl FnOnce(File) -> std::io::Result<()>,
    ) -> Result<PathBuf, StoreError> {
        let last = self.of_event(id)?.last().map(|last| last.time).max(self.not_before());
        let just_after = last.and_then(|time| time.checked_add(SignedDuration::from_millis(1)).ok());
        let time = just_after.into_iter().fold(Timestamp::now(), Timestamp::max);
        let ending = match kind {
            Kind::Step => format!(".{BACKUP_EXTENSION}"),
            Kind::Latest => format!("{LATEST}.{BACKUP_EXTENSION}"),
            Kind::Salvage => format!(".{SALVAGE_EXTENSION}"),
        };
        let path = self.0.join(format!("{id}-{}{ending}", time.strftime(TIME_IN_NAME)));
        Partial::write(&path, fill)?;
        self.prune(id).map(|()| path)
    }

    fn not_before(&self) -> Option<Timestamp> {
        std::fs::read_to_string(self.0.join(NOT_BEFORE)).ok()?.parse().ok()
    }

    pub(super) fn name_none_before(&self, time: Timestamp) -> Result<(), StoreError> {
        self.note(NOT_BEFORE, &self.not_before().unwrap_or_default().max(time).to_string())
    }

    /// It leaves the last few steps, and the newest backup of any kind.
    fn prune(&self, id: &str) -> Result<(), StoreError> {
        let all = self.of_event(id)?;
        let backups = || all.iter().rev().filter(|one| one.is_backup());
        let (steps, replaced) = (backups().filter(|one| one.is_step()), backups().skip(1).filter(|one| !one.is_step()));
        steps.skip(KEPT).chain(replaced).try_for_each(Kept::remove)
    }

    pub(super) fn salvage(&self, id: &str, rows: &[u8]) -> Result<(), StoreError> {
        self.add(id, Kind::Salvage, |mut file| file.write_all(rows)).map(drop)
    }

    /// Under the same name, unless it is here already.
    pub(super) fn copy(&self, id: &str, backup: &Path) -> Result<(), StoreError> {
        let path = self.0.join(backup.file_name().unwrap_or_default());
        if !path.exists() {
            Partial::write(&path, |mut file| std::io::copy(&mut File::open(backup)?, &mut file).map(drop))?;
            self.prune(id)?;
        }
        Ok(())
    }

    /// What a crash left half written.
    pub(super) fn tidy(&self) -> Result<(), StoreError> {
        let mut partials = self.names()?.filter(|name| name.ends_with(&Partial::ending()));
        partials.try_for_each(|name| Kept { path: self.0.join(name), time: Timestamp::UNIX_EPOCH }.remove())
    }

    pub(super) fn mark(&self) -> Result<String, StoreError> {
        std::fs::read_to_string(self.0.join(MARK)).map_err(|error| self.unusable(error))
    }

    /// Refused unless the server of that name put it there.
    pub(super) fn mark_of(&self, name: &str) -> Result<String, StoreError> {
        Some(self.mark()?).filter(|mark| mark.starts_with(name)).ok_or(StoreError::OthersFolder)
    }

    pub(super) fn put_mark(&self, name: &str) -> Result<(), StoreError> {
        self.note(MARK, &format!("{name} {}", crate::random_token::<12>()?))
    }

    pub(super) fn last_erasure(&self) -> Result<Option<(i64, String)>, StoreError> {
        std::fs::metadata(&self.0).map_err(|error| self.unusable(error))?;
        let noted = std::fs::read_to_string(self.0.join(ERASED)).unwrap_or_default();
        Ok(noted.trim().split_once(' ').and_then(|(number, stamp)| Some((number.parse().ok()?, stamp.into()))))
    }

    /// Each event comes with what it has withdrawn, or with None if none of its backups may stay.
    pub(super) fn erase(
        &self,
        events: &BTreeMap<String, Option<Withdrawals>>,
        up_to: &Erasure,
    ) -> Result<(), StoreError> {
        self.tidy()?;
        for (id, kept) in self.contents(|id| events.contains_key(id))? {
            for one in kept {
                match &events[&id] {
                    Some(withdrawn) if one.is_backup() => one.erase(withdrawn)?,
                    Some(_) => one.blank()?,
                    None => one.remove()?,
                }
            }
        }
        self.note(ERASED, &format!("{} {}\n", up_to.number, up_to.stamp))
    }

    pub(crate) fn note(&self, name: &str, text: &str) -> Result<(), StoreError> {
        Partial::write(&self.0.join(name), |mut file| file.write_all(text.as_bytes()))
    }

    /// Gives it each event's latest backup in the other.
    pub(super) fn follow(&self, other: &Self) -> Result<(), StoreError> {
        let own: HashSet<_> = self.names()?.collect();
        for (id, kept) in other.contents(|_| true)? {
            let is_new = |one: &&Kept| {
                !one.path.file_name().and_then(|name| name.to_str()).is_some_and(|name| own.contains(name))
            };
            kept.iter()
                .rfind(|one| one.is_backup())
                .filter(is_new)
                .map_or(Ok(()), |latest| self.copy(&id, &latest.path))?;
        }
        Ok(())
    }
}
