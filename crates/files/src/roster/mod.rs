//! Reads a roster, as a person typed it or a form or a ticket shop saved it.

mod bare;
mod candidates;
mod columns;
mod entrant;
mod finishers;
mod heading;
mod members;
mod people;
mod status;
mod ticket;

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::sheets::NewEntrant;

pub use candidates::{Candidate, Lined, Rows};
pub use columns::Use;
pub use finishers::{ReadStandings, read_standings};
pub use people::{ReadPeople, read_people};

use crate::error::{FileError, Problem};
use crate::left_out::{self, LeftOut};
use crate::table::{self, File, Headed, Row, Table, key, keys};
use crate::values;

/// Far more than any real roster has.
const CELLS: usize = 4_000_000;
/// Of several tabs with names, one that is called so is the roster.
const TAB_NAMES: [&str; 9] =
    ["roster", "player", "participant", "attendee", "regist", "gracze", "uczestnicy", "pemain", "peserta"];

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// Whether the event is one of teams.
    pub teams: bool,
    /// Whether the first row is headings, if somebody has said.
    pub has_headings: Option<bool>,
}

pub struct Roster {
    /// Empty where the file has none.
    pub headings: Vec<String>,
    /// The one that was read, in a workbook.
    pub tab: Option<String>,
    uses: Vec<Use>,
    rows: Vec<Row>,
    titles: Vec<LeftOut>,
    heading_line: usize,
    /// Why the uses need somebody's word.
    doubt: Option<FileError>,
    /// In a text with headings, a cell beyond them shows that an unquoted separator has shifted the row.
    is_bounded: bool,
    teams: bool,
    fee: Option<ticket::Fee>,
}

/// Reads a table with a column of names, or a bare list, from CSV, XLSX or ODS.
pub fn read_roster(file: File, layout: Layout) -> Result<Roster, FileError> {
    let tables = file.tables()?;
    let read = |table| (table, Roster::of(table, layout, false).map_err(|error| error.in_tab(&table.tab)));
    let mut found: Vec<_> = tables.iter().map(read).collect();
    let fit = |(table, read): &(&Table, Result<Roster, FileError>)| {
        let is_headed = read.as_ref().is_ok_and(|roster| !roster.headings.is_empty());
        let is_clear = is_headed && read.as_ref().is_ok_and(|roster| roster.doubt.is_none());
        let is_named = TAB_NAMES.iter().any(|word| key(table.name()).starts_with(word));
        (is_named && is_headed, is_clear, is_headed, is_named && read.is_ok())
    };
    let best = found.iter().map(fit).max();
    found.retain(|one| Some(fit(one)) == best);
    table::refuse_several(found.iter().map(|(table, _)| *table))?;
    found.pop().ok_or(Problem::NoRows)?.1
}

/// Reads a text box: a name a line, a team a line such as `Riders: Ola, Jan`, or cells from a spreadsheet.
pub fn read_pasted(text: &str, teams: bool) -> Result<Roster, FileError> {
    table::refuse_too_large(text.as_bytes())?;
    Roster::of(&Table::from_text(text)?, Layout { teams, has_headings: None }, true)
}

/// Reads one typed team: `Riders: Ola, Jan`, or its name alone.
pub fn read_team(typed: &str) -> Result<NewEntrant, FileError> {
    let typed = names::tidy(typed);
    let cells = bare::cells_of(&typed, true);
    let name = Some(values::name(cells[0])?).filter(|name| !name.is_empty()).ok_or(Problem::MissingName)?;
    Ok(NewEntrant { members: members::listed(cells.get(1).unwrap_or(&""))?, ..NewEntrant::named(name) })
}

fn collected(rows: impl Iterator<Item = Result<Row, FileError>>, teams: bool) -> Result<Vec<Row>, FileError> {
    let (most, mut cells) = (limits::ENTRANTS * if teams { limits::MEMBERS } else { 1 }, 0);
    let counted = |(place, row): (usize, Result<Row, FileError>)| {
        let row = row?;
        cells += row.cells.len();
        match () {
            () if place == most => Err(Problem::TooManyEntrants { limit: limits::ENTRANTS }.at(row.line)),
            () if cells > CELLS => Err(Problem::TOO_LARGE.into()),
            () => Ok(row),
        }
    };
    rows.enumerate().map(counted).collect()
}

