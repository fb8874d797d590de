//! Refusing a ruleset that no event could be run by.

mod mistakes;
mod text;

use std::ops::RangeInclusive;

use self::mistakes::Fault;
pub use self::mistakes::RulesError;
use super::{MatchRules, Points, Ruleset, StandingsRules};
use crate::draft::DraftRules;
use crate::engine::limits;
use crate::entrants::names;

const FORMAT: u32 = 2;
const DECIMALS: u32 = 6;

impl RulesError {
    fn require(&mut self, holds: bool, key: &str, fault: Fault) {
        if !holds {
            self.add(key, None, fault);
        }
    }

    fn within(&mut self, key: &str, value: impl Into<u32>, range: RangeInclusive<u32>) {
        self.require(range.contains(&value.into()), key, Fault::Range { least: *range.start(), most: *range.end() });
    }
}

impl Ruleset {
    /// The error has every mistake.
    pub fn check(&self) -> Result<(), RulesError> {
        let mut found = RulesError::default();
        found.require(self.format == FORMAT, "format", Fault::Format { most: FORMAT });
        let name = names::tidy(&self.game).chars().count();
        found.require((1..=limits::NAME_CHARS).contains(&name), "game", Fault::Name { most: limits::NAME_CHARS });
        self.check_points(&mut found);
        self.check_matches(&mut found);
        self.check_pairing(&mut found);
        self.check_standings(&mut found);
        self.check_race(&mut found);
        if let Some(draft) = self.draft {
            let has_a_pod = DraftRules { pod: draft.pod, ..DraftRules::default() }.is_valid();
            found.require(has_a_pod, "draft.pod", Fault::Choice { choices: "4, 6, 8, 10, 12".into() });
            found.within("draft.drafting", draft.drafting, 1..=limits::MINUTES);
            found.within("draft.building", draft.building, 1..=limits::MINUTES);
        }
        if let Some(divisions) = &self.divisions {
            found.require(divisions.is_valid(), "divisions", Fault::Divisions);
            found.require(self.race.is_none() && self.draft.is_none(), "divisions", Fault::NoDivisions);
        }
        found.or_else(())
    }

    fn check_points(&self, found: &mut RulesError) {
        let Points { win, draw, loss, modified_loss } = self.points;
        found.require(win > loss, "points.win", Fault::WinIsNoMore { loss });
        // Otherwise the ranges would make no sense.
        if win > loss {
            found.within("points.win", win, 1..=limits::POINTS);
            found.within("points.draw", draw, loss..=win);
            found.within("points.modified_loss", modified_loss.unwrap_or(loss), loss..=win);
        }
    }

    fn check_matches(&self, found: &mut RulesError) {
        let MatchRules { seats, best_of, minutes, preparation, extra_turns, extra_turns_in_bracket, .. } = self.matches;
        found.within("matches.seats", seats, 2..=limits::SEATS as u32);
        found.require(!self.has_pods() || self.race.is_none() && self.draft.is_none(), "matches.seats", Fault::NoPods);
        if self.has_pods() || self.race.is_some() {
            found.require(best_of == 1, "matches.best_of", Fault::OneGame);
        } else {
            found.require(matches!(best_of, 1 | 3), "matches.best_of", Fault::Choice { choices: "1, 3".into() });
        }
        found.within("matches.minutes", minutes, self.race.as_ref().map_or(1..=limits::MINUTES, |race| race.minutes()));
        found.within("matches.minutes_for_three", self.matches.minutes_for_three.unwrap_or(1), 1..=limits::MINUTES);
        found.within("matches.preparation", preparation, 0..=limits::PREPARATION);
        found.within("matches.extra_turns", extra_turns, 0..=limits::EXTRA_TURNS);
        found.within("matches.extra_turns_in_bracket", extra_turns_in_bracket.unwrap_or(0), 0..=limits::EXTRA_TURNS);
    }

    fn check_pairing(&self, found: &mut RulesError) {
        found.within("pairing.league_up_to", self.pairing.league_up_to, 0..=limits::ROUNDS);
        for (key, advice) in [
            ("pairing.before_playoff", &self.pairing.before_playoff),
            ("pairing.without_playoff", &self.pairing.without_playoff),
        ] {
            let is_sound = advice.is_sorted_by(|a, b| a.from < b.from)
                && advice.iter().all(|row| (1..=limits::ROUNDS).contains(&row.rounds));
            found.require(is_sound, key, Fault::Advice { most: limits::ROUNDS });
        }
    }

    fn check_standings(&self, found: &mut RulesError) {
        let StandingsRules { tiebreaks, decimals, mean_decimals, bye_opponents, floor, ceiling, .. } = &self.standings;
        let is_new = |(place, tiebreak)| !tiebreaks[..place].contains(tiebreak);
        found.require(tiebreaks.iter().enumerate().all(is_new), "standings.tiebreaks", Fault::Twice);
        let figures_lead = self.standings.columns().zip(tiebreaks).all(|(column, &tiebreak)| column == tiebreak);
        found.require(figures_lead, "standings.tiebreaks", Fault::HeadToHeadLast);
        let is_above = ceiling.iter().all(|most| most.value() >= floor.value());
        found.require(is_above, "standings.ceiling", Fault::BelowFloor);
        found.within("standings.bye_opponents", *bye_opponents, 0..=limits::SEATS as u32 - 1);
        found.within("standings.decimals", decimals.unwrap_or(0), 0..=DECIMALS);
        found.within("standings.mean_decimals", mean_decimals.unwrap_or(0), 0..=DECIMALS);
    }

    fn check_race(&self, found: &mut RulesError) {
        let Some(race) = &self.race else { return };
        found.require(self.points.modified_loss.is_some(), "points.modified_loss", Fault::Missing);
        found.within("race.team_size", race.team_size, 1..=limits::MEMBERS as u32);
        let least = race.least_minutes.clamp(1, limits::MINUTES);
        found.within("race.least_minutes", race.least_minutes, 1..=limits::MINUTES);
        found.within("race.most_minutes", race.most_minutes, least..=limits::MINUTES);
    }
}
