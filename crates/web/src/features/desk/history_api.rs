//! The history in the API.

use axum::Json;
use axum::extract::Query;
use jiff::Timestamp;
use roundcall_core::Entry;
use roundcall_views::history::Narrator;
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::Staff;
use crate::server::state::Event;

const PER_ANSWER: usize = 1000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Range {
    /// Only entries after this version.
    #[serde(default)]
    after: u64,
}

#[derive(Serialize, ToSchema)]
pub(super) struct History {
    /// The tournament's latest version.
    version: u64,
    entries: Vec<EntryDocument>,
}

#[derive(Serialize, ToSchema)]
struct EntryDocument {
    version: u64,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    who: String,
    /// In the language of the `Accept-Language` header.
    what: String,
    /// Whether entries of its kind can be undone.
    reversible: bool,
    undone: bool,
}

/// Get the history, oldest first, up to 1,000 entries at a time.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/history", operation_id = "get_history", tag = "Commands",
    security(("token" = [])), params(("id" = String, Path), Range),
    responses((status = 200, description = "Who did what, when", body = History)))]
pub(super) async fn list(
    _: Staff,
    Event(live): Event,
    language: Language,
    Query(range): Query<Range>,
) -> Json<History> {
    let tournament = live.read();
    let narrator = Narrator { language: language.for_event(&tournament), tournament: &tournament };
    let document = |entry: &Entry| EntryDocument {
        version: entry.version,
        at: entry.at,
        who: narrator.who_made(entry),
        what: narrator.what(entry),
        reversible: entry.is_reversible(),
        undone: tournament.is_undone(entry.version),
    };
    let entries = tournament.history_after(range.after).take(PER_ANSWER).map(document).collect();
    Json(History { version: tournament.version(), entries })
}
