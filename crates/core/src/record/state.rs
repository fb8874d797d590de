//! The state of seeds, and what each of their facts does to it.

use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::Undoing;
use crate::entrants::forgetting::typed::Visit;
use crate::record::seeds;
use crate::{DrawRef, Fact, Refusal, Seed, Tournament, facts};

impl Tournament {
    pub fn seeds(&self) -> &[Seed] {
        &self.seeds
    }

    pub fn seed(&self) -> &Seed {
        &self.seeds[self.seeds.len() - 1]
    }

    pub fn is_closed(&self) -> bool {
        self.seed().revealed
    }

    pub(crate) fn seed_mut(&mut self) -> &mut Seed {
        let last = self.seeds.len() - 1;
        &mut self.seeds[last]
    }

    pub(crate) fn is_next(&self, draw: &DrawRef) -> bool {
        draw.seed == self.seeds.len() - 1 && draw.stream < u64::MAX
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::MixedIntoSeed { value } => tournament.seed_mut().mixed_in = Some(value.clone()),
            Fact::Closed => tournament.seed_mut().revealed = true,
            Fact::Reopened { seed } => tournament.seeds.push(Seed::new(*seed)),
            Fact::Upheld => {
                tournament.matches_when_restored =
                    tournament.matches_when_restored.or(Some(tournament.match_ids_given()));
            }
            facts!(not record) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::MixedIntoSeed { .. } | Fact::Closed | Fact::Upheld => true,
            Fact::Reopened { .. } => tournament.is_closed(),
            facts!(not record) => false,
        }
    }

    fn opposite(
        &self,
        tournament: &Tournament,
        &Undoing { context, .. }: &Undoing,
        fact: Fact,
    ) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::Closed => seeds::reopen(tournament, context).ok_or(Refusal::ChangedSince)?,
            Fact::MixedIntoSeed { .. } | Fact::Reopened { .. } | Fact::Upheld => return Err(Refusal::CannotBeUndone),
            facts!(not record) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::MixedIntoSeed { .. } | Fact::Closed | Fact::Reopened { .. } | Fact::Upheld => false,
            facts!(not record) => false,
        }
    }

    fn rests_on(&self, _: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::Closed => {
                matches!(unseen, Fact::ResultSet { .. } | Fact::Configured { .. } | Fact::CutFixed(_))
                    || matches!(unseen, Fact::Reopened { .. } | Fact::CallSet(_) | Fact::PenaltySet(_))
            }
            Fact::MixedIntoSeed { .. } | Fact::Reopened { .. } | Fact::Upheld => false,
            facts!(not record) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::MixedIntoSeed { value: _ } | Fact::Closed | Fact::Reopened { seed: _ } => fact.clone(),
            Fact::Upheld => return None,
            facts!(not record) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, _: Visit) {
        match fact {
            Fact::MixedIntoSeed { value: _ } | Fact::Closed | Fact::Reopened { seed: _ } | Fact::Upheld => {}
            facts!(not record) => {}
        }
    }
}
