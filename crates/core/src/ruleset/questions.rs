//! What follows from a ruleset. Callers ask these, and never which game it is.

use std::ops::RangeInclusive;

use super::{LevelInBracket, Ruleset};

impl Ruleset {
    /// Whether tables seat more than two.
    pub fn has_pods(&self) -> bool {
        self.matches.seats > 2
    }

    /// A pod cannot be played on or counted out.
    pub fn level_in_bracket(&self) -> LevelInBracket {
        if self.has_pods() { LevelInBracket::BestSeed } else { self.matches.level_in_bracket }
    }

    /// The usual time for a match of that length.
    pub fn minutes_for(&self, best_of: u8) -> u32 {
        self.matches.minutes_for_three.filter(|_| best_of == 3).unwrap_or(self.matches.minutes)
    }

    /// How many may sit at one table. A pod is down to two only where nobody else is left.
    pub fn seats_a_table(&self) -> RangeInclusive<usize> {
        2..=if self.has_pods() { crate::engine::limits::SEATS } else { 2 }
    }

    /// One for the whole room, with time and turns to give a table. Otherwise each table has a clock of its own.
    pub fn has_round_clock(&self) -> bool {
        self.race.is_none()
    }

    /// Whether players can report a result themselves, where the event lets them.
    pub fn takes_reports(&self) -> bool {
        self.race.is_none()
    }

    /// Whether who opens a match is drawn with the pairing.
    pub fn draws_a_starter(&self) -> bool {
        self.race.is_some()
    }

    /// Whether entrants' numbers steer the pairing, and so are shown beside their names.
    pub fn pairs_by_number(&self) -> bool {
        self.race.is_some()
    }

    /// Whether a round is published with a scenario and its minutes.
    pub fn announces_scenarios(&self) -> bool {
        self.race.is_some()
    }

    /// Whether a team plays one game together, so that it may have empty seats. Otherwise each seat plays the one opposite.
    pub fn teams_play_together(&self) -> bool {
        self.race.is_some()
    }

    /// Whether an event can be anything but one Swiss stage.
    pub fn has_other_systems(&self) -> bool {
        self.race.is_none()
    }

    /// Whether an event can be a league or double-loss, or have teams or matches of several games.
    pub fn has_duels(&self) -> bool {
        self.race.is_none() && !self.has_pods()
    }

    /// Whether an event can be a booster draft.
    pub fn can_draft(&self) -> bool {
        self.has_duels() && self.divisions.is_none()
    }

    /// Whether a cut can go by them. Floor rules 3.2.4.2.
    pub fn has_nations(&self) -> bool {
        self.has_floor_rules() || !self.nations.is_empty()
    }

    pub fn has_heroes(&self) -> bool {
        self.deck.as_ref().is_some_and(|deck| deck.heroes.is_some())
    }
}
