//! The tables that start numbers give, whoever has met.

use crate::Order;
use crate::field::Field;
use crate::seating::Seating;

pub(crate) struct Plan<'a> {
    seating: Seating<'a>,
}

impl<'a> Plan<'a> {
    /// A random order has no plan.
    pub(crate) fn new(field: &'a Field<'a>, order: Order) -> Option<Self> {
        let folds = match order {
            Order::Fold => true,
            Order::Halves => false,
            Order::Random => return None,
        };
        let bye = field.class_due_bye().map(|(.., entrant)| entrant);
        let mut seats = Vec::with_capacity(field.len());
        for group in field.score_groups() {
            let mut playing = group.iter().copied().filter(|&entrant| Some(entrant) != bye);
            // A table is half filled by whoever came down.
            if !seats.len().is_multiple_of(2) {
                seats.extend(playing.next());
            }
            let rest: Vec<usize> = playing.collect();
            let half = rest.len() / 2;
            for place in 0..half {
                let opposite = if folds { rest.len() - 1 - place } else { rest.len() - half + place };
                seats.extend([rest[place], rest[opposite]]);
            }
            if !rest.len().is_multiple_of(2) {
                seats.push(rest[half]);
            }
        }
        seats.extend(bye);
        Some(Self { seating: Seating::new(field, seats) })
    }

    /// In order of points, with the bye where it is due.
    pub(crate) fn seating(&self) -> &Seating<'a> {
        &self.seating
    }

    pub(crate) fn has_table(&self, a: usize, b: usize) -> bool {
        self.seating.opponent(a) == Some(b)
    }
}
