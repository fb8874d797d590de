//! Backups in the API.

use std::io::Seek;
use std::path::PathBuf;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::TryStreamExt;
use jiff::Timestamp;
use roundcall_core::Tournament;
use roundcall_core::{Actor, Duty};
use roundcall_store::{BACKUP_EXTENSION, Listing, Restored, RestoredEvent, Scope, StoreError, Trouble, write_event};
use serde::{Deserialize, Serialize};
use tokio_util::io::ReaderStream;
use utoipa::{IntoParams, ToSchema};

use super::restoring;
use crate::server::addresses::route;
use crate::server::auth::{self, Organiser, Staff};
use crate::server::download::download;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::json::parse;
use crate::ui::times::Zone;

fn sent(title: &str, zone: &Zone, length: u64, body: Body) -> Response {
    let ending = format!("-{}.{BACKUP_EXTENSION}", zone.local(Timestamp::now()).strftime("%Y-%m-%d-%H%M"));
    ([(header::CONTENT_LENGTH, length)], download(title, &ending, "application/octet-stream", body)).into_response()
}

/// A backup has the seed, every deck and every payment.
pub(super) fn require_sight_of_all(event: &Tournament, actor: &Actor) -> Result<(), Problem> {
    match actor {
        Actor::Employee { plays: true, .. } => Err(Problem::employee_plays()),
        _ if event.employee_behind(actor).is_some() && event.takes_money() && !event.holds(actor, Duty::CashUp) => {
            Err(Problem::new(StatusCode::FORBIDDEN, "owner-only"))
        }
        _ => Ok(()),
    }
}

/// Download a backup of the event. It holds the seed, so it is for organisers only.
///
/// The owner's holds the key of all private links. An invited organiser's or an employee's does not: restored on another server, it has new links.
#[utoipa::path(get, path = route::api_backup, operation_id = "back_up_tournament", tag = "Files",
    security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The file", content_type = "application/octet-stream", body = String)))]
pub(super) async fn of_event(Staff(actor): Staff, Event(live): Event) -> Result<Response, Problem> {
    blocking(move || {
        // In memory, so that a full disk does not stop it.
        let (mut event, mut file) = (live.read(), Vec::new());
        auth::require(&event, &actor, Duty::Organise)?;
        require_sight_of_all(&event, &actor)?;
        if matches!(actor, Actor::Official { .. } | Actor::Employee { .. }) {
            event = event.without_its_links().into();
        }
        write_event(&mut file, live.id(), live.account(), &event).map_err(Problem::fault)?;
        Ok(sent(&event.name(), &Zone::of(&event), file.len() as u64, file.into()))
    })
    .await
}

async fn of_many(app: &App, organiser: &Organiser, scope: Scope<'_>, title: &str) -> Result<Response, Problem> {
    let (progress, _turn) = (app.jobs.begin(&organiser.account), app.jobs.turn.lock().await);
    let mut file = app.store.database().spool()?;
    let saved = app.store.database().back_up(scope, file.try_clone().map_err(Problem::fault)?, &progress).await?;
    let length = file.stream_position().and_then(|length| file.rewind().map(|()| length)).map_err(Problem::fault)?;
    let body = Body::from_stream(ReaderStream::with_capacity(tokio::fs::File::from_std(file), 64 << 10));
    let lacking = if saved.left_out.is_empty() { "" } else { " without the damaged" };
    Ok(sent(&format!("{title}{lacking}"), &Zone::default(), length, body))
}

/// Download a backup of every event, person, season, account and card table, without any that is damaged. For the server's owner only.
#[utoipa::path(get, path = route::api_backups, operation_id = "back_up_server", tag = "Files", security(("token" = [])),
    responses((status = 200, description = "The file", content_type = "application/octet-stream", body = String)))]
pub(super) async fn of_server(State(app): State<App>, organiser: Organiser) -> Result<Response, Problem> {
    organiser.require_owner()?;
    of_many(&app, &organiser, Scope::Server, "server").await
}

