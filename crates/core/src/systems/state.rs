//! The state of cuts, and what each of their facts does to it.

use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, nothing_after, unchanged};
use crate::entrants::forgetting::typed::Visit;
use crate::systems::cut::{Cut, FixedCut};
use crate::{Entrant, EntrantId, Entry, Fact, Refusal, Tournament, facts};

impl Tournament {
    pub fn stage_index(&self) -> usize {
        self.cuts.len()
    }

    /// The one that began the stage being played. None in the first stage, and in one that was imported.
    pub fn cut(&self) -> Option<&Cut> {
        self.cuts.last()?.as_ref().map(|fixed| &fixed.cut)
    }

    /// The playoff's entrants by seed. Empty before it, and where neither a cut nor a sheet gave them.
    pub(crate) fn playoff_seeds(&self) -> &[EntrantId] {
        let imported = || self.round(self.first_round()).map(|first| &first.seeds);
        let seeds = self.stage().is_elimination().then(|| self.cut().map(|cut| &cut.finalists).or_else(imported));
        seeds.flatten().map_or(&[], Vec::as_slice)
    }

    /// That block's share of it, by seed. Where the blocks have merged, block 0 has them all.
    pub fn finalists_of(&self, block: u8) -> Option<Vec<EntrantId>> {
        let chosen = self.cut()?.finalists.iter().copied();
        Some(chosen.filter(|&id| self.is_in_block(&self.entrants[id], block)).collect())
    }

    fn has_a_bracket(&self, block: u8) -> bool {
        let opening = self.round(self.first_round()).and_then(|first| first.brackets.get(usize::from(block)));
        opening.map_or_else(
            || self.finalists_of(block).is_none_or(|chosen| !chosen.is_empty()),
            |seats| seats.iter().any(Option::is_some),
        )
    }

    /// False in a division that had no playoff while others did.
    pub fn had_a_cut(&self, entrant: &Entrant) -> bool {
        !self.stage().is_elimination() || self.division_of(entrant).is_none_or(|division| self.has_a_bracket(division))
    }

    pub(crate) fn is_finalist(&self, entrant: EntrantId) -> bool {
        self.cuts.iter().flatten().any(|fixed| fixed.cut.finalists.contains(&entrant))
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::LeftOutSet { entrant, left_out } => tournament.entrants.get_mut(*entrant).left_out = *left_out,
            Fact::CutFixed(cut) => {
                if let Some(draw) = cut.draw {
                    tournament.seed_mut().draws = draw.stream + 1;
                }
                let fixed = FixedCut { cut: cut.clone(), then: tournament.clone().into(), corrections: 0 };
                tournament.cuts.push(Some(fixed));
                cut.finalists.iter().for_each(|&id| tournament.entrants.get_mut(id).stage = tournament.cuts.len());
            }
            Fact::CutWithdrawn => {
                tournament.cuts.pop();
                for index in 0..tournament.entrants.ids_given() {
                    let entrant = tournament.entrants.get_mut(EntrantId::at(index));
                    entrant.stage = entrant.stage.min(tournament.cuts.len());
                }
            }
            facts!(not systems) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::LeftOutSet { entrant, .. } => tournament.has_entrant(entrant),
            Fact::CutFixed(cut) => {
                tournament.next_stage().is_some()
                    && tournament.draft().is_none()
                    && cut.draw.iter().all(|draw| tournament.is_next(draw))
                    && cut.finalists.iter().chain(&cut.tied).all(|id| tournament.lists(id))
            }
            Fact::CutWithdrawn => tournament.stage_index() > 0 && !tournament.stage_has_begun(),
            facts!(not systems) => false,
        }
    }

    fn opposite(
        &self,
        tournament: &Tournament,
        &Undoing { version, .. }: &Undoing,
        fact: Fact,
    ) -> Result<Fact, Refusal> {
        let entrants = tournament.entrants();
        let paired = tournament.rounds().len() as u32;
        Ok(match fact {
            Fact::LeftOutSet { entrant, left_out } => {
                unchanged(entrants[entrant].left_out == left_out)?;
                Fact::LeftOutSet { entrant, left_out: !left_out }
            }
            Fact::CutFixed(cut) => {
                let fixed_since = |entry: &Entry| {
                    !tournament.is_undone(entry.version) && matches!(entry.facts[..], [Fact::CutFixed(_)])
                };
                unchanged(tournament.cut() == Some(&cut) && !tournament.history_after(version).any(fixed_since))?;
                nothing_after(tournament.first_round() - 1, paired)?;
                Fact::CutWithdrawn
            }
            Fact::CutWithdrawn => return Err(Refusal::CannotBeUndone),
            facts!(not systems) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::CutFixed(_) | Fact::CutWithdrawn | Fact::LeftOutSet { .. } => true,
            facts!(not systems) => false,
        }
    }

    fn rests_on(&self, _: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::CutFixed(_) => {
                matches!(
                    unseen,
                    Fact::Dropped { .. }
                        | Fact::Reinstated { .. }
                        | Fact::LeftOutSet { .. }
                        | Fact::NationSet { .. }
                        | Fact::AgeSet { .. }
                ) || matches!(unseen, Fact::ResultSet { .. } | Fact::Configured { .. } | Fact::CutFixed(_))
            }
            Fact::CutWithdrawn | Fact::LeftOutSet { .. } => false,
            facts!(not systems) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::LeftOutSet { entrant: _, left_out: _ } | Fact::CutFixed(_) | Fact::CutWithdrawn => fact.clone(),
            facts!(not systems) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, _: Visit) {
        match fact {
            Fact::CutFixed(_) | Fact::CutWithdrawn | Fact::LeftOutSet { entrant: _, left_out: _ } => {}
            facts!(not systems) => {}
        }
    }
}
