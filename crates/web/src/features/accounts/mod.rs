//! Signing in, passwords, API tokens, the server's organisers and a shop's staff.

mod account;
mod api;
mod sign_in;
mod staff;
mod staff_api;

use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::sign_in, get(sign_in::form).post(sign_in::sign_in))
        .route(route::demo_sign_in, get(sign_in::by_link))
        .route(route::open, get(sign_in::open))
        .route(route::new_password, post(sign_in::new_password))
        .route(route::change_password, post(sign_in::change_password))
        .route(route::sign_out, post(sign_in::sign_out))
        .route(route::set_password, get(sign_in::password_form).post(sign_in::set_password))
        .route(route::account, get(account::show).post(account::change))
        .routes(routes!(api::tokens, api::new_token))
        .routes(routes!(api::revoke_token))
        .routes(routes!(api::organisers, api::invite))
        .routes(routes!(api::lock_out))
        .route(route::staff, get(staff::show).post(staff::change))
        .routes(routes!(staff_api::list, staff_api::hire))
        .routes(routes!(staff_api::change, staff_api::remove))
        .routes(routes!(staff_api::new_link))
        .routes(routes!(api::change_password))
}
