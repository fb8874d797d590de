//! Pairing by start number, adjusted as little as rematches allow.

use std::cmp::Reverse;

use crate::field::Field;
use crate::plan::Plan;

use crate::weights::{MOST_SEATS_WITH_PLAN, Weights};
use crate::{Draw, Entrant, Pairing, blossom, explain, search};

/// Who meets whom inside a score group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// First with last, second with last but one.
    Fold,
    /// The top half against the bottom half, first with first.
    Halves,
    /// For a first round: the bye still goes by number, and the tables are drawn.
    Random,
}

/// The settings of [`pair_by_number`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ByNumber {
    /// Who meets whom inside a score group.
    pub order: Order,
    /// Whether the bye goes first to someone who has had the fewest. Otherwise earlier byes count for nothing.
    pub spread_byes: bool,
}

/// A round paired by start number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedPairing {
    /// Start numbers settle the order of tables and seats where [`pair`](crate::pair) leaves it to the draw.
    ///
    /// `proven_best` covers every criterion of [`pair_by_number`], so it can be false from 257 entrants.
    pub pairing: Pairing,
    /// For each table, whether it is not one of those that the numbers give. Never so under [`Order::Random`].
    pub departs: Vec<bool>,
}

/// Pairs a round of entrants who are listed in order of start number.
///
/// The bye goes to the lowest points, and among equals to the smallest number. Then, from the top score group down:
/// anyone coming down meets the group's smallest number, the middle one of an odd rest goes down, and the others meet
/// as the [`Order`] says.
///
/// If that gives a rematch, the round is the best by the criteria of [`pair`](crate::pair), with the bye's number
/// ranking just after its points, and among those one that keeps the most of these tables.
pub fn pair_by_number(entrants: &[Entrant], rules: ByNumber, draw: &mut Draw) -> NumberedPairing {
    let field = Field::numbered(entrants, rules.spread_byes);
    let plan = Plan::new(&field, rules.order);
    let (seats, proven_best) = match &plan {
        Some(plan) => closest_order(&field, plan, draw),
        None => search::best_order(&field, draw),
    };

    let (pairs, resting) = seats.as_chunks::<2>();
    let mut pairs = pairs.to_vec();
    for pair in &mut pairs {
        pair.sort_by_key(|&entrant| (Reverse(field.points(entrant)), entrant));
    }
    pairs.sort_by_key(|&[a, b]| (Reverse([field.points(a), field.points(b)]), a.min(b)));
    let is_planned = |a, b| plan.as_ref().is_some_and(|plan| plan.has_table(a, b));
    let departs = pairs.iter().map(|&[a, b]| plan.is_some() && !is_planned(a, b)).collect();
    let pairing = explain::in_order(&field, pairs, resting.first().copied(), is_planned, proven_best);
    NumberedPairing { pairing, departs }
}

/// The seats, and whether they are proven best.
fn closest_order(field: &Field, plan: &Plan, draw: &mut Draw) -> (Vec<usize>, bool) {
    let mut seating = plan.seating().clone();
    // The plan is in order of points, so only a rematch can count against it.
    if !seating.has_rematch() {
        return (seating.seats().to_vec(), true);
    }
    if field.len() <= MOST_SEATS_WITH_PLAN {
        return (exact_order(field, plan, draw), true);
    }
    search::remove_rematches(&mut seating, draw);
    seating.restore(plan.seating().playing().iter().copied(), |entrant| plan.seating().opponent(entrant));
    (seating.seats().to_vec(), false)
}

fn exact_order(field: &Field, plan: &Plan, draw: &mut Draw) -> Vec<usize> {
    let have_met = |a, b| field.have_met(a, b);
    let mut playing: Vec<usize> = (0..field.len()).collect();
    // All the criteria together can overflow a weight. No two entrants tie for the bye, so it can be settled first.
    let mut bye = None;
    if !field.len().is_multiple_of(2) {
        bye = blossom::best_order(field, &playing, have_met, draw).pop();
        playing.retain(|&entrant| Some(entrant) != bye);
    }
    let weigh = |entrants: &[usize]| {
        Weights::new(field, entrants, have_met).then_fewest(|a, b| !plan.has_table(entrants[a], entrants[b]))
    };
    let mut order = blossom::cheapest_order(field, &playing, weigh, draw);
    order.extend(bye);
    order
}
