use std::fs::File;
use std::path::{Path, PathBuf};

use roundcall_core::Actor;
use roundcall_store::{Backup, OWNER, Outcome as Became, Progress, RestoredEvent, Store, StoreError};

use crate::failure::{Failure, Outcome};
use crate::files::in_file;
use crate::storage::Storage;
use crate::{logging, output, progress};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A backup of one event or of a whole server, or a folder of automatic backups
    file: PathBuf,
    /// Replace an event that is here and damaged, or has changes that the backup lacks
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    storage: Storage,
}

fn line(RestoredEvent { id, name, date, outcome, upheld, .. }: &RestoredEvent) -> String {
    let outcome = match outcome {
        Became::Added => "added".into(),
        Became::Unchanged => "here already".into(),
        Became::Updated => "brought up to date".into(),
        Became::Replaced { lost } => format!("replaced; changes that were here, which its desk lists: {lost}"),
        Became::Recovered => "was damaged; what was left of it is beside the automatic backups".into(),
    };
    let counts = [
        ("names erased again", upheld.forgotten),
        ("entrants who now need a name", upheld.unnamed),
        ("revoked again", upheld.revoked),
        ("links replaced again", upheld.links),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0).map(|(what, count)| format!("{what}: {count}"));
    let links = upheld.new_links.then(|| "new links for all, as it is an invited organiser's".into());
    let seed = upheld.new_seed.then(|| "a new seed, as the old was published".into());
    let date = date.map(|date| format!(", {date}")).unwrap_or_default();
    format!(
        "  /t/{id}  {name}{date}  ({})",
        [outcome].into_iter().chain(counts).chain(seed).chain(links).collect::<Vec<_>>().join("; ")
    )
}

/// A backup is read twice, so what comes through a pipe is kept in a file.
fn opened(path: &Path) -> std::io::Result<File> {
    let mut file = File::open(path)?;
    if file.metadata()?.is_file() {
        return Ok(file);
    }
    let mut kept = tempfile::tempfile()?;
    std::io::copy(&mut file, &mut kept).map(|_| kept)
}

pub(crate) fn run(args: Args) -> Outcome {
    let read = || {
        Backup::open(opened(&args.file).map_err(|error| in_file(&args.file, error))?)
            .map_err(|error| in_file(&args.file, error))
    };
    let backup = (!args.file.is_dir()).then(read).transpose()?;
    let path = std::path::absolute(&args.file)?;
    logging::block_on(async {
        let store = Store::new(args.storage.open().await?).map_err(|error| match error {
            StoreError::InUse(_) => {
                Failure::BadInput("the server is running: restore under Backups in its pages, or stop it first".into())
            }
            other => other.into(),
        })?;
        let progress = Progress::default();
        let restoring = async {
            match backup {
                Some(backup) => store.restore(OWNER, Actor::Program, backup, args.replace, &progress).await,
                None => store.restore_folder(&path, Actor::Program, args.replace, &progress).await,
            }
        };
        let restored = progress::shown(&progress, restoring).await;
        store.close().await;
        let restored = restored?;
        let mut lines = vec![format!("Events restored into {}: {}.", store.database(), restored.events.len())];
        lines.extend(restored.events.iter().map(line));
        lines.extend(
            restored.server.map(|(accounts, tables)| {
                format!("Accounts: {accounts}. Card tables that were missing here: {tables}.")
            }),
        );
        lines.extend(
            restored
                .left_out
                .iter()
                .map(|id| format!("  /t/{id}  was damaged when the backup was made, and is not in it")),
        );
        output::print(&lines.join("\n"))
    })
}
