//! Entrants in the API.

use axum::Json;
use roundcall_core::{Admission, Duty, EligibilityCheck, Entrant, EntrantState, Ineligible, PersonId, Teammate, Uid};
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::Viewer;
use crate::server::problem::Problem;
use crate::server::state::Event;

#[derive(Serialize, ToSchema)]
pub(super) struct Entrants {
    entrants: Vec<EntrantDocument>,
}

#[derive(Serialize, ToSchema)]
struct EntrantDocument {
    /// Commands take it in place of the number. It never changes, and is never anyone else's.
    id: Uid,
    number: u32,
    name: String,
    members: Vec<Teammate>,
    /// False for someone who dropped.
    active: bool,
    /// By losses, which is not dropping.
    eliminated: bool,
    /// In double-loss, those that count as lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missed_rounds: Vec<u32>,
    /// The last stage reached.
    stage: usize,
    /// A team's representative, by seat counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    representative: Option<usize>,
    /// Where it is known, in a game with age divisions.
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<String>,
    /// For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    nation: Option<String>,
    /// For officials only.
    #[serde(flatten)]
    #[schema(value_type = Private)]
    private: Option<Private>,
    /// For the desk only: their page is `/t/{id}/me/{code}`, and it is their bearer token.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Private {
    #[schema(required = false)]
    state: EntrantState,
    real_name: Option<String>,
    contact: Option<String>,
    /// The year.
    #[serde(skip_serializing_if = "Option::is_none")]
    born: Option<u32>,
    /// Given here, or known from an earlier event. Empty if neither.
    #[schema(required = false)]
    player_id: String,
    #[schema(required = false)]
    deck_code: String,
    /// Who they are, or each member in seat order. Null for someone who is only a name.
    #[schema(required = false)]
    people: Vec<Option<PersonId>>,
    #[schema(required = false)]
    admission: Admission,
    /// What holds up their first pairing.
    bar: Option<Ineligible>,
    #[schema(required = false)]
    disqualified: bool,
}

/// List the entrants by number.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/entrants", operation_id = "list_entrants", tag = "Tournaments", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "All of them", body = Entrants)))]
pub(super) async fn list(viewer: Viewer, Event(live): Event) -> Result<Json<Entrants>, Problem> {
    let tournament = if viewer.is_staff { live.read_knowing().await?.into() } else { live.read() };
    let (eligibility, at_desk) = (EligibilityCheck::of(&tournament), tournament.holds(&viewer.actor, Duty::Desk));
    let document = |entrant: &Entrant| EntrantDocument {
        id: entrant.uid,
        missed_rounds: tournament.missed_by(entrant).collect(),
        number: entrant.number,
        name: entrant.name.clone(),
        members: entrant.members.clone(),
        active: entrant.is_active(),
        eliminated: tournament.is_eliminated(entrant),
        stage: entrant.stage,
        division: roundcall_views::systems::divisions::key(&tournament, entrant.age.division),
        representative: tournament.has_seats().then(|| tournament.representative_of(entrant) + 1),
        nation: entrant.nation.clone().filter(|_| viewer.is_staff),
        private: viewer.is_staff.then(|| Private {
            state: tournament.state_of(entrant),
            real_name: entrant.real_name.clone(),
            contact: entrant.contact.clone(),
            born: entrant.age.born,
            player_id: tournament.codes_of(entrant).player_id,
            deck_code: entrant.codes.deck_code.clone(),
            people: entrant
                .seats()
                .map(|(member, _)| {
                    tournament.person_at(entrant, member).filter(|&id| tournament.shop().person(id).is_some())
                })
                .collect(),
            admission: entrant.admission.clone(),
            bar: eligibility.bar(entrant),
            disqualified: entrant.disqualified,
        }),
        code: at_desk.then(|| tournament.code_of(entrant)),
    };
    Ok(Json(Entrants {
        entrants: tournament.entrants().iter().filter(|one| viewer.is_staff || one.is_public()).map(document).collect(),
    }))
}
