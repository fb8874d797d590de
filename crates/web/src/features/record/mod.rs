//! The public record, exports and backups.

mod backups_api;
mod data;
mod exports_api;
mod public;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::{App, BACKUP_BYTES};
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::backups, get(data::of_server).post(data::restore).layer(DefaultBodyLimit::max(BACKUP_BYTES)))
        .route(route::record, get(public::show))
        .route(route::data_settings, get(data::of_event).post(data::delete))
        .routes(routes!(exports_api::file))
        .routes(routes!(exports_api::record))
        .routes(routes!(backups_api::of_event))
        .routes(routes!(backups_api::of_server, backups_api::restore).layer(DefaultBodyLimit::max(BACKUP_BYTES)))
}
