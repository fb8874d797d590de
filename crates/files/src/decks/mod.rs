//! Reads a deck list, in whichever form a player already has it.

mod card_line;
mod heading;
mod json;
mod markup;
mod octgn;
mod text;

use roundcall_core::decks::List;
use roundcall_core::engine::limits;

use crate::error::{FileError, Problem};
use crate::table;

pub(crate) use heading::trigger;
pub(crate) use json::whole;
pub use text::write_deck;

/// Plain text, BBCode, Markdown, RingsDB's or Deck Log's JSON, or OCTGN's `.o8d`.
pub fn read_deck(bytes: &[u8]) -> Result<List, FileError> {
    if bytes.len() > limits::DECK_BYTES {
        return Err(Problem::TOO_LONG_A_DECK.into());
    }
    let decoded = table::decode(bytes).map_err(|error| match error.problem {
        Problem::NotATable => Problem::NotADeck.into(),
        _ => error,
    })?;
    let decoded = unfenced(&decoded);
    let list = match decoded.trim_start().as_bytes() {
        [b'{', ..] => json::read(decoded)?,
        [b'<', ..] => octgn::read(decoded)?,
        [b'%', b'P', b'D', b'F', ..] => return Err(Problem::NotADeck.into()),
        _ => text::read(decoded)?,
    };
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
