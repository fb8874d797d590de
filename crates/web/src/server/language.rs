//! The language of a request.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;
use roundcall_views::language::Language;

use super::state::App;

pub(crate) const LANGUAGE_COOKIE: &str = "roundcall-language";

/// The one that the person chose, or else the first that their browser asks for.
pub(crate) fn language_of(headers: &HeaderMap) -> Language {
    let chosen =
        CookieJar::from_headers(headers).get(LANGUAGE_COOKIE).and_then(|cookie| Language::coded(cookie.value()));
    let asked = || Language::asked_for(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    chosen.or_else(asked).unwrap_or(Language::ENGLISH)
}

impl FromRequestParts<App> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Infallible> {
        Ok(language_of(&parts.headers))
    }
}
