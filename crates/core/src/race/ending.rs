//! How a race can end, and what each ending is worth. Race Against the Shadow, "Punktowanie meczu".

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Score, Side};

/// `team` is the one that it happened to, and `scores` are in the order of the match's entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(tag = "how", rename_all = "kebab-case", deny_unknown_fields)]
pub enum RaceEnding {
    /// Finished the scenario, and the other did not in that phase group.
    Finished {
        team: Side,
    },
    /// In one phase group, so the lower score wins.
    BothFinished {
        scores: [i32; 2],
    },
    Eliminated {
        team: Side,
    },
    OutOfTime {
        team: Side,
    },
    /// In one game round.
    BothEliminated {},
    /// By an official, with neither finished.
    Stopped {},
    Absent {
        team: Side,
    },
    BothAbsent {},
}

impl RaceEnding {
    /// From the first entrant's side.
    pub fn score(self) -> Score {
        let won_by = |winner: Side| if winner == Side::FIRST { Score::Win } else { Score::Loss };
        match self {
            Self::Finished { team } => won_by(team),
            Self::Eliminated { team } | Self::OutOfTime { team } | Self::Absent { team } => won_by(team.other()),
            Self::BothFinished { scores: [first, second] } => match first.cmp(&second) {
                Ordering::Less => Score::Win,
                Ordering::Greater => Score::Loss,
                Ordering::Equal => Score::Draw,
            },
            Self::BothEliminated {} | Self::Stopped {} => Score::ModifiedLoss,
            Self::BothAbsent {} => Score::DoubleLoss,
        }
    }
}
