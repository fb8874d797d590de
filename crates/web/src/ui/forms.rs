//! Turns a form into a command: the same one that the API takes.

use std::collections::HashMap;
use std::sync::Arc;

use roundcall_core::engine::{input, limits};
use roundcall_core::ruleset::Ruleset;
use roundcall_core::till::Currency;
use roundcall_core::{Command, Score, SeatNo, Tournament, When, Who};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::fields::{AROUND, Fields};
use super::form_reading::number;
use super::parts::event_cards;
use crate::server::problem::Problem;

/// What reading a form depends on.
pub(crate) struct Kind {
    pub(crate) teams: bool,
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) closed: bool,

    /// Whether its day has come, so that whoever is typed in is at the desk.
    pub(crate) is_on: bool,
    pub(crate) currency: Currency,
}

impl Kind {
    pub(crate) fn of(tournament: &Tournament) -> Self {
        Self {
            teams: tournament.has_teams(),
            rules: tournament.shared_rules(),
            closed: tournament.is_closed(),

            is_on: event_cards::when(&tournament.summary()) != When::Coming,
            currency: tournament.settings().currency.clone(),
        }
    }
}

/// Beside any form of a result.
#[derive(Deserialize)]
struct Leaving {
    drop: Vec<Who>,
}

/// Beside a pod's result: the seats that are ticked as eliminated, which matter only in a draw.
#[derive(Deserialize)]
struct Eliminated {
    out: Vec<String>,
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

    pub(crate) fn command(&self, named: &str, fields: &Fields, kind: Kind) -> Result<Command, Problem> {
        let mut command =
            self.readers.get(named).map_or_else(|| self.plain(named, fields), |read| read(fields, kind))?;
        if let Some((_, drops)) = command.drops_mut() {
            drops.extend(fields.read::<Leaving>()?.drop);
        }
        if let Command::RecordResult { result, .. }
        | Command::CorrectResult { result, .. }
        | Command::Report { result, .. } = &mut command
            && *result == Score::Draw
        {
            *result = Score::drawn(
                fields.read::<Eliminated>()?.out.iter().filter_map(|seat| SeatNo::written(seat)).collect(),
            );
        }
        Ok(command)
    }

    /// A form without a reader of its own has the fields of the command that it names.
    fn plain(&self, named: &str, fields: &Fields) -> Result<Command, Problem> {
        let mut commands = self.schemas["Command"]["oneOf"].as_array().into_iter().flatten();
        let schema = commands.find(|one| self.forms_of(one, "type").iter().any(|tag| tag["enum"][0] == named));
        let (schema, mut command) = (schema.ok_or(Problem::malformed("type"))?, Map::new());
        for (name, text) in fields.texts().filter(|(name, _)| {
            *name != "key" && !name.starts_with("drop-") && !name.starts_with("out-") && !AROUND.contains(name)
        }) {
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

/// Such as `4, 10-12`. Anything else is refused with that code.
pub(crate) fn numbers(typed: &str, code: &str) -> Result<Vec<u32>, Problem> {
    let (typed, mut all) =
        (typed.replace('–', "-").split('-').map(str::trim).collect::<Vec<_>>().join("-"), Vec::new());
    for part in typed.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let range = first.parse::<u32>().ok().zip(last.parse::<u32>().ok()).filter(|(first, last)| first <= last);
        let (first, last) = range.ok_or_else(|| Problem::invalid(code).with("value", input::excerpt(part)))?;
        all.extend((first..=last).take(limits::LISTED - all.len()));
    }
    Ok(all)
}

pub(crate) fn typed_amount(currency: &Currency, typed: &str) -> Result<u32, Problem> {
    let refused = || {
        Problem::invalid("not-an-amount").with("value", input::excerpt(typed)).with("example", currency.written(1250))
    };
    currency.read(typed).ok_or_else(refused)
}
