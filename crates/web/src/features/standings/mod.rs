//! The standings, and the arithmetic behind one.

mod api;
mod list;
mod odds_api;
mod player;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::standings, get(list::public))
        .route(route::player, get(player::show))
        .route(route::desk_standings, get(list::at_desk))
        .routes(routes!(api::list))
        .routes(routes!(api::show))
        .routes(routes!(odds_api::show))
}
