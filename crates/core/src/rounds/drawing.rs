//! Drawing a round: the tournament's state as a pairing problem, and the answer as matches.

use roundcall_pairing as pairing;

use super::blocks::{self, Group};
use super::pods;
use super::tables::Hall;
use crate::draft::dealing;
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::race::{self, GroupOrder, RaceSettings, StartNumbers};
use crate::systems::league;
use crate::{
    Entrant, EntrantId, Fact, Limit, Match, MatchId, Reason, Refusal, Seating, Side, System, Table, Tournament,
};

pub(crate) fn pair(tournament: &Tournament, round: u32, allow_rematch: bool) -> Decision {
    let next = tournament.rounds().len() as u32 + 1;
    if tournament.round(round).is_some() {
        return Err(Refusal::RoundExists { round });
    }
    tournament.require_no_draft()?;
    tournament.require_all_results()?;
    if round != next {
        return Err(Refusal::NotNextRound { next });
    }
    if round > limits::ROUNDS {
        return Err(Refusal::TooManyRounds { limit: limits::ROUNDS });
    }
    if tournament.stage_is_over(round - 1) {
        return Err(Refusal::StageOver);
    }
    draw(tournament, round, allow_rematch)
}

/// Only withdraws the draft if there is no longer a round to draw, so that the event can go on to its next step.
pub(crate) fn redraw(tournament: &Tournament, round: u32, allow_rematch: bool) -> Decision {
    tournament.existing_draft(round)?;
    if !tournament.has_round_to_pair(round - 1) {
        return Ok(vec![Fact::DraftDiscarded { round }]);
    }
    Ok([vec![Fact::DraftDiscarded { round }], draw(tournament, round, allow_rematch)?].concat())
}

/// One stream gives, in this order, the blocks or a bracket's seats, a Race's start numbers, and each block's pairing
/// with who starts at its tables.
pub(crate) fn draw(tournament: &Tournament, round: u32, allow_rematch: bool) -> Decision {
    if !tournament.has_enough_to_pair() {
        return Err(Refusal::TooFewEntrants);
    }
    tournament.require_all_eligible()?;
    if round == 1 && tournament.settings().draft.is_some() {
        let dealt = dealing::deal(tournament, false)?;
        if !dealt.is_empty() {
            return Ok([dealt.clone(), draw(&tournament.with(&dealt), round, allow_rematch)?].concat());
        }
    }
    let mut hall = Hall::new(tournament, []);
    let (draw, mut stream) = tournament.next_draw();
    let opening = round == tournament.first_round();
    let system = tournament.stage().system;
    let laid_out = (0..tournament.blocks()).filter(|_| opening && system.is_bracket());
    let brackets: Vec<_> = laid_out.map(|block| tournament.opening_seats(block, &mut stream)).collect();
    let (mut facts, mut matches, mut proven_best) = (Vec::new(), Vec::new(), true);
    for Group { block, first_table, mut entrants } in blocks::groups(tournament, round, &mut stream) {
        facts.extend(race::by_lot(tournament, &mut entrants, &mut stream));
        let mut seatings = match system {
            System::SingleElimination => {
                let drawn =
                    brackets.get(usize::from(block)).map(|seats| tournament.bracket_from(block, seats, round - 1));
                drawn
                    .or_else(|| tournament.bracket_of(block))
                    .map(|bracket| bracket.seatings(round))
                    .unwrap_or_default()
            }
            System::League if !opening => league::seatings(tournament, block, round),
            _ => {
                let (awarded, pool): (Vec<&Entrant>, _) =
                    entrants.iter().partition(|one| tournament.has_awarded_bye(one, round));
                let (mut seatings, proven) = match tournament.settings().draft {
                    _ if tournament.rules().has_pods() => pods::draw(tournament, &pool, round, &mut stream),
                    Some(_) if round == 1 => (dealing::across_the_table(tournament, &pool), true),
                    _ => by_points(tournament, &pool, round, &mut stream),
                };
                proven_best &= proven;
                seatings.extend(awarded.iter().map(|one| awarded_bye(one)));
                seatings
            }
        };
        seatings.sort_by_key(Seating::place);
        hall.number(&mut seatings, first_table..);
        for seating in seatings {
            matches.push(Match {
                id: MatchId::at(tournament.match_ids_given() + matches.len()),
                round,
                block,
                seating,
            });
        }
    }
    matches.first().ok_or(Refusal::TooFewEntrants)?;
    let count = matches.iter().filter(|one| one.reasons().contains(&Reason::Rematch)).count();
    if count > 0 && !allow_rematch {
        return Err(Refusal::RematchNeeded { round, count });
    }
    facts.push(Fact::RoundPaired { round, stage: tournament.stage_index(), matches, draw, proven_best, brackets });
    let is_untimed =
        tournament.rules().matches.untimed_final && system.is_bracket() && tournament.planned_rounds() == Some(round);
    facts.extend(super::clock::limit(round, None, Limit::Lifted).filter(|_| is_untimed));
    Ok(facts)
}

