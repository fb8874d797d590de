//! Calls, penalties and deck checks in the API.

use axum::Json;
use axum::extract::{Path, Query};
use roundcall_core::decks::{DeckCheck, Proxy};
use roundcall_core::matches::end_of_time::{Instruction, Situation};
use roundcall_core::{CheckId, MatchId, ProxyId, Refusal};
use roundcall_views::entrants::Named;
use roundcall_views::history::Narrator;
use roundcall_views::judging::documents::{CallDocument, PenaltyDocument};
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::Staff;
use crate::server::problem::Problem;
use crate::server::state::Event;

/// List the calls for a judge, with their rulings and appeals.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/calls", operation_id = "list_calls", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "Oldest first", body = Vec<CallDocument>)))]
pub(super) async fn calls(_: Staff, Event(live): Event, language: Language) -> Json<Vec<CallDocument>> {
    let tournament = live.read();
    let narrator = Narrator { language, tournament: &tournament };
    Json(
        tournament
            .calls()
            .iter()
            .map(|call| CallDocument::of(narrator, call, true, roundcall_store::clock::now()))
            .collect(),
    )
}

/// List the penalties: proposed, standing and rescinded.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/penalties", operation_id = "list_penalties", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "Oldest first", body = Vec<PenaltyDocument>)))]
pub(super) async fn penalties(_: Staff, Event(live): Event, language: Language) -> Json<Vec<PenaltyDocument>> {
    let tournament = live.read();
    let narrator = Narrator { language, tournament: &tournament };
    Json(tournament.penalties().iter().map(|penalty| PenaltyDocument::of(narrator, penalty, true)).collect())
}

/// Numbers 1 and 2 are the match's first and second entrant.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Seen {
    /// Since time was called, counting the one that was in progress.
    #[serde(default)]
    turns_ended: u32,
    games1: Option<u8>,
    games2: Option<u8>,
    damage1: Option<u8>,
    damage2: Option<u8>,
    life1: Option<i32>,
    life2: Option<i32>,
}

/// Get the next step at a table whose time is up, from what has been seen there so far.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/matches/{match}/end-of-time", operation_id = "get_end_of_time", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path), ("match" = u32, Path), Seen),
    responses((status = 200, description = "What to do", body = Instruction)))]
pub(super) async fn end_of_time(
    _: Staff,
    Event(live): Event,
    Path((_, id)): Path<(String, u32)>,
    Query(seen): Query<Seen>,
) -> Result<Json<Instruction>, Problem> {
    let tournament = live.read();
    let one = tournament.find_match(MatchId(id)).ok_or(Refusal::UnknownMatch)?;
    let (games, damage) =
        (seen.games1.zip(seen.games2).map(Into::into), seen.damage1.zip(seen.damage2).map(Into::into));
    Ok(Json(tournament.end_of_time(
        one,
        Situation { turns_ended: seen.turns_ended, games, damage, life: seen.life1.zip(seen.life2).map(Into::into) },
    )))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Checks {
    checks: Vec<CheckDocument>,
    proxies: Vec<ProxyDocument>,
}

#[derive(Serialize, ToSchema)]
struct CheckDocument {
    id: CheckId,
    #[serde(rename = "match")]
    match_id: MatchId,
    at_random: bool,
    by: String,
    /// Null while it goes on.
    finding: Option<String>,
    /// The time that the table has lost to it, while it goes on.
    seconds_offered: u32,
}

#[derive(Serialize, ToSchema)]
struct ProxyDocument {
    id: ProxyId,
    entrant: Named,
    card: String,
    by: String,
    returned: bool,
}

/// List the deck checks and the proxies.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/deck-checks", operation_id = "list_deck_checks", tag = "Decks",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "Oldest first", body = Checks)))]
pub(super) async fn deck_checks(_: Staff, Event(live): Event, language: Language) -> Json<Checks> {
    let tournament = live.read();
    let narrator = Narrator { language, tournament: &tournament };
    let check = |one: &DeckCheck| CheckDocument {
        id: one.id,
        match_id: one.match_id,
        at_random: one.at_random,
        by: narrator.who(&one.by),
        finding: one.finding.clone(),
        seconds_offered: tournament.time_owed(one, roundcall_store::clock::now()).unwrap_or_default() * 60,
    };
    let proxy = |one: &Proxy| ProxyDocument {
        id: one.id,
        entrant: Named::from(&tournament.entrants()[one.entrant]),
        card: one.card.clone(),
        by: narrator.who(&one.by),
        returned: one.returned,
    };
    Json(Checks {
        checks: tournament.deck_checks().iter().filter(|one| !one.cancelled).map(check).collect(),
        proxies: tournament.proxies().iter().map(proxy).collect(),
    })
}
