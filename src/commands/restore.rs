use std::path::PathBuf;

use roundcall_store::{Backup, OWNER, Store, StoreError};

use crate::failure::{Failure, Outcome};
use crate::inputs::{in_file, read_up_to};
use crate::output;
use crate::server;
use crate::storage::Storage;

const MOST_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A backup of one event or of a whole server
    file: PathBuf,
    /// Replace an event that is here with changes that the backup lacks
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    storage: Storage,
}

pub(crate) fn run(args: Args) -> Outcome {
    let backup =
        Backup::from_bytes(&read_up_to(&args.file, MOST_BYTES)?).map_err(|error| in_file(&args.file, error))?;
    server::block_on(async {
        let store = Store::new(args.storage.open().await?).map_err(|error| match error {
            StoreError::InUse(_) => {
                Failure::BadInput("the server is running: restore under Backups in its pages, or stop it first".into())
            }
            other => other.into(),
        })?;
        let ids = store.restore(OWNER, backup, args.replace).await?;
        let mut lines = vec![format!("Events restored into {}: {}.", store.database(), ids.len())];
        for id in ids {
            lines.push(format!("  /t/{id}  {}", store.tournament(&id).await?.read().settings().name));
        }
        output::print(&lines.join("\n"))
    })
}
