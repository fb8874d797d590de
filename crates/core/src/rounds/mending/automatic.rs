//! Mendings that the pairing engine works out.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Bench, Mend, MendKind};
use crate::entrants::leaving;
use crate::rounds::drawing;
use crate::rounds::tables::Hall;
use crate::{Change, Entrant, EntrantId, Fact, Match, Reason, Refusal, Seating, Table, Who, race};

/// Whether a match is left out of the mending: finished, under way on a race clock or in a pod that has lost a seat, or arranged on purpose.
fn stays(bench: &Bench, one: &Match) -> bool {
    let present = one.entrants().iter().all(|&id| bench.tournament.entrants()[id].is_active());
    let racing = bench.tournament.race(one.id).is_some_and(|race| race.started);
    let awarded = || bench.tournament.has_awarded_bye(&bench.tournament.entrants()[one.entrants()[0]], one.round);
    let arranged = one.reasons().contains(&Reason::ByHand) || one.reasons().contains(&Reason::ByeAwarded) && awarded();
    let has_lost_a_seat =
        || one.round <= bench.tournament.published_rounds() && !bench.tournament.seats_out(one).is_empty();
    match &one.seating {
        Seating::Table(table) => table.result.is_some() || racing || has_lost_a_seat() || arranged && present,
        Seating::Bye { .. } => arranged && present,
        Seating::UnpairedLoss { .. } => present,
    }
}

pub(super) fn affected(bench: &mut Bench) -> Result<(), Refusal> {
    let tournament = &bench.tournament;
    tournament.require_all_eligible()?;
    let (staying, loose): (Vec<&Match>, Vec<&Match>) = bench.matches().partition(|one| stays(bench, one));
    let settled: HashSet<EntrantId> = staying.iter().flat_map(|one| one.entrants()).copied().collect();
    let free = tournament
        .entrants()
        .iter()
        .filter(|one| !settled.contains(&one.id) && tournament.may_play_in(one, bench.round));
    let free: Vec<(u8, &Entrant)> = free.map(|one| (bench.block_for(one), one)).collect();
    let (mut stream, mut removed, mut wanted) = (tournament.next_draw().1, Vec::new(), Vec::new());
    for block in bench.matches().map(|one| one.block).collect::<BTreeSet<_>>() {
        let entrants: Vec<&Entrant> = free.iter().filter(|(own, _)| *own == block).map(|&(_, one)| one).collect();
        let old: Vec<&Match> = loose.iter().copied().filter(|one| one.block == block).collect();
        let key = |entrants: &[EntrantId]| entrants.iter().copied().collect::<BTreeSet<_>>();
        let mut unmatched: HashMap<_, _> = old.iter().map(|one| (key(one.entrants()), one.id)).collect();
        for seating in drawing::mended(tournament, &entrants, &old, bench.round, &mut stream) {
            if unmatched.remove(&key(seating.entrants())).is_none() {
                wanted.push((block, seating));
            }
        }
        removed.extend(old.iter().filter(|one| unmatched.contains_key(&key(one.entrants()))).map(|one| one.id));
    }
    bench.replace(MendKind::Affected, removed, wanted);
    if bench.tournament.draft().is_some() {
        move_misplaced(bench);
    }
    // A draft whose tables are still the best needs only to be marked as up to date.
    if bench.facts.is_empty() && bench.tournament.draft_is_outdated() {
        let mend = Mend { reason: bench.reason.clone(), ..Mend::new(bench.round, MendKind::Affected, vec![], vec![]) };
        bench.apply(vec![Fact::RoundMended(mend)]);
    }
    Ok(())
}

/// Gives other tables to the matches that a fixed table, or one out of use, has displaced since the draw.
fn move_misplaced(bench: &mut Bench) {
    let hall = Hall::new(&bench.tournament, []);
    let misplaced = bench.matches().filter_map(|one| {
        let table = one.table().filter(|table| !hall.could_give(table))?;
        Some((one.id, (one.block, Seating::Table(Table { number: 0, ..table.clone() }))))
    });
    let (removed, wanted) = misplaced.unzip();
    bench.replace(MendKind::Affected, removed, wanted);
}

pub(super) fn reinstate(bench: &mut Bench, who: Who) -> Result<(), Refusal> {
    let entrant = bench.tournament.entrants().find(who)?;
    let reopened = bench.tournament.replayable(entrant).map(|one| leaving::reopening(one, Some(bench.reason.clone())));
    let is_seated = bench.match_of(entrant).is_some();
    bench.apply(leaving::reinstate(&bench.tournament, who, Some(false))?.into_iter().chain(reopened).collect());
    if is_seated { Ok(()) } else { affected(bench) }
}

pub(super) fn redo(bench: &mut Bench) -> Result<(), Refusal> {
    let (round, mut before) = (bench.round, bench.tournament.clone());
    before.try_out(&[Fact::DraftDiscarded { round }]);
    // A Race's start numbers have been drawn, and stay.
    before.try_out(race::lot_kept(&before).as_slice());
    // Asking for a redo cannot be followed by a question about rematches, so they are allowed and marked.
    let drawn = drawing::draw(&before, round, true)?.into_iter().flat_map(|fact| match fact {
        Fact::RoundPaired { matches, .. } => matches,
        _ => vec![],
    });
    let wanted = drawn.map(|mut one| {
        if let Seating::Table(table) = &mut one.seating {
            table.reasons.push(Reason::Redone);
        }
        (one.block, one.seating)
    });
    let (wanted, removed) = (wanted.collect(), bench.matches().map(|one| one.id).collect());
    bench.replace(MendKind::Redo, removed, wanted);
    let clock = bench.tournament.round(round).and_then(|round| round.clock);
    bench.apply(Change::of(clock, None).map(|change| Fact::ClockSet { round, change }).into_iter().collect());
    Ok(())
}
