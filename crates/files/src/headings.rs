//! Finds a table's heading row, its separator and its columns.

use roundcall_core::entrants::names;

use crate::error::{FileError, Problem, excerpt};
use crate::table::{Row, Table};

/// How many rows that are not empty may come before the headings.
const TITLE_ROWS: usize = 100;

/// The headings of one column, spelled as `key` gives them.
pub(crate) struct Column {
    pub(crate) plain: &'static [&'static str],
    /// These mean the column only where no plain heading does.
    pub(crate) vague: &'static [&'static str],
}

/// The heading row of a table, and where each of `N` known columns is.
pub(crate) struct Headings<'a, const N: usize> {
    pub(crate) table: &'a Table,
    pub(crate) row: Row<'a>,
    pub(crate) positions: [Option<usize>; N],
    separator: u8,
    /// Two for each plain heading and one for each vague one.
    pub(crate) weight: usize,
    repeated: Option<usize>,
}

impl<'a, const N: usize> Headings<'a, N> {
    /// The first of the rows that name the most columns, with whichever separator shows that.
    pub(crate) fn find(table: &'a Table, columns: &[Column; N], fits: impl Fn(&Self) -> bool) -> Option<Self> {
        let candidates = table.separators().into_iter().flat_map(|separator| {
            let rows = table.rows(separator).take(TITLE_ROWS + 1).flatten();
            rows.map(move |row| Self::of_row(table, separator, row, columns))
        });
        candidates.filter(fits).min_by_key(|headings| std::cmp::Reverse(headings.weight))
    }

    fn of_row(table: &'a Table, separator: u8, row: Row<'a>, columns: &[Column; N]) -> Self {
        let keys: Vec<String> = row.cells.iter().map(|cell| key(cell)).collect();
        let mut headings = Self { table, row, positions: [None; N], separator, weight: 0, repeated: None };
        for (column, position) in columns.iter().zip(&mut headings.positions) {
            let mut plain = (0..keys.len()).filter(|&at| column.plain.contains(&keys[at].as_str()));
            if let Some(at) = plain.next() {
                *position = Some(at);
                headings.weight += 2;
                headings.repeated = headings.repeated.or(plain.next());
            } else if let Some(word) = column.vague.iter().find(|&word| keys.iter().any(|key| key == word)) {
                let mut vague = (0..keys.len()).filter(|&at| keys[at] == *word);
                *position = vague.next();
                headings.weight += 1;
                headings.repeated = headings.repeated.or(vague.next());
            }
        }
        headings
    }

    pub(crate) fn refuse_repeated(&self) -> Result<(), FileError> {
        match self.repeated {
            Some(_) => Err(Problem::RepeatedHeading { value: excerpt(self.row.cell(self.repeated)) }.at(self.row.line)),
            None => Ok(()),
        }
    }

    /// The rows below the headings, without any that only repeat them.
    pub(crate) fn body(&self) -> impl Iterator<Item = Result<Row<'a>, FileError>> {
        let is_body = |row: &Row<'_>| row.line > self.row.line && !row.filled().eq(self.row.filled());
        self.table.rows(self.separator).filter(move |row| row.as_ref().map_or(true, is_body))
    }

    /// In a text file, a cell beyond the headings suggests that an unquoted separator has shifted the row.
    pub(crate) fn refuse_extra_cell(&self, row: &Row<'_>) -> Result<(), Problem> {
        match row.cells.iter().skip(self.row.cells.len()).find(|cell| !cell.is_empty()) {
            Some(cell) if self.table.tab.is_none() => Err(Problem::ExtraCell { value: excerpt(cell) }),
            _ => Ok(()),
        }
    }
}

/// A heading without case, accents, spaces, punctuation or a remark in brackets. A final `#` reads as "no".
pub(crate) fn key(heading: &str) -> String {
    let without_remark =
        heading.split_once('(').filter(|(_, remark)| remark.len() > 2).map_or(heading, |(start, _)| start);
    let mut key = names::fold(without_remark);
    if key.ends_with('#') {
        key.push_str("no");
    }
    key.retain(char::is_alphanumeric);
    key
}
