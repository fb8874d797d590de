//! The chance of making the cut, in the API.

use axum::Json;
use axum::extract::State;
use roundcall_views::odds::OddsDocument;

use crate::server::problem::Problem;
use crate::server::state::{App, Event};

/// Get everyone's chance of making the cut. After a change, the answer waits until they are worked out again.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/odds", operation_id = "get_odds", tag = "Play",
    params(("id" = String, Path)), responses((status = 200, description = "The odds, or why there are none", body = OddsDocument)))]
pub(super) async fn show(State(app): State<App>, Event(live): Event) -> Result<Json<OddsDocument>, Problem> {
    let reading = app.odds.read_fresh(&live).await?;
    Ok(Json(reading.odds().map(|odds| OddsDocument::of(&reading.tournament, odds)).unwrap_or_default()))
}
