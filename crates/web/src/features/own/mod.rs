//! An entrant's own page.

mod api;
mod night;
mod own_page;

use std::sync::Arc;

use axum::Extension;
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::find_own, get(own_page::by_code))
        .route(route::own, get(own_page::show))
        .routes(routes!(api::show))
        .layer(Extension(Arc::new(night::SeasonMoves::default())))
}
