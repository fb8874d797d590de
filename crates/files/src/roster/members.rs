//! A team's people, from a column each or from one cell that lists them.

use roundcall_core::engine::limits;
use roundcall_core::sheets::Member;

use crate::error::Problem;
use crate::values;

/// "Son of" and "daughter of" in Malaysian names.
const PATRONYMICS: [&str; 4] = ["a/l", "a/p", "s/o", "d/o"];
const AND: [&str; 4] = [" and ", " i ", " oraz ", " dan "];

/// One member for each cell that is not empty or a dash.
///
/// It stops at one too many, which is enough for the team to be refused and keeps a huge list from filling memory.
pub(super) fn named<'a>(cells: impl Iterator<Item = &'a str>) -> Result<Vec<Member>, Problem> {
    let filled = cells.map(str::trim).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"));
    filled.take(limits::MEMBERS + 1).map(|cell| Ok(Member::named(values::name(cell)?.to_owned()))).collect()
}

/// The members in a text such as "Ola, Jan & Mei".
pub(super) fn listed(text: &str) -> Result<Vec<Member>, Problem> {
    values::refuse_formula_error(text)?;
    let text = &AND.iter().fold(text.to_owned(), |text, word| text.replace(word, " & "));
    let separators = text.match_indices([',', ';', '/', '&', '+']).map(|(at, _)| at);
    let mut start = 0;
    named(separators.filter(|&at| !is_in_patronymic(text, at)).chain([text.len()]).map(|end| {
        let piece = &text[start..end];
        start = end + 1;
        piece
    }))
}

fn is_in_patronymic(text: &str, at: usize) -> bool {
    let word = text.get(at.saturating_sub(2)..at + 3).and_then(|around| around.strip_prefix(' ')?.strip_suffix(' '));
    word.is_some_and(|word| PATRONYMICS.iter().any(|known| known.eq_ignore_ascii_case(word)))
}
