//! Where a server's data lives.

use std::path::{Path, PathBuf};

use roundcall_store::Database;

use crate::failure::{Failure, Outcome};

const DATABASE_FILE: &str = "roundcall.db";

#[derive(clap::Args)]
pub(crate) struct Storage {
    /// The folder for the database and automatic backups [default: Roundcall's folder in your user's application data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A database to use instead of the one in the data folder: postgres://USER:PASSWORD@HOST/NAME, or sqlite:FILE
    #[arg(long, value_name = "URL", env = "ROUNDCALL_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl Storage {
    /// A SQLite file is created if it is missing.
    pub(crate) async fn open(&self) -> Outcome<Database> {
        Ok(match self.postgres() {
            Some(url) => Database::connect(url, &self.folder()?).await?,
            None => Database::open(&self.file()?).await?,
        })
    }

    fn require_existing(&self) -> Outcome {
        if self.postgres().is_none() && !self.file()?.is_file() {
            let hint = "Give the same --data or --database as when starting the server.";
            return Err(Failure::BadInput(format!("there is no data at {}. {hint}", self.file()?.display())));
        }
        Ok(())
    }

    pub(crate) async fn open_existing(&self) -> Outcome<Database> {
        self.require_existing()?;
        self.open().await
    }

    /// Also from a disk that is full or read-only, for which the `spare` folder needs room for a copy.
    pub(crate) async fn open_to_read(&self, spare: &Path) -> Outcome<Database> {
        self.require_existing()?;
        Ok(match self.postgres() {
            Some(url) => Database::connect_to_read(url, &self.folder()?).await?,
            None => Database::open_to_read(&self.file()?, spare).await?,
        })
    }

    /// Whether the file is the SQLite database, or one that is kept beside it.
    pub(crate) fn includes(&self, file: &Path) -> bool {
        let (Ok(Ok(database)), Ok(file)) = (self.file().map(|path| path.canonicalize()), file.canonicalize()) else {
            return false;
        };
        let (database, file) = (database.to_string_lossy(), file.to_string_lossy());
        file.strip_prefix(&*database).is_some_and(|ending| ["", "-wal", "-shm", ".lock"].contains(&ending))
    }

    fn postgres(&self) -> Option<&str> {
        self.database.as_deref().filter(|url| url.starts_with("postgres://") || url.starts_with("postgresql://"))
    }

    pub(crate) fn folder(&self) -> Outcome<PathBuf> {
        let usual =
            || directories::ProjectDirs::from("", "", "Roundcall").map(|folders| folders.data_local_dir().into());
        let folder = self
            .data
            .clone()
            .or_else(usual)
            .ok_or(Failure::BadInput("there is no home folder: choose a folder with --data".into()))?;
        Ok(std::path::absolute(folder)?)
    }

    fn file(&self) -> Outcome<PathBuf> {
        let Some(url) = self.database.as_deref().filter(|url| !url.is_empty()) else {
            return Ok(self.folder()?.join(DATABASE_FILE));
        };
        let file = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:"));
        Ok(std::path::absolute(file.ok_or(Failure::BadInput(
            "--database and ROUNDCALL_DATABASE take postgres://USER:PASSWORD@HOST/NAME or sqlite:FILE".into(),
        ))?)?)
    }
}
