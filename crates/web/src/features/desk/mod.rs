//! The desk, its history, and the routes that take commands.

mod actions;
mod api;
mod desk_page;
mod forms;
mod history;
mod history_api;
mod losses;
mod result_panel;
mod saves;
mod seat_choices;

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
        ("announce", reader::<forms::Announcement>),
        ("record_scores", reader::<forms::Scores>),
        ("record_seats", reader::<forms::Seats>),
        ("set_time_left", reader::<forms::TimeLeft>),
        ("set_race_time", reader::<forms::TimeLeft>),
    ],
};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::own_forms, post(actions::run_own))
        .route(route::desk, get(desk_page::show))
        .route(route::history, get(history::show))
        .route(route::desk_forms, post(actions::run))
        .route(route::losses, get(losses::show).post(losses::dismiss))
        .routes(routes!(losses::list, losses::dismiss_by_api))
        .routes(routes!(api::run))
        .routes(routes!(api::upload_sheet))
        .routes(routes!(history_api::list))
        .routes(routes!(api::preview))
}
