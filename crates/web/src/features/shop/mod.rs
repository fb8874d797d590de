//! An organiser's public page, behind one QR code for all their events, and their logo and colour.

mod api;
mod colours;
mod logo;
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
        .route(route::shop, get(pages::show).post(pages::rename))
        .route(route::shop_poster, get(pages::poster))
        .route(route::shop_qr, get(pages::qr_code))
        .route(route::shop_look, post(pages::restyle))
        .route(route::shop_logo, get(logo::show))
        .route(route::colours, get(colours::show))
        .routes(routes!(api::show))
        .routes(routes!(api::set_logo, api::remove_logo))
        .routes(routes!(api::show_own, api::rename))
}
