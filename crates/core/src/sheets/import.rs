//! Taking over a results sheet as played rounds.

use std::collections::{HashMap, HashSet};

use super::matching::identify;
use super::{PLAYOFF, RowKind, Sheet, SheetRound};
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::entrants::registration;
use crate::systems::bracket;
use crate::{
    BracketRules, Context, EntrantId, Fact, ImportedRound, Match, MatchId, MatchResult, Outcome, Refusal, Seating,
    Stage, System, Table, Tournament,
};

pub(super) fn require_room(tournament: &Tournament, sheet: &Sheet) -> Result<(), Refusal> {
    if !tournament.rounds().is_empty() {
        return Err(Refusal::RoundsBegun);
    }
    if sheet.rounds_before > 0 {
        return Err(Refusal::NotNextRound { next: 1 });
    }
    if sheet.rounds.len() > limits::ROUNDS as usize {
        return Err(Refusal::TooManyRounds { limit: limits::ROUNDS });
    }
    if tournament.has_blocks() {
        return Err(Refusal::SheetHasNoBlocks);
    }
    Ok(())
}

pub(crate) fn import(tournament: &Tournament, context: &Context, sheet: &Sheet) -> Decision {
    require_room(tournament, sheet)?;
    let ((ids, newcomers), mut facts) = (identify(tournament, sheet)?, Vec::new());
    if !newcomers.is_empty() {
        facts.push(Fact::Registered { entrants: registration::registrations(tournament, context, newcomers)? });
    }
    let played = played(&tournament.with(&facts), sheet, &ids)?;
    Ok(facts.into_iter().chain(played).collect())
}

/// The sheet's rounds, for an event that has the entrant behind each of its names.
pub(super) fn played(tournament: &Tournament, sheet: &Sheet, ids: &[EntrantId]) -> Result<Option<Fact>, Refusal> {
    let mut stages: Vec<Stage> = Vec::new();
    let mut rounds = Vec::new();
    let mut next_id = tournament.match_ids_given();
    for (round, written) in (1..).zip(&sheet.rounds) {
        if stages.last().is_none_or(|stage| stage.label != written.stage && !stage.is_elimination()) {
            let system = system_of(tournament, written, stages.first())?;
            // A sheet's bracket is as its tables show it, so it is not reseeded.
            stages.push(Stage {
                label: written.stage.clone(),
                system,
                bracket: BracketRules::default(),
                ..tournament.stage().clone()
            });
        }
        let seatings = seatings(tournament, written, ids)?;
        // A sheet is one pool, and only what follows a cut goes by division.
        let by_division = stages.len() > 1 || stages[0].is_elimination();
        let block = |seating: &Seating| {
            tournament.division_of(&tournament.entrants()[seating.entrants()[0]]).filter(|_| by_division)
        };
        let matches: Vec<_> = (next_id..)
            .zip(seatings)
            .map(|(index, seating)| Match {
                id: MatchId::at(index),
                round,
                block: block(&seating).unwrap_or_default(),
                seating,
            })
            .collect();
        next_id += matches.len();
        rounds.push(ImportedRound { stage: stages.len() - 1, matches, brackets: vec![], seeds: vec![] });
    }
    let qualifying = rounds.iter().take_while(|round| !stages[round.stage].is_elimination()).count();
    let blocks = tournament.divisions().map_or(1, |rules| rules.ages.len() as u8);
    match stages.last_mut() {
        Some(last) if last.is_elimination() && tournament.rules().has_pods() => {
            rounds[qualifying].seeds = sheet.seeds.iter().map(|&player| ids[player]).collect();
            let before =
                Fact::SheetImported { stages: stages.clone(), rounds: rounds[..qualifying].into(), dropped: vec![] };
            let qualified: Vec<_> = tournament.with(&[before]).standings().rows.iter().map(|row| row.entrant).collect();
            bracket::lay_out_pods(&mut rounds[qualifying..], blocks, &qualified);
        }
        Some(last) if last.is_elimination() => {
            rounds[qualifying].seeds = sheet.seeds.iter().map(|&player| ids[player]).collect();
            last.bracket.third_place = bracket::lay_out(&mut rounds[qualifying..], blocks);
        }
        _ => stages.extend(tournament.settings().stages[1..].iter().cloned()),
    }
    if stages.len() > limits::STAGES {
        return Err(Refusal::TooManyStages { limit: limits::STAGES });
    }
    let dropped = departures(tournament, sheet, ids, &stages, &rounds);
    Ok((!rounds.is_empty()).then_some(Fact::SheetImported { stages, rounds, dropped }))
}

