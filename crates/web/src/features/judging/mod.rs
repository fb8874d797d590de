//! The floor, penalties, officials and the handbook.

mod api;
mod floor;
mod handbook_api;
mod handbook_page;
mod officials;
mod officials_api;
mod penalties;
mod table;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route("/t/{id}/handbook", get(handbook_page::public_handbook))
        .route("/t/{id}/join/{code}", get(officials::join))
        .route("/t/{id}/leave", post(officials::leave))
        .route("/t/{id}/desk/settings/officials", get(officials::show))
        .route("/t/{id}/desk/settings/officials/{official}/qr.svg", get(officials::qr_code))
        .route("/t/{id}/desk/floor", get(floor::show))
        .route("/t/{id}/desk/floor/handbook", get(handbook_page::floor_handbook))
        .route("/t/{id}/desk/floor/penalties", get(penalties::list))
        .route("/t/{id}/desk/floor/penalties/{entrant}", get(penalties::give))
        .route("/t/{id}/desk/floor/tables/{match}", get(table::show))
        .route("/t/{id}/desk/floor/tables/{match}/time", get(table::end_of_time))
        .routes(routes!(handbook_api::handbook))
        .routes(routes!(officials_api::list))
        .routes(routes!(api::calls))
        .routes(routes!(api::penalties))
        .routes(routes!(api::end_of_time))
        .routes(routes!(api::deck_checks))
}
