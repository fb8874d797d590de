//! Drawing and mending a round of pods.

use std::collections::HashMap;

use roundcall_pairing::Draw;
use roundcall_pairing::pods::{self, Player};

use crate::{Entrant, EntrantId, Match, Reason, Seating, Table, Tournament};

fn usual(tournament: &Tournament) -> usize {
    tournament.rules().matches.seats.into()
}

/// Only rounds before `round` count, so that a draft being replaced is no meeting.
fn players(tournament: &Tournament, entrants: &[&Entrant], round: u32) -> Vec<Player> {
    let places: HashMap<EntrantId, usize> = entrants.iter().map(|one| one.id).zip(0..).collect();
    let points = tournament.all_points_before(round);
    let player = |entrant: &&Entrant| {
        let tables = || tournament.matches_of(entrant).filter(|one| one.round < round).filter_map(Match::table);
        Player {
            points: points[entrant.id.index()],
            met: tables()
                .flat_map(|table| table.opponents_of(entrant.id))
                .filter_map(|id| places.get(&id).copied())
                .collect(),
            small_pods: tables().filter(|table| table.entrants.len() < usual(tournament)).count() as u32,
            seats: tables().filter_map(|table| table.seat_of(entrant.id)).map(|seat| seat.index() as u8 + 1).collect(),
        }
    };
    entrants.iter().map(player).collect()
}

fn seatings(entrants: &[&Entrant], round: &pods::Round, reason: Option<Reason>) -> Vec<Seating> {
    let seating = |pod: &pods::Pod| match pod.seats[..] {
        [alone] => Seating::Bye { entrant: entrants[alone].id, reason: Some(Reason::ByeLowestPoints) },
        _ => {
            let reasons = (pod.repeats > 0).then_some(Reason::MetBefore).into_iter().chain(reason).collect();
            Seating::Table(Table::between(pod.seats.iter().map(|&place| entrants[place].id), reasons))
        }
    };
    round.pods.iter().map(seating).collect()
}

/// The best pods that were found for those entrants, and whether they are proven to be the best.
pub(crate) fn draw(
    tournament: &Tournament,
    entrants: &[&Entrant],
    round: u32,
    stream: &mut Draw,
) -> (Vec<Seating>, bool) {
    let best = pods::seat(&players(tournament, entrants, round), usual(tournament), stream);
    (seatings(entrants, &best, None), best.proven_best)
}

/// Seats anew those without a pod, and the pods whose players or points have changed. More pods are opened, the small ones
/// and the last first, only until the sizes are right and no more pairs meet again than in a fresh draw.
pub(crate) fn mended(
    tournament: &Tournament,
    entrants: &[&Entrant],
    old: &[&Match],
    round: u32,
    stream: &mut Draw,
) -> Vec<Seating> {
    let (all, usual) = (players(tournament, entrants, round), usual(tournament));
    let places: HashMap<EntrantId, usize> = entrants.iter().map(|one| one.id).zip(0..).collect();
    let as_drawn = |id: &EntrantId| {
        let then = |&place: &usize| Some(tournament.points_when_paired(entrants[place], tournament.round(round)?));
        places.get(id).copied().filter(|place| then(place) == Some(all[*place].points))
    };
    let whole =
        |one: &&Match| Some((one.table()?.clone(), one.entrants().iter().map(as_drawn).collect::<Option<Vec<_>>>()?));
    let mut whole: Vec<(Table, Vec<usize>)> = old.iter().rev().filter_map(whole).collect();
    whole.sort_by_key(|(_, seats)| seats.len() == usual);
    let fresh = pods::seat(&all, usual, stream);
    for opened in (0..4).chain((2..usize::BITS).map(|power| 1 << power)).take_while(|&opened| opened < whole.len()) {
        let kept: Vec<Vec<usize>> = whole[opened..].iter().map(|(_, seats)| seats.clone()).collect();
        let mut is_loose = vec![true; entrants.len()];
        kept.iter().flatten().for_each(|&place| is_loose[place] = false);
        let loose: Vec<&Entrant> = entrants.iter().zip(is_loose).filter(|(_, is)| *is).map(|(&one, _)| one).collect();
        let mut sizes: Vec<usize> = kept.iter().map(Vec::len).chain(pods::sizes(loose.len(), usual)).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        if sizes == pods::sizes(entrants.len(), usual) {
            let rest = pods::seat(&players(tournament, &loose, round), usual, stream);
            if pods::cost(&all, usual, &kept).repeats + rest.cost.repeats <= fresh.cost.repeats {
                let kept = whole.drain(opened..).map(|(table, _)| Seating::Table(table));
                return kept.chain(seatings(&loose, &rest, Some(Reason::Mended))).collect();
            }
        }
    }
    seatings(entrants, &fresh, Some(Reason::Mended))
}
