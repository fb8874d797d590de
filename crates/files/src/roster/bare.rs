//! Rosters with no headings to go by: a name a line, a team a line, or cells of which one is a name.

use super::Use;
use super::heading::meaning;
use crate::table::{Row, Table};
use crate::values::is_digits;

/// A spreadsheet pads its lines with separators, and people end theirs with one.
fn without_padding(line: &str) -> &str {
    line.trim_matches([',', ';', ' '])
}

/// Whether a cell only numbers or bullets its line.
fn is_list_mark(cell: &str) -> bool {
    is_digits(cell) || without_list_mark(cell).is_empty()
}

fn without_list_mark(line: &str) -> &str {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    if matches!(first, "-" | "*" | "–" | "—") {
        return rest;
    }
    if let Some(rest) = line.strip_prefix(['•', '·', '◦', '▪', '●']) {
        return rest.trim_start();
    }
    let numbered = line.strip_prefix('(').unwrap_or(line);
    let after_number = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_number.strip_prefix(['.', ')']) {
        // "2.5 Hobbits" is a name.
        Some(rest) if after_number.len() < numbered.len() && !rest.starts_with(|c: char| c.is_ascii_digit()) => {
            rest.trim_start()
        }
        _ => line,
    }
}

/// A line's name and, in a list of teams, its members.
pub(super) fn cells_of(line: &str, teams: bool) -> Vec<&str> {
    let line = without_list_mark(without_padding(line));
    // The last colon, because a team's name is likelier to have one than a person's.
    line.rsplit_once(':')
        .filter(|_| teams)
        .map_or(vec![line], |(name, members)| vec![name.trim_end(), members.trim_start()])
}

/// "Wrona, Iga" and "Hale, Tom, Jr." are names; "7,Iga" and "Iga;Keter" are rows of a table.
fn has_columns(line: &str) -> bool {
    let is_data = |piece: &str| is_digits(piece.trim()) || piece.contains('@');
    line.contains(';') || tight_commas(line) > 1 || line.contains([',', '|']) && line.split([',', '|']).any(is_data)
}

fn tight_commas(line: &str) -> usize {
    line.matches(',').count() - line.matches(", ").count()
}

/// Each row as a name and any members, or None if the rows are those of a table. They were split at tabs.
pub(super) fn as_list(rows: &[Row], teams: bool, is_pasted: bool) -> Option<Vec<Row>> {
    // A team may be called "300", so the first column is numbering only if every line of cells agrees.
    let has_mark = |row: &Row| row.cells.len() > 1 && is_list_mark(row.cell(Some(0)));
    let is_numbered = rows.iter().filter(|row| row.filled().count() > 1).all(has_mark);
    let tidied = |row: &Row| {
        let cells = &row.cells[usize::from(is_numbered && has_mark(row))..];
        let cells = match cells.iter().filter(|cell| !cell.is_empty()).collect::<Vec<_>>()[..] {
            [] => vec![],
            [line] => Some(cells_of(line, teams)).filter(|cells| !has_columns(cells[0]))?,
            _ if teams && is_pasted => {
                let name = without_list_mark(cells[0].strip_suffix(':').unwrap_or(&cells[0]));
                [name].into_iter().chain(cells[1..].iter().map(|cell| cell.as_str())).collect()
            }
            _ => return None,
        };
        Some(Row { line: row.line, cells: cells.into_iter().map(Into::into).collect() })
    };
    let list: Vec<Row> = rows.iter().map(tidied).collect::<Option<_>>()?;
    let is_split = |row: &Row| tight_commas(row.cell(Some(0))) > 0 || row.cell(Some(0)).contains('|');
    // A name is public, so a column of addresses, or of phone numbers under its heading, is no list of them.
    let is_address = |row: &&Row| {
        row.cell(Some(0))
            .split_once('@')
            .is_some_and(|(own, host)| !own.is_empty() && !own.contains(' ') && host.contains('.'))
    };
    let has_no_names = list.iter().filter(is_address).count() * 2 > list.len()
        || list.first().and_then(|row| meaning(row.cell(Some(0)))).is_some() && begins_with_headings(&list);
    (!has_no_names && (list.len() < 2 || !list.iter().all(is_split))).then_some(list)
}

/// The one that splits the first rows into the most cells.
pub(super) fn separator(table: &Table) -> u8 {
    let cells = |&separator: &u8| table.rows(separator).take(20).flatten().map(|row| row.cells.len()).sum::<usize>();
    table.separators().into_iter().rev().max_by_key(cells).unwrap_or(b'\t')
}

/// Whether the first row has words above a column of numbers or addresses.
pub(super) fn begins_with_headings(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_value = |cell: &str| {
        cell.contains('@') || cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
    };
    let heads = |column| !is_value(first.cell(column)) && rest.iter().all(|row| is_value(row.cell(column)));
    !rest.is_empty() && (0..first.cells.len()).map(Some).any(heads)
}

/// The names are in the only column that has words. With several, somebody has to choose.
pub(super) fn uses(rows: &[Row], width: usize, teams: bool) -> Vec<Use> {
    let mut holds = vec![(false, false); width];
    for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        let (words, addresses) = &mut holds[column];
        *words |= cell.contains(char::is_alphabetic) && !cell.contains('@');
        *addresses |= cell.contains('@');
    }
    let is_clear = holds.iter().filter(|(words, _)| *words).count() == 1;
    let first_address = holds.iter().position(|&(words, addresses)| addresses && !words);
    let used = |(column, &(words, _)): (usize, &(bool, bool))| match words && is_clear {
        true if teams => Use::Team,
        true => Use::Name,
        false if first_address == Some(column) => Use::Contact,
        false => Use::Ignore,
    };
    holds.iter().enumerate().map(used).collect()
}
