//! The network in the API.

use axum::Json;
use axum::extract::State;

use crate::server::auth::Staff;
use crate::server::connectivity::Connectivity;
use crate::server::state::{App, Event};

/// See the server's addresses, and whether any other device has got through.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/network", operation_id = "get_network", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "As of now", body = Connectivity)))]
pub(super) async fn network(State(app): State<App>, _: Staff, _: Event) -> Json<Connectivity> {
    Json(Connectivity::of(&app))
}
