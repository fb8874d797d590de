//! Taking back a history entry with the opposite facts, unless something later rests on it.

use super::command::Decision;
use crate::entrants::{admission, forgetting};
use crate::rounds::mending::{Mend, MendKind};
use crate::sheets::mirror;
use crate::{Change, CommandKind, Context, EntrantId, Entry, Fact, MatchId, Refusal, Tournament, decks};

pub(crate) struct Undoing<'a> {
    pub(crate) context: &'a Context,
    /// Of the entry that is taken back.
    pub(crate) version: u64,
    /// The opposites of its later facts.
    pub(crate) undone: &'a [Fact],
}

impl Entry {
    /// Whether entries of this kind can be taken back at all.
    pub fn is_reversible(&self) -> bool {
        // A race's taps are taken back at its clock. Only one that settled the result is undone here.
        let settles = self.facts.iter().any(|fact| matches!(fact, Fact::ResultSet { after: Some(_), .. }));
        self.command != Some(CommandKind::FollowPeople)
            && (settles
                || !matches!(
                    self.command,
                    Some(CommandKind::Race | CommandKind::AdjustRaceTime | CommandKind::SetRaceTime)
                ))
            && self.facts.iter().all(|fact| match fact {
                // A replaced invitation may be in the wrong hands, so it never works again.
                Fact::OfficialSet(Change { before: Some(old), after: Some(new) }) => old.generation == new.generation,
                _ => !matches!(
                    fact,
                    Fact::Created(_)
                        | Fact::SheetImported { .. }
                        | Fact::RoundsCleared
                        | Fact::DraftDiscarded { .. }
                        | Fact::LinkReplaced { .. }
                        | Fact::Forgotten { .. }
                        | Fact::Erased(_)
                        | Fact::Upheld
                        | Fact::SuccessorOpened { .. }
                        | Fact::RoundMended(Mend { kind: MendKind::Bracket, .. })
                        | Fact::MixedIntoSeed { .. }
                        | Fact::Reopened { .. }
                        | Fact::Undid { .. }
                ),
            })
    }
}

impl Tournament {
    /// Whether to offer an undo: it would work, or be refused for a reason that the organiser can act on.
    pub fn offers_undo(&self, actor: &crate::Actor, entry: &Entry) -> bool {
        let context = Context { actor: entry.actor.clone(), now: entry.at, entropy: [0; 32], link_key: [0; 32] };
        self.permits(actor, &crate::Command::Undo { entry: entry.version })
            && mirror::require_untouched(self, CommandKind::Undo, &entry.facts).is_ok()
            && !matches!(
                undo(self, &context, entry.version),
                Err(Refusal::CannotBeUndone | Refusal::AlreadyUndone | Refusal::ChangedSince | Refusal::Closed)
            )
    }
}

pub(crate) fn undo(tournament: &Tournament, context: &Context, version: u64) -> Decision {
    let entry = tournament.entry(version).ok_or(Refusal::UnknownEntry)?;
    if !entry.is_reversible() {
        return Err(Refusal::CannotBeUndone);
    }
    if tournament.is_undone(version) {
        return Err(Refusal::AlreadyUndone);
    }
    if tournament.is_closed() && version != tournament.version() && !entry.is_only_of_the_till() {
        return Err(Refusal::Closed);
    }
    require_latest(tournament, entry)?;
    let mut facts = vec![Fact::Undid { entry: version }];
    // Someone whose entry is taken back stays the person they were, so that forgetting them reaches here.
    let registers = matches!(entry.facts.first(), Some(Fact::Registered { .. }));
    let stays = |fact: &Fact| match fact {
        Fact::Linked { .. }
        | Fact::Renamed { .. }
        | Fact::MembersSet { .. }
        | Fact::CodesSet { .. }
        | Fact::AgeSet { .. } => registers,
        other => matches!(other, Fact::Absent { .. }),
    };
    let reversible: Vec<&Fact> = entry.facts.iter().filter(|fact| !stays(fact)).collect();
    // Each opposite is checked against the state that those before it leave. Most entries need no change for that.
    let interdependent = reversible.len() > 1
        && reversible.iter().any(|fact| {
            matches!(
                fact,
                Fact::RoundPublished { .. }
                    | Fact::RoundMended(_)
                    | Fact::Renumbered { .. }
                    | Fact::DraftDealt { .. }
                    | Fact::RaceTapped { .. }
                    | Fact::Linked { .. }
                    | Fact::PaidSet { .. }
            )
        });
    let mut state = tournament.clone();
    for fact in reversible.into_iter().rev() {
        let opposite = fact.subject().opposite(&state, &Undoing { context, version, undone: &facts }, fact.clone())?;
        if interdependent {
            state.try_out(std::slice::from_ref(&opposite));
        }
        facts.push(opposite);
    }
    require_valid_field(tournament, &facts)?;
    decks::require_own_heroes(tournament, &facts)?;
    if entry.command == Some(CommandKind::Close) {
        facts.extend(forgetting::departures(tournament)?);
    }
    Ok(facts)
}

/// An undo must neither open a table at which fewer than two are left, nor disqualify someone who stays in.
fn require_valid_field(tournament: &Tournament, facts: &[Fact]) -> Result<(), Refusal> {
    let stays_in = |id: &EntrantId| {
        let change = facts.iter().rev().find_map(|fact| match fact {
            Fact::Dropped { entrant, .. } if entrant == id => Some(false),
            Fact::Reinstated { entrant } if entrant == id => Some(true),
            _ => None,
        });
        change.unwrap_or(tournament.entrants()[*id].is_active())
    };
    unchanged(facts.iter().all(|fact| {
        match fact {
            Fact::ResultSet { match_id, after: None, .. } => tournament
                .any_match(*match_id)
                .is_none_or(|one| one.entrants().iter().filter(|id| stays_in(id)).count() > 1),
            Fact::PenaltySet(change) => {
                !change.after.iter().any(|one| one.disqualifies() && one.entrant.as_ref().is_some_and(stays_in))
            }
            _ => true,
        }
    }))
}

pub(crate) fn unchanged(holds: bool) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::ChangedSince) }
}

pub(crate) fn nothing_after(round: u32, latest: u32) -> Result<(), Refusal> {
    if latest > round { Err(Refusal::LaterRoundPaired { round: latest }) } else { Ok(()) }
}

pub(crate) fn no_cut_after(tournament: &Tournament, round: u32) -> Result<(), Refusal> {
    if round < tournament.first_round() { Err(Refusal::CutRestsOnIt) } else { Ok(()) }
}

/// Refused unless the value still is what the change made it.
pub(crate) fn reversed<T: PartialEq>(change: Change<T>, now: T) -> Result<Change<T>, Refusal> {
    unchanged(now == change.after)?;
    Ok(Change { before: change.after, after: change.before })
}

/// What the change created stays, as `cancelled`.
pub(crate) fn reversed_or<T: PartialEq + Clone>(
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
fn require_latest(tournament: &Tournament, entry: &Entry) -> Result<(), Refusal> {
    let stands = |later: &&Entry| {
        !tournament.is_undone(later.version) && !matches!(later.facts.first(), Some(Fact::Undid { .. }))
    };
    let later = || tournament.history_after(entry.version).filter(stands).flat_map(|later| &later.facts);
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
