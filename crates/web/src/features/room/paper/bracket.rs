//! The bracket on paper. A large one is cut into sections of sixteen, whose winners meet on later sheets.

use askama::Template;
use roundcall_core::systems::bracket::{Node, Seat};
use roundcall_views::systems;

use super::Job;
use crate::server::problem::Problem;
use crate::ui::page::{Rendered, render};

const LEVELS_A_SHEET: usize = 4;

/// Each seat's name, empty while it is undecided, and whether it won.
type Pair = [(String, bool); 2];

#[derive(Template)]
#[template(path = "features/room/paper/templates/bracket.html")]
struct Bracket<'a> {
    job: &'a Job<'a>,
    title: String,
    /// For each sheet, each round's name and matches.
    sheets: Vec<Vec<(String, Vec<Pair>)>>,
    connected: bool,
    third_place: Option<Pair>,
    outcome: String,
}

pub(super) fn show(job: &Job) -> Rendered {
    let (tournament, language) = (job.tournament, job.page.language);
    let bracket = tournament.bracket().ok_or_else(Problem::not_found)?;
    let seeds: std::collections::HashMap<_, _> =
        tournament.standings().rows.iter().filter_map(|row| Some((row.entrant, row.seed?))).collect();
    let pair = |node: &Node| {
        let winner = node.match_id.and_then(|id| tournament.find_match(id)?.table()?.result?.winner());
        node.seats.map(|seat| match seat {
            Seat::Taken(id) => (
                seeds.get(&id).map(|seed| format!("{seed}. ")).unwrap_or_default() + &tournament.entrants().label(id),
                winner == Some(id),
            ),
            Seat::Empty => ("–".into(), false),
            Seat::Undecided => (String::new(), false),
        })
    };
    let mut sheets = Vec::new();
    for levels in bracket.levels.chunks(LEVELS_A_SHEET) {
        let sections = levels[levels.len() - 1].nodes.len();
        for section in 0..sections {
            let column = |level: &roundcall_core::systems::bracket::Level| {
                let (name, share) = (systems::level_name(language, level.nodes.len()), level.nodes.len() / sections);
                let name = if sections > 1 { format!("{name} ({}/{sections})", section + 1) } else { name.to_string() };
                (name, level.nodes.iter().skip(section * share).take(share).map(pair).collect())
            };
            sheets.push(levels.iter().map(column).collect());
        }
    }
    render(Bracket {
        job,
        title: job.page.t("tab-bracket").to_string(),
        sheets,
        connected: tournament.stage().bracket.placement != roundcall_core::Placement::Reseeded,
        third_place: bracket.third_place.as_ref().map(pair),
        outcome: systems::outcome(language, tournament, &bracket)
            .map(|outcome| outcome.to_string())
            .unwrap_or_default(),
    })
}
