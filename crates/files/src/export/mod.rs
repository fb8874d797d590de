//! An event's roster, results and standings as files for a spreadsheet.

mod publisher;
mod till;

use roundcall_core::sheets::Omission;
use roundcall_core::standings::Standings;
use roundcall_core::{Entrant, EntrantState, Tournament};
use rust_xlsxwriter::utility::cell_autofit_width;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::guard;
use crate::write::{joined, sheet_rows};

/// Excel's limit.
pub const WORKSHEET_ROWS: usize = 1_048_576;

#[derive(Clone, Debug, PartialEq)]
enum Cell {
    Text(String),
    Number(f64),
}

impl Cell {
    /// In pixels.
    fn width(&self) -> u32 {
        match self {
            Self::Text(text) => cell_autofit_width(text),
            Self::Number(number) => cell_autofit_width(&number.to_string()),
        }
    }
}

/// Headings, then rows.
pub struct Export(Vec<Vec<Cell>>);

fn text(text: impl ToString) -> Cell {
    Cell::Text(text.to_string())
}

fn number(number: impl Into<f64>) -> Cell {
    Cell::Number(number.into())
}

fn division(tournament: &Tournament, index: Option<u8>) -> Option<Cell> {
    Some(text(&tournament.divisions()?.ages.get(usize::from(index?))?.name))
}

impl Export {
    pub(crate) fn of_texts(rows: impl Iterator<Item = Vec<String>>) -> Self {
        Self(rows.map(|row| row.into_iter().map(Cell::Text).collect()).collect())
    }

    fn under(headings: &[&str], rows: impl Iterator<Item = Vec<Cell>>) -> Self {
        Self([headings.iter().map(text).collect()].into_iter().chain(rows).collect())
    }

