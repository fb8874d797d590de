//! Turns a workbook's tabs into tab-separated text, so that one reader and one size limit serve every format.

use std::iter::repeat_n;

use roundcall_core::engine::limits;

use super::rows::{COLUMNS, quoted, tidy};
use super::{Table, archive, ods, xlsx};
use crate::error::{Problem, excerpt};

pub(super) fn tabs(bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    let mut archive = archive::open(bytes)?;
    let mut tabs = Tabs { finished: Vec::new(), text: String::new(), row: 0, column: 0, room: limits::UPLOAD_BYTES };
    if archive.index_for_name("content.xml").is_some() {
        ods::read(&mut archive, &mut tabs)?;
    } else if archive.index_for_name("word/document.xml").is_some() {
        return Err(Problem::OtherFormat { format: "DOCX" });
    } else {
        archive::refuse_costly_xlsx(&mut archive)?;
        xlsx::read(bytes, &mut tabs)?;
    }
    Ok(tabs.finished)
}

/// Collects cells in reading order. Rows and columns count from 0.
pub(super) struct Tabs {
    finished: Vec<Table>,
    text: String,
    /// Where the next cell would go.
    row: usize,
    column: usize,
    /// Bytes left for all tabs together.
    room: usize,
}

impl Tabs {
    pub(super) fn put(&mut self, row: usize, column: usize, cell: &str) -> Result<(), Problem> {
        // Charged before tidying, so that a long cell of spaces cannot be repeated for free.
        self.spend(cell.len())?;
        let cell = tidy(cell);
        if cell.is_empty() {
            return Ok(());
        }
        if (row, column) < (self.row, self.column) || column >= COLUMNS {
            return Err(Problem::NotATable);
        }
        let separators = if row == self.row { column - self.column.saturating_sub(1) } else { column };
        self.spend(row - self.row)?;
        self.spend(separators)?;
        self.text.extend(repeat_n('\n', row - self.row).chain(repeat_n('\t', separators)));
        self.text.push_str(&if cell.starts_with('"') { quoted(&cell).into() } else { cell });
        (self.row, self.column) = (row, column + 1);
        Ok(())
    }

    pub(super) fn end_tab(&mut self, name: &str) {
        if !self.text.is_empty() {
            self.finished.push(Table { text: std::mem::take(&mut self.text) + "\n", tab: Some(excerpt(&tidy(name))) });
        }
        (self.row, self.column) = (0, 0);
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.room = self.room.checked_sub(bytes).ok_or(Problem::TOO_LARGE)?;
        Ok(())
    }
}
