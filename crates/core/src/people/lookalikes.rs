//! Names that may be the same person's.

use std::collections::HashMap;

use crate::entrants::names;

/// A word that more names have is no clue, and comparing them all would take long.
const MOST_BEARERS: usize = 300;

fn words_of(name: &str) -> Vec<String> {
    let folded = names::fold(name);
    folded.split([' ', ',', '.', '-']).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// "Dan" and "Daniel", "D" and "Daniel", or a slip apart. Figures must be the same.
fn are_close(first: &str, second: &str) -> bool {
    let has_figures = [first, second].iter().any(|word| word.contains(|c: char| c.is_ascii_digit()));
    let is_long = first.len().min(second.len()) > 3;
    !has_figures
        && (first.starts_with(second) || second.starts_with(first) || is_long && names::differ_by_a_slip(first, second))
}

/// They have the same words but for one, which is close or missing. One word alone is like too many names.
fn resemble(first: &[String], second: &[String]) -> bool {
    let (fewer, more) = if first.len() <= second.len() { (first, second) } else { (second, first) };
    let mut others = fewer.iter().filter(|word| !more.contains(word));
    match (others.next(), others.next()) {
        (None, _) => fewer.len() > 1 || more.len() == 1,
        (Some(odd), None) => fewer.len() > 1 && more.iter().any(|word| !fewer.contains(word) && are_close(odd, word)),
        _ => false,
    }
}

/// Names, ready for finding those that are like another.
#[derive(Debug, Default)]
pub(crate) struct Lookalikes<T> {
    all: Vec<(Vec<String>, T)>,
    by_word: HashMap<String, Vec<usize>>,
}

impl<T> Lookalikes<T> {
    pub(crate) fn of<'a>(names: impl Iterator<Item = (&'a String, T)>) -> Self {
        let all: Vec<_> = names.map(|(name, bearer)| (words_of(name), bearer)).collect();
        let mut by_word = HashMap::<_, Vec<_>>::new();
        for (place, (words, _)) in all.iter().enumerate() {
            words.iter().for_each(|word| by_word.entry(word.clone()).or_default().push(place));
        }
        Self { all, by_word }
    }

    /// Whoever has that very name too. A bearer may come more than once.
    pub(crate) fn like(&self, name: &str) -> impl Iterator<Item = &T> {
        let words = if self.all.is_empty() { vec![] } else { words_of(name) };
        let bearers = words.iter().filter_map(|word| self.by_word.get(word));
        let places: Vec<usize> = bearers.flat_map(|all| all.iter().take(MOST_BEARERS)).copied().collect();
        let found = places.into_iter().map(|place| &self.all[place]);
        found.filter(move |(theirs, _)| resemble(&words, theirs)).map(|(_, bearer)| bearer)
    }
}
