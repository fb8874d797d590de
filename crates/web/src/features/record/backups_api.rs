//! Backups in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::Response;
use roundcall_core::Duty;
use roundcall_store::{BACKUP_EXTENSION, Backup};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::addresses::route;
use crate::server::auth::{self, Organiser, Staff};
use crate::server::download::download;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};

async fn saved(app: &App, id: Option<&str>, title: &str) -> Result<Response, Problem> {
    let backup = app.store.database().backup(id).await?;
    let made = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
    let ending = format!("-{}.{BACKUP_EXTENSION}", made.strftime("%Y-%m-%d-%H%M"));
    Ok(download(title, &ending, "application/octet-stream", blocking(move || Ok(backup.to_bytes()?)).await?))
}

/// Download a backup of the event. It holds the seed and the keys of all private links, so it is for organisers only.
#[utoipa::path(get, path = route::api_backup, operation_id = "back_up_tournament", tag = "Files",
    security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The file", content_type = "application/octet-stream", body = String)))]
pub(super) async fn of_event(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
) -> Result<Response, Problem> {
    auth::require(&live.read(), &actor, Duty::Organise)?;
    let name = live.read().settings().name.clone();
    saved(&app, Some(live.id()), &name).await
}

/// Download a backup of every event, account and card table. For the server's owner only.
#[utoipa::path(get, path = route::api_backups, operation_id = "back_up_server", tag = "Files", security(("token" = [])),
    responses((status = 200, description = "The file", content_type = "application/octet-stream", body = String)))]
pub(super) async fn of_server(State(app): State<App>, organiser: Organiser) -> Result<Response, Problem> {
    organiser.require_owner()?;
    saved(&app, None, "server").await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Leave {
    /// Replaces an event that is here with changes that the backup lacks.
    #[serde(default)]
    replace: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Restored {
    /// Their ids, which are as they were.
    tournaments: Vec<String>,
}

pub(super) async fn restored(
    app: &App,
    organiser: &Organiser,
    file: Bytes,
    replace: bool,
) -> Result<Vec<String>, Problem> {
    let (backup, app, account) =
        (blocking(move || Ok(Backup::from_bytes(&file)?)).await?, App::clone(app), organiser.account.clone());
    // In a task of its own, so that a client hanging up cannot stop it between the commit and the state.
    Ok(tokio::spawn(async move { app.store.restore(&account, backup, replace).await })
        .await
        .map_err(Problem::fault)??)
}

/// Restore a backup: all of it or nothing. One of a whole server needs the owner.
#[utoipa::path(post, path = route::api_backups, operation_id = "restore", tag = "Files", security(("token" = [])), params(Leave),
    request_body(content = String, content_type = "application/octet-stream"), responses((status = 200, description = "Restored", body = Restored)))]
pub(super) async fn restore(
    State(app): State<App>,
    organiser: Organiser,
    Query(leave): Query<Leave>,
    body: Bytes,
) -> Result<Json<Restored>, Problem> {
    Ok(Json(Restored { tournaments: restored(&app, &organiser, body, leave.replace).await? }))
}
