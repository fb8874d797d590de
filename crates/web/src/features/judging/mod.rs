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

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;
use crate::ui::forms::reader;

pub(crate) const FEATURE: Feature =
    Feature { routes, forms: &[("appoint", reader::<officials::Roles>), ("set_roles", reader::<officials::Roles>)] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::handbook, get(handbook_page::public_handbook))
        .route(route::join, get(officials::join))
        .route(route::leave, post(officials::leave))
        .route(route::officials, get(officials::show))
        .route(route::official_qr, get(officials::qr_code))
        .route(route::floor, get(floor::show))
        .route(route::floor_handbook, get(handbook_page::floor_handbook))
        .route(route::penalties, get(penalties::list))
        .route(route::penalize, get(penalties::give))
        .route(route::floor_table, get(table::show))
        .route(route::end_of_time, get(table::end_of_time))
        .routes(routes!(handbook_api::handbook))
        .routes(routes!(officials_api::list))
        .routes(routes!(api::calls))
        .routes(routes!(api::penalties))
        .routes(routes!(api::end_of_time))
        .routes(routes!(api::deck_checks))
}
