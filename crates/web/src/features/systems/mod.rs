//! The cut and the bracket.

mod api;
mod bracket;
mod cut;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::bracket, get(bracket::show))
        .route(route::cut, get(cut::show))
        .routes(routes!(api::cut))
        .routes(routes!(api::finalists))
        .routes(routes!(api::bracket))
        .routes(routes!(api::podium))
}
