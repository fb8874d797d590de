//! Writes CSV that both a spreadsheet and our own reader take as it was meant.

use std::collections::HashMap;

use roundcall_core::Score;
use roundcall_core::engine::limits;
use roundcall_core::sheets::{PLAYOFF, RowKind, Sheet};

use crate::guard;
use crate::table::quoted;

/// Comma-separated lines, each ending in `\n`. A cell that a spreadsheet would run gains a leading apostrophe.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let guarded =
        |cell: String| if guard::is_formula(&cell) || guard::looks_guarded(&cell) { guard::add(&cell) } else { cell };
    joined(rows.into_iter().map(|row| row.into_iter().map(guarded).collect()))
}

/// Cells as they are, guarded already.
pub(crate) fn joined(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut text = String::new();
    for row in rows {
        let cells: Vec<String> = row.into_iter().map(separable).collect();
        text.push_str(&cells.join(","));
        text.push('\n');
    }
    text
}

/// Other separators are quoted too, or a spreadsheet set to one of them would split the cell and run the rest.
fn separable(cell: String) -> String {
    if cell.contains([',', ';', '\t', '"', '\n', '\r']) { quoted(&cell) } else { cell }
}

/// A results sheet. It has the columns for pods, stages, systems and seeds only if they hold anything.
pub fn write_sheet(sheet: &Sheet) -> String {
    write_csv(sheet_rows(sheet))
}

/// A pod's result and those who were eliminated, as two cells.
pub(crate) fn result_cells(score: Option<Score>) -> [String; 2] {
    let eliminated: Vec<String> =
        score.iter().flat_map(|score| score.eliminated().iter()).map(|seat| seat.to_string()).collect();
    let score = score.map(|score| if eliminated.is_empty() { score } else { score.word() });
    [score.map(String::from).unwrap_or_default(), eliminated.join(" ")]
}

pub(crate) fn sheet_rows(sheet: &Sheet) -> impl Iterator<Item = Vec<String>> {
    let has_stages = sheet.rounds.iter().any(|round| !round.stage.is_empty());
    let has_systems = sheet.rounds.iter().any(|round| round.system.is_some());
    let (has_pods, seats) = if sheet.has_pods() { (true, limits::SEATS) } else { (false, 2) };
    let row_of = move |first: [String; 2],
                       player: &dyn Fn(usize) -> String,
                       rest: [String; 4],
                       seed: &dyn Fn(usize) -> String| {
        let rest = rest.into_iter().zip([true, has_pods, has_stages, has_systems]).filter(|(_, is_there)| *is_there);
        let seeds = (0..seats).filter(|_| !sheet.seeds.is_empty()).map(seed);
        first.into_iter().chain((0..seats).map(player)).chain(rest.map(|(cell, _)| cell)).chain(seeds).collect()
    };
    let seeds: HashMap<usize, usize> = sheet.seeds.iter().copied().zip(1..).collect();
    let rounds = sheet.rounds.iter().zip(u64::from(sheet.rounds_before) + 1..);
    let rows = rounds.flat_map(|(round, number)| round.rows.iter().map(move |row| (round, number, row.kind))).map(
        move |(round, number, kind)| {
            let name = |seat: usize| match kind.players().get(seat).and_then(|&index| sheet.names.get(index)) {
                Some(name) if guard::needs_one_in_a_sheet(name) => guard::add(name),
                name => name.cloned().unwrap_or_default(),
            };
            let seed = |seat: usize| {
                let seeded = kind.players().get(seat).filter(|_| round.stage == PLAYOFF || !kind.is_match());
                seeded.and_then(|player| seeds.get(player)).map(ToString::to_string).unwrap_or_default()
            };
            let alone = |word: &str| (None, [word.to_owned(), String::new()]);
            let (table, [result, eliminated]) = match kind {
                RowKind::Table { table, score, .. } => (table, result_cells(score)),
                RowKind::Bye(_) => alone("bye"),
                RowKind::UnpairedLoss(_) => alone("loss"),
                RowKind::Drop(_) => alone("drop"),
                RowKind::Active(_) => alone("active"),
            };
            let (table, system) =
                (table.map(|table| table.to_string()).unwrap_or_default(), round.system.map_or("", Into::into));
            row_of([number.to_string(), table], &name, [result, eliminated, round.stage.clone(), system.into()], &seed)
        },
    );
    let headings = row_of(
        ["round", "table"].map(String::from),
        &|seat| format!("player{}", seat + 1),
        ["result", "eliminated", "stage", "system"].map(String::from),
        &|seat| format!("seed{}", seat + 1),
    );
    std::iter::once(headings).chain(rows)
}
