//! The bracket on paper. A large one is cut into sections of sixteen, whose winners meet on later sheets.

use askama::Template;
use roundcall_core::systems::bracket::{self, Level, Node, Seat};
use roundcall_views::systems;

use super::Job;
use crate::server::problem::Problem;
use crate::ui::page::{Rendered, render};

const LEVELS_A_SHEET: usize = 4;
const SEATS_A_SHEET: usize = 16;

/// Each seat's name, empty while it is undecided, and whether it won.
type Seats = Vec<(String, bool)>;

#[derive(Template)]
#[template(path = "features/room/paper/templates/bracket.html")]
struct Brackets<'a> {
    job: &'a Job<'a>,
    title: String,
    /// One, or one for each division that has one.
    brackets: Vec<Bracket>,
    connected: bool,
}

struct Bracket {
    title: String,
    /// For each sheet, each round's name and matches.
    sheets: Vec<Vec<(String, Vec<Seats>)>>,
    third_place: Option<Seats>,
    outcome: String,
}

fn bracket(job: &Job, bracket: &bracket::Bracket) -> Bracket {
    let (tournament, language) = (job.tournament, job.page.language);
    let seeds: std::collections::HashMap<_, _> =
        tournament.standings().rows.iter().filter_map(|row| Some((row.entrant, row.seed?))).collect();
    let seats = |node: &Node| {
        let winner = node.match_id.and_then(|id| tournament.find_match(id)?.table()?.result?.winner());
        let seat = |&seat: &Seat| match seat {
            Seat::Taken(id) => (
                seeds.get(&id).map(|seed| format!("{seed}. ")).unwrap_or_default() + &tournament.entrants().label(id),
                winner == Some(id),
            ),
            Seat::Empty => ("–".into(), false),
            Seat::Undecided => (String::new(), false),
        };
        node.seats.iter().map(seat).collect()
    };
    let mut sheets = Vec::new();
    for levels in bracket.levels.chunks(LEVELS_A_SHEET) {
        let sections = match tournament.rules().has_pods() {
            true => levels[0].nodes.iter().map(|node| node.seats.len()).sum::<usize>().div_ceil(SEATS_A_SHEET).max(1),
            false => levels[levels.len() - 1].nodes.len(),
        };
        for section in 0..sections {
            let column = |level: &Level| {
                let name = systems::level_name(language, tournament, bracket.block, level.round)
                    .map(|name| name.to_string())
                    .unwrap_or_default();
                let share = level.nodes.len().div_ceil(sections);
                let name = if sections > 1 { format!("{name} ({}/{sections})", section + 1) } else { name };
                (name, level.nodes.iter().skip(section * share).take(share).map(seats).collect())
            };
            sheets.push(levels.iter().map(column).collect());
        }
    }
    Bracket {
        title: systems::divisions::name(language, tournament, bracket.block)
            .unwrap_or(job.page.t("tab-bracket").to_string()),
        sheets,
        third_place: bracket.third_place.as_ref().map(seats),
        outcome: systems::outcome(language, tournament, bracket).map(|outcome| outcome.to_string()).unwrap_or_default(),
    }
}

pub(super) fn show(job: &Job) -> Rendered {
    let (tournament, brackets) =
        (job.tournament, job.tournament.brackets().map(|one| bracket(job, &one)).collect::<Vec<_>>());
    brackets.first().ok_or_else(Problem::not_found)?;
    let is_reseeded = tournament.stage().bracket.placement == roundcall_core::Placement::Reseeded;
    render(Brackets {
        job,
        title: job.page.t("tab-bracket").to_string(),
        brackets,
        connected: !is_reseeded && !tournament.rules().has_pods(),
    })
}
