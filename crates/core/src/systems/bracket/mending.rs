//! Correcting who won a playoff match after later rounds were built on it.

use crate::engine::command::Decision;
use crate::rounds::mending::{Mend, MendKind};
use crate::rounds::tables::Hall;
use crate::{Cause, Change, Fact, Match, MatchId, MatchResult, Refusal, Seating, Status, Table, Tournament};

/// Whether that change of result would send someone else on to a published round.
pub(crate) fn changes_later_rounds(tournament: &Tournament, found: &Match, after: Option<MatchResult>) -> bool {
    let before = found.table().and_then(|table| table.result);
    tournament.round(found.round).is_some_and(|round| tournament.stage_of(round).is_elimination())
        && found.round < tournament.published_rounds()
        && before.map(|result| result.winner()) != after.map(|result| result.winner())
}

/// The next round keeps every table that does not change. Those after it are withdrawn, since their seats are open
/// again. Without `agreed`, this only says so.
pub(crate) fn mend(tournament: &Tournament, found: &Match, correction: Fact, agreed: bool) -> Decision {
    let (corrected_round, round, block) = (found.round, found.round + 1, found.block);
    let corrected = tournament.with(std::slice::from_ref(&correction));
    let opening = tournament.round(tournament.first_round()).and_then(|first| first.brackets.get(usize::from(block)));
    let mut wanted = corrected.bracket_from(block, opening.map_or(&[], Vec::as_slice), corrected_round).seatings(round);

    // With nobody left to play in it, the next round goes too.
    let others_play = tournament.matches_in(tournament.existing_round(round)?).any(|one| one.block != block);
    let last_kept = if wanted.is_empty() && !others_play { corrected_round } else { round };

    let mut removed: Vec<&Match> = Vec::new();
    for one in tournament.matches_in(tournament.existing_round(round)?).filter(|one| one.block == block) {
        let same = |seating: &Seating| {
            let seated = seating.entrants();
            seated.len() == one.entrants().len() && seated.iter().all(|id| one.entrants().contains(id))
        };
        match wanted.iter().position(same) {
            Some(place) => drop(wanted.remove(place)),
            None => removed.push(one),
        }
    }
    let numbers: Vec<u32> = removed.iter().filter_map(|one| Some(one.table()?.number)).collect();
    let later = tournament.rounds().len() - round as usize;
    if !agreed {
        let decided = |one: &&Match| one.table().is_some_and(|table| table.result.is_some());
        let withdrawn = tournament.rounds()[round as usize..].iter().flat_map(|round| tournament.matches_in(round));
        let results = removed.iter().copied().chain(withdrawn).filter(decided).count();
        return Err(Refusal::WouldUndo { round, count: numbers.len(), tables: numbers, later, results });
    }

    let mut facts = vec![correction];
    facts.extend((last_kept + 1..=tournament.rounds().len() as u32).rev().map(|round| Fact::DraftDiscarded { round }));
    for entrant in tournament.entrants().iter() {
        if matches!(entrant.status, Status::Dropped { after_round } if after_round > last_kept) {
            facts.push(Fact::Dropped {
                entrant: entrant.id,
                after_round: last_kept,
                as_winner: entrant.left_as_winner,
            });
        }
    }
    if last_kept < round {
        return Ok(facts);
    }
    // The new tables need their own time. The old clock stays only for a table that is still playing by it.
    let mended = tournament.existing_round(round)?;
    if mended.clock.is_some() && tournament.matches_in(mended).all(|one| !one.is_open() || removed.contains(&one)) {
        facts.push(Fact::ClockSet { round, change: Change { before: mended.clock, after: None } });
    }
    let kept = tournament.matches_in(mended).filter(|one| !removed.contains(one));
    let mut hall = Hall::new(tournament, kept.filter_map(|one| Some(one.table()?.number)));
    let mut free = numbers.into_iter().chain(tournament.settings().floor.first_table..);
    let added = (tournament.match_ids_given()..).zip(wanted).map(|(index, mut seating)| {
        if let Seating::Table(table) = &mut seating {
            table.number = hall.take(&table.entrants, &mut free);
            table.result = forfeit(tournament, table);
        }
        Match { id: MatchId::at(index), round, block, seating }
    });
    let (removed, added) = (removed.iter().map(|one| one.id).collect(), added.collect());
    facts.push(Fact::RoundMended(Mend::new(round, MendKind::Bracket, removed, added)));
    Ok(facts)
}

/// Someone who left during a round loses at a new table of it, as they would have at the old one.
fn forfeit(tournament: &Tournament, table: &Table) -> Option<MatchResult> {
    let gone = table.seats_where(|id| !tournament.entrants()[id].is_active());
    MatchResult::unplayed(table, gone, tournament.stage().best_of, Cause::Drop)
}
