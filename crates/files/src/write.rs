//! Writes CSV that both a spreadsheet and our own reader take as it was meant.

use std::collections::HashMap;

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

/// A results sheet. It has the columns for stages, systems and seeds only if they hold anything.
pub fn write_sheet(sheet: &Sheet) -> String {
    write_csv(sheet_rows(sheet))
}

pub(crate) fn sheet_rows(sheet: &Sheet) -> impl Iterator<Item = Vec<String>> {
    let has_stages = sheet.rounds.iter().any(|round| !round.stage.is_empty());
    let has_systems = sheet.rounds.iter().any(|round| round.system.is_some());
    let further = [has_stages, has_systems, !sheet.seeds.is_empty(), !sheet.seeds.is_empty()];
    let row_of = move |first: [String; 5], others: [String; 4]| {
        first
            .into_iter()
            .chain(others.into_iter().zip(further).filter_map(|(cell, is_there)| is_there.then_some(cell)))
            .collect()
    };
    let seeds: HashMap<usize, usize> = sheet.seeds.iter().copied().zip(1..).collect();
    let rounds = sheet.rounds.iter().zip(u64::from(sheet.rounds_before) + 1..);
    let rows = rounds.flat_map(|(round, number)| round.rows.iter().map(move |row| (round, number, row.kind))).map(
        move |(round, number, kind)| {
            let [table, first, second, result] = table_players_and_result(kind, &sheet.names);
            let seeded = kind.players().iter().filter(|_| round.stage == PLAYOFF || !kind.is_match());
            let mut seeds = seeded.map(|player| seeds.get(player).map(ToString::to_string));
            let mut seed = || seeds.next().flatten().unwrap_or_default();
            let system = round.system.map_or("", Into::into);
            row_of(
                [number.to_string(), table, first, second, result],
                [round.stage.clone(), system.into(), seed(), seed()],
            )
        },
    );
    let headings = row_of(
        ["round", "table", "player1", "player2", "result"].map(String::from),
        ["stage", "system", "seed1", "seed2"].map(String::from),
    );
    std::iter::once(headings).chain(rows)
}

fn table_players_and_result(kind: RowKind, names: &[String]) -> [String; 4] {
    let name = |index: usize| match names.get(index) {
        Some(name) if guard::needs_one_in_a_sheet(name) => guard::add(name),
        name => name.cloned().unwrap_or_default(),
    };
    let alone = |player, word: &str| [String::new(), name(player), String::new(), word.to_owned()];
    match kind {
        RowKind::Table { table, players, score } => [
            table.map(|table| table.to_string()).unwrap_or_default(),
            name(players[0]),
            name(players[1]),
            score.map(|score| score.to_string()).unwrap_or_default(),
        ],
        RowKind::Bye(player) => alone(player, "bye"),
        RowKind::UnpairedLoss(player) => alone(player, "loss"),
        RowKind::Drop(player) => alone(player, "drop"),
        RowKind::Active(player) => alone(player, "active"),
    }
}
