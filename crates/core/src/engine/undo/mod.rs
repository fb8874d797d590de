//! Taking back a history entry with the opposite facts, unless something later rests on it.

pub(crate) mod floor;

use super::command::Decision;
use crate::entrants::{forgetting, members, namesakes, registration};
use crate::record::seeds;
use crate::rounds::mending::{Mend, MendKind};
use crate::setup::settings;
use crate::systems::bracket;
use crate::{Change, CommandKind, Context, EntrantId, Entry, Fact, Refusal, Status, Tournament, decks, race};

impl Entry {
    /// Whether entries of this kind can be taken back at all.
    pub fn is_reversible(&self) -> bool {
        // A race's taps are taken back at its clock. Only one that settled the result is undone here.
        let settles = self.facts.iter().any(|fact| matches!(fact, Fact::ResultSet { after: Some(_), .. }));
        (settles || !matches!(self.command, Some(CommandKind::Race | CommandKind::AdjustRaceTime)))
            && self.facts.iter().all(|fact| match fact {
                // A replaced invitation may be in the wrong hands, so it never works again.
                Fact::OfficialSet(Change { before: Some(old), after: Some(new) }) => old.generation == new.generation,
                _ => !matches!(
                    fact,
                    Fact::Created(_)
                        | Fact::SheetImported { .. }
                        | Fact::DraftDiscarded { .. }
                        | Fact::LinkReplaced { .. }
                        | Fact::Forgotten { .. }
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
    if tournament.is_closed() && version != tournament.version() {
        return Err(Refusal::Closed);
    }
    floor::require_latest(tournament, entry)?;
    let mut facts = vec![Fact::Undid { entry: version }];
    let reversible: Vec<&Fact> = entry.facts.iter().filter(|fact| !matches!(fact, Fact::Absent { .. })).collect();
    // Each opposite is checked against the state that those before it leave. Most entries need no copy for that.
    let interdependent = reversible.len() > 1
        && reversible
            .iter()
            .any(|fact| matches!(fact, Fact::RoundPublished { .. } | Fact::RoundMended(_) | Fact::Renumbered { .. }));
    let mut state = std::borrow::Cow::Borrowed(tournament);
    for fact in reversible.into_iter().rev() {
        let opposite = opposite(&state, tournament.history(), context, version, fact, &facts)?;
        if interdependent {
            if matches!(state, std::borrow::Cow::Borrowed(_)) {
                state = std::borrow::Cow::Owned(tournament.without_history());
            }
            state.to_mut().try_out(std::slice::from_ref(&opposite));
        }
        facts.push(opposite);
    }
    require_sound_field(tournament, &facts)?;
    decks::require_own_heroes(tournament, &facts)?;
    if entry.command == Some(CommandKind::Close) {
        facts.extend(forgetting::departures(tournament)?);
    }
    Ok(facts)
}

/// An undo must neither open a table at which someone has left, nor disqualify someone who stays in.
fn require_sound_field(tournament: &Tournament, facts: &[Fact]) -> Result<(), Refusal> {
    let stays_in = |id: &EntrantId| {
        let change = facts.iter().rev().find_map(|fact| match fact {
            Fact::Dropped { entrant, .. } if entrant == id => Some(false),
            Fact::Reinstated { entrant } if entrant == id => Some(true),
            _ => None,
        });
        change.unwrap_or(tournament.entrants()[*id].is_active())
    };
    unchanged(facts.iter().all(|fact| match fact {
        Fact::ResultSet { match_id, after: None, .. } => {
            tournament.any_match(*match_id).is_none_or(|one| one.entrants().iter().all(stays_in))
        }
        Fact::PenaltySet(change) => {
            !change.after.iter().any(|one| one.disqualifies() && one.entrant.as_ref().is_some_and(stays_in))
        }
        _ => true,
    }))
}

fn unchanged(holds: bool) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::ChangedSince) }
}

fn nothing_after(round: u32, latest: u32) -> Result<(), Refusal> {
    if latest > round { Err(Refusal::LaterRoundPaired { round: latest }) } else { Ok(()) }
}

fn no_cut_after(tournament: &Tournament, round: u32) -> Result<(), Refusal> {
    if round < tournament.first_round() { Err(Refusal::CutRestsOnIt) } else { Ok(()) }
}

/// `reversed` holds the opposites of the entry's later facts.
fn opposite(
    tournament: &Tournament,
    history: &[Entry],
    context: &Context,
    version: u64,
    fact: &Fact,
    reversed: &[Fact],
) -> Result<Fact, Refusal> {
    let entrants = tournament.entrants();
    let paired = tournament.rounds().len() as u32;
    Ok(match fact.clone() {
        Fact::Configured { before, after } => {
            unchanged(*after == *tournament.settings())?;
            settings::replacement(tournament, *before)?
        }
        Fact::Registered { entrants: joined } => {
            let ids: Vec<_> = joined.iter().map(|one| one.id).filter(|&id| entrants.is_listed(id)).collect();
            unchanged(!ids.is_empty())?;
            registration::removal(tournament, ids)?
        }
        Fact::Renamed { entrant, before, after } => {
            unchanged(entrants.is_listed(entrant) && entrants[entrant].name == after)?;
            Fact::Renamed { entrant, before: after, after: before }
        }
        Fact::MembersSet { entrant, before, after } => {
            unchanged(entrants.is_listed(entrant) && entrants[entrant].members == after)?;
            members::require_fit(tournament.settings(), &entrants[entrant], before.len())?;
            Fact::MembersSet { entrant, before: after, after: before }
        }
        Fact::NationSet { entrant, before, after } => {
            unchanged(entrants[entrant].nation == after)?;
            Fact::NationSet { entrant, before: after, after: before }
        }
        Fact::RepresentativeSet { entrant, before, after } => {
            unchanged(entrants[entrant].representative == after)?;
            Fact::RepresentativeSet { entrant, before: after, after: before }
        }
        Fact::BlockChosen { entrant, before, after } => {
            unchanged(entrants[entrant].chosen_block == after && !entrants[entrant].was_paired())?;
            Fact::BlockChosen { entrant, before: after, after: before }
        }
        Fact::LeftOutSet { entrant, left_out } => {
            unchanged(entrants[entrant].left_out == left_out)?;
            Fact::LeftOutSet { entrant, left_out: !left_out }
        }
        Fact::CutFixed(cut) => {
            let fixed_since =
                |entry: &Entry| !tournament.is_undone(entry.version) && matches!(entry.facts[..], [Fact::CutFixed(_)]);
            unchanged(tournament.cut() == Some(&cut) && !history[version as usize..].iter().any(fixed_since))?;
            nothing_after(tournament.first_round() - 1, paired)?;
            Fact::CutWithdrawn
        }
        Fact::Renumbered { before, after, .. } => {
            if tournament.published_rounds() > 0 {
                return Err(Refusal::NumbersFixed);
            }
            race::renumbering(tournament, after, before)?
        }
        Fact::Removed { entrants: removed } => restoration(tournament, removed)?,
        Fact::Dropped { entrant, after_round, .. } => {
            unchanged(entrants.is_listed(entrant) && entrants[entrant].status == Status::Dropped { after_round })?;
            unchanged(!entrants[entrant].forgotten)?;
            nothing_after(after_round, tournament.published_rounds())?;
            // Undoing a disqualification takes the drop back first.
            let by_penalty = |fact: &Fact| matches!(fact, Fact::PenaltySet(_));
            let undoing_penalty =
                history.get(version as usize - 1).is_some_and(|entry| entry.facts.iter().any(by_penalty));
            let standing = tournament.penalties_of(entrant).filter(|penalty| penalty.disqualifies()).count();
            unchanged(standing <= usize::from(undoing_penalty))?;
            if !entrants[entrant].was_paired() {
                namesakes::require_only_place(tournament, &entrants[entrant])?;
            }
            Fact::Reinstated { entrant }
        }
        Fact::RoundsMissed { entrant, change } => {
            Fact::RoundsMissed { entrant, change: floor::reversed(change, entrants[entrant].missed.clone())? }
        }
        Fact::Reinstated { entrant } => {
            unchanged(entrants.is_listed(entrant) && entrants[entrant].is_active())?;
            let (left, as_winner) = last_drop_before(history, version, entrant).ok_or(Refusal::ChangedSince)?;
            // The round after which they left may have been taken back since.
            let after_round = left.min(tournament.published_rounds());
            if tournament.seated_after(&entrants[entrant], after_round)
                || tournament.open_table(&entrants[entrant]).is_some()
                    && !reversed.iter().any(|fact| matches!(fact, Fact::ResultSet { .. }))
            {
                return Err(Refusal::AlreadyPaired { name: entrants.label(entrant) });
            }
            Fact::Dropped { entrant, after_round, as_winner }
        }
        Fact::RoundPaired { round, draw, .. } => {
            let drawn =
                tournament.round(round).filter(|drawn| drawn.draw == Some(draw)).ok_or(Refusal::ChangedSince)?;
            if drawn.published {
                return Err(Refusal::AlreadyPublished { round });
            }
            Fact::DraftDiscarded { round }
        }
        Fact::RoundPublished { round, .. } => {
            let published = tournament.round(round).filter(|one| one.published).ok_or(Refusal::ChangedSince)?;
            nothing_after(round, paired)?;
            no_cut_after(tournament, round)?;
            if published.open < published.tables {
                return Err(Refusal::ResultsEntered { round });
            }
            let racing =
                tournament.matches_in(published).any(|one| tournament.race(one.id).is_some_and(|race| race.started));
            if racing || published.clock.is_some() {
                return Err(Refusal::ClockRunning { round });
            }
            // A penalty or a report at one of its tables rests on it too.
            let served = |one: &crate::judging::penalties::Penalty| {
                one.stands()
                    && one.served_at.and_then(|id| tournament.find_match(id)).is_some_and(|at| at.round == round)
            };
            unchanged(!tournament.penalties().iter().any(served))?;
            unchanged(tournament.matches_in(published).all(|one| tournament.notes(one.id) == Default::default()))?;
            // Someone with the bye can leave without a result to show for it.
            unchanged(entrants.iter().all(|entrant| entrant.status != Status::Dropped { after_round: round }))?;
            Fact::RoundUnpublished { round }
        }
        Fact::ResultSet { match_id, before, after, .. } => {
            let (found, table) = tournament.published_table(match_id).map_err(|_| Refusal::ChangedSince)?;
            unchanged(table.result == after)?;
            if bracket::changes_later_rounds(tournament, found, before) {
                return Err(Refusal::LaterRoundPaired { round: paired });
            }
            if before.is_none() {
                no_cut_after(tournament, found.round)?;
                nothing_after(found.round, paired)?;
            }
            Fact::ResultSet { match_id, before: after, after: before, reason: None }
        }
        Fact::RaceTapped { match_id, tap, .. } => race::opposite_tap(tournament, context.now, match_id, tap)?,
        Fact::Closed => seeds::reopen(tournament, context).ok_or(Refusal::ChangedSince)?,
        other => floor::opposite(tournament, other)?,
    })
}

/// The round after which the entrant had left when the entry of that version was made, and whether as the winner.
fn last_drop_before(history: &[Entry], version: u64, id: EntrantId) -> Option<(u32, bool)> {
    let earlier = history.iter().rev().filter(|entry| entry.version < version);
    earlier.flat_map(|entry| &entry.facts).find_map(|fact| match fact {
        Fact::Dropped { entrant, after_round, as_winner } if *entrant == id => Some((*after_round, *as_winner)),
        Fact::SheetImported { dropped, .. } => {
            dropped.iter().find(|(left, _)| *left == id).map(|&(_, round)| (round, false))
        }
        _ => None,
    })
}

fn restoration(tournament: &Tournament, entrants: Vec<EntrantId>) -> Result<Fact, Refusal> {
    registration::require_open_entry(tournament)?;
    registration::require_room(tournament, entrants.len())?;
    for entrant in entrants.iter().map(|&id| &tournament.entrants()[id]) {
        unchanged(!entrant.forgotten || !entrant.is_active())?;
        members::require_fit(tournament.settings(), entrant, entrant.members.len())?;
        namesakes::require_only_place(tournament, entrant)?;
    }
    let mut numbers = entrants.iter().map(|&id| tournament.entrants()[id].number);
    match numbers.find(|&number| tournament.entrants().numbered(number).is_some()) {
        Some(number) => Err(Refusal::NumberTaken { number }),
        None => Ok(Fact::Restored { entrants }),
    }
}
