//! Closing an event, and what has to be settled first.

use crate::decks::{self, DeckCheck};
use crate::engine::command::Decision;
use crate::entrants::forgetting;
use crate::judging::calls::{self, Call};
use crate::judging::penalties::Penalty;
use crate::record::seeds;
use crate::{Context, Fact, Refusal, Step, Tournament};

/// What the floor has begun and not finished.
pub struct Unsettled<'a> {
    /// These two take a decision.
    pub appeals: Vec<&'a Call>,
    pub proposals: Vec<&'a Penalty>,
    /// The rest can be dismissed.
    pub calls: Vec<&'a Call>,
    pub checks: Vec<&'a DeckCheck>,
    /// Losses that have no next match in sight, and could take the one just played.
    pub unserved: Vec<&'a Penalty>,
}

impl Unsettled<'_> {
    pub fn to_decide(&self) -> usize {
        self.appeals.len() + self.proposals.len()
    }

    pub fn to_dismiss(&self) -> usize {
        self.calls.len() + self.checks.len() + self.unserved.len()
    }

    pub fn is_empty(&self) -> bool {
        self.to_decide() + self.to_dismiss() == 0
    }
}

impl Tournament {
    pub fn unsettled(&self) -> Unsettled<'_> {
        let (calls, appeals) =
            self.calls().iter().filter(|call| call.is_open()).partition(|call| call.awaits_a_ruling());
        let is_last = |penalty: &&Penalty| {
            matches!(self.next_step(), Step::Cut { .. } | Step::Close { .. })
                || self.active().all(|one| Some(one.id) != penalty.entrant)
        };
        Unsettled {
            appeals,
            proposals: self.penalties().iter().filter(|one| one.is_proposed()).collect(),
            calls,
            checks: self.deck_checks().iter().filter(|check| check.is_open()).collect(),
            unserved: self.penalties().iter().filter(|one| self.could_take(one).is_some()).filter(is_last).collect(),
        }
    }
}

pub(crate) fn close(tournament: &Tournament, dismiss: bool) -> Decision {
    if tournament.is_closed() {
        return Ok(vec![]);
    }
    tournament.require_no_draft()?;
    tournament.require_all_results()?;
    let open = tournament.unsettled();
    if open.to_decide() > 0 {
        return Err(Refusal::StillToDecide { appeals: open.appeals.len(), proposals: open.proposals.len() });
    }
    if open.to_dismiss() > 0 && !dismiss {
        let (calls, checks, losses) = (open.calls.len(), open.checks.len(), open.unserved.len());
        return Err(Refusal::StillOpen { calls, checks, losses });
    }
    let calls = open.calls.into_iter().flat_map(|call| calls::set(tournament, call.clone().set_aside()));
    let checks = open.checks.into_iter().flat_map(|check| decks::cancel_check(tournament, check));
    Ok(calls.chain(checks).chain([Fact::Closed]).collect())
}

/// Whoever was forgotten while it was closed leaves now.
pub(crate) fn reopen(tournament: &Tournament, context: &Context) -> Decision {
    let Some(reopened) = seeds::reopen(tournament, context) else { return Ok(vec![]) };
    Ok([vec![reopened], forgetting::departures(tournament)?].concat())
}
