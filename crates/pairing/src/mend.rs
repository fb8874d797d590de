//! Pairing a round again while keeping as many of its tables as the criteria allow.

use crate::field::Field;
use crate::seating::Seating;
use crate::weights::{MOST_SEATS_WITH_PLAN, Weights};
use crate::{Draw, Entrant, Pairing, blossom, explain, search};

/// With a bye and kept tables both weighed, more points than this could overflow a weight.
const MOST_POINTS: u32 = 1 << 24;

/// Pairs by the criteria of [`pair`](crate::pair), and among the best pairings takes one that keeps the most `tables`.
///
/// Keeping `bye` where it is counts as keeping a table. Above 256 entrants the pairing is still the best, but it may
/// change a few tables more than it must. Indexes out of range are ignored.
pub fn mend(entrants: &[Entrant], tables: &[[usize; 2]], bye: Option<usize>, draw: &mut Draw) -> Pairing {
    let field = Field::new(entrants);
    let mut opponent = vec![None; field.len()];
    for &[a, b] in tables.iter().filter(|&&[a, b]| a != b && a.max(b) < field.len()) {
        (opponent[a], opponent[b]) = (Some(b), Some(a));
    }
    let exact = field.len() <= MOST_SEATS_WITH_PLAN && entrants.iter().all(|one| one.points < MOST_POINTS);
    let (seats, proven_best) = if exact && field.len() > 1 {
        let weigh = |order: &[usize]| {
            let is_kept =
                |a: usize, b: usize| order.get(b).map_or(bye == Some(order[a]), |&b| opponent[order[a]] == Some(b));
            Weights::new(&field, order, |a, b| field.have_met(a, b)).then_fewest(|a, b| !is_kept(a, b))
        };
        (blossom::cheapest_order(&field, &(0..field.len()).collect::<Vec<_>>(), weigh, draw), true)
    } else {
        let (seats, proven_best) = search::best_order(&field, draw);
        let mut seating = Seating::new(&field, seats);
        seating.restore(0..field.len(), |entrant| opponent[entrant]);
        (seating.seats().to_vec(), proven_best)
    };
    explain::pairing(&field, &seats, proven_best, draw)
}
