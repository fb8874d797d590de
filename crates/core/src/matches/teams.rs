//! Tag Fight and Trio Fight: each seat plays the same seat opposite. Floor rules 6.1.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::results;
use crate::engine::command::Decision;
use crate::engine::input;
use crate::entrants::members;
use crate::{Entrant, Fact, Field, Match, MatchId, MatchResult, Refusal, Score, Tournament, Who};

pub(crate) const MOST_SEATS: usize = 3;

/// What settles a match in which both teams win as many seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LevelMatch {
    Draw,
    /// The game that the representatives played. If they did not meet, or drew, they play a deciding game.
    Representatives,
    DecidingGame,
}

/// From the side of the match's first entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatResults {
    seats: [Option<Score>; MOST_SEATS],
    pub decider: Option<Score>,
}

impl SeatResults {
    pub fn seats(&self) -> impl Iterator<Item = Score> {
        self.seats.into_iter().flatten()
    }

    /// Seats won by the first entrant and by the second.
    pub fn wins(&self) -> [usize; 2] {
        [Score::Win, Score::Loss].map(|word| self.seats().filter(|score| score.word() == word).count())
    }
}

impl Tournament {
    pub fn has_teams(&self) -> bool {
        self.rules().teams_play_together() || self.settings().team_size > 1
    }

    /// Whether matches are played seat against seat.
    pub fn has_seats(&self) -> bool {
        !self.rules().teams_play_together() && self.settings().team_size > 1
    }

    /// Counted from 0. The last seat, unless the team named another.
    pub fn representative_of(&self, team: &Entrant) -> usize {
        let size = self.settings().team_size;
        usize::from(team.representative.unwrap_or(size).min(size) - 1)
    }

    /// Half of all Tag Fights end 1–1, so they default to a deciding game. In a bracket someone must go on.
    pub fn level_match(&self, elimination: bool) -> LevelMatch {
        let usual = if self.settings().team_size == 2 { LevelMatch::DecidingGame } else { LevelMatch::Draw };
        match self.settings().level_match.unwrap_or(usual) {
            LevelMatch::Draw if elimination => LevelMatch::DecidingGame,
            chosen => chosen,
        }
    }

    /// The result that those seats come to in that match.
    pub fn settle_seats(&self, found: &Match, seats: &[Score], decider: Option<Score>) -> Result<MatchResult, Refusal> {
        let (size, table) = (self.settings().team_size, found.table().ok_or(Refusal::NotATable)?);
        if !self.has_seats() || seats.len() != usize::from(size) {
            return Err(Refusal::WrongSeats { count: if self.has_seats() { size } else { 0 } });
        }
        seats.iter().chain(&decider).try_for_each(|&score| results::check_score(self, found, score))?;
        let played = SeatResults { seats: std::array::from_fn(|seat| seats.get(seat).copied()), decider };
        let [first, second] = played.wins();
        let [own, theirs] = table.sides().map(|id| self.representative_of(&self.entrants()[id]));
        let between_representatives =
            Some(seats[own].word()).filter(|word| own == theirs && matches!(word, Score::Win | Score::Loss));
        let elimination = self.stage_of(self.existing_round(found.round)?).is_elimination();
        let by_seats = match (first.cmp(&second), self.level_match(elimination)) {
            (Ordering::Greater, _) => Some(Score::Win),
            (Ordering::Less, _) => Some(Score::Loss),
            (Ordering::Equal, LevelMatch::Draw) => Some(Score::Draw),
            (Ordering::Equal, LevelMatch::Representatives) => between_representatives,
            (Ordering::Equal, LevelMatch::DecidingGame) => None,
        };
        match (by_seats, decider) {
            (Some(score), None) | (None, Some(score)) => {
                Ok(MatchResult { seats: Some(played), ..MatchResult::from_score(score.word(), table) })
            }
            (None, None) => Err(Refusal::DeciderNeeded),
            (Some(_), Some(_)) => Err(Refusal::DeciderNotNeeded),
        }
    }
}

pub(crate) fn record(
    tournament: &Tournament,
    match_id: MatchId,
    seats: &[Score],
    decider: Option<Score>,
    correction: Option<results::Correction>,
) -> Decision {
    let (found, _) = tournament.published_table(match_id)?;
    seats.iter().try_for_each(|&score| results::check_forfeited_games(tournament, found, score))?;
    results::set(tournament, found, tournament.settle_seats(found, seats, decider)?, correction)
}

/// Counted from 1.
pub(crate) fn checked_seat(tournament: &Tournament, seat: u8) -> Result<u8, Refusal> {
    input::within(Field::Representative, seat.into(), 1..=tournament.settings().team_size.into()).map(|_| seat)
}

pub(crate) fn set_representative(tournament: &Tournament, who: Who, seat: Who) -> Decision {
    let team = tournament.entrants().find(who)?;
    let seat = members::seat_among(&tournament.seat_ids(team), seat, Field::Representative)?;
    if tournament.representative_of(team) == seat {
        return Ok(vec![]);
    }
    Ok(vec![Fact::RepresentativeSet { entrant: team.id, before: team.representative, after: Some(seat as u8 + 1) }])
}
