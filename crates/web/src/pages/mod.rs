//! The HTML pages. Handlers gather a view; rules stay in core and wording in the locales.

pub(crate) mod about;
pub(crate) mod account;
pub(crate) mod actions;
pub(crate) mod announcement;
pub(crate) mod attention;
pub(crate) mod bracket;
pub(crate) mod cut;
pub(crate) mod data;
pub(crate) mod deck_checks;
pub(crate) mod deck_form;
pub(crate) mod deck_lists;
pub(crate) mod deck_settings;
pub(crate) mod deck_view;
pub(crate) mod desk;
pub(crate) mod entrant;
pub(crate) mod entry;
pub(crate) mod fields;
pub(crate) mod floor;
pub(crate) mod floor_table;
pub(crate) mod forecast;
pub(crate) mod frame;
pub(crate) mod help;
pub(crate) mod history;
pub(crate) mod home;
pub(crate) mod mend;
pub(crate) mod notices;
pub(crate) mod officials;
pub(crate) mod own;
pub(crate) mod page;
pub(crate) mod paging;
pub(crate) mod pairings;
pub(crate) mod paper;
pub(crate) mod penalties;
pub(crate) mod player;
pub(crate) mod players;
pub(crate) mod policies;
pub(crate) mod policy_forms;
pub(crate) mod projector;
pub(crate) mod public_record;
pub(crate) mod race_clock;
pub(crate) mod reference;
pub(crate) mod refusals;
pub(crate) mod roster_import;
pub(crate) mod rows;
pub(crate) mod score_sheets;
pub(crate) mod seat_choices;
pub(crate) mod settings_form;
pub(crate) mod setup;
pub(crate) mod shelf;
pub(crate) mod sign_in;
pub(crate) mod standings;
pub(crate) mod subject;
pub(crate) mod table_status;
pub(crate) mod ways;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::app::{App, BACKUP_BYTES, STRANGER_BYTES};
use crate::live;

pub(crate) use page::link;
pub(crate) use refusals::problem_page;
pub(crate) use shelf::Shelf;
pub(crate) use ways::WayOut;

pub(crate) fn routes(api_description: serde_json::Value) -> Router<App> {
    let signing_in = Router::new()
        .route("/sign-in", get(sign_in::form).post(sign_in::sign_in))
        .route("/sign-in/{session}", get(sign_in::by_link))
        .route("/account/password", post(sign_in::change_password))
        .route("/sign-out", post(sign_in::sign_out))
        .route("/password/{link}", get(sign_in::password_form).post(sign_in::set_password))
        .route("/t/{id}/sign-up", post(announcement::sign_up))
        .layer(DefaultBodyLimit::max(STRANGER_BYTES));
    signing_in
        .route("/", get(home::show))
        .route("/language/{code}", get(home::choose_language))
        .route("/new", get(setup::new_form).post(setup::create))
        .route("/t/{id}", get(pairings::show))
        .route("/t/{id}/standings", get(standings::public))
        .route("/t/{id}/players/{entrant}", get(player::show))
        .route("/t/{id}/bracket", get(bracket::show))
        .route("/t/{id}/about", get(about::show))
        .route("/t/{id}/qr.svg", get(about::qr_code))
        .route("/t/{id}/live", get(live::public))
        .route("/account", get(account::show).post(account::change))
        .route("/t/{id}/handbook", get(help::public_handbook))
        .route("/t/{id}/join/{code}", get(officials::join))
        .route("/t/{id}/leave", post(officials::leave))
        .route("/t/{id}/me", get(own::by_code))
        .route("/t/{id}/me/{code}", get(own::show))
        .route("/t/{id}/me/{code}/do", post(actions::run_own))
        .route("/t/{id}/me/{code}/live", get(live::entrant))
        .route("/t/{id}/desk", get(desk::show))
        .route("/t/{id}/desk/players", get(players::show))
        .route("/t/{id}/desk/players/{entrant}", get(entrant::show))
        .route("/t/{id}/desk/players/{entrant}/qr.svg", get(entrant::qr_code))
        .route("/t/{id}/desk/standings", get(standings::at_desk))
        .route("/t/{id}/desk/cut", get(cut::show))
        .route("/t/{id}/desk/forecast", get(forecast::show))
        .route("/t/{id}/desk/history", get(history::show))
        .route("/t/{id}/desk/settings", get(setup::settings))
        .route("/t/{id}/desk/settings/entry", get(policies::entry))
        .route("/t/{id}/desk/settings/floor", get(policies::floor))
        .route("/t/{id}/desk/settings/officials", get(officials::show))
        .route("/t/{id}/desk/settings/officials/{official}/qr.svg", get(officials::qr_code))
        .route("/t/{id}/desk/mend", get(mend::show))
        .route("/t/{id}/desk/connect", get(help::connect))
        .route("/t/{id}/desk/floor", get(floor::show))
        .route("/t/{id}/desk/floor/handbook", get(help::floor_handbook))
        .route("/t/{id}/desk/floor/penalties", get(penalties::list))
        .route("/t/{id}/desk/floor/penalties/{entrant}", get(penalties::give))
        .route("/t/{id}/desk/floor/tables/{match}", get(floor_table::show))
        .route("/t/{id}/desk/floor/tables/{match}/time", get(floor_table::end_of_time))
        .route("/cards", get(deck_settings::tables).post(deck_settings::import))
        .route("/t/{id}/decks", get(deck_lists::public))
        .route("/t/{id}/decks/{entrant}", get(deck_lists::of_entrant))
        .route("/t/{id}/me/{code}/deck", get(deck_form::own).post(deck_form::own_sent))
        .route("/t/{id}/desk/decks", get(deck_lists::at_desk).post(deck_lists::read_again))
        .route("/t/{id}/desk/decks/{entrant}", get(deck_form::at_desk).post(deck_form::at_desk_sent))
        .route("/t/{id}/desk/settings/decks", get(deck_settings::show))
        .route("/t/{id}/desk/floor/checks", get(deck_checks::list))
        .route("/t/{id}/desk/floor/checks/{check}", get(deck_checks::show))
        .route("/reference", get(reference::show).layer(axum::Extension(std::sync::Arc::new(api_description))))
        .route("/backups", get(data::of_server).post(data::restore).layer(DefaultBodyLimit::max(BACKUP_BYTES)))
        .route("/t/{id}/projector", get(projector::show))
        .route("/t/{id}/record", get(public_record::show))
        .route("/t/{id}/table/{code}", get(race_clock::at_table))
        .route("/t/{id}/table/{code}/live", get(live::table))
        .route("/t/{id}/desk/import", get(roster_import::start_again).post(roster_import::receive))
        .route("/t/{id}/desk/settings/data", get(data::of_event).post(data::delete))
        .route("/t/{id}/desk/print", get(paper::choices))
        .route("/t/{id}/desk/print/{kind}", get(paper::show))
        .route("/t/{id}/desk/do", post(actions::run))
        .route("/t/{id}/desk/live", get(live::desk))
}
