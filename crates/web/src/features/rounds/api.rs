//! Rounds in the API.

use axum::Json;
use axum::extract::Path;
use roundcall_core::Refusal;
use roundcall_views::rounds::RoundDocument;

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
