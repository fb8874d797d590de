//! Calls and penalties as documents.

use jiff::Timestamp;
use roundcall_core::judging::calls::{self, Call, CallStage};
use roundcall_core::judging::penalties::{Force, Penalty, Sanction};
use roundcall_core::{CallId, MatchId, PenaltyId};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::Named;
use crate::history::Narrator;

#[derive(Serialize, ToSchema)]
pub struct CallDocument {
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
    pub fn of(narrator: Narrator, call: &Call, for_staff: bool, now: Timestamp) -> Self {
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
            seconds_offered: if earning { calls::time_earned(call.since, now) } else { 0 },
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct PenaltyDocument {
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
    pub fn of(narrator: Narrator, penalty: &Penalty, for_staff: bool) -> Self {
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
