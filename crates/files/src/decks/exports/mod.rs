//! Lists as deck builders export them, in a game whose ruleset says how its cards are written.

mod card;
mod dek;
mod heading;
mod lines;
mod places;

use roundcall_core::decks::{DeckRules, List, Notation};

use crate::error::{FileError, Problem};
use crate::table;

pub(super) fn read(text: &str, rules: &DeckRules, notation: Notation) -> Result<List, FileError> {
    let start = text.trim_start();
    let mut read = match table::other_format(text.as_bytes()) {
        _ if start.starts_with("<?xml") || start.starts_with("<Deck") => dek::read(text)?,
        Some("JSON" | "XML") => return Err(Problem::NotADeck.into()),
        _ => lines::read(text, notation)?,
    };
    places::settle(&mut read, rules);
    Ok(List { notation: Some(notation), ..read.list })
}

/// A list, and what its layout may say of cards that no heading placed.
#[derive(Default)]
struct Draft {
    list: List,
    /// Each card that follows a blank line and no heading, by its place among the cards.
    breaks: Vec<usize>,
    /// Likewise, those that are marked as a companion.
    companions: Vec<usize>,
    /// Whether the first card stands under a heading.
    begins_headed: bool,
}
