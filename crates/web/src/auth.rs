//! Who is asking: a browser by its cookie, a program by its bearer token.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use roundcall_core::Actor;
use roundcall_store::{Account, SESSION_DAYS};
use sha2::{Digest, Sha256};

use crate::app::App;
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

async fn actor(app: &App, headers: &HeaderMap) -> Result<Option<Actor>, Problem> {
    let authorization = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    match authorization.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
        // Comparing hashes tells a timing attacker nothing about the token.
        Some((_, token)) if app.admin_token_hash == Some(Sha256::digest(token.trim()).into()) => {
            Ok(Some(Actor::Program))
        }
        Some(_) => Err(Problem::unauthorized()),
        None => Ok(signed_in(app, headers).await?.map(|account| Actor::Organiser { name: account.name })),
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
