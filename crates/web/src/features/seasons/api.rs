//! Seasons in the API.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use roundcall_core::SeasonId;
use roundcall_core::people::Shop;
use roundcall_core::seasons::{Points, SeasonRules};
use roundcall_store::RequestKey;
use roundcall_views::seasons::{NightDocument, RowDocument};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::server::auth::{Organiser, ShopStaff};
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::json::{Revision, changed, parse, request_key};
use crate::ui::parts::shop::{self, id_in};

#[derive(Serialize, ToSchema)]
#[schema(as = Season)]
pub(super) struct SeasonDocument {
    pub(super) id: SeasonId,
    #[serde(flatten)]
    pub(super) rules: SeasonRules,
    /// For a change's `?seen=`.
    pub(super) revision: u32,
    /// Oldest first. Only the closed ones count.
    pub(super) events: Vec<NightDocument>,
}

pub(super) fn document(shop: &Shop, id: SeasonId) -> Result<SeasonDocument, Problem> {
    let (season, events) =
        (shop.season(id)?, shop.nights_of(id).into_iter().map(|night| night.as_ref().into()).collect());
    Ok(SeasonDocument { id, rules: season.rules.clone(), revision: season.revision, events })
}

#[derive(Serialize, ToSchema)]
pub(super) struct Seasons {
    /// The newest first.
    pub(super) seasons: Vec<SeasonDocument>,
    /// Ready points to start from.
    schemes: Vec<Scheme>,
}

#[derive(Serialize, ToSchema)]
struct Scheme {
    name: &'static str,
    points: Points,
}

/// List your seasons.
#[utoipa::path(get, path = "/api/v1/seasons", operation_id = "list_seasons", tag = "Seasons", security(("token" = [])),
    responses((status = 200, description = "All of them", body = Seasons)))]
pub(super) async fn list(State(app): State<App>, ShopStaff(organiser): ShopStaff) -> Result<Json<Seasons>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    let seasons = shop.seasons().into_iter().map(|(id, _)| document(&shop, id)).collect::<Result<_, _>>()?;
    Ok(Json(Seasons { seasons, schemes: Points::schemes().map(|(name, points)| Scheme { name, points }).into() }))
}

pub(super) async fn added(
    app: &App,
    organiser: &Organiser,
    rules: SeasonRules,
    key: Option<RequestKey>,
) -> Result<SeasonDocument, Problem> {
    let id = SeasonId(shop::new_id(&organiser.account, key.as_ref())?);
    let (account, follows) = (&organiser.account, rules.follows);
    shop::change(app, account, move |shop, context| shop.add_season(id, rules, context.now)).await?;
    hand_over(app, organiser, follows, Some(id)).await?;
    document(&*app.store.shop(account).await?, id)
}

/// Next week's event may be set up already. A season keeps its final.
async fn hand_over(
    app: &App,
    organiser: &Organiser,
    from: Option<SeasonId>,
    to: Option<SeasonId>,
) -> Result<(), Problem> {
    let (Some(from), Some(_), shop) = (from, to, app.store.shop(&organiser.account).await?) else { return Ok(()) };
    for night in shop.nights_of(from).into_iter().filter(|night| night.is_open() && !night.is_final) {
        if app.store.tournament(&night.id).await.is_ok_and(|live| live.read().published_rounds() == 0) {
            app.store.set_season(&organiser.account, &organiser.actor, &night.id, to).await?;
        }
    }
    Ok(())
}

/// Taking over from a season, or no longer doing so, moves the events that have not begun.
pub(super) async fn edited(
    app: &App,
    organiser: &Organiser,
    id: SeasonId,
    rules: SeasonRules,
    seen: Option<u32>,
) -> Result<(), Problem> {
    let (before, after) = (app.store.shop(&organiser.account).await?.season(id)?.rules.follows, rules.follows);
    shop::change(app, &organiser.account, move |shop, _| shop.edit_season(id, rules, seen)).await?;
    match after {
        _ if after == before => Ok(()),
        Some(_) => hand_over(app, organiser, after, Some(id)).await,
        None => {
            let shop = app.store.shop(&organiser.account).await?;
            hand_over(app, organiser, Some(id), before.filter(|&earlier| shop.season(earlier).is_ok())).await
        }
    }
}

/// The season that it took over from gets back the events that have not begun.
pub(super) async fn deleted(app: &App, organiser: &Organiser, id: SeasonId) -> Result<(), Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    let earlier = shop.season(id)?.rules.follows.filter(|&earlier| shop.season(earlier).is_ok());
    hand_over(app, organiser, Some(id), earlier).await?;
    shop::change(app, &organiser.account, move |shop, _| shop.delete_season(id)).await.map(drop)
}

