//! Signing up, the list of entrants, and rosters.

mod admission_api;
mod api;
mod entrant;
mod forms;
mod list;
mod roster_import;
mod rosters_api;
mod signing_up;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;
use crate::ui::forms::reader;

pub(crate) const FEATURE: Feature = Feature {
    routes,
    forms: &[
        ("add_one", reader::<forms::AddOne>),
        ("add_regulars", reader::<forms::Regulars>),
        ("link_person", reader::<forms::Link>),
        ("set_members", reader::<forms::Members>),
    ],
};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::sign_up, post(signing_up::sign_up))
        .route(route::entrants, get(list::show))
        .route(route::entrant, get(entrant::show))
        .route(route::entrant_qr, get(entrant::qr_code))
        .route(route::import, get(roster_import::start_again).post(roster_import::receive))
        .routes(routes!(rosters_api::upload))
        .routes(routes!(rosters_api::preview))
        .routes(routes!(api::list))
        .routes(routes!(admission_api::sign_up))
        .routes(routes!(admission_api::eligibility))
        .routes(routes!(admission_api::meeting))
}
