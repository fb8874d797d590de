//! Guesses the code page of text that is not Unicode.
//!
//! A detector built for web pages has too little to go on in a few names, so spelling decides between the Central
//! European and the Western page, and the detector is left the ties and the other scripts.

use std::cmp::Ordering;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1250, WINDOWS_1252};

const SAMPLE_BYTES: usize = 64 * 1024;
/// ĄĆĘŁŃÓŚŹŻ and their small forms, in Windows-1250.
const POLISH_LETTERS: &[u8] = b"\xa5\xc6\xca\xa3\xd1\xd3\x8c\x8f\xaf\xb9\xe6\xea\xb3\xf1\xf3\x9c\x9f\xbf";

pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    if is_other_script(&sample) {
        return detected;
    }
    // ISO-8859-2 differs in ą and ś, which would be ± and ¶ in Windows-1250.
    let is_iso = sample.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && matches!(pair[1], 0xb1 | 0xb6));
    let votes: i32 = sample.windows(4).map(|bytes| central_vote(bytes[0], bytes[1], [bytes[2], bytes[3]])).sum();
    match votes.cmp(&0) {
        _ if is_iso => ISO_8859_2,
        Ordering::Greater => WINDOWS_1250,
        Ordering::Equal if detected == WINDOWS_1250 || detected == ISO_8859_2 => WINDOWS_1250,
        _ => WINDOWS_1252,
    }
}

/// The words that are not plain ASCII, with spaces round them.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let words = bytes.split(|&byte| byte < b'0' || byte == b';').filter(|word| !word.is_ascii());
    let spaced = words.flat_map(|word| b" ".iter().chain(word)).take(SAMPLE_BYTES);
    spaced.chain(b"  ").copied().collect()
}

/// Latin names are mostly ASCII even where they have accents, but for the likes of Żółć.
fn is_other_script(sample: &[u8]) -> bool {
    let ascii = sample.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let runs = sample.split(u8::is_ascii).filter(|run| run.len() > 1);
    let foreign = runs.filter(|run| !run.iter().all(|byte| POLISH_LETTERS.contains(byte)));
    foreign.map(<[u8]>::len).sum::<usize>() > ascii.max(3)
}

/// Positive where a byte makes more sense in Windows-1250, negative where it does in Windows-1252.
fn central_vote(before: u8, byte: u8, after: [u8; 2]) -> i32 {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let (before, next) = (before.to_ascii_lowercase(), after[0].to_ascii_lowercase());
    let vowel_follows = b"aeiouy\xe1\xe9\xed\xf3\xfa".contains(&next);
    let central_if = |condition: bool| if condition { 1 } else { -1 };
    match byte {
        // Ą ą Ł ł Ż ż Ź ź, or symbols that have no place in a word.
        0xa5 | 0xb9 | 0xa3 | 0xb3 | 0xaf | 0xbf | 0x8f | 0x9f if is_letter(before) || is_letter(next) => 3,
        // ń and ś never come before a vowel, as ñ and œ do.
        0xd1 | 0xf1 | 0x8c | 0x9c => central_if(!vowel_follows),
        // ć ends a word or comes before m or w, unlike æ.
        0xc6 | 0xe6 => central_if(!is_letter(next) || b"mw".contains(&next)),
        // ę as in Zięba, Dębski or Częstochowa, against ê as in Inês, Lê or Corrêa.
        0xca | 0xea => central_if(
            before == b'i'
                || b"bcdgkptz\xb3\x9c\x9f\xbf\xa3\x8c\x8f\xaf".contains(&next)
                || (next == b's' && is_letter(after[1])),
        ),
        // Czech č and ř mostly come before a vowel, and è and ø before a consonant.
        0xc8 | 0xe8 | 0xd8 | 0xf8 => central_if(vowel_follows || !next.is_ascii()),
        // à ã å ï û, in either case.
        0xc0 | 0xe0 | 0xc3 | 0xe3 | 0xc5 | 0xe5 | 0xcf | 0xef | 0xdb | 0xfb => -1,
        // ì ò ù at the end of a word, as in Italian.
        0xec | 0xf2 | 0xf9 if !is_letter(next) => -1,
        // Š š Ž ž are the same in both, but only central names have them.
        0x8a | 0x9a | 0x8e | 0x9e => 1,
        _ => 0,
    }
}
