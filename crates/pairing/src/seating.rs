//! A pairing in the making.

use std::cmp::Reverse;
use std::ops::Range;

use crate::Draw;
use crate::field::Field;

/// Everyone in a row of seats. Seats `2t` and `2t + 1` are a table, and an odd seat at the end is the bye.
#[derive(Clone)]
pub(crate) struct Seating<'a> {
    pub(crate) field: &'a Field<'a>,
    seats: Vec<usize>,
    seat_of: Vec<usize>,
}

impl<'a> Seating<'a> {
    /// A uniform choice among the pairings that would be best if nobody had met.
    pub(crate) fn by_points(field: &'a Field<'a>, draw: &mut Draw) -> Self {
        let mut seats: Vec<usize> = (0..field.len()).collect();
        // Drawn apart from the shuffle: taking the first in shuffled order would push the other candidates later.
        let bye = field.class_due_bye().map(|class| {
            let due: Vec<usize> = (0..field.len()).filter(|&entrant| field.bye_class(entrant) == class).collect();
            seats.remove(due[draw.below(due.len())])
        });
        draw.shuffle(&mut seats);
        seats.sort_by_key(|&entrant| Reverse(field.points(entrant)));
        seats.extend(bye);
        Self::new(field, seats)
    }

    /// `seats` must hold everyone once.
    pub(crate) fn new(field: &'a Field<'a>, seats: Vec<usize>) -> Self {
        let mut seat_of = vec![0; seats.len()];
        for (seat, &entrant) in seats.iter().enumerate() {
            seat_of[entrant] = seat;
        }
        Self { field, seats, seat_of }
    }

    pub(crate) fn seats(&self) -> &[usize] {
        &self.seats
    }

    /// The seats without the bye.
    pub(crate) fn playing(&self) -> &[usize] {
        &self.seats[..self.seats.len() & !1]
    }

    pub(crate) fn bye(&self) -> Option<usize> {
        self.seats.get(self.playing().len()).copied()
    }

    pub(crate) fn opponent(&self, entrant: usize) -> Option<usize> {
        self.seats.get(self.seat_of[entrant] ^ 1).copied()
    }

    pub(crate) fn in_rematch(&self, entrant: usize) -> bool {
        self.would_rematch(entrant, entrant)
    }

    /// Whether `entrant` has met whoever now faces `replacing`.
    pub(crate) fn would_rematch(&self, entrant: usize, replacing: usize) -> bool {
        self.opponent(replacing).is_some_and(|opponent| self.field.have_met(entrant, opponent))
    }

    /// Whether the two sit apart and could trade seats with neither landing in a rematch.
    pub(crate) fn can_swap_cleanly(&self, a: usize, b: usize) -> bool {
        self.seat_of[a] / 2 != self.seat_of[b] / 2 && !self.would_rematch(a, b) && !self.would_rematch(b, a)
    }

    /// The first seat of each table that is a rematch.
    pub(crate) fn rematch_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.playing().len()).step_by(2).filter(|&seat| self.in_rematch(self.seats[seat]))
    }

    pub(crate) fn has_rematch(&self) -> bool {
        self.rematch_seats().next().is_some()
    }

    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        self.seats.swap(self.seat_of[a], self.seat_of[b]);
        self.seat_of.swap(a, b);
    }

    /// Brings back planned tables by swaps among equal points, which cost nothing and break up no other planned table.
    pub(crate) fn restore(&mut self, entrants: impl Iterator<Item = usize>, planned: impl Fn(usize) -> Option<usize>) {
        for entrant in entrants {
            if let Some((planned, present)) = planned(entrant).zip(self.opponent(entrant))
                && self.bye() != Some(planned)
                && self.field.points(planned) == self.field.points(present)
                && self.can_swap_cleanly(planned, present)
            {
                self.swap(planned, present);
            }
        }
    }

    /// The entrants of some whole tables, then the bye if it is wanted and there is one.
    pub(crate) fn occupants(&self, seats: Range<usize>, with_bye: bool) -> Vec<usize> {
        self.seats[seats].iter().copied().chain(self.bye().filter(|_| with_bye)).collect()
    }

    /// Puts [`occupants`](Self::occupants) back in a new order.
    pub(crate) fn reseat(&mut self, seats: Range<usize>, order: &[usize]) {
        for (seat, &entrant) in seats.chain([self.playing().len()]).zip(order) {
            self.seats[seat] = entrant;
            self.seat_of[entrant] = seat;
        }
    }
}
