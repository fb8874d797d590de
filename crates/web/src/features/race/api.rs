//! A race's phone in the API.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use roundcall_core::{MatchId, Refusal};
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::{Sender, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};

#[derive(Serialize, ToSchema)]
pub(super) struct PresenceDocument {
    /// The race is under way, and a phone that works its clock has been quiet for 15 seconds. It may hold taps that have not arrived.
    away: bool,
}

/// Get whether a race's phone is out of touch.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/matches/{match}/presence", operation_id = "get_presence", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path), ("match" = u32, Path)),
    responses((status = 200, description = "As this server knows it", body = PresenceDocument)))]
pub(super) async fn show(
    State(app): State<App>,
    _: Staff,
    Event(live): Event,
    Path((_, id)): Path<(String, u32)>,
) -> Result<Json<PresenceDocument>, Problem> {
    let tournament = live.read();
    let one = tournament.find_match(MatchId(id)).ok_or(Refusal::UnknownMatch)?;
    Ok(Json(PresenceDocument { away: app.presence.away(live.id(), &tournament).contains(&one.id) }))
}

/// Say that a race's clock is in touch, as its page does every five seconds. The token is a team's or the table's code.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/matches/{match}/presence", operation_id = "report_presence", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path), ("match" = u32, Path)), responses((status = 204, description = "Noted")))]
pub(super) async fn report(
    State(app): State<App>,
    Sender(actor): Sender,
    Event(live): Event,
    Path((_, id)): Path<(String, u32)>,
) -> Result<StatusCode, Problem> {
    let tournament = live.read();
    let is_theirs = tournament.race(MatchId(id)).is_some() && tournament.is_at_table(&actor, MatchId(id));
    is_theirs.then_some(()).ok_or(Refusal::NotAllowed)?;
    app.presence.note(live.id(), MatchId(id), &actor, false);
    Ok(StatusCode::NO_CONTENT)
}
