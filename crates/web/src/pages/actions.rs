//! Turns a form into a command: the same one that the API takes.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::decks::HeroChoice;
use roundcall_core::engine::limits;
use roundcall_core::judging::penalties::NewPenalty;
use roundcall_core::race::RaceEnding;
use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::{Actor, Changes, CheckId, Command, Field, MatchId, Refusal, Score, System};
use roundcall_store::{Live, StoreError};
use serde_json::{Map, Value};

use super::fields::{AROUND, Fields};
use super::page::{link, local};
use super::{deck_settings, notices, policy_forms, refusals, score_sheets, seat_choices, settings_form};
use crate::app::{App, Event, blocking};
use crate::auth::{Holder, Staff};
use crate::problem::Problem;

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
struct Kind {
    teams: bool,
    race: bool,
}

fn command(fields: &Fields, kind: Kind) -> Result<Command, Problem> {
    let undo_later = fields.text("undo_later") == "true";
    let required = |name| fields.number(name)?.ok_or(Problem::malformed(name));
    let entrant = || fields.who("entrant")?.ok_or(Problem::malformed("entrant"));
    Ok(match fields.text("type") {
        "add_one" => {
            let (name, nation) = (fields.text("name"), fields.choice("nation")?);
            let typed =
                if kind.teams { roundcall_files::read_pasted_teams(name)? } else { vec![(1, NewEntrant::named(name))] };
            let entrants = typed.into_iter().map(|(_, entrant)| NewEntrant { nation: nation.clone(), ..entrant });
            Command::Register { entrants: entrants.collect() }
        }
        "set_members" => {
            let names = (0..limits::MEMBERS).map(|seat| fields.text(&format!("member-{seat}")));
            let members = names.filter(|name| !name.is_empty()).map(Member::named).collect();
            Command::SetMembers { entrant: entrant()?, members }
        }
        "record_scores" => {
            let sheets = [score_sheets::read(fields, 0)?, score_sheets::read(fields, 1)?];
            Command::RecordRace {
                match_id: MatchId(required("match")?),
                ending: RaceEnding::BothFinished { scores: [sheets[0].total()?, sheets[1].total()?] },
                sheets: Some(sheets),
                reason: fields.choice("reason")?,
            }
        }
        "configure_entry" => Command::Configure(policy_forms::entry(fields)?),
        "configure_floor" => Command::Configure(policy_forms::floor(fields)?),
        "configure_catalogue" => Command::Configure(policy_forms::catalogue(fields)?),
        "configure_decks" => Command::Configure(deck_settings::changes(fields)?),
        "choose_heroes" => {
            let mut choices = Vec::new();
            for place in 0..limits::MEMBERS {
                let typed =
                    (0..3).map(|hero| fields.text(&format!("hero-{place}-{hero}"))).filter(|hero| !hero.is_empty());
                let choice = HeroChoice {
                    seat: fields.who(&format!("seat-{place}"))?,
                    heroes: typed.map(String::from).collect(),
                };
                // Someone who has no heroes yet may choose later.
                if !choice.heroes.is_empty() || fields.text(&format!("had-{place}")) == "true" {
                    choices.push(choice);
                }
            }
            let HeroChoice { seat, heroes } = choices.pop().ok_or(Refusal::MissingText { field: Field::Heroes })?;
            Command::ChooseHeroes { entrant: entrant()?, seat, heroes, mates: choices }
        }
        "finish_deck_check" => {
            let (finding, offence) = (fields.text("finding").to_owned(), fields.text("offence").split_once(' '));
            if offence.is_none() && !fields.text("penalty").is_empty() {
                return Err(Refusal::MissingText { field: Field::Infraction }.into());
            }
            let penalty = offence.map(|(entrant, infraction)| {
                let entrant = entrant.parse().map_err(Problem::malformed)?;
                Ok::<_, Problem>(NewPenalty {
                    entrant,
                    match_id: None,
                    infraction: infraction.into(),
                    penalty: fields.choice("penalty")?,
                    note: finding.clone(),
                    person: String::new(),
                })
            });
            let seconds = u32::from(fields.number::<u16>("extra_minutes")?.unwrap_or_default()) * 60;
            Command::FinishDeckCheck {
                check: CheckId(required("check")?),
                seconds,
                penalty: penalty.transpose()?,
                finding,
            }
        }
        "play_league" => Command::Configure(Changes {
            system: Some(System::League),
            ending: Some(roundcall_core::Ending::Advised {}),
            ..Changes::default()
        }),
        "show_meeting" => Command::Configure(policy_forms::meeting(fields)),
        "set_eligibility" => Command::SetEligibility(policy_forms::eligibility(fields)),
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

fn typed_score(typed: &str) -> Result<Score, Problem> {
    let plain = typed.replace(['–', ':'], "-").replace(' ', "");
    plain.parse().map_err(|_| Problem::invalid("not-a-score").with("value", typed.chars().take(40).collect::<String>()))
}

pub(super) async fn run(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let desk = format!("/t/{}/desk", live.id());
    perform(&app, actor, &live, fields, &desk).await
}

pub(super) async fn run_own(
    State(app): State<App>,
    Holder(entrant, home): Holder,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    // The ways out of a refusal are all at the desk.
    perform(&app, Actor::Entrant { entrant }, &live, fields, &home).await.map_err(|problem| problem.offering(vec![]))
}

async fn perform(app: &App, actor: Actor, live: &Arc<Live>, fields: Fields, home: &str) -> Result<Redirect, Problem> {
    let mut back = local(fields.text("back")).unwrap_or(home).to_owned();
    if fields.text("type") == "start_deck_check" {
        back = link(&back, [("at", fields.text("table"))]);
    }
    let kind = {
        let tournament = live.read();
        Kind { teams: tournament.has_teams(), race: tournament.is_race() }
    };
    let done = |receipt| Redirect::to(&link(&back, [("done", notices::naming(receipt).as_str())]));
    if fields.text("type") == "add_list" {
        let read = if kind.teams { roundcall_files::read_pasted_teams } else { roundcall_files::read_pasted_names };
        let (list, key) = blocking(move || Ok((read(fields.exact("names"))?, fields.request_key()))).await?;
        return crate::commands::register(live, actor, list, key).await.map(done);
    }
    let (command, key, fields) = blocking(move || Ok((command(&fields, kind)?, fields.request_key(), fields))).await?;
    crate::commands::vet(app, live, &actor, &command).await?;
    match live.execute_as_seen(actor.clone(), command, key, fields.number("seen")?).await {
        Ok(receipt) => Ok(done(receipt)),
        Err(StoreError::Refused(refusal)) => {
            let tournament = live.read();
            let mut ways_out = refusals::ways_out(home, &refusal, &fields, tournament.next_stage().is_some());
            ways_out.retain(|way| way.is_for(&tournament, &actor));
            Err(Problem::from(refusal).offering(ways_out))
        }
        Err(other) => Err(other.into()),
    }
}
