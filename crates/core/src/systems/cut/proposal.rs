//! Who would go on if the cut were fixed now, and why.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::names;
use crate::standings::Standing;
use crate::{CutBy, CutRule, EntrantId, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub rule: CutRule,
    /// For each block or division.
    pub places: Vec<usize>,
    /// Everyone in the stage: by block, then in the order of choosing.
    pub candidates: Vec<Candidate>,
    /// Those whose nation matters to a cut by nation, and is not one of the ruleset's.
    pub without_nation: Vec<EntrantId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub entrant: EntrantId,
    pub block: u8,
    /// Within the block.
    pub rank: usize,
    pub(super) overall: usize,
    pub tier: Tier,
    pub chance: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutLine {
    /// The last who would go on, or be in the lot.
    pub below: EntrantId,
    pub places: usize,
    /// How many would be in the lot.
    pub level: usize,
}

/// Earlier ones are chosen first. Floor rules 3.2.4.1 and 3.2.4.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(tag = "tier", rename_all = "kebab-case")]
pub enum Tier {
    ByRank,
    WonEveryRound,
    /// With how many of those who won every round play the same nation.
    OneLoss {
        undefeated: usize,
    },
    /// Never chosen, even if places stay empty.
    MoreLosses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Chance {
    In,
    /// Level with others on the line, for fewer places than there are of them.
    Tied,
    Out,
    LeftOut,
    Dropped,
}

impl Tournament {
    pub(crate) fn places_by_group(&self, rule: CutRule) -> Vec<usize> {
        let (sizes, groups, places) = (self.attendance(), usize::from(self.ranked_groups()), rule.places as usize);
        let advised = |size| self.rules().advice_before_playoff(size).and_then(|advice| advice.places);
        let own = |&size: &usize| match Some(&size) == sizes.iter().max() {
            true => places,
            false => places.min(advised(size).unwrap_or_default() as usize),
        };
        if sizes.is_empty() { vec![places / groups; groups] } else { sizes.iter().map(own).collect() }
    }

    /// None unless another stage follows.
    pub fn proposal(&self) -> Option<Proposal> {
        let rule = self.next_stage()?.cut?;
        let mut proposal =
            Proposal { rule, places: self.places_by_group(rule), candidates: Vec::new(), without_nation: Vec::new() };
        for block in 0..self.ranked_groups() {
            let in_block = |row: &&Standing| {
                let entrant = &self.entrants()[row.entrant];
                entrant.stage == self.stage_index() && (self.ranked_groups() == 1 || row.block == Some(block))
            };
            let rows: Vec<&Standing> = self.standings().rows.iter().filter(in_block).collect();
            let tiers = match rule.by {
                CutBy::Rank => vec![Tier::ByRank; rows.len()],
                CutBy::Nation | CutBy::NationThenLot => self.tiers_by_nation(&rows),
            };
            let mut candidates: Vec<_> =
                rows.iter().zip(tiers).map(|(row, tier)| self.candidate(row, block, tier)).collect();
            candidates.sort_by_key(|one| one.tier);
            choose(&mut candidates, proposal.places[usize::from(block)], rule.by);
            let matters = |one: &&Candidate| match one.tier {
                Tier::WonEveryRound => true,
                Tier::OneLoss { .. } => !matches!(one.chance, Chance::LeftOut | Chance::Dropped),
                Tier::ByRank | Tier::MoreLosses => false,
            };
            let ids = candidates.iter().filter(matters).map(|one| one.entrant);
            let known =
                |id: &EntrantId| self.entrants()[*id].nation.as_ref().and_then(|nation| self.nation_named(nation));
            proposal.without_nation.extend(ids.filter(|id| known(id).is_none()));
            proposal.candidates.extend(candidates);
        }
        Some(proposal)
    }

    /// Where the line of a cut by rank runs through the standings, in each block or division that has places.
    pub fn lines_of_the_cut(&self) -> Vec<CutLine> {
        let is_shown = self.cut_with_odds().is_ok() && self.standings().after_round >= self.first_round();
        let Some(proposal) = is_shown.then(|| self.proposal()).flatten() else { return vec![] };
        let line = |block: &[Candidate]| {
            let last = block.iter().rfind(|one| matches!(one.chance, Chance::In | Chance::Tied))?;
            let level = block.iter().filter(|one| one.chance == Chance::Tied).count();
            Some(CutLine { below: last.entrant, places: proposal.places[usize::from(last.block)], level })
        };
        proposal.candidates.chunk_by(|a, b| a.block == b.block).filter_map(line).collect()
    }

    /// Someone eliminated by a second loss has not dropped, and can be chosen.
    fn candidate(&self, row: &Standing, block: u8, tier: Tier) -> Candidate {
        let entrant = &self.entrants()[row.entrant];
        let chance = match (entrant.is_active(), entrant.left_out) {
            (false, _) => Chance::Dropped,
            (true, true) => Chance::LeftOut,
            (true, false) => Chance::Out,
        };
        Candidate { entrant: row.entrant, block, rank: row.rank, overall: row.overall, tier, chance }
    }

    /// Every round not won is a loss. Nations are counted once, over all the undefeated, left out or not.
    fn tiers_by_nation(&self, rows: &[&Standing]) -> Vec<Tier> {
        let nation = |row: &Standing| names::fold(self.entrants()[row.entrant].nation.as_deref().unwrap_or_default());
        let losses = |row: &Standing| row.rounds - row.matches.won;
        let mut undefeated: HashMap<String, usize> = HashMap::new();
        rows.iter().filter(|row| losses(row) == 0).for_each(|row| *undefeated.entry(nation(row)).or_default() += 1);
        let tier = |row: &&Standing| match losses(row) {
            0 => Tier::WonEveryRound,
            1 => Tier::OneLoss { undefeated: undefeated.get(&nation(row)).copied().unwrap_or_default() },
            _ => Tier::MoreLosses,
        };
        rows.iter().map(tier).collect()
    }
}

fn choose(candidates: &mut [Candidate], places: usize, by: CutBy) {
    let eligible = |one: &&mut Candidate| one.chance == Chance::Out && one.tier != Tier::MoreLosses;
    let mut eligible: Vec<&mut Candidate> = candidates.iter_mut().filter(eligible).collect();
    let key = |one: &Candidate| (one.tier, if by == CutBy::NationThenLot { 0 } else { one.rank });
    let mut free = places;
    for level in eligible.chunk_by_mut(|a, b| key(a) == key(b)) {
        let chance = if level.len() <= free {
            Chance::In
        } else if free > 0 {
            Chance::Tied
        } else {
            Chance::Out
        };
        level.iter_mut().for_each(|one| one.chance = chance);
        free = free.saturating_sub(level.len());
    }
}
