//! Calls for a judge, and rulings. Floor rules 1.2.3.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::penalties::Aftermath;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::rounds::clock;
use crate::{
    Actor, CallId, Change, Context, Entrant, EntrantId, Fact, Field, Match, MatchId, PenaltyId, Refusal, Tournament,
};

/// A ruling that takes longer than this may earn time.
const FREE_SECONDS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub id: CallId,
    pub stage: CallStage,
    pub match_id: Option<MatchId>,
    /// None where an official entered it.
    pub caller: Option<EntrantId>,
    /// A spectator's report does not stop play.
    pub spectator: bool,
    pub note: String,
    /// Since when the table has been waiting: the call, the claim of a spectator's report, or the appeal.
    pub since: Timestamp,
    pub judge: Option<Actor>,
    /// The table's players can read this and the final word.
    pub ruling: String,
    /// Set where it is the appeal of a penalty.
    pub penalty: Option<PenaltyId>,
    pub appellant: Option<EntrantId>,
    pub final_word: Option<FinalWord>,
    /// Withdrawn by an official, which its table is told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dismissed: bool,
    /// Someone else who called for that table meanwhile. The call is theirs if its caller withdraws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconded_by: Option<Actor>,
    /// Its latest ruling gave time, which came too late for the table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub time_lapsed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CallStage {
    Waiting,
    Claimed,
    Ruled,
    Appealed,
    Final,
    Withdrawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinalWord {
    pub by: Actor,
    pub upheld: bool,
    pub ruling: String,
}

/// How a judge closes a call, or the head judge an appeal.
#[derive(Clone, Copy)]
pub(crate) struct Ruling<'a> {
    pub(crate) text: &'a str,
    pub(crate) seconds: u32,
    pub(crate) turns: u32,
}

/// Whole minutes for a stoppage of over one.
pub fn time_earned(since: Timestamp, now: Timestamp) -> u32 {
    let seconds = now.duration_since(since).as_secs().clamp(0, i64::from(limits::MINUTES) * 60) as u32;
    if seconds > FREE_SECONDS { seconds.next_multiple_of(60) } else { 0 }
}

impl Call {
    pub fn is_open(&self) -> bool {
        matches!(self.stage, CallStage::Waiting | CallStage::Claimed | CallStage::Appealed)
    }

    pub(crate) fn awaits_a_ruling(&self) -> bool {
        matches!(self.stage, CallStage::Waiting | CallStage::Claimed)
    }

    /// A spectator's report was never the table's to know.
    pub(crate) fn set_aside(self) -> Self {
        Self { stage: CallStage::Withdrawn, dismissed: !self.spectator, ..self }
    }

    pub(crate) fn new(tournament: &Tournament, now: Timestamp, match_id: Option<MatchId>) -> Result<Self, Refusal> {
        input::room(tournament.calls().len(), limits::CALLS)?;
        Ok(Self {
            id: CallId::at(tournament.calls().len()),
            stage: CallStage::Waiting,
            match_id,
            caller: None,
            spectator: false,
            note: String::new(),
            since: now,
            judge: None,
            ruling: String::new(),
            penalty: None,
            appellant: None,
            final_word: None,
            dismissed: false,
            seconded_by: None,
            time_lapsed: false,
        })
    }
}

impl Tournament {
    pub fn call(&self, id: CallId) -> Option<&Call> {
        self.calls().get(id.index())
    }

    /// A call whose table was mended away follows its caller to their new one.
    pub fn match_of_call(&self, call: &Call) -> Option<&Match> {
        let moved = || self.current_table(&self.entrants()[call.caller?]).filter(|_| call.is_open());
        self.find_match(call.match_id?).or_else(moved)
    }

    /// Their own and those at their tables, of every round.
    pub fn calls_of<'a>(&'a self, entrant: &'a Entrant) -> impl DoubleEndedIterator<Item = &'a Call> {
        let concerns = move |call: &&Call| {
            let seated = || self.match_of_call(call).is_some_and(|one| one.entrants().contains(&entrant.id));
            [call.caller, call.appellant].contains(&Some(entrant.id)) || call.penalty.is_none() && seated()
        };
        // A spectator's report is the judges' business until one of them rules on it.
        let is_told = |call: &&Call| match call.stage {
            CallStage::Withdrawn => call.dismissed,
            _ => !(call.spectator && call.awaits_a_ruling()),
        };
        self.calls().iter().filter(is_told).filter(concerns)
    }

    /// The call with which they, or their opponent, are waiting for a judge where they sit now.
    pub fn waiting_call<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Call> {
        let here = self.current_table(entrant).map(|one| one.id);
        self.calls_of(entrant)
            .rfind(|call| call.awaits_a_ruling() && self.match_of_call(call).map(|one| one.id) == here)
    }

    pub(crate) fn current_table<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.current_match(entrant).filter(|one| one.table().is_some())
    }

    /// Whether closing this call can still give its table time.
    pub fn can_extend(&self, call: &Call) -> bool {
        let reopens = || {
            call.penalty
                .and_then(|id| self.aftermath(self.penalty(id)?))
                .is_some_and(|(_, after)| after == Aftermath::Reopened)
        };
        self.rules().has_round_clock() && self.match_of_call(call).is_some_and(|one| one.is_open() || reopens())
    }
}

