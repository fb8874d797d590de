//! Turns a desk form into a command: the same one that the API takes.

use axum::response::Redirect;
use roundcall_core::sheet::NewEntrant;
use roundcall_core::{Changes, Command, Ending, Score};
use roundcall_store::StoreError;
use serde_json::{Map, Value};

use super::fields::Fields;
use super::page::{link, local};
use super::{refusals, setup};
use crate::app::{Event, blocking};
use crate::auth::Staff;
use crate::problem::Problem;

const NUMBERS: [&str; 4] = ["round", "entrant", "match", "entry"];

fn command(fields: &Fields) -> Result<Command, Problem> {
    let register = |entrants| Command::Register { entrants };
    let configure = |Changes { name, place, date, best_of, minutes, ending }| Command::Configure {
        name,
        place,
        date,
        best_of,
        minutes,
        ending,
    };
    Ok(match fields.text("type") {
        "add_one" => register(vec![NewEntrant::named(fields.text("name"))]),
        "add_list" => register(roundcall_files::read_pasted_names(fields.exact("names"))?),
        "add_roster" => register(roundcall_files::read_roster(fields.file("roster").unwrap_or_default())?),
        "configure" => configure(setup::changes(fields)?),
        "play_until" => {
            let ending = fields.number("round")?.map(|rounds| Ending::Rounds { rounds });
            configure(Changes { ending, ..Changes::default() })
        }
        _ => serde_json::from_value(as_json(fields)?.into()).map_err(Problem::malformed)?,
    })
}

fn as_json(fields: &Fields) -> Result<Map<String, Value>, Problem> {
    let value = |name: &str| -> Result<Value, Problem> {
        Ok(match name {
            "allow_rematch" => true.into(),
            "result" => typed_score(fields.text(name))?.to_string().into(),
            _ if NUMBERS.contains(&name) => fields.number::<u64>(name)?.into(),
            _ => fields.text(name).into(),
        })
    };
    fields.names().filter(|name| !["key", "back"].contains(name)).map(|name| Ok((name.into(), value(name)?))).collect()
}

fn typed_score(typed: &str) -> Result<Score, Problem> {
    let plain = typed.replace(['–', ':'], "-").replace(' ', "");
    plain.parse().map_err(|_| Problem::invalid("not-a-score").with("value", typed.chars().take(40).collect::<String>()))
}

pub(super) async fn run(Staff(actor): Staff, Event(live): Event, fields: Fields) -> Result<Redirect, Problem> {
    let desk = format!("/t/{}/desk", live.id());
    let back = local(fields.text("back")).unwrap_or(&desk).to_owned();
    let (command, key, fields) = blocking(move || Ok((command(&fields)?, fields.request_key(), fields))).await?;
    match live.execute(actor, command, key).await {
        Ok(receipt) => {
            let done = if receipt.changed { receipt.version.to_string() } else { "nothing".into() };
            Ok(Redirect::to(&link(&back, [("done", done.as_str())])))
        }
        Err(StoreError::Refused(refusal)) => {
            let ways_out = refusals::ways_out(&desk, &refusal, fields.text("type"));
            Err(Problem::from(refusal).offering(ways_out))
        }
        Err(other) => Err(other.into()),
    }
}