/// The best Swiss pairing of those entrants, and whether it is proven to be.
fn by_points(
    tournament: &Tournament,
    entrants: &[&Entrant],
    round: u32,
    stream: &mut pairing::Draw,
) -> (Vec<Seating>, bool) {
    let field = problem(tournament, entrants, round);
    let ids: Vec<EntrantId> = entrants.iter().map(|one| one.id).collect();
    let race = tournament.settings().race.as_ref();
    let pairing::NumberedPairing { pairing: best, departs } = match race {
        Some(race) => pairing::pair_by_number(&field, by_number(race, round), stream),
        None => pairing::NumberedPairing { pairing: pairing::pair(&field, stream), departs: vec![] },
    };
    let tables = best.tables.iter().enumerate().map(|(place, table)| {
        let mut reasons = table_reasons(table);
        if departs.get(place) == Some(&true) {
            reasons.retain(|&reason| reason != Reason::AvoidsRematch);
            reasons.push(Reason::DepartsFromNumbers);
        }
        let starter = race.map(|_| Side::BOTH[stream.below(2)]);
        Seating::Table(Table { starter, ..Table::between(table.entrants.map(|place| ids[place]), reasons) })
    });
    let bye = best.bye.iter().map(|bye| {
        let reason = match tournament.stage().system {
            System::League => Reason::ByeInLeague,
            _ => bye_reason(bye, race.is_some(), field[bye.entrant].byes),
        };
        Seating::Bye { entrant: entrants[bye.entrant].id, reason: Some(reason) }
    });
    (tables.chain(bye).collect(), best.proven_best)
}

fn awarded_bye(entrant: &Entrant) -> Seating {
    Seating::Bye { entrant: entrant.id, reason: Some(Reason::ByeAwarded) }
}

/// The best pairing of those entrants that keeps the most of the `old` matches.
pub(crate) fn mended(
    tournament: &Tournament,
    entrants: &[&Entrant],
    old: &[&Match],
    round: u32,
    stream: &mut pairing::Draw,
) -> Vec<Seating> {
    let (awarded, pool): (Vec<&Entrant>, Vec<_>) =
        entrants.iter().partition(|one| tournament.has_awarded_bye(one, round));
    if tournament.rules().has_pods() {
        return pods::mended(tournament, &pool, old, round, stream)
            .into_iter()
            .chain(awarded.into_iter().map(awarded_bye))
            .collect();
    }
    let mut field = problem(tournament, &pool, round);
    if tournament.settings().race.as_ref().is_some_and(|race| !race.spread_byes) {
        field.iter_mut().for_each(|team| team.byes = 0);
    }
    let places: std::collections::HashMap<_, _> = pool.iter().map(|one| one.id).zip(0..).collect();
    let place = |id: &EntrantId| places.get(id).copied();
    let tables: Vec<_> =
        old.iter().filter_map(|one| Some([place(one.entrants().first()?)?, place(one.entrants().get(1)?)?])).collect();
    let bye = old.iter().filter(|one| one.has_drawn_bye()).find_map(|one| place(&one.entrants()[0]));
    let best = pairing::mend(&field, &tables, bye, stream);
    let tables = best.tables.iter().map(|table| {
        let reasons = table_reasons(table).into_iter().chain([Reason::Mended]).collect();
        Seating::Table(Table::between(table.entrants.map(|place| pool[place].id), reasons))
    });
    let bye = best.bye.map(|bye| Seating::Bye { entrant: pool[bye.entrant].id, reason: Some(Reason::Mended) });
    tables.chain(bye).chain(awarded.into_iter().map(awarded_bye)).collect()
}

fn by_number(race: &RaceSettings, round: u32) -> pairing::ByNumber {
    let order = match race.order {
        _ if round == 1 && race.start_numbers != StartNumbers::SeededFromRoundOne => pairing::Order::Random,
        GroupOrder::Fold => pairing::Order::Fold,
        GroupOrder::Halves => pairing::Order::Halves,
    };
    pairing::ByNumber { order, spread_byes: race.spread_byes }
}

/// Only rounds before `round` count, so that a draft being replaced is no meeting.
pub(crate) fn problem(tournament: &Tournament, active: &[&Entrant], round: u32) -> Vec<pairing::Entrant> {
    let (mut place_of, points) = (vec![None; tournament.entrants().ids_given()], tournament.all_points_before(round));
    let mut field = Vec::with_capacity(active.len());
    for (place, one) in (0u32..).zip(active) {
        place_of[one.id.index()] = Some(place);
        field.push(pairing::Entrant {
            points: points[one.id.index()],
            byes: 0,
            met: Vec::with_capacity(one.matches.len()),
        });
    }
    let place = |id: EntrantId| place_of[id.index()];
    for earlier in tournament.rounds().iter().take_while(|earlier| earlier.number < round) {
        // Gathered in a small list first, since going to each entrant at random is slow in a large field.
        let mut opponents = vec![None; field.len()];
        for one in tournament.matches_in(earlier) {
            match &one.seating {
                Seating::Table(table) if let [Some(first), Some(second)] = table.sides().map(place) => {
                    (opponents[first as usize], opponents[second as usize]) = (Some(second), Some(first));
                }
                Seating::Bye { entrant, .. } if let Some(own) = place(*entrant) => field[own as usize].byes += 1,
                _ => {}
            }
        }
        field.iter_mut().zip(opponents).for_each(|(own, other)| own.met.extend(other.map(|other| other as usize)));
    }
    field
}

fn table_reasons(table: &pairing::Table) -> Vec<Reason> {
    let gap = table.gap.as_ref().map(|gap| match gap {
        pairing::GapReason::OddGroup => Reason::OddGroup,
        pairing::GapReason::AvoidsRematch => Reason::AvoidsRematch,
    });
    table.rematch.then_some(Reason::Rematch).into_iter().chain(gap).collect()
}

fn bye_reason(bye: &pairing::Bye, by_number: bool, earlier_byes: u32) -> Reason {
    match bye.reason {
        pairing::ByeReason::LowestPoints if by_number && earlier_byes > 0 => Reason::ByeAgain,
        pairing::ByeReason::LowestPoints if by_number => Reason::ByeLowestNumber,
        pairing::ByeReason::LowestPoints => Reason::ByeLowestPoints,
        pairing::ByeReason::LowestWithFewestByes => Reason::ByeFewestByes,
        pairing::ByeReason::AvoidsRematch => Reason::ByeAvoidsRematch,
    }
}
