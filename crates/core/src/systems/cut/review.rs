//! What a correction after the cut means for its list, which stands all the same. Floor rules 3.2.4.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Candidate, Chance, Cut, Proposal};
use crate::{EntrantId, Tournament};

/// A cut, with how things stood when it was fixed.
#[derive(Clone, Debug)]
pub(crate) struct FixedCut {
    pub(crate) cut: Cut,
    pub(crate) then: Arc<Tournament>,
    /// Of the results that it rests on.
    pub(crate) corrections: usize,
}

impl FixedCut {
    /// Those who could be chosen.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = EntrantId> {
        let ranked = self.then.standings().rows.iter().map(|row| &self.then.entrants()[row.entrant]);
        ranked.filter(|one| one.is_active() && !one.left_out).map(|one| one.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// Those who were not chosen, and would now be, or be level on the line.
    pub would_enter: Vec<EntrantId>,
    /// Those who were chosen, and would now not be, or only by lot.
    pub would_leave: Vec<EntrantId>,
    pub seeds_differ: bool,
}

impl Review {
    pub fn still_follows(&self) -> bool {
        *self == Self::default()
    }
}

pub(crate) fn review(cut: &Cut, now: &Proposal) -> Review {
    let seeds: HashMap<EntrantId, usize> = cut.finalists.iter().copied().zip(0..).collect();
    let (mut chosen, others): (Vec<&Candidate>, Vec<_>) =
        now.candidates.iter().partition(|one| seeds.contains_key(&one.entrant));
    let had_the_lot = |one: &Candidate| one.chance == Chance::Tied && cut.tied.contains(&one.entrant);
    let would_enter = others.iter().filter(|one| matches!(one.chance, Chance::In | Chance::Tied) && !had_the_lot(one));
    let would_leave = chosen.iter().filter(|one| one.chance != Chance::In && !had_the_lot(one));
    let (would_enter, would_leave) =
        (would_enter.map(|one| one.entrant).collect(), would_leave.map(|one| one.entrant).collect());
    chosen.sort_by_key(|one| (one.block, seeds[&one.entrant]));
    Review { would_enter, would_leave, seeds_differ: !chosen.is_sorted_by_key(|one| (one.block, one.rank)) }
}
