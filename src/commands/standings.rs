use std::path::PathBuf;

use roundcall_core::Secret;
use roundcall_views::standings::StandingsDocument;

use crate::failure::Outcome;
use crate::inputs::Common;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The results sheet: CSV, XLSX, ODS or a TOM file
    sheet: PathBuf,
    /// Everyone who entered, with their numbers
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

pub(crate) fn run(args: Args) -> Outcome {
    let paths = [Some(&*args.sheet), args.roster.as_deref()];
    let pools = args.common.events(Secret::from_number(0), paths, false, roundcall_files::read_sheets)?;
    let pools: Vec<_> = pools.iter().map(|pool| &pool.tournament).collect();
    for round in pools.iter().flat_map(|pool| pool.rounds()).filter(|round| !round.is_complete()) {
        output::note(&format!("Round {} is not counted: it has a match without a result.", round.number));
    }
    match args.common.format {
        Format::Table => output::standings_table(&pools),
        Format::Csv => {
            output::print(&roundcall_files::write_csv(output::standings_rows(&pools, |value| value.to_string())))
        }
        Format::Json => output::json(&StandingsDocument::of_all(pools.into_iter())),
    }
}
