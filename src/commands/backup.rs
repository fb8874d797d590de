use std::path::PathBuf;

use roundcall_store::{Partial, Progress};

use crate::failure::{Failure, Outcome};
use crate::files::in_file;
use crate::storage::Storage;
use crate::{logging, output, progress};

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
    logging::block_on(async {
        let beside = std::path::absolute(&args.file)?.with_file_name("");
        let (database, progress) = (args.storage.open_to_read(&beside).await?, Progress::default());
        let partial = Partial::new(&args.file)?;
        let saved = progress::shown(
            &progress,
            database.back_up(
                args.event.as_deref().map_or(roundcall_store::Scope::Server, roundcall_store::Scope::Event),
                partial.file()?,
                &progress,
            ),
        )
        .await?;
        partial.keep()?;
        database.close().await;
        saved.left_out.iter().for_each(|fault| output::note(&format!("warning: left out, since {fault}")));
        output::print(&format!(
            "Events saved to {}: {}. The file holds secret keys, so keep it private.",
            args.file.display(),
            saved.events
        ))
    })
}