impl Roster {
    fn of(table: &Table, Layout { teams, has_headings }: Layout, is_pasted: bool) -> Result<Self, FileError> {
        let weigh = |row: &Row, place| {
            // In "Riders: Ola, Gracz" the last word is somebody's name.
            let is_team = teams && row.cell(Some(0)).contains(": ") && (is_pasted || row.cells.len() < 4);
            Some((columns::weight(row, place == 0).filter(|_| !is_team)?, ()))
        };
        let empty = Self {
            headings: vec![],
            tab: table.tab.clone(),
            uses: vec![],
            rows: vec![],
            titles: vec![],
            heading_line: 0,
            doubt: None,
            is_bounded: false,
            teams,
            fee: None,
        };
        // One vague word below rows that are just as wide is in somebody's name, as in "Reed, Nick".
        let is_a_row = |headed: &Headed<()>| {
            let width = headed.row.filled().count();
            width > 1
                && columns::weight(&headed.row, true) == Some(1)
                && headed.titles().any(|row| row.filled().count() >= width)
        };
        let mut roster =
            match Headed::find(table, weigh).filter(|headed| has_headings != Some(false) && !is_a_row(headed)) {
                Some(headed) => empty.under(headed, is_pasted)?,
                None => empty.bare(table, has_headings, is_pasted)?,
            };
        let width = roster.rows.iter().map(|row| row.cells.len()).max().ok_or(Problem::NoRows)?;
        roster.uses.resize(if roster.is_bounded { 0 } else { width }.max(roster.headings.len()), Use::Ignore);
        Ok(roster)
    }

    /// For a game with age divisions, takes up the columns that give them. Elsewhere they are nobody's business.
    pub fn with_ages(mut self, has_divisions: bool) -> Self {
        for wanted in [Use::Born, Use::Division].into_iter().filter(|_| has_divisions) {
            let fits = |(text, used): &(&String, &mut Use)| {
                **used == Use::Ignore && heading::meaning(text).is_some_and(|meaning| meaning.used == wanted)
            };
            self.headings.iter().zip(&mut self.uses).find(fits).into_iter().for_each(|(_, used)| *used = wanted);
        }
        let has_years = |column: usize| {
            let mut cells =
                self.rows.iter().filter_map(|row| row.cells.get(column)).filter(|cell| !cell.is_empty()).peekable();
            cells.peek().is_some()
                && cells.all(|cell| values::year_in(cell).is_some_and(|year| (1900..2100).contains(&year)))
        };
        let unheaded = (0..self.uses.len()).filter(|_| has_divisions && self.headings.is_empty());
        if let Some(column) = unheaded.clone().find(|&column| self.uses[column] == Use::Ignore && has_years(column)) {
            self.uses[column] = Use::Born;
        }
        self
    }

    fn under(mut self, mut headed: Headed<()>, is_pasted: bool) -> Result<Self, FileError> {
        // In one column, a comma is part of the name.
        let is_list = headed.row.cells.len() == 1;
        headed.separator = if is_list { b'\t' } else { headed.separator };
        headed.titles().for_each(|row| left_out::note(&mut self.titles, &row, &self.tab));
        // It is a heading in Polish, and a name in English.
        if headed.row.filled().any(|cell| cell == "Nick") && columns::weight(&headed.row, true) == Some(1) {
            left_out::note(&mut self.titles, &headed.row, &self.tab);
        }
        (self.rows, self.heading_line) = (collected(headed.body(), self.teams)?, headed.row.line);
        self.headings = headed.row.cells.iter().map(ToString::to_string).collect();
        if let Some(list) = (is_list && is_pasted).then(|| bare::as_list(&self.rows, self.teams, true)).flatten() {
            return Ok(self.listing(list));
        }
        let (uses, repeated) = columns::guess(&headed.row, &self.rows, self.teams);
        // "Gracz, Jan" may be two headings, or somebody in a bare list.
        let line = || headed.table.rows(b'\t').flatten().find(|row| row.line == headed.row.line);
        let is_a_name = uses.len() == 2
            && columns::weight(&headed.row, true) == Some(1)
            && line().is_some_and(|row| row.cells == [self.headings.join(", ")]);
        let is_a_sheet =
            uses.contains(&Use::Member) && !uses.contains(&Use::Team) && crate::sheet::has_results(&keys(&headed.row));
        self.doubt = repeated.map(|column| headed.repeated(column));
        self.doubt = self.doubt.or((is_a_name || is_a_sheet).then(|| Problem::NoNameColumn.at(headed.row.line)));
        Ok(Self { is_bounded: self.tab.is_none(), ..self }.using(uses, headed.row.line))
    }

