//! The list of events, setting one up, its settings and the rules in force.

mod about;
mod again;
mod api;
mod event;
mod home;
mod importing;
mod night_form;
mod policies;
mod policy_forms;
mod rulesets_api;
mod settings_form;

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
        ("configure", reader::<settings_form::SettingsForm>),
        ("configure_entry", reader::<policy_forms::Entry>),
        ("configure_floor", reader::<policy_forms::Floor>),
        ("configure_catalogue", reader::<policy_forms::Catalogue>),
        ("play_league", reader::<policy_forms::League>),
        ("show_meeting", reader::<policy_forms::Meeting>),
        ("set_eligibility", reader::<policy_forms::Lists>),
    ],
};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::home, get(home::show))
        .route(route::language, get(home::choose_language))
        .route(route::new_event, get(event::new_form).post(event::create))
        .route(route::again, post(again::by_form))
        .route(route::about, get(about::show))
        .route(route::public_qr, get(about::qr_code))
        .route(route::settings, get(event::settings))
        .route(route::entry_settings, get(policies::entry))
        .route(route::floor_settings, get(policies::floor))
        .routes(routes!(api::list, api::create))
        .routes(routes!(api::show, api::delete))
        .routes(routes!(again::by_api))
        .routes(routes!(rulesets_api::list))
}
