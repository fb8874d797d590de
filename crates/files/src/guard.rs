//! The leading apostrophe that keeps a user's text from being taken for something else.

/// Whether a spreadsheet would run this as a formula. Looking past apostrophes makes the guard reversible.
pub(crate) fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).starts_with(['=', '+', '-', '@'])
}

/// Whether a spreadsheet would turn this into a date or another number, as it does `2-1`, `007` and `1e5`.
pub(crate) fn is_converted(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_plain_number = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,:/-%eE".contains(c))
        && !is_plain_number
}

/// Whether a reader takes one apostrophe off this, as a name.
pub(crate) fn is_altered(text: &str) -> bool {
    is_formula(text) || is_converted(text)
}

/// Whether this begins with an apostrophe of its own that would be taken for the guard.
pub(crate) fn looks_guarded(text: &str) -> bool {
    text.starts_with('\'') && is_altered(text)
}

/// Whether this is what people write in place of an opponent who is not there.
pub(crate) fn is_bye_mark(text: &str) -> bool {
    let word = text.trim_matches(['*', '-', '(', ')', '[', ']', '<', '>', ' ']);
    ["bye", "wolny los", "none", "no opponent", "n/a"].iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

/// An entrant who is really called Bye, or "Iga (2-1)", needs the guard too, unless the name has it already as a formula.
pub(crate) fn needs_one_in_a_sheet(name: &str) -> bool {
    let text = name.trim_start_matches('\'');
    (is_bye_mark(text) || is_dashes(text) || crate::sheet::has_remark(text)) && !is_formula(text)
}

/// Such as `-` or `-bye-`, which a sheet's reader would not take as it stands, and which only the guard of a formula protects.
pub(crate) fn is_struck_out(name: &str) -> bool {
    is_formula(name) && (is_bye_mark(name) || is_dashes(name) || crate::sheet::has_remark(name))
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
