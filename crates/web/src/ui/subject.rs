//! The entrant whom a page's address names.

use axum::extract::{FromRequestParts, Path};
use axum::http::Method;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::{Entrant, EntrantId, Tournament, Who};

use crate::server::problem::Problem;
use crate::server::state::{App, Event};

/// At the desk. An address with a number leads on to the one with the id, since numbers can be drawn anew while the
/// page is open.
pub(crate) struct Subject(pub(crate) EntrantId);

impl FromRequestParts<App> for Subject {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let Event(live) = Event::from_request_parts(parts, app).await.map_err(IntoResponse::into_response)?;
        let Path((_, named)) =
            Path::<(String, String)>::from_request_parts(parts, app).await.map_err(IntoResponse::into_response)?;
        let tournament = live.read();
        let entrant = find(&tournament, &named).map_err(IntoResponse::into_response)?;
        match parts.uri.path().strip_suffix(&named) {
            Some(folder) if parts.method == Method::GET && named != entrant.uid.to_string() => {
                let query = parts.uri.query().map(|query| format!("?{query}")).unwrap_or_default();
                Err(Redirect::to(&format!("{folder}{}{query}", entrant.uid)).into_response())
            }
            _ => Ok(Self(entrant.id)),
        }
    }
}

fn find<'a>(tournament: &'a Tournament, named: &str) -> Result<&'a Entrant, Problem> {
    Ok(tournament.entrants().find(named.parse::<Who>().map_err(|_| Problem::not_found())?)?)
}

/// For a public page.
pub(crate) fn in_public<'a>(tournament: &'a Tournament, named: &str) -> Result<&'a Entrant, Problem> {
    Ok(tournament.entrants().find_public(named.parse::<Who>().map_err(|_| Problem::not_found())?)?)
}
