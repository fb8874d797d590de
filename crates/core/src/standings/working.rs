//! The arithmetic behind one standing, step by step, for a player who wants to check it.

use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

use super::rates::Tally;
use super::tiebreaks::Definition;
use super::{Counted, Rate, Standing};
use crate::ruleset::Tiebreak;
use crate::{EntrantId, Tournament};

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub tiebreak: Tiebreak,
    /// What is averaged. Without any, the value is the floor.
    pub terms: Vec<Term>,
    pub value: f64,
    /// The value in lowest terms, such as `167/300`.
    pub fraction: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub entrant: EntrantId,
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
    /// With the round of each meeting.
    fn opponents(&self, entrant: EntrantId) -> Vec<(u32, EntrantId)> {
        let played = self.tournament.played_by(&self.tournament.entrants()[entrant]);
        played.filter(|one| self.counted.has(one.round)).filter_map(|one| Some((one.round, one.opponent?))).collect()
    }

    fn rate(&self, entrant: EntrantId, definition: Definition) -> Rate {
        let tally = Tally::of(self.tournament, &self.tournament.entrants()[entrant], &self.counted);
        tally.rate(definition, self.tournament.rules())
    }

    fn value(&self, entrant: EntrantId, definition: Definition, depth: u8) -> BigRational {
        if depth == 0 {
            return widened(self.rate(entrant, definition).exact);
        }
        let opponents = self.opponents(entrant);
        if opponents.is_empty() {
            return widened(definition.floor);
        }
        let sum: BigRational = opponents.iter().map(|&(_, opponent)| self.value(opponent, definition, depth - 1)).sum();
        sum / BigRational::from_integer(opponents.len().into())
    }

    fn working(&self, entrant: EntrantId, tiebreak: Tiebreak) -> Working {
        let definition = tiebreak.definition(self.tournament.rules());
        let depth = definition.depth;
        let term = |round, entrant, depth| Term {
            entrant,
            round,
            rate: (depth == 0).then(|| self.rate(entrant, definition)),
            value: self.value(entrant, definition, depth).to_f64().unwrap_or_default(),
        };
        let terms = match depth.checked_sub(1) {
            None => vec![term(None, entrant, 0)],
            Some(below) => self.opponents(entrant).iter().map(|&(round, met)| term(Some(round), met, below)).collect(),
        };
        let value = self.value(entrant, definition, depth);
        Working { tiebreak, terms, value: value.to_f64().unwrap_or_default(), fraction: value.to_string() }
    }
}

impl Tournament {
    /// One working for each of the ruleset's tiebreaks.
    pub fn workings(&self, standing: &Standing) -> Vec<Working> {
        let calculator = Calculator { tournament: self, counted: Counted::up_to(self, standing.stage) };
        let tiebreaks = &self.rules().standings.tiebreaks;
        tiebreaks.iter().map(|&tiebreak| calculator.working(standing.entrant, tiebreak)).collect()
    }
}
