//! Rounds in the API.

use axum::Json;
use axum::extract::Path;
use roundcall_core::Refusal;
use roundcall_views::rounds::RoundDocument;
use roundcall_views::systems::draft::DraftDocument;

use crate::server::auth::Viewer;
use crate::server::problem::Problem;
use crate::server::state::Event;

/// Get a round's matches. A draft is shown to staff only.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/rounds/{n}", operation_id = "get_round", tag = "Play", security((), ("token" = [])),
    params(("id" = String, Path), ("n" = u32, Path)),
    responses((status = 200, description = "The round", body = RoundDocument)))]
pub(super) async fn show(
    viewer: Viewer,
    Event(live): Event,
    Path((_, number)): Path<(String, u32)>,
) -> Result<Json<RoundDocument>, Problem> {
    let tournament = live.read();
    let round = tournament.round(number).filter(|round| round.published || viewer.is_staff);
    Ok(Json(RoundDocument::seen(&tournament, round.ok_or(Refusal::UnknownRound { round: number })?, viewer.is_staff)))
}

/// Get a booster draft's pods, seats and clock.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/draft", operation_id = "get_draft", tag = "Play",
    params(("id" = String, Path)), responses((status = 200, description = "The draft", body = DraftDocument)))]
pub(super) async fn draft(Event(live): Event) -> Result<Json<DraftDocument>, Problem> {
    DraftDocument::of(&live.read()).map(Json).ok_or_else(Problem::not_found)
}
