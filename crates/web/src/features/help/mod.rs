//! The manual, the API's reference, and help when phones cannot connect.

mod api;
mod connecting;
mod manual;
mod reference;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::connect, get(connecting::connect).post(connecting::choose))
        .route(route::address_seen, post(connecting::dismiss))
        .route(route::reference, get(reference::show))
        .route("/manual/{*file}", get(manual::show))
        .routes(routes!(api::network))
        .routes(routes!(api::choose))
        .routes(routes!(api::dismiss))
}
