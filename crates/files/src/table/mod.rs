//! From bytes in any supported format to separated text, and from that to rows.

mod archive;
mod code_page;
mod encoding;
mod ods;
mod rows;
mod workbook;
mod xlsx;

use roundcall_core::engine::limits;

use crate::error::{FileError, Problem};
pub(crate) use encoding::decode;
use rows::Rows;
pub(crate) use rows::{Row, quoted};

/// A text file, or one tab of a workbook turned into tab-separated text with a line for each of its rows.
pub(crate) struct Table {
    /// Lines are separated by `\n` alone.
    text: String,
    /// The tab's name. A text file has none.
    pub(crate) tab: Option<String>,
}

impl Table {
    /// A text file's one table, or a workbook's visible tabs that hold anything.
    pub(crate) fn all_in(bytes: &[u8]) -> Result<Vec<Self>, FileError> {
        refuse_too_large(bytes)?;
        match bytes {
            [b'P', b'K', 3, 4, ..] => Ok(workbook::tabs(bytes)?),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Problem::OldOrLockedWorkbook.into()),
            _ => {
                let text = encoding::decode(bytes)?;
                let other_formats = ["%PDF-", "{\\rtf", "<?xml", "<html", "<!DOCTYPE"];
                if other_formats.iter().any(|start| text.starts_with(start)) {
                    return Err(Problem::NotATable.into());
                }
                Ok(vec![Self::from_text(&text)])
            }
        }
    }

    pub(crate) fn from_text(text: &str) -> Self {
        Self { text: text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"), tab: None }
    }

    /// The separators that this table may use, the likeliest first.
    pub(crate) fn separators(&self) -> Vec<u8> {
        match (&self.tab, self.declared_separator()) {
            (Some(_), _) => vec![b'\t'],
            (None, declared) => declared.into_iter().chain(*b",;\t|").collect(),
        }
    }

    /// The rows that are not empty.
    pub(crate) fn rows(&self, separator: u8) -> impl Iterator<Item = Result<Row<'_>, FileError>> {
        let declares = self.declared_separator().is_some();
        Rows::new(&self.text, separator).filter(move |row| !(declares && row.as_ref().is_ok_and(|row| row.line == 1)))
    }

    /// Excel's hint, a first line such as `sep=;`.
    fn declared_separator(&self) -> Option<u8> {
        let (start, rest) = self.text.trim_start_matches('"').split_at_checked(4)?;
        let is_separator = |&byte: &u8| byte != b'"' && (byte.is_ascii_punctuation() || matches!(byte, b'\t' | b' '));
        rest.bytes().next().filter(is_separator).filter(|_| start.eq_ignore_ascii_case("sep="))
    }
}

pub(crate) fn refuse_too_large(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() > limits::UPLOAD_BYTES { Err(Problem::TOO_LARGE) } else { Ok(()) }
}

/// Refuses a choice between tabs, because reading one of them would silently leave the others out.
pub(crate) fn refuse_several<'a>(mut tables: impl Iterator<Item = &'a Table>) -> Result<(), Problem> {
    let name = |table: &Table| table.tab.clone().unwrap_or_default();
    match (tables.next(), tables.next()) {
        (Some(first), Some(second)) => Err(Problem::SeveralTabs { first: name(first), second: name(second) }),
        _ => Ok(()),
    }
}
