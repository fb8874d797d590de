//! Finding an entrant by what someone has typed.

use super::names;
use crate::engine::limits;

/// Each pair of neighbouring bytes sets one bit. A name holds a word only if it has all of the word's bits, which rules
/// most names out without reading them.
pub(crate) fn signature(folded: &str) -> u128 {
    let bit = |pair: &[u8]| 1 << ((usize::from(pair[0]) * 37 + usize::from(pair[1])) % 128);
    folded.as_bytes().windows(2).map(bit).fold(0, |all, bit: u128| all | bit)
}

/// Words in any order, without case, accents or commas, or a number as `#12`.
pub struct Search {
    words: Vec<String>,
    signature: u128,
    pub(crate) number: Option<u32>,
}

impl Search {
    pub fn new(typed: &str) -> Self {
        let folded = names::fold(&typed.chars().take(limits::NAME_CHARS).collect::<String>());
        // An initial is the start of a word.
        let bare = |word: &str| word.strip_suffix('.').filter(|rest| rest.chars().count() == 1).unwrap_or(word).into();
        let words: Vec<String> = folded.replace(',', " ").split_whitespace().map(bare).collect();
        let signature = words.iter().fold(0, |all, word| all | signature(word));
        Self { words, signature, number: folded.strip_prefix('#').and_then(|number| number.parse().ok()) }
    }

    /// It then finds everyone.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Only then does a contact count, or "com" would find everyone.
    pub fn is_an_address(&self) -> bool {
        self.words.iter().any(|word| word.contains('@'))
    }

    pub(crate) fn could_fit(&self, signature: u128) -> bool {
        signature & self.signature == self.signature
    }

    /// Whether each word begins one of that name's.
    pub(crate) fn begins(&self, folded: &str) -> bool {
        self.words.iter().all(|word| folded.split([' ', '-']).any(|own| own.starts_with(word)))
    }

    pub fn fits(&self, folded: &str) -> bool {
        self.words.iter().all(|word| folded.contains(word))
    }
}
