//! Taking over a results sheet as played rounds.

use std::collections::{HashMap, HashSet};

use crate::command::Decision;
use crate::sheet::{NewEntrant, PLAYOFF, RowKind, Sheet, SheetRound};
use crate::{EntrantId, Fact, ImportedRound, Match, MatchId, MatchResult, Refusal, Seating, Stage, System, Table};
use crate::{Tournament, limits, registration};

pub(crate) fn import(tournament: &Tournament, sheet: &Sheet) -> Decision {
    if !tournament.rounds().is_empty() {
        return Err(Refusal::RoundsBegun);
    }
    if sheet.rounds_before > 0 {
        return Err(Refusal::NotNextRound { next: 1 });
    }
    if sheet.rounds.len() > limits::ROUNDS as usize {
        return Err(Refusal::TooManyRounds { limit: limits::ROUNDS });
    }
    let (ids, newcomers) = identify(tournament, sheet)?;
    let mut stages: Vec<Stage> = Vec::new();
    let mut rounds = Vec::new();
    let mut next_id = tournament.match_ids_given();
    for (round, written) in (1..).zip(&sheet.rounds) {
        if stages.last().is_none_or(|stage| stage.label != written.stage) {
            let system = if written.stage == PLAYOFF { System::SingleElimination } else { System::Swiss };
            stages.push(Stage { label: written.stage.clone(), system, ..tournament.stage().clone() });
        }
        let seatings = seatings(tournament, written, &ids)?;
        let matches: Vec<_> = (next_id..)
            .zip(seatings)
            .map(|(index, seating)| Match { id: MatchId::at(index), round, seating })
            .collect();
        next_id += matches.len();
        rounds.push(ImportedRound { stage: stages.len() - 1, matches });
    }
    if stages.len() > limits::STAGES {
        return Err(Refusal::TooManyStages { limit: limits::STAGES });
    }
    let mut facts = Vec::new();
    if !newcomers.is_empty() {
        facts.push(Fact::Registered { entrants: registration::registrations(tournament, newcomers)? });
    }
    if !rounds.is_empty() {
        facts.push(Fact::SheetImported { stages, rounds, dropped: departures(tournament, sheet, &ids) });
    }
    Ok(facts)
}

/// The entrant behind each of the sheet's names, and those who have yet to be registered.
fn identify(tournament: &Tournament, sheet: &Sheet) -> Result<(Vec<EntrantId>, Vec<NewEntrant>), Refusal> {
    let entrants = tournament.entrants();
    let mut bearers: HashMap<&str, Vec<EntrantId>> = HashMap::new();
    for entrant in entrants.iter() {
        bearers.entry(&entrant.name).or_default().push(entrant.id);
    }
    let by_number = |label: &str| {
        let (name, number) = label.rsplit_once(" #")?;
        entrants.numbered(number.parse().ok()?).filter(|entrant| entrant.name == name).map(|entrant| entrant.id)
    };
    let (mut ids, mut newcomers, mut claimed) = (Vec::new(), Vec::new(), HashSet::new());
    for (index, name) in sheet.names.iter().enumerate() {
        let id = match (by_number(name), bearers.get(name.as_str()).map(Vec::as_slice)) {
            (_, Some(&[id])) | (Some(id), _) => id,
            (None, Some(&[first, ..])) => {
                let (line, number) = (sheet.first_line_of(index), entrants[first].number);
                return Err(Refusal::SheetNameAmbiguous { line, name: name.clone(), number });
            }
            (None, _) => {
                newcomers.push(NewEntrant::named(name));
                EntrantId::at(entrants.ids_given() + newcomers.len() - 1)
            }
        };
        if !claimed.insert(id) {
            return Err(Refusal::SheetNamesOneTwice { line: sheet.first_line_of(index), name: name.clone() });
        }
        ids.push(id);
    }
    Ok((ids, newcomers))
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
            RowKind::Table { score: Some(score), .. } if !tournament.rules_allow(score) => {
                return Err(Refusal::SheetResultNotInRules { line: row.line });
            }
            RowKind::Table { players, score, .. } => {
                let entrants = players.map(|player| ids[player]);
                let number = wanted(row.kind).filter(|&number| used.insert(number)).or_else(|| free.next());
                let result = score.map(|score| MatchResult::from_score(score, entrants));
                Seating::Table(Table {
                    number: number.unwrap_or_default(),
                    entrants,
                    reasons: vec![],
                    result,
                    starter: None,
                })
            }
            RowKind::Bye(player) => Seating::Bye { entrant: ids[player], reason: None },
            RowKind::UnpairedLoss(player) => Seating::UnpairedLoss { entrant: ids[player] },
            RowKind::Drop(_) => continue,
        });
    }
    seatings.sort_by_key(|seating| if let Seating::Table(table) = seating { table.number } else { u32::MAX });
    Ok(seatings)
}

/// Those who had dropped already, have a `drop` row or are missing from the last qualifying round. Missing a playoff
/// is no drop.
fn departures(tournament: &Tournament, sheet: &Sheet, ids: &[EntrantId]) -> Vec<(EntrantId, u32)> {
    let qualifying = sheet.rounds.iter().filter(|round| round.stage != PLAYOFF).count() as u32;
    let gone: HashSet<_> = tournament.entrants().iter().filter(|one| !one.is_active()).map(|one| one.id).collect();
    let mut last_seen: Vec<_> = ids.iter().map(|id| (0, gone.contains(id))).collect();
    for (number, round) in (1..).zip(&sheet.rounds) {
        for row in &round.rows {
            for &player in row.kind.players() {
                let (seen, dropped) = &mut last_seen[player];
                *seen = number;
                *dropped |= matches!(row.kind, RowKind::Drop(_));
            }
        }
    }
    let left = ids.iter().zip(last_seen).filter(|&(_, (seen, dropped))| dropped || seen < qualifying);
    left.map(|(&id, (seen, _))| (id, seen)).collect()
}
