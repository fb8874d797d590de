//! What is wrong with a ruleset, in words.

use roundcall_core::ruleset::RulesError;
use serde_json::{Map, Value};

use crate::language::Language;

fn worded(language: Language, code: &str, mistake: &impl serde::Serialize) -> String {
    let values = if let Ok(Value::Object(values)) = serde_json::to_value(mistake) { values } else { Map::new() };
    language.worded(format!("mistake-{code}"), &values).to_string()
}

/// Each one's key, and what to say beside that key's field.
pub fn by_key(language: Language, error: &RulesError) -> Vec<(String, String)> {
    error.mistakes().iter().map(|one| (one.key.clone(), worded(language, one.code(), one))).collect()
}

/// Each with its line and its key, for a ruleset that came whole.
pub fn located(language: Language, error: &RulesError) -> Vec<String> {
    let sentences = error.mistakes().iter().map(|one| {
        let line = one.line.map(|line| language.t("games-line").with("line", line).to_string());
        let place: Vec<_> = line.into_iter().chain(Some(one.key.clone()).filter(|key| !key.is_empty())).collect();
        let words = worded(language, one.code(), one);
        if place.is_empty() { words } else { format!("{}: {words}", place.join(", ")) }
    });
    sentences.collect()
}
