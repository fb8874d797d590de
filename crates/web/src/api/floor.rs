use axum::Json;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use roundcall_core::decks::{DeckCheck, Proxy};
use roundcall_core::judging::calls::{self, Call, CallStage};
use roundcall_core::judging::penalties::{Force, Penalty, Sanction};
use roundcall_core::matches::end_of_time::{Instruction, Situation};
use roundcall_core::{CallId, CheckId, MatchId, PenaltyId, ProxyId, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Named;
use crate::app::Event;
use crate::auth::Staff;
use crate::i18n::Language;
use crate::problem::Problem;
use crate::sentences::Narrator;

#[derive(Serialize, ToSchema)]
pub(super) struct CallDocument {
    id: CallId,
    stage: CallStage,
    #[serde(rename = "match")]
    match_id: Option<MatchId>,
    caller: Option<Named>,
    spectator: bool,
    /// It was withdrawn by an official.
    dismissed: bool,
    /// For officials only.
    note: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    since: Timestamp,
    judge: Option<String>,
    ruling: String,
    /// The penalty that is appealed, if that is what it is.
    penalty: Option<PenaltyId>,
    upheld: Option<bool>,
    final_word: Option<String>,
    /// The extension that it has earned so far, while it is open.
    seconds_offered: u32,
}

impl CallDocument {
    pub(super) fn of(narrator: Narrator, call: &Call, for_staff: bool) -> Self {
        let tournament = narrator.tournament;
        let earning = call.is_open() && tournament.can_extend(call);
        Self {
            id: call.id,
            stage: call.stage,
            match_id: call.match_id,
            caller: call.caller.map(|id| Named::from(&tournament.entrants()[id])),
            spectator: call.spectator,
            dismissed: call.dismissed,
            note: for_staff.then(|| call.note.clone()),
            since: call.since,
            judge: call.judge.as_ref().map(|judge| narrator.who(judge)),
            ruling: call.ruling.clone(),
            penalty: call.penalty,
            upheld: call.final_word.as_ref().map(|word| word.upheld),
            final_word: call.final_word.as_ref().map(|word| word.ruling.clone()),
            seconds_offered: if earning { calls::time_earned(call.since, Timestamp::now()) } else { 0 },
        }
    }
}

/// List the calls for a judge, with their rulings and appeals.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/calls", operation_id = "list_calls", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "Oldest first", body = Vec<CallDocument>)))]
pub(super) async fn calls(_: Staff, Event(live): Event, language: Language) -> Json<Vec<CallDocument>> {
    let tournament = live.read();
    let narrator = Narrator { language, tournament: &tournament };
    Json(tournament.calls().iter().map(|call| CallDocument::of(narrator, call, true)).collect())
}

#[derive(Serialize, ToSchema)]
pub(super) struct PenaltyDocument {
    id: PenaltyId,
    entrant: Option<Named>,
    /// The member of a team who offended, or someone who is not playing.
    person: String,
    infraction: String,
    penalty: Sanction,
    force: Force,
    round: u32,
    by: String,
    /// The match that it counts against.
    #[serde(rename = "match")]
    match_id: Option<MatchId>,
    /// A game or match loss that will take their next match.
    awaits_a_match: bool,
    /// The match just played, if `apply_penalty` would change who won it.
    could_take: Option<MatchId>,
    can_appeal: bool,
    /// This and the `reason` for rescinding it are for officials only.
    note: Option<String>,
    reason: Option<String>,
}

impl PenaltyDocument {
    pub(super) fn of(narrator: Narrator, penalty: &Penalty, for_staff: bool) -> Self {
        Self {
            id: penalty.id,
            entrant: penalty.entrant.map(|id| Named::from(&narrator.tournament.entrants()[id])),
            person: penalty.person.clone(),
            infraction: penalty.infraction.clone(),
            penalty: penalty.sanction,
            force: penalty.force,
            round: penalty.round,
            by: narrator.who(&penalty.by),
            match_id: penalty.served_at,
            awaits_a_match: narrator.tournament.awaits_a_match(penalty),
            could_take: narrator.tournament.could_take(penalty).map(|(one, _)| one.id),
            can_appeal: narrator.tournament.can_appeal(penalty),
            note: for_staff.then(|| penalty.note.clone()),
            reason: for_staff.then(|| penalty.reason.clone()),
        }
    }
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
        seconds_offered: tournament.time_owed(one, Timestamp::now()).unwrap_or_default() * 60,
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
