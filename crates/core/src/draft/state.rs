//! The state of a booster draft, and what each of its facts does to it.

use std::collections::HashSet;

use super::dealing::MOST_PODS;
use super::{DraftClock, DraftPods};
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, nothing_after, reversed, unchanged};
use crate::entrants::forgetting::typed::Visit;
use crate::{Fact, Refusal, Tournament, facts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Booster {
    pub(crate) pods: DraftPods,
    /// What those were before each change, which is all that an undo may bring back.
    pub(crate) earlier: Vec<DraftPods>,
    /// By lot.
    pub(crate) deals: u32,
    pub(crate) clock: Option<DraftClock>,
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::DraftDealt { change, draw } => {
                if let Some(draw) = draw {
                    tournament.seed_mut().draws = draw.stream + 1;
                    tournament.booster.deals += 1;
                }
                let before = std::mem::replace(&mut tournament.booster.pods, change.after.clone());
                tournament.booster.earlier.push(before);
            }
            Fact::DraftClockSet(change) => tournament.booster.clock = change.after,
            facts!(not draft) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::DraftDealt { change, draw } => {
                let is_valid = |pods: &DraftPods| {
                    let mut seated = HashSet::new();
                    pods.len() <= MOST_PODS
                        && pods.iter().flatten().all(|id| tournament.has_entrant(id) && seated.insert(*id))
                };
                tournament.rounds().is_empty()
                    && draw.iter().all(|draw| tournament.is_next(draw))
                    && is_valid(&change.before)
                    && is_valid(&change.after)
            }
            Fact::DraftClockSet(_) => true,
            facts!(not draft) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, _: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::DraftDealt { change, .. } => {
                nothing_after(0, tournament.rounds().len() as u32)?;
                unchanged(!change.before.is_empty() || tournament.booster.clock.is_none())?;
                Fact::DraftDealt { change: reversed(change, tournament.booster.pods.clone())?, draw: None }
            }
            Fact::DraftClockSet(change) => Fact::DraftClockSet(reversed(change, tournament.booster.clock)?),
            facts!(not draft) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::DraftDealt { .. } | Fact::DraftClockSet(_) => false,
            facts!(not draft) => false,
        }
    }

    fn rests_on(&self, _: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::DraftDealt { draw, .. } => {
                draw.is_some() && matches!(unseen, Fact::DraftDealt { .. } | Fact::DraftClockSet(_))
            }
            Fact::DraftClockSet(_) => matches!(unseen, Fact::DraftClockSet(_)),
            facts!(not draft) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        match fact {
            Fact::DraftDealt { change: _, draw: _ } => Some(fact.clone()),
            Fact::DraftClockSet(_) => None,
            facts!(not draft) => None,
        }
    }

    fn erase(&self, fact: &mut Fact, _: Visit) {
        match fact {
            Fact::DraftDealt { change: _, draw: _ } | Fact::DraftClockSet(_) => {}
            facts!(not draft) => {}
        }
    }
}
