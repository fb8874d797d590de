use std::path::PathBuf;

use clap::value_parser;
use roundcall_core::engine::limits;
use roundcall_core::odds::{Assumptions, Chance, Odds, Prospect};
use roundcall_core::{Changes, Command, Ending, Secret, Tournament};
use roundcall_views::language::Language;
use roundcall_views::odds::{self, OddsDocument};
use roundcall_views::systems::divisions;

use crate::failure::{Failure, Outcome};
use crate::inputs::Common;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The rounds so far, the last of which may lack results: CSV, XLSX, ODS or a TOM file
    sheet: PathBuf,
    /// How many go on
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=limits::ENTRANTS as i64))]
    places: u32,
    /// How many rounds the stage has in all
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=limits::ROUNDS.into()))]
    rounds: u32,
    /// The share of matches that are drawn, from 0 to 1 [default: as in the sheet]
    #[arg(long, value_name = "RATE", value_parser = rate, allow_negative_numbers = true)]
    draws: Option<f64>,
    /// Everyone who entered, with their divisions
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Of the sample, where there are too many results to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    common: Common,
}

fn rate(typed: &str) -> Result<f64, &'static str> {
    typed.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)).ok_or("give a number from 0 to 1, such as 0.05")
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut event = args.common.event(Secret::from_number(0), Some(&args.sheet), args.roster.as_deref())?;
    if event.tournament.stage().is_elimination() {
        return Err(Failure::BadInput("the sheet already has a playoff. Give it the qualifying rounds alone.".into()));
    }
    let played = event.tournament.published_rounds() + 1 - event.tournament.first_round();
    if played > args.rounds {
        return Err(Failure::BadInput(format!("--rounds is {}, but the sheet's stage has {played}.", args.rounds)));
    }
    if played < args.rounds && event.tournament.rules().pairs_by_number() {
        return Err(Failure::BadInput("a game that pairs by start number has odds only in its last round.".into()));
    }
    let ending = Some(Ending::Rounds { rounds: args.rounds });
    event.execute(Command::Configure(Changes { ending, ..Changes::default() }))?;

    let tournament = &event.tournament;
    let odds = Odds::of(tournament, Assumptions { places: Some(args.places), draws: args.draws, seed: args.seed })
        .map_err(|reason| Failure::BadInput(format!("there are no odds: {reason}.")))?;
    match args.common.format {
        Format::Table => {
            let how = odds.samples.map_or("Every result was tried".into(), |runs| format!("Played out {runs} times"));
            output::note(&format!("{how}, with every match even and {:.0}% drawn.", odds.draws * 100.0));
            output::table(table(tournament, &odds), &[0])
        }
        Format::Csv => output::print(&roundcall_files::write_csv(csv(tournament, &odds))),
        Format::Json => output::json(&OddsDocument::of(tournament, Ok(&odds))),
    }
}

/// A heading and a row each, with the cells between the name and the division from `cells`.
fn rows(
    tournament: &Tournament,
    odds: &Odds,
    headings: &[&str],
    cells: impl Fn(&Prospect) -> Vec<String>,
) -> Vec<Vec<String>> {
    let division = tournament.divisions().map(|_| "division");
    let heading = ["name"].iter().chain(headings).chain(&division).map(|&heading| heading.into()).collect();
    let row = |(group, one): (Option<u8>, &Prospect)| {
        let name = tournament.entrants().label(one.entrant);
        [name].into_iter().chain(cells(one)).chain(divisions::key(tournament, group)).collect()
    };
    [heading].into_iter().chain(odds::in_order(tournament, odds).into_iter().map(row)).collect()
}

fn chances(one: &Prospect) -> [Option<Chance>; 4] {
    let given = one.by_result;
    [Some(one.chance), given.map(|given| given.win), given.map(|given| given.draw), given.map(|given| given.loss)]
}

const CHANCES: [&str; 4] = ["chance", "win", "draw", "loss"];

fn csv(tournament: &Tournament, odds: &Odds) -> Vec<Vec<String>> {
    let cell = |chance: Option<Chance>| chance.map(|chance| format!("{:.6}", chance.value())).unwrap_or_default();
    let cells = |one: &Prospect| chances(one).map(cell).into_iter().chain([one.chance.is_safe().to_string()]).collect();
    rows(tournament, odds, &[&CHANCES[..], &["safe"]].concat(), cells)
}

/// It is for people, so it leaves out a draw that they may not agree to.
fn table(tournament: &Tournament, odds: &Odds) -> Vec<Vec<String>> {
    let is_shown = |heading: &&str| *heading != "draw" || odds::speaks_of_draws(tournament);
    let cell = |chance: Option<Chance>| match chance {
        None => String::new(),
        Some(chance) if chance.is_safe() => "safe".into(),
        Some(chance) if chance.is_out() => "out".into(),
        Some(chance) => odds::percent(Language::ENGLISH, odds, chance).to_string(),
    };
    let cells = |one: &Prospect| {
        let shown = CHANCES.into_iter().zip(chances(one)).filter(|(heading, _)| is_shown(heading));
        shown.map(|(_, chance)| cell(chance)).collect()
    };
    rows(tournament, odds, &CHANCES.into_iter().filter(is_shown).collect::<Vec<_>>(), cells)
}
