//! Sorts a sheet's rows into rounds, and checks the order of the rounds and their stages.

use std::collections::BTreeMap;

use roundcall_core::System;
use roundcall_core::sheets::{PLAYOFF, RowKind, SheetRound, SheetRow};

use super::row::WrittenRow;
use crate::error::{FileError, Problem};

#[derive(Default)]
pub(super) struct Rounds(BTreeMap<u32, Round>);

struct Round {
    first_line: usize,
    label: Option<Label>,
    system: Option<System>,
    rows: Vec<SheetRow>,
    /// Tables with a 0 in each column of games.
    zeros: usize,
}

struct Label {
    text: String,
    line: usize,
}

impl Round {
    /// Zeros at every table were there before the round was played.
    fn open_if_all_zeros(&mut self) {
        let scores = self
            .rows
            .iter_mut()
            .filter_map(|row| if let RowKind::Table { score, .. } = &mut row.kind { Some(score) } else { None });
        let scores: Vec<_> = scores.collect();
        if scores.len() > 1 && scores.len() == self.zeros {
            scores.into_iter().for_each(|score| *score = None);
        }
    }
}

impl Rounds {
    pub(super) fn add(&mut self, entry: &WrittenRow<'_>, kind: RowKind) -> Result<(), Problem> {
        let WrittenRow { line, stage, .. } = *entry;
        let round = self.0.entry(entry.round).or_insert(Round {
            first_line: line,
            label: None,
            system: None,
            rows: Vec::new(),
            zeros: 0,
        });
        round.system = round.system.or(entry.system);
        round.zeros += usize::from(entry.is_zeros);
        round.rows.push(SheetRow { line, kind });
        match &round.label {
            _ if stage.is_empty() => {}
            None => round.label = Some(Label { text: stage.to_owned(), line }),
            Some(label) if is_same_stage(&label.text, stage) => {}
            Some(label) => {
                return Err(Problem::TwoStages {
                    round: entry.round,
                    value: stage.to_owned(),
                    other: label.text.clone(),
                });
            }
        }
        Ok(())
    }

    pub(super) fn finish(self, names: &[String]) -> Result<Vec<SheetRound>, FileError> {
        if self.0.is_empty() {
            return Err(Problem::NoRows.into());
        }
        let mut rounds: Vec<SheetRound> = Vec::new();
        for (expected, (number, mut round)) in (1..).zip(self.0) {
            round.open_if_all_zeros();
            if number != expected {
                return Err(Problem::RoundGap { round: number, missing: expected }.at(round.first_line));
            }
            // It would count as a complete round that everyone has missed.
            if !round.rows.iter().any(|row| row.kind.is_match()) {
                return Err(Problem::OnlyDrops { round: number }.at(round.first_line));
            }
            rounds.push(SheetRound {
                stage: stage_after(&rounds, round.label)?,
                system: round.system,
                rows: round.rows,
            });
        }
        refuse_open_match(&rounds, names)?;
        Ok(rounds)
    }
}

/// Its round would not count, and the standings would have a hole in them.
fn refuse_open_match(rounds: &[SheetRound], names: &[String]) -> Result<(), FileError> {
    let open = |round: &SheetRound| {
        round.rows.iter().find(|row| matches!(row.kind, RowKind::Table { score: None, .. })).copied()
    };
    let later = rounds.iter().rposition(|round| open(round).is_none()).unwrap_or(0);
    let Some((round, row)) = (1..).zip(&rounds[..later]).find_map(|(number, round)| Some((number, open(round)?)))
    else {
        return Ok(());
    };
    let [first, second] = [0, 1].map(|side| names[row.kind.players()[side]].clone());
    Err(Problem::OpenMatch { first, second, round, later: later as u32 + 1 }.at(row.line))
}

/// A stage keeps the spelling of its first round, because any change of label begins a new one.
fn stage_after(earlier: &[SheetRound], label: Option<Label>) -> Result<String, FileError> {
    let current = earlier.last().map_or("", |round| &round.stage);
    match label.filter(|label| !is_same_stage(&label.text, current)) {
        None => Ok(current.to_owned()),
        Some(Label { text, line }) if current == PLAYOFF => Err(Problem::StageAfterPlayoff { value: text }.at(line)),
        Some(Label { text, line }) if earlier.iter().any(|round| is_same_stage(&round.stage, &text)) => {
            Err(Problem::StageReturns { value: text }.at(line))
        }
        Some(Label { text, .. }) if is_same_stage(&text, PLAYOFF) => Ok(PLAYOFF.to_owned()),
        Some(Label { text, .. }) => Ok(text),
    }
}

fn is_same_stage(one: &str, other: &str) -> bool {
    one == other || one.to_lowercase() == other.to_lowercase()
}
