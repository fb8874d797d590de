//! Deck lists, card tables and deck checks.

mod api;
mod cards_api;
mod checks;
mod forms;
mod hand_in;
mod lists;
mod settings;

use axum::routing::get;
use roundcall_core::Command;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature {
    routes,
    forms: &[
        ("choose_heroes", forms::choose_heroes),
        ("finish_deck_check", forms::finish_check),
        ("configure_decks", |fields, _| settings::changes(fields).map(Command::Configure)),
    ],
};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route("/cards", get(settings::tables).post(settings::import))
        .route("/t/{id}/decks", get(lists::public))
        .route("/t/{id}/decks/{entrant}", get(lists::of_entrant))
        .route("/t/{id}/me/{code}/deck", get(hand_in::own).post(hand_in::own_sent))
        .route("/t/{id}/desk/decks", get(lists::at_desk).post(lists::read_again))
        .route("/t/{id}/desk/decks/{entrant}", get(hand_in::at_desk).post(hand_in::at_desk_sent))
        .route("/t/{id}/desk/settings/decks", get(settings::show))
        .route("/t/{id}/desk/floor/checks", get(checks::list))
        .route("/t/{id}/desk/floor/checks/{check}", get(checks::show))
        .routes(routes!(cards_api::list, cards_api::import))
        .routes(routes!(api::list))
        .routes(routes!(api::show, api::hand_in))
        .routes(routes!(api::judge))
        .routes(routes!(api::showings))
}
