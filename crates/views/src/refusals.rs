//! Refusals and unreadable files in words.

use roundcall_core::Refusal;
use roundcall_files::FileError;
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
    match error.line {
        Some(line) => language.t("problem-file-line").with("line", line).with("cause", cause).to_string(),
        None => language.t("problem-file").with("cause", cause).to_string(),
    }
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
