//! Finding the bracket in a sheet's playoff rounds, whose tables may come in any order.

use std::collections::{HashMap, HashSet};

use super::{Opening, seated};
use crate::{EntrantId, ImportedRound, Match, Outcome, Reason, Seating, Table};

/// Gives the first round its seats, working back from the last, whose neighbouring tables' winners meet.
/// Returns whether there is a match for third place.
pub(crate) fn lay_out(rounds: &mut [ImportedRound]) -> bool {
    let third_place = mark_third_place(rounds);
    if let Some(seats) = by_seeds(rounds) {
        rounds[0].bracket = Some(seats);
        return third_place;
    }
    let mut seats: Vec<Option<EntrantId>> = Vec::new();
    for round in rounds.iter().rev() {
        let matches = || round.matches.iter().filter(|one| !one.reasons().contains(&Reason::ThirdPlace));
        let match_of: HashMap<EntrantId, &Match> =
            matches().flat_map(|one| one.entrants().iter().map(move |&id| (id, one))).collect();
        let both = |one: &Match| [one.entrants().first().copied(), one.entrants().get(1).copied()];
        let mut placed = HashSet::new();
        let feeder = |seat: &Option<EntrantId>| match seat.and_then(|id| match_of.get(&id)) {
            Some(one) if placed.insert(one.id) => both(one),
            Some(_) => [None; 2],
            None => [*seat, None],
        };
        let mut nodes: Vec<_> = seats.iter().map(feeder).collect();
        // Matches from which nobody went on fed the empty seats.
        let mut unplaced = matches().filter(|one| !placed.contains(&one.id)).map(both);
        for (node, pair) in nodes.iter_mut().filter(|node| **node == [None; 2]).zip(&mut unplaced) {
            *node = pair;
        }
        nodes.extend(unplaced);
        seats = nodes.concat();
        // Rounds that are no tree would double the seats each time.
        if seats.len() > 4 * crate::engine::limits::ENTRANTS {
            return third_place;
        }
    }
    seats.resize(seats.len().max(2).next_power_of_two(), None);
    if let Some(first) = rounds.first_mut() {
        first.bracket = Some(seats);
    }
    third_place
}

/// The usual seats of the sheet's seeds, if every table is one that they lead to.
fn by_seeds(rounds: &[ImportedRound]) -> Option<Opening> {
    let seeds = &rounds.first().filter(|first| !first.seeds.is_empty())?.seeds;
    let seats = seated(seeds, seeds.len());
    let places: HashMap<EntrantId, usize> =
        seats.iter().zip(0..).filter_map(|(seat, place)| Some(((*seat)?, place))).collect();
    let follows = |(level, round): (u32, &ImportedRound)| {
        let node = |id| places.get(&id).and_then(|place| place.checked_shr(level));
        let tables =
            round.matches.iter().filter_map(Match::table).filter(|table| !table.reasons.contains(&Reason::ThirdPlace));
        tables.map(|table| table.sides().map(node)).all(|[first, second]| first.is_some() && first == second)
    };
    (1..).zip(rounds).all(follows).then_some(seats)
}

/// A table in the last round between two who both lost in the round before.
fn mark_third_place(rounds: &mut [ImportedRound]) -> bool {
    let [.., semifinals, last] = rounds else { return false };
    let tables = semifinals.matches.iter().filter_map(Match::table);
    let seats =
        tables.filter(|table| table.result.is_some_and(|result| result.winner().is_some())).flat_map(Table::seats);
    let losers: HashSet<EntrantId> =
        seats.filter(|&(_, outcome)| outcome == Some(Outcome::Loss)).map(|(id, _)| id).collect();
    for one in &mut last.matches {
        if let Seating::Table(table) = &mut one.seating
            && table.entrants.iter().all(|id| losers.contains(id))
        {
            table.reasons.push(Reason::ThirdPlace);
            return true;
        }
    }
    false
}
