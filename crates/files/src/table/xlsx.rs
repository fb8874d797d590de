//! Reads an XLSX workbook cell by cell: calamine's ranges would allocate every empty cell up to the furthest one.

use std::borrow::Cow;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::archive::damaged;
use super::workbook::Tabs;
use crate::error::Problem;

pub(super) fn read(bytes: &[u8], tabs: &mut Tabs) -> Result<(), Problem> {
    // calamine does unchecked arithmetic on numbers from the file. After an error nothing uses `tabs` again.
    catch_unwind(AssertUnwindSafe(|| read_visible_tabs(bytes, tabs))).map_err(damaged)?
}

fn read_visible_tabs(bytes: &[u8], tabs: &mut Tabs) -> Result<(), Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = workbook.sheets_metadata().to_vec();
    for tab in listed.iter().filter(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible) {
        let mut cells = workbook.worksheet_cells_reader(&tab.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            tabs.put(row as usize, column as usize, &text(cell.get_value()))?;
        }
        tabs.end_tab(&tab.name);
    }
    Ok(())
}

fn text<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase().into(),
        DataRef::DateTime(moment) => date_or_time(moment).into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}

/// Padded with zeros, which no score is.
fn date_or_time(moment: &ExcelDateTime) -> String {
    const DAYS_TO_YEAR_10000: f64 = 2_958_466.0;
    if !(0.0..DAYS_TO_YEAR_10000).contains(&moment.as_f64()) {
        return moment.as_f64().to_string();
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 {
        format!("{hour:02}:{minute:02}:{second:02}")
    } else {
        format!("{year}-{month:02}-{day:02}")
    }
}
