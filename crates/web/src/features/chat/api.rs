//! The texts to paste into a chat.

use axum::Json;
use axum::extract::{Path, State};
use roundcall_core::{SeasonId, Tournament};
use roundcall_store::discord::Topic;
use roundcall_views::language::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::wording::{self, EventText, MOST_ROWS};
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::parts::shop::id_in;
use roundcall_views::chat::to_paste;

#[derive(Serialize, ToSchema)]
pub(super) struct ChatText {
    /// A season's table is `standings`.
    pub(super) topic: Topic,
    pub(super) title: String,
    /// Plain lines. In names, the signs of markup are replaced by look-alikes, and U+200B parts mentions and links.
    pub(super) text: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ChatTexts {
    /// Empty while there is nothing to tell.
    texts: Vec<ChatText>,
}

pub(super) fn of_event(app: &App, language: Language, id: &str, event: &Tournament) -> Vec<ChatText> {
    let text = |topic| {
        let text = EventText { language: language.for_event(event), id, event, topic };
        ChatText { topic, title: text.title().to_string(), text: to_paste(&text.lines(app, MOST_ROWS, false)) }
    };
    Topic::ALL.into_iter().filter(|topic| topic.round_in(event).is_some()).map(text).collect()
}

pub(super) async fn of_season(app: &App, language: Language, id: SeasonId) -> Result<Vec<ChatText>, Problem> {
    let (app, (_, shop)) = (app.clone(), app.store.shop_with_season(id).await?);
    blocking(move || {
        let (topic, title) = (Topic::Standings, language.t("season-table").to_string());
        let lines = wording::season(&app, language, &shop, id)?;
        Ok(Vec::from_iter(lines.map(|lines| ChatText { topic, title, text: to_paste(&lines) })))
    })
    .await
}

/// Get the pairings of the round in play, and the standings or the final result, as text for a chat. It needs no token.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/chat", operation_id = "get_chat_texts", tag = "Chat", params(("id" = String, Path)),
    responses((status = 200, description = "In the language of the `Accept-Language` header", body = ChatTexts)))]
pub(super) async fn event(State(app): State<App>, Event(live): Event, language: Language) -> Json<ChatTexts> {
    Json(ChatTexts { texts: of_event(&app, language, live.id(), &live.read()) })
}

/// Get a season's table as text for a chat. It needs no token.
#[utoipa::path(get, path = "/api/v1/seasons/{season}/chat", operation_id = "get_season_chat_texts", tag = "Chat", params(("season" = SeasonId, Path)),
    responses((status = 200, description = "In the language of the `Accept-Language` header", body = ChatTexts)))]
pub(super) async fn season(
    State(app): State<App>,
    Path(id): Path<String>,
    language: Language,
) -> Result<Json<ChatTexts>, Problem> {
    Ok(Json(ChatTexts { texts: of_season(&app, language, id_in(&id)?).await? }))
}
