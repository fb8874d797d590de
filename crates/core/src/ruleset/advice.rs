//! How many rounds to play, and how many go on.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Ruleset;

/// For a field of at least `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayoffAdvice {
    pub from: u32,
    pub rounds: u32,
    /// The least and the most rounds, where the rulebook leaves a choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<[u32; 2]>,
    /// How many go on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub places: Option<u32>,
}

/// The Swiss rounds that are sure to need no rematch, however they are paired: half the seats, and one more where
/// those divide by four.
pub(crate) fn sure_rounds(entrants: usize) -> u32 {
    let seats = entrants.max(2).next_multiple_of(2) as u32;
    seats / 2 + u32::from(seats.is_multiple_of(4))
}

pub(crate) fn doublings(entrants: usize) -> u32 {
    entrants.max(2).next_power_of_two().ilog2()
}

pub(crate) fn league_rounds(entrants: usize) -> u32 {
    entrants.max(2).next_multiple_of(2) as u32 - 1
}

impl Ruleset {
    /// The rounds advised for an event without a playoff.
    pub fn advised_rounds(&self, entrants: usize) -> u32 {
        let listed = self.pairing.without_playoff.iter().rfind(|row| row.from as usize <= entrants);
        match listed {
            _ if self.advises_league(entrants) => league_rounds(entrants),
            Some(row) => row.rounds,
            None => doublings(entrants),
        }
    }

    pub fn advises_league(&self, entrants: usize) -> bool {
        entrants <= self.pairing.league_up_to as usize
    }

    pub fn advice_before_playoff(&self, entrants: usize) -> Option<PlayoffAdvice> {
        self.pairing.before_playoff.iter().rfind(|row| row.from as usize <= entrants).copied()
    }
}
