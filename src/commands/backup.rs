use std::path::{Path, PathBuf};

use roundcall_store::{Database, write_backup};

use crate::failure::{Failure, Outcome};
use crate::inputs::in_file;
use crate::output;
use crate::server::{self, Storage};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, such as saturday.roundcall
    file: PathBuf,
    /// Only the event with this id, which follows /t/ in its address
    #[arg(long, value_name = "ID")]
    event: Option<String>,
    /// Write over the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    storage: Storage,
}

/// Whether the file is the database, or one that is kept beside it.
fn is_part_of(database: &Path, file: &Path) -> bool {
    let (Ok(database), Ok(file)) = (database.canonicalize(), file.canonicalize()) else { return false };
    let (database, file) = (database.to_string_lossy(), file.to_string_lossy());
    file.strip_prefix(&*database).is_some_and(|ending| ["", "-wal", "-shm", ".lock"].contains(&ending))
}

pub(crate) fn run(args: Args) -> Outcome {
    let path = args.storage.existing_database()?;
    if is_part_of(&path, &args.file) {
        return Err(in_file(&args.file, "this is the server's own data: choose another name"));
    }
    if args.file.exists() && !args.force {
        return Err(Failure::BadInput(format!("{} exists: choose another name, or add --force", args.file.display())));
    }
    server::block_on(async {
        let backup = Database::open(&path).await?.backup(args.event.as_deref()).await?;
        write_backup(&args.file, &backup.to_bytes()?).map_err(|error| in_file(&args.file, error))?;
        output::print(&format!(
            "Events saved to {}: {}. The file holds secret keys, so keep it private.",
            args.file.display(),
            backup.events()
        ))
    })
}
