//! The bracket, or each division's.

use askama::Template;
use roundcall_core::Tournament;
use roundcall_core::systems::bracket::{Bracket, Node, Seat};
use roundcall_views::language::{Language, Text};
use roundcall_views::matches::badges::{self, Badge};
use roundcall_views::systems;

use super::{Frame, Site};
use crate::server::problem::Problem;

pub(super) const FILE: &str = "bracket.html";
/// A round of more matches is left to its own page.
const MOST_MATCHES: usize = 16;

/// Each seat's name, whether anyone has it, and its result once there is one.
type Seats = Vec<(String, bool, Option<Badge>)>;

#[derive(Template)]
#[template(path = "features/publishing/templates/bracket.html")]
struct BracketPage<'a> {
    frame: &'a Frame,
    brackets: Vec<BracketView>,
}

struct BracketView {
    name: String,
    outcome: Option<Text>,
    columns: Vec<(Text, Vec<Seats>)>,
    third_place: Option<Seats>,
}

fn seats(language: Language, tournament: &Tournament, node: &Node) -> Seats {
    let finished = node.match_id.and_then(|id| tournament.find_match(id)).filter(|one| !one.is_open());
    let result = |id| finished.map(|one| badges::seat(language, tournament, one, id, roundcall_store::clock::now()));
    let seat = |seat: &Seat| match *seat {
        Seat::Taken(id) => (tournament.entrants().label(id), true, result(id)),
        Seat::Empty => (language.t("seat-empty").to_string(), false, None),
        Seat::Undecided => (language.t("seat-undecided").to_string(), false, None),
    };
    node.seats.iter().map(seat).collect()
}

fn view(language: Language, tournament: &Tournament, bracket: &Bracket) -> BracketView {
    let columns = bracket.levels.iter().filter(|level| level.nodes.len() <= MOST_MATCHES).map(|level| {
        let name = systems::level_name(language, tournament, bracket.block, level.round);
        let nodes = level.nodes.iter().map(|node| seats(language, tournament, node));
        (name.unwrap_or(language.t("playoff")), nodes.collect())
    });
    let division = systems::divisions::name(language, tournament, bracket.block);
    BracketView {
        name: division.unwrap_or_else(|| language.t("tab-bracket").to_string()),
        outcome: systems::outcome(language, tournament, bracket),
        columns: columns.collect(),
        third_place: bracket.third_place.as_ref().map(|node| seats(language, tournament, node)),
    }
}

impl Site {
    pub(super) fn add_bracket(&mut self, frame: &Frame, tournament: &Tournament) -> Result<(), Problem> {
        let brackets = tournament.brackets().map(|bracket| view(frame.language, tournament, &bracket)).collect();
        self.add_page(frame, FILE, BracketPage { frame, brackets })
    }
}
