//! Splits separated text into rows of tidy cells.
//!
//! The `csv` crate is not used because it lets an unclosed quote swallow the rest of a file without an error, and it
//! does not see a quote that follows padding, as in `1, "Wrona, Iga"`.

use std::borrow::Cow;

use roundcall_core::entrants::names;

use crate::error::{FileError, Problem, excerpt};

/// As many as a spreadsheet has.
pub(super) const COLUMNS: usize = 16_384;
/// Well above the longest name. The rest of a longer cell is not looked at.
pub(super) const CELL_BYTES: usize = 4096;

pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    pub(crate) cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// Empty where the table has no such column or the row ends before it.
    pub(crate) fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }
}

/// The rows that are not empty. It ends after its first error.
pub(crate) struct Rows<'a> {
    rest: &'a str,
    /// An ASCII character.
    separator: u8,
    line: usize,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(text: &'a str, separator: u8) -> Self {
        Self { rest: text, separator, line: 1 }
    }

    fn row(&mut self) -> Result<Row<'a>, FileError> {
        let mut row = Row { line: self.line, cells: Vec::with_capacity(8) };
        while row.cells.len() < COLUMNS {
            row.cells.push(self.cell()?);
            let end = self.rest.bytes().next();
            self.rest = self.rest.get(1..).unwrap_or_default();
            if end != Some(self.separator) {
                self.line += 1;
                return Ok(row);
            }
        }
        Err(Problem::NotATable.at(row.line))
    }

    /// Reads up to the separator or the end of the line.
    fn cell(&mut self) -> Result<Cow<'a, str>, FileError> {
        if let Some(inside) = self.after_padding(self.rest).strip_prefix('"') {
            let unclosed = || {
                let value = excerpt(&tidy(inside.lines().next().unwrap_or_default()));
                Problem::UnclosedQuote { value }.at(self.line)
            };
            let (text, after) = split_at_closing_quote(inside).ok_or_else(unclosed)?;
            let after = self.after_padding(after);
            if after.bytes().next().is_none_or(|byte| self.ends_cell(byte)) {
                self.rest = after;
                self.line += text.matches('\n').count();
                return Ok(if text.contains('"') {
                    tidy(&text.replace("\"\"", "\"")).into_owned().into()
                } else {
                    tidy(text)
                });
            }
            // Otherwise the quotes belong to the text, as in `"Ace" Tan`, unless they reach into another cell.
            if text.bytes().any(|byte| self.ends_cell(byte)) {
                return Err(unclosed());
            }
        }
        let length = self.rest.bytes().position(|byte| self.ends_cell(byte)).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(tidy(text))
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.separator || byte == b'\n'
    }

    fn after_padding(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c| matches!(c, ' ' | '\t' | '\u{a0}' | '\u{feff}') && c != char::from(self.separator))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let after_blank_lines = self.rest.trim_start_matches('\n');
            self.line += self.rest.len() - after_blank_lines.len();
            self.rest = after_blank_lines;
            if self.rest.is_empty() {
                return None;
            }
            match self.row() {
                Ok(row) if row.filled().next().is_none() => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.rest = "";
                    return Some(Err(error));
                }
            }
        }
    }
}

fn split_at_closing_quote(inside: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + inside[from..].find('"')?;
        if !inside[quote + 1..].starts_with('"') {
            return Some((&inside[..quote], &inside[quote + 1..]));
        }
        from = quote + 2;
    }
}

/// `names::tidy`, without a copy for the usual cell that it would not change.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    let text = &text[..text.floor_char_boundary(CELL_BYTES)];
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain && !text.as_bytes().windows(2).any(|pair| pair == b"  ") {
        text.into()
    } else {
        names::tidy(text).into()
    }
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
