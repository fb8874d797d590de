//! One exact fraction for each entrant, over a shared denominator, so that adding and comparing need no reducing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

use super::rates::{Meetings, Tally};
use super::tiebreaks::{Definition, rounded};
use crate::EntrantId;

/// A large field has far fewer values than entrants, so each is kept once, where the processor's cache can hold it.
#[derive(Clone)]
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

    /// Each entrant's mean of their opponents' values.
    pub(super) fn mean_over_opponents(&self, meetings: &Meetings, tallies: &[Tally], definition: Definition) -> Self {
        let Definition { floor, distinct, bye_opponents, mean_decimals, halves_to_even, nobody_is_zero, .. } =
            definition;
        // Those met, and those who count at the floor: a bye's, or one in place of nobody.
        let count = |(index, tally): (usize, &Tally)| {
            let met = meetings.opponents_of(index, distinct).count() as u64;
            (met, u64::from(tally.byes * u32::from(bye_opponents)).max(u64::from(met == 0 && !nobody_is_zero)))
        };
        let counts: Vec<(u64, u64)> = tallies.iter().enumerate().map(count).collect();
        let divisor = |&(met, absent): &(u64, u64)| (met + absent).max(1) * if absent > 0 { *floor.denom() } else { 1 };
        let (multiple, factors) = common_multiple(counts.iter().map(divisor));
        let numerator = |(index, count): (usize, &(u64, u64))| {
            let met = meetings.opponents_of(index, distinct).map(|met| &self.numerators[self.level(met) as usize]);
            let sum: BigUint = match count.1 {
                0 => met.sum(),
                absent => met.sum::<BigUint>() * floor.denom() + &self.denominator * (floor.numer() * absent),
            };
            sum * &factors[&divisor(count)]
        };
        let (numerators, denominator) = (counts.iter().enumerate().map(numerator), &self.denominator * multiple);
        match mean_decimals {
            Some(places) => Self::new(
                numerators.map(|own| rounded(&own, &denominator, places, halves_to_even)),
                10u64.pow(places.into()).into(),
            ),
            None => Self::new(numerators, denominator),
        }
    }

    /// With the values of `earlier` for those whom `keeps` picks by their index.
    pub(super) fn keeping(&self, earlier: &Self, keeps: impl Fn(usize) -> bool) -> Self {
        let denominator = self.denominator.lcm(&earlier.denominator);
        let [own, theirs] = [self, earlier].map(|column| (column, &denominator / &column.denominator));
        let numerator = |index| {
            let (column, factor) = if keeps(index) { &theirs } else { &own };
            &column.numerators[column.levels[index] as usize] * factor
        };
        Self::new((0..self.levels.len()).map(numerator), denominator.clone())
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
