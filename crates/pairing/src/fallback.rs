//! A good pairing, in bounded time, where a run is too large to solve whole.

use crate::seating::Seating;
use crate::{Draw, blossom};

const WINDOW_SEATS: usize = 64;

/// Breaks up the remaining rematches, then pairs the tables around each of them as well as they can be paired.
pub(crate) fn settle(seating: &mut Seating, draw: &mut Draw) {
    let conflicts: Vec<usize> = seating.rematch_seats().collect();
    for &seat in &conflicts {
        swap_with_nearest(seating, seat);
    }
    let mut next_centre = 0;
    for seat in conflicts {
        if seat >= next_centre {
            improve_window(seating, seat, draw);
            next_centre = seat + WINDOW_SEATS / 2;
        }
    }
}

/// Each past opponent of the two rules out one seat, so this succeeds within 2D tries if there are that many seats.
fn swap_with_nearest(seating: &mut Seating, seat: usize) {
    let playing = seating.playing();
    let entrant = playing[seat];
    if !seating.in_rematch(entrant) {
        return;
    }
    let outwards = (1..playing.len()).flat_map(|distance| [Some(seat + distance), seat.checked_sub(distance)]);
    // Moving the bye is worse than any gap, so it comes last.
    let mut others = outwards.flatten().filter_map(|near| playing.get(near).copied()).chain(seating.bye());
    if let Some(other) = others.find(|&other| seating.can_swap_cleanly(entrant, other)) {
        seating.swap(entrant, other);
    } else if let Some((opponent, bye)) = seating.opponent(entrant).zip(seating.bye())
        && seating.can_swap_cleanly(opponent, bye)
    {
        seating.swap(opponent, bye);
    }
}

/// The present tables are one of the window's pairings, so its best is never worse.
fn improve_window(seating: &mut Seating, centre: usize, draw: &mut Draw) {
    let field = seating.field;
    let seats = centre.saturating_sub(WINDOW_SEATS / 2)..seating.playing().len().min(centre + WINDOW_SEATS / 2);
    let order = blossom::best_order(field, &seating.occupants(seats.clone(), true), |a, b| field.have_met(a, b), draw);
    seating.reseat(seats, &order);
}