/// Download a backup of your own events, people and seasons. Whoever restores it gets them, with the passes.
#[utoipa::path(get, path = route::api_own_backup, operation_id = "back_up_own", tag = "Files", security(("token" = [])),
    responses((status = 200, description = "The file", content_type = "application/octet-stream", body = String)))]
pub(super) async fn of_account(State(app): State<App>, organiser: Organiser) -> Result<Response, Problem> {
    of_many(&app, &organiser, Scope::Account(&organiser.account), "shop").await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Leave {
    /// Replaces an event that is here and damaged, or has changes that the backup lacks.
    #[serde(default)]
    replace: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Restored)]
pub(super) struct RestoredDocument {
    /// Their ids, which are as they were.
    tournaments: Vec<String>,
    /// What became of each.
    events: Vec<RestoredEvent>,
    /// The ids of events that were damaged when the backup was made, and are not in it.
    left_out: Vec<String>,
    /// How many the backup held. Of each, the later version stands.
    people: usize,
    seasons: usize,
}

fn document(Restored { events, left_out, shop, .. }: Restored) -> Json<RestoredDocument> {
    let (people, seasons) = shop.unwrap_or_default();
    Json(RestoredDocument {
        tournaments: events.iter().map(|event| event.id.clone()).collect(),
        events,
        left_out,
        people,
        seasons,
    })
}

/// Restore a backup: all of it or nothing. One of a whole server needs the owner.
#[utoipa::path(post, path = route::api_backups, operation_id = "restore", tag = "Files", security(("token" = [])), params(Leave),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "What was done", body = RestoredDocument)))]
pub(super) async fn restore(
    State(app): State<App>,
    organiser: Organiser,
    Query(leave): Query<Leave>,
    body: Body,
) -> Result<Json<RestoredDocument>, Problem> {
    let upload = body.into_data_stream().map_err(|_| Problem::for_status(StatusCode::BAD_REQUEST));
    let file = restoring::received(&app, upload).await?;
    restoring::restore(&app, &organiser, file, leave.replace).await.map(document)
}

/// Restore an event from its latest automatic backup that can be read. Only the account that owns it may.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/recovery", operation_id = "recover_tournament", tag = "Files",
    security(("token" = [])), params(("id" = String, Path), Leave),
    responses((status = 200, description = "What was done", body = RestoredDocument)))]
pub(super) async fn recover(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    Query(leave): Query<Leave>,
) -> Result<Json<RestoredDocument>, Problem> {
    restoring::recover(&app, &organiser, id, leave.replace).await.map(document)
}

#[derive(Serialize, ToSchema)]
pub(super) struct DamagedEvent {
    pub(super) id: String,
    /// Its id, if its name is lost too.
    pub(super) name: String,
    /// When its latest automatic backup that can be read was made.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub(super) last_backup: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct JobProgress {
    /// Events.
    done: usize,
    /// 0 until it is known.
    all: usize,
}

#[derive(Serialize, ToSchema)]
pub(super) struct BackupsState {
    /// Where this server's automatic backups are. This and the next two are for its owner only.
    pub(super) folder: Option<String>,
    pub(super) second_folder: Option<String>,
    pub(super) troubles: Vec<Trouble>,
    /// Your events that have been set aside.
    pub(super) damaged: Vec<DamagedEvent>,
    /// Of your backup or restore that is under way.
    progress: Option<JobProgress>,
}

/// See how backups stand: their folders, what has failed, damaged events, and how far a long one has come.
#[utoipa::path(get, path = route::api_backups_state, operation_id = "get_backups_state", tag = "Files", security(("token" = [])),
    responses((status = 200, description = "As far as it concerns you", body = BackupsState)))]
