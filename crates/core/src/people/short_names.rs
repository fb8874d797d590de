//! Showing someone by their first name and an initial.

use std::collections::HashMap;

use crate::Tournament;
use crate::entrants::forgetting::mentions;
use crate::entrants::names;

/// In Malay and Tamil names these lead to the father's name, which stands where a surname would.
const OF: [&str; 9] = ["bin", "binti", "bt", "bte", "b.", "a/l", "a/p", "s/o", "d/o"];

/// "Zofia Q." for Zofia Quixotowa, and for "Quixotowa, Zofia". A name of one word stays as it is.
pub fn short_name(name: &str) -> String {
    let in_order = name.split_once(',').map_or(name.into(), |(last, first)| format!("{first} {last}"));
    let words: Vec<&str> = in_order.split_whitespace().collect();
    let father = words.iter().skip(1).skip_while(|word| !OF.contains(&&*word.to_lowercase())).nth(1);
    let has_letters = |word: &&&str| word.starts_with(char::is_alphabetic);
    let initial = father.or(words.iter().skip(1).rfind(has_letters)).and_then(|word| word.chars().next());
    match (words.first(), initial) {
        (Some(first), Some(initial)) => format!("{first} {}.", initial.to_uppercase()),
        _ => name.into(),
    }
}

/// What the public sees of someone with that full name who goes by `name`. A nickname gives nothing away, and stays.
pub(super) fn shown(name: &str, full_name: &str) -> String {
    let [own, full] = [name, full_name].map(names::fold);
    let shares_a_word = own.split([' ', ',']).any(|word| word.len() > 1 && full.split([' ', ',']).any(|of| of == word));
    if shares_a_word { short_name(name) } else { name.into() }
}

impl Tournament {
    /// A text for the public, without the full name of anyone here who is shown by an initial.
    pub fn publicly(&self, text: &str) -> String {
        let links = self.entrants().ever().take_while(|_| !text.is_empty()).flat_map(|one| &one.links);
        let full_names = links.filter_map(|(_, identity)| identity.full_name.as_deref());
        let short: HashMap<_, _> = full_names.map(|name| (names::fold(name), short_name(name))).collect();
        if short.is_empty() { text.into() } else { mentions::replacing(text, &short) }
    }
}
