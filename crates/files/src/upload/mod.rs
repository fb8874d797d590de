//! A roster as a form or a ticket shop saved it, to be looked at and adjusted before anyone is registered.

mod candidates;
mod columns;

use encoding_rs::Encoding;
use roundcall_core::engine::limits;

pub use candidates::{Candidate, Flag};
pub use columns::Use;

use crate::error::{FileError, Problem};
use crate::roster::is_name_heading;
use crate::table::{self, Table};
use crate::values;

/// Those that a person can choose instead of the guess.
pub const ENCODINGS: [&str; 8] =
    ["utf-8", "windows-1250", "iso-8859-2", "windows-1252", "utf-16le", "gb18030", "big5", "shift_jis"];
/// How many rows may come before the headings.
const TITLE_ROWS: usize = 20;

pub struct Upload {
    /// Empty where the file has none.
    pub headings: Vec<String>,
    /// A guess for each column.
    pub uses: Vec<Use>,
    /// Each with its line.
    rows: Vec<(usize, Vec<String>)>,
}

/// Without an `encoding` it is guessed, as is whether the first row `has_headings`.
pub fn read_upload(
    bytes: &[u8],
    encoding: Option<&str>,
    has_headings: Option<bool>,
    teams: bool,
) -> Result<Upload, FileError> {
    table::refuse_too_large(bytes)?;
    let tables = match encoding
        .and_then(|label| Encoding::for_label(label.as_bytes()))
        .filter(|_| !bytes.starts_with(b"PK\x03\x04"))
    {
        Some(encoding) => vec![Table::from_text(&encoding.decode_with_bom_removal(bytes).0)],
        None => Table::all_in(bytes)?,
    };
    let cells = |row: table::Row| (row.line, row.cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>());
    // The row that names the most columns, with whichever separator shows that.
    let headed = |table: &Table| {
        let rows = table.separators().into_iter().flat_map(|separator| {
            table.rows(separator).take(TITLE_ROWS).flatten().map(cells).enumerate().map(move |row| (separator, row))
        });
        let named = rows.filter_map(|(separator, (place, (line, headings)))| {
            let uses = columns::guess(&headings, teams)?;
            let known = uses.iter().filter(|&&found| found != Use::Ignore).count();
            // Further down a bare list, or beside an address or a number, "Kamal Namazie" is somebody.
            let is_value = |cell: &String| cell.contains('@') && !cell.contains(' ') || values::is_digits(cell);
            let is_clear = if headings.iter().any(|cell| is_name_heading(cell)) {
                headings.len() > 1 || place == 0
            } else {
                !headings.iter().any(is_value) && (known > 1 || headings.len() > 1 && place == 0)
            };
            is_clear.then_some((known, separator, line, headings, uses))
        });
        named.min_by_key(|(known, _, _, headings, _)| std::cmp::Reverse((*known, headings.len())))
    };
    let mut found: Vec<_> = tables
        .iter()
        .filter(|_| has_headings != Some(false))
        .filter_map(|table| Some((table, headed(table)?)))
        .collect();
    table::refuse_several(found.iter().map(|(table, _)| *table))?;
    let (table, separator, after, headings, mut uses) = match found.pop() {
        Some((table, (_, separator, line, headings, uses))) => (table, separator, line, headings, uses),
        None => {
            table::refuse_several(tables.iter())?;
            let table = tables.first().ok_or(Problem::NoRows)?;
            let separator = plain_separator(table);
            let (line, headings) = table
                .rows(separator)
                .next()
                .filter(|_| has_headings == Some(true))
                .transpose()?
                .map(cells)
                .unwrap_or_default();
            (table, separator, line, headings, vec![])
        }
    };
    let rows = table.rows(separator).map(|row| row.map(cells)).filter(|row| {
        row.as_ref().map_or(true, |(line, cells)| *line > after && *cells != headings && !is_frame(cells))
    });
    let rows: Vec<_> = rows.take(limits::MEMBERS * limits::ENTRANTS).collect::<Result<_, _>>()?;
    let width = rows.iter().map(|(_, cells)| cells.len()).max().ok_or(Problem::NoRows)?.max(headings.len());
    if uses.is_empty() {
        let words =
            rows[0].1.iter().position(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@')).unwrap_or(0);
        uses = (0..width)
            .map(|column| {
                if column != words {
                    Use::Ignore
                } else if teams {
                    Use::Team
                } else {
                    Use::Name
                }
            })
            .collect();
    }
    uses.resize(width, Use::Ignore);
    Ok(Upload { headings, uses, rows })
}

/// The line of backticks round text copied from a chat.
fn is_frame(cells: &[String]) -> bool {
    matches!(cells, [only] if only.starts_with("```"))
}

/// One that splits every row. "Wrona, Iga" is a name, so a comma counts only with no space after it.
fn plain_separator(table: &Table) -> u8 {
    let first_lines = || table.rows(b'\t').take(TITLE_ROWS).flatten();
    let tight = first_lines().all(|row| row.filled().any(|cell| cell.replace(", ", "").contains(',')));
    let splits = |&separator: &u8| {
        (separator != b',' || tight)
            && table.rows(separator).take(TITLE_ROWS).all(|row| row.is_ok_and(|row| row.cells.len() > 1))
    };
    table.separators().into_iter().find(splits).unwrap_or(b'\t')
}

impl Upload {
    /// The column's first cell that is not empty.
    pub fn sample(&self, column: usize) -> &str {
        self.rows
            .iter()
            .filter_map(|(_, cells)| cells.get(column))
            .find(|cell| !cell.is_empty())
            .map_or("", String::as_str)
    }
}
