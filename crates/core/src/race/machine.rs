//! One race as a state machine. Times are Unix milliseconds.
//!
//! The clock page has a copy of this, to go on without a network. Both must pass `tests/race-vectors.json`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::RaceEnding;
use crate::Side;

/// Three phase groups, each played by one team and then the other.
const TURNS_A_GAME_ROUND: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tap {
    pub at: i64,
    /// The team whose link sent it. None for staff.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Side>,
    #[serde(flatten)]
    pub does: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Move {
    Start,
    Pass,
    Finish { score: Option<i32> },
    Eliminated,
    Pause,
    Resume,
    Flag,
    Stop,
    Score { team: Side, score: i32 },
    TakeBack,
    Adjust { team: Side, seconds: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Finished,
    Eliminated,
}

/// Each pair is in the order of the match's entrants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RaceState {
    pub starter: Side,
    pub started: bool,
    /// Counted from 0. The starter has the even ones, also when the other's are skipped.
    pub turn: u32,
    /// As of `since` for the team on the clock.
    pub left: [i64; 2],
    /// None while the clock stands.
    pub since: Option<i64>,
    pub paused: bool,
    pub fates: [Option<Fate>; 2],
    pub scores: [Option<i32>; 2],
    pub ending: Option<RaceEnding>,
    /// The team whose link sent the deciding tap, and so cannot confirm it.
    pub claimed_by: Option<Side>,
    /// The state just before the last tap, while that can be taken back.
    previous: Option<Box<RaceState>>,
}

impl RaceState {
    pub fn new(starter: Side, minutes: u32) -> Self {
        Self {
            starter,
            started: false,
            turn: 0,
            left: [i64::from(minutes) * 60_000; 2],
            since: None,
            paused: false,
            fates: [None; 2],
            scores: [None; 2],
            ending: None,
            claimed_by: None,
            previous: None,
        }
    }

    pub fn active(&self) -> Side {
        self.on_clock_in(self.turn)
    }

    pub fn on_clock_in(&self, turn: u32) -> Side {
        if turn.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    pub fn game_round(&self) -> u32 {
        self.turn / TURNS_A_GAME_ROUND + 1
    }

    pub fn phase_group(&self) -> u32 {
        self.turn / 2 % 3 + 1
    }

    /// When the running clock reaches zero. Reaching it decides nothing, as an earlier tap may still be on its way.
    pub fn runs_out_at(&self, team: Side) -> Option<i64> {
        self.since.filter(|_| team == self.active()).map(|since| since + self.left[team.index()])
    }

    pub fn left_at(&self, team: Side, now: i64) -> i64 {
        let left = self.left[team.index()];
        self.runs_out_at(team).map_or(left, |end| (end - now).clamp(0, left))
    }

    pub fn awaits_scores(&self) -> bool {
        self.ending.is_none() && self.fates == [Some(Fate::Finished); 2]
    }

    pub fn in_play(&self) -> bool {
        self.started && self.ending.is_none() && !self.awaits_scores()
    }

    /// None if the tap means nothing in this state.
    pub fn after(&self, tap: Tap) -> Option<Self> {
        let mut before = Self { previous: None, ..self.clone() };
        before.left[self.active().index()] = self.left_at(self.active(), tap.at);
        before.since = self.since.map(|_| tap.at);
        let mut next = before.clone();
        let (playing, out_of_time) = (self.in_play(), before.left[self.active().index()] == 0);
        match tap.does {
            // Or a team whose flag has fallen could charge its overrun to the other.
            Move::TakeBack if playing && out_of_time => return None,
            Move::TakeBack => return self.taken_back(&before, tap.at),
            Move::Adjust { team, seconds } => return Some(self.adjusted(before, team, seconds)),
            Move::Start if !self.started => next.started = true,
            Move::Pause if playing && !self.paused => next.paused = true,
            Move::Resume if playing && self.paused => next.paused = false,
            Move::Pass | Move::Finish { .. } | Move::Eliminated | Move::Flag if playing && out_of_time => next.fall(),
            Move::Pass if playing => next.end_turn(None),
            Move::Eliminated if playing => next.end_turn(Some(Fate::Eliminated)),
            Move::Finish { score } if playing => {
                next.scores[self.active().index()] = score;
                next.end_turn(Some(Fate::Finished));
            }
            Move::Score { team, score } if self.ending.is_none() && self.fate(team) == Some(Fate::Finished) => {
                next.scores[team.index()] = Some(score);
            }
            Move::Stop if self.ending.is_none() && !self.awaits_scores() => next.stop(),
            _ => return None,
        }
        if let (true, [Some(first), Some(second)]) = (next.awaits_scores(), next.scores) {
            next.ending = Some(RaceEnding::BothFinished { scores: [first, second] });
        }
        next.claimed_by = next.ending.and(tap.by);
        next.since = (next.in_play() && !next.paused).then_some(tap.at);
        // A score sheet leaves the finish that it follows within reach.
        if self.awaits_scores() {
            before.previous = self.previous.as_ref().map(|last| last.previous.as_ref().unwrap_or(last).clone());
        }
        // Teams pause to discuss a wrong tap, so that must not put it out of reach.
        next.previous =
            if matches!(tap.does, Move::Pause | Move::Resume) { self.previous.clone() } else { Some(Box::new(before)) };
        Some(next)
    }

    fn fate(&self, team: Side) -> Option<Fate> {
        self.fates[team.index()]
    }

    fn team_that_is(&self, fate: Fate) -> Option<Side> {
        Side::BOTH.into_iter().find(|&team| self.fate(team) == Some(fate))
    }

    fn end_turn(&mut self, fate: Option<Fate>) {
        use Fate::{Eliminated, Finished};
        let (team, other) = (self.active(), self.active().other());
        self.fates[team.index()] = fate;
        self.ending = match (fate, self.fate(other)) {
            (Some(Finished), Some(Finished)) => None,
            (_, Some(Finished)) => Some(RaceEnding::Finished { team: other }),
            (Some(Eliminated), Some(Eliminated)) => Some(RaceEnding::BothEliminated {}),
            // Only the starter, finishing first, owes the other a turn.
            (Some(Finished), theirs) if theirs.is_some() || team != self.starter => Some(RaceEnding::Finished { team }),
            (_, theirs) => {
                // A survivor plays on alone, and wins by lasting the game round.
                let next = self.turn + if theirs.is_some() { 2 } else { 1 };
                let lasted = next / TURNS_A_GAME_ROUND > self.turn / TURNS_A_GAME_ROUND;
                let beaten = self.team_that_is(Eliminated).filter(|_| lasted);
                self.turn = if beaten.is_some() { self.turn } else { next };
                beaten.map(|team| RaceEnding::Eliminated { team })
            }
        };
    }

    fn fall(&mut self) {
        self.ending = Some(match self.fate(self.active().other()) {
            Some(Fate::Eliminated) => RaceEnding::BothEliminated {},
            _ => RaceEnding::OutOfTime { team: self.active() },
        });
    }

    /// What has already happened to one team still counts.
    fn stop(&mut self) {
        let finished = self.team_that_is(Fate::Finished).map(|team| RaceEnding::Finished { team });
        let eliminated = self.team_that_is(Fate::Eliminated).map(|team| RaceEnding::Eliminated { team });
        self.ending = finished.or(eliminated).or(Some(RaceEnding::Stopped {}));
    }

    /// Time that ran since the tap goes to the team whose turn it really was. Time that stood goes to nobody.
    fn taken_back(&self, now: &Self, at: i64) -> Option<Self> {
        let mut state = *self.previous.clone()?;
        if state.started {
            let ran = state.left.iter().sum::<i64>() - now.left.iter().sum::<i64>();
            let left = &mut state.left[state.active().index()];
            *left = (*left - ran.max(0)).max(0);
        }
        state.paused = self.paused && state.started;
        state.since = (state.in_play() && !state.paused).then_some(at);
        Some(state)
    }

    /// Giving time to a team whose flag fell lifts the flag, and leaves the clock paused.
    fn adjusted(&self, mut state: Self, team: Side, seconds: i32) -> Self {
        let fell = self.ending.is_some() && team == self.active() && self.left[team.index()] == 0;
        match &self.previous {
            Some(before) if fell && seconds > 0 => state = Self { paused: true, since: None, ..*before.clone() },
            previous => state.previous = previous.clone(),
        }
        let shift = |state: &mut Self| {
            state.left[team.index()] = (state.left[team.index()] + i64::from(seconds) * 1000).max(0);
        };
        shift(&mut state);
        state.previous.as_deref_mut().map(shift);
        state
    }
}
