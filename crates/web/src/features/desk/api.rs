//! Commands in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use roundcall_core::rounds::mending::Mending;
use roundcall_core::{Command, Duty, Match};
use roundcall_store::{Sent, StoreError};
use roundcall_views::entrants::Named;
use roundcall_views::language::Language;
use roundcall_views::rounds::MatchDocument;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::{self, Sender, Staff};
use crate::server::commands;
use crate::server::mirrors;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::json::{Done, parse, request_key};
use crate::ui::uploads::{FileChoices, LeftOutDocument};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Seen {
    /// The version that the sender last saw. The command is refused as `outdated` if what it rests on has changed since.
    /// The tournament's `seen` also tells a version from another of its number, after a restore or a failover.
    seen: Option<String>,
}

/// Run one command. It is on disk before the answer.
///
/// An official's invitation and an entrant's code are tokens too, for what their holders may do.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/commands", operation_id = "run_command", tag = "Commands",
    security(("token" = [])), request_body = Command,
    params(("id" = String, Path), Seen,
        ("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first answer and does nothing")),
    responses((status = 200, description = "Done, or already so", body = Done)))]
pub(super) async fn run(
    State(app): State<App>,
    Sender(actor): Sender,
    Query(Seen { seen }): Query<Seen>,
    Event(live): Event,
    language: Language,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<Done>, Problem> {
    let (command, key) = blocking(move || Ok((parse::<Command>(&body)?, request_key(&headers, &body)))).await?;
    commands::vet(&app, &live, &actor, &command).await?;
    let seen = seen.map(|seen| live.read().version_seen(&seen)).transpose().map_err(Problem::malformed)?;
    let erases = matches!(command, Command::Forget { .. } | Command::ForgetName { .. });
    let sent = Sent { key, seen, names_are_people: false };
    let version = match commands::run(&app, &live, actor.clone(), command, sent).await {
        Err(StoreError::Refused(refusal)) => return Err(commands::refused(&live.read(), &actor, language, refusal)),
        done => done?.version,
    };
    Ok(Json(Done { version, unfinished: app.store.archive().unfinished_erasure(Some(live.id())).filter(|_| erases) }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct SheetImported {
    /// The tournament's version afterwards.
    version: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<LeftOutDocument>,
    /// Those who were registered and are in no round. They are paired next, unless they are dropped.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    in_no_round: Vec<Named>,
    /// The ids of the tournaments of a TOM file's other pools that differ from it, and were left as they are because they are closed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closed: Vec<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Replacing {
    /// Import a TOM file even if it is of another event, or lacks players, rounds or results that are here.
    #[serde(default)]
    replace: bool,
}

/// Take over a results sheet as played rounds, in a tournament that has none yet.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/sheet", operation_id = "upload_sheet", tag = "Commands",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), FileChoices, Replacing, ("Idempotency-Key" = Option<String>, Header)),
    responses((status = 200, description = "All imported", body = SheetImported)))]
pub(super) async fn upload_sheet(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    Query(choices): Query<FileChoices>,
    Query(Replacing { replace }): Query<Replacing>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<SheetImported>, Problem> {
    let (pools, key) = blocking(move || {
        let key = request_key(&headers, &[format!("{choices:?}").as_bytes(), &body].concat());
        let file = choices.file(&body)?;
        let pools = match roundcall_files::read_save(file) {
            Err(error) if error.problem == roundcall_files::Problem::NotTom => roundcall_files::read_sheets(file),
            read => read,
        };
        Ok((pools?, key))
    })
    .await?;
    let left_out = pools.iter().flat_map(|pool| pool.left_out.clone()).collect();
    let done = mirrors::import(&app, &live, (actor, Sent { key, ..Sent::default() }), pools, |_| replace).await?;
    Ok(Json(SheetImported {
        version: done.receipt.version,
        closed: done.closed,
        left_out: LeftOutDocument::all(left_out),
        in_no_round: live.read().in_no_round().map(Named::from).collect(),
    }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct PreviewDocument {
    round: u32,
    /// As they are now, with any results that would be lost.
    removed: Vec<MatchDocument>,
    /// Empty for a redo, whose draw may not be seen in advance.
    added: Vec<MatchDocument>,
    /// For the `mend` command.
    fingerprint: String,
}

/// See what a mending would change, without changing anything.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/mending-previews", operation_id = "preview_mending", tag = "Commands",
    security(("token" = [])), request_body = Mending, params(("id" = String, Path)),
    responses((status = 200, description = "The tables before and after", body = PreviewDocument)))]
pub(super) async fn preview(
    Staff(actor): Staff,
    Event(live): Event,
    body: Bytes,
) -> Result<Json<PreviewDocument>, Problem> {
    let tournament = live.read_knowing().await?;
    blocking(move || {
        auth::require(&tournament, &actor, Duty::Desk)?;
        let preview = tournament.preview(parse(&body)?)?;
        let documents = |of, matches: &[Match]| matches.iter().map(|one| MatchDocument::of(of, one, true)).collect();
        let (removed, added) = (documents(&tournament, &preview.removed), documents(&preview.after, &preview.added));
        Ok(Json(PreviewDocument { round: preview.round, removed, added, fingerprint: preview.fingerprint.clone() }))
    })
    .await
}
