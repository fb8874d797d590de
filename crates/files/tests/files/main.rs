//! The readers and writers, through their public interface.
#![cfg(test)]

mod cards;
mod deck_exports;
mod deck_styles;
mod decks;
mod encodings;
mod exports;
mod people;
mod pictures;
mod pods;
mod properties;
mod refusals;
mod roster_columns;
mod rosters;
mod sheet_shapes;
mod sheets;
mod styles;
mod teams;
mod tickets;
mod tom;
mod workbooks;
mod writing;

use roundcall_core::decks::{CardTable, List};
use roundcall_core::sheets::{NewEntrant, Sheet};
use roundcall_files::{File, FileError, Layout, Roster, write_sheet};

const HEADINGS: &str = "round,table,player1,player2,result\n";
const TEAMS: Layout = Layout { teams: true, has_headings: None };

fn read_sheet(file: impl AsRef<[u8]>) -> Result<Sheet, FileError> {
    Ok(roundcall_files::read_sheet(File::new(&file))?.sheet)
}

fn read_deck(file: impl AsRef<[u8]>) -> Result<List, FileError> {
    roundcall_files::read_deck(File::new(&file))
}

fn read_cards(file: impl AsRef<[u8]>) -> Result<CardTable, FileError> {
    roundcall_files::read_cards(File::new(&file))
}

/// A sheet as the writer would put it, which shows every value that was read.
fn cleaned(file: impl AsRef<[u8]>) -> Result<String, FileError> {
    read_sheet(file).map(|sheet| write_sheet(&sheet))
}

/// Those whom a roster registers if nobody changes anything.
fn taken(read: Result<Roster, FileError>) -> Result<Vec<NewEntrant>, FileError> {
    Ok(read?.taken(|_| false)?.0.into_iter().map(|(_, entrant)| entrant).collect())
}

fn read_roster(file: impl AsRef<[u8]>) -> Result<Vec<NewEntrant>, FileError> {
    taken(roundcall_files::read_roster(File::new(&file), Layout::default()))
}

fn roster_names(file: impl AsRef<[u8]>) -> Result<Vec<String>, FileError> {
    Ok(read_roster(file)?.into_iter().map(|entrant| entrant.name).collect())
}

/// A refusal's line and code.
fn refusal<T>(outcome: Result<T, FileError>) -> Option<(Option<usize>, &'static str)> {
    outcome.err().map(|error| (error.line, error.problem.code()))
}
