//! The door: taking someone in with their fee, and giving up on those who did not come.

use super::payments::{self, Method, NewPayment};
use crate::engine::command::Decision;
use crate::entrants::{admission, leaving, names};
use crate::{Context, Entrant, EntrantState, Refusal, Tournament, Who};

impl Tournament {
    /// Those who have a place and have not checked in, where that is asked for.
    pub fn absentees(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants().iter().filter(|one| self.state_of(one) == EntrantState::NotCheckedIn)
    }

    /// Those whose name is a slip of the finger away from that.
    pub fn called_nearly(&self, name: &str) -> impl Iterator<Item = &Entrant> {
        let folded = names::fold(name);
        self.entrants()
            .iter()
            .filter(move |one| one.seats().any(|(_, own)| names::differ_by_a_slip(&names::fold(own), &folded)))
    }

    /// They have checked in and have a place, or have played.
    pub fn is_here(&self, entrant: &Entrant) -> bool {
        entrant.is_active() && entrant.admission.checked_in && !entrant.admission.waiting
            || self.seated_after(entrant, 0)
    }

    /// Whether the door has nothing left to do for them.
    pub fn is_through_the_door(&self, entrant: &Entrant) -> bool {
        self.is_here(entrant) && self.left_to_pay(entrant.id) == 0
    }
}

/// Someone who was dismissed, or waits for a place, gets one. Someone who has played only pays.
pub(crate) fn arrive(tournament: &Tournament, context: &Context, who: Who, method: Option<Method>) -> Decision {
    let (entrant, mut facts) = (tournament.entrants().find(who)?, Vec::new());
    let name = || tournament.entrants().label(entrant.id);
    if !tournament.seated_after(entrant, 0) {
        if entrant.disqualified {
            return Err(Refusal::Disqualified { name: name() });
        }
        admission::require_way_in(tournament, entrant)?;
        facts = leaving::return_of(tournament, entrant)?;
        facts.extend(admission::changed(entrant, |admission| {
            (admission.waiting, admission.in_doubt, admission.checked_in) = (false, false, true)
        }));
    }
    if let Some(method) = method {
        let owing = (entrant.id, tournament.left_to_pay(entrant.id));
        facts.extend(payments::payment(tournament, context, owing, NewPayment { method, amount: None }, name)?);
    }
    Ok(facts)
}

/// Whoever of those has come since stays. Dropping keeps what they paid in the till.
pub(crate) fn dismiss(tournament: &Tournament, named: Option<Vec<Who>>) -> Decision {
    let named: Option<std::collections::HashSet<Who>> = named.map(|named| named.into_iter().collect());
    let is_named = |one: &&Entrant| {
        named.as_ref().is_none_or(|named| named.contains(&one.uid.into()) || named.contains(&one.number.into()))
    };
    let drops = tournament.absentees().filter(is_named).map(|one| leaving::drop_out(tournament, one.uid.into()));
    Ok(drops.collect::<Result<Vec<_>, _>>()?.concat())
}
