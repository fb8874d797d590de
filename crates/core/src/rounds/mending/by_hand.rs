//! Tables that the desk arranges itself. Each is publicly marked.

use super::{Bench, LateSeat, MendKind};
use crate::entrants::{admission, registration};
use crate::sheets::NewEntrant;
use crate::{Context, Entrant, EntrantId, Match, Reason, Refusal, Seating, Table, Who};

type Outcome = Result<(), Refusal>;

/// With their present match.
type Player<'a> = (EntrantId, Option<&'a Match>);

fn table(bench: &Bench, entrants: impl IntoIterator<Item = EntrantId>, number: u32) -> Seating {
    let entrants: Vec<EntrantId> = entrants.into_iter().collect();
    let again = if bench.tournament.rules().has_pods() { Reason::MetBefore } else { Reason::Rematch };
    let rematch = bench.tournament.met_before(&entrants, bench.round).then_some(again);
    Seating::Table(Table { number, ..Table::between(entrants, rematch.into_iter().chain([Reason::ByHand]).collect()) })
}

/// That pod, with one more in its last seat.
fn joined(bench: &Bench, pod: &Table, entrant: EntrantId) -> Result<Seating, Refusal> {
    match bench.tournament.rules().seats_a_table().contains(&(pod.entrants.len() + 1)) {
        true => Ok(table(bench, pod.entrants.into_iter().chain([entrant]), pod.number)),
        false => Err(Refusal::PodFull { table: pod.number }),
    }
}

fn bye(entrant: EntrantId) -> Seating {
    Seating::Bye { entrant, reason: Some(Reason::ByHand) }
}

/// A match with a result stays.
fn movable(one: &Match) -> Result<&Match, Refusal> {
    match one.table() {
        Some(table) if table.result.is_some() => Err(Refusal::MatchOver { table: table.number }),
        _ => Ok(one),
    }
}

/// Seating a pod anew would bring back whoever has conceded there.
fn has_concession(bench: &Bench, one: &Match) -> bool {
    one.entrants().len() > 2 && bench.tournament.notes(one.id).games_conceded.iter().any(|&games| games > 0)
}

