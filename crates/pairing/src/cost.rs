//! How good a pairing is.

use crate::{Entrant, Pairing};

/// A pairing's score on criteria 1 to 5. Less is better, and the fields compare in the order listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost {
    /// The number of tables whose entrants have met.
    pub rematches: usize,
    /// The earlier byes of the entrant with the bye, or 0 if there is none.
    pub earlier_byes: u32,
    /// The points of the entrant with the bye, or 0 if there is none.
    pub bye_points: u32,
    /// The sum over the tables of the squared difference in points.
    pub squared_gaps: u128,
    /// The sum of the higher entrant's points over the tables whose points differ.
    pub gap_heights: u64,
}

/// Scores any pairing of these entrants, for example to check a published round against the best.
///
/// Only who sits where is read from `pairing`, not its flags. It is not checked that everyone is seated once, and a
/// table or bye that names an index out of range adds nothing.
pub fn cost(entrants: &[Entrant], pairing: &Pairing) -> Cost {
    let mut total = Cost::default();
    if let Some(resting) = pairing.bye.and_then(|bye| entrants.get(bye.entrant)) {
        total.earlier_byes = resting.byes;
        total.bye_points = resting.points;
    }
    for table in &pairing.tables {
        let [a, b] = table.entrants;
        let (Some(first), Some(second)) = (entrants.get(a), entrants.get(b)) else { continue };
        total.rematches += usize::from(first.met.contains(&b) || second.met.contains(&a));
        total.squared_gaps += u128::from(squared_gap(first.points, second.points));
        total.gap_heights += u64::from(gap_height(first.points, second.points));
    }
    total
}

pub(crate) fn squared_gap(a: u32, b: u32) -> u64 {
    u64::from(a.abs_diff(b)).pow(2)
}

pub(crate) fn gap_height(a: u32, b: u32) -> u32 {
    if a == b { 0 } else { a.max(b) }
}
