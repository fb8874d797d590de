//! Giving matches their tables, around those that are fixed or out of use.

use std::collections::{HashMap, HashSet};

use crate::entrants::names;
use crate::{Entrant, EntrantId, Seating, Table, Tournament};

/// The tables of one round that are spoken for.
pub(crate) struct Hall {
    /// Kept for someone with a fixed table, who may be sitting at their opponent's.
    reserved: HashSet<u32>,
    taken: HashSet<u32>,
    first: u32,
    /// By whose they are.
    fixed: HashMap<EntrantId, u32>,
}

impl Hall {
    pub(crate) fn new(tournament: &Tournament, in_use: impl IntoIterator<Item = u32>) -> Self {
        let present = tournament.entrants().iter().filter(|one| one.is_active());
        Self {
            first: tournament.settings().floor.first_table,
            fixed: tournament.entrants().iter().filter_map(|one| Some((one.id, one.admission.fixed_table?))).collect(),
            reserved: present.filter_map(|one| one.admission.fixed_table).collect(),
            taken: tournament.settings().floor.tables_out.iter().copied().chain(in_use).collect(),
        }
    }

    /// Takes a fixed table of one of those entrants, or else the first of `numbers` that is free.
    pub(crate) fn take(&mut self, entrants: &[EntrantId], numbers: &mut impl Iterator<Item = u32>) -> u32 {
        let mut fixed = entrants.iter().filter_map(|id| self.fixed.get(id).copied());
        let number = fixed
            .find(|number| !self.taken.contains(number))
            .or_else(|| numbers.find(|number| !self.taken.contains(number) && !self.reserved.contains(number)));
        self.taken.extend(number);
        number.unwrap_or_default()
    }

    /// Whether an empty hall could have given that match its table.
    pub(crate) fn could_give(&self, table: &Table) -> bool {
        let fixed = table.entrants.iter().filter_map(|id| self.fixed.get(id).copied());
        let fixed: Vec<u32> = fixed.filter(|number| !self.taken.contains(number)).collect();
        let is_free =
            table.number >= self.first && !self.taken.contains(&table.number) && !self.reserved.contains(&table.number);
        fixed.contains(&table.number) || fixed.is_empty() && is_free
    }

    pub(crate) fn number(&mut self, seatings: &mut [Seating], mut numbers: impl Iterator<Item = u32>) {
        for seating in seatings {
            if let Seating::Table(table) = seating {
                table.number = self.take(&table.entrants, &mut numbers);
            }
        }
    }
}

impl Tournament {
    /// Two to a table by name, for the players' meeting. It is the same in every language, and empty once play begins.
    pub fn meeting_seats(&self) -> Vec<(&Entrant, u32)> {
        if !self.settings().entry.meeting || self.published_rounds() > 0 {
            return vec![];
        }
        // Checking in must not move anyone, so those who have yet to do it get seats too.
        let mut people: Vec<&Entrant> =
            self.entrants().iter().filter(|one| one.is_active() && !one.admission.waiting).collect();
        people.sort_by_cached_key(|one| names::fold(&one.name));
        let (mut hall, mut numbers, mut half_empty) = (Hall::new(self, []), self.settings().floor.first_table.., None);
        let seat = |one: &'_ Entrant| match one.admission.fixed_table {
            Some(_) => hall.take(&[one.id], &mut numbers),
            None => half_empty.take().unwrap_or_else(|| *half_empty.insert(hall.take(&[], &mut numbers))),
        };
        let tables: Vec<u32> = people.iter().copied().map(seat).collect();
        people.into_iter().zip(tables).collect()
    }
}
