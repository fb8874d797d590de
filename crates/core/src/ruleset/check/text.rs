//! A ruleset as TOML or JSON, with each mistake traced to its key.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue, Deserializer};

use super::mistakes::{Fault, RulesError};
use crate::engine::input::excerpt;
use crate::engine::limits;
use crate::entrants::names;
use crate::ruleset::{Ruleset, Tiebreak};

/// Where in a text each key, value and item of a list stands, by its dotted key.
#[derive(Default)]
struct Places(Vec<(String, Range<usize>)>);

fn dotted(table: &str, key: &str) -> String {
    if table.is_empty() { excerpt(key) } else { excerpt(&format!("{table}.{key}")) }
}

impl Places {
    fn note_table(&mut self, path: &str, table: &DeTable) {
        for (key, value) in table {
            let path = dotted(path, key.get_ref());
            self.0.push((path.clone(), key.span()));
            self.note_value(&path, value);
        }
    }

    fn note_value(&mut self, path: &str, value: &toml::Spanned<DeValue>) {
        self.0.push((path.into(), value.span()));
        match value.get_ref() {
            DeValue::Table(table) => self.note_table(path, table),
            DeValue::Array(items) => items.iter().for_each(|item| self.note_value(path, item)),
            _ => {}
        }
    }

    fn key_at(&self, span: &Range<usize>) -> &str {
        self.0.iter().find(|(_, own)| own == span).map_or("", |(key, _)| key)
    }

    fn start_of(&self, key: &str) -> Option<usize> {
        self.0.iter().find(|(own, _)| own == key).map(|(_, span)| span.start)
    }
}

/// It returns whether a key stood there.
fn remove_key(value: &mut DeValue, span: &Range<usize>) -> bool {
    match value {
        DeValue::Table(table) => match table.keys().find(|key| key.span() == *span).cloned() {
            Some(key) => table.remove(&key).is_some(),
            None => table.iter_mut().any(|(_, inner)| remove_key(inner.get_mut(), span)),
        },
        DeValue::Array(items) => items.iter_mut().any(|item| remove_key(item.get_mut(), span)),
        _ => false,
    }
}

/// Serde tells what kind of mistake it met only in its English.
fn understood(key: &str, message: &str) -> (String, Fault) {
    if let Some(missing) = message.strip_prefix("missing field `") {
        return (dotted(key, missing.trim_end_matches('`')), Fault::Missing);
    }
    let fault = match message.rsplit_once(", expected ") {
        _ if message.starts_with("unknown field") => Fault::UnknownKey,
        Some((_, expected)) if message.starts_with("unknown variant") => {
            Fault::Choice { choices: expected.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ") }
        }
        _ if message.contains("must be less than 1") => Fault::Fraction,
        _ => Fault::WrongValue { cause: excerpt(message) },
    };
    (key.into(), fault)
}

/// TOML has no null, and leaves such a key out.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Object(members) => {
            members.into_iter().filter(|(_, one)| !one.is_null()).map(|(key, one)| (key, without_nulls(one))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        other => other,
    }
}

fn fits(text: &str) -> Result<(), RulesError> {
    if text.len() <= limits::RULESET_BYTES {
        return Ok(());
    }
    Err(RulesError::of("", None, Fault::TooLarge { most: limits::RULESET_BYTES }))
}

fn written(value: &impl serde::Serialize) -> Result<String, RulesError> {
    let text = toml::to_string(value)
        .map_err(|error| RulesError::of("", None, Fault::WrongValue { cause: excerpt(&error.to_string()) }))?;
    fits(&text).map(|()| text)
}

impl Tiebreak {
    /// Of them all, as a ruleset spells them.
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

impl Ruleset {
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        let text = text.trim_start_matches('\u{feff}');
        fits(text)?;
        let line_at = |start: usize| text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
        let table = DeTable::parse(text).map_err(|error| {
            let line = error.span().map(|span| line_at(span.start));
            RulesError::of("", line, Fault::Syntax { cause: excerpt(error.message()) })
        })?;
        let (mut places, mut found) = (Places::default(), RulesError::default());
        places.note_table("", table.get_ref());
        let (whole, mut document) = (table.span(), DeValue::Table(table.into_inner()));
        // An unknown key is taken out, so that the mistakes behind it are found too.
        let mut rules = loop {
            let table = toml::Spanned::new(whole.clone(), document.as_table().cloned().unwrap_or_default());
            let error = match Self::deserialize(Deserializer::from(table)) {
                Ok(rules) => break rules,
                Err(error) => error,
            };
            let span = error.span().unwrap_or_default();
            let place = places.key_at(&span);
            let (key, fault) = understood(place, error.message());
            let goes_on = fault == Fault::UnknownKey && remove_key(&mut document, &span);
            found.add(&key, (!place.is_empty()).then(|| line_at(span.start)), fault);
            if !goes_on || found.is_full() {
                return Err(found);
            }
        };
        rules.game = names::tidy(&rules.game);
        crate::engine::format1::upgrade_rules(&mut rules);
        let mut senseless = rules.check().err().unwrap_or_default();
        senseless.0.iter_mut().for_each(|one| one.line = places.start_of(&one.key).map(line_at));
        found.join(senseless);
        found.or_else(rules)
    }

    /// By way of TOML, whose reader knows at which key it stumbles.
    pub fn from_json(value: Value) -> Result<Self, RulesError> {
        Self::from_toml(&written(&without_nulls(value))?).map_err(|mut error| {
            error.0.iter_mut().for_each(|one| one.line = None);
            error
        })
    }

    /// Refused if it would be too long to be read again.
    pub fn to_toml(&self) -> Result<String, RulesError> {
        written(self)
    }
}
