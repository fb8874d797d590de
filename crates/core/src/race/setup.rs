//! A Race's rules and settings, and what is announced with each round's pairings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{input, limits};
use crate::entrants::names;
use crate::{Field, Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RaceRules {
    pub team_size: u8,
    pub order: GroupOrder,
    pub spread_byes: bool,
    pub least_minutes: u32,
    pub most_minutes: u32,
    pub advised_against: Vec<String>,
}

/// Who meets whom within a score group, sorted by start number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GroupOrder {
    /// First with last, second with last but one.
    Fold,
    /// The top half against the bottom half.
    Halves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StartNumbers {
    /// Drawn with round 1, which is random.
    Lot,
    /// As the organiser gave them. Round 1 is random.
    Seeded,
    /// As the organiser gave them, and round 1 goes by them too.
    SeededFromRoundOne,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RaceSettings {
    /// The pool, announced in advance.
    pub scenarios: Vec<String>,
    pub start_numbers: StartNumbers,
    pub order: GroupOrder,
    pub spread_byes: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RaceChanges {
    pub scenarios: Option<Vec<String>>,
    pub start_numbers: Option<StartNumbers>,
    pub order: Option<GroupOrder>,
    pub spread_byes: Option<bool>,
}

/// Fixed once the round is published.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    pub scenario: String,
    /// For each team.
    pub minutes: u32,
}

/// Without case, accents, punctuation or a leading "the", which people type as they please.
fn gist(scenario: &str) -> String {
    let folded = names::fold(scenario);
    folded.trim_start_matches("the ").chars().filter(|c| c.is_alphanumeric()).collect()
}

impl RaceRules {
    pub fn minutes(&self) -> RangeInclusive<u32> {
        self.least_minutes..=self.most_minutes
    }

    /// Worth a warning, never a refusal.
    pub fn advises_against(&self, scenario: &str) -> bool {
        let scenario = gist(scenario);
        self.advised_against.iter().map(|name| gist(name)).any(|name| !name.is_empty() && scenario.contains(&name))
    }

    pub(crate) fn settings(&self) -> RaceSettings {
        RaceSettings {
            scenarios: vec![],
            start_numbers: StartNumbers::Lot,
            order: self.order,
            spread_byes: self.spread_byes,
        }
    }
}

impl RaceSettings {
    /// False where no pool was announced.
    pub fn is_outside_pool(&self, scenario: &str) -> bool {
        !self.scenarios.is_empty() && self.scenarios.iter().all(|pooled| gist(pooled) != gist(scenario))
    }

    pub(crate) fn change(&mut self, changes: RaceChanges) -> Result<(), Refusal> {
        if let Some(scenarios) = changes.scenarios {
            input::within(Field::Scenarios, scenarios.len() as u32, 0..=limits::SCENARIOS)?;
            self.scenarios =
                scenarios.iter().map(|name| input::text(Field::Scenario, name)).collect::<Result<_, _>>()?;
        }
        self.start_numbers = changes.start_numbers.unwrap_or(self.start_numbers);
        self.order = changes.order.unwrap_or(self.order);
        self.spread_byes = changes.spread_byes.unwrap_or(self.spread_byes);
        Ok(())
    }
}

impl Tournament {
    pub fn is_race(&self) -> bool {
        self.rules().race.is_some()
    }

    /// The first of the pool among those played least.
    pub fn next_scenario(&self) -> Option<&str> {
        let announced = || self.rounds().iter().filter_map(|round| round.race.as_ref());
        let played = |name: &&String| announced().filter(|race| gist(&race.scenario) == gist(name)).count();
        self.settings().race.as_ref()?.scenarios.iter().min_by_key(played).map(String::as_str)
    }
}

/// A Race's pairings are published with a scenario and the minutes, and no other game's are.
pub(crate) fn announce(
    tournament: &Tournament,
    scenario: Option<&str>,
    minutes: Option<u32>,
) -> Result<Option<Announcement>, Refusal> {
    let Some(rules) = &tournament.rules().race else {
        return if scenario.is_none() && minutes.is_none() { Ok(None) } else { Err(Refusal::NotARace) };
    };
    Ok(Some(Announcement {
        scenario: input::text(Field::Scenario, scenario.unwrap_or_default())?,
        minutes: input::within(Field::Minutes, minutes.unwrap_or(tournament.stage().minutes), rules.minutes())?,
    }))
}
