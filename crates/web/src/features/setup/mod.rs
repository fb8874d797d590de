//! The list of events, setting one up, its settings and the rules in force.

mod about;
mod api;
mod event;
mod home;
mod policies;
mod policy_forms;
mod rulesets_api;
mod settings_form;

use axum::routing::get;
use roundcall_core::Command;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature {
    routes,
    forms: &[
        ("configure", |fields, kind| settings_form::changes(fields, kind.race).map(Command::Configure)),
        ("configure_entry", |fields, _| policy_forms::entry(fields).map(Command::Configure)),
        ("configure_floor", |fields, _| policy_forms::floor(fields).map(Command::Configure)),
        ("configure_catalogue", |fields, _| policy_forms::catalogue(fields).map(Command::Configure)),
        ("play_league", |_, _| Ok(Command::Configure(policy_forms::league()))),
        ("show_meeting", |fields, _| Ok(Command::Configure(policy_forms::meeting(fields)))),
        ("set_eligibility", |fields, _| Ok(Command::SetEligibility(policy_forms::eligibility(fields)))),
    ],
};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route("/", get(home::show))
        .route("/language/{code}", get(home::choose_language))
        .route("/new", get(event::new_form).post(event::create))
        .route("/t/{id}/about", get(about::show))
        .route("/t/{id}/qr.svg", get(about::qr_code))
        .route("/t/{id}/desk/settings", get(event::settings))
        .route("/t/{id}/desk/settings/entry", get(policies::entry))
        .route("/t/{id}/desk/settings/floor", get(policies::floor))
        .routes(routes!(api::list, api::create))
        .routes(routes!(api::show, api::delete))
        .routes(routes!(rulesets_api::list))
}
