//! Trying every round of a small field, without those that already cost too much.

use super::field::{Cost, Field};

/// In pods of four, a field of this size has 2,627,625 rounds, and the next 67 million. In pods of three it is one too many.
const MOST_PLAYERS: usize = 16;

struct Search<'a> {
    field: &'a Field,
    /// Of the larger pods. Any others have one seat fewer.
    larger: usize,
    is_seated: Vec<bool>,
    pods: Vec<Vec<usize>>,
    best: &'a mut Vec<Vec<usize>>,
    least: Cost,
}

impl Search<'_> {
    /// The first who has no pod opens one, of each size that is left.
    fn open(&mut self, left: [usize; 2], cost: Cost) {
        let Some(first) = self.is_seated.iter().position(|&is_seated| !is_seated) else {
            self.best.clone_from(&self.pods);
            self.least = cost;
            return;
        };
        for (size, rest) in [
            (self.larger, [left[0].checked_sub(1), Some(left[1])]),
            (self.larger - 1, [Some(left[0]), left[1].checked_sub(1)]),
        ] {
            if let [Some(larger), Some(smaller)] = rest {
                self.pods.push(Vec::with_capacity(size));
                self.add(first, size, [larger, smaller], cost);
                self.pods.pop();
            }
        }
    }

    /// To the last pod.
    fn add(&mut self, one: usize, size: usize, left: [usize; 2], cost: Cost) {
        let last = self.pods.len() - 1;
        let cost = cost + self.field.joining(one, &self.pods[last], size);
        if cost >= self.least {
            return;
        }
        self.is_seated[one] = true;
        self.pods[last].push(one);
        if self.pods[last].len() == size {
            self.open(left, cost);
        } else {
            for next in one + 1..self.field.len() {
                if !self.is_seated[next] {
                    self.add(next, size, left, cost);
                }
            }
        }
        self.pods[last].pop();
        self.is_seated[one] = false;
    }
}

/// Puts a best round in place of `best`. False, with nothing done, if the field is too large.
pub(super) fn everything(field: &Field, best: &mut Vec<Vec<usize>>) -> bool {
    let is_small = field.len() <= MOST_PLAYERS - usize::from(field.usual <= 3);
    if is_small {
        let larger = best.iter().map(Vec::len).max().unwrap_or(1);
        let left = [larger, larger - 1].map(|size| best.iter().filter(|pod| pod.len() == size).count());
        Search { field, larger, is_seated: vec![false; field.len()], pods: vec![], least: field.cost(best), best }
            .open(left, Cost::default());
    }
    is_small
}
