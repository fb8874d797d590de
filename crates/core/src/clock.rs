//! The round clock. Only its start is stored, so a restart loses no time.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::command::Decision;
use crate::{Fact, Refusal, Stage, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub started_at: Timestamp,
    pub seconds: u32,
}

impl Clock {
    pub fn ends_at(&self) -> Timestamp {
        self.started_at.checked_add(SignedDuration::from_secs(self.seconds.into())).unwrap_or(Timestamp::MAX)
    }
}

pub(crate) fn start(tournament: &Tournament, now: Timestamp, number: u32) -> Decision {
    let round = tournament.existing_round(number)?;
    if tournament.is_race() {
        Err(Refusal::NoRoundClock)
    } else if !round.published {
        Err(Refusal::NotPublished { round: number })
    } else if round.clock.is_some() {
        Ok(vec![])
    } else if round.is_complete() {
        Err(Refusal::RoundOver { round: number })
    } else {
        Ok(vec![started(tournament.stage_of(round), now, number)])
    }
}

pub(crate) fn started(stage: &Stage, now: Timestamp, round: u32) -> Fact {
    Fact::ClockStarted { round, clock: Clock { started_at: now, seconds: stage.minutes * 60 } }
}
