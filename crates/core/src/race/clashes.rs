//! Taps that a phone made without a network, and that disagree with what has been settled since.

use super::{Move, RaceEnding, RaceLog, Tap};
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::{Change, Fact, Match, MatchId, Refusal, Side, Tournament};

/// It stands until an official has heard it, or the result is what the phone had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// How many taps did not count.
    pub count: usize,
    /// The last of them, and whose turn it was by that phone.
    pub last: (Move, Side),
    /// How the race ended by that phone, if it did.
    pub ending: Option<RaceEnding>,
}

impl Tournament {
    pub fn clash_at(&self, one: &Match) -> Option<Clash> {
        let log = self.race_log(one.id).filter(|log| log.heard < log.set_aside.len())?;
        let (state, &(turn, tap)) = (log.by_the_phone(), log.set_aside.last()?);
        let settled = one.table()?.score().or(log.state().ending.map(RaceEnding::score));
        let agrees = state.ending.is_some_and(|ending| Some(ending.score()) == settled);
        let clash = Clash {
            count: log.set_aside.len() - log.heard,
            last: (tap.does, state.on_clock_in(turn)),
            ending: state.ending,
        };
        (!agrees).then_some(clash)
    }

    pub fn clashes(&self) -> impl Iterator<Item = (&Match, Clash)> {
        let raced = self.rounds().iter().filter(|round| round.race.is_some()).flat_map(|round| self.matches_in(round));
        raced.filter_map(|one| Some((one, self.clash_at(one)?)))
    }
}

/// A repeat is nothing. Any other is kept, so that the table and the desk can both be told.
pub(super) fn set_aside(log: &RaceLog, match_id: MatchId, turn: u32, tap: Tap) -> Decision {
    let is_known = matches!(tap.does, Move::Score { team, score } if log.state().scores[team.index()] == Some(score));
    if is_known || log.has(turn, tap.does) {
        return Ok(vec![]);
    }
    if log.set_aside.len() >= limits::TAPS {
        return Err(Refusal::TooManyTaps { limit: limits::TAPS });
    }
    Ok(vec![Fact::TapSetAside { match_id, turn, tap }])
}

pub(crate) fn hear(tournament: &Tournament, match_id: MatchId) -> Decision {
    tournament.published_table(match_id)?;
    let log = tournament.race_log(match_id).ok_or(Refusal::NotARace)?;
    Ok(Change::of(log.heard, log.set_aside.len())
        .map(|change| Fact::ClashHeard { match_id, change })
        .into_iter()
        .collect())
}
