//! Calls for a judge, rulings and appeals. Floor rules 1.2.3.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::command::Decision;
use crate::results::Correction;
use crate::{
    Actor, CallId, Change, Context, Entrant, EntrantId, Fact, Field, Match, MatchId, PenaltyId, Refusal, Tournament,
};
use crate::{Who, clock, input, limits, penalties};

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

    fn new(tournament: &Tournament, now: Timestamp, match_id: Option<MatchId>) -> Result<Self, Refusal> {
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
        })
    }
}

impl Tournament {
    pub fn call(&self, id: CallId) -> Option<&Call> {
        self.calls().get(id.index())
    }

    /// A call whose table was mended away follows its caller to their new one.
    pub fn match_of_call(&self, call: &Call) -> Option<&Match> {
        let moved =
            || self.current_match(&self.entrants()[call.caller?]).filter(|one| call.is_open() && one.table().is_some());
        self.find_match(call.match_id?).or_else(moved)
    }

    /// Their own, and those at their table in the round being played.
    pub fn calls_of<'a>(&'a self, entrant: &'a Entrant) -> impl DoubleEndedIterator<Item = &'a Call> {
        let own = self.current_match(entrant).map(|one| one.id);
        let concerns = move |call: &&Call| match self.match_of_call(call) {
            _ if call.penalty.is_some() && call.caller != Some(entrant.id) => false,
            Some(one) => Some(one.id) == own,
            None => call.caller == Some(entrant.id),
        };
        // A spectator's report is the judges' business until one of them rules on it.
        let unruled = |call: &Call| call.spectator && matches!(call.stage, CallStage::Waiting | CallStage::Claimed);
        self.calls().iter().filter(concerns).filter(move |call| call.stage != CallStage::Withdrawn && !unruled(call))
    }

    /// Whether closing this call can still give its table time.
    pub fn can_extend(&self, call: &Call) -> bool {
        !self.is_race() && self.match_of_call(call).is_some_and(|one| one.is_open())
    }
}

fn existing(tournament: &Tournament, id: CallId) -> Result<&Call, Refusal> {
    tournament.call(id).ok_or(Refusal::UnknownCall)
}

fn set(tournament: &Tournament, after: Call) -> Vec<Fact> {
    let change = Change::of(tournament.call(after.id).cloned(), Some(after));
    change.map(|change| Fact::CallSet(Box::new(change))).into_iter().collect()
}

/// Players call a judge, never a chosen one. A table that is already waiting is not queued twice.
pub(crate) fn call(
    tournament: &Tournament,
    context: &Context,
    table: Option<u32>,
    spectator: bool,
    note: &str,
) -> Decision {
    let caller = if let Actor::Entrant { entrant } = context.actor { Some(entrant) } else { None };
    let found = match (caller, table) {
        (Some(caller), _) => {
            tournament.current_match(&tournament.entrants()[caller]).filter(|one| one.table().is_some())
        }
        (None, Some(table)) => Some(tournament.match_at(table).ok_or(Refusal::UnknownTable { table })?),
        (None, None) => None,
    };
    let (match_id, note) = (found.map(|one| one.id), input::optional_text(Field::Note, note)?);
    let same = |open: &&Call| {
        open.is_open()
            && (open.caller == caller || match_id.is_some() && open.match_id == match_id && open.penalty.is_none())
    };
    if caller.is_some() && tournament.calls().iter().filter(same).any(|open| !open.spectator) {
        return Ok(vec![]);
    }
    let spectator = spectator && caller.is_none();
    Ok(set(tournament, Call { caller, spectator, note, ..Call::new(tournament, context.now, match_id)? }))
}

