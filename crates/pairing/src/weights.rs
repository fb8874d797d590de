//! The five criteria packed into one number for each possible table.

use crate::Draw;
use crate::cost::{gap_height, squared_gap};
use crate::field::Field;

/// The most entrants that can be weighed together. Up to here every weight is below 1.5 × 2^124 whatever the points:
/// heights take 41 bits, squared gaps 73 and the bye 10.
pub(crate) const MOST_SEATS: usize = 1024;

/// The most entrants that are also weighed by the planned tables that they keep. Without a bye the weights stay below
/// 2^118: departures take 8 bits, heights 39 and squared gaps 71.
pub(crate) const MOST_SEATS_WITH_PLAN: usize = 256;

/// Noise slows matching down, so larger problems go without.
const MOST_SEATS_WITH_NOISE: usize = 256;
const NOISE_LEVELS: usize = 64;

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

    /// Adds a criterion below the others: as few tables as possible whose two vertices are `unwanted`.
    pub(crate) fn then_fewest(mut self, unwanted: impl Fn(usize, usize) -> bool) -> Self {
        debug_assert!(self.size <= MOST_SEATS_WITH_PLAN);
        let unit = (self.size / 2 + 1) as i128;
        for (row, column) in self.edges() {
            self.cells[row * self.size + column] = self.between(row, column) * unit + i128::from(unwanted(row, column));
        }
        self
    }

    /// Adds a random last criterion, where it fits, so that every best pairing has its chance of being the cheapest.
    pub(crate) fn add_noise(&mut self, draw: &mut Draw) {
        let unit = (self.size / 2 * NOISE_LEVELS) as i128;
        let dearest = self.cells.iter().copied().max().unwrap_or(0);
        if self.size > MOST_SEATS_WITH_NOISE || dearest.saturating_mul(unit) >= 1 << 124 {
            return;
        }
        for (row, column) in self.edges() {
            self.cells[row * self.size + column] = self.between(row, column) * unit + draw.below(NOISE_LEVELS) as i128;
        }
    }

    /// The cost of matching two vertices, the smaller first.
    pub(crate) fn between(&self, row: usize, column: usize) -> i128 {
        self.cells[row * self.size + column]
    }

    /// Every pair of vertices once, the smaller first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (row + 1..size).map(move |column| (row, column)))
    }
}
