//! Deck lists, card tables and deck checks.

mod api;
mod cards_api;
mod checks;
mod forms;
mod hand_in;
mod lists;
mod reading;
mod settings;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;
use crate::ui::forms::reader;

pub(crate) const FEATURE: Feature = Feature {
    routes,
    forms: &[
        ("choose_heroes", reader::<forms::Heroes>),
        ("finish_deck_check", reader::<forms::FinishedCheck>),
        ("configure_decks", reader::<settings::DeckForm>),
    ],
};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::cards, get(settings::tables).post(settings::import))
        .route(route::decks, get(lists::public))
        .route(route::deck, get(lists::of_entrant))
        .route(route::own_deck, get(hand_in::own).post(hand_in::own_sent))
        .route(route::desk_decks, get(lists::at_desk).post(lists::read_again))
        .route(route::desk_deck, get(hand_in::at_desk).post(hand_in::at_desk_sent))
        .route(route::deck_settings, get(settings::show))
        .route(route::checks, get(checks::list))
        .route(route::newest_check, get(checks::newest))
        .route(route::check, get(checks::show))
        .routes(routes!(cards_api::list, cards_api::import))
        .routes(routes!(api::list))
        .routes(routes!(api::show, api::hand_in))
        .routes(routes!(api::judge))
        .routes(routes!(api::showings))
}
