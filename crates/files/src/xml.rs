//! Parsing XML from outside, within bounds.

use quick_xml::events::Event;
use roxmltree::{Document, Error, ParsingOptions};

const MOST_DEPTH: usize = 32;
const TAG_BYTES: usize = 1000;

pub(crate) enum Unparsed {
    /// It is deeper or wider than any file of the kind that was wanted.
    Unbounded,
    /// At that line.
    Broken(usize),
}

/// The parser recurses into elements and compares each attribute with every other, so one that does neither goes first.
fn refuse_unbounded(xml: &str) -> Result<(), Unparsed> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(xml), 0usize);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.len() > TAG_BYTES || depth >= MOST_DEPTH => {
                return Err(Unparsed::Unbounded);
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(_) => return Err(Unparsed::Broken(line_at(xml, reader.error_position() as usize))),
        }
    }
}

/// Counted from 1.
pub(crate) fn line_at(xml: &str, position: usize) -> usize {
    1 + xml.bytes().take(position).filter(|&byte| byte == b'\n').count()
}

/// Blank lines may come before the declaration. Positions in the document are counted from after them.
pub(crate) fn parse(xml: &str, most_nodes: u32) -> Result<Document<'_>, Unparsed> {
    refuse_unbounded(xml)?;
    let skipped = line_at(xml, xml.len() - xml.trim_start().len()) - 1;
    let options = ParsingOptions { nodes_limit: most_nodes, ..ParsingOptions::default() };
    Document::parse_with_options(xml.trim_start(), options).map_err(|error| match error {
        // The library puts these at the first line.
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => Unparsed::Broken(line_at(xml, xml.trim_end().len())),
        _ => Unparsed::Broken(error.pos().row as usize + skipped),
    })
}