/// Of the stage that begins with that round. For the first, an event that is set to anything but Swiss comes before
/// the sheet's word.
fn system_of(tournament: &Tournament, round: &SheetRound, first: Option<&Stage>) -> Result<System, Refusal> {
    let system = match (first.map(|first| first.system), tournament.stage().system) {
        _ if round.stage == PLAYOFF => return Ok(System::SingleElimination),
        (None, System::Swiss) => round.system.unwrap_or_default(),
        (None, chosen) => chosen,
        (Some(first), _) => round.system.or(Some(first)).filter(|&later| later != System::League).unwrap_or_default(),
    };
    match system {
        System::Swiss => Ok(system),
        _ if tournament.settings().race.is_some() => Err(Refusal::RaceIsSwiss),
        System::League | System::DoubleLoss if tournament.rules().has_pods() => Err(Refusal::NotInPods),
        _ => Ok(system),
    }
}

/// Games are taken as written, whatever the match length. A missing or repeated table number gets a free one.
fn seatings(tournament: &Tournament, round: &SheetRound, ids: &[EntrantId]) -> Result<Vec<Seating>, Refusal> {
    let wanted = |kind: RowKind| match kind {
        RowKind::Table { table, .. } => table.filter(|&number| number > 0),
        _ => None,
    };
    let written: HashSet<u32> = round.rows.iter().filter_map(|row| wanted(row.kind)).collect();
    let mut free = (1..).filter(|number| !written.contains(number));
    let (mut seatings, mut used) = (Vec::new(), HashSet::new());
    for row in &round.rows {
        seatings.push(match row.kind {
            RowKind::Table { players, .. } if !tournament.rules().seats_a_table().contains(&players.len()) => {
                return Err(Refusal::SheetTableTooLarge { line: row.line });
            }
            RowKind::Table { score: Some(score), .. } if !tournament.rules_allow(score) => {
                return Err(Refusal::SheetResultNotInRules { line: row.line });
            }
            RowKind::Table { players, score, .. } => {
                let table = Table::between(players.into_iter().map(|player| ids[player]), vec![]);
                if score.is_some_and(|score| !table.can_have(score)) {
                    return Err(Refusal::SheetResultNotInRules { line: row.line });
                }
                let number = wanted(row.kind).filter(|&number| used.insert(number)).or_else(|| free.next());
                let result = score.map(|score| MatchResult::from_score(score, &table));
                Seating::Table(Table { number: number.unwrap_or_default(), result, ..table })
            }
            RowKind::Bye(player) => Seating::Bye { entrant: ids[player], reason: None },
            RowKind::UnpairedLoss(player) => Seating::UnpairedLoss { entrant: ids[player] },
            RowKind::Drop(_) | RowKind::Active(_) => continue,
        });
    }
    seatings.sort_by_key(Seating::place);
    Ok(seatings)
}

/// Those with a `drop` row, and those missing from the last round of the last qualifying stage that they played in.
/// Being eliminated, or missing a later stage, is no drop. A drop from before the import moves to the last round that
/// the sheet shows them in.
fn departures(
    tournament: &Tournament,
    sheet: &Sheet,
    ids: &[EntrantId],
    stages: &[Stage],
    rounds: &[ImportedRound],
) -> Vec<(EntrantId, u32)> {
    let mut seen = vec![(0, 0); ids.iter().map(|id| id.index() + 1).max().unwrap_or_default()];
    for one in rounds.iter().flat_map(|round| &round.matches) {
        for &id in one.entrants() {
            let (last, losses) = &mut seen[id.index()];
            *last = one.round;
            *losses += usize::from(one.played_by(id).is_some_and(|played| played.outcome != Outcome::Win));
        }
    }
    let mut dropped = HashMap::new();
    for (number, row) in
        (1..).zip(&sheet.rounds).flat_map(|(number, round)| round.rows.iter().map(move |row| (number, row)))
    {
        if let RowKind::Drop(player) = row.kind {
            dropped.insert(player, number);
        } else if let RowKind::Active(player) = row.kind {
            let (last, _) = &mut seen[ids[player].index()];
            *last = number.max(*last);
        }
    }
    let left = |(player, &id): (usize, &EntrantId)| {
        let (last, losses) = seen[id.index()];
        let missing = last > 0 && {
            let stage = rounds[last as usize - 1].stage;
            let goes_on = rounds.get(last as usize).is_some_and(|next| next.stage == stage);
            goes_on && !stages[stage].is_elimination() && !(stages[stage].system.counts_two_losses() && losses > 1)
        };
        let left_before = !tournament.entrants()[id].is_active();
        dropped.get(&player).copied().or((missing || left_before).then_some(last)).map(|round| (id, round))
    };
    ids.iter().enumerate().filter_map(left).collect()
}
