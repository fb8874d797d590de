//! The smallest fields, by trying every pairing.
//!
//! Such a field may have only two or three best pairings, so favouring one would show. Here each is equally likely.

use crate::Draw;
use crate::field::Field;
use crate::weights::Weights;

/// Twelve entrants have 10,395 pairings; fourteen have 135,135.
pub(crate) const MOST_ENTRANTS: usize = 12;

/// Orders the field so that neighbours make the best tables. Of an odd count the last has the bye.
pub(crate) fn best_order(field: &Field, draw: &mut Draw) -> Vec<usize> {
    let everyone: Vec<usize> = (0..field.len()).collect();
    let weights = Weights::new(field, &everyone, |a, b| field.have_met(a, b));
    let mut search =
        Search { weights: &weights, draw, tables: Vec::new(), best: Vec::new(), least: i128::MAX, ties: 0 };
    search.seat((1 << weights.size) - 1, 0);

    // The bye's vertex is the greatest, so this puts it at the very end, where it is cut off.
    search.best.sort_by_key(|&[_, second]| second);
    search.best.into_iter().flatten().take(field.len()).collect()
}

struct Search<'a> {
    weights: &'a Weights,
    draw: &'a mut Draw,
    tables: Vec<[usize; 2]>,
    best: Vec<[usize; 2]>,
    least: i128,
    ties: usize,
}

impl Search<'_> {
    /// Tries every way to seat the vertices whose bits are set in `waiting`.
    fn seat(&mut self, waiting: u32, cost: i128) {
        if cost > self.least {
            return;
        }
        if waiting == 0 {
            return self.consider(cost);
        }
        let first = waiting.trailing_zeros() as usize;
        for second in (first + 1..self.weights.size).filter(|second| waiting & (1 << second) != 0) {
            self.tables.push([first, second]);
            self.seat(waiting & !(1 << first | 1 << second), cost + self.weights.between(first, second));
            self.tables.pop();
        }
    }

    /// Keeping the k-th of equals with chance 1/k leaves all of them equally likely.
    fn consider(&mut self, cost: i128) {
        self.ties = if cost < self.least { 1 } else { self.ties + 1 };
        self.least = cost;
        if self.draw.below(self.ties) == 0 {
            self.best.clone_from(&self.tables);
        }
    }
}
