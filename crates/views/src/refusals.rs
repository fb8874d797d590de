//! Refusals and unreadable files in words.

use roundcall_core::Refusal;
use roundcall_files::{FileError, LeftOut};
use serde_json::{Map, Value};

use crate::language::Language;

/// The files crate has its own English.
pub fn file_cause(problem: &roundcall_files::Problem, language: Language) -> String {
    if language.code() == "en" {
        return problem.to_string();
    }
    let text = language.t(format!("file-{}", problem.code()));
    problem.values().into_iter().fold(text, |text, (name, value)| text.with(name, value)).to_string()
}

pub fn file_message(error: &FileError, language: Language) -> String {
    let cause = file_cause(&error.problem, language);
    let message = match error.line {
        Some(line) => language.t("problem-file-line").with("line", line).with("cause", cause),
        None => language.t("problem-file").with("cause", cause),
    };
    in_tab(message.to_string(), error.tab.as_deref(), language)
}

pub fn in_tab(message: String, tab: Option<&str>, language: Language) -> String {
    tab.map(|tab| language.t("in-tab").with("tab", tab).with("message", &message).to_string()).unwrap_or(message)
}

/// Which line of a file was passed over, and why.
pub fn left_out(one: &LeftOut, language: Language) -> String {
    let why = language.t(format!("flag-{}", <&str>::from(one.why)));
    let message = if one.why.leaves_a_line_out() { language.t("left-out").with("why", why.to_string()) } else { why };
    let message = message.with("line", one.line).with("text", &one.text);
    in_tab(message.to_string(), one.tab.as_deref(), language)
}

/// A refusal in English, for the command line.
pub fn explain(refusal: Refusal) -> String {
    let (code, values) = parts_of(&refusal);
    Language::ENGLISH.worded(format!("problem-{code}"), &values).to_string()
}

/// Its code, and the values that its message speaks of.
pub fn parts_of(refusal: &Refusal) -> (String, Map<String, Value>) {
    let mut values = if let Ok(Value::Object(values)) = serde_json::to_value(refusal) { values } else { Map::new() };
    (values.remove("code").unwrap_or_default().as_str().unwrap_or_default().into(), values)
}
