//! Checks shared by every command that takes text or a number.

use std::ops::RangeInclusive;

use crate::{Field, Refusal, limits, names};

pub(crate) fn optional_text(field: Field, typed: &str) -> Result<String, Refusal> {
    let limit = if field == Field::Reason { limits::TEXT_CHARS } else { limits::NAME_CHARS };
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
