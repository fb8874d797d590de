//! Reads a results sheet.

mod players;
mod result;
mod rounds;
mod row;

use roundcall_core::sheets::Sheet;

use crate::error::{FileError, Problem};
use crate::headings::{Column, Headings};
use crate::table::{self, Table};
use players::Players;
use rounds::Rounds;
use row::WrittenRow;

#[rustfmt::skip]
const COLUMNS: [Column; 6] = [
    Column {
        plain: &["round", "roundno", "roundnumber", "runda", "nrrundy", "numerrundy", "pusingan"],
        vague: &["rnd", "rd"],
    },
    Column {
        plain: &["table", "tableno", "tablenumber", "stol", "stolik", "nrstolu", "meja", "nomeja"],
        vague: &["tbl"],
    },
    Column {
        plain: &["player1", "playera", "playerone", "gracz1", "gracza", "zawodnik1", "pemain1", "pemaina"],
        vague: &["player1name", "p1", "player", "gracz", "pemain", "team1", "teama", "druzyna1", "pasukan1"],
    },
    Column {
        plain: &["player2", "playerb", "playertwo", "gracz2", "graczb", "zawodnik2", "pemain2", "pemainb"],
        vague: &["player2name", "p2", "opponent", "przeciwnik", "lawan", "team2", "teamb", "druzyna2", "pasukan2"],
    },
    Column { plain: &["result", "wynik", "keputusan"], vague: &["results", "outcome", "score", "rezultat", "skor"] },
    Column { plain: &["stage", "etap", "peringkat"], vague: &["phase", "faza", "fasa"] },
];

type SheetHeadings<'a> = Headings<'a, 6>;

/// Reads a results sheet from CSV, XLSX or ODS. Its rounds must run from 1 without a gap.
pub fn read_sheet(bytes: &[u8]) -> Result<Sheet, FileError> {
    let tables = Table::all_in(bytes)?;
    let headings = find_headings(&tables)?;
    let (mut players, mut rounds) = (Players::default(), Rounds::default());
    for row in headings.body() {
        let row = row?;
        let at_line = |problem: Problem| problem.at(row.line);
        if let Some(entry) = WrittenRow::read(&headings, &row).map_err(at_line)? {
            let kind = players.enter(&entry).map_err(at_line)?;
            rounds.add(&entry, kind).map_err(at_line)?;
        }
    }
    let rounds = rounds.finish()?;
    Ok(Sheet { names: players.finish()?, rounds, rounds_before: 0 })
}

fn find_headings(tables: &[Table]) -> Result<SheetHeadings<'_>, FileError> {
    let mut refusal = None;
    let mut complete = Vec::new();
    for headings in tables.iter().filter_map(|table| Headings::find(table, &COLUMNS, |headings| headings.weight > 2)) {
        match missing_column(&headings) {
            Some(problem) => refusal = refusal.or(Some(problem.at(headings.row.line))),
            None => complete.push(headings),
        }
        table::refuse_several(complete.iter().map(|headings| headings.table))?;
    }
    let headings = complete.pop().ok_or_else(|| refusal.unwrap_or_else(|| why_no_headings(tables)))?;
    headings.refuse_repeated()?;
    Ok(headings)
}

fn missing_column(headings: &SheetHeadings<'_>) -> Option<Problem> {
    match headings.positions {
        [_, _, None, ..] | [_, _, _, None, ..] => Some(Problem::NoPlayerColumns),
        [None, ..] => Some(Problem::NoRoundColumn),
        [.., None, _] => Some(Problem::NoResultColumn),
        _ => None,
    }
}

fn why_no_headings(tables: &[Table]) -> FileError {
    match tables.first().and_then(|table| table.rows(table.separators()[0]).next()) {
        None => Problem::NoRows.into(),
        Some(Ok(row)) => Problem::NoPlayerColumns.at(row.line),
        Some(Err(error)) => error,
    }
}
