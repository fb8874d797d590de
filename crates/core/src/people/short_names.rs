//! Showing someone by their first name and an initial.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::Tournament;
use crate::entrants::eligibility::likeness;
use crate::entrants::forgetting::mentions;
use crate::entrants::names;
use crate::seasons::Night;

/// In Malay and Tamil names these lead to the father's name, which stands where a surname would.
const OF: [&str; 9] = ["bin", "binti", "bt", "bte", "b.", "a/l", "a/p", "s/o", "d/o"];

/// In these scripts a name has no spaces, and the family's comes first.
fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{4E00}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}')
}

/// "Zofia Q." for Zofia Quixotowa, and for "Quixotowa, Zofia". A name of one word stays as it is.
pub fn short_name(name: &str) -> String {
    let in_order = name.split_once(',').map_or(name.into(), |(last, first)| format!("{first} {last}"));
    let words: Vec<&str> = in_order.split_whitespace().collect();
    let rest = || words.iter().skip(1);
    let father = rest().skip_while(|word| !OF.contains(&&*word.to_lowercase())).nth(1);
    let last = rest().rfind(|word| word.starts_with(char::is_alphabetic));
    let initial = father.or(last).into_iter().chain(rest()).find_map(|word| word.chars().find(|c| c.is_alphabetic()));
    match (words.first(), initial) {
        (Some(first), Some(initial)) => format!("{first} {}.", initial.to_uppercase()),
        _ => {
            name.strip_prefix(is_east_asian).filter(|own| !own.is_empty()).map_or(name.into(), |own| format!("○{own}"))
        }
    }
}

fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| word.chars().count() > 1)
}

/// Each word that the short form of that name hides, folded, and its initial.
fn hidden_words(full_name: &str) -> impl Iterator<Item = (String, String)> {
    let kept = names::fold(&short_name(full_name));
    let hidden = words_of(full_name).map(|word| (names::fold(word), word));
    let hidden = hidden.filter(move |(word, _)| !OF.contains(&&**word) && words_of(&kept).all(|own| own != word));
    hidden.map(|(folded, word)| (folded, word.chars().take(1).flat_map(char::to_uppercase).chain(['.']).collect()))
}

pub(super) fn without_surname(text: &str, full_name: &str) -> String {
    mentions::replacing(text, &hidden_words(full_name).collect())
}

fn shortening<'a>(text: &str, full_names: impl Iterator<Item = &'a str>) -> String {
    let short: HashMap<_, _> = full_names.map(|name| (names::fold(name), short_name(name))).collect();
    if short.is_empty() { text.into() } else { mentions::replacing(text, &short) }
}

/// How likely a text is to be about a child.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nearness {
    Away,
    /// They are entered in this event, or in an open one within a week of it.
    Here,
    /// The text has their first name.
    Named,
}

/// A shorter surname is too often an ordinary word, or like another name.
const TELLING_LETTERS: usize = 6;
/// Few ordinary words are a slip away from one so long, as "winner" is from Winter.
const LONG_LETTERS: usize = 8;

/// Of a folded surname.
fn stands_for(word: &str, surname: &str, nearness: Nearness) -> bool {
    let (folded, letters) = (names::fold(word), surname.chars().count());
    let is_capitalised = word.contains(char::is_uppercase) || !word.contains(char::is_lowercase);
    if letters < TELLING_LETTERS || nearness == Nearness::Away {
        return is_capitalised && folded == surname;
    }
    let stem = surname.char_indices().last().map_or(surname, |(at, _)| &surname[..at]);
    let is_near = || {
        folded.strip_prefix(stem).is_some_and(|ending| ending.len() <= 4)
            || strsim::damerau_levenshtein(&folded, surname) == 1
    };
    // The stem alone is Water for Waters, and Peter for Peters.
    let may_be_near = nearness == Nearness::Named || letters >= LONG_LETTERS || is_capitalised && folded != stem;
    folded.contains(surname) || may_be_near && is_near()
}

pub(crate) fn gives_away(text: &str, full_name: &str) -> bool {
    without_surname(text, full_name) != text
}

/// What the public sees of someone with that full name who goes by `name`. A nickname gives nothing away, and stays.
pub(super) fn shown(name: &str, full_name: &str) -> String {
    let [own, full] = [name, full_name].map(names::fold);
    let shares_a_word = words_of(&own).any(|word| words_of(&full).any(|of| of == word));
    if shares_a_word { short_name(name) } else { name.into() }
}

impl Tournament {
    /// As it is shown. A birthday cup may be named after a child who plays in it.
    pub fn name(&self) -> String {
        self.publicly(&self.settings().name)
    }

    pub fn place(&self) -> String {
        self.publicly(&self.settings().place)
    }

    /// A text for the public, without the full name of anyone here who is shown by an initial.
    pub fn publicly(&self, text: &str) -> String {
        if text.is_empty() || !self.entrants().has_short_names {
            return text.into();
        }
        shortening(text, self.hidden_names())
    }

    /// The same for a sentence about people, such as a reason. A surname alone goes too, unless another player shows it.
    ///
    /// Where the event knows its shop, so does that of a child who is not here, if it is telling or their first name is said.
    pub fn said_publicly(&self, text: &str) -> String {
        let others = self.shop().hidden_names();
        if text.is_empty() || !self.entrants().has_short_names && others.is_empty() {
            return text.into();
        }
        let said = names::fold(text);
        let is_named = |name: &str| {
            let short = names::fold(&short_name(name));
            words_of(&short).next().is_some_and(|first| words_of(&said).any(|word| word == first))
        };
        let entered = LazyCell::new(|| self.children_entered_nearby());
        let children =
            || self.hidden_names().map(|name| (name, true)).chain(others.iter().map(|name| (&**name, false)));
        let mut surnames = Vec::new();
        for (name, is_own) in children() {
            let nearness = match is_named(name) {
                true => Nearness::Named,
                false if is_own || entered.contains(&likeness(name)) => Nearness::Here,
                false => Nearness::Away,
            };
            let counts = |word: &str| is_own || nearness == Nearness::Named || word.chars().count() >= TELLING_LETTERS;
            surnames.extend(hidden_words(name).filter(|(word, _)| counts(word)).map(|word| (word, nearness)));
        }
        let is_shown = |word: String| {
            let all = self.entrants().iter().flat_map(|one| one.members.iter().map(|own| &own.name).chain([&one.name]));
            all.flat_map(|name| words_of(name)).any(|own| names::fold(own) == word)
        };
        mentions::replacing_words(&shortening(text, children().map(|(name, _)| name)), |word| {
            let ((_, initial), _) = surnames.iter().find(|((surname, _), near)| stands_for(word, surname, *near))?;
            (!is_shown(names::fold(word))).then_some(initial.as_str())
        })
    }

    /// The likeness of each who is in an open event within a week of this one.
    fn children_entered_nearby(&self) -> HashSet<String> {
        let day = self.summary().day(&TimeZone::UTC);
        let is_about = |night: &&Arc<Night>| night.is_open() && (night.day - day).get_days().abs() < 7;
        let seats = self.shop().nights().filter(is_about).flat_map(|night| &night.placings).flat_map(|one| &one.seats);
        seats.filter(|seat| seat.shown.is_some()).map(|seat| likeness(&seat.name)).collect()
    }

    fn hidden_names(&self) -> impl Iterator<Item = &str> {
        self.entrants().ever().flat_map(|one| &one.links).filter_map(|(_, identity)| identity.full_name.as_deref())
    }
}
