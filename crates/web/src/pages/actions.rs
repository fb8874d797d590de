//! Turns a desk form into a command: the same one that the API takes.

use axum::response::Redirect;
use roundcall_core::race::RaceEnding;
use roundcall_core::sheet::{Member, NewEntrant};
use roundcall_core::{Command, MatchId, Score, limits};
use roundcall_store::StoreError;
use serde_json::{Map, Value};

use super::fields::Fields;
use super::page::{link, local};
use super::{refusals, score_sheets, seat_choices, settings_form};
use crate::app::{Event, blocking};
use crate::auth::Staff;
use crate::problem::Problem;

const NUMBERS: [&str; 10] =
    ["seat", "block", "round", "entrant", "match", "entry", "minutes", "number", "team", "seconds"];

/// What reading a form depends on.
#[derive(Clone, Copy)]
struct Kind {
    teams: bool,
    race: bool,
}

fn command(fields: &Fields, kind: Kind) -> Result<Command, Problem> {
    let register = |entrants| Command::Register { entrants };
    let undo_later = fields.text("undo_later") == "true";
    let required = |name| fields.number(name)?.ok_or(Problem::malformed(name));
    Ok(match fields.text("type") {
        "add_list" if kind.teams => register(roundcall_files::read_pasted_teams(fields.exact("names"))?),
        "add_one" => {
            let (name, nation) = (fields.text("name"), fields.choice("nation")?);
            let typed =
                if kind.teams { roundcall_files::read_pasted_teams(name)? } else { vec![NewEntrant::named(name)] };
            register(typed.into_iter().map(|entrant| NewEntrant { nation: nation.clone(), ..entrant }).collect())
        }
        "add_list" => register(roundcall_files::read_pasted_names(fields.exact("names"))?),
        "set_members" => {
            let names = (0..limits::MEMBERS).map(|seat| fields.text(&format!("member-{seat}")));
            let members = names.filter(|name| !name.is_empty()).map(|name| Member { name: name.into() }).collect();
            Command::SetMembers { entrant: required("entrant")?, members }
        }
        "record_scores" => Command::RecordRace {
            match_id: MatchId(required("match")?),
            ending: RaceEnding::BothFinished {
                scores: [score_sheets::total(fields, 0)?, score_sheets::total(fields, 1)?],
            },
            reason: fields.choice("reason")?,
        },
        "add_roster" => register(roundcall_files::read_roster(fields.file("roster").unwrap_or_default())?),
        "configure" => Command::Configure(settings_form::changes(fields, kind.race)?),
        // A team match that both lose has no seats to tell.
        "record_seats" if !fields.text("result").is_empty() => {
            let (match_id, result) = (MatchId(required("match")?), typed_score(fields.text("result"))?);
            match fields.choice("reason")? {
                Some(reason) => Command::CorrectResult { match_id, result, reason, undo_later },
                None => Command::RecordResult { match_id, result },
            }
        }
        "record_seats" => {
            let (seats, decider) = seat_choices::read(fields)?;
            let reason = fields.choice("reason")?;
            Command::RecordSeats { match_id: MatchId(required("match")?), seats, decider, reason, undo_later }
        }
        _ => serde_json::from_value(as_json(fields)?.into()).map_err(Problem::malformed)?,
    })
}

fn as_json(fields: &Fields) -> Result<Map<String, Value>, Problem> {
    let value = |name: &str| -> Result<Value, Problem> {
        Ok(match name {
            "allow_rematch" | "by_lot" | "left_out" | "undo_later" => (fields.text(name) == "true").into(),
            "ending" => serde_json::from_str(fields.text(name)).map_err(Problem::malformed)?,
            "result" => typed_score(fields.text(name))?.to_string().into(),
            _ if NUMBERS.contains(&name) => fields.number::<i64>(name)?.into(),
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
    let kind = {
        let tournament = live.read();
        Kind { teams: tournament.has_teams(), race: tournament.is_race() }
    };
    let (command, key, fields) = blocking(move || Ok((command(&fields, kind)?, fields.request_key(), fields))).await?;
    match live.execute(actor, command, key).await {
        Ok(receipt) => {
            let done = if receipt.changed { receipt.version.to_string() } else { "nothing".into() };
            Ok(Redirect::to(&link(&back, [("done", done.as_str())])))
        }
        Err(StoreError::Refused(refusal)) => {
            let ways_out = refusals::ways_out(&desk, &refusal, &fields, live.read().next_stage().is_some());
            Err(Problem::from(refusal).offering(ways_out))
        }
        Err(other) => Err(other.into()),
    }
}
