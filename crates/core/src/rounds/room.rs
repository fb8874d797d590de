//! An event's tables in a room that it shares: moving a match, and what it has in common with another event.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use super::tables::Hall;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::entrants::eligibility::likeness;
use crate::setup::settings;
use crate::{
    Change, Changes, Entrant, EntrantState, Fact, FloorChanges, Match, MatchId, Refusal, Seating, Table, Tournament,
};

/// Kept for an event that has no last table and is still taking entries.
const LEAST_KEPT: usize = 8;
/// A smaller gap between two events is not proposed.
const LEAST_GAP: u32 = 4;

impl Tournament {
    /// Of the latest round, published or not.
    fn unfinished_tables(&self) -> impl Iterator<Item = (&Match, &Table)> {
        let matches =
            self.rounds().last().into_iter().filter(|round| round.open > 0).flat_map(|round| self.matches_in(round));
        matches.filter_map(|one| Some((one, one.table().filter(|table| table.result.is_none())?)))
    }

    pub fn has_a_match_at(&self, number: u32) -> bool {
        self.unfinished_tables().any(|(_, table)| table.number == number)
    }

    /// Open matches whose table has been put out of use.
    pub(crate) fn on_tables_out(&self) -> impl Iterator<Item = (&Match, &Table)> {
        let out = &self.settings().floor.tables_out;
        let playing =
            self.round_in_play().filter(|_| !out.is_empty()).into_iter().flat_map(|_| self.unfinished_tables());
        playing.filter(|(_, table)| out.binary_search(&table.number).is_ok())
    }

    fn is_fixed(&self, table: &Table) -> bool {
        table.entrants.iter().any(|&id| self.entrants()[id].admission.fixed_table == Some(table.number))
    }

    /// It was moved there, or has a fixed table, and so may be far from the rest.
    fn is_placed(&self, one: &Match, table: &Table) -> bool {
        self.notes(one.id).drawn_at.is_some() || self.is_fixed(table)
    }

    /// How many open matches did not fit.
    pub(crate) fn past_the_last_table(&self) -> usize {
        let last = self.settings().floor.last_table;

        if last == 0 {
            0
        } else {
            self.unfinished_tables().filter(|(one, table)| table.number > last && !self.is_placed(one, table)).count()
        }
    }

    /// Those that a round for so many entrants would take.
    fn tables_for(&self, entrants: usize) -> Vec<u32> {
        let blocks = if self.has_blocks() { self.blocks() } else { 1 };
        let (mut hall, mut tables, each) = (Hall::new(self, []), Vec::new(), entrants.div_ceil(blocks.into()));
        let apart = if blocks > 1 { self.tables_a_block(each) } else { 0 };
        for block in 0..u32::from(blocks) {
            let mut numbers = self.settings().floor.first_table + block * apart..;
            tables.extend((0..self.tables_taken_by(each)).map(|_| hall.take(&[], &mut numbers)));
        }
        tables
    }

    fn expected(&self) -> usize {
        let is_coming = |one: &&Entrant| match self.state_of(one) {
            EntrantState::NotCheckedIn => self.published_rounds() == 0,
            state => state == EntrantState::In,
        };
        self.entrants().iter().filter(is_coming).count()
    }

    fn may_pair_again(&self) -> bool {
        !self.is_played_out() && !self.has_played_the_last_round()
    }

    /// Those with an open match, and those that its next round would take.
    fn tables_wanted(&self) -> BTreeSet<u32> {
        let goes_on = self.draft().is_none() && self.may_pair_again();
        let next = self.tables_for(if goes_on { self.expected() } else { 0 });
        self.unfinished_tables().map(|(_, table)| table.number).chain(next).collect()
    }

    /// The tables that both want. An event that is under way pays no heed to one that has yet to begin.
    pub fn tables_shared_with(&self, other: &Self) -> Vec<u32> {
        let source = |event: &Self| event.settings().mirror.as_ref().map(|source| source.id.clone());
        let are_one_save = source(self).is_some() && source(self) == source(other);
        if are_one_save || self.published_rounds() > 0 && other.published_rounds() == 0 {
            return vec![];
        }
        self.tables_wanted().intersection(&other.tables_wanted()).copied().collect()
    }

    /// Its range. With no last table, as far as it may need.
    fn tables_kept(&self) -> Option<RangeInclusive<u32>> {
        let (floor, entry) = (&self.settings().floor, &self.settings().entry);
        let room = match entry.places() as usize {
            _ if self.published_rounds() > 0 || floor.last_table > 0 => 0,
            0 => usize::from(self.rules().matches.seats) * LEAST_KEPT,
            places => places,
        };

        let last = self.tables_for(self.expected().max(room)).into_iter().chain([floor.last_table]).max()?;
        (!self.is_played_out()).then_some(floor.first_table..=last)
    }

