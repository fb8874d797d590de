use std::path::PathBuf;
use std::time::Duration;

use roundcall_core::decks::Game;
use roundcall_core::engine::limits;
use roundcall_files::File;

use crate::failure::{Failure, Outcome};
use crate::files::{self, Choices, in_file};
use crate::storage::Storage;
use crate::{logging, output};

const RINGSDB: &str = "https://ringsdb.com/api/public/cards/";
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Download a card table and import it. This needs the internet, so do it before the event
    Fetch {
        source: Source,
        /// Another address that serves the same
        #[arg(long, default_value = RINGSDB, value_name = "URL")]
        url: String,
        /// Save it to this file instead, for `deck check` or another computer
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
        #[command(flatten)]
        storage: Storage,
    },
    /// Import RingsDB's JSON or a sheet of Vanguard cards, for all events of the server
    Import {
        file: PathBuf,
        #[command(flatten)]
        choices: Choices,
        #[command(flatten)]
        storage: Storage,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Source {
    /// The player cards of The Lord of the Rings: The Card Game
    Ringsdb,
}

fn download(url: &str) -> Result<Vec<u8>, ureq::Error> {
    let agent = ureq::Agent::config_builder()
        .timeout_global(Some(PATIENCE))
        .user_agent(concat!("roundcall/", env!("CARGO_PKG_VERSION")));
    agent.build().new_agent().get(url).call()?.body_mut().with_config().limit(limits::UPLOAD_BYTES as u64).read_to_vec()
}

pub(crate) fn run(args: Args) -> Outcome {
    let (table, storage) = match args {
        Args::Import { file, choices, storage } => {
            let bytes = files::read(&file)?;
            (choices.given(file, bytes).read(roundcall_files::read_cards)?, storage)
        }
        Args::Fetch { source: Source::Ringsdb, url, output, storage } => {
            let bytes = download(&url).map_err(|error| Failure::BadInput(format!("cannot get {url}: {error}")))?;
            let table = roundcall_files::read_cards(File::new(&bytes)).ok().filter(|table| table.game == Game::Lotr);
            let not_cards =
                format!("{url} did not answer with RingsDB's cards. Does this network want you to sign in?");
            let table = table.ok_or(Failure::BadInput(not_cards))?;
            if let Some(path) = output {
                std::fs::write(&path, bytes).map_err(|error| in_file(&path, error))?;
                return output::print(&format!("Saved {} cards to {}.", table.cards().len(), path.display()));
            }
            (table, storage)
        }
    };
    let count = table.cards().len();
    logging::block_on(async {
        let database = storage.open().await?;
        database.cards().import(&table).await?;
        output::print(&format!("Imported {count} cards into {database}."))
    })
}
