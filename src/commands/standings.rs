use std::path::PathBuf;

use roundcall_core::Secret;
use roundcall_views::standings::StandingsDocument;

use crate::failure::Outcome;
use crate::inputs::Common;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The results sheet: CSV, XLSX or ODS
    sheet: PathBuf,
    /// Everyone who entered, with their numbers
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

pub(crate) fn run(args: Args) -> Outcome {
    let tournament = args.common.event(Secret::from_number(0), Some(&args.sheet), args.roster.as_deref())?.tournament;
    for round in tournament.rounds().iter().filter(|round| !round.is_complete()) {
        output::note(&format!("Round {} is not counted: it has a match without a result.", round.number));
    }
    match args.common.format {
        Format::Table => output::standings_table(&tournament),
        Format::Csv => {
            output::print(&roundcall_files::write_csv(output::standings_rows(&tournament, |value| value.to_string())))
        }
        Format::Json => output::json(&StandingsDocument::of(&tournament)),
    }
}
