//! The projector, and paper.

mod paper;
mod projector;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::projector, get(projector::show))
        .route(route::print, get(paper::choices))
        .route(route::paper, get(paper::show))
}
