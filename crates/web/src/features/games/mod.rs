//! The presets and a shop's own games: a page for each, and the editor.

mod api;
mod editor;
mod form;
mod pages;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::games, get(pages::list).post(pages::import))
        .route(route::game, get(pages::show).post(pages::delete))
        .route(route::new_game, get(editor::new_form).post(editor::create))
        .route(route::edit_game, get(editor::form).post(editor::save))
        .routes(routes!(api::list, api::create))
        .routes(routes!(api::import))
        .routes(routes!(api::show, api::edit, api::delete))
        .routes(routes!(api::export))
}