    fn bare(mut self, table: &Table, has_headings: Option<bool>, is_pasted: bool) -> Result<Self, FileError> {
        let lines = collected(table.rows(b'\t'), self.teams)?;
        let first_line = lines.first().map_or(1, |row| row.line);
        if let Some(list) = bare::as_list(&lines, self.teams, is_pasted).filter(|_| has_headings != Some(true)) {
            return Ok(self.listing(list));
        }
        self.rows = collected(table.rows(bare::separator(table)), self.teams)?;
        if has_headings.unwrap_or_else(|| bare::begins_with_headings(&self.rows)) && !self.rows.is_empty() {
            self.headings = self.rows.remove(0).cells.iter().map(ToString::to_string).collect();
            // Under a heading that does not say so, the only words may as well be decks.
            self.doubt = has_headings.is_none().then(|| Problem::NoNameColumn.at(first_line));
        }
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let uses = bare::uses(&self.rows, width, self.teams);
        Ok(self.using(uses, first_line))
    }

    fn listing(mut self, list: Vec<Row>) -> Self {
        let is_title = |row: &Row| row.cell(Some(0)).ends_with(':') && !self.teams;
        let (titles, rows): (Vec<_>, Vec<_>) =
            list.into_iter().filter(|row| row.filled().next().is_some()).partition(is_title);
        titles.iter().for_each(|row| left_out::note(&mut self.titles, row, &self.tab));
        let members = std::iter::repeat_n(Use::Member, rows.iter().map(|row| row.cells.len() - 1).max().unwrap_or(0));
        let name = if members.len() > 0 { Use::Team } else { Use::Name };
        Self { uses: [name].into_iter().chain(members).collect(), rows, ..self }
    }

    fn using(self, uses: Vec<Use>, line: usize) -> Self {
        let is_named = uses.iter().any(|used| used.is_a_name() || matches!(used, Use::Team | Use::Member));
        Self { doubt: self.doubt.or((!is_named).then(|| Problem::NoNameColumn.at(line))), uses, ..self }
    }

    /// What each column is taken to hold.
    pub fn uses(&self) -> &[Use] {
        &self.uses
    }

    /// In place of the guess. Columns beyond those given are not used.
    pub fn choose(&mut self, uses: impl Iterator<Item = Use>) {
        self.uses = uses.chain(std::iter::repeat(Use::Ignore)).take(self.uses.len()).collect();
        let is_named =
            self.uses.iter().any(|used| used.is_a_name() || matches!(used, Use::Team | Use::Member | Use::Nickname));
        self.doubt = (!is_named).then(|| Problem::NoNameColumn.into());
    }

    /// Refused while the columns are in doubt.
    pub fn require_clear(&self) -> Result<(), FileError> {
        self.doubt.clone().map_or(Ok(()), |doubt| Err(doubt.in_tab(&self.tab)))
    }

    /// Of the row that begins on that line.
    fn cell(&self, line: usize, column: Option<usize>) -> &str {
        self.rows.binary_search_by_key(&line, |row| row.line).map_or("", |place| self.rows[place].cell(column))
    }

    /// The column's first cell that is not empty.
    pub fn sample(&self, column: usize) -> &str {
        self.rows.iter().take(1000).map(|row| row.cell(Some(column))).find(|cell| !cell.is_empty()).unwrap_or_default()
    }
}
