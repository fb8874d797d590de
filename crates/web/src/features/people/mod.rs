//! An organiser's list of people.

mod api;
mod copy;
mod duplicates;
mod importing;
mod list;
mod names;
mod person;
mod regulars;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::people, get(list::show).post(list::add))
        .route(route::passes, get(list::passes))
        .route(route::duplicates, get(duplicates::show).post(duplicates::decide))
        .route(route::link_names, get(names::show).post(names::link))
        .route(route::import_people, get(importing::start_again).post(importing::receive))
        .route(route::person, get(person::show).post(person::change))
        .route(route::person_qr, get(person::qr_code))
        .routes(routes!(api::list, api::add))
        .routes(routes!(api::show, api::edit, api::forget))
        .routes(routes!(api::replace_pass))
        .routes(routes!(duplicates::list))
        .routes(routes!(duplicates::merge))
        .routes(routes!(duplicates::unmerge))
        .routes(routes!(duplicates::keep_apart))
        .routes(routes!(names::list, names::link_by_api))
        .routes(routes!(importing::by_api))
        .routes(routes!(importing::export))
        .routes(routes!(copy::download_copy))
        .routes(routes!(regulars::suggest))
}
