use std::path::PathBuf;

use roundcall_core::{Command, Match, Refusal, Round, Tournament};
use roundcall_views::matches::explain_reason;
use roundcall_views::rounds::RoundDocument;

use crate::failure::Outcome;
use crate::inputs::{self, Common};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The results so far: CSV, XLSX, ODS or a TOM file
    #[arg(required_unless_present = "roster")]
    sheet: Option<PathBuf>,
    /// Everyone who entered, also those with no result yet
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The same input and seed give the same pairing [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Pair even if some must meet again, with as few rematches as possible
    #[arg(long)]
    allow_rematch: bool,
    #[command(flatten)]
    common: Common,
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut event = args.common.event(inputs::seed(args.seed)?, args.sheet.as_deref(), args.roster.as_deref())?;
    event.require_all_results()?;
    let number = event.tournament.published_rounds() + 1;
    event.execute(Command::PairRound { round: number, allow_rematch: args.allow_rematch })?;
    let tournament = &event.tournament;
    let round = tournament.round(number).ok_or(Refusal::UnknownRound { round: number })?;
    if !round.proven_best {
        output::note(match tournament.rules().has_pods() {
            true => {
                "These are the best pods that a search found. The field is too large to prove that none are better."
            }
            false => "This field is too tangled to prove that no better pairing exists.",
        });
    }
    match args.common.format {
        Format::Table => output::table(rows(tournament, round), &[2, 4, 6, 8, 10, 12]),
        Format::Csv => output::print(&roundcall_files::write_sheet(&tournament.sheet_from(number))),
        Format::Json => output::json(&RoundDocument::of(tournament, round)),
    }
}

fn rows(tournament: &Tournament, round: &Round) -> Vec<Vec<String>> {
    let seats = tournament.matches_in(round).map(|one| one.entrants().len()).fold(2, usize::max);
    let row = |one: &Match| {
        let mut cells =
            vec![round.number.to_string(), one.table().map_or("bye".into(), |table| table.number.to_string())];
        for &id in one.entrants() {
            let points = tournament.points_before(&tournament.entrants()[id], round.number);
            cells.extend([tournament.entrants().label(id), points.to_string()]);
        }
        cells.resize(2 + 2 * seats, String::new());
        let starter = one.table().and_then(|table| Some(table.entrants[table.starter?.index()]));
        let starts = starter.map(|id| format!("Starting team: {}.", tournament.entrants().label(id)));
        cells.push(
            starts.into_iter().chain(one.reasons().iter().copied().map(explain_reason)).collect::<Vec<_>>().join(" "),
        );
        cells
    };
    let players = (1..=seats).flat_map(|seat| [format!("player{seat}"), "points".into()]);
    let heading = ["round".into(), "table".into()].into_iter().chain(players).chain(["note".into()]).collect();
    [heading].into_iter().chain(tournament.matches_in(round).map(row)).collect()
}
