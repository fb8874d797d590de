//! How typed names are stored and searched.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The stored form of a typed text: composed, single-spaced, with nothing invisible that could reorder a page or
/// steer a terminal.
pub fn tidy(text: &str) -> String {
    let visible = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c));
    visible.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The form in which texts are compared for search: no case and no accents, so that "lukasz" finds Łukasz.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase) {
        // Unicode does not take these letters apart.
        match c {
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            '’' => folded.push('\''),
            other => folded.push(other),
        }
    }
    folded
}

/// One slip in a short name, and two in a longer one.
pub(crate) fn differ_by_a_slip(first: &str, second: &str) -> bool {
    let length = first.chars().count().max(second.chars().count());
    strsim::damerau_levenshtein(first, second) <= (length / 3).min(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn search_ignores_case_and_accents() {
        assert_eq!(fold("ŁUKASZ Żółć"), "lukasz zolc");
        assert_eq!(fold("Nur’ain Søren 陈"), "nur'ain soren 陈");
    }

    #[test]
    fn a_name_is_stored_composed_and_single_spaced_without_invisible_characters() {
        assert_eq!(tidy("\u{feff} Z\u{307}aneta\u{a0}\t Ba\u{202e}k\u{1b}\n"), "Żaneta Bak");
    }
}
