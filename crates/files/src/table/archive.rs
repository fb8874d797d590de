//! Measures a workbook's zip archive before anything in it is kept in memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::Event;
use roundcall_core::engine::limits;
use zip::ZipArchive;

use crate::error::Problem;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A table as XML is about eight times its size as CSV.
pub(super) const UNPACKED_BYTES: u64 = 8 * limits::UPLOAD_BYTES as u64;
const PARTS: usize = 4096;

pub(super) fn damaged<E>(_: E) -> Problem {
    Problem::NotATable
}

/// Opens an archive whose parts are no larger than they say, and not too large together.
pub(super) fn open(bytes: &[u8]) -> Result<Archive<'_>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > PARTS {
        return Err(Problem::NotATable);
    }
    let mut room = UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = part.size();
        room = room.checked_sub(size).ok_or(Problem::TOO_LARGE)?;
        if io::copy(&mut part.take(size + 1), &mut io::sink()).map_err(damaged)? > size {
            return Err(Problem::NotATable);
        }
    }
    Ok(archive)
}

/// Refuses an XLSX that is small unpacked but would not be once calamine has read it. That copies a font name and a
/// number format into every style and a path into every tab, and it reads a part again for each tab that names it.
pub(super) fn refuse_costly_xlsx(archive: &mut Archive<'_>) -> Result<(), Problem> {
    const TABS: u64 = 1024;
    const BYTES_PER_STYLE: u64 = 512;
    const BYTES_PER_ITEM: u64 = 128;
    let mut census = Census::default();
    let mut largest_part = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        largest_part = largest_part.max(part.size());
        let name = part.name().map_err(damaged)?.to_ascii_lowercase();
        census.count(BufReader::new(part), name.ends_with("styles.xml") || name.ends_with(".rels"));
    }
    let copies = (census.styles + census.tabs) * (BYTES_PER_STYLE + census.longest_copied);
    let memory = copies + census.items * BYTES_PER_ITEM;
    if census.tabs > TABS || memory > UNPACKED_BYTES || census.tabs * largest_part > 4 * UNPACKED_BYTES {
        return Err(Problem::TOO_LARGE);
    }
    Ok(())
}

#[derive(Default)]
struct Census {
    tabs: u64,
    styles: u64,
    /// Other things that calamine keeps a list of.
    items: u64,
    longest_copied: u64,
}

impl Census {
    /// Stops where the XML does: a picture is no error, and calamine cannot read any further either.
    fn count(&mut self, part: impl BufRead, is_copied_from: bool) {
        let mut xml = quick_xml::Reader::from_reader(part);
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        let mut buffer = Vec::new();
        loop {
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "sheet" => self.tabs += 1,
                    "xf" => self.styles += 1,
                    "si" | "font" | "fill" | "border" | "numFmt" | "definedName" | "Relationship" => self.items += 1,
                    _ => {}
                },
                Ok(Event::Eof) | Err(_) => return,
                Ok(_) => {}
            }
            if is_copied_from {
                self.longest_copied = self.longest_copied.max(buffer.len() as u64);
            }
            buffer.clear();
        }
    }
}
