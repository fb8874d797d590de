//! The one thing to do next.

use serde::Serialize;

use crate::Tournament;
use crate::engine::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub enum Step {
    /// Fewer than two have entered.
    Register,
    Pair {
        round: u32,
    },
    /// The draft no longer fits the field.
    Redraw {
        round: u32,
    },
    Publish {
        round: u32,
    },
    StartClock {
        round: u32,
    },
    EnterResults {
        round: u32,
    },
    /// A mirror has every result of its last save, and the event goes on.
    ImportSave,
    /// The stage is over, and another follows.
    Cut {
        can_play_on: bool,
    },
    /// The ending is reached, or no further round is possible.
    Close {
        can_play_on: bool,
    },
    Closed,
}

impl Tournament {
    pub fn next_step(&self) -> Step {
        let played = self.published_rounds();
        let enough = self.active().nth(1).is_some();
        if self.is_closed() {
            return Step::Closed;
        }
        if let Some(draft) = self.draft() {
            let round = draft.number;
            return if self.draft_is_outdated() { Step::Redraw { round } } else { Step::Publish { round } };
        }
        if let Some(open) = self.rounds().iter().find(|round| !round.is_complete()) {
            let (round, untouched) =
                (open.number, self.rules().has_round_clock() && open.time().is_none() && open.open == open.tables);
            return if untouched { Step::StartClock { round } } else { Step::EnterResults { round } };
        }
        if let Some(source) = &self.settings().mirror {
            return if source.finished { Step::Close { can_play_on: false } } else { Step::ImportSave };
        }
        if played == 0 && !enough {
            return Step::Register;
        }
        if self.has_round_to_pair(played) && played < limits::ROUNDS {
            return Step::Pair { round: played + 1 };
        }
        let can_play_on = self.can_play_on();
        if self.next_stage().is_some() && self.stage_has_begun() {
            Step::Cut { can_play_on }
        } else {
            Step::Close { can_play_on }
        }
    }

    pub(crate) fn has_round_to_pair(&self, played: u32) -> bool {
        self.has_enough_to_pair() && !self.stage_is_over(played)
    }

    /// A bracket under way knows for itself: a match for third place is between two who are out.
    pub(crate) fn has_enough_to_pair(&self) -> bool {
        let has_two = match self.pairs_by_division() {
            true => self.division_sizes(self.active()).into_iter().any(|size| size > 1),
            false => self.active().nth(1).is_some(),
        };
        has_two || self.stage().is_elimination() && self.published_rounds() >= self.first_round()
    }
}
