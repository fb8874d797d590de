//! The ways of playing a stage, and the cut between two.

pub mod bracket;
pub mod cut;
pub(crate) mod league;
pub(crate) mod state;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    #[default]
    Swiss,
    /// Floor rules 3.2.2: paired like Swiss, and a second loss eliminates.
    DoubleLoss,
    /// Everyone meets once.
    League,
    SingleElimination,
}

/// What follows from a system. Each match is whole, so a new one has to answer all of them.
impl System {
    /// Whether each round is drawn anew by points. Such a stage takes latecomers and awarded byes, can be mended, and can
    /// be played on. In any other, who meets whom follows from a schedule.
    pub fn pairs_by_points(self) -> bool {
        match self {
            Self::Swiss | Self::DoubleLoss => true,
            Self::League | Self::SingleElimination => false,
        }
    }

    /// Whether losses put an entrant out. A draw is then a loss for both.
    pub fn eliminates(self) -> bool {
        match self {
            Self::DoubleLoss | Self::SingleElimination => true,
            Self::Swiss | Self::League => false,
        }
    }

    /// Whether a second loss puts an entrant out while rounds are still drawn by points. A round that they missed is then
    /// a loss, and win rates count effective rounds.
    pub fn counts_two_losses(self) -> bool {
        match self {
            Self::DoubleLoss => true,
            Self::Swiss | Self::League | Self::SingleElimination => false,
        }
    }

    /// Whether it ends after a number of rounds that the ruleset advises.
    pub fn has_advised_rounds(self) -> bool {
        match self {
            Self::Swiss => true,
            Self::DoubleLoss | Self::League | Self::SingleElimination => false,
        }
    }

    /// Whether entrants rank by the round that they reached, and not by points.
    pub fn is_bracket(self) -> bool {
        match self {
            Self::SingleElimination => true,
            Self::Swiss | Self::DoubleLoss | Self::League => false,
        }
    }
}
