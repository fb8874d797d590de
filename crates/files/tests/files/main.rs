//! The readers and writers, through their public interface.
#![cfg(test)]

mod cards;
mod decks;
mod encodings;
mod exports;
mod properties;
mod refusals;
mod rosters;
mod sheets;
mod teams;
mod uploads;
mod workbooks;
mod writing;

use roundcall_core::sheets::NewEntrant;
use roundcall_files::{FileError, Lined, read_roster, read_sheet, write_sheet};

const HEADINGS: &str = "round,table,player1,player2,result\n";

/// A sheet as the writer would put it, which shows every value that was read.
fn cleaned(file: impl AsRef<[u8]>) -> Result<String, FileError> {
    read_sheet(file.as_ref()).map(|sheet| write_sheet(&sheet))
}

fn roster_names(file: impl AsRef<[u8]>) -> Result<Vec<String>, FileError> {
    Ok(read_roster(file.as_ref())?.into_iter().map(|entrant| entrant.name).collect())
}

fn unlined(read: Result<Lined, FileError>) -> Result<Vec<NewEntrant>, FileError> {
    Ok(read?.into_iter().map(|(_, entrant)| entrant).collect())
}

/// A refusal's line and code.
fn refusal<T>(outcome: Result<T, FileError>) -> Option<(Option<usize>, &'static str)> {
    outcome.err().map(|error| (error.line, error.problem.code()))
}
