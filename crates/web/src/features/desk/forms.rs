//! The forms of results that are more than a score, of the time left and of an announcement.

use std::collections::BTreeMap;

use roundcall_core::race::{PlayerScore, RaceEnding, ScoreSheet};
use roundcall_core::{Command, MatchId, Score, Side};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::forms::{CommandForm, Kind, typed_score};

/// By side, and then by seat.
type EachPlayer<T> = BTreeMap<usize, BTreeMap<usize, T>>;

/// Both score sheets of a shared finish. An empty box counts as 0.
#[derive(Deserialize)]
pub(super) struct Scores {
    #[serde(rename = "match")]
    match_id: MatchId,
    reason: Option<String>,
    threat: EachPlayer<Option<u16>>,
    eliminated: EachPlayer<bool>,
    dead_heroes: EachPlayer<Option<u16>>,
    damage: EachPlayer<Option<u16>>,
    rounds: BTreeMap<usize, Option<u16>>,
    victory_points: BTreeMap<usize, Option<u16>>,
}

impl Scores {
    fn sheet(&self, side: usize) -> ScoreSheet {
        let player = |seat: &usize| {
            let figure = |all: &EachPlayer<Option<u16>>| *all.get(&side)?.get(seat)?;
            PlayerScore {
                threat: figure(&self.threat).unwrap_or_default(),
                eliminated: self.eliminated.get(&side).and_then(|team| team.get(seat)) == Some(&true),
                dead_heroes: figure(&self.dead_heroes).unwrap_or_default(),
                damage: figure(&self.damage).unwrap_or_default(),
            }
        };
        let figure = |both: &BTreeMap<usize, Option<u16>>| both.get(&side).copied().flatten().unwrap_or_default();
        ScoreSheet {
            players: self.threat.get(&side).into_iter().flat_map(BTreeMap::keys).map(player).collect(),
            rounds: figure(&self.rounds),
            victory_points: figure(&self.victory_points),
        }
    }
}

impl CommandForm for Scores {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let sheets = [self.sheet(0), self.sheet(1)];
        let ending = RaceEnding::BothFinished { scores: [sheets[0].total()?, sheets[1].total()?] };
        Ok(Command::RecordRace {
            match_id: self.match_id,
            ending,
            sheets: Some(sheets),
            reason: self.reason,
            drops: vec![],
        })
    }
}

/// A team match, in one of three ways.
#[derive(Deserialize)]
pub(super) struct Seats {
    #[serde(rename = "match")]
    match_id: MatchId,
    reason: Option<String>,
    undo_later: bool,
    /// One that both lose has no seats to tell.
    result: Option<String>,
    /// From a key: the seats and the deciding game, as JSON.
    seats: Option<String>,
    /// From the lists under the keys.
    seat: Vec<Option<Score>>,
    decider: Option<Score>,
}

impl CommandForm for Seats {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let Self { match_id, reason, undo_later, .. } = self;
        Ok(match (self.result.as_deref().map(typed_score).transpose()?, reason) {
            (Some(result), Some(reason)) => Command::CorrectResult { match_id, result, reason, undo_later },
            (Some(result), None) => Command::RecordResult { match_id, result, drops: vec![] },
            (None, reason) => {
                let (seats, decider) = match self.seats {
                    Some(keyed) => serde_json::from_str(&keyed).map_err(Problem::malformed)?,
                    None => (self.seat.into_iter().flatten().collect(), self.decider),
                };
                Command::RecordSeats { match_id, seats, decider, reason, undo_later, drops: vec![] }
            }
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Announcement {
    text: String,
    minutes: Option<u32>,
}

impl CommandForm for Announcement {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        Ok(Command::Announce { text: self.text, minutes: self.minutes })
    }
}

/// For a round, or for one team of a race.
#[derive(Deserialize)]
pub(super) struct TimeLeft {
    minutes: u16,
    seconds: Option<u16>,
    round: Option<u32>,
    #[serde(rename = "match")]
    match_id: Option<MatchId>,
    team: Option<Side>,
    reason: String,
}

impl CommandForm for TimeLeft {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let seconds = u32::from(self.minutes) * 60 + u32::from(self.seconds.unwrap_or_default());
        match (self.match_id.zip(self.team), self.round) {
            (Some((match_id, team)), _) => Ok(Command::SetRaceTime { match_id, team, seconds, reason: self.reason }),
            (None, Some(round)) => Ok(Command::SetTimeLeft { round, seconds }),
            (None, None) => Err(Problem::malformed("give a round, or a match and a team")),
        }
    }
}
