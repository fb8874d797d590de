//! Each tiebreak as one definition, from which both its figure and its explanation come.

use num_rational::Ratio;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ruleset::{RateRounds, Ruleset};

/// Its name in a ruleset is also that of its messages: `tiebreak-NAME`, `-short` and `-method`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumCount,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tiebreak {
    /// The mean of the opponents' match-win rates.
    Owp,
    /// The mean of the opponents' `Owp`.
    Oowp,
    /// `Owp`, by the name that Magic gives it.
    Omwp,
    /// One's own game-win rate.
    Gwp,
    /// The mean of the opponents' `Gwp`.
    Ogwp,
}

/// What a win rate is of.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    /// Points, over those that the rounds could have given.
    Matches(RateRounds),
    Games,
}

#[derive(Clone, Copy)]
pub(super) struct Definition {
    pub(super) measure: Measure,
    /// How often it is averaged over opponents: 0 is one's own rate. A bye adds no opponent.
    pub(super) depth: u8,
    /// The places to which a rate is rounded, half up. Means never are.
    pub(super) decimals: Option<u8>,
    /// The least that a rate counts as, and the mean over nobody.
    pub(super) floor: Ratio<u64>,
}

impl Tiebreak {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn definition(self, rules: &Ruleset) -> Definition {
        let (rules, floor) = (&rules.standings, rules.standings.floor.value());
        let matches =
            |depth| Definition { measure: Measure::Matches(rules.rounds), depth, decimals: rules.decimals, floor };
        let games = |depth| Definition { measure: Measure::Games, depth, decimals: None, floor };
        match self {
            Self::Owp | Self::Omwp => matches(1),
            Self::Oowp => matches(2),
            Self::Gwp => games(0),
            Self::Ogwp => games(1),
        }
    }
}
