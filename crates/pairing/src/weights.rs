//! The five criteria packed into one number for each possible table.

use crate::cost::{gap_height, squared_gap};
use crate::field::Field;

/// The most entrants that can be weighed together. Up to here every weight is below 1.5 × 2^124 whatever the points:
/// heights take 41 bits, squared gaps 73 and the bye 10.
pub(crate) const MOST_SEATS: usize = 1024;

/// A square matrix of table costs, of which only the part above the diagonal is filled.
///
/// One unit of each criterion outweighs all that a pairing can collect on the later ones, so sums of weights compare
/// as [`Cost`](crate::Cost) does. An odd count gets an extra last vertex, and whoever is matched to it has the bye.
pub(crate) struct Weights {
    pub(crate) size: usize,
    cells: Vec<i128>,
}

impl Weights {
    pub(crate) fn new(field: &Field, entrants: &[usize], have_met: impl Fn(usize, usize) -> bool) -> Self {
        debug_assert!(entrants.len() <= MOST_SEATS);
        let size = entrants.len().next_multiple_of(2);
        let has_bye = size > entrants.len();
        let points = entrants.iter().map(|&entrant| field.points(entrant));
        let (lowest, highest) = (points.clone().min().unwrap_or(0), points.max().unwrap_or(0));

        // Only the order of the classes matters, and their ranks are far smaller than their values.
        let mut classes: Vec<_> = entrants.iter().map(|&entrant| field.bye_class(entrant)).collect();
        classes.sort_unstable();
        classes.dedup();

        let tables = (size / 2) as i128;
        let gap_unit = tables * i128::from(highest) + 1;
        let bye_unit = (tables * i128::from(squared_gap(highest, lowest)) + 1) * gap_unit;
        let rematch_unit = if has_bye { bye_unit * classes.len() as i128 } else { bye_unit };

        let mut cells = vec![0; size * size];
        for (row, &a) in entrants.iter().enumerate() {
            for (column, &b) in entrants.iter().enumerate().skip(row + 1) {
                let (first, second) = (field.points(a), field.points(b));
                cells[row * size + column] = i128::from(have_met(a, b)) * rematch_unit
                    + i128::from(squared_gap(first, second)) * gap_unit
                    + i128::from(gap_height(first, second));
            }
            if has_bye {
                let rank = classes.partition_point(|&class| class < field.bye_class(a));
                cells[row * size + size - 1] = rank as i128 * bye_unit;
            }
        }
        Self { size, cells }
    }

    /// The cost of matching two vertices, the smaller first.
    pub(crate) fn between(&self, row: usize, column: usize) -> i128 {
        self.cells[row * self.size + column]
    }

    /// Every pair of vertices once, the smaller first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.size).flat_map(|row| (row + 1..self.size).map(move |column| (row, column)))
    }
}
