//! The desk, its history, and the routes that take commands.

mod actions;
mod api;
mod desk_page;
mod forms;
mod history;
mod history_api;
mod result_panel;
mod seat_choices;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature =
    Feature { routes, forms: &[("record_scores", forms::record_scores), ("record_seats", forms::record_seats)] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route("/t/{id}/me/{code}/do", post(actions::run_own))
        .route("/t/{id}/desk", get(desk_page::show))
        .route("/t/{id}/desk/history", get(history::show))
        .route("/t/{id}/desk/do", post(actions::run))
        .routes(routes!(api::run))
        .routes(routes!(api::upload_sheet))
        .routes(routes!(history_api::list))
        .routes(routes!(api::preview))
}
