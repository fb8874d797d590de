//! Backups, restoring one, and deleting an event.

use askama::Template;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Redirect;
use roundcall_core::Duty;
use roundcall_core::entrants::names;
use roundcall_store::StoreError;
use serde::Deserialize;

use super::backups_api;
use crate::server::addresses::{At, route};
use crate::server::auth::{self, Organiser, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/record/templates/settings_data.html")]
struct EventData {
    page: Page,
    frame: Frame,
    /// False for an organiser who is not the account that owns the event.
    can_delete: bool,
}

pub(super) async fn of_event(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    headers: HeaderMap,
    page: Page,
) -> Rendered {
    let can_delete = Organiser::of(&app, &headers).await?.is_some_and(|organiser| organiser.require_own(&live).is_ok());
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Organise)?;
    render(EventData { frame: Frame::new(&page, &tournament, Side::Desk), page, can_delete })
}

#[derive(Deserialize)]
struct Deleting<'a> {
    name: &'a str,
}

pub(super) async fn delete(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let live = match app.store.tournament(&id).await {
        // It was sent again, after an answer that was lost.
        Err(StoreError::UnknownTournament) => return Ok(Redirect::to(route::home)),
        found => found?,
    };
    organiser.require_own(&live)?;
    if names::fold(&names::tidy(fields.read::<Deleting>()?.name)) != names::fold(&live.read().settings().name) {
        return Err(Problem::invalid("not-its-name"));
    }
    crate::server::state::delete_event(app, live).await?;
    Ok(Redirect::to(route::home))
}

#[derive(Template)]
#[template(path = "features/record/templates/backups.html")]
struct Backups {
    page: Page,
    /// Where the automatic ones are. None for anyone but the server's owner.
    folder: Option<String>,
}

pub(super) async fn of_server(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    render(Backups {
        page,
        folder: organiser.require_owner().ok().map(|()| app.store.database().backup_folder().display().to_string()),
    })
}

#[derive(Deserialize)]
struct Restoring {
    replace: bool,
}

pub(super) async fn restore(State(app): State<App>, organiser: Organiser, fields: Fields) -> Result<Redirect, Problem> {
    let file = Bytes::copy_from_slice(fields.file("backup").unwrap_or_default());
    Ok(match &backups_api::restored(&app, &organiser, file, fields.read::<Restoring>()?.replace).await?[..] {
        [id] => Redirect::to(&At::event(id).desk()),
        _ => Redirect::to(route::home),
    })
}
