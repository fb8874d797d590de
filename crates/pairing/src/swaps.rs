//! Swaps between entrants on equal points, which leave criteria 2 to 5 as they are.

use crate::Draw;
use crate::seating::Seating;

/// Two passes settle a large field. A small one needs more, and can afford them.
const LEAST_PASSES: usize = 2;
const LEAST_SWAPS: usize = 512;

/// Removes each rematch that one swap can remove, and never makes another.
///
/// A swap partner is ruled out only by having met one of the two, so this clears every table with someone from a
/// score group that has more than 2D playing.
pub(crate) fn repair(seating: &mut Seating, draw: &mut Draw) {
    for group in seating.field.score_groups() {
        for &entrant in group {
            if !seating.in_rematch(entrant) {
                continue;
            }
            let (before, after) = group.split_at(draw.below(group.len()));
            let fits =
                |&other: &usize| keeps_bye_class(seating, entrant, other) && seating.can_swap_cleanly(entrant, other);
            if let Some(other) = after.iter().chain(before).copied().find(fits) {
                seating.swap(entrant, other);
            }
        }
    }
}

/// Makes random swaps that add no rematch, to wash out the traces of how the rematches were removed.
///
/// Each swap is as likely as its reverse, so the pairings within reach tend to become equally likely.
pub(crate) fn mix(seating: &mut Seating, draw: &mut Draw) {
    for _ in 0..LEAST_PASSES.max(LEAST_SWAPS / seating.field.len()) {
        for group in seating.field.score_groups() {
            for &entrant in group {
                let other = group[draw.below(group.len())];
                if keeps_bye_class(seating, entrant, other) && adds_no_rematch(seating, entrant, other) {
                    seating.swap(entrant, other);
                }
            }
        }
    }
}

fn keeps_bye_class(seating: &Seating, a: usize, b: usize) -> bool {
    seating.bye().is_none_or(|bye| bye != a && bye != b) || seating.field.bye_class(a) == seating.field.bye_class(b)
}

fn adds_no_rematch(seating: &Seating, a: usize, b: usize) -> bool {
    let after = usize::from(seating.would_rematch(a, b)) + usize::from(seating.would_rematch(b, a));
    after == 0 || after <= usize::from(seating.in_rematch(a)) + usize::from(seating.in_rematch(b))
}
