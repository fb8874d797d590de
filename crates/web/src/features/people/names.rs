//! Linking the names in earlier events to people, in one reviewed step.

use askama::Template;
use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::people::{Choice, Unlinked};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking, to_the_end};
use crate::ui::fields::Fields;
use crate::ui::json::parse;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::shop::{self, NameChoices, NameRow};

const SHOWN: usize = 1000;

#[derive(Serialize, ToSchema)]
pub(super) struct UnlinkedNames {
    names: Vec<Unlinked>,
}

/// List the names in your events that are no person, with whom each may be.
///
/// Namesakes within one event are left out. Link those with the command `link_people`.
#[utoipa::path(get, path = "/api/v1/people/names", operation_id = "list_unlinked_names", tag = "People", security(("token" = [])),
    responses((status = 200, description = "By name", body = UnlinkedNames)))]
pub(super) async fn list(State(app): State<App>, organiser: Organiser) -> Result<Json<UnlinkedNames>, Problem> {
    let (shop, nights) = (app.store.shop(&organiser.account).await?, app.store.nights(&organiser.account).await?);
    blocking(move || Ok(Json(UnlinkedNames { names: shop.unlinked(nights.iter()) }))).await
}

#[derive(Template)]
#[template(path = "features/people/templates/names.html")]
struct NamesPage {
    page: Page,
    rows: Paged<NameRow>,
}

pub(super) async fn show(app: State<App>, organiser: Organiser, page: Page) -> Rendered {
    let shop = app.store.shop(&organiser.account).await?;
    let rows = shop::name_rows(&page, &shop, list(app, organiser).await?.0.names);
    render(NamesPage { rows: Paged::sized(&page, SHOWN, rows, |row| row), page })
}

async fn linked(
    app: App,
    Organiser { account, actor, .. }: Organiser,
    choices: Vec<(String, Choice)>,
) -> Result<usize, Problem> {
    to_the_end(async move { Ok(app.store.link_names(&account, &actor, choices).await?) }).await
}

pub(super) async fn link(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let choices = fields.read::<NameChoices>()?.pairs();
    linked(app.clone(), organiser.clone(), choices.clone()).await?;
    let (shop, nights) = (app.store.shop(&organiser.account).await?, app.store.nights(&organiser.account).await?);
    let open = shop.open_names(nights.iter());
    Ok(match choices.iter().any(|(name, choice)| *choice != Choice::Nobody && open.contains(name)) {
        true => shop::done(&page.path, "linked-but-some"),
        false => shop::done(&page.at.people(), "linked"),
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NameLinks {
    names: Vec<NameLink>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NameLink {
    name: String,
    /// A person's id, or `new`.
    #[schema(value_type = String)]
    person: Choice,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Linked {
    /// How many changed.
    events: usize,
}

/// Make each of those names that person, in every event where it is only a name and they have no other place.
#[utoipa::path(post, path = "/api/v1/people/names", operation_id = "link_names", tag = "People", security(("token" = [])),
    request_body = NameLinks, responses((status = 200, description = "Linked", body = Linked)))]
pub(super) async fn link_by_api(
    State(app): State<App>,
    organiser: Organiser,
    body: Bytes,
) -> Result<Json<Linked>, Problem> {
    let choices = parse::<NameLinks>(&body)?.names.into_iter().map(|one| (one.name, one.person)).collect();
    Ok(Json(Linked { events: linked(app, organiser, choices).await? }))
}
