//! Seasons: their tables, rules, events and invitations.

mod api;
mod events;
mod importing;
mod invitations_api;
mod rules;
mod table;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::seasons, get(table::list))
        .route(route::new_season, get(rules::new_form).post(rules::create))
        .route(route::season, get(table::show))
        .route(route::season_projector, get(table::projector))
        .route(route::season_qr, get(table::qr_code))
        .route(route::season_rules, get(rules::form).post(rules::save))
        .route(route::season_events, get(events::show).post(events::change))
        .route(route::import_night, get(importing::form).post(importing::receive))
        .routes(routes!(api::list, api::create))
        .routes(routes!(api::show, api::edit, api::delete))
        .routes(routes!(api::standings))
        .routes(routes!(api::preview))
        .routes(routes!(invitations_api::list))
        .routes(routes!(invitations_api::decline, invitations_api::take_back))
        .routes(routes!(importing::by_api))
        .routes(routes!(importing::remove))
}