pub(crate) fn withdraw(tournament: &Tournament, id: CallId) -> Decision {
    let call = existing(tournament, id)?;
    match call.stage {
        CallStage::Waiting | CallStage::Withdrawn => {
            Ok(set(tournament, Call { stage: CallStage::Withdrawn, ..call.clone() }))
        }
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
fn with_time(tournament: &Tournament, after: Call, ruling: Ruling) -> Decision {
    let extended =
        tournament.call(after.id).and_then(|open| tournament.match_of_call(open)).map(|one| one.id).filter(|_| {
            (ruling.seconds > 0 || ruling.turns > 0)
                && tournament.call(after.id).is_some_and(|open| tournament.can_extend(open))
        });
    let time =
        extended.map(|id| clock::extend(tournament, id, ruling.seconds, ruling.turns, ruling.text)).transpose()?;
    Ok([set(tournament, after), time.unwrap_or_default()].concat())
}

/// Any judge may close one, in case whoever claimed it cannot.
pub(crate) fn close(tournament: &Tournament, actor: &Actor, id: CallId, ruling: Ruling) -> Decision {
    let (call, text) = (existing(tournament, id)?, input::text(Field::Ruling, ruling.text)?);
    if !matches!(call.stage, CallStage::Waiting | CallStage::Claimed) {
        return Err(Refusal::CallTaken);
    }
    with_time(
        tournament,
        Call { stage: CallStage::Ruled, judge: Some(actor.clone()), ruling: text, ..call.clone() },
        ruling,
    )
}

/// After a ruling or a penalty, never before, and only once.
pub(crate) fn appeal(
    tournament: &Tournament,
    context: &Context,
    who: Option<Who>,
    call: Option<CallId>,
    penalty: Option<PenaltyId>,
) -> Decision {
    let entrant = tournament.spoken_for(&context.actor, who)?;
    let ruled = match (call, penalty) {
        (Some(id), _) => tournament.calls_of(entrant).find(|call| call.id == id).ok_or(Refusal::UnknownCall)?.clone(),
        (None, Some(id)) => {
            let given = tournament
                .penalties_of(entrant.id)
                .find(|one| one.id == id && one.stands())
                .ok_or(Refusal::UnknownPenalty)?;
            match tournament.calls().iter().find(|call| call.penalty == Some(id) && call.stage != CallStage::Withdrawn)
            {
                Some(earlier) => earlier.clone(),
                None => {
                    let table = tournament.current_match(entrant).filter(|one| one.table().is_some());
                    let call = Call::new(tournament, context.now, table.map(|one| one.id))?;
                    Call {
                        stage: CallStage::Ruled,
                        caller: Some(entrant.id),
                        judge: Some(given.by.clone()),
                        penalty,
                        ..call
                    }
                }
            }
        }
        (None, None) => return Err(Refusal::NoRulingYet),
    };
    match ruled.stage {
        CallStage::Ruled => Ok(set(
            tournament,
            Call { stage: CallStage::Appealed, appellant: Some(entrant.id), since: context.now, ..ruled },
        )),
        CallStage::Appealed => Ok(vec![]),
        CallStage::Final => Err(Refusal::RulingIsFinal),
        _ => Err(Refusal::NoRulingYet),
    }
}

/// Overruling a penalty rescinds it.
pub(crate) fn decide(tournament: &Tournament, actor: &Actor, id: CallId, upheld: bool, ruling: Ruling) -> Decision {
    let (call, text) = (existing(tournament, id)?, input::text(Field::Ruling, ruling.text)?);
    match call.stage {
        CallStage::Appealed => {
            let rescinded = match call.penalty.filter(|_| !upheld) {
                Some(penalty) => penalties::rescind(
                    tournament,
                    penalty,
                    None,
                    Correction { reason: &text, undo_later: false, by: None },
                )?,
                None => vec![],
            };
            let final_word = Some(FinalWord { by: actor.clone(), upheld, ruling: text });
            Ok([
                rescinded,
                with_time(tournament, Call { stage: CallStage::Final, final_word, ..call.clone() }, ruling)?,
            ]
            .concat())
        }
        CallStage::Final => Err(Refusal::RulingIsFinal),
        _ => Err(Refusal::NotAppealed),
    }
}
