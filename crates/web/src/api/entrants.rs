use axum::Json;
use roundcall_core::Entrant;
use roundcall_core::sheet::Member;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::Event;
use crate::auth::Viewer;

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
    /// By losses, which is not dropping.
    eliminated: bool,
    /// The last stage reached.
    stage: usize,
    /// A team's representative, by seat counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    representative: Option<usize>,
    /// For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    nation: Option<String>,
    /// For staff only, in a Race: the team's page is `/t/{id}/team/{code}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

/// List the entrants by number.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/entrants", operation_id = "list_entrants", tag = "Tournaments",
    params(("id" = String, Path)), responses((status = 200, description = "All of them", body = Entrants)))]
pub(super) async fn list(viewer: Viewer, Event(live): Event) -> Json<Entrants> {
    let tournament = live.read();
    let document = |entrant: &Entrant| EntrantDocument {
        number: entrant.number,
        name: entrant.name.clone(),
        members: entrant.members.clone(),
        active: entrant.is_active(),
        eliminated: tournament.is_eliminated(entrant),
        stage: entrant.stage,
        representative: tournament.has_seats().then(|| tournament.representative_of(entrant) + 1),
        nation: entrant.nation.clone().filter(|_| viewer.is_staff),
        code: (viewer.is_staff && tournament.is_race()).then(|| tournament.code_of(entrant)),
    };
    Json(Entrants { entrants: tournament.entrants().iter().map(document).collect() })
}
