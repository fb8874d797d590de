//! OCTGN's `.o8d`.

use quick_xml::events::Event;
use roundcall_core::decks::{Line, List, Traits, Zone};
use roundcall_core::engine::input;

use super::heading;
use crate::error::{FileError, Problem};

/// Several times what a list of the longest length has.
const MOST_NODES: u32 = 5000;
const MOST_DEPTH: usize = 32;
const TAG_BYTES: usize = 1000;

/// The parser recurses into elements and compares each attribute with every other, so one that does neither goes first.
fn refuse_unbounded(xml: &str) -> Result<(), FileError> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(xml), 0usize);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.len() > TAG_BYTES || depth >= MOST_DEPTH => {
                return Err(Problem::NotADeck.into());
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(_) => {
                let before = xml.bytes().take(reader.error_position() as usize);
                return Err(Problem::BrokenXml.at(1 + before.filter(|&byte| byte == b'\n').count()));
            }
        }
    }
}

pub(super) fn read(xml: &str) -> Result<List, FileError> {
    refuse_unbounded(xml)?;
    let options = roxmltree::ParsingOptions { nodes_limit: MOST_NODES, ..Default::default() };
    let skipped = xml[..xml.len() - xml.trim_start().len()].matches('\n').count();
    let document = roxmltree::Document::parse_with_options(xml.trim_start(), options);
    let document = document.map_err(|error| Problem::BrokenXml.at(error.pos().row as usize + skipped))?;
    if !document.root_element().has_tag_name("deck") {
        return Err(Problem::NotADeck.into());
    }
    let mut list = List::default();
    for card in document.descendants().filter(|node| node.has_tag_name("card")) {
        super::refuse_long(&list)?;
        // The quest, the encounter deck and the like are no part of a player's deck.
        let section = card.parent_element().and_then(|section| heading::section(section.attribute("name")?));
        let (zone, traits) = section.unwrap_or((Zone::Aside, Traits::default()));
        let (number, name) = (
            document.text_pos_at(card.range().start).row as usize + skipped,
            input::excerpt(card.text().unwrap_or_default()),
        );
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
            None => list.unreadable.push((number, input::excerpt(&xml.trim_start()[card.range()]))),
        }
    }
    Ok(list)
}
