//! The public record, exports and backups.

mod backups;
mod backups_api;
mod data;
mod exports_api;
mod fairness;
mod public;
mod restoring;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::backups, get(backups::show).post(backups::restore))
        .route(route::second_folder, post(backups::set_second_folder))
        .route(route::restore_folder, post(backups::restore_folder))
        .route(route::damaged, post(backups::settle_damaged))
        .route(route::fairness, get(fairness::public))
        .route(route::desk_fairness, get(fairness::at_desk))
        .route(route::record, get(public::show))
        .route(route::data_settings, get(data::of_event).post(data::delete))
        .routes(routes!(exports_api::file))
        .routes(routes!(exports_api::record))
        .routes(routes!(backups_api::of_event))
        .routes(routes!(backups_api::of_server, backups_api::restore))
        .routes(routes!(backups_api::of_account))
        .routes(routes!(backups_api::state))
        .routes(routes!(backups_api::set_second_folder))
        .routes(routes!(backups_api::recover))
        .routes(routes!(backups_api::restore_folder))
        .routes(routes!(data::others))
}
