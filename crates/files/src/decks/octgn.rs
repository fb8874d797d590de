//! OCTGN's `.o8d`.

use roundcall_core::decks::{Line, List, Traits, Zone};
use roundcall_core::engine::input;

use super::heading;
use super::xml::Xml;
use crate::error::FileError;

pub(super) fn read(text: &str) -> Result<List, FileError> {
    let xml = Xml::read(text, "deck")?;
    let mut list = List::default();
    for card in xml.elements("card") {
        super::refuse_long(&list)?;
        // The quest, the encounter deck and the like are no part of a player's deck.
        let section = card.parent_element().and_then(|section| heading::section(section.attribute("name")?));
        let (zone, traits) = section.unwrap_or((Zone::Aside, Traits::default()));
        let (number, name) = (xml.line_of(card), input::excerpt(card.text().unwrap_or_default()));
        let octgn_id = input::excerpt(card.attribute("id").unwrap_or_default());
        match card
            .attribute("qty")
            .and_then(|count| count.trim().parse().ok())
            .filter(|count| super::is_count(count) && !name.is_empty())
        {
            Some(count) => list.lines.push(Line {
                number,
                count: Some(count),
                name,
                octgn_id,
                zone: Some(zone),
                traits,
                ..Line::default()
            }),
            None => list.unreadable.push((number, xml.excerpt(card))),
        }
    }
    Ok(list)
}
