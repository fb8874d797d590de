//! The steps that lead from a field to its best seats.

use crate::field::Field;
use crate::seating::Seating;
use crate::{Draw, exhaustive, fallback, runs, swaps};

/// Draws among the best orders, and says whether the one drawn is certain to be among them.
///
/// Neighbours share a table, and an odd one at the end has the bye.
pub(crate) fn best_order(field: &Field, draw: &mut Draw) -> (Vec<usize>, bool) {
    if field.len() <= exhaustive::MOST_ENTRANTS {
        return (exhaustive::best_order(field, draw), true);
    }

    // Seating by points is the best there is but for rematches, so each step is needed only if some remain.
    let mut seating = Seating::by_points(field, draw);
    let mut proven_best = true;
    if seating.has_rematch() {
        proven_best = remove_rematches(&mut seating, draw);
        swaps::mix(&mut seating, draw);
    }
    (seating.seats().to_vec(), proven_best)
}

/// Takes seats in order of points with the bye where it is due. Returns whether the outcome is proven best.
pub(crate) fn remove_rematches(seating: &mut Seating, draw: &mut Draw) -> bool {
    swaps::repair(seating, draw);
    if !seating.has_rematch() {
        return true;
    }
    let proven_best = runs::solve(seating, draw);
    swaps::repair(seating, draw);
    if !proven_best {
        fallback::settle(seating, draw);
    }
    proven_best
}
