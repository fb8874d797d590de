//! One exact fraction for each entrant, over a shared denominator, so that adding and comparing need no reducing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

use super::rates::Meetings;
use crate::EntrantId;

/// A large field has far fewer values than entrants, so each is kept once, where the processor's cache can hold it.
pub(super) struct Column {
    /// Ascending, and all different.
    numerators: Vec<BigUint>,
    /// By entrant index, the place of theirs.
    levels: Vec<u32>,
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
    fn new(numerators: impl Iterator<Item = BigUint>, denominator: BigUint) -> Self {
        let mut first_seen = HashMap::new();
        let mut number = |numerator| {
            let next = first_seen.len() as u32;
            *first_seen.entry(numerator).or_insert(next)
        };
        let numbers: Vec<u32> = numerators.map(&mut number).collect();
        let mut distinct: Vec<_> = first_seen.into_iter().collect();
        distinct.sort_unstable();
        let mut level_of = vec![0; distinct.len()];
        (0..).zip(&distinct).for_each(|(level, &(_, number))| level_of[number as usize] = level);
        Self {
            levels: numbers.into_iter().map(|number| level_of[number as usize]).collect(),
            numerators: distinct.into_iter().map(|(numerator, _)| numerator).collect(),
            denominator,
        }
    }

    pub(super) fn of(rates: impl Iterator<Item = Ratio<u64>>) -> Self {
        let rates: Vec<_> = rates.collect();
        let (denominator, factors) = common_multiple(rates.iter().map(|rate| *rate.denom()));
        Self::new(rates.iter().map(|rate| &factors[rate.denom()] * rate.numer()), denominator)
    }

    /// Each entrant's mean of their opponents' values, or `if_none` without opponents.
    pub(super) fn mean_over_opponents(&self, meetings: &Meetings, if_none: Ratio<u64>) -> Self {
        let counts: Vec<u64> =
            (0..self.levels.len()).map(|index| meetings.opponents_of(index).count() as u64).collect();
        let divisor = |&count: &u64| if count == 0 { *if_none.denom() } else { count };
        let (multiple, factors) = common_multiple(counts.iter().map(divisor));
        let numerator = |(index, count)| {
            let sum: BigUint = match count {
                &0 => &self.denominator * if_none.numer(),
                _ => meetings.opponents_of(index).map(|met| &self.numerators[self.level(met) as usize]).sum(),
            };
            sum * &factors[&divisor(count)]
        };
        Self::new(counts.iter().enumerate().map(numerator), &self.denominator * multiple)
    }

    /// Two entrants' levels compare as their fractions do.
    pub(super) fn level(&self, entrant: EntrantId) -> u32 {
        self.levels[entrant.index()]
    }

    /// By level.
    pub(super) fn approximations(&self) -> Vec<f64> {
        let fraction =
            |numerator: &BigUint| BigRational::new_raw(numerator.clone().into(), self.denominator.clone().into());
        self.numerators.iter().map(|numerator| fraction(numerator).to_f64().unwrap_or_default()).collect()
    }
}
