//! Finds a table's heading row, its separator and its columns.

use std::cmp::Reverse;

use roundcall_core::entrants::names;

use super::{Row, Table};
use crate::error::{FileError, Problem, excerpt};

/// How many rows that are not empty may come before the headings.
const TITLE_ROWS: usize = 100;
/// Columns beyond these are extra, whatever their headings.
const NAMED_COLUMNS: usize = 256;
const HEADING_BYTES: usize = 200;

/// The headings of one column, spelled as `key` gives them.
pub(crate) struct Column {
    pub(crate) plain: &'static [&'static str],
    /// These mean the column only where no plain heading does.
    pub(crate) vague: &'static [&'static str],
}

impl Column {
    /// Where it is. More than one place means that its heading is repeated.
    pub(crate) fn places(&self, keys: &[String]) -> Vec<usize> {
        let of = |words: &[&str]| (0..keys.len()).filter(|&at| words.contains(&keys[at].as_str())).collect::<Vec<_>>();
        [self.plain].into_iter().chain(self.vague.chunks(1)).map(of).find(|found| !found.is_empty()).unwrap_or_default()
    }
}

/// A table's heading row, and what a reader makes of it.
pub(crate) struct Headed<'a, T> {
    pub(crate) table: &'a Table,
    pub(crate) row: Row,
    pub(crate) separator: u8,
    pub(crate) columns: T,
}

impl<'a, T> Headed<'a, T> {
    /// The first of the rows that weigh the most, with whichever separator shows that. `weigh` also gets a row's place.
    pub(crate) fn find(table: &'a Table, weigh: impl Fn(&Row, usize) -> Option<(usize, T)>) -> Option<Self> {
        let rows = table.separators().into_iter().flat_map(|separator| {
            table.rows(separator).take(TITLE_ROWS + 1).flatten().enumerate().map(move |row| (separator, row))
        });
        let weighed = rows.filter_map(|(separator, (place, row))| {
            let (weight, columns) = weigh(&row, place)?;
            Some(((Reverse(weight), row.line, Reverse(row.cells.len())), Self { table, row, separator, columns }))
        });
        weighed.min_by_key(|(order, _)| *order).map(|(_, headed)| headed)
    }

    /// The rows above the headings.
    pub(crate) fn titles(&self) -> impl Iterator<Item = Row> {
        self.table.rows(self.separator).flatten().take_while(|row| row.line < self.row.line)
    }

    /// The rows below the headings, without any that only repeat them.
    pub(crate) fn body(&self) -> impl Iterator<Item = Result<Row, FileError>> {
        let is_body = |row: &Row| row.line > self.row.line && !row.filled().eq(self.row.filled());
        self.table.rows(self.separator).filter(move |row| row.as_ref().map_or(true, is_body))
    }

    pub(crate) fn repeated(&self, column: usize) -> FileError {
        Problem::RepeatedHeading { value: excerpt(self.row.cell(Some(column))) }.at(self.row.line)
    }

    /// In a text file, a cell beyond the headings suggests that an unquoted separator has shifted the row.
    pub(crate) fn refuse_extra_cell(&self, row: &Row) -> Result<(), Problem> {
        match row.cells.iter().skip(self.row.cells.len()).find(|cell| !cell.is_empty()) {
            Some(cell) if self.table.tab.is_none() => Err(Problem::ExtraCell { value: excerpt(cell) }),
            _ => Ok(()),
        }
    }
}

pub(crate) fn keys(row: &Row) -> Vec<String> {
    row.cells.iter().take(NAMED_COLUMNS).map(|cell| key(cell)).collect()
}

/// A heading without case, accents, spaces, punctuation or a remark in brackets. A final `#` reads as "no".
pub(crate) fn key(heading: &str) -> String {
    let heading = &heading[..heading.floor_char_boundary(HEADING_BYTES)];
    let without_remark =
        heading.split_once('(').filter(|(_, remark)| remark.len() > 2).map_or(heading, |(start, _)| start);
    let mut key = names::fold(without_remark);
    if key.ends_with('#') {
        key.push_str("no");
    }
    key.retain(char::is_alphanumeric);
    key
}
