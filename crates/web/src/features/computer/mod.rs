//! The computer that Roundcall runs on: where its data is, quitting, and a start that failed.

mod api;
pub(crate) mod failure;
mod pages;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::computer, get(pages::show))
        .route(route::quit, post(pages::quit))
        .routes(routes!(api::show))
        .routes(routes!(api::quit))
}
