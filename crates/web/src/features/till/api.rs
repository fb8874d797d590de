//! An event's till, and the preview of prizes, in the API.

use axum::Json;
use axum::body::Bytes;
use roundcall_core::Duty;
use roundcall_core::till::{PrizePreview, Prizes};
use roundcall_views::till::TillDocument;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::server::auth::{self, ShopStaff, Staff};
use crate::server::problem::Problem;
use crate::server::state::{Event, blocking};
use crate::ui::json::parse;

/// Get what has been taken, who owes, and who has won what. For the desk.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/till", operation_id = "get_till", tag = "Till", security(("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The till", body = TillDocument)))]
pub(super) async fn show(Staff(actor): Staff, Event(live): Event) -> Result<Json<TillDocument>, Problem> {
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Desk)?;
    blocking(move || Ok(Json(TillDocument::of(&tournament, tournament.holds(&actor, Duty::CashUp))))).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PrizePlan {
    #[serde(default)]
    fee: u32,
    prizes: Prizes,
    entrants: u32,
    /// If it is left out, as many as leave one entrant undefeated.
    rounds: Option<u32>,
}

/// See what prizes come to at a given attendance.
#[utoipa::path(post, path = "/api/v1/prize-previews", operation_id = "preview_prizes", tag = "Till", security(("token" = [])),
    request_body = PrizePlan, responses((status = 200, description = "If all pay in full and no match is drawn", body = PrizePreview)))]
pub(super) async fn preview(_: ShopStaff, body: Bytes) -> Result<Json<PrizePreview>, Problem> {
    let PrizePlan { fee, prizes, entrants, rounds } = parse(&body)?;
    Ok(Json(prizes.checked()?.preview(fee, entrants, rounds)?))
}
