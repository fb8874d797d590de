//! The forecast in the API.

use axum::Json;
use axum::extract::Query;
use roundcall_core::simulation::forecast::{self, Forecast};
use roundcall_store::Live;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::server::auth::Staff;
use crate::server::problem::Problem;
use crate::server::state::{Event, blocking};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Size {
    entrants: u32,
}

pub(super) async fn forecast_for(live: &Live, entrants: u32) -> Result<Forecast, Problem> {
    let (rules, settings) = {
        let tournament = live.read();
        (tournament.rules().clone(), tournament.settings().clone())
    };
    blocking(move || Ok(forecast::forecast(&rules, &settings, entrants)?)).await
}

/// Forecast the rounds, the length and the records that reach the cut, by playing these settings many times.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/forecast", operation_id = "get_forecast", tag = "Stages",
    security(("token" = [])), params(("id" = String, Path), Size),
    responses((status = 200, description = "The forecast", body = Forecast)))]
pub(super) async fn forecast(
    _: Staff,
    Event(live): Event,
    Query(size): Query<Size>,
) -> Result<Json<Forecast>, Problem> {
    Ok(Json(forecast_for(&live, size.entrants).await?))
}
