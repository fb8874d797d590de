//! Lists with one name a line, where a comma is part of the name.

use roundcall_core::sheets::NewEntrant;

use crate::error::{FileError, Problem};
use crate::roster::Lined;
use crate::table::{Row, Table};
use crate::values::{self, refuse_count};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListKind {
    /// A file whose one column has a heading: every line is a name just as it stands.
    Column,
    /// A file without headings, which may turn out to be a table with several columns.
    Bare,
    /// Typed or pasted into a text box.
    Pasted,
}

/// The names below `heading`, or all of them.
pub(crate) fn read(table: &Table, heading: Option<&Row<'_>>, kind: ListKind) -> Result<Lined, FileError> {
    let mut entrants = Vec::new();
    for row in table.rows(b'\t') {
        let row = row?;
        if heading.is_some_and(|heading| row.line <= heading.line || row.filled().eq(heading.filled())) {
            continue;
        }
        let name = name(&row, kind, table.tab.is_none()).map_err(|problem| problem.at(row.line))?;
        if !name.is_empty() {
            entrants.push((row.line, NewEntrant::named(name)));
            refuse_count(entrants.len()).map_err(|problem| problem.at(row.line))?;
        }
    }
    Ok(entrants)
}

fn name(row: &Row<'_>, kind: ListKind, is_text: bool) -> Result<String, Problem> {
    let line = match row.filled().collect::<Vec<_>>()[..] {
        [line] => line,
        [mark, line] if is_list_mark(mark) => line,
        _ => return Err(Problem::NoNameColumn),
    };
    let line = match kind {
        // The frame round text copied from a chat.
        _ if line.starts_with("```") => "",
        ListKind::Column => line,
        ListKind::Bare if is_text && has_columns(without_padding(line)) => return Err(Problem::NoNameColumn),
        ListKind::Bare | ListKind::Pasted => without_list_mark(without_padding(line)),
    };
    values::name(line).map(String::from)
}

/// A spreadsheet pads its lines with separators, and people end theirs with one.
pub(crate) fn without_padding(line: &str) -> &str {
    let trimmed = line.trim_matches([',', ';', ' ']);
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|name| trimmed != line && !name.contains('"')).unwrap_or(trimmed)
}

/// "Wrona, Iga" and "Hale, Tom, Jr." are names; "7,Iga" and "Iga;Keter" are rows of a table.
fn has_columns(line: &str) -> bool {
    let is_data = |piece: &str| values::is_digits(piece.trim()) || piece.contains('@');
    let tight_commas = line.matches(',').count() - line.matches(", ").count();
    line.contains(';') || tight_commas > 1 || (line.contains(',') && line.split(',').any(is_data))
}

/// Whether a cell only numbers or bullets its line.
pub(crate) fn is_list_mark(cell: &str) -> bool {
    values::is_digits(cell) || without_list_mark(cell).is_empty()
}

pub(crate) fn without_list_mark(line: &str) -> &str {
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
