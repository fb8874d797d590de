//! The round clock. Only instants are stored, so a restart loses no time. Floor rules 2.2 and 5.2.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::{Change, Fact, Field, Match, MatchId, Refusal, Round, Stage, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// When play begins, which is ahead during preparation. A pause moves it on by its length.
    pub started_at: Timestamp,
    /// The stage's limit at that time.
    pub seconds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_at: Option<Timestamp>,
}

/// One round's own time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Minutes(u32),
    Lifted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Untimed,
    /// Preparation lasts until `starts_at`.
    Running {
        starts_at: Timestamp,
        ends_at: Timestamp,
    },
    /// `left` is in seconds, and negative after time.
    Paused {
        left: i64,
    },
}

impl Time {
    pub fn ends_at(self) -> Option<Timestamp> {
        if let Self::Running { ends_at, .. } = self { Some(ends_at) } else { None }
    }

    /// In seconds. None without a limit.
    pub fn left(self, now: Timestamp) -> Option<i64> {
        match self {
            Self::Untimed => None,
            Self::Running { starts_at, ends_at } => Some(ends_at.duration_since(now.max(starts_at)).as_secs()),
            Self::Paused { left } => Some(left),
        }
    }
}

/// What judges have given one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, utoipa::ToSchema)]
pub struct Extension {
    pub seconds: u32,
    pub turns: u32,
}

fn later(instant: Timestamp, by: SignedDuration) -> Timestamp {
    instant.checked_add(by).unwrap_or(Timestamp::MAX)
}

impl Round {
    /// None until the clock is started, unless the limit is lifted.
    pub fn time(&self) -> Option<Time> {
        self.time_with(0)
    }

    /// In seconds. None if its limit is lifted.
    fn length(&self, clock: Clock) -> Option<u32> {
        match self.limit {
            Some(Limit::Lifted) => None,
            Some(Limit::Minutes(minutes)) => Some(minutes * 60),
            None => Some(clock.seconds),
        }
    }

    fn time_with(&self, extension: u32) -> Option<Time> {
        if self.limit == Some(Limit::Lifted) {
            return Some(Time::Untimed);
        }
        let (Clock { started_at: starts_at, paused_at, .. }, seconds) = (self.clock?, self.length(self.clock?)?);
        let ends_at = later(starts_at, SignedDuration::from_secs(i64::from(seconds) + i64::from(extension)));
        let running = Time::Running { starts_at, ends_at };
        Some(paused_at.and_then(|at| running.left(at)).map_or(running, |left| Time::Paused { left }))
    }
}

impl Tournament {
    /// With the table's extension.
    pub fn time_at(&self, one: &Match) -> Option<Time> {
        self.round(one.round)?.time_with(self.notes(one.id).extension.seconds)
    }
}

/// A round that is being played by the clock.
fn timed(tournament: &Tournament, number: u32) -> Result<&Round, Refusal> {
    let round = tournament.existing_round(number)?;
    if !tournament.rules().has_round_clock() {
        Err(Refusal::NoRoundClock)
    } else if !round.published {
        Err(Refusal::NotPublished { round: number })
    } else if round.is_complete() {
        Err(Refusal::RoundOver { round: number })
    } else {
        Ok(round)
    }
}

fn set(round: &Round, after: Clock) -> Vec<Fact> {
    let change = Change::of(round.clock, Some(after));
    change.map(|change| Fact::ClockSet { round: round.number, change }).into_iter().collect()
}

fn fresh(stage: &Stage, now: Timestamp, preparation: u32) -> Clock {
    let started_at = later(now, SignedDuration::from_mins(preparation.into()));
    Clock { started_at, seconds: stage.minutes * 60, paused_at: None }
}

/// For a round that the same command publishes.
pub(crate) fn prepared(tournament: &Tournament, now: Timestamp, round: u32) -> Fact {
    let after = Some(fresh(tournament.stage(), now, tournament.settings().floor.preparation));
    Fact::ClockSet { round, change: Change { before: None, after } }
}

pub(crate) fn prepare(tournament: &Tournament, now: Timestamp, number: u32) -> Decision {
    if tournament.existing_round(number)?.clock.is_some() {
        return Ok(vec![]);
    }
    timed(tournament, number).map(|_| vec![prepared(tournament, now, number)])
}

