//! The one thing to do next.

use serde::Serialize;

use crate::{System, Tournament, limits};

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
            let (round, untouched) = (open.number, !self.is_race() && open.clock.is_none() && open.open == open.tables);
            return if untouched { Step::StartClock { round } } else { Step::EnterResults { round } };
        }
        let can_play_on = enough && played < limits::ROUNDS && self.stage().system == System::Swiss;
        if played == 0 && !enough {
            Step::Register
        } else if !can_play_on || self.stage_is_over(played) {
            Step::Close { can_play_on }
        } else {
            Step::Pair { round: played + 1 }
        }
    }
}
