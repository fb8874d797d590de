use std::path::PathBuf;

use roundcall_core::entrants::names;
use roundcall_core::{Changes, Command, CutBy, LaterStage, Refusal, Tournament, Who};
use roundcall_views::systems::finalists::{Finalist, FinalistsDocument};

use crate::failure::{Failure, Outcome};
use crate::inputs::{self, Common};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The qualifying rounds: CSV, XLSX, ODS or a TOM file
    sheet: PathBuf,
    /// How many go on
    #[arg(long, value_name = "N")]
    places: u32,
    #[arg(long, value_enum, default_value_t = By::Rank)]
    by: By,
    /// Everyone who entered, with their nations
    #[arg(long, value_name = "FILE", required_if_eq_any([("by", "nation"), ("by", "nation-then-lot")]))]
    roster: Option<PathBuf>,
    /// Someone to pass over; can be given several times
    #[arg(long, value_name = "NAME")]
    exclude: Vec<String>,
    /// For the lot that settles ties [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum By {
    /// From the top of the standings
    Rank,
    /// The undefeated, then one loss with the rarest nations; an overflow goes by rank
    Nation,
    /// The same, but an overflow goes by lot
    NationThenLot,
}

fn named(tournament: &Tournament, typed: &str) -> Outcome<Who> {
    let (entrants, name) = (tournament.entrants(), names::tidy(typed));
    let found = entrants.iter().find(|entrant| entrants.label(entrant.id) == name);
    let hint = "Write it as `roundcall standings` does";
    found
        .map(|entrant| entrant.uid.into())
        .ok_or_else(|| Failure::BadInput(format!("--exclude: nobody is called \"{name}\". {hint}.")))
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut event = args.common.event_with(
        inputs::seed(args.seed)?,
        Some(&args.sheet),
        args.roster.as_deref(),
        !matches!(args.by, By::Rank),
    )?;
    if event.tournament.stage().is_elimination() {
        return Err(Failure::BadInput("the sheet already has a playoff. Give it the qualifying rounds alone.".into()));
    }
    event.require_all_results()?;
    let by = match args.by {
        By::Rank => CutBy::Rank,
        By::Nation => CutBy::Nation,
        By::NationThenLot => CutBy::NationThenLot,
    };
    let later_stages = Some(vec![LaterStage::playoff(args.places, by)]);
    event.execute(Command::Configure(Changes { later_stages, ..Changes::default() }))?;
    for name in &args.exclude {
        event.execute(Command::LeaveOut { entrant: named(&event.tournament, name)?, left_out: true })?;
    }
    event.execute(Command::FixCut { by_lot: true })?;

    let tournament = &event.tournament;
    let (cut, document) = tournament.cut().zip(FinalistsDocument::of(tournament)).ok_or(Refusal::NoNextStage)?;
    if !cut.tied.is_empty() {
        let names: Vec<_> = cut.tied.iter().map(|&id| tournament.entrants().label(id)).collect();
        output::note(&format!("Level on the line, and settled by lot: {}.", names.join(", ")));
    }
    match args.common.format {
        Format::Table => output::table(rows(&document), &[1, 2]),
        Format::Csv => output::print(&roundcall_files::write_csv(rows(&document))),
        Format::Json => output::json(&document),
    }
}

fn rows(document: &FinalistsDocument) -> Vec<Vec<String>> {
    let row = |one: &Finalist| {
        let opponents = if one.opponents.is_empty() { "bye".into() } else { one.opponents.join(", ") };
        [one.seed.to_string(), one.name.clone(), opponents].into_iter().chain(one.division.clone()).collect()
    };
    let division = document.finalists.iter().any(|one| one.division.is_some()).then_some("division");
    let heading = ["seed", "name", "opponent"].into_iter().chain(division).map(String::from).collect();
    [heading].into_iter().chain(document.finalists.iter().map(row)).collect()
}
