//! Drawing a round: the tournament's state as a pairing problem, and the answer as matches.

use roundcall_pairing as pairing;

use crate::command::Decision;
use crate::race::{self, GroupOrder, RaceSettings, StartNumbers};
use crate::{Entrant, Fact, Match, MatchId, Reason, Refusal, Seating, Side, System, Table, Tournament, limits};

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
    if tournament.stage().system == System::SingleElimination {
        return Err(Refusal::PlayoffNotPlayable);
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
    if tournament.active().nth(1).is_none() || tournament.stage_is_over(round - 1) {
        return Ok(vec![Fact::DraftDiscarded { round }]);
    }
    Ok([vec![Fact::DraftDiscarded { round }], draw(tournament, round, allow_rematch)?].concat())
}

/// One stream gives, in this order, a Race's start numbers, the pairing, and who starts at each table.
fn draw(tournament: &Tournament, round: u32, allow_rematch: bool) -> Decision {
    let mut active: Vec<&Entrant> = tournament.active().collect();
    if active.len() < 2 {
        return Err(Refusal::TooFewEntrants);
    }
    let (draw, mut stream) = tournament.next_draw();
    let lot = race::by_lot(tournament, &mut active, &mut stream);
    let field = problem(tournament, &active, round);
    let race = tournament.settings().race.as_ref();
    let pairing::NumberedPairing { pairing: best, departs } = match race {
        Some(race) => pairing::pair_by_number(&field, by_number(race, round), &mut stream),
        None => pairing::NumberedPairing { pairing: pairing::pair(&field, &mut stream), departs: vec![] },
    };
    if best.rematches() > 0 && !allow_rematch {
        return Err(Refusal::RematchNeeded { round, count: best.rematches() });
    }
    let tables = best.tables.iter().enumerate().map(|(place, table)| {
        let mut reasons = table_reasons(table);
        reasons.extend((departs.get(place) == Some(&true)).then_some(Reason::DepartsFromNumbers));
        let entrants = table.entrants.map(|place| active[place].id);
        let starter = race.map(|_| Side::BOTH[stream.below(2)]);
        Seating::Table(Table { number: place as u32 + 1, entrants, reasons, result: None, starter })
    });
    let bye = best.bye.iter().map(|bye| {
        let reason = bye_reason(bye, race.is_some(), field[bye.entrant].byes);
        Seating::Bye { entrant: active[bye.entrant].id, reason: Some(reason) }
    });
    let matches = (tournament.match_ids_given()..)
        .zip(tables.chain(bye))
        .map(|(index, seating)| Match { id: MatchId::at(index), round, seating })
        .collect();
    let paired =
        Fact::RoundPaired { round, stage: tournament.stage_index(), matches, draw, proven_best: best.proven_best };
    Ok(lot.into_iter().chain([paired]).collect())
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
fn problem(tournament: &Tournament, active: &[&Entrant], round: u32) -> Vec<pairing::Entrant> {
    let mut place_of = vec![None; tournament.entrants().ids_given()];
    for (place, entrant) in active.iter().enumerate() {
        place_of[entrant.id.index()] = Some(place);
    }
    let history = |entrant: &Entrant| {
        let mut history = pairing::Entrant { points: tournament.points_before(entrant, round), ..Default::default() };
        for earlier in tournament.matches_of(entrant).filter(|one| one.round < round) {
            match &earlier.seating {
                Seating::Table(table) => history.met.extend(place_of[table.opponent_of(entrant.id).index()]),
                Seating::Bye { .. } => history.byes += 1,
                Seating::UnpairedLoss { .. } => {}
            }
        }
        history
    };
    active.iter().copied().map(history).collect()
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
