//! Where the pages' forms are sent.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Redirect;
use roundcall_core::people::Details;
use roundcall_core::{Actor, Command, Context, PersonId, Refusal};
use roundcall_store::{Live, RequestKey, Sent, StoreError};
use roundcall_views::language::Language;
use serde::Deserialize;

use crate::server::addresses::At;
use crate::server::auth::{Holder, Staff};

use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::{App, Event, blocking};
use crate::server::{commands, room};
use crate::ui::fields::{Envelope, Fields};
use crate::ui::forms::{Forms, Kind};
use crate::ui::page::{link, local};
use crate::ui::parts::shop;

use crate::ui::{notices, problems};

pub(super) async fn run(
    State(app): State<App>,
    Extension(forms): Extension<Arc<Forms>>,
    Staff(actor): Staff,
    Event(live): Event,
    language: Language,
    fields: Fields,
) -> Result<Redirect, Problem> {
    perform(&app, forms, (actor, language), &live, fields, &At::event(live.id()).desk()).await
}

pub(super) async fn run_own(
    State(app): State<App>,
    Extension(forms): Extension<Arc<Forms>>,
    Holder(entrant, code): Holder,
    Event(live): Event,
    language: Language,
    fields: Fields,
) -> Result<Redirect, Problem> {
    // The ways out of a refusal are all at the desk.
    perform(&app, forms, (Actor::Entrant { entrant }, language), &live, fields, &At::event(live.id()).own(&code))
        .await
        .map_err(|problem| problem.offering(vec![]))
}

#[derive(Deserialize)]
struct Check<'a> {
    table: &'a str,
}

#[derive(Deserialize)]
struct Pasted<'a> {
    names: &'a str,
}

/// The desk has said that a typed name is not the regular who has it.
async fn add_namesake(
    app: &App,
    live: &Live,
    actor: &Actor,
    command: &mut Command,
    key: Option<&RequestKey>,
) -> Result<(), Problem> {
    let Command::Register { entrants } = command else { return Ok(()) };
    let (event, [one]) = (live.read_knowing().await?, &mut entrants[..]) else { return Ok(()) };
    if !event.shop().called(&one.name).is_empty() && !event.has_teams() {
        event.decide(
            &Context { actor: actor.clone(), ..Context::for_preview() },
            Command::Register { entrants: vec![one.clone()] },
        )?;
        one.person = Some(shop::add_person(app, live.account(), Details::named(&one.name), key).await?);
    }
    Ok(())
}

#[derive(Deserialize)]
struct Shortening {
    person: PersonId,
}

/// Someone who plays in this event is shown by an initial, here and from now on.
async fn shorten(app: &App, live: &Live, actor: &Actor, fields: &Fields) -> Result<(), Problem> {
    actor.is_of_the_shop().then_some(()).ok_or(Refusal::NotAllowed)?;
    let (Shortening { person }, event) = (fields.read()?, live.read_knowing().await?);
    let entrant = event.entrant_who_is(person).ok_or(Refusal::Outdated)?;
    let seat = entrant.seats().find(|&(member, _)| event.person_at(entrant, member) == Some(person));
    let name = seat.ok_or(Refusal::Outdated)?.1.to_owned();
    shop::change(app, live.account(), move |shop, context| shop.shorten(context, person, &name)).await.map(drop)
}

async fn announce_elsewhere(
    app: &App,
    live: &Live,
    actor: &Actor,
    command: &Command,
    key: Option<RequestKey>,
) -> Result<(), Problem> {
    actor.is_of_the_shop().then_some(()).ok_or(Refusal::NotAllowed)?;
    let own = live.read().summary();
    let mut ids = room::ids_beside(app, live.account(), Some(&own)).await?;
    ids.retain(|id| id != live.id());
    commands::run_in_each(app, &ids, actor, command, key).await
}

async fn perform(
    app: &App,
    forms: Arc<Forms>,
    (actor, language): (Actor, Language),
    live: &Arc<Live>,
    fields: Fields,
    home: &str,
) -> Result<Redirect, Problem> {
    let Envelope { kind: named, back, seen } = fields.read()?;
    let seen = seen.map(|seen| live.read().version_seen(&seen)).transpose().map_err(Problem::malformed)?;
    let mut back = local(&back).unwrap_or(home).to_owned();
    if named == "start_deck_check" {
        back = link(&back, [("at", fields.read::<Check>()?.table)]);
    }
    let kind = Kind::of(&live.read());
    if named == "add_list" {
        let ((list, left_out), key) = blocking(move || {
            let pasted = roundcall_files::read_pasted(fields.read::<Pasted>()?.names, kind.teams)?
                .with_ages(kind.rules.divisions.is_some());
            Ok((pasted.taken(|_| false)?, fields.request_key()))
        })
        .await?;
        let receipt = commands::register(app, live, actor, list, commands::typed(key)).await?;
        return Ok(Redirect::to(&link(&back, [("done", notices::leaving_out(receipt, &left_out).as_str())])));
    }
    if named == "shorten" {
        shorten(app, live, &actor, &fields).await?;
        return Ok(shop::done(&back, "saved"));
    }
    if named == "import_save" {
        return super::saves::import(app, live, actor, fields, &back).await;
    }
    let (mut command, key, named, fields) =
        blocking(move || Ok((forms.command(&named, &fields, kind)?, fields.request_key(), named, fields))).await?;
    commands::vet(app, live, &actor, &command).await?;
    if fields.file("person") == Some(b"new") {
        add_namesake(app, live, &actor, &mut command, key.as_ref()).await?;
    }
    if let Command::MoveMatch { table, .. } = command
        && let Some(other) = Room::around(app, live).await.holder_of(&live.read(), table)
    {
        return Err(Problem::new(StatusCode::CONFLICT, "table-of-another").with("table", table).with("event", other));
    }
    if matches!(command, Command::Announce { .. }) && fields.file("everywhere").is_some() {
        // The other events do not know this one's children.
        if let Command::Announce { text, .. } = &mut command {
            *text = live.read().said_publicly(text);
        }
        announce_elsewhere(app, live, &actor, &command, key.clone()).await?;
        commands::run(app, live, actor, command, commands::typed(key)).await?;
        return Ok(shop::done(
            &back,
            if fields.file("text").is_some() { "announced-everywhere" } else { "taken-down-everywhere" },
        ));
    }
    match commands::run(app, live, actor.clone(), command, Sent { seen, ..commands::typed(key) }).await {
        Ok(receipt) => {
            if named == "configure_till" && actor.is_of_the_shop() {
                shop::adopt_currency(app, live).await;
            }
            Ok(Redirect::to(&link(&back, [("done", notices::naming(receipt).as_str())])))
        }
        Err(StoreError::Refused(refusal)) => {
            let tournament = live.read();
            let mut ways_out = problems::ways_out(
                &At::event(live.id()),
                &refusal,
                (&named, &fields),
                tournament.next_stage().is_some(),
            );
            ways_out.retain(|way| way.is_for(&tournament, &actor));
            Err(commands::refused(&tournament, &actor, language, refusal).offering(ways_out))
        }
        Err(other) => Err(other.into()),
    }
}
