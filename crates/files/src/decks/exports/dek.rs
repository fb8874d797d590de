//! Magic Online's `.dek`.

use roundcall_core::decks::{Line, Zone};
use roundcall_core::engine::input;

use super::Draft;
use crate::decks::xml::Xml;
use crate::decks::{is_count, refuse_long};
use crate::error::FileError;

pub(super) fn read(text: &str) -> Result<Draft, FileError> {
    let (xml, mut draft) = (Xml::read(text, "Deck")?, Draft::default());
    for card in xml.elements("Cards") {
        refuse_long(&draft.list)?;
        let (number, name) = (xml.line_of(card), input::excerpt(card.attribute("Name").unwrap_or_default()));
        let is_beside = card.attribute("Sideboard").is_some_and(|word| word.eq_ignore_ascii_case("true"));
        let zone = Some(if is_beside { Zone::Sideboard } else { Zone::Main });
        match card.attribute("Quantity").and_then(|count| count.trim().parse().ok()).filter(is_count) {
            count @ Some(_) if !name.is_empty() => {
                draft.list.lines.push(Line { number, count, name, zone, ..Line::default() })
            }
            _ => draft.list.unreadable.push((number, xml.excerpt(card))),
        }
    }
    Ok(draft)
}