    /// Its entrants who are still in that event, each with their entry there. Only one that has begun holds anyone.
    pub fn also_in<'a>(&'a self, other: &'a Self) -> Vec<(&'a Entrant, &'a Entrant)> {
        if other.published_rounds() == 0 || self.is_played_out() {
            return vec![];
        }
        let (mut by_person, mut by_name) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for theirs in other.still_to_play() {
            for (member, name) in theirs.seats() {
                let person = other.person_at(theirs, member).map(|id| self.shop().canonical(id));
                by_person.extend(person.map(|person| (person, theirs)));
                by_name.entry(likeness(name)).or_default().push((person, theirs));
            }
        }
        let elsewhere = |own: &'a Entrant| {
            let theirs = own.seats().find_map(|(member, name)| {
                let person = self.person_at(own, member);
                // Two people who are known to be others may share a name.
                let named = || {
                    by_name
                        .get(&likeness(name))?
                        .iter()
                        .find(|(theirs, _)| theirs.and(person).is_none())
                        .map(|&(_, theirs)| theirs)
                };
                person.and_then(|person| by_person.get(&person).copied()).or_else(named)
            });
            Some((own, theirs?))
        };
        let is_coming =
            |one: &&Entrant| self.published_rounds() == 0 && self.state_of(one) == EntrantState::NotCheckedIn;
        self.still_to_play().chain(self.entrants().iter().filter(is_coming)).filter_map(elsewhere).collect()
    }

    /// Those who are in, and have an open match or may get another.
    pub fn still_to_play(&self) -> impl Iterator<Item = &Entrant> {
        let goes_on = self.may_pair_again();
        self.active().filter(move |one| !one.forgotten && (goes_on || self.open_table(one).is_some()))
    }

    pub(crate) fn move_table(&mut self, id: MatchId, Change { before, after }: &Change<u32>) {
        let Match { round, seating: Seating::Table(table), .. } = &mut self.matches[id.index()] else { return };
        table.number = *after;
        let (round, matches) = (*round as usize, &self.matches);
        self.rounds[round - 1].matches.sort_by_key(|id| matches[id.index()].order());
        let drawn_at = &mut self.notes_mut(id).drawn_at;
        *drawn_at = drawn_at.or(Some(*before)).filter(|drawn_at| drawn_at != after);
    }

    /// A finished match keeps its number, since results are entered and corrected by it.
    pub(crate) fn is_table_free(&self, round: u32, number: u32) -> bool {
        let mut matches = self.round(round).into_iter().flat_map(|round| self.matches_in(round));
        matches.all(|one| one.seating.place() != number)
    }
}

/// The first range that those events leave free, with room for so many. Its last table is 0 where it has no end.
pub fn free_tables<'a>(others: impl Iterator<Item = &'a Tournament>, entrants: usize) -> (u32, u32) {
    let with_matches = |one: &'a Tournament| {
        one.tables_kept().into_iter().chain(one.unfinished_tables().map(|(_, table)| table.number..=table.number))
    };
    let mut kept: Vec<_> = others.flat_map(with_matches).filter(|range| !range.is_empty()).collect();
    kept.sort_by_key(|range| *range.start());
    let (mut first, tables) = (1, entrants as u32 / 2);
    for range in kept {
        if *range.start() >= first + LEAST_GAP.max(tables) {
            return (first, range.start() - 1);
        }
        first = first.max(range.end() + 1);
    }
    (first.min(limits::NUMBER), 0)
}

/// It changes no pairing.
pub(crate) fn move_match(tournament: &Tournament, match_id: MatchId, to: u32) -> Decision {
    let ((one, table), to) = (tournament.published_table(match_id)?, input::table(to)?);
    let Some(change) = Change::of(table.number, to) else { return Ok(vec![]) };
    if table.result.is_some() {
        return Err(Refusal::MatchOver { table: table.number });
    }
    if !tournament.is_table_free(one.round, to) || tournament.settings().floor.tables_out.contains(&to) {
        return Err(Refusal::TableInUse { table: to });
    }
    Ok(vec![Fact::MatchMoved { match_id, change }])
}

/// Gives the event that range, and moves into it each published match that is open outside it, unless its table is fixed.
pub(crate) fn move_to_tables(tournament: &Tournament, first: u32, last: u32) -> Decision {
    let floor = FloorChanges { first_table: Some(first), last_table: Some(last), ..FloorChanges::default() };
    let mut facts = settings::configure(tournament, Changes { floor: Some(floor), ..Changes::default() })?;
    let Some(round) = tournament.round_in_play() else { return Ok(facts) };
    let taken = tournament.matches_in(round).filter_map(|one| Some(one.table()?.number));
    let (mut hall, mut free) = (Hall::new(tournament, taken), first..=if last == 0 { limits::NUMBER } else { last });
    let range = free.clone();
    for (one, table) in tournament
        .unfinished_tables()
        .filter(|(_, table)| !range.contains(&table.number) && !tournament.is_fixed(table))
    {
        let after = Some(hall.take(&[], &mut free)).filter(|&number| number > 0).ok_or(Refusal::TooFewTables)?;
        facts.push(Fact::MatchMoved { match_id: one.id, change: Change { before: table.number, after } });
    }
    Ok(facts)
}
