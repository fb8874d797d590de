//! Reads a results sheet.

mod columns;
mod players;
mod pod;
mod result;
mod round_name;
mod rounds;
mod row;
mod tom;

use std::collections::BTreeSet;

use roundcall_core::sheets::{PLAYOFF, Sheet};

use crate::error::{FileError, Problem, excerpt};
use crate::left_out::{self, Flag, LeftOut};
use crate::table::{self, File, Headed, Row, Table, key};
use crate::values;
use columns::Columns;
pub(crate) use columns::has_results;
use players::Players;
use round_name::{RoundFinder, RoundName};
use rounds::Rounds;
use row::RowReader;
pub(crate) use row::has_remark;
pub(crate) use tom::is_one as is_of_tom;

type SheetHeadings<'a> = Headed<'a, Columns>;

#[derive(Debug, PartialEq, Eq)]
pub struct ReadSheet {
    pub sheet: Sheet,
    /// In a workbook, the one that was read, or all of them where each round has its own. In a TOM file of several
    /// pools, its divisions.
    pub tab: Option<String>,
    pub left_out: Vec<LeftOut>,
}

/// As [`read_sheet`], but each of a TOM file's pools where no `tab` chooses one.
pub fn read_sheets(file: File) -> Result<Vec<ReadSheet>, FileError> {
    if !tom::is_one(file) {
        return read_table(file).map(|only| vec![only]);
    }
    let mut pools = tom::read(file)?;
    if let Some(wanted) = file.tab {
        let tabs = tabs_of(&pools);
        pools.retain(|pool| pool.tab.iter().any(|own| key(own) == key(wanted)) || pool.tab.is_none());
        pools.first().ok_or_else(|| Problem::UnknownTab { value: excerpt(wanted), tabs })?;
    }
    Ok(pools)
}

/// Every pool of a file that has to be TOM's, whatever its `tab`.
pub fn read_save(file: File) -> Result<Vec<ReadSheet>, FileError> {
    if tom::is_one(file) { tom::read(file) } else { Err(Problem::NotTom.into()) }
}

fn tabs_of(pools: &[ReadSheet]) -> String {
    pools.iter().filter_map(|pool| pool.tab.as_deref()).collect::<Vec<_>>().join(", ")
}

/// The pools of a TOM file that has several, which are chosen as a workbook's tabs are.
pub(crate) fn pools_in(file: File) -> Vec<String> {
    let pools = tom::is_one(file).then(|| tom::read(file).ok()).flatten();
    pools.into_iter().flatten().filter_map(|pool| pool.tab).collect()
}

/// Reads a results sheet from CSV, XLSX or ODS, or one pool of a TOM file. Its rounds must run from 1 without a gap.
pub fn read_sheet(file: File) -> Result<ReadSheet, FileError> {
    let only = <[ReadSheet; 1]>::try_from(read_sheets(file)?);
    only.map(|[only]| only).map_err(|pools| Problem::SeveralTabs { tabs: tabs_of(&pools) }.into())
}

fn read_table(file: File) -> Result<ReadSheet, FileError> {
    let tables = file.tables()?;
    let parts = find_headings(&tables)?;
    let tab = parts[0].table.tab.as_ref().map(|_| table::names_of(parts.iter().map(|part| part.table)));
    let mut reader = Reader::default();
    parts.iter().try_for_each(|part| reader.read(part).map_err(|error| error.in_tab(&part.table.tab)))?;
    let Reader { players, rounds, left_out, .. } = reader;
    let sheet = players.finish(rounds).map_err(|error| error.in_tab(&tab))?;
    Ok(ReadSheet { sheet, tab, left_out })
}

#[derive(Default)]
struct Reader {
    players: Players,
    rounds: Rounds,
    finder: RoundFinder,
    /// The last row's.
    stage: String,
    left_out: Vec<LeftOut>,
}

impl Reader {
    fn read(&mut self, headings: &SheetHeadings) -> Result<(), FileError> {
        let (columns, tab) = (&headings.columns, &headings.table.tab);
        columns.repeated.map_or(Ok(()), |column| Err(headings.repeated(column)))?;
        RoundName::of(headings.table.name()).into_iter().for_each(|name| self.finder.subtitle(name));
        headings.titles().for_each(|row| self.subtitle(headings, &row));
        // "Round 1" may stand where the tables' heading would.
        let in_headings = self.round_beside(headings, &headings.row);
        let rows = RowReader::new(headings, columns.table.or(in_headings));
        let (mut omitted, mut unused) = (None, BTreeSet::new());
        for row in headings.body() {
            let row = row?;
            let is_heading = |column| row.cell(Some(column)).eq_ignore_ascii_case(headings.row.cell(Some(column)));
            if columns.of_the_match().all(is_heading) {
                self.round_beside(headings, &row);
            } else if rows.is_no_match(&row) {
                self.subtitle(headings, &row);
            } else {
                self.enter(&rows, &row, tab).map_err(|problem| match problem {
                    Problem::MissingRound if columns.round.is_none() => Problem::NoRoundColumn.at(headings.row.line),
                    problem => problem.at(row.line),
                })?;
                unused.extend(rows.doubtful_columns(&row));
            }
            omitted =
                omitted.or(Some((row.line, excerpt(row.cell(columns.omitted)))).filter(|(_, text)| !text.is_empty()));
        }
        let said = |(line, text), why| LeftOut { line, tab: tab.clone(), text, why };
        self.left_out.extend(omitted.map(|found| said(found, Flag::Omitted)));
        self.left_out.extend(
            unused
                .into_iter()
                .map(|column| said((headings.row.line, excerpt(headings.row.cell(Some(column)))), Flag::Column)),
        );
        Ok(())
    }

