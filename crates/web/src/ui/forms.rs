//! Turns a form into a command: the same one that the API takes.

use std::collections::HashMap;

use roundcall_core::{Command, Score};
use serde_json::{Map, Value};

use super::fields::{AROUND, Fields};
use crate::server::problem::Problem;

const NUMBERS: &[&str] = &[
    "block", "round", "match", "entry", "minutes", "number", "team", "seconds", "call", "official", "proxy", "table",
    "turns", "rounds",
];

const SWITCHES: &[&str] = &[
    "allow_rematch",
    "by_lot",
    "left_out",
    "undo_later",
    "untimed",
    "appeals",
    "checked_in",
    "paid",
    "game",
    "spectator",
    "upheld",
    "published",
    "replay",
    "stay_out",
    "dismiss",
];

/// Fields that name someone, by id or by number.
const NAMING: &[&str] = &["entrant", "seat"];

/// Fields whose value a page has written as JSON.
const STRUCTURES: &[&str] = &["ending", "mending", "absent"];

/// Lists that may be left on their empty choice.
const OPTIONAL: &[&str] = &["penalty", "cause", "result"];

/// What reading a form depends on.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) teams: bool,
    pub(crate) race: bool,
}

pub(crate) type FormReader = fn(&Fields, Kind) -> Result<Command, Problem>;

pub(crate) struct Forms(pub(crate) HashMap<&'static str, FormReader>);

impl Forms {
    /// A form without a reader of its own has the fields of the command that its `type` names.
    pub(crate) fn command(&self, fields: &Fields, kind: Kind) -> Result<Command, Problem> {
        match self.0.get(fields.text("type")) {
            Some(read) => read(fields, kind),
            None => serde_json::from_value(as_json(fields)?.into()).map_err(Problem::malformed),
        }
    }
}

fn as_json(fields: &Fields) -> Result<Map<String, Value>, Problem> {
    let mut command = Map::new();
    let roles: Vec<&str> = fields.names().filter_map(|name| name.strip_prefix("role-")).collect();
    if ["appoint", "set_roles"].contains(&fields.text("type")) {
        command.insert("roles".into(), roles.into());
    }
    for name in fields.names().filter(|name| *name != "key" && !AROUND.contains(name) && !name.starts_with("role-")) {
        let text = fields.text(name);
        let (name, value): (_, Value) = match name {
            _ if text.is_empty() && [NUMBERS, NAMING, OPTIONAL].iter().any(|list| list.contains(&name)) => continue,
            "extra_minutes" => {
                ("seconds", fields.number::<u16>(name)?.map_or(0, |minutes| u32::from(minutes) * 60).into())
            }
            "result" => (name, typed_score(text)?.to_string().into()),
            _ if name == "penalty" || NAMING.contains(&name) => {
                (name, text.parse::<u32>().map_or_else(|_| text.into(), Into::into))
            }
            _ if SWITCHES.contains(&name) => (name, (text == "true").into()),
            _ if STRUCTURES.contains(&name) => (name, serde_json::from_str(text).map_err(Problem::malformed)?),
            _ if NUMBERS.contains(&name) => (name, fields.number::<i32>(name)?.into()),
            _ => (name, text.into()),
        };
        command.insert(name.into(), value);
    }
    Ok(command)
}

pub(crate) fn typed_score(typed: &str) -> Result<Score, Problem> {
    let plain = typed.replace(['–', ':'], "-").replace(' ', "");
    plain.parse().map_err(|_| Problem::invalid("not-a-score").with("value", typed.chars().take(40).collect::<String>()))
}
