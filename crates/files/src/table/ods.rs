//! Reads an ODS workbook as a stream.
//!
//! calamine is not used here because it expands repeated rows and cells in memory before anyone can count them: a
//! file of a kilobyte can take gigabytes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};
use std::num::NonZeroUsize;

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, damaged};
use super::rows::{CELL_BYTES, COLUMNS};
use super::workbook::Tabs;
use crate::error::Problem;

pub(super) fn read(archive: &mut Archive<'_>, tabs: &mut Tabs) -> Result<(), Problem> {
    if is_encrypted(archive) {
        return Err(Problem::OldOrLockedWorkbook);
    }
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_name("content.xml").map_err(damaged)?));
    xml.config_mut().expand_empty_elements = true;
    Content { xml, tabs }.document()
}

fn is_encrypted(archive: &mut Archive<'_>) -> bool {
    let mut manifest = String::new();
    let part = archive.by_name("META-INF/manifest.xml");
    part.is_ok_and(|part| part.take(1 << 20).read_to_string(&mut manifest).is_ok())
        && manifest.contains("encryption-data")
}

struct Content<'a, R> {
    xml: quick_xml::Reader<R>,
    tabs: &'a mut Tabs,
}

/// A cell that is not empty, and how many columns it fills.
struct Run {
    column: usize,
    repeats: usize,
    text: String,
}

impl<R: BufRead> Content<'_, R> {
    fn document(&mut self) -> Result<(), Problem> {
        let (mut style, mut hidden_styles) = (None, HashSet::new());
        let mut buffer = Vec::new();
        while let Some(tag) = self.next_tag_in("office:document-content", &mut buffer)? {
            match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name")?,
                "style:table-properties" if attribute(&tag, "table:display")?.as_deref() == Some("false") => {
                    hidden_styles.extend(style.take());
                }
                "table:table" => match attribute(&tag, "table:style-name")? {
                    Some(style) if hidden_styles.contains(&style) => self.skip(&tag)?,
                    _ => self.tab(&attribute(&tag, "table:name")?.unwrap_or_default())?,
                },
                _ => {}
            }
        }
        Ok(())
    }

    fn tab(&mut self, name: &str) -> Result<(), Problem> {
        let (mut row, mut buffer) = (0_usize, Vec::new());
        while let Some(tag) = self.next_tag_in("table:table", &mut buffer)? {
            if tag.name().as_ref() == "table:table-row" {
                let end = row.saturating_add(repeats(&tag, "table:number-rows-repeated")?);
                let runs = self.row()?;
                // Each filled cell uses up room, so only empty rows could be repeated without end.
                for row in (row..end).take_while(|_| !runs.is_empty()) {
                    for run in &runs {
                        (0..run.repeats).try_for_each(|copy| self.tabs.put(row, run.column + copy, &run.text))?;
                    }
                }
                row = end;
            }
        }
        self.tabs.end_tab(name);
        Ok(())
    }

    fn row(&mut self) -> Result<Vec<Run>, Problem> {
        let (mut runs, mut column, mut buffer) = (Vec::new(), 0_usize, Vec::new());
        while let Some(tag) = self.next_tag_in("table:table-row", &mut buffer)? {
            let repeats = repeats(&tag, "table:number-columns-repeated")?;
            let text = self.cell(&tag)?;
            let end = column.saturating_add(repeats);
            if !text.is_empty() && tag.name().as_ref() == "table:table-cell" {
                if end > COLUMNS {
                    return Err(Problem::NotATable);
                }
                runs.push(Run { column, repeats, text });
            }
            column = end;
        }
        Ok(runs)
    }

    /// A stored value comes before the text shown, where a date could look like a score.
    fn cell(&mut self, tag: &BytesStart<'_>) -> Result<String, Problem> {
        let shown = self.shown_text()?;
        for name in ["office:date-value", "office:time-value", "office:value", "office:string-value"] {
            if let Some(value) = attribute(tag, name)?.filter(|value| !value.is_empty()) {
                return Ok(value);
            }
        }
        Ok(shown)
    }

    /// Reads to the end of the element that has just begun.
    fn shown_text(&mut self) -> Result<String, Problem> {
        let (mut text, mut depth, mut buffer) = (String::new(), 0_usize, Vec::new());
        loop {
            buffer.clear();
            match self.xml.read_event_into(&mut buffer).map_err(damaged)? {
                // Comments and drawings hang in a cell but are not its text.
                Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => self.skip(&tag)?,
                Event::Start(tag) => {
                    depth += 1;
                    if matches!(tag.local_name().as_ref(), "p" | "s" | "tab" | "line-break") {
                        text.push(' ');
                    }
                }
                Event::End(_) if depth == 0 => return Ok(text.trim().to_owned()),
                Event::End(_) => depth -= 1,
                Event::Text(piece) => text.push_str(&piece.xml10_content()),
                Event::CData(piece) => text.push_str(&piece.xml10_content()),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                    Some(c) => text.push(c),
                    None => text.push_str(resolve_xml_entity(&entity).ok_or(Problem::NotATable)?),
                },
                Event::Eof => return Err(Problem::NotATable),
                _ => {}
            }
            text.truncate(text.floor_char_boundary(CELL_BYTES));
        }
    }

    /// The next opening tag, or none at the end of `parent`.
    fn next_tag_in(&mut self, parent: &str, buffer: &mut Vec<u8>) -> Result<Option<BytesStart<'static>>, Problem> {
        loop {
            buffer.clear();
            match self.xml.read_event_into(buffer).map_err(damaged)? {
                Event::Start(tag) => return Ok(Some(tag.into_owned())),
                Event::End(tag) if tag.name().as_ref() == parent => return Ok(None),
                Event::Eof => return Err(Problem::NotATable),
                _ => {}
            }
        }
    }

    fn skip(&mut self, tag: &BytesStart<'_>) -> Result<(), Problem> {
        self.xml.read_to_end_into(tag.name(), &mut Vec::new()).map(drop).map_err(damaged)
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Problem> {
    let found = tag.try_get_attribute(name).map_err(damaged)?;
    found.map(|found| found.normalized_value(XmlVersion::Implicit1_0).map(String::from)).transpose().map_err(damaged)
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> Result<usize, Problem> {
    attribute(tag, name)?.map_or(Ok(1), |count| count.parse().map(NonZeroUsize::get).map_err(damaged))
}
