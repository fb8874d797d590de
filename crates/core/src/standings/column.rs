//! One exact fraction for each entrant, over a shared denominator, so that adding and comparing need no reducing.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::ToPrimitive;

use super::rates::Tally;
use crate::EntrantId;

pub(super) struct Column {
    numerators: Vec<BigUint>,
    denominator: BigUint,
}

/// The least common multiple of some numbers, and what each must be multiplied by to reach it.
fn common_multiple(numbers: impl Iterator<Item = u64>) -> (BigUint, BTreeMap<u64, BigUint>) {
    let mut distinct = BTreeSet::new();
    distinct.extend(numbers);
    let multiple = distinct.iter().fold(BigUint::from(1u8), |multiple, &number| multiple.lcm(&number.into()));
    let factors = distinct.into_iter().map(|number| (number, &multiple / number)).collect();
    (multiple, factors)
}

impl Column {
    pub(super) fn of(rates: impl Iterator<Item = Ratio<u64>>) -> Self {
        let rates: Vec<_> = rates.collect();
        let (denominator, factors) = common_multiple(rates.iter().map(|rate| *rate.denom()));
        Self { numerators: rates.iter().map(|rate| &factors[rate.denom()] * rate.numer()).collect(), denominator }
    }

    /// Each entrant's mean of their opponents' values, or `if_none` without opponents.
    pub(super) fn mean_over_opponents(&self, tallies: &[Tally], if_none: Ratio<u64>) -> Self {
        let divisor =
            |tally: &Tally| if tally.opponents.is_empty() { *if_none.denom() } else { tally.opponents.len() as u64 };
        let (multiple, factors) = common_multiple(tallies.iter().map(divisor));
        let numerator = |tally: &Tally| {
            let sum: BigUint = match tally.opponents.as_slice() {
                [] => &self.denominator * if_none.numer(),
                opponents => opponents.iter().map(|&(_, opponent)| self.numerator(opponent)).sum(),
            };
            sum * &factors[&divisor(tally)]
        };
        Self { numerators: tallies.iter().map(numerator).collect(), denominator: &self.denominator * multiple }
    }

    pub(super) fn numerator(&self, entrant: EntrantId) -> &BigUint {
        &self.numerators[entrant.index()]
    }

    pub(super) fn approximate(&self, entrant: EntrantId) -> f64 {
        let fraction = Ratio::new_raw(self.numerator(entrant).clone().into(), self.denominator.clone().into());
        num_rational::BigRational::to_f64(&fraction).unwrap_or_default()
    }
}
