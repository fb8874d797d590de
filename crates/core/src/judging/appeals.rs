//! Appeals of a ruling or of a penalty. Floor rules 1.2.3.

use super::calls::{self, Call, CallStage, FinalWord, Ruling};
use super::penalties::{self, Penalty, Rescinding};
use crate::engine::command::Decision;
use crate::engine::input;
use crate::{Actor, CallId, Context, Entrant, Fact, Field, PenaltyId, Refusal, Tournament, Who};

impl Tournament {
    pub fn appeal_of(&self, penalty: PenaltyId) -> Option<&Call> {
        self.calls().iter().find(|call| call.penalty == Some(penalty) && call.stage != CallStage::Withdrawn)
    }

    /// A penalty that stands can be appealed once, for as long as the event is open.
    pub fn can_appeal(&self, penalty: &Penalty) -> bool {
        penalty.stands() && penalty.entrant.is_some() && !self.is_closed() && self.appeal_of(penalty.id).is_none()
    }

    /// Those who can appeal that call's ruling now.
    pub fn may_appeal<'a>(&'a self, call: &'a Call) -> impl Iterator<Item = &'a Entrant> {
        let seated = self.match_of_call(call).map_or(call.caller.as_slice(), |one| one.entrants());
        seated.iter().filter(|_| call.stage == CallStage::Ruled && !self.is_closed()).map(|&id| &self.entrants()[id])
    }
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
            let given = tournament.penalties_of(entrant.id).find(|one| one.id == id).ok_or(Refusal::UnknownPenalty)?;
            let given_at = tournament.matches_of(entrant).find(|one| one.round == given.round && one.table().is_some());
            match tournament.appeal_of(id) {
                Some(earlier) => earlier.clone(),
                None if given.is_proposed() => return Err(Refusal::NoRulingYet),
                None if !given.stands() => return Err(Refusal::AlreadyRescinded),
                None => Call {
                    stage: CallStage::Ruled,
                    caller: Some(entrant.id),
                    judge: Some(given.by.clone()),
                    penalty,
                    ..Call::new(tournament, context.now, given.served_at.or(given_at.map(|one| one.id)))?
                },
            }
        }
        (None, None) => return Err(Refusal::NoRulingYet),
    };
    match ruled.stage {
        CallStage::Ruled => Ok(calls::set(
            tournament,
            Call { stage: CallStage::Appealed, appellant: Some(entrant.id), since: context.now, ..ruled },
        )),
        CallStage::Appealed => Ok(vec![]),
        CallStage::Final => Err(Refusal::RulingIsFinal),
        _ => Err(Refusal::NoRulingYet),
    }
}

fn decided(call: &Call, actor: &Actor, upheld: bool, ruling: String) -> Call {
    Call { stage: CallStage::Final, final_word: Some(FinalWord { by: actor.clone(), upheld, ruling }), ..call.clone() }
}

/// Overruling a penalty rescinds it.
pub(crate) fn decide(
    tournament: &Tournament,
    actor: &Actor,
    id: CallId,
    upheld: bool,
    ruling: Ruling,
    rescinding: Rescinding,
) -> Decision {
    let (call, text) = (calls::existing(tournament, id)?, input::text(Field::Ruling, ruling.text)?);
    match call.stage {
        CallStage::Appealed => {}
        CallStage::Final => return Err(Refusal::RulingIsFinal),
        _ => return Err(Refusal::NotAppealed),
    }
    let rescinded = match call.penalty.and_then(|id| tournament.penalty(id)) {
        Some(penalty) if upheld && !penalty.stands() => return Err(Refusal::AlreadyRescinded),
        Some(penalty) if !upheld && penalty.stands() => penalties::lift(tournament, penalty, rescinding)?,
        _ if rescinding.result.is_some() => return Err(Refusal::ResultNotForThis),
        _ => vec![],
    };
    let closed = calls::with_time(&tournament.with(&rescinded), decided(call, actor, upheld, text), ruling)?;
    Ok([rescinded, closed].concat())
}

/// Rescinding a penalty grants its appeal. The reason is for officials, so the player reads none.
pub(crate) fn grant(tournament: &Tournament, actor: &Actor, penalty: PenaltyId) -> Vec<Fact> {
    let open = tournament.appeal_of(penalty).filter(|call| call.is_open());
    open.map(|call| calls::set(tournament, decided(call, actor, false, String::new()))).unwrap_or_default()
}
