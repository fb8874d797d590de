//! Turns a text file's bytes into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::code_page;
use crate::error::{FileError, Problem};

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let (encoding, body) = match (Encoding::for_bom(bytes), unmarked_utf16(bytes)) {
        (Some((encoding, mark)), _) => (encoding, &bytes[mark..]),
        (None, Some(encoding)) => (encoding, bytes),
        (None, None) if is_binary(bytes) => return Err(Problem::NotATable.into()),
        (None, None) if is_meant_as_utf8(bytes) => (UTF_8, bytes),
        (None, None) => (code_page::guess(bytes), bytes),
    };
    let (text, _) = encoding.decode_without_bom_handling(body);
    if is_binary(text.as_bytes()) {
        return Err(Problem::NotATable.into());
    }
    // Also catches letters that another program has already lost, which could merge two names or split one.
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(Problem::BrokenEncoding.at(last_line(&text[..at]))),
        None => Ok(text),
    }
}

fn last_line(text: &str) -> usize {
    1 + text.matches(if text.contains('\n') { '\n' } else { '\r' }).count()
}

/// Zeros after the end of a text are only padding.
fn is_binary(bytes: &[u8]) -> bool {
    bytes.iter().rev().skip_while(|&&byte| byte == 0).any(|&byte| byte == 0)
}

/// In UTF-16, every ASCII character has a zero byte on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let is_common =
        |side: usize| 4 * units.iter().filter(|unit| unit[side] == 0 && unit[1 - side] != 0).count() > units.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(side, _)| is_common(side)).map(|(_, encoding)| encoding)
}

/// True also of UTF-8 with a few stray bytes, so that those are refused rather than all the rest garbled.
fn is_meant_as_utf8(bytes: &[u8]) -> bool {
    // In Windows-1250, the capitals in RÓŻA, STÓŁ or GĘŚ happen to be these characters' UTF-8.
    const POLISH_PAIRS: [char; 6] = ['\u{4e3}', '\u{4ef}', '\u{4cc}', '\u{4cf}', '\u{28c}', '\u{28f}'];
    if bytes.is_ascii() {
        return true;
    }
    let (mut valid, mut latin, mut invalid) = (0_usize, 0_usize, 0_usize);
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars().filter(|c| !c.is_ascii() && !POLISH_PAIRS.contains(c)) {
            valid += 1;
            latin += usize::from(matches!(c, 'À'..='ž'));
        }
        invalid += chunk.invalid().len();
    }
    // Other scripts' code pages hit valid UTF-8 by chance, but seldom that of Latin letters alone.
    valid > invalid || 2 * latin > valid
}
