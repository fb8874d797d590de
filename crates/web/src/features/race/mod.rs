//! The clock that a race's slip opens, and whether its phone is in touch.

mod api;
mod table;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().route(route::race_table, get(table::at_table)).routes(routes!(api::show, api::report))
}
