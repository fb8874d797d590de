//! Turns a text file's bytes into text.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::{FileError, Problem, excerpt};

/// Those that a page offers, the likeliest first.
const OFFERED: [&str; 16] = [
    "windows-1250",
    "windows-1252",
    "iso-8859-2",
    "windows-1254",
    "windows-1257",
    "windows-1258",
    "macintosh",
    "windows-1251",
    "windows-1253",
    "windows-874",
    "gb18030",
    "big5",
    "shift_jis",
    "euc-kr",
    "utf-16le",
    "utf-16be",
];
const NAMES_SHOWN: usize = 4;
const SAMPLED_LINES: usize = 200;

/// Parsed from any label that browsers know, such as `windows-1250` or `latin2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found
            .map(Self)
            .ok_or_else(|| format!("the encoding \"{}\" is unknown: try {}", excerpt(label), OFFERED.join(", ")))
    }
}

/// A byte-order mark comes before `encoding`, and without either the text is UTF-8.
pub(crate) fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<Cow<'_, str>, FileError> {
    let (text, _, has_errors) = encoding.map_or(encoding_rs::UTF_8, |chosen| chosen.0).decode(bytes);
    // Zeros are UTF-16 read as something else. A replacement character may also be a letter that another program lost.
    let Some(at) = text.trim_end_matches('\0').find([char::REPLACEMENT_CHARACTER, '\0']) else { return Ok(text) };
    let is_unmarked = encoding_rs::Encoding::for_bom(bytes).is_none();
    let is_another = is_unmarked && (has_errors || text[at..].starts_with('\0'));
    let line = 1 + text[..at].matches(if text.contains('\n') { '\n' } else { '\r' }).count();
    Err(if is_another { Problem::OtherEncoding } else { Problem::BrokenEncoding }.at(line))
}

/// For a text that is not UTF-8: each encoding that can read it, with the first few names as they then read.
pub(crate) fn readings(bytes: &[u8]) -> Vec<(&'static str, String)> {
    if !decode(bytes, None).is_err_and(|error| error.problem == Problem::OtherEncoding) {
        return vec![];
    }
    let mut found: Vec<(&str, Vec<String>)> = Vec::new();
    // Any bytes at all are some text in UTF-16, but a table in it has zeros.
    for label in OFFERED.into_iter().filter(|label| label.starts_with("utf-16") == bytes.contains(&0)) {
        let Ok(text) = decode(bytes, label.parse().ok()) else { continue };
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_ascii() || label.starts_with("utf-16"));
        let cells = lines.take(SAMPLED_LINES).flat_map(|line| line.split([',', ';', '\t', '|', '"']));
        let mut names: Vec<String> = Vec::new();
        for cell in cells
            .filter(|cell| !cell.is_ascii() || text.is_ascii() && !cell.is_empty())
            .take(SAMPLED_LINES)
            .map(|cell| excerpt(cell.trim()))
        {
            names.extend((!names.contains(&cell)).then_some(cell));
        }
        let is_text = !names.iter().any(|name| name.contains(char::is_control));
        if is_text && found.iter().all(|(_, other)| *other != names) {
            found.push((label, names));
        }
    }
    // The names that the choices disagree on tell them apart.
    let telling = |names: &[String]| {
        let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
        names.sort_by_key(|name| found.iter().filter(|(_, other)| other.iter().any(|theirs| theirs == name)).count());
        names[..names.len().min(NAMES_SHOWN)].join(", ")
    };
    found.iter().map(|(label, names)| (*label, telling(names))).collect()
}