/// Create a season. A tournament joins it by its `season` setting.
#[utoipa::path(post, path = "/api/v1/seasons", operation_id = "create_season", tag = "Seasons", security(("token" = [])), request_body = SeasonRules,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the same season")),
    responses((status = 201, description = "Created", body = SeasonDocument)))]
pub(super) async fn create(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<SeasonDocument>), Problem> {
    Ok((StatusCode::CREATED, Json(added(&app, &organiser, parse(&body)?, request_key(&headers, &body)).await?)))
}

/// Get a season's rules and events.
#[utoipa::path(get, path = "/api/v1/seasons/{season}", operation_id = "get_season", tag = "Seasons", security(("token" = [])), params(("season" = SeasonId, Path)),
    responses((status = 200, description = "The season", body = SeasonDocument)))]
pub(super) async fn show(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<Json<SeasonDocument>, Problem> {
    document(&*app.store.shop(&organiser.account).await?, id_in(&id)?).map(Json)
}

/// Change a season's rules. Its table and invitations follow at once.
#[utoipa::path(post, path = "/api/v1/seasons/{season}", operation_id = "edit_season", tag = "Seasons", security(("token" = [])),
    request_body = SeasonRules, params(("season" = SeasonId, Path), Revision), responses((status = 200, description = "As it is now", body = SeasonDocument)))]
pub(super) async fn edit(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    Query(Revision { seen }): Query<Revision>,
    body: Bytes,
) -> Result<Json<SeasonDocument>, Problem> {
    let SeasonDocument { id, rules, revision, .. } =
        document(&*app.store.shop(&organiser.account).await?, id_in(&id)?)?;
    let rules = changed(&rules, &body)?;
    edited(&app, &organiser, id, rules, seen.or(Some(revision))).await?;
    document(&*app.store.shop(&organiser.account).await?, id).map(Json)
}

/// Delete a season and the nights that were imported into it. Its tournaments stay.
#[utoipa::path(delete, path = "/api/v1/seasons/{season}", operation_id = "delete_season", tag = "Seasons", security(("token" = [])), params(("season" = SeasonId, Path)),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    deleted(&app, &organiser, id_in(&id)?).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(super) struct SeasonTable {
    name: String,
    /// Equals share a rank.
    pub(super) standings: Vec<RowDocument>,
}

/// Get a season's table, with the events behind each total. It needs no token.
#[utoipa::path(get, path = "/api/v1/seasons/{season}/standings", operation_id = "get_season_standings", tag = "Seasons", params(("season" = SeasonId, Path)),
    responses((status = 200, description = "Of its closed events", body = SeasonTable)))]
pub(super) async fn standings(State(app): State<App>, Path(id): Path<String>) -> Result<Json<SeasonTable>, Problem> {
    let id = id_in(&id)?;
    let (_, shop) = app.store.shop_with_season(id).await?;
    blocking(move || {
        let standings = shop.table_of(id)?.into_iter().map(Into::into).collect();
        Ok(Json(SeasonTable { name: shop.season(id)?.rules.name.clone(), standings }))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SeasonPreview {
    pub(super) points: Points,
    pub(super) best: Option<u32>,
    /// The ids of your closed tournaments and imported nights.
    pub(super) events: Vec<String>,
}

pub(super) fn previewed(
    shop: &Shop,
    SeasonPreview { points, best, events }: SeasonPreview,
) -> Result<Vec<RowDocument>, Problem> {
    let rules = SeasonRules { name: "-".into(), points, best, ..SeasonRules::default() }.checked()?;
    let mut nights: Vec<_> = shop.nights().filter(|night| events.contains(&night.id)).map(Arc::as_ref).collect();
    nights.sort_by_key(|night| (night.day, night.created_at));
    Ok(shop.table(&rules, nights.into_iter()).into_iter().map(Into::into).collect())
}

/// See the table that those points would give over earlier events, without changing anything.
#[utoipa::path(post, path = "/api/v1/season-previews", operation_id = "preview_season", tag = "Seasons", security(("token" = [])),
    request_body = SeasonPreview, responses((status = 200, description = "With an empty name", body = SeasonTable)))]
pub(super) async fn preview(
    State(app): State<App>,
    organiser: Organiser,
    body: Bytes,
) -> Result<Json<SeasonTable>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    blocking(move || Ok(Json(SeasonTable { name: String::new(), standings: previewed(&shop, parse(&body)?)? }))).await
}
