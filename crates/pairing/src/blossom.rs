//! The best pairing of a bounded set of entrants, by general matching.

use std::cmp::Reverse;
use std::{panic, thread};

use integer_blossom::{Weight, max_weight_matching};

use crate::Draw;
use crate::field::Field;
use crate::weights::Weights;

// The solver maximises, so each edge is worth a ceiling less its cost. It sums up to four times an edge's worth and
// takes a quarter of the type's range as infinite, which these ceilings allow for.
const NARROW_CEILING: i64 = 3 << 59;
const WIDE_CEILING: i128 = 3 << 123;

/// The solver keeps its quadratic buffers until its thread ends, so larger problems get a thread of their own.
const MOST_SEATS_ON_CALLERS_THREAD: usize = 256;

/// Orders the entrants so that neighbours make the best tables, from the top down. Of an odd count the last has the
/// bye. Takes at most [`MOST_SEATS`](crate::weights::MOST_SEATS) entrants.
pub(crate) fn best_order(
    field: &Field,
    entrants: &[usize],
    have_met: impl Fn(usize, usize) -> bool,
    draw: &mut Draw,
) -> Vec<usize> {
    cheapest_order(field, entrants, |entrants| Weights::new(field, entrants, have_met), draw)
}

/// As [`best_order`], by the weights that `weigh` gives to the entrants in the order that it is handed.
pub(crate) fn cheapest_order(
    field: &Field,
    entrants: &[usize],
    weigh: impl FnOnce(&[usize]) -> Weights,
    draw: &mut Draw,
) -> Vec<usize> {
    // The solver breaks any ties left by position, so positions must say nothing about the entrants.
    let mut entrants = entrants.to_vec();
    draw.shuffle(&mut entrants);
    let mut weights = weigh(&entrants);
    weights.add_noise(draw);
    let mates = cheapest_matching(&weights);

    let mut tables = Vec::new();
    let mut bye = None;
    for (vertex, &entrant) in entrants.iter().enumerate() {
        match mates[vertex].filter(|&mate| mate < entrants.len()) {
            Some(mate) if vertex < mate => tables.push([entrant, entrants[mate]]),
            Some(_) => {}
            None => bye = Some(entrant),
        }
    }
    tables.sort_by_key(|&[a, b]| Reverse(u64::from(field.points(a)) + u64::from(field.points(b))));
    tables.into_iter().flatten().chain(bye).collect()
}

fn cheapest_matching(weights: &Weights) -> Vec<Option<usize>> {
    if weights.size <= MOST_SEATS_ON_CALLERS_THREAD {
        return solve(weights);
    }
    thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, || solve(weights)) {
        Ok(solver) => solver.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(_) => solve(weights),
    })
}

/// Every edge is worth something and the graph is complete, so the heaviest matching leaves nobody out.
///
/// The cheapest edge is always worth exactly the ceiling. The solver starts from the largest value in its buffer,
/// which can be left over from an earlier call, and a start that varied could break ties differently for one seed.
fn solve(weights: &Weights) -> Vec<Option<usize>> {
    let costs = || weights.edges().map(|(row, column)| weights.between(row, column));
    let cheapest = costs().min().unwrap_or(0);
    if costs().all(|cost| cost - cheapest < i128::from(NARROW_CEILING)) {
        heaviest_matching(weights, |cost| NARROW_CEILING - (cost - cheapest) as i64)
    } else {
        heaviest_matching(weights, |cost| WIDE_CEILING - (cost - cheapest))
    }
}

fn heaviest_matching<W: Weight>(weights: &Weights, worth: impl Fn(i128) -> W) -> Vec<Option<usize>> {
    let mut matrix = vec![W::ZERO; weights.size * weights.size];
    for (row, column) in weights.edges() {
        matrix[row * weights.size + column] = worth(weights.between(row, column));
    }
    max_weight_matching(&matrix, weights.size)
}
