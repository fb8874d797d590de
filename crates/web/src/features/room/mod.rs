//! The projector, and paper.

mod paper;
mod projector;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route("/t/{id}/projector", get(projector::show))
        .route("/t/{id}/desk/print", get(paper::choices))
        .route("/t/{id}/desk/print/{kind}", get(paper::show))
}
