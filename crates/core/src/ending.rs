//! When a Swiss stage is over. Floor rules 3.2.1.1.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Entrant, Field, Refusal, Tournament, input, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "after", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ending {
    /// The rounds advised for the size of round 1.
    Advised {},
    /// One more than advised, so that someone with one loss can still win.
    OneMore {},
    /// When this round of the event has been played.
    Rounds { rounds: u32 },
    /// When at most one entrant is undefeated.
    OneUndefeated {},
    /// When fewer than `count` are still in the event.
    FewerActive { count: u32 },
    /// When fewer than `count` are undefeated.
    FewerUndefeated { count: u32 },
}

impl Ending {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        match self {
            Self::Rounds { rounds } => input::within(Field::Rounds, rounds, 1..=limits::ROUNDS).map(|_| self),
            Self::FewerActive { count } | Self::FewerUndefeated { count } => {
                input::within(Field::Count, count, 2..=limits::ENTRANTS as u32).map(|_| self)
            }
            Self::Advised {} | Self::OneMore {} | Self::OneUndefeated {} => Ok(self),
        }
    }
}

impl Tournament {
    /// The entrants by which rounds are advised. It holds still from round 1, so drops do not shorten an event.
    pub fn field_size(&self) -> usize {
        match self.round(1).filter(|first| first.published) {
            Some(first) => first.seats,
            None => self.active().count(),
        }
    }

    /// The stage's last round, where that is known in advance.
    pub fn planned_rounds(&self) -> Option<u32> {
        let advised = || self.rules().advised_rounds(self.field_size());
        match self.stage().ending {
            Ending::Advised {} => Some(advised()),
            Ending::OneMore {} => Some(advised() + 1),
            Ending::Rounds { rounds } => Some(rounds),
            Ending::OneUndefeated {} | Ending::FewerActive { .. } | Ending::FewerUndefeated { .. } => None,
        }
    }

    /// Whether the stage's ending is reached once `played` rounds are complete.
    pub(crate) fn stage_is_over(&self, played: u32) -> bool {
        let undefeated = || self.active().filter(|entrant| self.is_undefeated(entrant, played)).count();
        played > 0
            && match self.stage().ending {
                Ending::OneUndefeated {} => undefeated() <= 1,
                Ending::FewerActive { count } => self.active().count() < count as usize,
                Ending::FewerUndefeated { count } => undefeated() < count as usize,
                _ => self.planned_rounds().is_some_and(|planned| played >= planned),
            }
    }

    /// A round that earned no more than a loss is a defeat: a missed one, and in Vanguard a draw.
    fn is_undefeated(&self, entrant: &Entrant, rounds: u32) -> bool {
        let points = self.rules().points;
        let earned = self.played_by(entrant).filter(|one| one.round <= rounds && points.of(one.outcome) > points.loss);
        earned.count() == rounds as usize
    }
}
