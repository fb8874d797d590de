//! A shop's public face, for its page and the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use roundcall_core::people::{Colour, Shop};
use roundcall_core::till::Currency;
use roundcall_core::{SeasonId, When};
use roundcall_store::Listed;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::logo;
use crate::server::auth::{Organiser, ShopStaff};
use crate::server::brand::Brand;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::json::parse;
use crate::ui::parts::{event_cards, shop};

/// Tonight's events, and those that are coming.
pub(super) async fn what_is_on(app: &App, account: &str) -> Result<Vec<(When, Listed)>, Problem> {
    let open = event_cards::open_events(app, Some(account)).await?;
    Ok(open.into_iter().filter(|(when, one)| *when != When::LeftOpen && !one.is_damaged).collect())
}

#[derive(Serialize, ToSchema)]
#[schema(as = Shop)]
pub(super) struct ShopDocument {
    /// Its page is `/shop/{id}`.
    id: String,
    /// Empty until the organiser gives one.
    name: String,
    /// That of its new events. Empty until one is chosen.
    currency: Currency,
    /// Such as `#7a1f5c`. Null until one is chosen.
    colour: Option<String>,
    /// The path of a PNG, or null.
    logo: Option<String>,
    tournaments: Vec<ShopEvent>,
    /// The newest first.
    seasons: Vec<ShopSeason>,
}

#[derive(Serialize, ToSchema)]
struct ShopEvent {
    id: String,
    name: String,
    when: When,
}

#[derive(Serialize, ToSchema)]
struct ShopSeason {
    id: SeasonId,
    name: String,
}

/// Get what is on at a shop, and its seasons. It needs no token.
#[utoipa::path(get, path = "/api/v1/shops/{shop}", operation_id = "get_shop", tag = "Seasons",
    params(("shop" = String, Path, description = "`owner` for that of the server's owner")), responses((status = 200, description = "The shop", body = ShopDocument)))]
pub(super) async fn show(State(app): State<App>, Path(id): Path<String>) -> Result<Json<ShopDocument>, Problem> {
    let (shop, events) = (shop::public(&app, &id).await?, what_is_on(&app, &id).await?);
    Ok(Json(ShopDocument {
        logo: Brand::of(&app, &id, &shop).logo.clone(),
        colour: shop.look().colour.map(Into::into),
        id,
        name: shop.name().into(),
        currency: shop.currency().clone(),
        tournaments: events
            .into_iter()
            .map(|(when, one)| ShopEvent { id: one.id, name: one.summary.name, when })
            .collect(),
        seasons: shop
            .seasons()
            .into_iter()
            .map(|(id, season)| ShopSeason { id, name: season.rules.name.clone() })
            .collect(),
    }))
}

/// Get your own shop.
#[utoipa::path(get, path = "/api/v1/shop", operation_id = "get_own_shop", tag = "Seasons", security(("token" = [])),
    responses((status = 200, description = "As the public sees it", body = ShopDocument)))]
pub(super) async fn show_own(app: State<App>, ShopStaff(organiser): ShopStaff) -> Result<Json<ShopDocument>, Problem> {
    show(app, Path(organiser.account)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ShopName {
    pub(super) name: Option<String>,
    /// An ISO 4217 code, for events that are set up from now on.
    pub(super) currency: Option<String>,
    /// Such as `#7a1f5c`, or empty for Roundcall's own. Pages shade it where text would be hard to read.
    pub(super) colour: Option<String>,
}

impl ShopName {
    pub(super) async fn save(self, app: &App, account: &str) -> Result<(), Problem> {
        let read =
            |typed: String| Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse::<Colour>).transpose();
        let colour = self.colour.map(read).transpose().map_err(|_| Problem::invalid("not-a-colour"))?;
        let decide = move |shop: &Shop, _: &_| {
            let restyled =
                colour.map(|colour| shop.restyle(|look| look.colour = colour.filter(|&own| own != Colour::DEFAULT)));
            Ok([shop.describe(self.name.as_deref(), self.currency.as_deref())?, restyled.unwrap_or_default()].concat())
        };
        shop::change(app, account, decide).await.map(drop)
    }
}

/// Name your shop, for its page, its poster and its passes, or choose its currency or its colour. What is left out stays.
#[utoipa::path(post, path = "/api/v1/shop", operation_id = "name_shop", tag = "Seasons", security(("token" = [])), request_body = ShopName,
    responses((status = 200, description = "As it is now", body = ShopDocument)))]
pub(super) async fn rename(app: State<App>, organiser: Organiser, body: Bytes) -> Result<Json<ShopDocument>, Problem> {
    parse::<ShopName>(&body)?.save(&app, &organiser.account).await?;
    show_own(app, ShopStaff(organiser)).await
}

/// Give your shop a logo: a PNG, JPEG, WebP or GIF of up to 8 MB and 6,000 pixels a side.
#[utoipa::path(post, path = "/api/v1/shop/logo", operation_id = "set_logo", tag = "Seasons", security(("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "As it is now", body = ShopDocument)))]
pub(super) async fn set_logo(
    app: State<App>,
    organiser: Organiser,
    body: Bytes,
) -> Result<Json<ShopDocument>, Problem> {
    logo::set(&app, &organiser.account, Some(body.into())).await?;
    show_own(app, ShopStaff(organiser)).await
}

/// Take your shop's logo away.
#[utoipa::path(delete, path = "/api/v1/shop/logo", operation_id = "remove_logo", tag = "Seasons", security(("token" = [])),
    responses((status = 200, description = "As it is now", body = ShopDocument)))]
pub(super) async fn remove_logo(app: State<App>, organiser: Organiser) -> Result<Json<ShopDocument>, Problem> {
    logo::set(&app, &organiser.account, None).await?;
    show_own(app, ShopStaff(organiser)).await
}
