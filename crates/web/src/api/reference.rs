use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::app::{App, Event};
use crate::auth::Staff;
use crate::handbook::{self, Topic};
use crate::i18n::Language;
use crate::reach::Reach;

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

/// See the server's addresses, and whether any other device has got through.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/network", operation_id = "get_network", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "As of now", body = Reach)))]
pub(super) async fn network(State(app): State<App>, _: Staff, _: Event) -> Json<Reach> {
    Json(Reach::of(&app))
}
