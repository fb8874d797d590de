use clap::value_parser;
use roundcall_core::engine::limits;
use roundcall_core::sheets::NewEntrant;
use roundcall_core::simulation::Dice;
use roundcall_core::{Changes, Command, CutBy, Ending, LaterStage};
use roundcall_views::rounds::RoundDocument;
use roundcall_views::standings::StandingsDocument;
use serde::Serialize;

use crate::failure::Outcome;
use crate::inputs::{self, Common};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many take part
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=limits::ENTRANTS as i64))]
    entrants: u32,
    /// How many rounds to play [default: as advised for that many entrants]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=limits::ROUNDS.into()))]
    rounds: Option<u32>,
    /// End with a seeded playoff of this many
    #[arg(long, value_name = "N")]
    places: Option<u32>,
    /// The same options and seed give the same event [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play on even if some must meet again
    #[arg(long)]
    allow_rematch: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Played {
    #[serde(flatten)]
    standings: StandingsDocument,
    rounds: Vec<RoundDocument>,
}

pub(crate) fn run(args: Args) -> Outcome {
    let seed = inputs::seed(args.seed)?;
    let mut event =
        args.common.empty_event(seed, args.rounds.map_or(Ending::Advised {}, |rounds| Ending::Rounds { rounds }))?;
    let entrants = (1..=args.entrants).map(|number| NewEntrant::named(format!("Player {number}"))).collect();
    let later_stages = args.places.map(|places| vec![LaterStage::playoff(places, CutBy::Rank)]);
    event.execute(Command::Configure(Changes { later_stages, ..Changes::default() }))?;
    event.execute(Command::Register { entrants })?;
    Dice::new(seed).play_out(&mut event.tournament, &event.context, args.allow_rematch)?;
    let tournament = &event.tournament;
    match args.common.format {
        Format::Table => output::standings_table(&[tournament]),
        Format::Csv => output::print(&roundcall_files::write_sheet(&tournament.published_sheet())),
        Format::Json => output::json(&Played {
            standings: StandingsDocument::of(tournament),
            rounds: tournament.rounds().iter().map(|round| RoundDocument::of(tournament, round)).collect(),
        }),
    }
}
