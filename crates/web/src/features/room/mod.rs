//! The projector, the wall, paper, and the room that several events share.

mod paper;
mod projector;
mod screens;
mod sharing;
mod wall;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::projector, get(projector::show))
        .route(route::wall, get(wall::show))
        .route(route::print, get(paper::choices))
        .route(route::paper, get(paper::show))
        .route(route::drop_and_join, post(sharing::drop_and_join))
        .routes(routes!(sharing::show))
        .routes(routes!(sharing::free_tables))
        .routes(routes!(sharing::announce))
}
