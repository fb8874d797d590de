//! From bytes in any supported format to separated text, and from that to rows.

mod archive;
mod encoding;
mod formats;
mod headings;
mod ods;
mod rows;
mod workbook;
mod xlsx;

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;

use crate::error::{FileError, Problem, excerpt};
pub use encoding::Encoding;
pub(crate) use encoding::decode;
pub(crate) use formats::other_format;
pub(crate) use headings::{Column, Headed, key, keys};
pub(crate) use rows::{Row, quoted};

const ZIP: &[u8] = b"PK\x03\x04";

/// A file's content, with what a person has said of it.
#[derive(Clone, Copy, Default)]
pub struct File<'a> {
    pub bytes: &'a [u8],
    /// Of a text that is not UTF-8 and has no byte-order mark.
    pub encoding: Option<Encoding>,
    /// Of a workbook. Without it, the one that fits is read.
    pub tab: Option<&'a str>,
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { bytes: bytes.as_ref(), encoding: None, tab: None }
    }

    /// The encodings to choose between, each with some names as it reads them. Empty if there is no need to ask.
    pub fn readings(self) -> Vec<(&'static str, String)> {
        let is_text = !self.bytes.starts_with(ZIP) && matches!(other_format(self.bytes), None | Some("XML"));
        if is_text { encoding::readings(self.bytes) } else { vec![] }
    }

    /// A workbook's visible tabs that hold anything, or a TOM file's pools.
    pub fn tabs(self) -> Vec<String> {
        let tables = self.bytes.starts_with(ZIP).then(|| workbook::tabs(self.bytes).ok()).flatten();
        tables.into_iter().flatten().filter_map(|table| table.tab).chain(crate::sheet::pools_in(self)).collect()
    }

    /// A text file's one table, or those of a workbook's tabs.
    pub(crate) fn tables(self) -> Result<Vec<Table>, FileError> {
        refuse_too_large(self.bytes)?;
        if self.bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Problem::OldOrLockedWorkbook.into());
        } else if !self.bytes.starts_with(ZIP) {
            refuse_other_format(self.bytes)?;
            return Ok(vec![Table::from_text(&decode(self.bytes, self.encoding)?)?]);
        }
        let mut tables = workbook::tabs(self.bytes)?;
        if let Some(wanted) = self.tab {
            let tabs = names_of(tables.iter());
            tables.retain(|table| names::fold(table.name()) == names::fold(wanted.trim()));
            tables.first().ok_or_else(|| Problem::UnknownTab { value: excerpt(wanted), tabs })?;
        }
        Ok(tables)
    }
}

/// A text file, or one tab of a workbook turned into tab-separated text with a line for each of its rows.
pub(crate) struct Table {
    /// Each line ends in `\n` alone.
    text: String,
    /// The tab's name. A text file has none.
    pub(crate) tab: Option<String>,
}

impl Table {
    pub(crate) fn from_text(text: &str) -> Result<Self, Problem> {
        refuse_other_format(text.as_bytes())?;
        let text =
            text.trim_start_matches('\u{feff}').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { text: rows::with_quotes_as_meant(&text), tab: None })
    }

    pub(crate) fn name(&self) -> &str {
        self.tab.as_deref().unwrap_or_default()
    }

    pub(crate) fn contains(&self, text: &str) -> bool {
        self.text.contains(text)
    }

    /// The separators that this table may use, the likeliest first.
    pub(crate) fn separators(&self) -> Vec<u8> {
        match (&self.tab, self.declared_separator()) {
            (Some(_), _) => vec![b'\t'],
            (None, declared) => declared.into_iter().chain(rows::SEPARATORS).collect(),
        }
    }

    /// The rows that are not empty.
    pub(crate) fn rows(&self, separator: u8) -> impl Iterator<Item = Result<Row, FileError>> {
        let declares = self.declared_separator().is_some();
        rows::rows(&self.text, separator).filter(move |row| !(declares && row.as_ref().is_ok_and(|row| row.line == 1)))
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

fn refuse_other_format(bytes: &[u8]) -> Result<(), Problem> {
    if crate::sheet::is_of_tom(File::new(bytes)) {
        return Err(Problem::IsTom);
    }
    other_format(bytes).map_or(Ok(()), |format| Err(Problem::OtherFormat { format }))
}

pub(crate) fn names_of<'a>(tables: impl Iterator<Item = &'a Table>) -> String {
    tables.take(20).map(Table::name).collect::<Vec<_>>().join(", ")
}

/// Refuses a choice between tabs, because reading one of them would silently leave the others out.
pub(crate) fn refuse_several<'a>(tables: impl ExactSizeIterator<Item = &'a Table>) -> Result<(), Problem> {
    if tables.len() > 1 { Err(Problem::SeveralTabs { tabs: names_of(tables) }) } else { Ok(()) }
}
