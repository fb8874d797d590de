//! Results as files: a picture, and a static site.

mod kept;
mod picture;
mod picture_api;
mod site;
mod site_api;
mod summary;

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
        .route(route::picture, get(picture_api::of_event))
        .route(route::season_picture, get(picture_api::of_season))
        .route(route::site, get(site_api::of_event))
        .route(route::season_site, get(site_api::of_season))
        .routes(routes!(picture_api::of_event))
        .routes(routes!(picture_api::of_season))
        .routes(routes!(site_api::of_event))
        .routes(routes!(site_api::of_season))
        .layer(Extension(Arc::new(kept::Kept::default())))
}
