//! Reads a roster: names, with optional numbers and nations.

use std::collections::HashMap;

use roundcall_core::limits;
use roundcall_core::sheet::NewEntrant;

use crate::error::{FileError, Problem, excerpt};
use crate::headings::{Column, Headings, key};
use crate::name_list::{self, ListKind};
use crate::table::{self, Row, Table};
use crate::values::{self, refuse_count};

#[rustfmt::skip]
const COLUMNS: [Column; 5] = [
    Column {
        plain: &["name", "fullname", "playername", "imieinazwisko", "nazwiskoiimie", "nama", "namapenuh", "namapemain"],
        vague: &[
            "player", "entrant", "participant", "names", "players", "entrants", "participants",
            "gracz", "zawodnik", "uczestnik", "gracze", "zawodnicy", "uczestnicy", "pemain", "peserta", "namapeserta",
            "teamname", "team", "teams", "nazwadruzyny", "druzyna", "nazwa", "namapasukan", "pasukan",
        ],
    },
    Column { plain: &["firstname", "givenname", "forename", "imie", "namapertama", "namadepan"], vague: &[] },
    Column { plain: &["lastname", "surname", "familyname", "nazwisko", "namaakhir", "namakeluarga"], vague: &[] },
    Column {
        plain: &["number", "playernumber", "playerno", "entrantnumber", "numer", "numergracza", "nrgracza", "nombor"],
        vague: &["nr", "no", "num", "nopemain", "lp", "bil"],
    },
    Column { plain: &["nation", "nacja", "narod", "negara"], vague: &[] },
];

type RosterHeadings<'a> = Headings<'a, 5>;

/// Reads a table with a name column, or a bare list of names, from CSV, XLSX or ODS.
pub fn read_roster(bytes: &[u8]) -> Result<Vec<NewEntrant>, FileError> {
    read_tables(&Table::all_in(bytes)?, ListKind::Bare)
}

/// Reads a text box: one name a line, or cells pasted from a spreadsheet with their headings.
pub fn read_pasted_names(text: &str) -> Result<Vec<NewEntrant>, FileError> {
    table::refuse_too_large(text.as_bytes())?;
    read_tables(&[Table::from_text(text)], ListKind::Pasted)
}

fn read_tables(tables: &[Table], kind: ListKind) -> Result<Vec<NewEntrant>, FileError> {
    let found: Vec<_> = tables.iter().filter_map(find_headings).take(2).collect();
    table::refuse_several(found.iter().map(|headings| headings.table))?;
    let entrants = match (found.first(), tables.first()) {
        (Some(headings), _) if headings.row.cells.len() == 1 && headings.table.tab.is_none() => {
            let kind = if kind == ListKind::Bare { ListKind::Column } else { kind };
            name_list::read(headings.table, Some(&headings.row), kind)?
        }
        (Some(headings), _) => read_columns(headings)?,
        (None, Some(first)) => {
            table::refuse_several(tables.iter())?;
            name_list::read(first, None, kind)?
        }
        (None, None) => Vec::new(),
    };
    if entrants.is_empty() { Err(Problem::NoRows.into()) } else { Ok(entrants) }
}

fn find_headings(table: &Table) -> Option<RosterHeadings<'_>> {
    let first_line = table.rows(b'\t').next()?.map_or(1, |row| row.line);
    Headings::find(table, &COLUMNS, |headings| {
        let [name, first, last, ..] = headings.positions;
        // Further down a bare list, "Team" is somebody's name, and taking it for a heading would lose those above.
        let is_clear = headings.weight > 1 || headings.row.line == first_line || headings.row.cells.len() > 1;
        name.or(first).or(last).is_some() && is_clear
    })
}

fn read_columns(headings: &RosterHeadings<'_>) -> Result<Vec<NewEntrant>, FileError> {
    headings.refuse_repeated()?;
    if could_be_a_name(headings) {
        return Err(Problem::NoNameColumn.at(headings.row.line));
    }
    let name_columns = name_columns(headings);
    let mut entrants = Vec::new();
    let mut lines_by_number = HashMap::new();
    for row in headings.body() {
        let row = row?;
        let at_line = |problem: Problem| problem.at(row.line);
        let Some(entrant) = entrant(headings, name_columns, &row).map_err(at_line)? else { continue };
        if let Some(number) = entrant.number
            && let Some(other_line) = lines_by_number.insert(number, row.line)
        {
            return Err(at_line(Problem::RepeatedNumber { number, other_line }));
        }
        entrants.push(entrant);
        refuse_count(entrants.len()).map_err(at_line)?;
    }
    Ok(entrants)
}

/// "Gracz, Jan" may be two headings, or somebody in a bare list.
fn could_be_a_name(headings: &RosterHeadings<'_>) -> bool {
    let whole_line = || headings.table.rows(b'\t').flatten().find(|row| row.line == headings.row.line);
    let as_name = || headings.row.filled().collect::<Vec<_>>().join(", ");
    headings.weight == 1
        && headings.row.filled().count() == 2
        && whole_line().is_some_and(|row| row.cells == [as_name()])
}

/// The one or two columns that make up a name.
fn name_columns(headings: &RosterHeadings<'_>) -> [Option<usize>; 2] {
    let [name, first, last, ..] = headings.positions;
    let is_one_of = |keys: &[&str]| keys.contains(&key(headings.row.cell(name)).as_str());
    match (name, first, last) {
        // Beside a surname alone, "Name" is the first name.
        (Some(_), None, Some(_)) if is_one_of(&["name", "nama"]) => [name, last],
        (Some(_), Some(_), Some(_)) if !is_one_of(COLUMNS[0].plain) => [first, last],
        (Some(_), ..) => [name, None],
        (None, ..) => [first, last],
    }
}

/// None for a row that is nobody's, such as a note or a numbered line that was never filled in.
fn entrant(
    headings: &RosterHeadings<'_>,
    [first, last]: [Option<usize>; 2],
    row: &Row<'_>,
) -> Result<Option<NewEntrant>, Problem> {
    let [.., number, nation] = headings.positions;
    headings.refuse_extra_cell(row)?;
    let joined = format!("{} {}", values::name(row.cell(first))?, values::name(row.cell(last))?);
    let name = values::within_length(joined.trim())?;
    let nation = values::name(row.cell(nation))?;
    if name.is_empty() {
        return if nation.is_empty() && row.filled().count() == 1 { Ok(None) } else { Err(Problem::MissingName) };
    }
    let number = match row.cell(number) {
        "" => None,
        cell => Some(
            values::counting_number(cell, limits::NUMBER)
                .ok_or_else(|| Problem::BadNumber { value: excerpt(cell), limit: limits::NUMBER })?,
        ),
    };
    let nation = Some(nation.to_owned()).filter(|nation| !nation.is_empty());
    Ok(Some(NewEntrant { number, nation, ..NewEntrant::named(name) }))
}
