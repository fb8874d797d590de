//! What was found of a deck, in words.

use roundcall_core::decks::{Judgement, Miscount};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::language::Language;

/// As the API and `deck check --format json` give it.
#[derive(Serialize, ToSchema)]
pub struct VerdictDocument {
    /// Null where there are no deck rules to go by.
    pub legal: Option<bool>,
    pub problems: Vec<Finding>,
    /// What could not be checked, which makes no deck illegal.
    pub unchecked: Vec<Finding>,
    /// When a list has just been read: each total that it states and its cards do not come to, as `miscount`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Finding>,
}

#[derive(Serialize, ToSchema)]
pub struct Finding {
    /// For a problem: `deck-size`, `copies`, `heroes`, `ride-deck`, `triggers`, `sentinels`, `nation` or `restricted`.
    pub code: String,
    pub message: String,
}

fn finding(language: Language, found: &impl Serialize, code: Option<&str>) -> Finding {
    let mut values =
        if let Ok(Value::Object(values)) = serde_json::to_value(found) { values } else { Default::default() };
    let rule = values.remove("rule").and_then(|rule| rule.as_str().map(String::from)).unwrap_or_default();
    Finding {
        message: language.worded(format!("deck-{rule}"), &values).to_string(),
        code: code.map_or(rule, String::from),
    }
}

impl VerdictDocument {
    pub fn of(language: Language, found: &Judgement) -> Self {
        Self {
            legal: found.is_legal(),
            problems: found
                .violations
                .iter()
                .map(|violation| finding(language, violation, Some(violation.code())))
                .collect(),
            unchecked: found.gaps.iter().map(|gap| finding(language, gap, None)).collect(),
            notes: vec![],
        }
    }

    pub fn noting(self, language: Language, miscounts: &[Miscount]) -> Self {
        let note = |Miscount { line, written, read }: &Miscount| Finding {
            code: "miscount".into(),
            message: language
                .t("deck-miscount")
                .with("line", *line)
                .with("text", written)
                .with("read", *read)
                .to_string(),
        };
        Self { notes: miscounts.iter().map(note).collect(), ..self }
    }

    pub fn in_english(found: &Judgement) -> Self {
        Self::of(Language::ENGLISH, found)
    }
}
