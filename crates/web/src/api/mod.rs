//! The JSON API and its OpenAPI description.

pub(crate) mod accounts;
pub(crate) mod backups;
pub(crate) mod cards;
pub(crate) mod commands;
pub(crate) mod decks;
pub(crate) mod entrants;
pub(crate) mod entry;
pub(crate) mod exports;
pub(crate) mod floor;
pub(crate) mod history;
pub(crate) mod officials;
pub(crate) mod own;
pub(crate) mod presence;
pub(crate) mod reference;
pub(crate) mod rosters;
pub(crate) mod rounds;
pub(crate) mod rulesets;
pub(crate) mod stages;
pub(crate) mod standings;
pub(crate) mod tournaments;

use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::HeaderMap;
use axum::routing::get;
use axum::{Json, Router};
use roundcall_core::Entrant;
use roundcall_store::RequestKey;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ContentBuilder, Ref, RefOr, ResponseBuilder, Schema};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use crate::app::{App, BACKUP_BYTES, STRANGER_BYTES};
use crate::problem::{Problem, ProblemDocument};

pub(crate) use entry::signed_up;
pub(crate) use exports::standings_text;
pub use rounds::RoundDocument;
pub use stages::FinalistsDocument;
pub(crate) use stages::forecast_for;
pub use standings::StandingsDocument;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Roundcall",
        version = "1",
        description = "Run a tournament and read its pairings and standings. Published rounds and standings need no \
                       token. Every error is a problem document with a stable `code`.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0")
    ),
    components(schemas(ProblemDocument))
)]
struct Description;

/// With their description.
pub(crate) fn routes() -> (Router<App>, serde_json::Value) {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(tournaments::list, tournaments::create))
        .routes(routes!(tournaments::show, tournaments::delete))
        .routes(routes!(commands::run))
        .routes(routes!(rosters::upload))
        .routes(routes!(rosters::preview))
        .routes(routes!(exports::file))
        .routes(routes!(exports::record))
        .routes(routes!(backups::of_event))
        .routes(routes!(backups::of_server, backups::restore).layer(DefaultBodyLimit::max(BACKUP_BYTES)))
        .routes(routes!(commands::upload_sheet))
        .routes(routes!(entrants::list))
        .routes(routes!(rounds::show))
        .routes(routes!(standings::list))
        .routes(routes!(standings::show))
        .routes(routes!(stages::cut))
        .routes(routes!(stages::finalists))
        .routes(routes!(stages::bracket))
        .routes(routes!(stages::forecast))
        .routes(routes!(history::list))
        .routes(routes!(rulesets::list))
        .routes(routes!(reference::handbook))
        .routes(routes!(reference::network))
        .routes(routes!(accounts::tokens, accounts::new_token))
        .routes(routes!(accounts::revoke_token))
        .routes(routes!(accounts::organisers, accounts::invite))
        .routes(routes!(accounts::lock_out))
        .routes(routes!(accounts::change_password))
        .routes(routes!(presence::show, presence::report))
        .routes(routes!(officials::list))
        .routes(routes!(entry::sign_up).layer(DefaultBodyLimit::max(STRANGER_BYTES)))
        .routes(routes!(entry::eligibility))
        .routes(routes!(entry::meeting))
        .routes(routes!(own::show))
        .routes(routes!(floor::calls))
        .routes(routes!(floor::penalties))
        .routes(routes!(floor::end_of_time))
        .routes(routes!(commands::preview))
        .routes(routes!(cards::list, cards::import))
        .routes(routes!(decks::list))
        .routes(routes!(decks::show, decks::hand_in))
        .routes(routes!(decks::judge))
        .routes(routes!(decks::showings))
        .routes(routes!(floor::deck_checks))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    // These are merged with other fields by `allOf`, which a closed schema would forbid.
    for name in ["Changes", "RaceRequest", "NewPenalty", "Eligibility"] {
        if let Some(RefOr::T(Schema::Object(schema))) =
            description.components.get_or_insert_default().schemas.get_mut(name)
        {
            schema.additional_properties = None;
        }
    }
    let problem = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    let problem =
        ResponseBuilder::new().description("Why the request failed").content("application/problem+json", problem);
    let problem = problem.build();
    for operation in description
        .paths
        .paths
        .values_mut()
        .flat_map(|path| path.get.iter_mut().chain(&mut path.post).chain(&mut path.delete))
    {
        operation.responses.responses.insert("default".into(), problem.clone().into());
    }
    let described = serde_json::to_value(&description).unwrap_or_default();
    (router.route("/api/v1/openapi.json", get(async || Json(description))), described)
}

/// Whatever the `Content-Type`, so that a plain `curl -d` works.
fn parse<T: DeserializeOwned>(body: &Bytes) -> Result<T, Problem> {
    serde_json::from_slice(body).map_err(Problem::malformed)
}

fn request_key(headers: &HeaderMap, content: &[u8]) -> Option<RequestKey> {
    headers.get("idempotency-key").map(|key| RequestKey::new(key.as_bytes(), content))
}

#[derive(Serialize, ToSchema)]
struct Named {
    number: u32,
    name: String,
}

impl From<&Entrant> for Named {
    fn from(entrant: &Entrant) -> Self {
        Self { number: entrant.number, name: entrant.name.clone() }
    }
}
