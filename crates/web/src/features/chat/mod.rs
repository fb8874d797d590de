//! Results as text: to paste into a chat, or posted to Discord.

mod api;
mod discord;
mod share;
mod wording;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::discord::address::Posting;
pub(crate) use self::discord::poster::keep_posting;
use crate::server::addresses::route;
use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .route(route::share, get(share::event))
        .route(route::season_share, get(share::season))
        .route(route::discord, get(discord::page::show).post(discord::page::change))
        .routes(routes!(api::event))
        .routes(routes!(api::season))
        .routes(routes!(discord::api::show, discord::api::choose, discord::api::remove))
        .routes(routes!(discord::api::test))
        .routes(routes!(discord::api::keep_out))
}
