//! The public page of the stage after a cut: its bracket, and who got there.

use askama::Template;
use roundcall_core::systems::bracket::{Bracket, Node, Seat};
use roundcall_core::{EntrantId, Placement, Tournament};
use roundcall_views::language::{Language, Text};
use roundcall_views::matches::badges::{self, Badge};
use roundcall_views::systems;

use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;

/// A bracket opens at a round of at most this many matches, unless an earlier one is being played.
const COMFORTABLE: usize = 16;

/// Larger rounds are left to the pairings page.
const MOST_DRAWN: usize = 512;

#[derive(Template)]
#[template(path = "features/systems/templates/bracket.html")]
struct BracketPage {
    page: Page,
    frame: Frame,
    plan: Vec<String>,
    /// One, or one for each division that has one.
    brackets: Vec<BracketView>,
    finalists: Paged<Finalist>,
    /// Those who lost the lot on the line.
    unlucky: Vec<String>,
}

struct BracketView {
    division: Option<String>,
    /// A name, a link that starts the drawing there, and whether it does start there.
    starts: Vec<(Text, String, bool)>,
    /// A name, whether it is the round being played, and its matches.
    columns: Vec<(Text, bool, Vec<NodeView>)>,
    /// False if the bracket is reseeded, so that no line may promise who meets whom.
    connected: bool,
    third_place: Option<NodeView>,
    outcome: Option<Text>,
}

struct NodeView {
    table: Option<u32>,
    seats: Vec<SeatView>,
}

struct SeatView {
    /// None for a seat that is empty or undecided.
    number: Option<u32>,
    label: String,
    seed: Option<usize>,
    badge: Option<Badge>,
}

struct Finalist {
    seed: usize,
    number: u32,
    label: String,
    /// Their nation or their division, where the cut went by it.
    nation: Option<String>,
    by_lot: bool,
}

fn node_view(language: Language, tournament: &Tournament, node: &Node) -> NodeView {
    let played = node.match_id.and_then(|id| tournament.find_match(id));
    let seat = |seat| match seat {
        Seat::Taken(id) => SeatView {
            number: Some(tournament.entrants()[id].number),
            label: tournament.entrants().label(id),
            seed: tournament.standings().row_of(id).and_then(|row| row.seed),
            badge: played.map(|one| badges::seat(language, tournament, one, id, roundcall_store::clock::now())),
        },
        Seat::Empty | Seat::Undecided => {
            let label = if seat == Seat::Empty { language.t("seat-empty") } else { language.t("seat-undecided") };
            SeatView { number: None, label: label.to_string(), seed: None, badge: None }
        }
    };
    NodeView {
        table: played.and_then(|one| Some(one.table()?.number)),
        seats: node.seats.iter().copied().map(seat).collect(),
    }
}

fn view(page: &Page, tournament: &Tournament, bracket: &Bracket) -> BracketView {
    let language = page.language;
    let levels: Vec<_> = bracket.levels.iter().filter(|level| level.nodes.len() <= MOST_DRAWN).collect();
    let usual =
        levels.iter().find(|level| level.nodes.len() <= COMFORTABLE || level.round >= tournament.published_rounds());
    let from = page.number("from").or(usual.map(|level| level.round)).unwrap_or_default();
    let name = |round| systems::level_name(language, tournament, bracket.block, round).unwrap_or(language.t("playoff"));
    let nodes = |nodes: &[Node]| nodes.iter().map(|node| node_view(language, tournament, node)).collect();
    BracketView {
        division: systems::divisions::name(language, tournament, bracket.block),
        starts: levels
            .iter()
            .map(|level| (name(level.round), page.with("from", level.round), level.round == from))
            .collect(),
        columns: levels
            .iter()
            .filter(|level| level.round >= from)
            .map(|level| (name(level.round), level.round == tournament.published_rounds(), nodes(&level.nodes)))
            .collect(),
        connected: tournament.stage().bracket.placement != Placement::Reseeded && !tournament.rules().has_pods(),
        third_place: bracket.third_place.as_ref().map(|node| node_view(language, tournament, node)),
        outcome: systems::outcome(language, tournament, bracket),
    }
}

pub(super) async fn show(Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    let (finalists, tied) = tournament.cut().map_or((&[][..], &[][..]), |cut| (&cut.finalists, &cut.tied));
    let by_nation = tournament.stage().cut.is_some_and(|cut| cut.by != roundcall_core::CutBy::Rank);
    let finalist = |(place, &id): (usize, &EntrantId)| Finalist {
        seed: tournament
            .division_of(&tournament.entrants()[id])
            .and_then(|_| tournament.standings().row_of(id)?.seed)
            .unwrap_or(place),
        number: tournament.entrants()[id].number,
        label: tournament.entrants().label(id),
        nation: tournament.entrants()[id].nation.clone().filter(|_| by_nation).or_else(|| {
            systems::divisions::name(page.language, &tournament, tournament.division_of(&tournament.entrants()[id])?)
        }),
        by_lot: tied.contains(&id),
    };
    render(BracketPage {
        frame: Frame::new(&page, &tournament, Side::Public),
        plan: (1..tournament.settings().stages.len())
            .map(|index| systems::stage(page.language, &tournament, index))
            .collect(),
        brackets: tournament.brackets().map(|bracket| view(&page, &tournament, &bracket)).collect(),
        finalists: Paged::of(&page, (1..).zip(finalists).collect(), finalist),
        unlucky: tied.iter().filter(|id| !finalists.contains(id)).map(|&id| tournament.entrants().label(id)).collect(),
        page,
    })
}
