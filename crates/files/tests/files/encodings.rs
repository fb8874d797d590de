//! Text is UTF-8, or what its mark says, or what somebody has said. Nothing is guessed.

use encoding_rs::{Encoding, WINDOWS_1250};
use roundcall_files::{File, Layout, read_roster};

use crate::{refusal, roster_names, taken};

fn names_as(bytes: &[u8], label: &str) -> Vec<String> {
    let file = File { encoding: Some(label.parse().unwrap()), ..File::new(bytes) };
    taken(read_roster(file, Layout::default())).unwrap().into_iter().map(|entrant| entrant.name).collect()
}

#[test]
fn a_code_page_is_refused_by_its_line_until_it_is_named_and_is_among_the_readings_offered() {
    for (label, name) in [
        ("windows-1250", "Győző Śliwa"),
        ("iso-8859-2", "Śliwa Bąk"),
        ("windows-1252", "Søren Muñoz"),
        ("windows-1254", "Ayşe Doğan"),
        ("windows-1251", "Наталья"),
        ("gb18030", "陈伟"),
        ("big5", "陳偉"),
        ("shift_jis", "さくら"),
    ] {
        let text = format!("name\nIga\n{name}\n");
        let bytes = Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0;
        let refused = roster_names(&bytes).unwrap_err();
        assert!(refused.line == Some(3) && refused.to_string().contains("--encoding"), "{refused}");
        assert_eq!(names_as(&bytes, label), ["Iga", name]);
        assert!(File::new(&bytes).readings().iter().any(|(_, shown)| shown == name), "{label}");
    }
}

#[test]
fn readings_are_offered_once_each_and_only_where_there_is_a_question() {
    let readings = File::new(&WINDOWS_1250.encode("name\nJózef\n").0).readings();
    assert_eq!(readings.iter().filter(|(_, shown)| shown == "Józef").count(), 1);
    assert!(File::new("name\nJózef\n").readings().is_empty() && File::new(b"\x89PNG\r\n").readings().is_empty());
    assert!("runes".parse::<roundcall_files::Encoding>().unwrap_err().contains("windows-1250"));
}

#[test]
fn a_byte_order_mark_decides_and_utf16_without_one_is_asked_about() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = "\u{feff}name\r\nŁucja 陈\r\n";
    for file in [marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)] {
        assert_eq!([roster_names(&file).unwrap(), names_as(&file, "windows-1252")], [["Łucja 陈"]; 2]);
    }
    let unmarked = utf16("name\nIga\n", u16::to_le_bytes);
    assert_eq!(refusal(roster_names(&unmarked)), Some((Some(1), "other-encoding")));
    assert_eq!(File::new(&unmarked).readings()[0], ("utf-16le", "name, Iga".into()));
    assert_eq!(names_as(&unmarked, "utf-16le"), ["Iga"]);
}

#[test]
fn lost_letters_and_binary_files_are_refused() {
    assert_eq!(refusal(roster_names("name\nIga\nMicha\u{fffd}\n")), Some((Some(3), "broken-encoding")));
    assert_eq!(refusal(roster_names(b"\xef\xbb\xbfname\nMicha\xb3\n")), Some((Some(2), "broken-encoding")));
    assert_eq!(refusal(roster_names(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on")), Some((None, "other-format")));
}