    /// Everyone who has a place. A column that would be empty is left out.
    pub fn roster(tournament: &Tournament) -> Self {
        type Column<'a> = (String, Box<dyn Fn(&Entrant) -> Option<Cell> + 'a>);
        let (filled, has_codes) =
            (|code: String| (!code.is_empty()).then_some(Cell::Text(code)), tournament.has_codes());
        let mut columns: Vec<Column> = vec![
            ("number".into(), Box::new(|one| Some(number(one.number)))),
            (if tournament.has_teams() { "team name" } else { "name" }.into(), Box::new(|one| Some(text(&one.name)))),
            ("nation".into(), Box::new(|one| one.nation.as_ref().map(text))),
            ("division".into(), Box::new(|one| division(tournament, one.age.division))),
            ("year of birth".into(), Box::new(|one| one.age.born.map(number))),
            ("real name".into(), Box::new(|one| one.real_name.as_ref().map(text))),
            ("contact".into(), Box::new(|one| one.contact.as_ref().map(text))),
            ("player id".into(), Box::new(|one| filled(tournament.codes_of(one).player_id).filter(|_| has_codes))),
            ("deck code".into(), Box::new(|one| filled(one.codes.deck_code.clone()))),
            (
                "representative".into(),
                Box::new(|one| tournament.has_seats().then(|| number(tournament.representative_of(one) as u32 + 1))),
            ),
        ];
        for seat in (0..roundcall_core::engine::limits::MEMBERS).filter(|_| tournament.has_teams()) {
            columns.push((
                format!("player {}", seat + 1),
                Box::new(move |one| one.members.get(seat).map(|member| text(&member.name))),
            ));
        }
        // Imported again, they would be paired.
        let never_came = |one: &Entrant| match tournament.state_of(one) {
            EntrantState::Dropped => tournament.matches_of(one).next().is_none(),
            state => state == EntrantState::NotCheckedIn && tournament.published_rounds() > 0,
        };
        columns.push(("status".into(), Box::new(move |one| never_came(one).then(|| text("withdrawn")))));
        let entered = || tournament.entrants().iter().filter(|one| !one.admission.waiting);
        let mut place = 0..;
        columns.retain(|(_, cell)| place.next() < Some(2) || entered().any(|one| cell(one).is_some()));
        let rows = entered().map(|one| columns.iter().map(|(_, cell)| cell(one).unwrap_or(text(""))).collect());
        Self([columns.iter().map(|(heading, _)| text(heading)).collect()].into_iter().chain(rows).collect())
    }

    /// Games are written with a dash, since a spreadsheet takes `2-1` for a date. What a sheet cannot hold is named in a
    /// last column.
    pub fn results(tournament: &Tournament, omitted: &[Omission]) -> Self {
        let sheet = tournament.published_sheet();
        let result = 2 + if sheet.has_pods() { roundcall_core::engine::limits::SEATS } else { 2 };
        let cell = |(column, cell): (usize, String)| match cell.parse::<u32>() {
            Ok(whole) if column < 2 || column == result => number(whole),
            _ if column == result && cell.starts_with(|c: char| c.is_ascii_digit()) => text(cell.replace('-', "–")),
            _ => Cell::Text(cell),
        };
        let mut rows: Vec<Vec<Cell>> =
            sheet_rows(&sheet).map(|row| row.into_iter().enumerate().map(cell).collect()).collect();
        let omitted: Vec<&str> = omitted.iter().map(Into::into).collect();
        let last_column = ["omitted".into(), omitted.join(" ")].into_iter().chain(std::iter::repeat(String::new()));
        rows.iter_mut().zip(last_column).filter(|_| !omitted.is_empty()).for_each(|(row, cell)| row.push(text(cell)));
        Self(rows)
    }

    pub fn standings(tournament: &Tournament, Standings { rows: standings, .. }: &Standings) -> Self {
        let has_blocks = standings.iter().any(|row| row.block.is_some());
        let headings = ["rank", "number", "name", "points", "won", "lost", "drawn"].into_iter();
        let headings = headings
            .chain(tournament.rules().standings.columns().map(|one| one.name()))
            .chain(has_blocks.then_some(if tournament.divisions().is_some() { "division" } else { "block" }));
        let rows = standings.iter().map(|row| {
            let entrant = &tournament.entrants()[row.entrant];
            let figures = [row.points, row.matches.won, row.matches.lost, row.matches.drawn]
                .map(f64::from)
                .into_iter()
                .chain(row.tiebreaks.iter().copied());
            [number(row.rank as u32), number(entrant.number), text(&entrant.name)]
                .into_iter()
                .chain(figures.map(number))
                .chain(division(tournament, row.block).or(row.block.map(|block| number(block + 1))))
                .collect()
        });
        Self([headings.map(text).collect()].into_iter().chain(rows).collect())
    }

    /// With a byte order mark, without which Excel does not take it for UTF-8.
    pub fn csv(self) -> Vec<u8> {
        let written = |cell| match cell {
            Cell::Text(text) if guard::is_altered(&text) => guard::add(&text),
            Cell::Text(text) => text,
            Cell::Number(number) => number.to_string(),
        };
        format!("\u{feff}{}", joined(self.0.into_iter().map(|row| row.into_iter().map(written).collect()))).into_bytes()
    }

    pub fn fits_a_worksheet(&self) -> bool {
        self.0.len() <= WORKSHEET_ROWS
    }

    /// Texts are cells of text, so they are never run or converted, even when edited.
    pub fn xlsx(self) -> Result<Vec<u8>, XlsxError> {
        let (mut workbook, as_text) = (Workbook::new(), Format::new().set_num_format("@"));
        // Each row goes to a temporary file once it is written, so the columns cannot be fitted afterwards.
        let (heading, tab) = (as_text.clone().set_bold(), workbook.add_worksheet_with_low_memory()?);
        let mut widths = vec![0; self.0.first().map_or(0, Vec::len)];
        for (row, cells) in (0..).zip(self.0) {
            for (column, cell) in (0..).zip(cells) {
                if let Some(width) = widths.get_mut(usize::from(column)) {
                    *width = cell.width().max(*width);
                }
                match cell {
                    Cell::Number(number) => tab.write_number(row, column, number)?,
                    // The reader takes one apostrophe off what could be a formula or a number, whatever the format.
                    Cell::Text(text) if guard::looks_guarded(&text) || guard::is_struck_out(&text) => {
                        tab.write_string_with_format(row, column, guard::add(&text), &as_text)?
                    }
                    Cell::Text(text) => {
                        tab.write_string_with_format(row, column, text, if row == 0 { &heading } else { &as_text })?
                    }
                };
            }
        }
        for (column, width) in (0..).zip(widths) {
            tab.set_column_autofit_width(column, width)?;
        }
        tab.set_freeze_panes(1, 0)?;
        workbook.save_to_buffer()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_fits_a_worksheet_is_just_what_can_be_written_to_one() {
        for rows in [WORKSHEET_ROWS, WORKSHEET_ROWS + 1] {
            let mut export = Export(vec![vec![]; rows]);
            export.0[rows - 1].push(number(1));
            assert_eq!(export.fits_a_worksheet(), export.xlsx().is_ok(), "{rows}");
        }
    }
}
