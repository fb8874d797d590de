//! A deck file in XML, read within bounds.

use quick_xml::events::Event;
use roundcall_core::engine::input;
use roxmltree::{Document, Node};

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

pub(super) struct Xml<'a> {
    document: Document<'a>,
    /// Blank lines before it, which the parser does not take.
    skipped: usize,
}

impl<'a> Xml<'a> {
    pub(super) fn read(xml: &'a str, root: &str) -> Result<Self, FileError> {
        refuse_unbounded(xml)?;
        let options = roxmltree::ParsingOptions { nodes_limit: MOST_NODES, ..Default::default() };
        let skipped = xml[..xml.len() - xml.trim_start().len()].matches('\n').count();
        let document = Document::parse_with_options(xml.trim_start(), options);
        let document = document.map_err(|error| Problem::BrokenXml.at(error.pos().row as usize + skipped))?;
        if !document.root_element().has_tag_name(root) {
            return Err(Problem::NotADeck.into());
        }
        Ok(Self { document, skipped })
    }

    pub(super) fn elements(&self, name: &'static str) -> impl Iterator<Item = Node<'_, 'a>> {
        self.document.descendants().filter(move |node| node.has_tag_name(name))
    }

    pub(super) fn line_of(&self, node: Node) -> usize {
        self.document.text_pos_at(node.range().start).row as usize + self.skipped
    }

    pub(super) fn excerpt(&self, node: Node) -> String {
        input::excerpt(&self.document.input_text()[node.range()])
    }
}
