//! A regular's pass: joining, checking in, their table and their history.

mod api;
mod pages;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::find_pass, get(pages::by_code))
        .route(route::pass, get(pages::show).post(pages::join))
        .routes(routes!(api::show))
        .routes(routes!(api::join))
}
