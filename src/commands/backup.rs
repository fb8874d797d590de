use std::path::PathBuf;

use roundcall_store::write_backup;

use crate::failure::{Failure, Outcome};
use crate::inputs::in_file;
use crate::output;
use crate::server;
use crate::storage::Storage;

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

pub(crate) fn run(args: Args) -> Outcome {
    if args.storage.includes(&args.file) {
        return Err(in_file(&args.file, "this is the server's own data: choose another name"));
    }
    if args.file.exists() && !args.force {
        return Err(Failure::BadInput(format!("{} exists: choose another name, or add --force", args.file.display())));
    }
    server::block_on(async {
        let backup = args.storage.open_existing().await?.backup(args.event.as_deref()).await?;
        write_backup(&args.file, &backup.to_bytes()?).map_err(|error| in_file(&args.file, error))?;
        output::print(&format!(
            "Events saved to {}: {}. The file holds secret keys, so keep it private.",
            args.file.display(),
            backup.events()
        ))
    })
}
