//! Where the pages' forms are sent.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::Actor;
use roundcall_store::{Live, StoreError};

use crate::server::auth::{Holder, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::fields::Fields;
use crate::ui::forms::{Forms, Kind};
use crate::ui::page::{link, local};
use crate::ui::{notices, problems};

pub(super) async fn run(
    State(app): State<App>,
    Extension(forms): Extension<Arc<Forms>>,
    Staff(actor): Staff,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let desk = format!("/t/{}/desk", live.id());
    perform(&app, forms, actor, &live, fields, &desk).await
}

pub(super) async fn run_own(
    State(app): State<App>,
    Extension(forms): Extension<Arc<Forms>>,
    Holder(entrant, home): Holder,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    // The ways out of a refusal are all at the desk.
    perform(&app, forms, Actor::Entrant { entrant }, &live, fields, &home)
        .await
        .map_err(|problem| problem.offering(vec![]))
}

async fn perform(
    app: &App,
    forms: Arc<Forms>,
    actor: Actor,
    live: &Arc<Live>,
    fields: Fields,
    home: &str,
) -> Result<Redirect, Problem> {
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
        return crate::server::commands::register(live, actor, list, key).await.map(done);
    }
    let (command, key, fields) =
        blocking(move || Ok((forms.command(&fields, kind)?, fields.request_key(), fields))).await?;
    crate::server::commands::vet(app, live, &actor, &command).await?;
    match live.execute_as_seen(actor.clone(), command, key, fields.number("seen")?).await {
        Ok(receipt) => Ok(done(receipt)),
        Err(StoreError::Refused(refusal)) => {
            let tournament = live.read();
            let mut ways_out = problems::ways_out(home, &refusal, &fields, tournament.next_stage().is_some());
            ways_out.retain(|way| way.is_for(&tournament, &actor));
            Err(Problem::from(refusal).offering(ways_out))
        }
        Err(other) => Err(other.into()),
    }
}