pub(super) async fn state(State(app): State<App>, organiser: Organiser) -> Result<Json<BackupsState>, Problem> {
    let (listing, mut damaged) =
        (Listing { account: Some(&organiser.account), only_damaged: true, ..Listing::default() }, vec![]);
    for event in app.store.list(listing).await? {
        let last_backup = app.store.archive().latest(&event.id).await?.map(|(_, made)| made);
        let name = Some(event.summary.name).filter(|name| !name.is_empty()).unwrap_or_else(|| event.id.clone());
        damaged.push(DamagedEvent { id: event.id, name, last_backup });
    }
    let archive = organiser.require_owner().ok().map(|()| app.store.archive());
    Ok(Json(BackupsState {
        folder: archive.map(|archive| archive.folder().display().to_string()),
        second_folder: archive.and_then(|archive| archive.second_folder()).map(|path| path.display().to_string()),
        troubles: archive.map(|archive| archive.troubles(None)).unwrap_or_default(),
        damaged,
        progress: app.jobs.progress(&organiser.account).map(|(done, all)| JobProgress { done, all }),
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SecondFolder {
    /// A whole path on the server, to a folder that exists. Empty for none.
    path: String,
}

/// None if nothing was typed.
fn whole_path(typed: &str) -> Result<Option<PathBuf>, Problem> {
    // Windows copies a path with quotes around it.
    match Some(typed.trim().trim_matches('"')).filter(|path| !path.is_empty()).map(PathBuf::from) {
        Some(path) if !path.is_absolute() => Err(Problem::invalid("folder-not-whole")),
        path => Ok(path),
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FolderToRestore {
    /// A whole path on the server, to a folder of automatic backups.
    path: String,
    /// Replaces every event that is here and damaged, or has changes that its backup lacks.
    #[serde(default)]
    replace: bool,
}

pub(super) async fn restored_folder(
    app: &App,
    organiser: &Organiser,
    folder: FolderToRestore,
) -> Result<Restored, Problem> {
    organiser.require_owner()?;
    let path = whole_path(&folder.path)?.ok_or(Problem::invalid("folder-not-whole"))?;
    restoring::of_folder(app, organiser, path, folder.replace).await
}

/// Restore the latest of every automatic backup in a folder, such as another laptop's stick. For the server's owner only.
///
/// It is all or nothing. If it was a second folder and this server has none, it becomes this one's.
#[utoipa::path(post, path = "/api/v1/backups/from-folder", operation_id = "restore_folder", tag = "Files",
    security(("token" = [])), request_body = FolderToRestore,
    responses((status = 200, description = "What was done", body = RestoredDocument)))]
pub(super) async fn restore_folder(
    State(app): State<App>,
    organiser: Organiser,
    body: Bytes,
) -> Result<Json<RestoredDocument>, Problem> {
    restored_folder(&app, &organiser, parse(&body)?).await.map(document)
}

pub(super) async fn name_second_folder(
    app: &App,
    organiser: &Organiser,
    SecondFolder { path }: SecondFolder,
) -> Result<(), Problem> {
    organiser.require_owner()?;
    let path = whole_path(&path)?;
    app.store.archive().set_second_folder(path).await.map_err(|error| match error {
        StoreError::File { cause, .. } => Problem::invalid("folder-unusable").with("cause", cause),
        StoreError::ReadOnly(_) => Problem::invalid("folder-unusable").with("cause", "it is read-only"),
        other => other.into(),
    })
}

/// Name a second folder for this server's automatic backups, such as a stick. For its owner only.
#[utoipa::path(post, path = "/api/v1/backups/second-folder", operation_id = "set_second_folder", tag = "Files",
    security(("token" = [])), request_body = SecondFolder,
    responses((status = 204, description = "Each event's latest backup is being copied there")))]
pub(super) async fn set_second_folder(
    State(app): State<App>,
    organiser: Organiser,
    body: Bytes,
) -> Result<StatusCode, Problem> {
    name_second_folder(&app, &organiser, parse(&body)?).await.map(|()| StatusCode::NO_CONTENT)
}
