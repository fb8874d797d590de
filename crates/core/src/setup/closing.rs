//! Closing an event, and what has to be settled first.

use crate::decks::{self, DeckCheck};
use crate::engine::command::Decision;
use crate::entrants::forgetting;
use crate::judging::calls::{self, Call};
use crate::judging::penalties::Penalty;
use crate::record::seeds;
use crate::{Context, Fact, Match, Outcome, Refusal, Step, Tournament};

/// What the floor has begun and not finished.
pub struct Unsettled<'a> {
    /// These two take a decision.
    pub appeals: Vec<&'a Call>,
    pub proposals: Vec<&'a Penalty>,
    /// The rest can be dismissed.
    pub calls: Vec<&'a Call>,
    pub checks: Vec<&'a DeckCheck>,
    /// Losses that have no next match in sight, of those who did not lose their last.
    pub unserved: Vec<&'a Penalty>,
    /// Races whose phones disagree with the result.
    pub clashes: Vec<&'a Match>,
}

impl Unsettled<'_> {
    pub fn to_decide(&self) -> usize {
        self.appeals.len() + self.proposals.len()
    }

    /// Before whatever cannot be corrected afterwards: a cut, and closing.
    pub(crate) fn require_decided(&self) -> Result<(), Refusal> {
        let (appeals, proposals) = (self.appeals.len(), self.proposals.len());
        if self.to_decide() == 0 { Ok(()) } else { Err(Refusal::StillToDecide { appeals, proposals }) }
    }

    pub fn to_dismiss(&self) -> usize {
        self.calls.len() + self.checks.len() + self.unserved.len() + self.clashes.len()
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
        let is_unserved = |penalty: &&Penalty| {
            let last = || self.last_match(&self.entrants()[penalty.entrant?])?.played_by(penalty.entrant?);
            self.could_take(penalty).is_some()
                || self.awaits_a_match(penalty) && last().is_some_and(|last| last.outcome != Outcome::Loss)
        };
        Unsettled {
            appeals,
            proposals: self.penalties().iter().filter(|one| one.is_proposed()).collect(),
            calls,
            checks: self.deck_checks().iter().filter(|check| check.is_open()).collect(),
            unserved: self.penalties().iter().filter(is_unserved).filter(is_last).collect(),
            clashes: self.clashes().map(|(one, _)| one).collect(),
        }
    }
}

pub(crate) fn close(tournament: &Tournament, now: jiff::Timestamp, dismiss: bool) -> Decision {
    if tournament.is_closed() {
        return Ok(vec![]);
    }
    tournament.require_no_draft()?;
    tournament.require_all_results()?;
    let open = tournament.unsettled();
    open.require_decided()?;
    if open.to_dismiss() > 0 && !dismiss {
        let (calls, checks, losses) = (open.calls.len(), open.checks.len(), open.unserved.len());
        return Err(Refusal::StillOpen { calls, checks, losses, clashes: open.clashes.len() });
    }
    let calls = open.calls.into_iter().flat_map(|call| calls::set(tournament, call.clone().set_aside()));
    let checks = open.checks.into_iter().flat_map(|check| decks::cancel_check(tournament, check));
    Ok(calls.chain(checks).chain(super::announcements::take_down(tournament, now)).chain([Fact::Closed]).collect())
}

/// Whoever was forgotten while it was closed leaves now.
pub(crate) fn reopen(tournament: &Tournament, context: &Context) -> Decision {
    let Some(reopened) = seeds::reopen(tournament, context) else { return Ok(vec![]) };
    Ok([vec![reopened], forgetting::departures(tournament)?].concat())
}
