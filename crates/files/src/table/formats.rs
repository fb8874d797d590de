//! Says what a file is that is no table.

/// How they begin, in lower case.
#[rustfmt::skip]
const STARTS: &[(&[u8], &str)] = &[
    (b"%pdf-", "PDF"), (b"{\\rtf", "RTF"), (b"\x89png", "PNG"), (b"\xff\xd8\xff", "JPEG"), (b"gif89a", "GIF"),
    (b"\x1f\x8b", "gzip"), (b"sqliteformat", "SQLite"), (b"begin:vcard", "vCard"), (b"begin:vcalendar", "iCalendar"),
    (b"createtable", "SQL"), (b"insertinto", "SQL"), (b"droptable", "SQL"),
    (b"<!doctypehtml", "HTML"), (b"<html", "HTML"), (b"<table", "HTML"), (b"<meta", "HTML"), (b"<div", "HTML"),
    (b"<?xml", "XML"), (b"<!doctype", "XML"), (b"<!--", "XML"),
    (b"{\"", "JSON"), (b"{}", "JSON"), (b"[{", "JSON"), (b"[\"", "JSON"), (b"[[", "JSON"), (b"[]", "JSON"), (b"```json", "JSON"),
];

pub(crate) fn other_format(bytes: &[u8]) -> Option<&'static str> {
    let visible = bytes.iter().filter(|byte| !byte.is_ascii_whitespace());
    let start: Vec<u8> = visible.take(16).map(u8::to_ascii_lowercase).collect();
    let is_markup =
        start.starts_with(b"<") && bytes.trim_ascii_end().ends_with(b">") && bytes.windows(2).any(|pair| pair == b"</");
    STARTS.iter().find(|(mark, _)| start.starts_with(mark)).map(|&(_, format)| format).or(is_markup.then_some("XML"))
}
