//! The result of a row that has more than two players.

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::{Score, SeatNo, Seats};

use super::columns::Columns;
use super::result::{self, Written};
use crate::error::{Problem, excerpt};
use crate::table::{Row, key};
use crate::{guard, values};

const SEAT_WORDS: [&str; 8] = ["", "seat", "player", "p", "miejsce", "gracz", "kerusi", "pemain"];

/// By column, so an empty one may lie between two.
pub(super) type Names<'a> = [&'a str; limits::SEATS];

/// The seat of whoever is in that column, once the empty ones are left out.
fn seat_at(names: Names, column: usize) -> Option<SeatNo> {
    names.get(column).filter(|name| !name.is_empty())?;
    SeatNo::all().nth(names[..column].iter().filter(|name| !name.is_empty()).count())
}

fn named(names: Names, text: &str) -> Option<SeatNo> {
    let mut bearers = (0..names.len()).filter(|&column| names::fold(names[column]) == names::fold(text));
    seat_at(names, bearers.next().filter(|_| bearers.next().is_none())?)
}

/// Such as "3", "3.0" or "Seat 3".
pub(super) fn numbered(names: Names, text: &str) -> Option<SeatNo> {
    let worded =
        || SEAT_WORDS.iter().find_map(|word| key(text).strip_prefix(word)?.parse().ok().filter(|_| !word.is_empty()));
    let number = values::counting_number(text, limits::SEATS as u32).or_else(worded)?;
    seat_at(names, (number as usize).checked_sub(1)?)
}

/// As "1 3", "1, 3" or names with commas between them.
fn eliminated(names: Names, cell: &str) -> Result<Seats, Problem> {
    let text = values::as_text(cell);
    let seat = |part: &str| if values::is_digits(part) { numbered(names, part) } else { named(names, part) };
    let parts: Vec<&str> = match text {
        _ if text.is_empty() || guard::is_dashes(text) => vec![],
        _ if named(names, text).is_some() => vec![text],
        _ if text.contains(char::is_alphabetic) => text.split([',', ';']).map(str::trim).collect(),
        _ => {
            text.trim_end_matches(".0").split([' ', ',', ';', '.', '+', '&']).filter(|part| !part.is_empty()).collect()
        }
    };
    parts.into_iter().map(seat).collect::<Option<_>>().ok_or_else(|| Problem::BadEliminated { value: excerpt(cell) })
}

/// None while it is being played.
pub(super) fn score(columns: &Columns, headings: &Row, row: &Row, names: Names) -> Result<Option<Score>, Problem> {
    let read = |column| {
        values::refuse_formula_error(row.cell(column))?;
        let text = values::as_text(row.cell(column));
        let winner = numbered(names, text).or_else(|| named(names, text)).map(Score::WonBy);
        match (winner, result::word(&names::fold(text))) {
            _ if text.is_empty() || guard::is_dashes(text) => Ok(None),
            (Some(score), _) | (_, Some(Written::Score(score @ (Score::Draw | Score::DoubleLoss)))) => Ok(Some(score)),
            (_, word) if matches!(word, Some(Written::Score(_))) || Written::has_games(text) => {
                Err(Problem::MorePlayers { value: excerpt(headings.cell(columns.further[0])) })
            }
            _ => Err(Problem::UnknownPodResult { value: excerpt(text) }),
        }
    };
    let (said, winner) = (read(columns.result), read(columns.winner)?);
    // "Win" beside the winner's name says nothing more.
    let said = said.or_else(|problem| {
        if winner.is_some() && matches!(problem, Problem::MorePlayers { .. }) { Ok(None) } else { Err(problem) }
    })?;
    let differ =
        |other| Problem::ResultsDiffer { value: Written::shown(columns, row), other: excerpt(row.cell(other)) };
    if columns.result.or(columns.winner).is_none() {
        return Err(Problem::MorePlayers { value: excerpt(headings.cell(columns.further[0])) });
    } else if said.zip(winner).is_some_and(|(said, winner)| said != winner) {
        return Err(differ(columns.winner));
    }
    let (out, seated) =
        (eliminated(names, row.cell(columns.eliminated))?, names.iter().filter(|name| !name.is_empty()).count());
    match said.or(winner) {
        Some(Score::WonBy(seat)) if out.has(seat) => Err(differ(columns.eliminated)),
        Some(Score::Draw) if out.iter().count() + 2 > seated => {
            Err(Problem::BadEliminated { value: excerpt(row.cell(columns.eliminated)) })
        }
        Some(Score::Draw) => Ok(Some(Score::drawn(out))),
        score => Ok(score),
    }
}
