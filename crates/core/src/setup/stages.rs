//! The stages of an event, and how each is played and reached.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sheets::PLAYOFF;
use crate::systems::System;
use crate::{Ending, Entrant, EntrantState, Outcome, Round, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stage {
    /// What a results sheet calls it, if anything.
    pub label: String,
    pub system: System,
    pub best_of: u8,
    pub minutes: u32,
    pub ending: Ending,
    /// Who reaches it. None for the first stage, and for one that was imported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut: Option<CutRule>,
    /// Matters only in single elimination.
    #[serde(default, skip_serializing_if = "BracketRules::is_usual")]
    pub bracket: BracketRules,
}

/// Floor rules 3.2.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CutRule {
    /// Over all blocks, which share them equally. With divisions, for the largest: each other has as many as the ruleset
    /// advises for its size, and no more.
    pub places: u32,
    #[serde(default)]
    pub by: CutBy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CutBy {
    #[default]
    Rank,
    /// A tier that overflows is cut by rank.
    Nation,
    /// A tier that overflows is cut by lot.
    NationThenLot,
}

/// Floor rules 3.2.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BracketRules {
    pub placement: Placement,
    pub third_place: bool,
}

impl BracketRules {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Placement {
    /// A fixed bracket, by qualifying rank or, without a qualifying stage, by entrant number.
    #[default]
    Seeded,
    /// The best seed left meets the worst, in every round.
    Reseeded,
    Random,
}

/// A stage to come: further Swiss rounds that carry results over, or the playoff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LaterStage {
    /// `swiss` or `single-elimination`.
    pub system: System,
    pub cut: CutRule,
    /// This and `minutes` default to the ruleset's.
    pub best_of: Option<u8>,
    pub minutes: Option<u32>,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub bracket: BracketRules,
}

impl LaterStage {
    pub fn playoff(places: u32, by: CutBy) -> Self {
        let (system, cut) = (System::SingleElimination, CutRule { places, by });
        Self { system, cut, best_of: None, minutes: None, ending: None, bracket: BracketRules::default() }
    }
}

impl Stage {
    pub fn is_elimination(&self) -> bool {
        self.system.is_bracket()
    }

    pub(crate) fn sheet_label(&self, index: usize) -> String {
        match index {
            _ if self.is_elimination() => PLAYOFF.into(),
            1.. if self.label.is_empty() => format!("stage {}", index + 1),
            _ => self.label.clone(),
        }
    }
}

impl Tournament {
    /// The stage being played.
    pub fn stage(&self) -> &Stage {
        &self.settings().stages[self.stage_index()]
    }

    pub fn stage_of(&self, round: &Round) -> &Stage {
        &self.settings().stages[round.stage]
    }

    pub fn next_stage(&self) -> Option<&Stage> {
        self.settings().stages.get(self.stage_index() + 1)
    }

    /// The number that the current stage's first round has, or will have.
    pub fn first_round(&self) -> u32 {
        self.rounds().iter().take_while(|round| round.stage < self.stage_index()).count() as u32 + 1
    }

    /// Whether the current stage has a round, if only a draft.
    pub fn stage_has_begun(&self) -> bool {
        self.round(self.first_round()).is_some()
    }

    /// Those who can be paired next, by number.
    pub fn active(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants().iter().filter(|entrant| self.state_of(entrant) == EntrantState::In)
    }

    fn is_in_stage(&self, entrant: &Entrant) -> bool {
        matches!(self.state_of(entrant), EntrantState::In | EntrantState::Eliminated)
    }

    /// Whether a mended round may seat them, whatever they have lost in that round itself.
    pub fn may_play_in(&self, entrant: &Entrant, round: u32) -> bool {
        let losses = self.played_by(entrant).filter(|played| played.round < round && played.outcome != Outcome::Win);
        let plays = |block| self.round(round).is_some_and(|round| round.is_open_to(block));
        let first = self.matches_of(entrant).next().map(|first| first.block);
        let block_plays =
            first.or_else(|| self.first_block_of(entrant).filter(|_| self.blocks() > 1)).is_none_or(plays);
        self.is_in_stage(entrant) && block_plays && !(self.stage().system.counts_two_losses() && losses.count() > 1)
    }

    /// By the losses that the system allows in the last stage that they reached. That is not the same as dropping.
    pub fn is_eliminated(&self, entrant: &Entrant) -> bool {
        let losses = || self.played_by(entrant).filter(|played| played.outcome != Outcome::Win);
        match self.settings().stages[entrant.stage].system {
            System::DoubleLoss => losses().nth(1).is_some(),
            System::SingleElimination => {
                losses().any(|lost| self.round(lost.round).is_some_and(|round| round.stage == entrant.stage))
            }
            System::Swiss | System::League => false,
        }
    }
}
