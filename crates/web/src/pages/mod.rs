//! The HTML pages. Handlers gather a view; rules stay in core and wording in the locales.

mod about;
mod actions;
mod bracket;
mod cut;
mod desk;
mod entrant;
mod entry;
mod fields;
mod forecast;
mod frame;
mod history;
mod home;
mod notices;
mod page;
mod paging;
mod pairings;
mod player;
mod players;
mod race_clock;
mod refusals;
mod rows;
mod score_sheets;
mod seat_choices;
mod settings_form;
mod setup;
mod sign_in;
mod standings;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

pub(crate) use page::link;
pub(crate) use refusals::{WayOut, problem_page};

use crate::app::App;
use crate::live;

/// What a stranger may send.
const SIGN_IN_BYTES: usize = 16 * 1024;

pub(crate) fn routes() -> Router<App> {
    let signing_in = Router::new()
        .route("/sign-in", get(sign_in::form).post(sign_in::sign_in))
        .route("/sign-in/{session}", get(sign_in::by_link))
        .route("/sign-out", post(sign_in::sign_out))
        .route("/password/{link}", get(sign_in::password_form).post(sign_in::set_password))
        .layer(DefaultBodyLimit::max(SIGN_IN_BYTES));
    signing_in
        .route("/", get(home::show))
        .route("/language/{code}", get(home::choose_language))
        .route("/new", get(setup::new_form).post(setup::create))
        .route("/t/{id}", get(pairings::show))
        .route("/t/{id}/standings", get(standings::public))
        .route("/t/{id}/players/{number}", get(player::show))
        .route("/t/{id}/bracket", get(bracket::show))
        .route("/t/{id}/about", get(about::show))
        .route("/t/{id}/qr.svg", get(about::qr_code))
        .route("/t/{id}/live", get(live::public))
        .route("/t/{id}/team", get(race_clock::by_code))
        .route("/t/{id}/team/{code}", get(race_clock::show))
        .route("/t/{id}/team/{code}/live", get(live::team))
        .route("/t/{id}/desk", get(desk::show))
        .route("/t/{id}/desk/players", get(players::show))
        .route("/t/{id}/desk/players/{number}", get(entrant::show))
        .route("/t/{id}/desk/players/{number}/qr.svg", get(entrant::qr_code))
        .route("/t/{id}/desk/standings", get(standings::at_desk))
        .route("/t/{id}/desk/cut", get(cut::show))
        .route("/t/{id}/desk/forecast", get(forecast::show))
        .route("/t/{id}/desk/history", get(history::show))
        .route("/t/{id}/desk/settings", get(setup::settings))
        .route("/t/{id}/desk/do", post(actions::run))
        .route("/t/{id}/desk/live", get(live::desk))
}
