//! Matches as lists show them.

use roundcall_core::{EntrantId, Match, MatchId, Reason, Round, Score, System, Tournament};
use roundcall_views::language::{Language, Text};
use roundcall_views::matches::badges::{self, Badge};
use roundcall_views::matches::{self};
use roundcall_views::systems;

use crate::ui::page::Page;

pub(crate) struct MatchRow {
    pub(crate) id: MatchId,
    pub(crate) round: u32,
    /// Whether the pairing went by points.
    pub(crate) shows_points: bool,
    pub(crate) detail: Option<Badge>,
    pub(crate) block: Option<String>,
    /// The result that a race's table has reached, while it awaits confirming.
    pub(crate) unconfirmed: Option<Score>,
    pub(crate) table: Option<u32>,
    pub(crate) seats: Vec<Seat>,
    pub(crate) reasons: Vec<Text>,
    /// A departure from the rulebook.
    pub(crate) rematch: bool,
    pub(crate) open: bool,
}

pub(crate) struct Seat {
    /// In a pod, their place in the turn order.
    pub(crate) turn: Option<usize>,
    pub(crate) number: u32,
    pub(crate) label: String,
    /// Before this round: what the pairing went by.
    pub(crate) points: u32,
    pub(crate) badge: Badge,
}

impl MatchRow {
    pub(crate) fn of(language: Language, tournament: &Tournament, one: &Match) -> Self {
        let round = tournament.round(one.round);
        let shows_points = round.is_some_and(|round| round.number > 1 && !tournament.stage_of(round).is_elimination());
        let when_paired = |entrant| round.map_or(0, |round| tournament.points_when_paired(entrant, round));
        let mut entrants = one.entrants().iter().map(|&id| &tournament.entrants()[id]);
        let corrected = shows_points
            && entrants.any(|entrant| when_paired(entrant) != tournament.points_before(entrant, one.round));
        // A draft that was mended keeps its tables, but not always the points that they were drawn on.
        let level = one.table().is_some_and(|table| {
            let [first, second] = table.sides().map(|id| when_paired(&tournament.entrants()[id]));
            first == second
        });
        let holds = |reason: &&Reason| !(level && matches!(reason, Reason::OddGroup | Reason::AvoidsRematch));
        let reasons = one.reasons().iter().filter(holds).map(|&reason| matches::reason(language, reason));
        let was_drawn =
            round.is_some_and(|round| round.draw.is_some() && tournament.stage_of(round).system != System::League);
        let kept = shows_points
            && !tournament.rules().has_pods()
            && was_drawn
            && one.table().is_some()
            && !level
            && one.reasons().is_empty();
        let reasons = reasons.chain(kept.then(|| language.t("reason-kept")));
        let seat = |(turn, &id): (usize, &EntrantId)| {
            let entrant = &tournament.entrants()[id];
            Seat {
                turn: (one.entrants().len() > 2).then_some(turn),
                number: entrant.number,
                label: tournament.entrants().label(id),
                points: when_paired(entrant),
                badge: badges::seat(language, tournament, one, id, roundcall_store::clock::now()),
            }
        };
        Self {
            id: one.id,
            round: one.round,
            table: one.table().map(|table| table.number),
            seats: (1..).zip(one.entrants()).map(seat).collect(),
            reasons: reasons.chain(corrected.then(|| language.t("reason-corrected-since"))).collect(),
            shows_points,
            detail: badges::detail(language, tournament, one),
            block: systems::part_name(language, tournament, one),
            unconfirmed: tournament
                .race(one.id)
                .and_then(|race| race.ending)
                .filter(|_| one.is_open())
                .map(|ending| ending.score()),
            rematch: one.reasons().contains(&Reason::Rematch),
            open: one.is_open(),
        }
    }

    /// With that entrant first. In a pod the others follow in turn order.
    pub(crate) fn seen_by(language: Language, tournament: &Tournament, one: &Match, entrant: EntrantId) -> Self {
        let mut row = Self::of(language, tournament, one);
        row.seats.rotate_left(one.entrants().iter().position(|&id| id == entrant).unwrap_or_default());
        row
    }
}

pub(crate) struct RoundLink {
    pub(crate) number: u32,
    pub(crate) href: String,
    pub(crate) current: bool,
}

/// The link to the `usual` round names none, so that a page left open there moves on with the event.
pub(crate) fn round_links(page: &Page, rounds: u32, shown: Option<&Round>, usual: u32) -> Vec<RoundLink> {
    let link = |number: u32| RoundLink {
        number,
        href: if number == usual { page.with("round", "") } else { page.with("round", number) },
        current: shown.is_some_and(|round| round.number == number),
    };
    if rounds > 1 { (1..=rounds).map(link).collect() } else { vec![] }
}
