//! A shop's own games in the API.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use roundcall_core::people::{Edit, GameId, GameRefusal, OwnGame, Shop};
use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_store::RequestKey;
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::addresses::route;
use crate::server::auth::{Organiser, ShopStaff};
use crate::server::download::download;
use crate::server::problem::Problem;
use crate::server::state::{App, to_the_end};
use crate::ui::json::{Revision, parse, request_key};
use crate::ui::parts::shop::{self, id_in};

const TOML: &str = "application/toml; charset=utf-8";

#[derive(Serialize, ToSchema)]
#[schema(as = OwnGame)]
pub(super) struct GameDocument {
    /// For a new tournament's `rules`.
    pub(super) id: GameId,
    /// For a change's `?seen=`.
    revision: u32,
    /// Its `game` is the name.
    rules: Ruleset,
}

impl GameDocument {
    fn of((id, game): (GameId, &OwnGame)) -> Self {
        Self { id, revision: game.revision, rules: game.rules.clone() }
    }

    fn find(shop: &Shop, id: GameId) -> Result<Self, Problem> {
        Ok(Self::of((id, shop.game(id)?)))
    }
}

/// It returns the shop as it is afterwards.
pub(super) async fn change(
    app: &App,
    organiser: &Organiser,
    decide: impl FnOnce(&Shop) -> Result<Vec<Edit>, GameRefusal> + Send + 'static,
) -> Result<Arc<Shop>, Problem> {
    let (app, account) = (app.clone(), organiser.account.clone());
    to_the_end(async move {
        let outcome = app.store.change_shop(&account, |shop, _| {
            Ok(decide(shop).map_or_else(|refusal| (vec![], Err(refusal)), |edits| (edits, Ok(()))))
        });
        outcome.await??;
        Ok(app.store.shop(&account).await?)
    })
    .await
}

pub(super) async fn added(
    app: &App,
    organiser: &Organiser,
    rules: Ruleset,
    key: Option<RequestKey>,
) -> Result<GameDocument, Problem> {
    let id = GameId(shop::new_id(&organiser.account, key.as_ref())?);
    GameDocument::find(&*change(app, organiser, move |shop| shop.add_game(id, rules)).await?, id)
}

#[derive(Serialize, ToSchema)]
pub(super) struct OwnGames {
    /// By name.
    games: Vec<GameDocument>,
}

/// List your own games. The presets are at `/rules`.
#[utoipa::path(get, path = "/api/v1/games", operation_id = "list_games", tag = "Games", security(("token" = [])),
    responses((status = 200, description = "All of them", body = OwnGames)))]
pub(super) async fn list(State(app): State<App>, ShopStaff(organiser): ShopStaff) -> Result<Json<OwnGames>, Problem> {
    let mut games: Vec<_> = app.store.shop(&organiser.account).await?.games().map(GameDocument::of).collect();
    games.sort_by(|a, b| a.rules.game.cmp(&b.rules.game));
    Ok(Json(OwnGames { games }))
}

/// Save a ruleset as your own game. No preset and no other game of yours may have its name.
#[utoipa::path(post, path = "/api/v1/games", operation_id = "create_game", tag = "Games", security(("token" = [])), request_body = Ruleset,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the same game")),
    responses((status = 201, description = "Created", body = GameDocument)))]
pub(super) async fn create(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<GameDocument>), Problem> {
    let rules = Ruleset::from_json(parse(&body)?)?;
    Ok((StatusCode::CREATED, Json(added(&app, &organiser, rules, request_key(&headers, &body)).await?)))
}

/// Save a TOML file as your own game.
#[utoipa::path(post, path = "/api/v1/game-imports", operation_id = "import_game", tag = "Games", security(("token" = [])),
    request_body(content = String, content_type = "application/toml"),
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the same game")),
    responses((status = 201, description = "Created", body = GameDocument)))]
pub(super) async fn import(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<GameDocument>), Problem> {
    let rules = Ruleset::from_toml(&String::from_utf8_lossy(&body))?;
    Ok((StatusCode::CREATED, Json(added(&app, &organiser, rules, request_key(&headers, &body)).await?)))
}

/// Get one of your own games.
#[utoipa::path(get, path = "/api/v1/games/{game}", operation_id = "get_game", tag = "Games", security(("token" = [])), params(("game" = GameId, Path)),
    responses((status = 200, description = "The game", body = GameDocument)))]
pub(super) async fn show(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
) -> Result<Json<GameDocument>, Problem> {
    GameDocument::find(&*app.store.shop(&organiser.account).await?, id_in(&id)?).map(Json)
}

/// Replace a game's rules, or rename it. Tournaments keep the rules that they began with.
#[utoipa::path(post, path = "/api/v1/games/{game}", operation_id = "edit_game", tag = "Games", security(("token" = [])),
    request_body = Ruleset, params(("game" = GameId, Path), Revision), responses((status = 200, description = "As it is now", body = GameDocument)))]
pub(super) async fn edit(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    Query(Revision { seen }): Query<Revision>,
    body: Bytes,
) -> Result<Json<GameDocument>, Problem> {
    let id = id_in(&id)?;
    app.store.shop(&organiser.account).await?.game(id)?;
    let rules = Ruleset::from_json(parse(&body)?)?;
    GameDocument::find(&*change(&app, &organiser, move |shop| shop.edit_game(id, rules, seen)).await?, id).map(Json)
}

/// Delete one of your own games. Its tournaments stay as they are.
#[utoipa::path(delete, path = "/api/v1/games/{game}", operation_id = "delete_game", tag = "Games", security(("token" = [])),
    params(("game" = GameId, Path), Revision), responses((status = 204, description = "Deleted")))]
pub(super) async fn delete(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    Query(Revision { seen }): Query<Revision>,
) -> Result<StatusCode, Problem> {
    let id = id_in(&id)?;
    change(&app, &organiser, move |shop| shop.delete_game(id, seen)).await.map(|_| StatusCode::NO_CONTENT)
}

/// Download a game as TOML. A preset needs no token, and comes with its comments.
#[utoipa::path(get, path = route::api_game_toml, operation_id = "export_game", tag = "Games", security((), ("token" = [])),
    params(("game" = String, Path, description = "A preset's name, or the id of your own game")),
    responses((status = 200, description = "The ruleset", body = String, content_type = "application/toml")))]
pub(super) async fn export(
    State(app): State<App>,
    staff: Result<ShopStaff, Problem>,
    Path(key): Path<String>,
) -> Result<Response, Problem> {
    if let Some(preset) = Preset::named(&key) {
        return Ok(download(preset.name, ".toml", TOML, preset.toml));
    }
    let id = id_in(&key)?;
    let GameDocument { rules, .. } = GameDocument::find(&*app.store.shop(&staff?.0.account).await?, id)?;
    Ok(download(&rules.game, ".toml", TOML, rules.to_toml()?))
}
