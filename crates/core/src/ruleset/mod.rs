//! A ruleset: everything that differs between games, as data.

pub(crate) mod advice;
pub(crate) mod bound;
mod questions;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::limits;
use crate::entrants::names;
use crate::race::RaceRules;
use crate::{Outcome, Score};

pub use advice::PlayoffAdvice;
pub(crate) use advice::{doublings, league_rounds, sure_rounds};
pub use bound::Bound;

pub use crate::standings::tiebreaks::Tiebreak;

const FORMAT: u32 = 2;

/// A ruleset that ships with Roundcall.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub toml: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset { name: "vanguard", toml: include_str!("../../presets/vanguard.toml") },
    Preset { name: "lotr-race", toml: include_str!("../../presets/lotr-race.toml") },
    Preset { name: "magic", toml: include_str!("../../presets/magic.toml") },
];

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        PRESETS.iter().find(|preset| preset.name == name).copied()
    }

    pub fn rules(self) -> Ruleset {
        Ruleset::from_toml(self.toml).expect("a test reads every preset")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    pub format: u32,
    pub game: String,
    /// The one that judges and players can search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handbook: Option<Handbook>,
    /// An entrant's is one of these. Without any, any can be typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nations: Vec<String>,
    pub points: Points,
    pub matches: MatchRules,
    pub pairing: PairingRules,
    pub standings: StandingsRules,
    /// Present where matches are races, paired by start number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceRules>,
    /// Without it, lists are taken but not judged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<crate::decks::DeckRules>,
    /// The penalty catalogue that an event starts with, in place of the usual one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub infractions: Vec<crate::judging::penalties::Infraction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Handbook {
    /// The floor rules, with their Appendix A, their levels of event and their rules for sleeves.
    Vanguard,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub win: u32,
    pub draw: u32,
    pub loss: u32,
    /// Left out in games that have no such result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modified_loss: Option<u32>,
}

impl Points {
    /// For the first entrant and the second.
    pub fn for_both(&self, score: Score) -> [u32; 2] {
        [score, score.flipped()].map(|score| self.of(score.into()))
    }

    pub fn of(&self, outcome: Outcome) -> u32 {
        match outcome {
            Outcome::Win => self.win,
            Outcome::Draw => self.draw,
            Outcome::Loss => self.loss,
            Outcome::ModifiedLoss => self.modified_loss.unwrap_or(self.loss),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchRules {
    pub best_of: u8,
    pub minutes: u32,
    pub intentional_draws: bool,
    /// Minutes before the round's clock.
    #[serde(default)]
    pub preparation: u32,
    /// After the turn in progress at time.
    #[serde(default)]
    pub extra_turns: u8,
    /// Whether turns granted by cards count among those.
    #[serde(default)]
    pub card_turns_count: bool,
    #[serde(default)]
    pub level_in_bracket: LevelInBracket,
}

/// What becomes of a single-elimination match that is level at time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LevelInBracket {
    #[default]
    BothLose,
    /// The higher life total wins, so no level result is taken.
    LifeTotal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PairingRules {
    /// This many entrants or fewer are advised to play everyone once.
    pub league_up_to: u32,
    /// By attendance, rising. Below the first, a playoff changes nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub before_playoff: Vec<PlayoffAdvice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StandingsRules {
    pub tiebreaks: Vec<Tiebreak>,
    #[serde(default)]
    pub rounds: RateRounds,
    /// Places to which a match-win rate is rounded, half up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decimals: Option<u8>,
    #[serde(default)]
    #[schema(value_type = String, example = "0.33")]
    pub floor: Bound,
    /// The most that the rate of someone with no result in the last round counts as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, example = "3/4")]
    pub ceiling: Option<Bound>,
    /// Whether an opponent who was met again counts only once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub distinct_opponents: bool,
    /// How many opponents at the floor a bye adds.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    pub bye_opponents: u8,
    /// Places to which a mean over opponents is rounded, half up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_decimals: Option<u8>,
    /// In double-loss, whether the last one left ranks above everyone with more points.
    #[serde(default)]
    pub last_left_first: bool,
}

/// The rounds by which a match-win rate divides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RateRounds {
    /// All completed rounds, also for someone who left.
    #[default]
    Completed,
    /// The rounds in which the entrant has a result.
    Played,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

impl Ruleset {
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > limits::RULESET_BYTES {
            return Err(RulesError(format!("a ruleset is at most {} bytes", limits::RULESET_BYTES)));
        }
        let mut rules: Self = toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            RulesError(format!("line {}: {}", before.matches('\n').count() + 1, error.message()))
        })?;
        rules.game = names::tidy(&rules.game);
        crate::engine::format1::upgrade_rules(&mut rules);
        rules.check()?;
        Ok(rules)
    }

