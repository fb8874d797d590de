//! People in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use roundcall_core::people::Details;
use roundcall_core::{PersonId, Search};
use roundcall_views::language::Language;
use roundcall_views::people::{CareerDocument, PersonDocument};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::{Organiser, ShopStaff};
use crate::server::problem::Problem;
use crate::server::state::{App, blocking, to_the_end};
use crate::ui::json::{Revision, parse, request_key};
use crate::ui::parts::shop::{self, id_in};

#[derive(Serialize, ToSchema)]
pub(super) struct People {
    people: Vec<PersonDocument>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Sought {
    /// Parts of a name or a contact, in any case and without accents.
    q: Option<String>,
}

/// List your people. Those who played last come first.
#[utoipa::path(get, path = "/api/v1/people", operation_id = "list_people", tag = "People", security(("token" = [])), params(Sought),
    responses((status = 200, description = "All of them, or those found", body = People)))]
pub(super) async fn list(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Query(Sought { q }): Query<Sought>,
) -> Result<Json<People>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    blocking(move || {
        let found =
            shop.found_by(&Search::new(&q.unwrap_or_default()), true).into_iter().filter_map(|id| shop.person(id));
        Ok(Json(People { people: found.map(|one| PersonDocument::of(&shop, one)).collect() }))
    })
    .await
}

/// Add a person. Only `name` is required.
#[utoipa::path(post, path = "/api/v1/people", operation_id = "add_person", tag = "People", security(("token" = [])), request_body = Details,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the same person")),
    responses((status = 201, description = "Added", body = PersonDocument)))]
pub(super) async fn add(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<PersonDocument>), Problem> {
    let id = shop::add_person(&app, &organiser.account, parse(&body)?, request_key(&headers, &body).as_ref()).await?;
    Ok((StatusCode::CREATED, document(&app, &organiser, id).await?))
}

pub(super) async fn document(app: &App, organiser: &Organiser, id: PersonId) -> Result<Json<PersonDocument>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    Ok(Json(PersonDocument::of(&shop, shop.find(id)?)))
}

#[derive(Serialize, ToSchema)]
pub(super) struct PersonInFull {
    #[serde(flatten)]
    person: PersonDocument,
    career: CareerDocument,
    /// The ids of those who were merged into them.
    merged: Vec<PersonId>,
}

/// Get a person, with their events, record, opponents and penalties.
#[utoipa::path(get, path = "/api/v1/people/{person}", operation_id = "get_person", tag = "People", security(("token" = [])),
    params(("person" = PersonId, Path)), responses((status = 200, description = "Whoever that id stands for, after any merge", body = PersonInFull)))]
pub(super) async fn show(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
    language: Language,
) -> Result<Json<PersonInFull>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    let (id, person) = shop.find(id_in(&id)?)?;
    Ok(Json(PersonInFull {
        person: PersonDocument::of(&shop, (id, person)),
        career: CareerDocument::of(language, &shop, id, true),
        merged: shop.selves(id).map(|(id, _)| id).filter(|&other| other != id).collect(),
    }))
}

/// Change a person. What is left out stays as it is, and a null `suspended_until` lifts a suspension.
#[utoipa::path(post, path = "/api/v1/people/{person}", operation_id = "edit_person", tag = "People", security(("token" = [])), request_body = Details,
    params(("person" = PersonId, Path), Revision), responses((status = 200, description = "As they are now", body = PersonDocument)))]
pub(super) async fn edit(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
    Query(Revision { seen }): Query<Revision>,
    body: Bytes,
) -> Result<Json<PersonDocument>, Problem> {
    let Json(PersonDocument { id, details, revision, .. }) = document(&app, &organiser, id_in(&id)?).await?;
    let details = crate::ui::json::changed(&details, &body)?;
    shop::change(&app, &organiser.account, move |shop, _| shop.edit(id, details, seen.or(Some(revision)))).await?;
    document(&app, &organiser, id).await
}

/// Forget a person for good: on the list, and in every event, season and automatic backup. Their results stand.
#[utoipa::path(delete, path = "/api/v1/people/{person}", operation_id = "forget_person", tag = "People", security(("token" = [])), params(("person" = PersonId, Path)),
    responses((status = 204, description = "Forgotten"),
        (status = 202, description = "Forgotten, but still in a damaged event or a file. That is tried again until it is done")))]
pub(super) async fn forget(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    let id = id_in(&id)?;
    shop::change(&app, &organiser.account, move |shop, _| shop.forget(id)).await?;
    Ok(if app.store.is_still_forgetting(&organiser.account).await? {
        StatusCode::ACCEPTED
    } else {
        StatusCode::NO_CONTENT
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OldPass {
    /// With it, a repeat of the request replaces nothing.
    pub(super) code: Option<String>,
}

pub(super) async fn replaced(
    app: &App,
    organiser: &Organiser,
    id: PersonId,
    OldPass { code }: OldPass,
) -> Result<(), Problem> {
    let (app, account, actor) = (app.clone(), organiser.account.clone(), organiser.actor.clone());
    to_the_end(async move { Ok(app.store.replace_pass(&account, &actor, id, code).await?) }).await
}

/// Give a person a new pass. The old one stops working, and so do their private links in events that are open.
#[utoipa::path(post, path = "/api/v1/people/{person}/pass", operation_id = "replace_pass", tag = "People", security(("token" = [])),
    request_body = OldPass, params(("person" = PersonId, Path)), responses((status = 200, description = "With the new code", body = PersonDocument)))]
pub(super) async fn replace_pass(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<Json<PersonDocument>, Problem> {
    replaced(&app, &organiser, id_in(&id)?, parse(&body)?).await?;
    document(&app, &organiser, id_in(&id)?).await
}
