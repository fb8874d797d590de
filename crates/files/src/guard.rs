//! The leading apostrophe that keeps a user's text from being taken for something else.

use roundcall_core::names;

/// Whether a spreadsheet would run this as a formula. Looking past apostrophes makes the guard reversible.
pub(crate) fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).starts_with(['=', '+', '-', '@'])
}

/// Whether this is what people write in place of an opponent who is not there.
pub(crate) fn is_bye_mark(text: &str) -> bool {
    let word = text.trim_matches(['*', '-', '(', ')', '[', ']', '<', '>', ' ']);
    word.eq_ignore_ascii_case("bye") || (word.len() == 9 && names::fold(word) == "wolny los")
}

/// An entrant who is really called Bye needs the guard too, unless the name has it already as a formula.
pub(crate) fn could_be_bye_mark(name: &str) -> bool {
    let text = name.trim_start_matches('\'');
    (is_bye_mark(text) || is_dashes(text)) && !is_formula(text)
}

/// A cell struck through by hand.
pub(crate) fn is_dashes(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| matches!(c, '-' | '–' | '—'))
}

pub(crate) fn add(text: &str) -> String {
    format!("'{text}")
}

pub(crate) fn remove(cell: &str, needs_guard: fn(&str) -> bool) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}
