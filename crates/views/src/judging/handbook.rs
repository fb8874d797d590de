//! The handbook: the rules that people apply at the table, in our own words.

use std::sync::LazyLock;

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::language::Language;

#[derive(Deserialize, Serialize, ToSchema)]
pub struct Topic {
    pub id: String,
    /// `vanguard` or `race`.
    pub book: String,
    pub section: String,
    pub title: String,
    /// Paragraphs are set apart by an empty line.
    pub text: String,
}

#[derive(Deserialize)]
struct Book {
    entry: Vec<Topic>,
}

static BOOKS: LazyLock<[Book; Language::COUNT]> = LazyLock::new(|| {
    [
        include_str!("../../handbook/en.toml"),
        include_str!("../../handbook/pl.toml"),
        include_str!("../../handbook/ms.toml"),
    ]
    .map(|text| toml::from_str(text).expect("a test reads every handbook"))
});

/// The topics that have every word, those with a word in their title first.
pub fn search(language: Language, typed: &str) -> Vec<&'static Topic> {
    let folded = names::fold(&typed.chars().take(limits::NAME_CHARS).collect::<String>());
    let words = || folded.split_whitespace();
    let has_all = |topic: &&Topic| {
        let whole = names::fold(&format!("{} {} {}", topic.section, topic.title, topic.text));
        words().all(|word| whole.contains(word))
    };
    let mut found: Vec<_> = BOOKS[language.index()].entry.iter().filter(has_all).collect();
    found.sort_by_cached_key(|topic| !words().any(|word| names::fold(&topic.title).contains(word)));
    found
}