    pub(crate) fn check(&self) -> Result<(), RulesError> {
        let require = |holds: bool, rule: String| if holds { Ok(()) } else { Err(RulesError(rule)) };
        let Points { win, draw, loss, modified_loss } = self.points;
        let tiebreaks = &self.standings.tiebreaks;
        require(self.format == FORMAT, format!("format is {}, and this version reads up to {FORMAT}", self.format))?;
        require(
            (1..=limits::NAME_CHARS).contains(&names::tidy(&self.game).chars().count()),
            format!("game must be a name of 1 to {} characters", limits::NAME_CHARS),
        )?;
        require(win <= limits::POINTS, format!("points.win must be at most {}", limits::POINTS))?;
        require(
            win > loss && [draw, modified_loss.unwrap_or(loss)].iter().all(|points| (loss..=win).contains(points)),
            "points.win must be more than points.loss, and the other points between the two".into(),
        )?;
        require(matches!(self.matches.best_of, 1 | 3), "matches.best_of must be 1 or 3".into())?;
        require(
            (1..=limits::MINUTES).contains(&self.matches.minutes),
            format!("matches.minutes must be from 1 to {}", limits::MINUTES),
        )?;
        require(
            self.matches.preparation <= limits::PREPARATION,
            format!("matches.preparation must be at most {}", limits::PREPARATION),
        )?;
        require(
            u32::from(self.matches.extra_turns) <= limits::EXTRA_TURNS,
            format!("matches.extra_turns must be at most {}", limits::EXTRA_TURNS),
        )?;
        let advice = &self.pairing.before_playoff;
        require(
            advice.is_sorted_by(|a, b| a.from < b.from)
                && advice.iter().all(|row| (1..=limits::ROUNDS).contains(&row.rounds)),
            format!("pairing.before_playoff must rise by `from`, and advise 1 to {} rounds", limits::ROUNDS),
        )?;
        require(
            self.pairing.league_up_to <= limits::ROUNDS,
            format!("pairing.league_up_to must be at most {}", limits::ROUNDS),
        )?;
        require(
            tiebreaks.iter().enumerate().all(|(place, tiebreak)| !tiebreaks[..place].contains(tiebreak)),
            "standings.tiebreaks names one twice".into(),
        )?;
        if let Some(race) = &self.race {
            require(modified_loss.is_some(), "a race needs points.modified_loss".into())?;
            require(self.matches.best_of == 1, "a race needs matches.best_of = 1".into())?;
            require(
                (1..=limits::MEMBERS).contains(&race.team_size.into()),
                format!("race.team_size must be from 1 to {}", limits::MEMBERS),
            )?;
            require(
                race.least_minutes >= 1
                    && race.most_minutes <= limits::MINUTES
                    && race.minutes().contains(&self.matches.minutes),
                format!(
                    "race.least_minutes, matches.minutes and race.most_minutes must rise from 1 to {}",
                    limits::MINUTES
                ),
            )?;
        }
        let StandingsRules { decimals, mean_decimals, bye_opponents, floor, ceiling, .. } = &self.standings;
        require(
            self.standings.columns().eq(tiebreaks.iter().copied().take(self.standings.columns().count())),
            "standings.tiebreaks must end with head-to-head, if it has it".into(),
        )?;
        require(
            ceiling.iter().all(|most| most.value() >= floor.value()),
            "standings.ceiling is below the floor".into(),
        )?;
        require(
            usize::from(*bye_opponents) < limits::SEATS,
            format!("standings.bye_opponents must be less than {}", limits::SEATS),
        )?;
        require(
            *decimals.max(mean_decimals) <= Some(6),
            "standings.decimals and mean_decimals must be at most 6".into(),
        )
    }

    pub fn has_floor_rules(&self) -> bool {
        self.handbook == Some(Handbook::Vanguard)
    }

    /// The preset that these rules equal. Any others are house rules.
    pub fn preset(&self) -> Option<Preset> {
        PRESETS.iter().find(|preset| preset.rules() == *self).copied()
    }
}
