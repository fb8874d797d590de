//! Reads a roster: names, with optional numbers, nations and team members.

use std::collections::{HashMap, HashSet};

use roundcall_core::engine::limits;
use roundcall_core::sheets::NewEntrant;

use crate::error::{FileError, Problem, excerpt};
use crate::headings::{Column, Headings, key};
use crate::members::MemberColumns;
use crate::name_list::{self, ListKind};
use crate::table::{self, Row, Table};
use crate::team_list;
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
    NATION,
];

/// The same columns where each row is a team. "Team" comes after "Name" because beside it, it means a club.
#[rustfmt::skip]
const TEAM_COLUMNS: [Column; 5] = [
    Column {
        plain: &["teamname", "nazwadruzyny", "nazwazespolu", "namapasukan"],
        vague: &["name", "nazwa", "nama", "team", "teams", "druzyna", "druzyny", "zespol", "zespoly", "pasukan"],
    },
    UNUSED,
    UNUSED,
    Column {
        plain: &["number", "teamnumber", "teamno", "entrantnumber", "numer", "numerdruzyny", "nrdruzyny", "nombor"],
        vague: &["nr", "no", "num", "nopasukan", "lp", "bil"],
    },
    NATION,
];

const NATION: Column = Column { plain: &["nation", "nacja", "narod", "negara"], vague: &[] };
const UNUSED: Column = Column { plain: &[], vague: &[] };

/// Entrants, each after the number of their line.
pub type Lined = Vec<(usize, NewEntrant)>;

type RosterHeadings<'a> = Headings<'a, 5>;

/// Reads a table with a name column, or a bare list of names, from CSV, XLSX or ODS.
pub fn read_roster(bytes: &[u8]) -> Result<Vec<NewEntrant>, FileError> {
    Ok(read_roster_lines(bytes)?.into_iter().map(|(_, entrant)| entrant).collect())
}

pub fn read_roster_lines(bytes: &[u8]) -> Result<Lined, FileError> {
    read_tables(&Table::all_in(bytes)?, ListKind::Bare)
}

/// Reads a text box: one name a line, or cells pasted from a spreadsheet with their headings.
pub fn read_pasted_names(text: &str) -> Result<Lined, FileError> {
    table::refuse_too_large(text.as_bytes())?;
    read_tables(&[Table::from_text(text)], ListKind::Pasted)
}

/// Reads a text box with one team a line: `Riders: Ola, Jan`, a name alone, or cells pasted from a spreadsheet.
pub fn read_pasted_teams(text: &str) -> Result<Lined, FileError> {
    table::refuse_too_large(text.as_bytes())?;
    let table = Table::from_text(text);
    let found = find_layout(&table).or_else(|| Some((find_headings(&table, &TEAM_COLUMNS)?, None)));
    // In "Riders: Ola, Gracz" the last word is somebody's name.
    let found = found.filter(|(headings, _)| !headings.row.filled().any(|cell| cell.contains(": ")));
    refuse_none(match found {
        Some((headings, members)) if headings.row.filled().count() > 1 => read_columns(&headings, members.as_ref())?,
        Some((headings, _)) => team_list::read(&table, Some(&headings.row))?,
        None => team_list::read(&table, None)?,
    })
}

fn read_tables(tables: &[Table], kind: ListKind) -> Result<Lined, FileError> {
    let found: Vec<_> = tables.iter().filter_map(find_layout).take(2).collect();
    table::refuse_several(found.iter().map(|(headings, _)| headings.table))?;
    let entrants = match (found.first(), tables.first()) {
        (Some((headings, _)), _) if headings.row.cells.len() == 1 && headings.table.tab.is_none() => {
            let kind = if kind == ListKind::Bare { ListKind::Column } else { kind };
            name_list::read(headings.table, Some(&headings.row), kind)?
        }
        (Some((headings, members)), _) => read_columns(headings, members.as_ref())?,
        (None, Some(first)) => {
            table::refuse_several(tables.iter())?;
            name_list::read(first, None, kind)?
        }
        (None, None) => Vec::new(),
    };
    refuse_none(entrants)
}

pub(crate) fn is_name_heading(heading: &str) -> bool {
    let key = key(heading);
    COLUMNS[..3]
        .iter()
        .chain(&TEAM_COLUMNS[..1])
        .any(|column| column.plain.contains(&key.as_str()) || column.vague.contains(&key.as_str()))
}

fn refuse_none(entrants: Lined) -> Result<Lined, FileError> {
    if entrants.is_empty() { Err(Problem::NoRows.into()) } else { Ok(entrants) }
}

