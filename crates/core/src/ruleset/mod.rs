//! A ruleset: everything that differs between games, as data.

pub(crate) mod advice;
pub(crate) mod bound;
mod check;
mod presets;
mod questions;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::race::RaceRules;
use crate::{Outcome, Score};

pub use advice::PlayoffAdvice;
pub(crate) use advice::{doublings, league_rounds, sure_rounds};
pub use bound::Bound;
pub use check::RulesError;
pub use presets::{PRESETS, Preset};

pub use crate::standings::tiebreaks::Tiebreak;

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
    /// Present where an event is a booster draft unless it says otherwise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<crate::draft::DraftRules>,
    /// Present where entrants rank and cut apart by age.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub divisions: Option<crate::divisions::DivisionRules>,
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
    /// At one table. More than two make it a pod.
    #[serde(default = "two", skip_serializing_if = "is_two")]
    pub seats: u8,
    pub best_of: u8,
    pub minutes: u32,
    /// In their place, where an event plays best of three.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes_for_three: Option<u32>,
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
    /// In place of `extra_turns`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra_turns_in_bracket: Option<u8>,
    /// Whether a qualifying match that is level at time is a loss for both, and not a draw.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub both_lose_at_time: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed_final: bool,
}

fn two() -> u8 {
    2
}

fn is_two(seats: &u8) -> bool {
    *seats == 2
}

/// What becomes of a single-elimination match that is level at time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LevelInBracket {
    #[default]
    BothLose,
    /// The higher life total wins, so no level result is taken.
    LifeTotal,
    /// Play goes on until the game's own rules give a winner, so no level result is taken.
    PlayOn,
    /// The best seed who is still in goes on.
    BestSeed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PairingRules {
    /// This many entrants or fewer are advised to play everyone once.
    pub league_up_to: u32,
    /// By attendance, rising. Below the first, a playoff changes nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub before_playoff: Vec<PlayoffAdvice>,
    /// The same where no playoff follows. Below the first, rounds go by doubling the field.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub without_playoff: Vec<PlayoffAdvice>,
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
    /// Whether that rounds an exact half to the even figure instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub halves_to_even: bool,
    /// Whether a mean over nobody is 0, and not the floor.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nobody_is_zero: bool,
    /// Whether the means of someone who left stay as they were after their last round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub leavers_freeze: bool,
    /// Whether someone who left without playing has a place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ranks_all_entered: bool,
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
    /// Those without the byes. A win counts as one and a draw as a half, whatever their points.
    PlayedWithoutByes,
}

impl Ruleset {
    pub fn has_floor_rules(&self) -> bool {
        self.handbook == Some(Handbook::Vanguard)
    }

    /// The preset that these rules equal. Any others are house rules.
    pub fn preset(&self) -> Option<Preset> {
        PRESETS.iter().find(|preset| preset.rules() == *self).copied()
    }
}
