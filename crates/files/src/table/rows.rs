//! Rows of tidy cells from separated text.

use std::borrow::Cow;
use std::io::Read;

use compact_str::CompactString;
use roundcall_core::entrants::names;

use crate::error::{FileError, Problem, excerpt};

/// As many as a spreadsheet has.
pub(super) const COLUMNS: usize = 16_384;
/// Well above the longest name. The rest of a longer cell is not looked at.
pub(super) const CELL_BYTES: usize = 4096;
/// With the empty lines before it. Each of its cells takes memory before they can be counted.
const ROW_BYTES: u64 = 4 << 20;
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

#[derive(Clone, Default)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) cells: Vec<CompactString>,
}

impl Row {
    /// Empty where the table has no such column or the row ends before it.
    pub(crate) fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// Short enough to quote.
    pub(crate) fn text(&self) -> String {
        excerpt(&self.filled().take(8).collect::<Vec<_>>().join(", "))
    }

    /// An empty row, a ruled line, or the backticks round text copied from a chat.
    fn is_blank(&self) -> bool {
        let is_rule = |cell: &str| {
            ["---", "===", "___"].iter().any(|rule| cell.contains(rule))
                && cell.bytes().all(|byte| b"-=_: |".contains(&byte))
        };
        self.filled().all(|cell| is_rule(cell) || cell.starts_with("```"))
    }
}

/// The rows that hold anything. It ends after its first error. The text ends in a line break.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, FileError>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes().take(0)), csv::StringRecord::new());
    let mut has_failed = false;
    let next = move || {
        let start = reader.position().clone();
        reader.get_mut().set_limit(ROW_BYTES);
        let is_read = !has_failed && reader.read_record(&mut record).unwrap_or(true);
        let written = text.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or_default();
        let line = start.line() as usize + written.bytes().take_while(|&byte| byte == b'\n').count();
        let fault = match unclosed(&record, written) {
            _ if has_failed => return None,
            Some(cell) if is_read => {
                Problem::UnclosedQuote { value: excerpt(&tidy(cell.lines().next().unwrap_or_default())) }
            }
            _ if reader.get_ref().limit() == 0 || record.len() > COLUMNS => Problem::NotATable,
            _ => {
                return is_read.then(|| Ok(Row { line, cells: record.iter().map(|cell| tidy(cell).into()).collect() }));
            }
        };
        has_failed = true;
        Some(Err(fault.at(line)))
    };
    std::iter::from_fn(next).filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}

/// `csv` lets a quote that is never closed swallow the lines after it.
fn unclosed<'a>(record: &'a csv::StringRecord, mut written: &str) -> Option<&'a str> {
    record.iter().filter(|cell| cell.contains('\n')).find(|cell| {
        let opened = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        let closed = written.split_once(&opened).and_then(|(_, after)| after.trim_start_matches(' ').strip_prefix('"'));
        closed.map(|after| written = after).is_none()
    })
}

/// To `csv` a quote opens a cell just when it is the first character. People type `1, "Wrona, Iga"` and `"Ace" Tan`.
pub(super) fn with_quotes_as_meant(text: &str) -> String {
    let ends_cell = |c: char| c == '\n' || u8::try_from(c).is_ok_and(|byte| SEPARATORS.contains(&byte));
    let (mut meant, mut rest) = (String::with_capacity(text.len() + 1), text);
    while let Some((before, (inside, after))) =
        rest.split_once('"').and_then(|(before, on)| Some((before, on.split_once('"')?)))
    {
        let unpadded = before.trim_end_matches([' ', '\u{a0}']);
        let begins_cell = unpadded.ends_with(ends_cell) || unpadded.is_empty() && meant.is_empty();
        let goes_on = !inside.contains(ends_cell) && after.trim_start_matches(' ').starts_with(char::is_alphanumeric);
        meant.extend([
            if begins_cell { unpadded } else { before },
            if begins_cell && goes_on { " \"" } else { "\"" },
            inside,
            "\"",
        ]);
        rest = after;
    }
    meant + rest + "\n"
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
