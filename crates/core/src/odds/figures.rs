//! A tiebreak in 128 bits. Its figures are whole numbers of a unit that every division goes into, so they are exact.

use num_integer::Integer;
use num_rational::Ratio;

use crate::ruleset::{RateRounds, Ruleset, StandingsRules};
use crate::standings::rates::Tally;
use crate::standings::tiebreaks::{Definition, Measure};

/// It leaves room to add up the opponents of the longest event.
const LARGEST_WHOLE: u128 = 10u128.pow(34);

pub(super) struct Figure {
    pub(super) definition: Definition,
    /// False in an event so long that no unit fits. Figures are then right to some thirty places.
    is_exact: bool,
    /// What 100% is.
    whole: u128,
    floor: u128,
    ceiling: u128,
    /// The whole over each likely divisor, since dividing is slow.
    parts: Vec<u128>,
    /// Ten to the places of a rounded rate, and the last of those places.
    rate_step: Option<(u64, u128)>,
    mean_step: Option<u128>,
}

impl StandingsRules {
    pub(super) fn counts_games(&self) -> bool {
        self.definitions().any(|(_, definition)| matches!(definition.measure, Measure::Games))
    }
}

fn common_multiple(numbers: impl IntoIterator<Item = u64>) -> Option<u128> {
    let mut numbers = numbers.into_iter().map(u128::from);
    numbers.try_fold(1u128, |multiple, number| multiple.checked_mul(number / multiple.gcd(&number)))
}

impl Figure {
    /// For an event that is in `round`, and will have `rounds`.
    pub(super) fn new(definition: Definition, rules: &Ruleset, tallies: &[Tally], round: u32, rounds: u32) -> Self {
        let Definition { measure, decimals, mean_decimals, floor, ceiling, depth, bye_opponents, .. } = definition;
        let (each, most) = match measure {
            Measure::Matches(RateRounds::Completed | RateRounds::Played) => (rules.points.win, rounds),
            Measure::Matches(RateRounds::PlayedWithoutByes) => (2, rounds),
            Measure::Games => {
                let played = tallies.iter().map(|tally| tally.earned_of(measure, rules).1 / 3).max();
                (3, played.unwrap_or_default() + 3 * (rounds - round + 1))
            }
        };
        let [rate_scale, mean_scale] =
            [decimals, mean_decimals].map(|places| places.map(|places| 10u64.pow(places.into())));
        let divisors = (1..=most).filter(|_| decimals.is_none()).map(|count| u64::from(count * each));
        let bounds = [Some(floor), ceiling].into_iter().flatten().map(|bound| *bound.denom());
        let of_rates = common_multiple(divisors.chain(bounds).chain(rate_scale).chain(mean_scale));
        let opponents = (*rules.seats_a_table().end() as u64 - 1).max(bye_opponents.into());
        // A rounded mean is divided in one step with its rounding, which needs no finer unit.
        let means = (0..depth).filter(|_| mean_decimals.is_none());
        let mut means = means.map(|_| common_multiple(1..=u64::from(rounds) * opponents));
        let exact = of_rates.and_then(|whole| means.try_fold(whole, |whole, mean| whole.checked_mul(mean?)));
        let exact = exact.filter(|&whole| whole <= LARGEST_WHOLE);
        let whole = exact.unwrap_or(LARGEST_WHOLE);
        let of_whole = |bound: Ratio<u64>| whole / u128::from(*bound.denom()) * u128::from(*bound.numer());
        Self {
            definition,
            is_exact: exact.is_some(),
            whole,
            floor: of_whole(floor),
            ceiling: ceiling.map_or(u128::MAX, of_whole),
            parts: (0..=most * each).map(|possible| whole / u128::from(possible.max(1))).collect(),
            rate_step: rate_scale.map(|scale| (scale, whole / u128::from(scale))),
            mean_step: mean_scale.map(|scale| whole / u128::from(scale)),
        }
    }

    /// Whether a promise can rest on it. A match's games can be entered in too many ways to try.
    pub(super) fn is_sure(&self, has_open_tables: bool) -> bool {
        self.is_exact && !(has_open_tables && matches!(self.definition.measure, Measure::Games))
    }

    pub(super) fn rate(&self, tally: &Tally, rules: &Ruleset, has_left: bool) -> u128 {
        let (earned, possible) = tally.earned_of(self.definition.measure, rules);
        let (earned, possible) = (u64::from(earned), u64::from(possible.max(1)));
        let rate = match self.rate_step {
            Some((scale, step)) => u128::from((2 * earned * scale + possible) / (2 * possible)) * step,
            None => {
                let part = self.parts.get(possible as usize).copied();
                part.unwrap_or_else(|| self.whole / u128::from(possible)) * u128::from(earned)
            }
        };
        rate.min(if has_left { self.ceiling } else { u128::MAX }).max(self.floor)
    }

    /// Of the opponents' figures, and of those that the byes add.
    pub(super) fn mean(&self, opponents: impl Iterator<Item = u128>, byes: u32) -> u128 {
        let Definition { bye_opponents, nobody_is_zero, halves_to_even, .. } = self.definition;
        let (met, sum) = opponents.fold((0, 0), |(met, sum), figure| (met + 1, sum + figure));
        let absent = (byes * u32::from(bye_opponents)).max(u32::from(met == 0 && !nobody_is_zero));
        let (sum, count) = (sum + self.floor * u128::from(absent), u128::from((met + absent).max(1)));
        let Some(step) = self.mean_step else { return sum / count };
        let (up, rest) = (2 * sum + count * step).div_rem(&(2 * count * step));
        (up - u128::from(halves_to_even && rest == 0 && up.is_odd())) * step
    }
}
