//! A single round robin, by the circle method. Round 1 is random, and its tables lay out the circle.

use crate::{EntrantId, Reason, Seating, Table, Tournament};

/// None is the empty chair of an odd field, or of someone who left.
fn pairs(tournament: &Tournament, block: u8, round: u32) -> Vec<[Option<EntrantId>; 2]> {
    let first = tournament.first_round();
    let opening = tournament.round(first).into_iter().flat_map(|first| tournament.matches_in(first));
    let facing: Vec<_> = opening.filter(|one| one.block == block).map(|one| one.entrants()).collect();
    let near = facing.iter().map(|pair| pair.first().copied());
    let mut circle: Vec<_> = near.chain(facing.iter().rev().map(|pair| pair.get(1).copied())).collect();
    if let Some(turning) = circle.get_mut(1..) {
        turning.rotate_right((round - first) as usize % turning.len());
    }
    let present = |chair: Option<EntrantId>| chair.filter(|&id| tournament.entrants()[id].is_active());
    (0..facing.len()).map(|place| [circle[place], circle[circle.len() - 1 - place]].map(present)).collect()
}

/// A round after the first. Tables are numbered by the caller.
pub(crate) fn seatings(tournament: &Tournament, block: u8, round: u32) -> Vec<Seating> {
    let seating = |pair: [Option<EntrantId>; 2]| match pair {
        [Some(first), Some(second)] => {
            let reasons =
                tournament.met_before(&[first, second], round).then_some(Reason::Rematch).into_iter().collect();
            Some(Seating::Table(Table::between([first, second], reasons)))
        }
        [Some(entrant), None] | [None, Some(entrant)] => {
            Some(Seating::Bye { entrant, reason: Some(Reason::ByeInLeague) })
        }
        [None, None] => None,
    };
    pairs(tournament, block, round).into_iter().filter_map(seating).collect()
}
