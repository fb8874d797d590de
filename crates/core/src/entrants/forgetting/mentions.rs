//! Finding erased names in what people wrote, and leaving everyone else's alone.

use std::collections::HashMap;

use crate::EntrantId;
use crate::engine::limits;
use crate::entrants::names;

/// Anything shorter would be found inside other words too often.
const LEAST_CHARS: usize = 2;

/// A name as it was typed.
pub(super) struct Name {
    pub(super) text: String,
    pub(super) entrant: Option<EntrantId>,
    /// Whether each of its words could stand for it, as a person's can and a team's cannot.
    pub(super) has_parts: bool,
    /// None if someone keeps it.
    pub(super) alias: Option<String>,
}

/// Chinese and Japanese are written without spaces, so their words can end anywhere.
fn continues_a_word(c: char) -> bool {
    c.is_alphanumeric() && c < '\u{2e80}'
}

fn is_lower_case(text: &str) -> bool {
    text.chars().any(char::is_lowercase) && !text.chars().any(char::is_uppercase)
}

impl Name {
    /// Whether it could hardly be an ordinary word, or someone else: two words or more, or an address.
    fn is_full(&self) -> bool {
        let is_unspaced = |c: char| c.is_alphanumeric() && !continues_a_word(c);
        let is_number = self.text.chars().filter(char::is_ascii_digit).count() >= 6;
        self.text.contains([' ', '@']) || is_number || self.text.chars().any(is_unspaced)
    }

    /// "bin" and "de" are nobody's name.
    fn parts(&self) -> impl Iterator<Item = &str> {
        let words = self.text.split([' ', ',']).filter(|word| !is_lower_case(word) || is_lower_case(&self.text));
        [self.text.as_str()].into_iter().chain(words.filter(|_| self.has_parts))
    }
}

#[derive(Clone, Copy)]
struct Found<'a> {
    alias: Option<&'a str>,
    /// It could be an ordinary word, as "will" is.
    needs_capital: bool,
}

/// By their folded form. Where two are the same, the one that is kept wins.
#[derive(Default)]
struct Phrases<'a>(HashMap<String, Found<'a>>);

impl<'a> Phrases<'a> {
    fn add(&mut self, name: &'a Name, phrase: &str, needs_capital: bool) {
        if phrase.chars().count() >= LEAST_CHARS {
            let found = Found { alias: name.alias.as_deref(), needs_capital };
            let known = self.0.entry(names::fold(phrase)).or_insert(found);
            known.alias = found.alias.and(known.alias);
        }
    }
}

pub(super) struct Mentions<'a> {
    by_entrant: HashMap<Option<EntrantId>, Vec<&'a Name>>,
    full: Phrases<'a>,
    /// A text that holds none of these needs no closer look.
    clues: Vec<String>,
}

impl<'a> Mentions<'a> {
    pub(super) fn of(all: &'a [Name]) -> Self {
        let (mut by_entrant, mut full) = (HashMap::<_, Vec<_>>::new(), Phrases::default());
        for name in all {
            by_entrant.entry(name.entrant).or_default().push(name);
            if name.is_full() {
                full.add(name, &name.text, false);
            }
        }
        let clues = all.iter().filter(|name| name.alias.is_some()).flat_map(Name::parts).map(names::fold).collect();
        Self { by_entrant, full, clues }
    }

    /// Full names go wherever they are. In a text that is about certain entrants, so does any part of theirs.
    pub(super) fn erase(&self, text: &mut String, about: &[EntrantId]) {
        let folded = names::fold(text);
        if !self.clues.iter().any(|clue| folded.contains(clue)) {
            return;
        }
        let mut near = Phrases::default();
        let outsiders = self.by_entrant.get(&None).into_iter().flatten().filter(|name| name.alias.is_none());
        for name in about.iter().filter_map(|&id| self.by_entrant.get(&Some(id))).flatten().chain(outsiders) {
            name.parts().for_each(|part| near.add(name, part, !is_lower_case(part) && !part.contains([' ', '@'])));
        }
        let find = |phrase: &str| {
            let folded = names::fold(phrase);
            let found = near.0.get(&folded).or(self.full.0.get(&folded));
            found.filter(|found| !found.needs_capital || !is_lower_case(phrase)).copied()
        };
        *text = replaced(text, find);
    }
}

/// With each of those names, which are folded, replaced by what stands for it.
pub(crate) fn replacing(text: &str, stand_ins: &HashMap<String, String>) -> String {
    replaced(text, |phrase| Some(Found { alias: Some(stand_ins.get(&names::fold(phrase))?), needs_capital: false }))
}

/// The same for single words.
pub(crate) fn replacing_words<'a>(text: &str, stand_in: impl Fn(&str) -> Option<&'a str>) -> String {
    replaced(text, |phrase| {
        let word = Some(phrase).filter(|word| word.chars().all(char::is_alphanumeric))?;
        Some(Found { alias: Some(stand_in(word)?), needs_capital: false })
    })
}

/// Whole words only, and the longest name that begins at each.
fn replaced<'a>(text: &str, find: impl Fn(&str) -> Option<Found<'a>>) -> String {
    let splits_a_word = |at: usize| text[..at].ends_with(continues_a_word) && text[at..].starts_with(continues_a_word);
    let (mut kept, mut at) = (String::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let ends = text[at..].char_indices().map(|(length, c)| at + length + c.len_utf8()).take(limits::NAME_CHARS);
        let ends = ends.filter(|&end| !splits_a_word(at) && !splits_a_word(end));
        let longest = ends.filter_map(|end| Some((end, find(&text[at..end])?.alias))).last();
        let (end, alias) = longest.unwrap_or((at + first.len_utf8(), None));
        kept.push_str(alias.unwrap_or(&text[at..end]));
        // An initial's full stop ends the sentence too.
        at = end + usize::from(alias.is_some_and(|alias| alias.ends_with('.')) && text[end..].starts_with('.'));
    }
    kept
}
