use encoding_rs::{Encoding, GBK, ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::{refusal, roster_names};

/// Each name alone in a file, where a guess has least to go on, and then all together.
fn assert_survive(encoding: &'static Encoding, names: &str) {
    let names: Vec<&str> = names.split(',').collect();
    for names in names.chunks(1).chain([&names[..]]) {
        let text = format!("name\n{}\n", names.join("\n"));
        assert_eq!(roster_names(encoding.encode(&text).0).unwrap_or_default(), names);
    }
}

#[test]
fn polish_names_survive_windows_1250() {
    assert_survive(
        WINDOWS_1250,
        "Łucja,Michał,Bąk,Żaneta,Śliwa,Jaś,Kuźma,Zięba,Dębski,Kęsy,Stępień,Ziemiański,Kmieć,Ćwik,Wróbel,Żółć,RÓŻA,\
         GĘŚ,PÓŁTORAK,Sęk,Łoś,Gałązka",
    );
}

#[test]
fn western_names_survive_windows_1252() {
    assert_survive(
        WINDOWS_1252,
        "Muñoz,Iñigo,José,Zoë,Inês,Lê,Corrêa,Michèle,Søren,Bjørn,Kjær,Sæther,João,Gonçalves,Håkon,Müller,Weiß,\
         Lebœuf,Anaïs,Niccolò,O’Neil,Jérôme,Åsa,Þórður,Sjöö,Määttä",
    );
}

#[test]
fn other_code_pages_are_recognised_given_a_few_words() {
    assert_survive(WINDOWS_1250, "Jiří Dvořák,Tomáš Černý");
    assert_survive(ISO_8859_2, "Michał Bąk,Jaś Wróbel");
    assert_survive(WINDOWS_1251, "Наталья Соколова и Дмитрий Орлов");
    assert_survive(GBK, "陈美玲和王小明的队伍");
}

#[test]
fn unicode_is_read_with_or_without_a_byte_order_mark() {
    for text in ["name\r\nŁucja 陈\r\n", "\u{feff}name\r\nŁucja 陈\r\n"] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for file in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(roster_names(file).unwrap(), ["Łucja 陈"]);
        }
    }
}

#[test]
fn mixed_encodings_and_binary_files_are_refused() {
    let mixed = ["name\nŁucja\n".as_bytes(), b"Micha\xb3 B\xb9k\n"].concat();
    assert_eq!(refusal(roster_names(mixed)), Some((Some(3), "broken-encoding")));
    assert_eq!(refusal(roster_names(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on")), Some((None, "not-a-table")));
}
