//! How much a request may send, which is settled by who sends it and where before any of it is read.

use axum::extract::{DefaultBodyLimit, FromRequestParts, MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use roundcall_core::Duty;
use roundcall_core::engine::limits;

use crate::server::addresses::{event_in, route};
use crate::server::auth::{self, ShopStaff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};

const STRANGER_BYTES: usize = 16 << 10;
/// A player's, or an official's who does not work the desk.
const COMMAND_BYTES: usize = 64 << 10;
/// A form spells a deck list out at up to three times its size.
const DECK_BYTES: usize = 4 * limits::DECK_BYTES;
/// An upload, with room for the form around it.
const UPLOAD_BYTES: usize = limits::UPLOAD_BYTES + FORM_BYTES;
pub(crate) const BACKUP_BYTES: usize = 256 << 20;
const FORM_BYTES: usize = 64 << 10;

/// None for someone unknown, whom a route that needs more turns away by itself.
async fn allowed(app: &App, parts: &mut Parts) -> Option<usize> {
    let matched = parts.extensions.get::<MatchedPath>()?.clone();
    let pattern = matched.as_str();
    let takes_a_list = [route::own_deck, route::desk_deck].contains(&pattern) || pattern.contains("/decks/{number}");
    let least = if takes_a_list { DECK_BYTES } else { COMMAND_BYTES };
    if event_in(parts.uri.path()).is_none() {
        let takes_a_backup = [route::backups, route::api_backups].contains(&pattern);
        let organiser = ShopStaff::of(app, &parts.headers).await.ok().flatten();
        return organiser
            .map(|one| if takes_a_backup && !one.is_employee() { BACKUP_BYTES + FORM_BYTES } else { UPLOAD_BYTES });
    }
    if [route::own_forms, route::own_deck].contains(&pattern) {
        return Some(least);
    }
    let Event(live) = Event::from_request_parts(parts, app).await.ok()?;
    let actor = auth::actor_in(app, &parts.headers, &live).await.ok()?;
    Some(if live.read().holds(&actor, Duty::Desk) { UPLOAD_BYTES } else { least })
}

fn too_large(most: usize) -> Response {
    if most > BACKUP_BYTES { Problem::backup_too_large() } else { Problem::too_large(most) }.into_response()
}

pub(crate) async fn limit(State(app): State<App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let length = parts.headers.get(header::CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse::<usize>().ok());
    let is_small = parts.method == Method::GET || length.is_some_and(|length| length <= STRANGER_BYTES);
    let known = if is_small { None } else { allowed(&app, &mut parts).await };
    let most = known.unwrap_or(STRANGER_BYTES);
    if length > Some(known.unwrap_or(BACKUP_BYTES)) {
        return too_large(most);
    }
    let mut request = Request::from_parts(parts, body);
    DefaultBodyLimit::max(most).apply(&mut request);
    let response = next.run(request).await;
    // What cut the body off does not know the limit's size.
    let is_cut_off = response.extensions().get::<Problem>().is_none_or(Problem::is_cut_off);
    if response.status() == StatusCode::PAYLOAD_TOO_LARGE && is_cut_off { too_large(most) } else { response }
}
