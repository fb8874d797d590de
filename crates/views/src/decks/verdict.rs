//! What was found of a deck, in words.

use roundcall_core::decks::{Gap, Judgement, Miscount};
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
    /// The rules that the whole list was held to, whether or not it keeps them. Their codes are the problems', and `names`.
    pub checked: Vec<Finding>,
    /// When a list has just been read: each total that it states and its cards do not come to, as `miscount`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Finding>,
}

#[derive(Serialize, ToSchema)]
pub struct Finding {
    /// For a problem: `deck-size`, `copies`, `heroes`, `ride-deck`, `triggers`, `sentinels`, `nation` or `restricted`.
    pub code: String,
    pub message: String,
    /// Whether it is so of every list in the event, and asks nothing of this player.
    #[serde(skip)]
    pub is_general: bool,
}

/// Its message is `GROUP-RULE`.
fn finding(language: Language, group: &str, found: &impl Serialize, code: Option<&str>) -> Finding {
    let mut values =
        if let Ok(Value::Object(values)) = serde_json::to_value(found) { values } else { Default::default() };
    let rule = values.remove("rule").and_then(|rule| rule.as_str().map(String::from)).unwrap_or_default();
    let zone = values.get("zone").and_then(Value::as_str).map(|zone| language.t(format!("zone-{zone}")));
    let message = zone
        .into_iter()
        .fold(language.worded(format!("{group}-{rule}"), &values), |text, zone| text.with("heading", zone));
    Finding { message: message.to_string(), code: code.map_or(rule, String::from), is_general: false }
}

fn unchecked(language: Language, gap: &Gap) -> Finding {
    let code = if let Gap::NeedsCards { what } = gap { Some(what.into()) } else { None };
    Finding { is_general: gap.is_general(), ..finding(language, "deck", gap, code) }
}

impl VerdictDocument {
    pub fn of(language: Language, found: &Judgement) -> Self {
        Self {
            legal: found.is_legal(),
            problems: found
                .violations
                .iter()
                .map(|violation| finding(language, "deck", violation, Some(violation.code())))
                .collect(),
            unchecked: found.gaps.iter().map(|gap| unchecked(language, gap)).collect(),
            checked: found
                .checked
                .iter()
                .map(|check| finding(language, "checked", check, Some(check.code())))
                .collect(),
            notes: vec![],
        }
    }

    pub fn noting(self, language: Language, miscounts: &[Miscount]) -> Self {
        let note = |Miscount { line, written, read }: &Miscount| Finding {
            code: "miscount".into(),
            is_general: false,
            message: language
                .t("deck-miscount")
                .with("line", *line)
                .with("text", written)
                .with("read", *read)
                .to_string(),
        };
        Self { notes: miscounts.iter().map(note).collect(), ..self }
    }

    pub fn has_general_gaps(&self) -> bool {
        self.unchecked.iter().any(|gap| gap.is_general)
    }

    pub fn in_english(found: &Judgement) -> Self {
        Self::of(Language::ENGLISH, found)
    }
}
