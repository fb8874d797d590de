//! Turns a form into a command: the same one that the API takes.

use std::collections::HashMap;

use roundcall_core::engine::input;
use roundcall_core::{Command, Score};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::fields::{AROUND, Fields};
use super::form_reading::number;
use crate::server::problem::Problem;

/// What reading a form depends on.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) teams: bool,
    pub(crate) race: bool,
}

/// A form that is more than a command's own fields.
pub(crate) trait CommandForm: DeserializeOwned {
    fn command(self, kind: Kind) -> Result<Command, Problem>;
}

pub(crate) type FormReader = fn(&Fields, Kind) -> Result<Command, Problem>;

pub(crate) fn reader<T: CommandForm>(fields: &Fields, kind: Kind) -> Result<Command, Problem> {
    fields.read::<T>()?.command(kind)
}

pub(crate) struct Forms {
    readers: HashMap<&'static str, FormReader>,
    /// The API's, which say what each command's fields hold.
    schemas: Value,
}

impl Forms {
    pub(crate) fn new(readers: impl Iterator<Item = (&'static str, FormReader)>, api: &Value) -> Self {
        Self { readers: readers.collect(), schemas: api["components"]["schemas"].clone() }
    }

    /// A form without a reader of its own has the fields of the command that it names.
    pub(crate) fn command(&self, named: &str, fields: &Fields, kind: Kind) -> Result<Command, Problem> {
        if let Some(read) = self.readers.get(named) {
            return read(fields, kind);
        }
        let mut commands = self.schemas["Command"]["oneOf"].as_array().into_iter().flatten();
        let schema = commands.find(|one| self.forms_of(one, "type").iter().any(|tag| tag["enum"][0] == named));
        let (schema, mut command) = (schema.ok_or(Problem::malformed("type"))?, Map::new());
        for (name, text) in fields.texts().filter(|(name, _)| *name != "key" && !AROUND.contains(name)) {
            let (text, forms) = (text.trim(), self.forms_of(schema, name));
            let takes = |wanted: &str| forms.iter().any(|one| one["type"] == wanted || one["type"][0] == wanted);
            let is_free_text =
                takes("string") && matches!(forms[..], [.., only] if only.get("enum").is_none()) && !takes("integer");
            let (name, value): (_, Value) = match name {
                _ if text.is_empty() && (!is_free_text || name == "result") => continue,
                // People give time in minutes, and write a score in several ways.
                "extra_minutes" => ("seconds", (u32::from(number::<u16>(text)?) * 60).into()),
                "result" => (name, typed_score(text)?.to_string().into()),
                _ if takes("integer") && (!takes("string") || text.parse::<u32>().is_ok()) => {
                    (name, number::<i32>(text)?.into())
                }
                _ if takes("boolean") => (name, (text == "true").into()),
                _ if takes("object") || takes("array") => {
                    (name, serde_json::from_str(text).map_err(Problem::malformed)?)
                }
                _ => (name, text.into()),
            };
            command.insert(name.into(), value);
        }
        serde_json::from_value(command.into()).map_err(Problem::malformed)
    }

    /// The plain schemas that one is made of, or chooses among.
    fn parts_of<'a>(&'a self, schema: &'a Value) -> Vec<&'a Value> {
        let named = schema["$ref"].as_str().and_then(|path| self.schemas.get(path.rsplit('/').next()?));
        let inner = ["oneOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten().chain(named);
        inner
            .flat_map(|inner| self.parts_of(inner))
            .chain(schema.get("type").is_some_and(|kind| kind != "null").then_some(schema))
            .collect()
    }

    /// Those that a command's field can take.
    fn forms_of<'a>(&'a self, command: &'a Value, field: &str) -> Vec<&'a Value> {
        self.parts_of(command).into_iter().flat_map(|part| self.parts_of(&part["properties"][field])).collect()
    }
}

pub(crate) fn typed_score(typed: &str) -> Result<Score, Problem> {
    let plain = typed.replace(['–', ':'], "-").replace(' ', "");
    plain.parse().map_err(|_| Problem::invalid("not-a-score").with("value", input::excerpt(typed)))
}

/// Those of a text box that are not blank.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
