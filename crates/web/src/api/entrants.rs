use axum::Json;
use roundcall_core::Entrant;
use roundcall_core::sheet::Member;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::Event;

#[derive(Serialize, ToSchema)]
pub(super) struct Entrants {
    entrants: Vec<EntrantDocument>,
}

#[derive(Serialize, ToSchema)]
struct EntrantDocument {
    number: u32,
    name: String,
    members: Vec<Member>,
    /// False for someone who dropped.
    active: bool,
}

/// List the entrants by number.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/entrants", operation_id = "list_entrants", tag = "Tournaments",
    params(("id" = String, Path)), responses((status = 200, description = "All of them", body = Entrants)))]
pub(super) async fn list(Event(live): Event) -> Json<Entrants> {
    let document = |entrant: &Entrant| EntrantDocument {
        number: entrant.number,
        name: entrant.name.clone(),
        members: entrant.members.clone(),
        active: entrant.is_active(),
    };
    Json(Entrants { entrants: live.read().entrants().iter().map(document).collect() })
}
