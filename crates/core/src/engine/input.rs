//! Checks shared by every command that takes text or a number.

use std::ops::RangeInclusive;

use super::limits;
use crate::entrants::names;
use crate::{Field, Refusal};

pub(crate) fn optional_text(field: Field, typed: &str) -> Result<String, Refusal> {
    let limit = match field {
        Field::Announcement | Field::StaffNotes => limits::ANNOUNCEMENT_CHARS,
        Field::Reason | Field::Note | Field::Ruling | Field::DeckCode => limits::TEXT_CHARS,
        _ => limits::NAME_CHARS,
    };
    within_chars(field, typed, limit)
}

pub(crate) fn within_chars(field: Field, typed: &str, limit: usize) -> Result<String, Refusal> {
    // Padding and accents can shrink a text, but never this much.
    let hopeless = typed.len() > 64 * limit;
    let text = if hopeless { String::new() } else { names::tidy(typed) };
    if hopeless || text.chars().count() > limit { Err(Refusal::TextTooLong { field, limit }) } else { Ok(text) }
}

pub fn text(field: Field, typed: &str) -> Result<String, Refusal> {
    Some(optional_text(field, typed)?).filter(|text| !text.is_empty()).ok_or(Refusal::MissingText { field })
}

pub(crate) fn within(field: Field, value: u32, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(Refusal::OutOfRange { field, least: *range.start(), most: *range.end() })
    }
}

/// A text that keeps its line breaks.
pub(crate) fn paragraphs(field: Field, typed: &str) -> Result<String, Refusal> {
    optional_text(field, typed)?;
    Ok(typed.lines().map(names::tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
}

pub(crate) fn table(number: u32) -> Result<u32, Refusal> {
    within(Field::Table, number, 1..=limits::NUMBER)
}

pub(crate) fn room(count: usize, limit: usize) -> Result<(), Refusal> {
    if count < limit { Ok(()) } else { Err(Refusal::TooMany { limit }) }
}

/// Enough of a wrong value to quote it.
pub fn excerpt(typed: &str) -> String {
    names::tidy(&typed.chars().take(limits::NAME_CHARS).collect::<String>())
}