pub(crate) fn existing(tournament: &Tournament, id: CallId) -> Result<&Call, Refusal> {
    tournament.call(id).ok_or(Refusal::UnknownCall)
}

pub(crate) fn set(tournament: &Tournament, after: Call) -> Vec<Fact> {
    let change = Change::of(tournament.call(after.id).cloned(), Some(after));
    change.map(|change| Fact::CallSet(Box::new(change))).into_iter().collect()
}

/// Players call a judge, never a chosen one. A table that is already waiting is not queued twice, and what it
/// adds goes into its note.
pub(crate) fn call(
    tournament: &Tournament,
    context: &Context,
    table: Option<u32>,
    spectator: bool,
    note: &str,
) -> Decision {
    let caller = context.actor.entrant();
    let found = match (caller, table) {
        (Some(caller), _) => tournament.current_table(&tournament.entrants()[caller]),
        (None, Some(table)) => Some(tournament.match_at(table).ok_or(Refusal::UnknownTable { table })?),
        (None, None) => None,
    };
    let (match_id, note) = (found.map(|one| one.id), input::optional_text(Field::Note, note)?);
    let spectator = spectator && caller.is_none();
    let at_the_table = caller.or(found.filter(|_| !spectator).map(|one| one.entrants()[0]));
    if let Some(waiting) = at_the_table.and_then(|id| tournament.waiting_call(&tournament.entrants()[id])) {
        let is_another = waiting.caller.is_some() && waiting.caller != caller;
        let seconded_by = waiting.seconded_by.clone().or(is_another.then(|| context.actor.clone()));
        let added = Some(note.as_str()).filter(|note| !waiting.note.contains(note));
        let notes: Vec<&str> =
            [waiting.note.as_str()].into_iter().chain(added).filter(|note| !note.is_empty()).collect();
        let note = input::within_chars(Field::Note, &notes.join(" / "), limits::CALL_NOTES_CHARS)?;
        return Ok(set(tournament, Call { note, seconded_by, ..waiting.clone() }));
    }
    Ok(set(tournament, Call { caller, spectator, note, ..Call::new(tournament, context.now, match_id)? }))
}

pub(crate) fn withdraw(tournament: &Tournament, actor: &Actor, id: CallId) -> Decision {
    let call = existing(tournament, id)?.clone();
    match (call.stage, actor) {
        (CallStage::Withdrawn, _) => Ok(vec![]),
        (CallStage::Waiting, Actor::Entrant { .. }) => Ok(match &call.seconded_by {
            Some(other) => set(tournament, Call { caller: other.entrant(), seconded_by: None, ..call }),
            None => set(tournament, Call { stage: CallStage::Withdrawn, ..call }),
        }),
        (CallStage::Waiting, _) => Ok(set(tournament, call.set_aside())),
        _ => Err(Refusal::CallTaken),
    }
}

pub(crate) fn claim(tournament: &Tournament, context: &Context, id: CallId) -> Decision {
    let (call, judge) = (existing(tournament, id)?, Some(context.actor.clone()));
    match call.stage {
        CallStage::Claimed if call.judge == judge => Ok(vec![]),
        CallStage::Waiting => {
            let since = if call.spectator { context.now } else { call.since };
            Ok(set(tournament, Call { stage: CallStage::Claimed, judge, since, ..call.clone() }))
        }
        _ => Err(Refusal::CallTaken),
    }
}

/// The time lapses if the table has finished in the meantime.
pub(crate) fn with_time(tournament: &Tournament, after: Call, ruling: Ruling) -> Decision {
    let gives_time = ruling.seconds > 0 || ruling.turns > 0;
    if gives_time && !tournament.rules().has_round_clock() {
        return Err(Refusal::NoRoundClock);
    }
    let open = tournament.call(after.id).filter(|open| gives_time && tournament.can_extend(open));
    let extended = open.and_then(|open| tournament.match_of_call(open)).filter(|one| one.is_open()).map(|one| one.id);
    let time =
        extended.map(|id| clock::extend(tournament, id, ruling.seconds, ruling.turns, ruling.text)).transpose()?;
    Ok([set(tournament, Call { time_lapsed: gives_time && time.is_none(), ..after }), time.unwrap_or_default()]
        .concat())
}

/// Any judge may close one, in case whoever claimed it cannot.
pub(crate) fn close(tournament: &Tournament, actor: &Actor, id: CallId, ruling: Ruling) -> Decision {
    let (call, text) = (existing(tournament, id)?, input::text(Field::Ruling, ruling.text)?);
    if !call.awaits_a_ruling() {
        return Err(Refusal::CallTaken);
    }
    with_time(
        tournament,
        Call { stage: CallStage::Ruled, judge: Some(actor.clone()), ruling: text, ..call.clone() },
        ruling,
    )
}
