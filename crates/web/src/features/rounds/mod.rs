//! The public page with its pairings, and mending a round.

mod api;
mod before_play;
mod mend;
mod pairings;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::public, get(pairings::show))
        .route(route::mend, get(mend::show))
        .routes(routes!(api::show))
        .routes(routes!(api::draft))
}
