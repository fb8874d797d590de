//! The state of rounds, and what each of their facts does to it.

use std::collections::HashSet;

use super::changes::unmend;
use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, no_cut_after, nothing_after, reversed, unchanged};
use crate::entrants::forgetting::typed::{Typed, Visit};
use crate::rounds::mending::Mend;
use crate::{Fact, Limit, Refusal, Status, Tournament, facts};

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::Explained { .. } => {}
            Fact::RoundsCleared => tournament.clear_rounds(),
            Fact::SheetImported { stages, rounds, dropped } => {
                tournament.setup.settings.stages = stages.clone();
                for imported in rounds {
                    tournament.add_imported(imported);
                }
                // Someone on the roster with no row yet joins the qualifying stage being played.
                if !tournament.stage().is_elimination() {
                    let waiting: Vec<_> =
                        tournament.entrants.iter().filter(|one| !one.was_paired()).map(|one| one.id).collect();
                    waiting.into_iter().for_each(|id| tournament.entrants.get_mut(id).stage = tournament.cuts.len());
                }
                for &(entrant, after_round) in dropped {
                    tournament.entrants.get_mut(entrant).status = Status::Dropped { after_round };
                }
            }
            Fact::RoundPaired { round, stage, matches, draw, proven_best, brackets } => {
                tournament.seed_mut().draws = draw.stream + 1;
                let paired_for = tournament.paired_for(*round).into();
                let round = tournament.add_round(*stage, matches);
                (round.draw, round.proven_best, round.paired_for) = (Some(*draw), *proven_best, paired_for);
                round.brackets = brackets.clone();
            }
            Fact::RoundMended(mend) => tournament.apply_mend(mend),
            Fact::DraftDiscarded { .. } => tournament.remove_last_round(),
            Fact::RoundPublished { round, race } => {
                let round = tournament.round_mut(*round);
                (round.published, round.race) = (true, race.clone());
            }
            Fact::RoundUnpublished { round } => {
                for id in tournament.rounds[*round as usize - 1].matches.iter() {
                    tournament.races.remove(id);
                }
                tournament.forgive(*round);
                let round = tournament.round_mut(*round);
                (round.published, round.race) = (false, None);
            }
            Fact::ClockSet { round, change } => tournament.round_mut(*round).clock = change.after,
            Fact::LimitSet { round, change } => tournament.round_mut(*round).limit = change.after,
            facts!(not rounds) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        let round = |number: &u32| tournament.round(*number).is_some();
        match fact {
            Fact::SheetImported { stages, rounds, dropped } => {
                tournament.can_import(stages, rounds) && dropped.iter().all(|(id, _)| tournament.has_entrant(id))
            }
            Fact::RoundPaired { round, stage, matches, draw, brackets, .. } => {
                (*round as usize, *stage) == (tournament.rounds.len() + 1, tournament.stage_index())
                    && *round <= limits::ROUNDS
                    && tournament.draft().is_none()
                    && tournament.is_next(draw)
                    && tournament.are_openings(brackets)
                    && tournament.can_add(matches, *round, tournament.matches.len(), HashSet::new())
            }
            Fact::RoundMended(mend) => tournament.can_mend(mend),
            Fact::DraftDiscarded { round } => {
                *round as usize == tournament.rounds.len() && tournament.stage_has_begun()
            }
            Fact::RoundPublished { round, race } => {
                tournament.draft().is_some_and(|draft| draft.number == *round)
                    && race.iter().all(|race| race.minutes <= limits::MINUTES)
            }
            Fact::RoundUnpublished { round } => *round > 0 && *round as usize == tournament.rounds.len(),
            Fact::ClockSet { round: number, .. } => round(number),
            Fact::LimitSet { round: number, change } => {
                round(number)
                    && ![change.before, change.after]
                        .iter()
                        .any(|limit| matches!(limit, Some(Limit::Minutes(minutes)) if *minutes > limits::MINUTES))
            }
            Fact::Explained { .. } => true,
            Fact::RoundsCleared => tournament.settings().mirror.is_some(),
            facts!(not rounds) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, _: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        let entrants = tournament.entrants();
        let paired = tournament.rounds().len() as u32;
        let round_of = |round| tournament.round(round).ok_or(Refusal::ChangedSince);
        Ok(match fact {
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
                let racing = tournament
                    .matches_in(published)
                    .any(|one| tournament.race(one.id).is_some_and(|race| race.started));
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
            Fact::ClockSet { round, change } => {
                unchanged(round_of(round)?.published)?;
                Fact::ClockSet { round, change: reversed(change, round_of(round)?.clock)? }
            }
            Fact::LimitSet { round, change } => {
                Fact::LimitSet { round, change: reversed(change, round_of(round)?.limit)? }
            }
            Fact::RoundMended(mend) => Fact::RoundMended(unmend(tournament, mend)?),
            Fact::RoundsCleared
            | Fact::SheetImported { .. }
            | Fact::DraftDiscarded { .. }
            | Fact::Explained { .. }
            | Fact::RoundUnpublished { .. } => return Err(Refusal::CannotBeUndone),
            facts!(not rounds) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::RoundsCleared
            | Fact::SheetImported { .. }
            | Fact::RoundPaired { .. }
            | Fact::RoundMended(_)
            | Fact::DraftDiscarded { .. }
            | Fact::RoundPublished { .. }
            | Fact::RoundUnpublished { .. } => true,
            Fact::Explained { .. } | Fact::ClockSet { .. } | Fact::LimitSet { .. } => false,
            facts!(not rounds) => false,
        }
    }

    fn rests_on(&self, _: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::RoundPublished { round, .. } | Fact::DraftDiscarded { round } => {
                matches!(unseen, Fact::RoundPaired { round: other, .. } | Fact::RoundMended(Mend { round: other, .. }) if round == other)
            }
            Fact::RoundsCleared
            | Fact::SheetImported { .. }
            | Fact::RoundPaired { .. }
            | Fact::RoundMended(_)
            | Fact::Explained { .. }
            | Fact::RoundUnpublished { .. }
            | Fact::ClockSet { .. }
            | Fact::LimitSet { .. } => false,
            facts!(not rounds) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::SheetImported { stages: _, rounds: _, dropped: _ }
            | Fact::RoundPaired { round: _, stage: _, matches: _, draw: _, proven_best: _, brackets: _ }
            | Fact::RoundMended(_)
            | Fact::DraftDiscarded { round: _ }
            | Fact::Explained { reason: _ }
            | Fact::RoundsCleared
            | Fact::RoundPublished { round: _, race: _ }
            | Fact::RoundUnpublished { round: _ } => fact.clone(),
            Fact::ClockSet { .. } | Fact::LimitSet { .. } => return None,
            facts!(not rounds) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::Explained { reason } => erase(Typed::General, reason),
            Fact::RoundMended(Mend { reason, removed, added, restored, round: _, kind: _, draw: _, is_undo: _ }) => {
                let seated = added.iter().flat_map(|one| one.entrants()).copied();
                erase(Typed::Among([&removed[..], restored].concat(), seated.collect()), reason)
            }
            Fact::SheetImported { stages: _, rounds: _, dropped: _ }
            | Fact::RoundPaired { round: _, stage: _, matches: _, draw: _, proven_best: _, brackets: _ }
            | Fact::DraftDiscarded { round: _ }
            | Fact::RoundPublished { round: _, race: _ }
            | Fact::RoundUnpublished { round: _ }
            | Fact::ClockSet { round: _, change: _ }
            | Fact::LimitSet { round: _, change: _ }
            | Fact::RoundsCleared => {}
            facts!(not rounds) => {}
        }
    }
}
