//! Merging two people who are one, and undoing that.

use askama::Template;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::response::Redirect;
use roundcall_core::people::{Edit, Shop};
use roundcall_core::{PersonId, Refusal};
use roundcall_views::people::PersonDocument;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::api::document;
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::fields::Fields;
use crate::ui::json::parse;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop::{self, id_in};

const MOST_PAIRS: usize = 100;

#[derive(Serialize, ToSchema)]
pub(super) struct Duplicates {
    /// Two in each, and first the one who has played more.
    pairs: Vec<Vec<PersonDocument>>,
}

/// List up to 100 pairs who may be one person: similar names or the same id in a game, and no event in common.
#[utoipa::path(get, path = "/api/v1/people/duplicates", operation_id = "list_duplicates", tag = "People", security(("token" = [])),
    responses((status = 200, description = "None is ever merged unasked", body = Duplicates)))]
pub(super) async fn list(State(app): State<App>, organiser: Organiser) -> Result<Json<Duplicates>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    blocking(move || {
        let pair = |ids: [PersonId; 2]| {
            ids.into_iter().filter_map(|id| shop.person(id)).map(|one| PersonDocument::of(&shop, one)).collect()
        };
        Ok(Json(Duplicates { pairs: shop.likely_duplicates(MOST_PAIRS).into_iter().map(pair).collect() }))
    })
    .await
}

#[derive(Template)]
#[template(path = "features/people/templates/duplicates.html")]
struct DuplicatesPage {
    page: Page,
    pairs: Vec<Vec<PersonDocument>>,
}

pub(super) async fn show(app: State<App>, organiser: Organiser, page: Page) -> Rendered {
    render(DuplicatesPage { pairs: list(app, organiser).await?.0.pairs, page })
}

#[derive(Deserialize)]
struct Form {
    first: PersonId,
    second: PersonId,
    /// The one who keeps their name. None if they are two people.
    keep: Option<PersonId>,
}

pub(super) async fn decide(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let Form { first, second, keep } = fields.read()?;
    let decide = move |shop: &Shop, _: &_| match keep {
        Some(kept) if kept == second => shop.merge(second, first),
        Some(_) => shop.merge(first, second),
        None => shop.keep_apart(first, second),
    };
    shop::change(&app, &organiser.account, decide).await?;
    Ok(shop::done(&page.path, if keep.is_some() { "merged" } else { "kept-apart" }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OtherPerson {
    from: PersonId,
}

type Decision = fn(&Shop, PersonId, PersonId) -> Result<Vec<Edit>, Refusal>;

async fn between(
    app: App,
    organiser: Organiser,
    id: String,
    body: Bytes,
    decide: Decision,
) -> Result<Json<PersonDocument>, Problem> {
    let (id, OtherPerson { from }) = (id_in(&id)?, parse(&body)?);
    shop::change(&app, &organiser.account, move |shop, _| decide(shop, id, from)).await?;
    document(&app, &organiser, id).await
}

/// Merge another person into this one, who keeps their name. Refused if both were in one event.
#[utoipa::path(post, path = "/api/v1/people/{person}/merge", operation_id = "merge_people", tag = "People", security(("token" = [])),
    request_body = OtherPerson, params(("person" = PersonId, Path)), responses((status = 200, description = "The first, as they are now", body = PersonDocument)))]
pub(super) async fn merge(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<Json<PersonDocument>, Problem> {
    between(app, organiser, id, body, Shop::merge).await
}

/// Undo a merge.
#[utoipa::path(post, path = "/api/v1/people/{person}/unmerge", operation_id = "unmerge_people", tag = "People", security(("token" = [])),
    request_body = OtherPerson, params(("person" = PersonId, Path)), responses((status = 200, description = "The first, as they are now", body = PersonDocument)))]
pub(super) async fn unmerge(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<Json<PersonDocument>, Problem> {
    between(app, organiser, id, body, Shop::unmerge).await
}

/// Say that two are different people, so that they are no longer offered for merging.
#[utoipa::path(post, path = "/api/v1/people/{person}/apart", operation_id = "keep_people_apart", tag = "People", security(("token" = [])),
    request_body = OtherPerson, params(("person" = PersonId, Path)), responses((status = 200, description = "The first, as they are now", body = PersonDocument)))]
pub(super) async fn keep_apart(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<Json<PersonDocument>, Problem> {
    between(app, organiser, id, body, Shop::keep_apart).await
}