    fn enter(&mut self, rows: &RowReader, row: &Row, tab: &Option<String>) -> Result<(), Problem> {
        let entry = rows.read(row, &mut self.finder)?;
        let mut point_out =
            |text, why| left_out::add(&mut self.left_out, LeftOut { line: row.line, tab: tab.clone(), text, why });
        if entry.is_unmarked_bye {
            point_out(row.text(), Flag::AsBye);
        }
        let is_new = entry.stage != self.stage && key(entry.stage) != PLAYOFF;
        if is_new && entry.system.is_none() && RoundName::of(entry.stage).is_some_and(RoundName::is_of_playoff) {
            point_out(excerpt(entry.stage), Flag::AsQualifying);
        }
        entry.stage.clone_into(&mut self.stage);
        let kind = self.players.enter(&entry)?;
        self.rounds.add(&entry, kind)
    }

    /// In a row of headings: the column that names the round below it.
    fn round_beside(&mut self, headings: &SheetHeadings, row: &Row) -> Option<usize> {
        let mut others =
            (0..row.cells.len().min(32)).filter(|at| headings.columns.of_the_match().all(|column| column != *at));
        let (column, name) = others.find_map(|at| Some((at, RoundName::of(row.cell(Some(at)))?)))?;
        self.finder.subtitle(name);
        Some(column)
    }

    /// A row that is no match either names the round below it, or is a note.
    fn subtitle(&mut self, headings: &SheetHeadings, row: &Row) {
        let is_unfilled = |cell: &str| values::counting_number(row::without_table_word(cell), u32::MAX).is_some();
        // Standings may fill the cells to the left of the matches.
        let names_rounds =
            |&at: &usize| Some(at) == headings.columns.table || RoundName::of(headings.row.cell(Some(at))).is_some();
        let beside = (0..row.cells.len().min(32)).filter(names_rounds).map(|at| row.cell(Some(at)));
        match row.filled().take(4).chain(beside).find_map(RoundName::of) {
            Some(name) if name.number.is_some() || headings.columns.round.is_none() => self.finder.subtitle(name),
            // A table that was numbered and never filled says nothing.
            _ if row.line > headings.row.line && row.filled().all(is_unfilled) => {
                let number = values::counting_number(row.cell(headings.columns.round), u32::MAX);
                number.into_iter().for_each(|number| self.finder.subtitle(RoundName::numbered(number)));
            }
            _ => {
                let mentioned =
                    row.filled().take(4).find_map(RoundName::mentioned).filter(|_| headings.columns.round.is_none());
                mentioned.into_iter().for_each(|name| self.finder.subtitle(name));
                left_out::note(&mut self.left_out, row, &headings.table.tab);
            }
        }
    }
}

/// The one table that has a sheet's headings and any rows, or each of those that are named after a round.
fn find_headings(tables: &[Table]) -> Result<Vec<SheetHeadings<'_>>, FileError> {
    let headed = tables.iter().filter_map(|table| Headed::find(table, |row, _| Columns::of(row)));
    let (mut complete, incomplete): (Vec<_>, Vec<_>) =
        headed.partition(|headings| headings.columns.missing().is_none());
    if complete.iter().any(|headings| headings.body().next().is_some()) {
        complete.retain(|headings| headings.body().next().is_some());
    }
    let is_a_round = |table: &Table| RoundName::of(table.name()).is_some();
    let mut unread: Vec<&Table> = tables.iter().collect();
    if !complete.is_empty() {
        if !complete.iter().all(|headings| is_a_round(headings.table)) {
            table::refuse_several(complete.iter().map(|headings| headings.table))?;
            return Ok(complete);
        }
        // Where each round has its tab, none may be passed over.
        unread.retain(|table| {
            is_a_round(table)
                && Headed::find(table, |row, _| Columns::of(row)).is_none_or(|found| found.columns.missing().is_some())
        });
        if unread.is_empty() {
            return Ok(complete);
        }
    }
    let incomplete = incomplete.iter().filter(|headings| unread.iter().any(|table| table.tab == headings.table.tab));
    let nearest = incomplete.max_by_key(|headings| headings.columns.players.is_some());
    let refusal = nearest
        .and_then(|headings| Some(headings.columns.missing()?.at(headings.row.line).in_tab(&headings.table.tab)));
    Err(refusal.unwrap_or_else(|| match unread[..] {
        [] => Problem::NoRows.into(),
        [table] => match table.rows(table.separators()[0]).next() {
            None => Problem::NoRows.into(),
            Some(Ok(row)) => Problem::NoPlayerColumns.at(row.line),
            Some(Err(error)) => error,
        }
        .in_tab(&table.tab),
        _ => FileError::from(Problem::NoPlayerColumns).in_tab(&Some(table::names_of(unread.iter().copied()))),
    }))
}
