//! One entrant's own results, and the rates that follow from them.

use num_rational::Ratio;
use serde::Serialize;

use super::Counted;
use super::tiebreaks::{Definition, Measure};
use crate::ruleset::{RateRounds, Ruleset};
use crate::{Entrant, EntrantId, Games, Outcome, Played, Tournament};

/// Matches. A bye is a win, and a modified loss a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, utoipa::ToSchema)]
pub struct MatchCount {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

/// A win rate with the steps that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    /// Match points, or game points at 3 a win and 1 a draw, or halves of a win.
    pub earned: u32,
    pub possible: u32,
    /// Whether the floor raised it.
    pub floored: bool,
    /// Whether the ceiling lowered it.
    pub capped: bool,
    pub(super) exact: Ratio<u64>,
}

/// Lists of one opponent or none, by entrant index: as many for each counted round as its largest table needs. A list
/// for each entrant would be scattered over memory.
pub(super) struct Meetings(Vec<Vec<Option<EntrantId>>>);

impl Meetings {
    pub(super) fn opponents_of(&self, index: usize, distinct: bool) -> impl Iterator<Item = EntrantId> {
        let met_before = move |place: usize, id| self.0[..place].iter().any(|earlier| earlier[index] == Some(id));
        let met = self.0.iter().enumerate().filter_map(move |(place, opponents)| Some((place, opponents[index]?)));
        met.filter(move |&(place, id)| !(distinct && met_before(place, id))).map(|(_, id)| id)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) points: u32,
    pub(crate) matches: MatchCount,
    /// The counted rounds that their block played.
    pub(crate) rounds: u32,
    /// The last of those, and the last in which they have a result.
    last_round: u32,
    pub(crate) last_played: u32,
    pub(crate) byes: u32,
    /// In double-loss, what their win rate divides by, unless `rounds` is less. Floor rules 3.2.2.2.
    effective_rounds: Option<u32>,
    game_points: u32,
    games: u32,
}

impl Tally {
    pub(super) fn of(tournament: &Tournament, entrant: &Entrant, counted: &Counted) -> Self {
        let mut tally = Self::empty(tournament, entrant, counted);
        tournament
            .played_by(entrant)
            .filter(|played| counted.has(played.round))
            .for_each(|played| tally.add(played, tournament.rules(), counted));
        tally
    }

    /// Everyone's, by entrant index.
    pub(super) fn all(tournament: &Tournament, counted: &Counted) -> (Vec<Self>, Meetings) {
        let mut tallies = vec![Self::default(); tournament.entrants().ids_given()];
        for entrant in tournament.entrants().iter() {
            tallies[entrant.id.index()] = Self::empty(tournament, entrant, counted);
        }
        let mut lists = Vec::new();
        for round in tournament.rounds().iter().filter(|round| counted.has(round.number)) {
            let first = lists.len();
            for (id, played) in tournament.played_in(round) {
                tallies[id.index()].add(played, tournament.rules(), counted);
                lists.resize_with(lists.len().max(first + played.opponents.len()), || vec![None; tallies.len()]);
                lists[first..].iter_mut().zip(played.opponents).for_each(|(list, met)| list[id.index()] = Some(met));
            }
        }
        (tallies, Meetings(lists))
    }

    /// Everyone's, with the results that the published rounds up to that one have, complete or not.
    pub(crate) fn so_far(tournament: &Tournament, last: u32) -> Vec<Self> {
        let by_round = tournament.rounds().iter().map(|round| round.published && round.number <= last).collect();
        Self::all(tournament, &Counted { by_round, double_loss: tournament.stage().system.counts_two_losses() }).0
    }

    /// Their block plays that round.
    pub(crate) fn begin(&mut self, round: u32) {
        (self.rounds, self.last_round) = (self.rounds + 1, round);
    }

    fn empty(tournament: &Tournament, entrant: &Entrant, counted: &Counted) -> Self {
        let block =
            if tournament.first_blocks() > 1 { tournament.first_block_of(entrant).unwrap_or_default() } else { 0 };
        let rounds = tournament.rounds().iter().filter(|round| counted.has(round.number) && round.is_open_to(block));
        let (rounds, last_round) = rounds.fold((0, 0), |(count, _), round| (count + 1, round.number));
        Self { rounds, last_round, ..Self::default() }
    }

    /// In order of round.
    fn add(&mut self, played: Played, rules: &Ruleset, counted: &Counted) {
        self.byes += u32::from(played.is_bye());
        self.count(played.round, played.outcome, played.games, rules, counted.double_loss);
    }

    pub(crate) fn count(&mut self, round: u32, outcome: Outcome, games: Games, rules: &Ruleset, double_loss: bool) {
        let was_out = self.matches.lost >= 2;
        self.last_played = round;
        self.points += rules.points.of(outcome);
        match outcome {
            Outcome::Win => self.matches.won += 1,
            Outcome::Draw => self.matches.drawn += 1,
            Outcome::Loss | Outcome::ModifiedLoss => self.matches.lost += 1,
        }
        if double_loss && !was_out {
            // As if they went on to lose twice at once, which is exact for the round of a second loss.
            self.effective_rounds = Some(round + 2 - self.matches.lost);
        }
        let [won, lost, drawn] = [games.won, games.lost, games.drawn].map(u32::from);
        self.game_points += 3 * won + drawn;
        self.games += won + lost + drawn;
    }

    /// Whether they have no result in their block's last round, nor in any after that `round`.
    pub(crate) fn had_left_by(&self, round: u32) -> bool {
        self.last_played < self.last_round && self.last_played <= round
    }

    /// What they earned, and the most that they could have.
    pub(crate) fn earned_of(&self, measure: Measure, rules: &Ruleset) -> (u32, u32) {
        let of_rounds = |rounds| (self.points, rounds * rules.points.win);
        match measure {
            Measure::Matches(RateRounds::Completed) => {
                of_rounds(self.effective_rounds.unwrap_or(u32::MAX).min(self.rounds))
            }
            Measure::Matches(RateRounds::Played) => {
                of_rounds(self.matches.won + self.matches.lost + self.matches.drawn)
            }
            Measure::Matches(RateRounds::PlayedWithoutByes) => {
                let MatchCount { won, lost, drawn } = self.matches;
                (2 * (won - self.byes) + drawn, 2 * (won + lost + drawn - self.byes))
            }
            Measure::Games => (self.game_points, 3 * self.games),
        }
    }

    pub(super) fn rate(
        &self,
        Definition { measure, decimals, floor, ceiling, .. }: Definition,
        rules: &Ruleset,
        has_left: bool,
    ) -> Rate {
        let (earned, possible) = self.earned_of(measure, rules);
        let mut exact = Ratio::new(u64::from(earned), u64::from(possible.max(1)));
        if let Some(places) = decimals {
            let scale = 10u64.pow(places.into());
            exact = (exact * scale + Ratio::new(1, 2)).floor() / scale;
        }
        let most = ceiling.filter(|_| has_left).unwrap_or(exact);
        Rate { earned, possible, floored: exact < floor, capped: exact > most, exact: exact.min(most).max(floor) }
    }
}
