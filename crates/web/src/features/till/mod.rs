//! The door, the cash-up and prizes.

mod api;
mod cash_up;
mod day;
mod door;
mod prizes;
mod settings;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;
use crate::ui::forms::reader;

pub(crate) const FEATURE: Feature =
    Feature { routes, forms: &[("pay", reader::<cash_up::Payment>), ("configure_till", settings::read)] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::door, get(door::show))
        .route(route::till, get(cash_up::show))
        .route(route::prizes, get(prizes::show))
        .route(route::till_settings, get(settings::show))
        .route(route::prize_preview, get(settings::preview))
        .route(route::cash_up, get(day::show))
        .routes(routes!(api::show))
        .routes(routes!(api::preview))
        .routes(routes!(day::by_api))
        .routes(routes!(day::export))
}
