//! Who is asking: a browser by its cookie, a program by its bearer token.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use roundcall_core::{Actor, Entrant, Tournament};
use roundcall_store::{Account, SESSION_DAYS};
use sha2::{Digest, Sha256};

use crate::app::{App, Event};
use crate::problem::Problem;

/// Browsers share cookies between ports, and a demo beside the real server must not sign its owner out.
fn cookie_name(app: &App) -> String {
    format!("roundcall-{}", app.site.listening.port())
}

pub(crate) fn session_of(app: &App, headers: &HeaderMap) -> Option<String> {
    CookieJar::from_headers(headers).get(&cookie_name(app)).map(|cookie| cookie.value().to_owned())
}

/// A `Set-Cookie` value that keeps a session, or without one forgets it.
pub(crate) fn session_cookie(app: &App, session: Option<String>) -> String {
    let seconds = if session.is_some() { SESSION_DAYS * 24 * 60 * 60 } else { 0 };
    let cookie = Cookie::build((cookie_name(app), session.unwrap_or_default()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(app.site.is_https());
    format!("{cookie}; Max-Age={seconds}")
}

pub(crate) async fn signed_in(app: &App, headers: &HeaderMap) -> Result<Option<Account>, Problem> {
    match session_of(app, headers) {
        Some(session) => Ok(app.store.accounts().holder_of_session(&session).await?),
        None => Ok(None),
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

async fn actor(app: &App, headers: &HeaderMap) -> Result<Option<Actor>, Problem> {
    match bearer(headers) {
        // Comparing hashes tells a timing attacker nothing about the token.
        Some(token) if app.admin_token_hash == Some(Sha256::digest(token).into()) => Ok(Some(Actor::Program)),
        Some(_) => Err(Problem::unauthorized()),
        None => Ok(signed_in(app, headers).await?.map(|account| Actor::Organiser { name: account.name })),
    }
}

pub(crate) fn link_holder<'a>(tournament: &'a Tournament, code: &str) -> Result<&'a Entrant, Problem> {
    tournament.holder_of(code).ok_or(Problem::new(StatusCode::NOT_FOUND, "unknown-code"))
}

/// Staff, or an entrant whose code is the bearer token. Core decides what each may do.
pub(crate) struct Sender(pub(crate) Actor);

impl FromRequestParts<App> for Sender {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let refusal = match Staff::from_request_parts(parts, app).await {
            Ok(Staff(actor)) => return Ok(Self(actor)),
            Err(refusal) => refusal,
        };
        let Event(live) = Event::from_request_parts(parts, app).await?;
        let entrant = bearer(&parts.headers).and_then(|code| Some(live.read().holder_of(code)?.id));
        entrant.map(|entrant| Self(Actor::Entrant { entrant })).ok_or(refusal)
    }
}

/// Someone who may run events. Anyone else is refused before the request's body is read.
pub(crate) struct Staff(pub(crate) Actor);

impl FromRequestParts<App> for Staff {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        actor(app, &parts.headers).await?.map(Self).ok_or_else(Problem::unauthorized)
    }
}

/// Anyone at all.
pub(crate) struct Viewer {
    pub(crate) is_staff: bool,
}

impl FromRequestParts<App> for Viewer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Ok(Self { is_staff: actor(app, &parts.headers).await?.is_some() })
    }
}
