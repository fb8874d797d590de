//! A deck file in XML, read within bounds.

use roundcall_core::engine::input;
use roxmltree::{Document, Node};

use crate::error::{FileError, Problem};
use crate::xml::{self, Unparsed};

/// Several times what a list of the longest length has.
const MOST_NODES: u32 = 5000;

pub(super) struct Xml<'a> {
    document: Document<'a>,
    /// Blank lines before it, which the parser does not take.
    skipped: usize,
}

impl<'a> Xml<'a> {
    pub(super) fn read(xml: &'a str, root: &str) -> Result<Self, FileError> {
        let skipped = xml::line_at(xml, xml.len() - xml.trim_start().len()) - 1;
        let document = xml::parse(xml, MOST_NODES).map_err(|unparsed| match unparsed {
            Unparsed::Unbounded => Problem::NotADeck.into(),
            Unparsed::Broken(line) => Problem::BrokenXml.at(line),
        })?;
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
