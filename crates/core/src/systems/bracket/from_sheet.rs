//! Finding the bracket in a sheet's playoff rounds, whose tables may come in any order.

use std::collections::{HashMap, HashSet};

use super::{Opening, seated};
use crate::{EntrantId, ImportedRound, Match, Outcome, Reason, Seating, Table, Verdict};

/// Gives the first round each block's seats. Returns whether there is a match for third place.
pub(crate) fn lay_out(rounds: &mut [ImportedRound], blocks: u8) -> bool {
    let mut third_place = false;
    for block in 0..blocks {
        let mut own: Vec<Vec<&mut Match>> = rounds
            .iter_mut()
            .map(|round| round.matches.iter_mut().filter(|one| one.block == block).collect())
            .collect();
        own.retain(|matches| !matches.is_empty());
        third_place |= mark_third_place(&mut own);
        let own: Vec<Vec<Match>> =
            own.into_iter().map(|round| round.into_iter().map(|one| one.clone()).collect()).collect();
        let is_here = |id: &EntrantId| blocks == 1 || own.iter().flatten().any(|one| one.entrants().contains(id));
        let seeds: Vec<EntrantId> = rounds[0].seeds.iter().copied().filter(is_here).collect();
        rounds[0].brackets.extend(by_seeds(&own, &seeds).or_else(|| by_tables(&own)));
    }
    third_place
}

/// Works back from the last round, whose neighbouring tables' winners meet.
fn by_tables(rounds: &[Vec<Match>]) -> Option<Opening> {
    let mut seats: Vec<Option<EntrantId>> = Vec::new();
    for round in rounds.iter().rev() {
        let matches = || round.iter().filter(|one| !one.reasons().contains(&Reason::ThirdPlace));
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
            return None;
        }
    }
    seats.resize(seats.len().max(2).next_power_of_two(), None);
    Some(seats)
}

/// The usual seats of the sheet's seeds, if every table is one that they lead to.
fn by_seeds(rounds: &[Vec<Match>], seeds: &[EntrantId]) -> Option<Opening> {
    seeds.first()?;
    let seats = seated(seeds, seeds.len());
    let places: HashMap<EntrantId, usize> =
        seats.iter().zip(0..).filter_map(|(seat, place)| Some(((*seat)?, place))).collect();
    let follows = |(level, round): (u32, &Vec<Match>)| {
        let node = |id| places.get(&id).and_then(|place| place.checked_shr(level));
        let tables = round.iter().filter_map(Match::table).filter(|table| !table.reasons.contains(&Reason::ThirdPlace));
        tables.map(|table| table.sides().map(node)).all(|[first, second]| first.is_some() && first == second)
    };
    (1..).zip(rounds).all(follows).then_some(seats)
}

/// For pods: everyone in those rounds by seed. A drawn pod goes to whoever plays on, or else to its best seed.
pub(crate) fn lay_out_pods(rounds: &mut [ImportedRound], blocks: u8, qualified: &[EntrantId]) {
    let mut seeds: HashMap<EntrantId, usize> = qualified.iter().copied().zip(rounds[0].seeds.len()..).collect();
    seeds.extend(rounds[0].seeds.iter().copied().zip(0..));
    let seed = |id: &EntrantId| seeds.get(id).copied().unwrap_or(usize::MAX);
    let mut later = HashMap::new();
    for round in rounds.iter_mut().rev() {
        for one in &mut round.matches {
            if let Seating::Table(table) = &mut one.seating
                && let Some(drawn) = table.result.filter(|result| result.verdict == Verdict::Draw)
            {
                let best = table.without(drawn.eliminated).min_by_key(|id| (!later.contains_key(id), seed(id)));
                table.result = best.map(|best| drawn.taken_by(best));
            }
        }
        later.extend(round.matches.iter().flat_map(|one| one.entrants().iter().map(|&id| (id, one.block))));
    }
    let mut all: Vec<_> = later.into_iter().collect();
    all.sort_by_key(|(id, _)| (seed(id), *id));
    let opening = |block| all.iter().filter(|(_, own)| *own == block).map(|&(id, _)| Some(id)).collect();
    rounds[0].brackets = (0..blocks).map(opening).collect();
}

/// A table in the last round between two who both lost in the round before.
fn mark_third_place(rounds: &mut [Vec<&mut Match>]) -> bool {
    let [.., semifinals, last] = rounds else { return false };
    let tables = semifinals.iter().filter_map(|one| one.table());
    let seats =
        tables.filter(|table| table.result.is_some_and(|result| result.winner().is_some())).flat_map(Table::seats);
    let losers: HashSet<EntrantId> =
        seats.filter(|&(_, outcome)| outcome == Some(Outcome::Loss)).map(|(id, _)| id).collect();
    for one in last {
        if let Seating::Table(table) = &mut one.seating
            && table.entrants.iter().all(|id| losers.contains(id))
        {
            table.reasons.push(Reason::ThirdPlace);
            return true;
        }
    }
    false
}
