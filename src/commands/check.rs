use roundcall_store::Progress;

use crate::failure::{Failure, Outcome};
use crate::storage::Storage;
use crate::{logging, output, progress};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    storage: Storage,
}

pub(crate) fn run(args: Args) -> Outcome {
    logging::block_on(async {
        let (database, progress) = (args.storage.open_to_read(&std::env::temp_dir()).await?, Progress::default());
        let checked = progress::shown(&progress, database.check(&progress)).await?;
        database.close().await;
        checked.faults.iter().try_for_each(|fault| output::print(fault))?;
        let counts = format!("Events checked: {}. Automatic backups checked: {}.", checked.events, checked.backups);
        if checked.faults.is_empty() {
            return output::print(&format!("{counts} All is whole."));
        }
        let way = "A damaged event is restored under Backups in the pages, or with roundcall restore FILE --replace.";
        output::print(&format!("{counts} Faults: {}. {way}", checked.faults.len()))?;
        Err(Failure::No)
    })
}
