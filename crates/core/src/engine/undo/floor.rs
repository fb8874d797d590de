//! The opposites of what officials, the clock and mendings did.

use super::{no_cut_after, nothing_after, unchanged};
use crate::decks::{DeckCheck, Proxy};
use crate::entrants::admission;
use crate::judging::calls::Call;
use crate::judging::penalties::{Force, Penalty};
use crate::rounds::mending::Mend;
use crate::{Change, Entry, Fact, Match, MatchId, Official, Refusal, Tournament};

/// Refused unless the value still is what the change made it.
pub(super) fn reversed<T: PartialEq>(change: Change<T>, now: T) -> Result<Change<T>, Refusal> {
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

/// The match in which a fact gives or takes away a game, or the whole of it.
fn forfeit_at(fact: &Fact) -> Option<MatchId> {
    match fact {
        Fact::Conceded { match_id, .. } => Some(*match_id),
        Fact::PenaltySet(change) => change.after.as_ref()?.served_at,
        _ => None,
    }
}

/// A round's mendings build on each other, as do a table's forfeits; an appeal rests on its penalty, and a seat on its check-in. They are
/// taken back from the last.
pub(super) fn require_latest(tournament: &Tournament, entry: &Entry) -> Result<(), Refusal> {
    let stands = |later: &&Entry| {
        !tournament.is_undone(later.version) && !matches!(later.facts.first(), Some(Fact::Undid { .. }))
    };
    let later = || tournament.history()[entry.version as usize..].iter().filter(stands).flat_map(|later| &later.facts);
    let is_built_on = |fact: &Fact| match fact {
        Fact::RoundMended(mend) => {
            later().any(|next| matches!(next, Fact::RoundMended(next) if next.round == mend.round))
        }
        _ => forfeit_at(fact).is_some_and(|id| later().any(|next| forfeit_at(next) == Some(id))),
    };
    let is_appealed = |fact: &Fact| {
        let Fact::PenaltySet(change) = fact else { return false };
        let is_given = change.before.as_ref().is_none_or(|before| !before.stands());
        change.after.iter().any(|one| is_given && one.stands() && tournament.appeal_of(one.id).is_some())
    };
    for fact in &entry.facts {
        if let Fact::AdmissionSet { entrant, change } = fact
            && change.after.checked_in
            && !change.before.checked_in
            && tournament.settings().entry.check_in
            && later()
                .any(|next| matches!(next, Fact::RoundPublished { .. } | Fact::RoundMended(_) | Fact::CutFixed(_)))
        {
            admission::require_unseated(tournament, &tournament.entrants()[*entrant])?;
        }
    }
    unchanged(!entry.facts.iter().any(is_built_on) && !entry.facts.iter().any(is_appealed))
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
        Fact::DeckSet { slot, change } => {
            Fact::DeckSet { slot, change: reversed(change, tournament.handed_in(slot).cloned())? }
        }
        Fact::HeroesChosen { slot, round, change } => Fact::HeroesChosen {
            slot,
            round,
            change: reversed(change, tournament.heroes_chosen(slot, round).map(Vec::from))?,
        },
        Fact::DeckCheckSet(change) => {
            let now = change.after.as_ref().and_then(|check| tournament.deck_check(check.id));
            Fact::DeckCheckSet(reversed_or(change, now, |check| DeckCheck { cancelled: true, ..check })?)
        }
        Fact::ProxySet(change) => {
            let now = change.after.as_ref().and_then(|proxy| tournament.proxy(proxy.id));
            Fact::ProxySet(reversed_or(change, now, |proxy| Proxy { returned: true, ..proxy })?)
        }
        Fact::ClashHeard { match_id, change } => {
            let heard = tournament.race_log(match_id).ok_or(Refusal::ChangedSince)?.heard;
            Fact::ClashHeard { match_id, change: reversed(change, heard)? }
        }
        Fact::ScoreSheetSet { match_id, team, change } => {
            let sheet = tournament.race_log(match_id).ok_or(Refusal::ChangedSince)?.sheets[team.index()].clone();
            Fact::ScoreSheetSet { match_id, team, change: reversed(change, sheet)? }
        }
        Fact::Announced(change) => Fact::Announced(reversed(change, tournament.announcement().into())?),
        Fact::EligibilitySet(change) => Fact::EligibilitySet(reversed(change, tournament.eligibility().clone())?),
        Fact::AdmissionSet { entrant, change } => {
            let own = &tournament.entrants()[entrant];
            if change.before.waiting && !change.after.waiting && own.was_paired() {
                return Err(Refusal::AlreadyPaired { name: tournament.entrants().label(entrant) });
            }
            Fact::AdmissionSet { entrant, change: reversed(change, own.admission.clone())? }
        }
        Fact::OfficialSet(change) => {
            change.before.iter().try_for_each(|official| tournament.require_sole_head(official))?;
            let now = change.after.as_ref().and_then(|official| tournament.official(official.id));
            Fact::OfficialSet(reversed_or(change, now, |official| Official { roles: Default::default(), ..official })?)
        }
        Fact::CallSet(change) => {
            let now = change.after.as_ref().and_then(|call| tournament.call(call.id));
            Fact::CallSet(Box::new(reversed_or(*change, now, Call::set_aside)?))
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
    unchanged(tournament.round(round).is_some_and(|round| !round.mended_from.is_empty()))?;
    unchanged(removed.iter().all(|&id| tournament.find_match(id).is_some()))?;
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
    Ok(Mend { restored: mend.removed, is_undo: true, ..Mend::new(round, mend.kind, removed, vec![]) })
}
