//! Card tables in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use roundcall_core::decks::{CardTable, Game};
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::uploads::FileChoices;

#[derive(Serialize, ToSchema)]
pub(super) struct TableSummary {
    pub(super) game: Game,
    /// 0 where none has been imported.
    pub(super) cards: usize,
}

pub(super) async fn summaries(app: &App) -> Result<Vec<TableSummary>, Problem> {
    let mut all = Vec::new();
    for game in Game::ALL {
        all.push(TableSummary {
            game,
            cards: app.store.cards().table(game).await?.map_or(0, |table| table.cards().len()),
        });
    }
    Ok(all)
}

/// Every organiser's events are read against it, so only the owner replaces one.
pub(super) async fn imported(
    app: &App,
    organiser: &Organiser,
    read: impl FnOnce() -> Result<CardTable, Problem> + Send + 'static,
) -> Result<TableSummary, Problem> {
    organiser.require_owner()?;
    let table = blocking(read).await?;
    app.store.cards().import(&table).await?;
    Ok(TableSummary { game: table.game, cards: table.cards().len() })
}

/// See which card tables the server has.
#[utoipa::path(get, path = "/api/v1/cards", operation_id = "list_card_tables", tag = "Decks", security(("token" = [])),
    responses((status = 200, description = "One for each game", body = Vec<TableSummary>)))]
pub(super) async fn list(State(app): State<App>, _: Organiser) -> Result<Json<Vec<TableSummary>>, Problem> {
    summaries(&app).await.map(Json)
}

/// Import RingsDB's JSON or a sheet of Vanguard cards, in place of that game's table. For the server's owner only.
#[utoipa::path(post, path = "/api/v1/cards", operation_id = "import_card_table", tag = "Decks", security(("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"), params(FileChoices),
    responses((status = 200, description = "Imported", body = TableSummary)))]
pub(super) async fn import(
    State(app): State<App>,
    organiser: Organiser,
    Query(choices): Query<FileChoices>,
    body: Bytes,
) -> Result<Json<TableSummary>, Problem> {
    imported(&app, &organiser, move || Ok(roundcall_files::read_cards(choices.file(&body)?)?)).await.map(Json)
}
