//! Names and numbers in cells.

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;

use crate::error::{Problem, excerpt};
use crate::guard;

/// The name of an entrant, nation or stage. It may be empty.
pub(crate) fn name(cell: &str) -> Result<&str, Problem> {
    refuse_formula_error(cell)?;
    within_length(guard::remove(cell, guard::is_altered))
}

pub(crate) fn within_length(name: &str) -> Result<&str, Problem> {
    if name.len() > limits::NAME_CHARS && name.chars().count() > limits::NAME_CHARS {
        return Err(Problem::NameTooLong { value: excerpt(name), limit: limits::NAME_CHARS });
    }
    Ok(name)
}

pub(crate) fn refuse_formula_error(cell: &str) -> Result<(), Problem> {
    const ENGLISH: [&str; 8] = ["#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"];
    const POLISH: [&str; 7] = ["#N/D", "#N/D!", "#NAZWA?", "#ADR!", "#ARG!", "#DZIEL/0!", "#LICZBA!"];
    if cell.starts_with('#') && (ENGLISH.contains(&cell) || POLISH.contains(&cell)) {
        return Err(Problem::FormulaError { value: cell.to_owned() });
    }
    Ok(())
}

/// A whole number from 1 to `limit`, also as `007`, `#7`, `7,00`, `7E+00` or `7 000`.
pub(crate) fn counting_number(cell: &str, limit: u32) -> Option<u32> {
    let number = cell.parse().ok().or_else(|| formatted_whole_number(cell));
    number.filter(|number| (1..=limit).contains(number))
}

fn formatted_whole_number(cell: &str) -> Option<u32> {
    let text = names::fold(as_text(cell).trim_start_matches(['#', ' '])).replace(',', ".");
    let text = match text.split_once([' ', '.']) {
        // `1.000` is one in Malaysia and a thousand in Poland.
        Some((_, last)) if last.len() == 3 && text.contains('.') => return None,
        Some((thousands, last)) if last.len() == 3 => format!("{thousands}{last}"),
        _ => text,
    };
    let number: f64 = text.parse().ok()?;
    (number.fract() == 0.0).then_some(number as u32)
}

/// Takes off what people add to stop a spreadsheet from converting a value: `'2-1` or `="2-1"`.
pub(crate) fn as_text(cell: &str) -> &str {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or_else(|| cell.strip_prefix('\'')).unwrap_or(cell)
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Its runs of letters and its runs of digits, so that "r2" is two words.
pub(crate) fn words(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_alphanumeric()).map(str::as_bytes);
    runs.flat_map(|run| run.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()))
        .flat_map(str::from_utf8)
        .collect()
}

/// The year of a date in any order, or a year alone. None where it has only two digits.
pub(crate) fn year_in(cell: &str) -> Option<u32> {
    let mut years = cell.split(|c: char| !c.is_ascii_digit()).filter(|part| part.len() == 4);
    years.next().filter(|_| years.next().is_none())?.parse().ok()
}
