//! The arithmetic behind one standing, step by step, for a player who wants to check it.

use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

use super::rates::Tally;
use super::tiebreaks::{Definition, rounded};
use super::{Counted, Rate, Standing};
use crate::ruleset::Tiebreak;
use crate::{EntrantId, Tournament};

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub tiebreak: Tiebreak,
    /// What is averaged. Without any, the value is the floor, or in some games 0.
    pub terms: Vec<Term>,
    pub value: f64,
    /// The value in lowest terms, such as `167/300`.
    pub fraction: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// None for an opponent that a bye adds.
    pub entrant: Option<EntrantId>,
    /// When they were met. None for one's own rate.
    pub round: Option<u32>,
    /// None where the term is itself a mean.
    pub rate: Option<Rate>,
    pub value: f64,
}

struct Calculator<'a> {
    tournament: &'a Tournament,
    counted: Counted,
}

fn widened(ratio: Ratio<u64>) -> BigRational {
    BigRational::new((*ratio.numer()).into(), (*ratio.denom()).into())
}

impl Calculator<'_> {
    /// With the round of each meeting. None is one that a bye adds.
    fn opponents(&self, entrant: EntrantId, definition: Definition, until: u32) -> Vec<(u32, Option<EntrantId>)> {
        let mut all = Vec::new();
        let played = self.tournament.played_by(&self.tournament.entrants()[entrant]);
        for one in played.filter(|one| self.counted.has(one.round) && one.round <= until) {
            all.extend((0..definition.bye_opponents).filter(|_| one.is_bye()).map(|_| (one.round, None)));
            for met in one.opponents.into_iter().map(Some) {
                if !definition.distinct || all.iter().all(|&(_, earlier)| earlier != met) {
                    all.push((one.round, met));
                }
            }
        }
        all
    }

    fn tally(&self, entrant: EntrantId, counted: &Counted) -> Tally {
        Tally::of(self.tournament, &self.tournament.entrants()[entrant], counted)
    }

    fn rate(&self, entrant: EntrantId, definition: Definition, until: u32) -> Rate {
        let has_left = self.tally(entrant, &self.counted).had_left_by(until);
        self.tally(entrant, &self.counted.until(until)).rate(definition, self.tournament.rules(), has_left)
    }

    /// The last round that counts for a mean of theirs.
    fn frozen_at(&self, entrant: EntrantId, definition: Definition, until: u32) -> u32 {
        if definition.leavers_freeze { until.min(self.tally(entrant, &self.counted).last_played) } else { until }
    }

    fn value(&self, entrant: Option<EntrantId>, definition: Definition, depth: u8, until: u32) -> BigRational {
        let Some(entrant) = entrant else { return widened(definition.floor) };
        if depth == 0 {
            return widened(self.rate(entrant, definition, until).exact);
        }
        let until = self.frozen_at(entrant, definition, until);
        let opponents = self.opponents(entrant, definition, until);
        let sum: BigRational = opponents.iter().map(|&(_, met)| self.value(met, definition, depth - 1, until)).sum();
        let mean = match opponents.len() {
            0 if definition.nobody_is_zero => sum,
            0 => widened(definition.floor),
            count => sum / BigRational::from_integer(count.into()),
        };
        let Some(places) = definition.mean_decimals else { return mean };
        let numerator = rounded(mean.numer().magnitude(), mean.denom().magnitude(), places, definition.halves_to_even);
        BigRational::new(numerator.into(), 10u64.pow(places.into()).into())
    }

    fn working(&self, entrant: EntrantId, (tiebreak, definition): (Tiebreak, Definition)) -> Working {
        let until = self.frozen_at(entrant, definition, u32::MAX);
        let term = |(round, entrant): (_, Option<EntrantId>), depth| Term {
            entrant,
            round,
            rate: entrant.filter(|_| depth == 0).map(|entrant| self.rate(entrant, definition, until)),
            value: self.value(entrant, definition, depth, until).to_f64().unwrap_or_default(),
        };
        let terms = match definition.depth.checked_sub(1) {
            None => vec![term((None, Some(entrant)), 0)],
            Some(below) => {
                let opponents = self.opponents(entrant, definition, until);
                opponents.into_iter().map(|(round, met)| term((Some(round), met), below)).collect()
            }
        };
        let value = self.value(Some(entrant), definition, definition.depth, until);
        Working { tiebreak, terms, value: value.to_f64().unwrap_or_default(), fraction: value.to_string() }
    }
}

impl Tournament {
    /// One working for each of the ruleset's columns.
    pub fn workings(&self, standing: &Standing) -> Vec<Working> {
        let calculator = Calculator { tournament: self, counted: Counted::up_to(self, standing.stage) };
        self.rules().standings.definitions().map(|column| calculator.working(standing.entrant, column)).collect()
    }
}
