//! The API's description.

use axum::routing::get;
use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ContentBuilder, Ref, RefOr, ResponseBuilder, Schema};
use utoipa_axum::router::OpenApiRouter;

use crate::server::problem::ProblemDocument;
use crate::server::state::App;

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

/// All routes, and the description of those that are the API.
pub(crate) fn described(features: impl Iterator<Item = OpenApiRouter<App>>) -> (Router<App>, serde_json::Value) {
    let all = features.fold(OpenApiRouter::with_openapi(Description::openapi()), OpenApiRouter::merge);
    let (router, mut description) = all.split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    // These are merged with other fields by `allOf`, which a closed schema would forbid.
    for name in ["Changes", "RaceRequest", "NewPenalty", "Eligibility", "PersonDetails", "SeasonRules"] {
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
