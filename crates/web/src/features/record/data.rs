//! An event's own data: its backup, forgetting those who have no page, and deleting it.

use std::collections::BTreeSet;

use askama::Template;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Redirect;
use roundcall_core::Duty;
use roundcall_core::entrants::names;
use roundcall_store::{Live, StoreError};
use serde::Deserialize;

use crate::server::addresses::route;
use crate::server::auth::{self, Organiser, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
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
    others: Vec<String>,
    /// Why they may not download it.
    withheld: Option<String>,
}

/// Whom the history names besides those who are entered, and whom only its automatic backups do.
async fn others_in(app: &App, live: &Live) -> Result<Vec<String>, Problem> {
    let (tournament, backups) = (live.read(), app.store.archive().events_of(live.id()).await?);
    blocking(move || {
        let elsewhere = backups.iter().flat_map(|backup| tournament.named_only_in(backup));
        Ok(elsewhere.chain(tournament.others_named()).collect::<BTreeSet<_>>().into_iter().collect())
    })
    .await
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
    let frame = Frame::new(&page, &tournament, Side::Desk);
    let mut others = others_in(&app, &live).await?;
    page.language.sort_by_name(&mut others, |name| name);
    let withheld =
        super::backups_api::require_sight_of_all(&tournament, &actor).err().map(|cause| cause.message(page.language));
    render(EventData { withheld, frame, page, can_delete, others })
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
    if names::fold(&names::tidy(fields.read::<Deleting>()?.name)) != names::fold(&live.read().name()) {
        return Err(Problem::invalid("not-its-name"));
    }
    crate::server::state::delete_event(app, id).await?;
    Ok(Redirect::to(route::home))
}

/// List those whom the history or an automatic backup names, and who are not entrants or members now. `forget_name` takes one.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/others", operation_id = "list_others", tag = "Entry",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "Their names", body = Vec<String>)))]
pub(super) async fn others(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
) -> Result<Json<Vec<String>>, Problem> {
    auth::require(&live.read(), &actor, Duty::Organise)?;
    others_in(&app, &live).await.map(Json)
}
