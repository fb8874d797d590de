//! The handbook in the API.

use axum::Json;
use axum::extract::Query;
use roundcall_views::judging::handbook::{self, Topic};
use roundcall_views::language::Language;
use serde::Deserialize;
use utoipa::IntoParams;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// Words that a topic must all have.
    #[serde(default)]
    q: String,
}

/// Search the handbook, in the language of the `Accept-Language` header.
#[utoipa::path(get, path = "/api/v1/handbook", operation_id = "search_handbook", tag = "Floor", params(Search),
    responses((status = 200, description = "The best matches first", body = Vec<Topic>)))]
pub(super) async fn handbook(language: Language, Query(search): Query<Search>) -> Json<Vec<&'static Topic>> {
    Json(handbook::search(language, &search.q))
}
