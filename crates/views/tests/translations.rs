//! Every language has every message that the code asks for.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use roundcall_core::decks::{Gap, Violation};
use roundcall_core::record::{Fault, Intervention};
use roundcall_core::{Attention, Field, Refusal};
use roundcall_files::{Flag, Use};
use strum::VariantNames;

fn others() -> impl Iterator<Item = &'static str> {
    roundcall_views::language::Language::all().into_iter().skip(1).map(|language| language.code())
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn texts_in(folder: &str) -> Vec<String> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    files.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The quoted words that follow each `opening` in a text.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

/// Each message's key, and the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for text in texts_in(&format!("locales/{language}")) {
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let variables =
                quoted_after(&tree, "VariableReference { id: Identifier { name: \"").map(String::from).collect();
            assert!(messages.insert(message.id.name.into(), variables).is_none(), "{} twice", message.id.name);
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    for language in others() {
        let (english, mut translated) = (messages("en"), messages(language));
        for code in roundcall_files::Problem::CODES {
            assert!(translated.remove(&format!("file-{code}")).is_some(), "{language} lacks file-{code}");
        }
        let differing: BTreeSet<_> =
            english.keys().chain(translated.keys()).filter(|&key| english.get(key) != translated.get(key)).collect();
        assert!(differing.is_empty(), "{language} differs in {differing:?}");
    }
}

#[test]
fn every_message_that_the_code_asks_for_exists() {
    let mut wanted: BTreeSet<String> = Refusal::VARIANTS.iter().map(|code| format!("problem-{code}")).collect();
    wanted.extend(Field::VARIANTS.iter().map(|field| format!("field-{field}")));
    wanted.extend(Violation::VARIANTS.iter().chain(Gap::VARIANTS).map(|rule| format!("deck-{rule}")));
    wanted.extend(Attention::VARIANTS.iter().map(|code| format!("desk-{code}")));
    let messages_of = |name| ["", "-short", "-method"].map(|ending| format!("tiebreak-{name}{ending}"));
    wanted.extend(
        roundcall_core::ruleset::Tiebreak::VARIANTS
            .iter()
            .flat_map(messages_of)
            .filter(|key| key != "tiebreak-head-to-head-short"),
    );
    wanted.extend(roundcall_core::ruleset::RulesError::CODES.iter().map(|code| format!("mistake-{code}")));
    wanted.extend(Fault::VARIANTS.iter().map(|fault| format!("fault-{fault}")));
    wanted.extend(Intervention::VARIANTS.iter().map(|intervention| format!("decided-{intervention}")));
    wanted.extend(Use::ALL.map(|used| format!("use-{}", used.name())));
    wanted.extend(Flag::VARIANTS.iter().map(|flag| format!("flag-{flag}")));
    wanted.extend(roundcall_core::sheets::Omission::VARIANTS.iter().map(|omission| format!("omitted-{omission}")));
    for text in texts_in("src").iter().chain(&texts_in("../web/src")) {
        wanted.extend([".t(\"", " t(\"", "(t(\""].iter().flat_map(|call| quoted_after(text, call)).map(String::from));
        wanted.extend(quoted_after(text, "::invalid(\"").map(|code| format!("problem-{code}")));
    }
    // Keys that are put together at run time are covered by the browser tests, which fail on a logged miss.
    wanted.retain(|key| !key.contains('{'));
    let english = messages("en");
    let missing: Vec<_> = wanted.iter().filter(|&key| !english.contains_key(key)).collect();
    assert!(wanted.len() > 200 && missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn every_language_keeps_a_message_in_the_file_of_the_same_subject() {
    let keys = |language: &str, file: &Path| -> BTreeSet<String> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language).join(file.file_name().unwrap());
        let text = fs::read_to_string(path).unwrap();
        text.lines().filter_map(|line| line.split_once(" =")).map(|(key, _)| key.into()).collect()
    };
    for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/en")) {
        assert!(others().all(|language| keys(language, &file).is_superset(&keys("en", &file))), "{file:?}");
    }
}