/// Two different players of one block.
fn two(bench: &Bench, named: [Who; 2]) -> Result<(u8, [Player<'_>; 2]), Refusal> {
    let [first, second] = [bench.player(named[0])?, bench.player(named[1])?];
    let known = |one: &Entrant| one.was_paired().then(|| bench.block_for(one));
    if first.id == second.id || known(first).zip(known(second)).is_some_and(|(own, theirs)| own != theirs) {
        return Err(Refusal::CannotMeet);
    }
    let [own, theirs] = [first, second].map(|one| bench.match_of(one).map(movable).transpose());
    let (own, theirs) = (own?, theirs?);
    if let Some(pod) = own.into_iter().chain(theirs).find(|one| has_concession(bench, one)).and_then(Match::table) {
        return Err(Refusal::PodUnderWay { table: pod.number });
    }
    let block = known(first).or(known(second)).unwrap_or_else(|| bench.block_for(first));
    Ok((block, [(first.id, own), (second.id, theirs)]))
}

pub(super) fn swap(bench: &mut Bench, first: Who, second: Who) -> Outcome {
    let (block, [(first, own), (second, theirs)]) = two(bench, [first, second])?;
    if own == theirs {
        let Some((one, pod)) = own.and_then(|one| Some((one, one.table().filter(|table| table.is_pod())?))) else {
            return Ok(());
        };
        let swapped = pod.entrants.into_iter().map(|id| {
            if id == first {
                second
            } else if id == second {
                first
            } else {
                id
            }
        });
        bench.replace(MendKind::ByHand, vec![one.id], vec![(block, table(bench, swapped, pod.number))]);
        return Ok(());
    }
    let seat = |taken: Option<&Match>, leaving, coming| match taken.map(|one| &one.seating) {
        Some(Seating::Table(old)) => {
            table(bench, old.entrants.into_iter().map(|id| if id == leaving { coming } else { id }), old.number)
        }
        Some(Seating::Bye { .. }) => bye(coming),
        Some(Seating::UnpairedLoss { .. }) | None => Seating::UnpairedLoss { entrant: coming },
    };
    let wanted = vec![(block, seat(own, first, second)), (block, seat(theirs, second, first))];
    bench.replace(MendKind::ByHand, own.into_iter().chain(theirs).map(|one| one.id).collect(), wanted);
    Ok(())
}

pub(super) fn break_up(bench: &mut Bench, number: u32) -> Outcome {
    let found = bench.matches().find(|one| one.table().is_some_and(|table| table.number == number));
    let found = movable(found.ok_or(Refusal::UnknownTable { table: number })?)?;
    let wanted = found.entrants().iter().map(|&entrant| (found.block, Seating::UnpairedLoss { entrant })).collect();
    bench.replace(MendKind::ByHand, vec![found.id], wanted);
    Ok(())
}

pub(super) fn make(bench: &mut Bench, first: Who, second: Who) -> Outcome {
    let (block, seated) = two(bench, [first, second])?;
    let old: Vec<&Match> = seated.iter().filter_map(|(_, one)| *one).collect();
    if old.len() == 2 && old[0] == old[1] {
        return Ok(());
    }
    if bench.tournament.rules().has_pods() {
        let [(guest, own), (host, theirs)] = seated;
        if let Some((one, pod)) = own.and_then(|one| Some((one, one.table()?)))
            && pod.is_pod()
            && pod.without(bench.tournament.seats_out(one)).filter(|&id| id != guest).count() < 2
        {
            return Err(Refusal::PodUnderWay { table: pod.number });
        }
        let rest = own.and_then(Match::table).map(|old| match old.opponents_of(guest)[..] {
            [entrant] => Seating::UnpairedLoss { entrant },
            ref others => table(bench, others.to_vec(), old.number),
        });
        let joined = match theirs.and_then(Match::table) {
            Some(pod) => joined(bench, pod, guest)?,
            None => table(bench, [host, guest], 0),
        };
        let wanted = [joined].into_iter().chain(rest).map(|seating| (block, seating)).collect();
        bench.replace(MendKind::ByHand, old.iter().map(|one| one.id).collect(), wanted);
        return Ok(());
    }
    let left: Vec<EntrantId> = seated.iter().filter_map(|&(id, one)| Some(one?.table()?.opponent_of(id))).collect();
    let rest = match left[..] {
        [one, other] => Some(table(bench, [one, other], 0)),
        [alone] if old.iter().any(|one| one.has_drawn_bye()) => Some(bye(alone)),
        [entrant] => Some(Seating::UnpairedLoss { entrant }),
        _ => None,
    };
    let wanted = [table(bench, seated.map(|(id, _)| id), 0)].into_iter().chain(rest).map(|seating| (block, seating));
    bench.replace(MendKind::ByHand, old.iter().map(|one| one.id).collect(), wanted.collect());
    Ok(())
}

pub(super) fn enter(bench: &mut Bench, context: &Context, entrant: NewEntrant, with: LateSeat) -> Outcome {
    registration::require_open_entry(&bench.tournament)?;
    let id = EntrantId::at(bench.tournament.entrants().ids_given());
    bench.apply(registration::entered(&bench.tournament, context, vec![entrant])?);
    seat(bench, bench.tournament.entrants()[id].uid.into(), with)
}

/// Being seated is as good as checking in.
pub(super) fn seat(bench: &mut Bench, who: Who, with: LateSeat) -> Outcome {
    let entrant = bench.tournament.entrants().find(who)?;
    if !bench.tournament.is_admitted(entrant) {
        bench.apply(admission::changed(entrant, |admission| {
            (admission.waiting, admission.in_doubt, admission.checked_in) = (false, false, true)
        }));
    }
    let entrant = bench.player(who)?;
    let (block, own) = (bench.block_for(entrant), bench.match_of(entrant));
    if let Some(table) = own.and_then(Match::table) {
        return Err(Refusal::AlreadySeated {
            name: bench.tournament.entrants().label(entrant.id),
            table: table.number,
        });
    }
    let resting = bench.matches().find(|one| {
        one.block == block
            && one.has_drawn_bye()
            && Some(*one) != own
            && bench.tournament.entrants()[one.entrants()[0]].is_active()
    });
    let (seating, taken) = match with {
        LateSeat::Loss => (Seating::UnpairedLoss { entrant: entrant.id }, None),
        LateSeat::Bye => (bye(entrant.id), None),
        LateSeat::InPod => {
            let is_whole = |one: &&Match| one.block == block && one.is_open() && !has_concession(bench, one);
            let open = bench.matches().filter(is_whole).filter(|_| bench.tournament.rules().has_pods());
            let smallest = open.min_by_key(|one| (one.entrants().len(), std::cmp::Reverse(one.seating.place())));
            (joined(bench, smallest.and_then(Match::table).ok_or(Refusal::NoOpenPod)?, entrant.id)?, smallest)
        }
        LateSeat::AgainstBye => (table(bench, [resting.ok_or(Refusal::NoBye)?.entrants()[0], entrant.id], 0), resting),
    };
    bench.replace(MendKind::ByHand, own.into_iter().chain(taken).map(|one| one.id).collect(), vec![(block, seating)]);
    Ok(())
}
