//! The pictures' addresses, which are the same in the pages and the API. They take turns in `server/heavy.rs`.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use roundcall_core::SeasonId;
use roundcall_files::{Picture, Shape};
use roundcall_views::language::Language;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::kept::Kept;
use super::picture;
use crate::server::download::shown;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::parts::shop::id_in;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PictureShape {
    Wide,
    Square,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// `wide` is 1200 by 630, and `square` 1080 by 1080.
    #[param(inline)]
    shape: Option<PictureShape>,
    /// `en`, `pl` or `ms`, in place of the asker's own. Whatever fetches a link's preview asks for none.
    language: Option<String>,
}

impl Wanted {
    fn or(&self, own: Language) -> (Language, Shape) {
        let shape = match self.shape {
            Some(PictureShape::Square) => Shape::Square,
            Some(PictureShape::Wide) | None => Shape::Wide,
        };
        (self.language.as_deref().and_then(Language::coded).unwrap_or(own), shape)
    }
}

fn drawn(kept: Arc<Kept>, picture: &Picture) -> Result<Response, Problem> {
    let png = kept.or_make(picture, || picture.png().map_err(Problem::fault))?;
    Ok(shown(&picture.title, ".png", "image/png", png))
}

/// Get a picture of the top 8, or before any standings a title card. It needs no token.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/picture.png", operation_id = "get_picture", tag = "Files",
    params(("id" = String, Path), Wanted),
    responses((status = 200, description = "The picture", content((String = "image/png")))))]
pub(super) async fn of_event(
    State(app): State<App>,
    Extension(kept): Extension<Arc<Kept>>,
    Event(live): Event,
    language: Language,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let (shop, (language, shape)) = (app.store.shop(live.account()).await?, wanted.or(language));
    blocking(move || drawn(kept, &picture::of_event(language, &shop, &live.read(), shape))).await
}

/// Get a picture of the top of a season's table. It needs no token.
#[utoipa::path(get, path = "/api/v1/seasons/{season}/picture.png", operation_id = "get_season_picture", tag = "Seasons",
    params(("season" = SeasonId, Path), Wanted),
    responses((status = 200, description = "The picture", content((String = "image/png")))))]
pub(super) async fn of_season(
    State(app): State<App>,
    Extension(kept): Extension<Arc<Kept>>,
    Path(id): Path<String>,
    language: Language,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let (id, (language, shape)) = (id_in(&id)?, wanted.or(language));
    let (_, shop) = app.store.shop_with_season(id).await?;
    blocking(move || drawn(kept, &picture::of_season(language, &shop, id, shape)?)).await
}
