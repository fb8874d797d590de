//! The opposites of what officials, the clock and mendings did.

use super::{no_cut_after, nothing_after, unchanged};
use crate::calls::{Call, CallStage};
use crate::mending::Mend;
use crate::penalties::{Force, Penalty};
use crate::{Change, Fact, Match, Official, Refusal, Tournament};

/// Refused unless the value still is what the change made it.
fn reversed<T: PartialEq>(change: Change<T>, now: T) -> Result<Change<T>, Refusal> {
    unchanged(now == change.after)?;
    Ok(Change { before: change.after, after: change.before })
}

/// What the change created stays, as `cancelled`.
fn reversed_or<T: PartialEq + Clone>(
    change: Change<Option<T>>,
    now: Option<&T>,
    cancelled: impl FnOnce(T) -> T,
) -> Result<Change<Option<T>>, Refusal> {
    let change = reversed(change, now.cloned())?;
    Ok(Change { after: change.after.or_else(|| change.before.clone().map(cancelled)), before: change.before })
}

pub(super) fn opposite(tournament: &Tournament, fact: Fact) -> Result<Fact, Refusal> {
    let round_of = |round| tournament.round(round).ok_or(Refusal::ChangedSince);
    Ok(match fact {
        Fact::ClockSet { round, change } => {
            unchanged(round_of(round)?.published)?;
            Fact::ClockSet { round, change: reversed(change, round_of(round)?.clock)? }
        }
        Fact::LimitSet { round, change } => Fact::LimitSet { round, change: reversed(change, round_of(round)?.limit)? },
        Fact::TimeExtended { match_id, seconds, turns, reason } => {
            Fact::TimeExtended { match_id, seconds: -seconds, turns: -turns, reason }
        }
        Fact::Conceded { match_id, side, games } => Fact::Conceded { match_id, side, games: -games },
        Fact::Reported { match_id, side, change } => Fact::Reported {
            match_id,
            side,
            change: reversed(change, tournament.notes(match_id).reports[side.index()])?,
        },
        Fact::EligibilitySet(change) => Fact::EligibilitySet(reversed(change, tournament.eligibility().clone())?),
        Fact::AdmissionSet { entrant, change } => {
            let own = &tournament.entrants()[entrant];
            if change.before.waiting && !change.after.waiting && own.was_paired() {
                return Err(Refusal::AlreadyPaired { name: tournament.entrants().label(entrant) });
            }
            Fact::AdmissionSet { entrant, change: reversed(change, own.admission.clone())? }
        }
        Fact::OfficialSet(change) => {
            // A replaced invitation may be in the wrong hands, so it never works again.
            if change
                .before
                .as_ref()
                .zip(change.after.as_ref())
                .is_some_and(|(old, new)| old.generation != new.generation)
            {
                return Err(Refusal::CannotBeUndone);
            }
            change.before.iter().try_for_each(|official| tournament.require_sole_head(official))?;
            let now = change.after.as_ref().and_then(|official| tournament.official(official.id));
            Fact::OfficialSet(reversed_or(change, now, |official| Official { roles: Default::default(), ..official })?)
        }
        Fact::CallSet(change) => {
            let now = change.after.as_ref().and_then(|call| tournament.call(call.id));
            Fact::CallSet(Box::new(reversed_or(*change, now, |call| Call { stage: CallStage::Withdrawn, ..call })?))
        }
        Fact::PenaltySet(change) => {
            let now = change.after.as_ref().and_then(|penalty| tournament.penalty(penalty.id));
            Fact::PenaltySet(Box::new(reversed_or(*change, now, |penalty| Penalty {
                force: Force::Rescinded,
                ..penalty
            })?))
        }
        Fact::RoundMended(mend) => Fact::RoundMended(unmend(tournament, mend)?),
        _ => return Err(Refusal::CannotBeUndone),
    })
}

fn unmend(tournament: &Tournament, mend: Mend) -> Result<Mend, Refusal> {
    let round = mend.round;
    nothing_after(round, tournament.rounds().len() as u32)?;
    no_cut_after(tournament, round)?;
    let removed: Vec<_> = mend.added.iter().map(|one| one.id).collect();
    unchanged(!removed.is_empty() && removed.iter().all(|&id| tournament.find_match(id).is_some()))?;
    if mend.added.iter().any(|one| {
        tournament.find_match(one.id) != Some(one) || tournament.race(one.id).is_some_and(|race| race.started)
    }) {
        return Err(Refusal::ResultsEntered { round });
    }
    let published = round <= tournament.published_rounds();
    let can_return = |old: &Match| {
        let free = |&id: &crate::EntrantId| {
            let entrant = &tournament.entrants()[id];
            let own = tournament.matches_of(entrant).next_back().filter(|one| one.round == round);
            let can_play = entrant.is_active() || !(old.is_open() && published);
            tournament.entrants().is_listed(id) && can_play && own.is_none_or(|one| removed.contains(&one.id))
        };
        let number = old.table().map(|table| table.number);
        let mut others = tournament
            .round(round)
            .into_iter()
            .flat_map(|round| tournament.matches_in(round))
            .filter(|one| !removed.contains(&one.id));
        old.entrants().iter().all(free)
            && (published || old.table().is_none_or(|table| table.result.is_none()))
            && (number.is_none() || !others.any(|one| one.table().map(|table| table.number) == number))
    };
    unchanged(mend.removed.iter().filter_map(|&id| tournament.any_match(id)).all(can_return))?;
    Ok(Mend {
        round,
        kind: mend.kind,
        restored: mend.removed,
        removed,
        added: vec![],
        draw: None,
        reason: String::new(),
    })
}
