//! Answers that take long to make: exports, paper, pictures, and a large event's whole lists. They take turns away from the threads
//! that commands need, and strangers who ask for the same share one.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequestParts, MatchedPath, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use roundcall_core::Duty;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

use crate::server::addresses::route;
use crate::server::auth;
use crate::server::language::language_of;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};

const ALWAYS: &[&str] =
    &[route::api_export, route::api_record, route::api_backup, route::paper, route::forecast, route::data_settings];
/// Ends of routes that are always heavy, in the pages and the API.
const FILES: &[&str] = &["/picture.png", "{id}/site.zip"];
/// Ends of routes in the API that say little however large the event.
const NEVER: &[&str] = &["{id}", "/me", "/odds", "/presence", "/end-of-time", "/decks/{number}", "/standings/{number}"];
const LARGE_ENTRANTS: usize = 500;
/// An answer is shared for this long with those who asked before it was begun, and while its event stays the same.
const KEEPS: Duration = Duration::from_secs(2);

/// All that a stranger's answer from the API depends on, but for the event.
type Asked = (Uri, usize);

struct Made {
    asked: Asked,
    began: Instant,
    /// The event's generation and version.
    of: Option<(String, u64)>,
    ended: Instant,
    answer: (HeaderMap, Bytes),
}

pub(crate) struct Heavy {
    /// The public's, and the officials', who need not wait behind them.
    turns: [Arc<Semaphore>; 2],
    made: Mutex<Vec<Made>>,
}

impl Default for Heavy {
    fn default() -> Self {
        Self { turns: [1, 1].map(|at_once| Arc::new(Semaphore::new(at_once))), made: Mutex::default() }
    }
}

fn has(uri: &Uri, is_it: impl Fn(&str, &str) -> bool) -> bool {
    let query: Vec<(String, String)> = serde_urlencoded::from_str(uri.query().unwrap_or_default()).unwrap_or_default();
    query.iter().any(|(name, value)| is_it(name, value.trim()))
}

pub(crate) async fn take_turns(State(app): State<App>, request: Request, next: Next) -> Response {
    let (arrived, (mut parts, body)) = (Instant::now(), request.into_parts());
    let matched = parts.extensions.get::<MatchedPath>().cloned();
    let pattern = matched.as_ref().map_or("", MatchedPath::as_str);
    let is_api = pattern.starts_with(route::api_events);
    let is_long = is_api && !NEVER.iter().any(|end| pattern.ends_with(end))
        || has(&parts.uri, |name, value| (name, value) == ("page", "all"));
    let is_file = FILES.iter().any(|end| pattern.ends_with(end));
    let is_reading = [Method::GET, Method::HEAD].contains(&parts.method);
    if !is_reading || !is_long && !is_file && !ALWAYS.contains(&pattern) {
        return next.run(Request::from_parts(parts, body)).await;
    }
    let live = Event::from_request_parts(&mut parts, &app).await.ok().map(|Event(live)| live);
    let is_heavy = match &live {
        Some(live) => ALWAYS.contains(&pattern) || live.read().entrants().len() > LARGE_ENTRANTS,
        None => pattern == route::home || pattern == route::api_events && !has(&parts.uri, |name, _| name == "page"),
    };
    if !is_heavy && !is_file {
        return next.run(Request::from_parts(parts, body)).await;
    }
    let actor = if let Some(live) = &live { auth::actor_in(&app, &parts.headers, live).await.ok() } else { None };
    let is_official =
        actor.as_ref().zip(live.as_ref()).is_some_and(|(actor, live)| live.read().holds(actor, Duty::Serve));
    // A cookie may come to count while this waits, as when a revocation is undone.
    let is_shared = is_api && parts.method == Method::GET && !auth::Pass::is_any_in(&app, &parts.headers);
    let turn = Arc::clone(&app.heavy.turns[usize::from(is_official)]).acquire_owned().await;
    if live.as_ref().is_some_and(|live| live.is_sure() || live.is_retired()) {
        // It may have changed on another server while this waited.
        Event::ask_again(&mut parts);
    }

    let (asked, began) = ((parts.uri.clone(), language_of(&parts.headers).index()), Instant::now());
    let of = live.map(|live| (live.generation(), live.read().version()));
    let made = || app.heavy.made.lock().unwrap_or_else(PoisonError::into_inner);
    let is_current = |one: &&Made| one.asked == asked && (one.began >= arrived || of.is_some() && one.of == of);
    made().retain(|one| one.ended.elapsed() < KEEPS);
    if let Some(one) = made().iter().find(is_current).filter(|_| is_shared) {
        return one.answer.clone().into_response();
    }
    // The turn goes with the work, which a client that hangs up does not stop.
    let work = move || Ok((Handle::current().block_on(next.run(Request::from_parts(parts, body))), turn));
    let (response, _turn) = match blocking(work).await {
        Ok((response, turn)) if is_shared && response.status() == StatusCode::OK => (response, turn),
        other => return other.map(|(response, _)| response).into_response(),
    };
    let (parts, body) = response.into_parts();
    let bytes = match to_bytes(body, usize::MAX).await {
        Ok(bytes) => bytes,
        Err(error) => return Problem::fault(error).into_response(),
    };
    made().retain(|one| one.asked != asked);
    made().push(Made { asked, began, of, ended: Instant::now(), answer: (parts.headers.clone(), bytes.clone()) });
    Response::from_parts(parts, Body::from(bytes))
}
