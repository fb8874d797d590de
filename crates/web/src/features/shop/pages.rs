//! The shop's page, and the poster that leads to it.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect};
use roundcall_core::people::Colour;
use roundcall_core::till::Currency;
use roundcall_core::{Refusal, SeasonId, When};
use serde::Deserialize;

use super::api::{ShopName, what_is_on};
use super::logo;
use crate::server::auth::{Organiser, Pass, ShopStaff};
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::event_cards::{self, EventCard};
use crate::ui::parts::shop;
use crate::ui::share::{Share, qr_image};

const TABLES_SHOWN: usize = 3;
const LEADERS: usize = 5;

#[derive(Template)]
#[template(path = "features/shop/templates/shop.html")]
struct ShopPage {
    page: Page,
    account: String,
    name: String,
    colour: Colour,
    currency: Currency,
    sections: Vec<(When, Vec<EventCard>)>,
    seasons: Vec<Leaders>,
    has_pass: bool,
    /// For its organiser.
    share: Option<Share>,
}

struct Leaders {
    id: SeasonId,
    name: String,
    /// Each one's place, name and points. Empty for an older season.
    rows: Vec<(usize, String, u64)>,
}

pub(super) async fn show(
    State(app): State<App>,
    Path(account): Path<String>,
    headers: HeaderMap,
    page: Page,
) -> Rendered {
    let shop = shop::public(&app, &account).await?;
    let leaders = |(place, (id, season)): (usize, (SeasonId, &roundcall_core::seasons::Season))| {
        let table = if place < TABLES_SHOWN { shop.table_of(id).unwrap_or_default() } else { vec![] };
        let rows = table.into_iter().take(LEADERS).map(|row| (row.rank, row.person.details.public_name(), row.points));
        Leaders { id, name: season.rules.name.clone(), rows: rows.collect() }
    };
    render(ShopPage {
        name: shop.name().into(),
        currency: shop.currency().clone(),
        colour: shop.look().colour.unwrap_or(Colour::DEFAULT),
        sections: event_cards::sections(page.language, what_is_on(&app, &account).await?),
        seasons: shop.seasons().into_iter().enumerate().map(leaders).collect(),
        has_pass: Pass::Regular.kept(&app, &headers).is_some_and(|pass| shop.holder_of(&pass).is_some()),
        share: (page.account.as_ref() == Some(&account)).then(|| Share::of(&app)),
        page: page.dressed_as(&app, &account, &shop),
        account,
    })
}

pub(super) async fn rename(
    State(app): State<App>,
    organiser: Organiser,
    Path(account): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    if organiser.account != account {
        return Err(Refusal::NotAllowed.into());
    }
    let described: ShopName = fields.read()?;
    ShopName { name: Some(described.name.unwrap_or_default()), ..described }.save(&app, &account).await?;
    Ok(shop::done(&page.path, "saved"))
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Restyling {
    Colour,
    UsualColour,
    Logo,
    NoLogo,
}

#[derive(Deserialize)]
struct LookForm {
    #[serde(rename = "type")]
    kind: Restyling,
    colour: Option<String>,
}

pub(super) async fn restyle(
    State(app): State<App>,
    organiser: Organiser,
    Path(account): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    if organiser.account != account {
        return Err(Refusal::NotAllowed.into());
    }
    let LookForm { kind, colour } = fields.read()?;
    let coloured = |colour| ShopName { name: None, currency: None, colour }.save(&app, &account);
    match kind {
        Restyling::Colour => coloured(colour).await?,
        Restyling::UsualColour => coloured(Some(String::new())).await?,
        Restyling::Logo => logo::set(&app, &account, Some(fields.file("logo").unwrap_or_default().into())).await?,
        Restyling::NoLogo => logo::set(&app, &account, None).await?,
    }
    Ok(shop::done(&page.at.shop(&account), "saved"))
}

#[derive(Template)]
#[template(path = "features/shop/templates/poster.html")]
struct Poster {
    page: Page,
    account: String,
    name: String,
    share: Share,
}

pub(super) async fn poster(State(app): State<App>, _: ShopStaff, Path(account): Path<String>, page: Page) -> Rendered {
    let shop = shop::public(&app, &account).await?;
    let page = page.dressed_as(&app, &account, &shop);
    render(Poster { name: shop.name().into(), share: Share::of(&app), account, page })
}

pub(super) async fn qr_code(
    State(app): State<App>,
    Path(account): Path<String>,
    page: Page,
) -> Result<impl IntoResponse, Problem> {
    shop::public(&app, &account).await?;
    qr_image(&app, &page.at.shop(&account))
}
