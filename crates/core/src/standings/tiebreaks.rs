//! Each tiebreak as one definition, from which both its figure and its explanation come.

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ruleset::{Bound, RateRounds, StandingsRules};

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
    /// Where exactly two are level, who won more of their matches against each other.
    HeadToHead,
}

/// What a win rate is of.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    /// Points, over those that the rounds could have given.
    Matches(RateRounds),
    Games,
}

/// A tiebreak that is a column: a figure for each entrant, shown as a percentage.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub(crate) measure: Measure,
    /// The places to which a rate is rounded, half up.
    pub(crate) decimals: Option<u8>,
    /// The least that a rate counts as.
    pub(crate) floor: Ratio<u64>,
    /// The most that the rate of someone who left counts as.
    pub(crate) ceiling: Option<Ratio<u64>>,
    /// How often it is averaged over opponents: 0 is one's own rate.
    pub(crate) depth: u8,
    /// Whether someone met again counts only once in a mean.
    pub(crate) distinct: bool,
    /// How many opponents at the floor a bye adds to a mean.
    pub(crate) bye_opponents: u8,
    pub(crate) mean_decimals: Option<u8>,
    pub(crate) halves_to_even: bool,
    /// Whether the mean over nobody is 0, and not the floor.
    pub(crate) nobody_is_zero: bool,
    /// Whether the means of someone who left stay as they were after their last round.
    pub(crate) leavers_freeze: bool,
}

pub(super) enum Kind {
    Column(Definition),
    /// A comparison within a group that the columns leave level. It has no figure.
    HeadToHead,
}

impl Tiebreak {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn kind(self, rules: &StandingsRules) -> Kind {
        let matches = Definition {
            measure: Measure::Matches(rules.rounds),
            decimals: rules.decimals,
            floor: rules.floor.value(),
            ceiling: rules.ceiling.as_ref().map(Bound::value),
            depth: 0,
            distinct: rules.distinct_opponents,
            bye_opponents: rules.bye_opponents,
            mean_decimals: rules.mean_decimals,
            halves_to_even: rules.halves_to_even,
            nobody_is_zero: rules.nobody_is_zero,
            leavers_freeze: rules.leavers_freeze,
        };
        let games = Definition { measure: Measure::Games, decimals: None, ..matches };
        match self {
            Self::Owp | Self::Omwp => Kind::Column(Definition { depth: 1, ..matches }),
            Self::Oowp => Kind::Column(Definition { depth: 2, ..matches }),
            Self::Gwp => Kind::Column(games),
            Self::Ogwp => Kind::Column(Definition { depth: 1, ..games }),
            Self::HeadToHead => Kind::HeadToHead,
        }
    }
}

impl StandingsRules {
    pub(crate) fn definitions(&self) -> impl Iterator<Item = (Tiebreak, Definition)> {
        self.tiebreaks.iter().filter_map(|&tiebreak| match tiebreak.kind(self) {
            Kind::Column(definition) => Some((tiebreak, definition)),
            Kind::HeadToHead => None,
        })
    }

    /// The tiebreaks that have a figure, in order.
    pub fn columns(&self) -> impl Iterator<Item = Tiebreak> {
        self.definitions().map(|(tiebreak, _)| tiebreak)
    }
}

/// As a numerator over ten to that power. A half goes up, or to the even figure.
pub(super) fn rounded(numerator: &BigUint, denominator: &BigUint, places: u8, halves_to_even: bool) -> BigUint {
    let (up, rest) = (numerator * 10u64.pow(places.into()) * 2u8 + denominator).div_rem(&(denominator * 2u8));
    if halves_to_even && rest == BigUint::ZERO && up.is_odd() { up - 1u8 } else { up }
}
