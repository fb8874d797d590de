//! What verifying a record found, in words.

use roundcall_core::record::{Record, Verification};
use serde::Serialize;
use serde_json::Value;

use crate::language::Language;

/// The message `GROUP-KIND`. Its texts come from a file, and may reach a terminal.
fn worded(language: Language, group: &str, found: &impl Serialize) -> String {
    let mut values =
        if let Ok(Value::Object(values)) = serde_json::to_value(found) { values } else { Default::default() };
    let kind = values.remove("kind").and_then(|kind| kind.as_str().map(String::from)).unwrap_or_default();
    let reason = match values.get("reason").and_then(Value::as_str) {
        Some("") => language.t("record-no-reason").to_string(),
        Some(reason) => language.t("record-reason").with("reason", reason).to_string(),
        None => String::new(),
    };
    roundcall_core::entrants::names::tidy(&format!("{} {reason}", language.worded(format!("{group}-{kind}"), &values)))
}

pub fn faults(language: Language, found: &Verification) -> Vec<String> {
    found.faults.iter().map(|fault| worded(language, "fault", fault)).collect()
}

pub fn interventions(language: Language, found: &Verification) -> Vec<String> {
    found.interventions.iter().map(|intervention| worded(language, "decided", intervention)).collect()
}

/// In English, for the command line.
pub fn explain_verification(record: &Record, found: &Verification) -> String {
    let (language, tidy) = (Language::ENGLISH, roundcall_core::entrants::names::tidy);
    let listed = |lines: Vec<String>| lines.into_iter().map(|line| format!("  - {line}"));
    let mut lines = vec![tidy(&record.name)];
    lines.extend(record.seeds.iter().map(|seed| format!("{}: {}", language.t("seed-hash"), tidy(&seed.hash))));
    lines.extend(found.mixed_in.iter().map(|value| format!("{}: {}", language.t("seed-mixed"), tidy(value))));
    if found.faults.is_empty() {
        lines.push(format!("\n{}", language.t("record-verifies").with("count", found.draws)));
    } else {
        lines.push(format!("\n{}", language.t("record-fails")));
        lines.extend(listed(faults(language, found)));
    }
    if !found.interventions.is_empty() {
        lines.push(format!("\n{}", language.t("record-decided")));
    } else if found.faults.is_empty() {
        lines.push(format!("\n{}", language.t("record-untouched")));
    }
    lines.extend(listed(interventions(language, found)));
    lines.join("\n")
}
