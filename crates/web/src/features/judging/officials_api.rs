//! Officials in the API.

use axum::Json;
use axum::extract::State;
use roundcall_core::{Duty, Official, OfficialId, Role};
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::Staff;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};

#[derive(Serialize, ToSchema)]
pub(super) struct Officials {
    /// What the sender may do.
    duties: Vec<Duty>,
    officials: Vec<OfficialDocument>,
}

#[derive(Serialize, ToSchema)]
struct OfficialDocument {
    id: OfficialId,
    name: String,
    roles: Vec<Role>,
    /// The one that a head judge heads, counted from 1.
    block: u8,
    /// For organisers only, and for an employee only if they made it. It goes when its maker is removed.
    /// It is a bearer token, and `/t/{id}/join/{invitation}` signs a browser in.
    #[serde(skip_serializing_if = "Option::is_none")]
    invitation: Option<String>,
}

/// List the officials, without those revoked.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/officials", operation_id = "list_officials", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "In order of appointment", body = Officials)))]
pub(super) async fn list(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
) -> Result<Json<Officials>, Problem> {
    let (tournament, staff) = (live.read(), app.store.accounts().staff_of(live.account()).await?);
    let holds =
        |one: &Official| one.invited_by.as_ref().is_none_or(|by| staff.iter().any(|employee| employee.id == *by));
    let document = |one: &Official| OfficialDocument {
        id: one.id,
        name: one.name.clone(),
        roles: one.roles.iter().copied().collect(),
        block: one.block + 1,
        invitation: (tournament.may_see_invitation(&actor, one) && holds(one)).then(|| tournament.invitation_of(one)),
    };
    Ok(Json(Officials {
        duties: Duty::ALL.into_iter().filter(|&duty| tournament.holds(&actor, duty)).collect(),
        officials: tournament.officials().iter().filter(|one| one.serves()).map(document).collect(),
    }))
}
