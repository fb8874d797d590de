//! How many rounds to play. Floor rules 3.2.1.1, continued by doubling.

use std::ops::RangeInclusive;

use super::Ruleset;

pub(crate) fn doublings(entrants: usize) -> u32 {
    entrants.max(2).next_power_of_two().ilog2()
}

pub(crate) fn league_rounds(entrants: usize) -> u32 {
    entrants.max(2).next_multiple_of(2) as u32 - 1
}

impl Ruleset {
    /// The rounds advised for an event without a playoff.
    pub fn advised_rounds(&self, entrants: usize) -> u32 {
        if self.advises_league(entrants) { league_rounds(entrants) } else { doublings(entrants) }
    }

    pub fn advises_league(&self, entrants: usize) -> bool {
        entrants <= self.pairing.league_up_to as usize
    }
}

/// The rounds advised when a playoff follows. The rulebook's table starts at nine entrants.
pub fn rounds_before_playoff(entrants: usize) -> Option<RangeInclusive<u32>> {
    let most = doublings(entrants.max(64)) - 1;
    (entrants >= 9).then_some(most - 2..=most)
}