/// Cuts short what is left of the preparation.
pub(crate) fn start(tournament: &Tournament, now: Timestamp, number: u32) -> Decision {
    let begun = |clock: Clock| clock.started_at <= clock.paused_at.unwrap_or(now);
    if tournament.existing_round(number)?.clock.is_some_and(begun) {
        return Ok(vec![]);
    }
    let round = timed(tournament, number)?;
    Ok(set(round, fresh(tournament.stage_of(round), now, 0)))
}

pub(crate) fn pause(tournament: &Tournament, now: Timestamp, number: u32) -> Decision {
    let round = timed(tournament, number)?;
    let clock = round.clock.ok_or(Refusal::ClockNotStarted { round: number })?;
    Ok(set(round, Clock { paused_at: clock.paused_at.or(Some(now)), ..clock }))
}

pub(crate) fn resume(tournament: &Tournament, now: Timestamp, number: u32) -> Decision {
    let round = timed(tournament, number)?;
    let clock = round.clock.ok_or(Refusal::ClockNotStarted { round: number })?;
    let stood = clock.paused_at.map_or(SignedDuration::ZERO, |at| now.duration_since(at));
    Ok(set(round, Clock { started_at: later(clock.started_at, stood), paused_at: None, ..clock }))
}

/// A draft can have one too, so that it is announced with the pairings.
pub(crate) fn set_limit(tournament: &Tournament, number: u32, minutes: Option<u32>) -> Decision {
    let round = tournament.existing_round(number)?;
    if round.published || !tournament.rules().has_round_clock() {
        timed(tournament, number)?;
    }
    let minutes = minutes.map(|minutes| input::within(Field::Minutes, minutes, 1..=limits::MINUTES)).transpose()?;
    Ok(limit(number, round.limit, minutes.map_or(Limit::Lifted, Limit::Minutes)).into_iter().collect())
}

/// A paused clock stays paused. The round's limit is raised if it is less than that.
pub(crate) fn set_left(tournament: &Tournament, now: Timestamp, number: u32, seconds: u32) -> Decision {
    let round = timed(tournament, number)?;
    let left = input::within(Field::Seconds, seconds, 0..=limits::MINUTES * 60)?;
    let clock = round.clock.unwrap_or_else(|| fresh(tournament.stage_of(round), now, 0));
    let raised = round.length(clock).is_none_or(|length| length < left).then(|| left.div_ceil(60).max(1));
    let length = raised.map(|minutes| minutes * 60).or(round.length(clock)).unwrap_or(left);
    let started_at = later(now, -SignedDuration::from_secs((length - left).into()));
    let limit = raised.and_then(|minutes| limit(number, round.limit, Limit::Minutes(minutes)));
    let clock = Clock { started_at, paused_at: clock.paused_at.map(|_| now), ..clock };
    Ok(limit.into_iter().chain(set(round, clock)).collect())
}

pub(crate) fn limit(round: u32, before: Option<Limit>, after: Limit) -> Option<Fact> {
    Change::of(before, Some(after)).map(|change| Fact::LimitSet { round, change })
}

/// Floor rules 1.2.3 and 2.2.
pub(crate) fn extend(tournament: &Tournament, match_id: MatchId, seconds: u32, turns: u32, reason: &str) -> Decision {
    give(tournament, match_id, seconds, turns, input::text(Field::Reason, reason)?)
}

pub(crate) fn give(tournament: &Tournament, match_id: MatchId, seconds: u32, turns: u32, reason: String) -> Decision {
    let (_, table) = tournament.published_table(match_id)?;
    let given = tournament.notes(match_id).extension;
    let seconds = input::within(Field::Seconds, seconds, u32::from(turns == 0)..=limits::MINUTES * 60 - given.seconds)?;
    let turns = input::within(Field::Turns, turns, 0..=limits::EXTRA_TURNS - given.turns)?;
    if !tournament.rules().has_round_clock() {
        Err(Refusal::NoRoundClock)
    } else if table.result.is_some() {
        Err(Refusal::MatchOver { table: table.number })
    } else {
        Ok(vec![Fact::TimeExtended { match_id, seconds: seconds as i32, turns: turns as i32, reason }])
    }
}
