//! An entrant's own page in the API.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use roundcall_core::judging::penalties::Force;
use roundcall_core::{Actor, Codes, Refusal};
use roundcall_views::entrants::Named;
use roundcall_views::history::Narrator;
use roundcall_views::judging::documents::{CallDocument, PenaltyDocument};
use roundcall_views::language::Language;
use roundcall_views::rounds::MatchDocument;
use roundcall_views::till::OwnTill;
use serde::Serialize;
use utoipa::ToSchema;

use super::night::{Night, SeasonMoves};
use crate::server::auth::Sender;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};

#[derive(Serialize, ToSchema)]
pub(super) struct OwnDocument {
    #[serde(flatten)]
    entrant: Named,
    active: bool,
    waiting: bool,
    checked_in: bool,
    /// As they were given in this tournament.
    codes: Codes,
    /// Left out in a free one with no prizes.
    #[serde(skip_serializing_if = "Option::is_none")]
    till: Option<OwnTill>,
    /// Null until the event is closed.
    night: Option<Night>,
    /// In published rounds, the latest last.
    matches: Vec<MatchDocument>,
    calls: Vec<CallDocument>,
    /// Those that stand.
    penalties: Vec<PenaltyDocument>,
    proposed_penalties: Vec<PenaltyDocument>,
}

/// Get what an entrant's own page shows. The token is their code.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/me", operation_id = "get_own", tag = "Entry",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "The entrant", body = OwnDocument)))]
pub(super) async fn show(
    State(app): State<App>,
    Extension(moves): Extension<Arc<SeasonMoves>>,
    Sender(actor): Sender,
    Event(live): Event,
    language: Language,
) -> Result<Json<OwnDocument>, Problem> {
    let Actor::Entrant { entrant: id } = actor else { return Err(Refusal::NotAllowed.into()) };
    let (moves, tournament) = (moves.of(&app, &live).await?, live.read());
    let (entrant, narrator) = (&tournament.entrants()[id], Narrator { language, tournament: &tournament });
    let published = tournament.matches_of(entrant).filter(|one| one.round <= tournament.published_rounds());
    let penalties = |force| {
        tournament
            .penalties_of(id)
            .filter(|one| one.force == force)
            .map(|one| PenaltyDocument::of(narrator, one, false))
            .collect()
    };
    Ok(Json(OwnDocument {
        entrant: entrant.into(),
        active: entrant.is_active(),
        waiting: entrant.admission.waiting,
        checked_in: entrant.admission.checked_in,
        codes: entrant.codes.clone(),
        till: OwnTill::of(&tournament, entrant),
        night: Night::of(language, &tournament, entrant, &moves),
        matches: published.map(|one| MatchDocument::of(&tournament, one, true)).collect(),
        calls: tournament
            .calls_of(entrant)
            .map(|call| CallDocument::of(narrator, call, false, roundcall_store::clock::now()))
            .collect(),
        penalties: penalties(Force::Standing),
        proposed_penalties: penalties(Force::Proposed),
    }))
}