/// The headings, and in a roster of teams the members' columns.
fn find_layout(table: &Table) -> Option<(RosterHeadings<'_>, Option<MemberColumns>)> {
    let of_teams = Headings::find(table, &TEAM_COLUMNS, |headings| {
        headings.positions[0].is_some() && MemberColumns::find(&headings.row).is_some()
    });
    if let Some(headings) = of_teams
        && let Some(members) = MemberColumns::find(&headings.row)
        && !is_people_with_clubs(&headings, &members)
    {
        return Some((headings, Some(members)));
    }
    find_headings(table, &COLUMNS).map(|headings| (headings, None))
}

/// "Players" beside "Team" may also be one person a row, which shows when a club is shared or left out.
fn is_people_with_clubs(headings: &RosterHeadings<'_>, members: &MemberColumns) -> bool {
    let rows = || headings.body().flatten().filter(|row| !row.cell(members.list()).is_empty());
    let mut clubs = HashSet::from([String::new()]);
    COLUMNS[0].vague.contains(&key(headings.row.cell(members.list())).as_str())
        && rows().all(|row| members.read(&row).is_ok_and(|people| people.len() <= 1))
        && rows().any(|row| !clubs.insert(row.cell(headings.positions[0]).to_owned()))
}

fn find_headings<'a>(table: &'a Table, columns: &[Column; 5]) -> Option<RosterHeadings<'a>> {
    let first_line = table.rows(b'\t').next()?.map_or(1, |row| row.line);
    Headings::find(table, columns, |headings| {
        let [name, first, last, ..] = headings.positions;
        // Further down a bare list, "Team" is somebody's name, and taking it for a heading would lose those above.
        let is_clear = headings.weight > 1 || headings.row.line == first_line || headings.row.cells.len() > 1;
        name.or(first).or(last).is_some() && is_clear
    })
}

fn read_columns(headings: &RosterHeadings<'_>, members: Option<&MemberColumns>) -> Result<Lined, FileError> {
    headings.refuse_repeated()?;
    if let Some(members) = members {
        members.refuse_repeated(&headings.row).map_err(|problem| problem.at(headings.row.line))?;
    } else if could_be_a_name(headings) {
        return Err(Problem::NoNameColumn.at(headings.row.line));
    }
    let name_columns = name_columns(headings);
    let particulars = ["realname", "contact", "representative"]
        .map(|wanted| headings.row.cells.iter().position(|cell| key(cell) == wanted));
    let mut entrants = Vec::new();
    let mut lines_by_number = HashMap::new();
    for row in headings.body() {
        let row = row?;
        // The frame round text copied from a chat.
        if row.filled().eq(["```"]) {
            continue;
        }
        let at_line = |problem: Problem| problem.at(row.line);
        let Some(entrant) = entrant(headings, name_columns, members, &row).map_err(at_line)? else { continue };
        let entrant = with_particulars(entrant, particulars, &row).map_err(at_line)?;
        if let Some(number) = entrant.number
            && let Some(other_line) = lines_by_number.insert(number, row.line)
        {
            return Err(at_line(Problem::RepeatedNumber { number, other_line }));
        }
        entrants.push((row.line, entrant));
        refuse_count(entrants.len()).map_err(at_line)?;
    }
    Ok(entrants)
}

/// The further columns of an exported roster.
fn with_particulars(
    entrant: NewEntrant,
    [real_name, contact, seat]: [Option<usize>; 3],
    row: &Row<'_>,
) -> Result<NewEntrant, Problem> {
    let text = |column| {
        Ok::<_, Problem>(
            Some(values::within_length(values::name(row.cell(column))?)?.to_owned()).filter(|text| !text.is_empty()),
        )
    };
    let representative = values::counting_number(row.cell(seat), entrant.members.len() as u32).map(|seat| seat as u8);
    Ok(NewEntrant { real_name: text(real_name)?, contact: text(contact)?, representative, ..entrant })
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
    members: Option<&MemberColumns>,
    row: &Row<'_>,
) -> Result<Option<NewEntrant>, Problem> {
    let [.., number, nation] = headings.positions;
    headings.refuse_extra_cell(row)?;
    let joined = format!("{} {}", values::name(row.cell(first))?, values::name(row.cell(last))?);
    let name = values::within_length(joined.trim())?;
    let nation = values::name(row.cell(nation))?;
    let members = members.map(|columns| columns.read(row)).transpose()?.unwrap_or_default();
    if name.is_empty() {
        let is_note = nation.is_empty() && members.is_empty() && row.filled().count() == 1;
        return if is_note { Ok(None) } else { Err(Problem::MissingName) };
    }
    let number = match row.cell(number) {
        "" => None,
        cell => Some(
            values::counting_number(cell, limits::NUMBER)
                .ok_or_else(|| Problem::BadNumber { value: excerpt(cell), limit: limits::NUMBER })?,
        ),
    };
    let nation = Some(nation.to_owned()).filter(|nation| !nation.is_empty());
    Ok(Some(NewEntrant { number, nation, members, ..NewEntrant::named(name) }))
}
