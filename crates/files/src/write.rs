//! Writes CSV that both a spreadsheet and our own reader take as it was meant.

use roundcall_core::sheets::{RowKind, Sheet};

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

/// A results sheet. It has a `stage` column only if some round has a label.
pub fn write_sheet(sheet: &Sheet) -> String {
    write_csv(sheet_rows(sheet))
}

pub(crate) fn sheet_rows(sheet: &Sheet) -> impl Iterator<Item = Vec<String>> {
    let has_stages = sheet.rounds.iter().any(|round| !round.stage.is_empty());
    let headings = ["round", "table", "player1", "player2", "result"].into_iter().chain(has_stages.then_some("stage"));
    let rows = sheet.rounds.iter().zip(u64::from(sheet.rounds_before) + 1..).flat_map(move |(round, number)| {
        round.rows.iter().map(move |row| {
            let mut cells = vec![number.to_string()];
            cells.extend(table_players_and_result(row.kind, &sheet.names));
            cells.extend(has_stages.then(|| round.stage.clone()));
            cells
        })
    });
    std::iter::once(headings.map(String::from).collect()).chain(rows)
}

fn table_players_and_result(kind: RowKind, names: &[String]) -> [String; 4] {
    let name = |index: usize| match names.get(index) {
        Some(name) if guard::could_be_bye_mark(name) => guard::add(name),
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
    }
}
