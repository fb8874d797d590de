//! Reads a deck list, in whichever form a player already has it.

mod aside;
mod card_line;
mod exports;
mod heading;
mod heroes;
mod json;
mod markup;
mod octgn;
mod text;
mod writing;
mod xml;

use roundcall_core::decks::{DeckRules, List};
use roundcall_core::engine::limits;

use crate::error::{FileError, Problem};
use crate::table::{self, File};

pub(crate) use heading::trigger;
pub(crate) use json::whole;
pub(crate) use markup::pattern;
pub use writing::write_deck;

impl File<'_> {
    /// As the deck builders of that game export a list. If the rules do not say how they do, as [`read_deck`] reads it.
    pub fn read_deck_for(self, rules: Option<&DeckRules>) -> Result<List, FileError> {
        let Some((rules, notation)) = rules.and_then(|rules| Some((rules, rules.lists?))) else {
            return read_deck(self);
        };
        let list = exports::read(unfenced(&text_of(self)?), rules, notation)?;
        refuse_long(&list)?;
        Ok(list)
    }
}

fn text_of(File { bytes, encoding, .. }: File) -> Result<String, FileError> {
    if bytes.len() > limits::DECK_BYTES {
        return Err(Problem::TOO_LONG_A_DECK.into());
    } else if bytes.starts_with(b"PK\x03\x04")
        || table::other_format(bytes).is_some_and(|format| !["JSON", "XML"].contains(&format))
    {
        return Err(Problem::NotADeck.into());
    }
    Ok(table::decode(bytes, encoding)?.into())
}

/// Plain text, BBCode, Markdown, RingsDB's or Deck Log's JSON, or OCTGN's `.o8d`.
pub fn read_deck(file: File) -> Result<List, FileError> {
    let decoded = text_of(file)?;
    let decoded = unfenced(&decoded);
    // A title too may begin with a bracket.
    let mut list = match (table::other_format(decoded.as_bytes()), decoded.trim()) {
        (Some("JSON"), text) if text.starts_with('{') => json::read(decoded)?,
        (Some("JSON"), text) if text.trim_start_matches(['[', ' ', '\t', '\r', '\n']).starts_with('{') => {
            return Err(Problem::NotADeck.into());
        }
        (Some("XML"), _) => octgn::read(decoded)?,
        (_, text) if text.starts_with("<deck") || text.starts_with('<') && text.ends_with('>') => octgn::read(decoded)?,
        _ => text::read(decoded)?,
    };
    list.lines.iter_mut().for_each(aside::set_aside);
    refuse_long(&list)?;
    Ok(list)
}

/// Without the code fence of a chat message. The lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let Some(inside) = text.strip_prefix("```") else { return text };
    let named = |language| inside.strip_prefix(language).filter(|rest: &&str| rest.starts_with(['\r', '\n']));
    ["json", "xml", "text", "txt"].into_iter().find_map(named).unwrap_or(inside).trim_end().trim_end_matches("```")
}

fn refuse_long(list: &List) -> Result<(), Problem> {
    if list.lines.len() + list.unreadable.len() > limits::DECK_LINES { Err(Problem::TOO_LONG_A_DECK) } else { Ok(()) }
}

fn is_count(count: &u32) -> bool {
    (1..=limits::COPIES).contains(count)
}
