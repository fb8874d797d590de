//! Pasted lists with one team a line and no columns named.

use roundcall_core::sheets::NewEntrant;

use crate::error::{FileError, Problem};
use crate::members;
use crate::name_list::{is_list_mark, without_list_mark, without_padding};
use crate::roster::Lined;
use crate::table::{Row, Table};
use crate::values::{self, refuse_count};

/// The teams below `heading`, or all of them.
pub(crate) fn read(table: &Table, heading: Option<&Row<'_>>) -> Result<Lined, FileError> {
    // Three backticks frame text copied from a chat.
    let is_team = |row: &Row<'_>| {
        heading.is_none_or(|heading| row.line > heading.line) && !row.filled().any(|cell| cell.starts_with("```"))
    };
    let rows = || table.rows(b'\t').filter(|row| row.as_ref().map_or(true, is_team));
    // A team may be called "300", so the first column is numbering only if every line of cells agrees.
    let has_mark = |row: &Row<'_>| row.cells.len() > 1 && is_list_mark(row.cell(Some(0)));
    let is_numbered = rows().flatten().filter(|row| row.filled().count() > 1).all(|row| has_mark(&row));

    let mut teams = Vec::new();
    for row in rows() {
        let row = row?;
        let at_line = |problem: Problem| problem.at(row.line);
        teams.extend(
            team(&row, usize::from(is_numbered && has_mark(&row))).map_err(at_line)?.map(|team| (row.line, team)),
        );
        refuse_count(teams.len()).map_err(at_line)?;
    }
    Ok(teams)
}

/// None for a line with nothing but a list mark.
fn team(row: &Row<'_>, name_column: usize) -> Result<Option<NewEntrant>, Problem> {
    let cells_from = |column: usize| (column..row.cells.len()).map(|at| row.cell(Some(at))).filter(|c| !c.is_empty());
    let first = row.cell(Some(name_column));
    let first = first.strip_suffix(':').unwrap_or(first);
    let (name, members) = match cells_from(name_column).collect::<Vec<_>>()[..] {
        [] => return Ok(None),
        [line] => {
            let line = without_list_mark(without_padding(line));
            // The last colon, because a team's name is likelier to have one than a person's.
            let (name, list) = line.rsplit_once(':').unwrap_or((line, ""));
            (name, members::listed(list)?)
        }
        [_, list] => (without_list_mark(first), members::listed(list)?),
        _ => (without_list_mark(first), members::named(cells_from(name_column + 1))?),
    };
    match values::name(name.trim())? {
        "" if members.is_empty() => Ok(None),
        "" => Err(Problem::MissingName),
        name => Ok(Some(NewEntrant { members, ..NewEntrant::named(name) })),
    }
}
