//! The event as it stood after an earlier round or stage.

use std::borrow::Cow;
use std::sync::Arc;

use super::Standings;
use crate::engine::tournament::Tournament;
use crate::systems::cut::{Review, review};
use crate::{EntrantId, Fact, Refusal, Status};

impl Tournament {
    /// A copy without the later rounds and those who came for them. Corrections made since stay.
    fn rewound_to(&self, round: u32) -> Option<Self> {
        let stage = self.round(round)?.stage;
        let rounds = (round + 1..=self.rounds.len() as u32).rev().map(|round| Fact::DraftDiscarded { round });
        let mut copy =
            self.with(&rounds.chain((stage..self.stage_index()).map(|_| Fact::CutWithdrawn)).collect::<Vec<_>>());
        for entrant in self.entrants.iter() {
            if !copy.entrants[entrant.id].was_paired() && self.published_rounds() > round {
                copy.entrants.unlist(entrant.id);
            } else if matches!(entrant.status, Status::Dropped { after_round } if after_round > round) {
                copy.entrants.get_mut(entrant.id).status = Status::Active;
            }
        }
        copy.standings.take();
        Some(copy)
    }

    /// None unless that round is complete.
    pub fn standings_after(&self, round: u32) -> Option<Arc<Standings>> {
        self.round(round).filter(|round| round.is_complete())?;
        let is_latest = round == self.standings().after_round && round >= self.first_round();
        Some(if is_latest { self.shared_standings() } else { self.rewound_to(round)?.shared_standings() })
    }

    /// The event as it was at that stage's cut, for the stage's own standings. Without a stage, the event as it is.
    pub fn at_end_of(&self, stage: Option<usize>) -> Result<Cow<'_, Self>, Refusal> {
        let finished = |stage: usize| match self.cuts.get(stage)? {
            Some(fixed) => Some(Cow::Borrowed(&*fixed.then)),
            None => self.rewound_to(self.rounds.iter().rfind(|round| round.stage == stage)?.number).map(Cow::Owned),
        };
        stage.map_or(Some(Cow::Borrowed(self)), finished).ok_or(Refusal::StageNotFinished)
    }

    /// Whether the latest cut follows from its results as they are now. None while none has been corrected since.
    pub fn review_of_cut(&self) -> Option<Review> {
        let fixed = self.cuts.last()?.as_ref().filter(|fixed| fixed.corrections > 0)?;
        let mut then = self.rewound_to(self.first_round() - 1)?;
        // Only the results may differ: whoever has left since was there to be chosen.
        for id in (0..self.entrants.ids_given()).map(EntrantId::at) {
            then.entrants.get_mut(id).left_out = true;
        }
        for id in fixed.candidates() {
            let entrant = then.entrants.get_mut(id);
            (entrant.status, entrant.left_out, entrant.disqualified) = (Status::Active, false, false);
        }
        Some(review(&fixed.cut, &then.proposal()?))
    }
}
