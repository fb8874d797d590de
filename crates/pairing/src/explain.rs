//! Turns seats into ordered tables, each with its reason.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::field::Field;
use crate::{Bye, ByeReason, Draw, GapReason, Pairing, Table};

/// Neighbours in `seats` share a table, and an odd one at the end has the bye.
pub(crate) fn pairing(field: &Field, seats: &[usize], proven_best: bool, draw: &mut Draw) -> Pairing {
    let (pairs, resting) = seats.as_chunks::<2>();
    let mut pairs = pairs.to_vec();
    draw.shuffle(&mut pairs);
    for pair in &mut pairs {
        draw.shuffle(pair);
        pair.sort_by_key(|&entrant| Reverse(field.points(entrant)));
    }
    pairs.sort_by_key(|pair| Reverse(pair.map(|entrant| field.points(entrant))));
    in_order(field, pairs, resting.first().copied(), |_, _| false, proven_best)
}

/// Gives the reasons for tables that are already in order, each with the higher points first.
///
/// A table that `is_planned` would be there if nobody had met, so it has first claim to parity as its reason.
pub(crate) fn in_order(
    field: &Field,
    pairs: Vec<[usize; 2]>,
    resting: Option<usize>,
    is_planned: impl Fn(usize, usize) -> bool,
    proven_best: bool,
) -> Pairing {
    // Parity accounts for one table between two levels. Any more are there because of rematches.
    let mut unclaimed = gaps_among_strangers(field);
    for pair in pairs.iter().filter(|&&[a, b]| is_planned(a, b)) {
        unclaimed.remove(&pair.map(|entrant| field.points(entrant)));
    }
    let tables = pairs.into_iter().map(|[a, b]| {
        let levels = [field.points(a), field.points(b)];
        let is_parity = is_planned(a, b) || unclaimed.remove(&levels);
        let gap =
            (levels[0] != levels[1]).then_some(if is_parity { GapReason::OddGroup } else { GapReason::AvoidsRematch });
        Table { entrants: [a, b], rematch: field.have_met(a, b), gap }
    });
    let bye = resting.map(|entrant| Bye { entrant, reason: bye_reason(field, entrant) });
    Pairing { tables: tables.collect(), bye, proven_best }
}

/// The higher and lower points of each unequal table in the best pairing of this field if nobody had met.
fn gaps_among_strangers(field: &Field) -> BTreeSet<[u32; 2]> {
    let mut points: Vec<u32> = field.score_groups().flatten().map(|&entrant| field.points(entrant)).collect();
    if let Some((_, bye_points, _)) = field.class_due_bye() {
        points.remove(points.partition_point(|&level| level > bye_points));
    }
    points.as_chunks().0.iter().copied().filter(|[high, low]| high != low).collect()
}

fn bye_reason(field: &Field, entrant: usize) -> ByeReason {
    if field.class_due_bye() != Some(field.bye_class(entrant)) {
        ByeReason::AvoidsRematch
    } else if (0..field.len()).any(|other| field.points(other) < field.points(entrant)) {
        ByeReason::LowestWithFewestByes
    } else {
        ByeReason::LowestPoints
    }
}
