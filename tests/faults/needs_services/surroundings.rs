//! What a server runs among, made so that a test can change it: a small disk, the system's clock, a copy of its database.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::server::{Data, output_of, sql};

/// A tmpfs over the data's folder. Only programs that are started with its wrapper see it, so it needs no privilege.
pub(crate) struct Disk {
    holder: Child,
    pid: String,
    folder: String,
}

impl Disk {
    pub(crate) fn under(data: &Data) -> Self {
        let folder = data.folder().to_str().unwrap().to_owned();
        let mut holder = Command::new("unshare");
        holder.args([
            "-Urm",
            "sh",
            "-c",
            "mount -t tmpfs -o size=16m tmpfs \"$0\" && echo mounted && exec cat",
            &folder,
        ]);
        let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(holder.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(), "mounted");
        Self { pid: holder.id().to_string(), holder, folder }
    }

    pub(crate) fn wrapper(&self) -> Vec<&str> {
        vec!["nsenter", "-t", &self.pid, "-U", "-m", "--preserve-credentials", "env", "-C", &self.folder]
    }

    /// The folder as the test can reach it.
    pub(crate) fn path(&self) -> PathBuf {
        format!("/proc/{}/root{}", self.pid, self.folder).into()
    }

    /// Leaves about that many bytes free.
    pub(crate) fn fill(&self, but_for: u64) {
        let mut file = std::fs::File::options().create(true).append(true).open(self.path().join("filler")).unwrap();
        while file.write_all(&[0; 4096]).is_ok() {}
        file.set_len(file.metadata().unwrap().len() - but_for).unwrap();
    }

    pub(crate) fn make_room(&self) {
        std::fs::remove_file(self.path().join("filler")).unwrap();
    }

    pub(crate) fn make_read_only(&self) {
        let wrapper = self.wrapper();
        output_of(Command::new(wrapper[0]).args(&wrapper[1..]).args(["mount", "-o", "remount,bind,ro", &self.folder]));
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.holder.kill().and_then(|()| self.holder.wait()).unwrap();
    }
}

/// The system's clock, for programs that are started with its wrapper.
pub(crate) struct Clock {
    folder: TempDir,
    settings: Vec<String>,
}

impl Clock {
    /// Setting it leaves the time since starting alone.
    pub(crate) fn that_jumps() -> Self {
        Self::with("FAKETIME_DONT_FAKE_MONOTONIC=1")
    }

    /// Setting it moves the time since starting too.
    pub(crate) fn that_sleeps() -> Self {
        Self::with("FAKETIME_DONT_FAKE_MONOTONIC=0")
    }

    fn with(setting: &str) -> Self {
        // Not through the `faketime` program, which fails when a killed process of the same id has left its semaphore.
        let library = "LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1";
        let folder = TempDir::new().unwrap();
        let file = format!("FAKETIME_TIMESTAMP_FILE={}", folder.path().join("clock").display());
        let settings = ["env", library, &file, "FAKETIME_NO_CACHE=1", setting];
        let clock = Self { settings: settings.map(String::from).into(), folder };
        clock.set(0);
        clock
    }

    pub(crate) fn wrapper(&self) -> Vec<&str> {
        self.settings.iter().map(String::as_str).collect()
    }

    /// That many seconds from the true time.
    pub(crate) fn set(&self, seconds: i64) {
        std::fs::write(self.folder.path().join("next"), format!("{seconds:+}\n")).unwrap();
        std::fs::rename(self.folder.path().join("next"), self.folder.path().join("clock")).unwrap();
    }
}

/// Of a PostgreSQL database, as a replica that has fallen behind holds it.
pub(crate) struct Replica(Data);

impl Replica {
    pub(crate) fn of(data: &Data) -> Self {
        let copy = Data::on_postgres();
        output_of(Command::new("pg_dump").args(["--file", "dump.sql", &data.url]).current_dir(copy.folder()));
        let load = ["--no-psqlrc", "--single-transaction", "--set", "ON_ERROR_STOP=1", "--file", "dump.sql", &copy.url];
        output_of(Command::new("psql").args(load).current_dir(copy.folder()));
        Self(copy)
    }

    pub(crate) fn take_over_from(self, data: &Data) {
        let ((server, name), (_, own)) = (data.url.rsplit_once('/').unwrap(), self.0.url.rsplit_once('/').unwrap());
        sql(&format!("{server}/postgres"), &format!("DROP DATABASE {name} WITH (FORCE)"));
        sql(&format!("{server}/postgres"), &format!("ALTER DATABASE {own} RENAME TO {name}"));
    }
}

/// What `roundcall backup` saves of that data, restored on SQLite.
pub(crate) fn restored_elsewhere(data: &Data, wrapper: &[&str]) -> Data {
    let elsewhere = Data::on_sqlite();
    let file = elsewhere.folder().join("saved.roundcall");
    output_of(&mut data.command(wrapper, &["backup", file.to_str().unwrap()]));
    assert_eq!(files_in(elsewhere.folder()), std::slice::from_ref(&file));
    output_of(&mut elsewhere.command(&[], &["restore", file.to_str().unwrap()]));
    elsewhere
}

pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Without that of the accounts.
pub(crate) fn backups_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files_in(&folder.join("backups"));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "roundcall"));
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with("accountsandstaff"));
    paths
}
