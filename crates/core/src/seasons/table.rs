//! A season's table.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::{Night, Placing, Points, SeasonRules};
use crate::people::{Person, Shop};
use crate::{PersonId, Refusal, SeasonId};

#[derive(Clone, Debug)]
pub struct TableRow<'a> {
    /// Equals share one.
    pub rank: usize,
    pub id: PersonId,
    pub person: &'a Person,
    pub points: u64,
    /// Oldest first.
    pub events: Vec<Earned<'a>>,
}

#[derive(Clone, Debug)]
pub struct Earned<'a> {
    pub night: &'a Night,
    pub placing: &'a Placing,
    pub points: u32,
    /// False if it is not among their best.
    pub counts: bool,
}

impl Points {
    /// None for the disqualified, and for someone who was never paired.
    fn of(&self, placing: &Placing) -> Option<u32> {
        let rank = placing.rank.filter(|_| placing.has_played)?;
        let place = self.places.get(rank as usize - 1).copied().unwrap_or_default();
        Some(self.attendance + self.win * placing.won + self.draw * placing.drawn + place)
    }
}

impl Shop {
    pub fn table_of(&self, season: SeasonId) -> Result<Vec<TableRow<'_>>, Refusal> {
        Ok(self.table(&self.season(season)?.rules, self.nights_of(season).into_iter().map(Arc::as_ref)))
    }

    /// Of those nights that are closed. Each member of a team earns what the team does, and a bare name nothing.
    pub fn table<'a>(&'a self, rules: &SeasonRules, nights: impl Iterator<Item = &'a Night>) -> Vec<TableRow<'a>> {
        let mut rows = HashMap::new();
        for night in nights.filter(|night| !night.is_open()) {
            for (placing, points) in night.placings.iter().filter_map(|one| Some((one, rules.points.of(one)?))) {
                for (id, person) in placing.seats.iter().filter_map(|seat| self.person(seat.person?)) {
                    let row = rows.entry(id).or_insert(TableRow { rank: 0, id, person, points: 0, events: vec![] });
                    if row.events.last().is_none_or(|last| last.night.id != night.id) {
                        row.events.push(Earned { night, placing, points, counts: false });
                    }
                }
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        for row in &mut rows {
            let mut best: Vec<_> = row.events.iter_mut().collect();
            best.sort_by_key(|one| Reverse(one.points));
            for one in best.into_iter().take(rules.best.map_or(usize::MAX, |best| best as usize)) {
                one.counts = true;
                row.points += u64::from(one.points);
            }
        }
        rows.sort_by_cached_key(|row| {
            (Reverse(row.points), crate::entrants::names::fold(&row.person.details.public_name()), row.id)
        });
        let mut rank = 1;
        for equals in rows.chunk_by_mut(|first, second| first.points == second.points) {
            equals.iter_mut().for_each(|row| row.rank = rank);
            rank += equals.len();
        }
        rows
    }
}
