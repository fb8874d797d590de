//! The game's own final score, which settles a shared finish. Lower is better.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{RaceEnding, RaceLog};
use crate::engine::{input, limits};
use crate::{Change, Fact, Field, Match, MatchId, Refusal, Side, Tournament};

const A_GAME_ROUND: i32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreSheet {
    pub players: Vec<PlayerScore>,
    /// Game rounds completed.
    pub rounds: u16,
    #[serde(default)]
    pub victory_points: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerScore {
    pub threat: u16,
    /// Their threat then counts as 50.
    pub eliminated: bool,
    /// The threat cost of their dead heroes.
    pub dead_heroes: u16,
    /// Damage on their living heroes.
    pub damage: u16,
}

impl PlayerScore {
    pub const ELIMINATED_THREAT: i32 = 50;
}

impl ScoreSheet {
    pub fn total(&self) -> Result<i32, Refusal> {
        input::within(Field::Members, self.players.len() as u32, 1..=limits::MEMBERS as u32)?;
        let of_player = |player: &PlayerScore| {
            let threat = if player.eliminated { PlayerScore::ELIMINATED_THREAT } else { player.threat.into() };
            threat + i32::from(player.dead_heroes) + i32::from(player.damage)
        };
        let players: i32 = self.players.iter().map(of_player).sum();
        Ok(players + A_GAME_ROUND * i32::from(self.rounds) - i32::from(self.victory_points))
    }
}

impl Tournament {
    /// The figures behind that team's score, while they are what it adds up from.
    pub fn score_sheet(&self, one: &Match, team: Side) -> Option<ScoreSheet> {
        let log = self.race_log(one.id)?;
        let score = match one.table()?.result.map(|result| result.race) {
            None => log.state().scores[team.index()]?,
            Some(Some(RaceEnding::BothFinished { scores })) => scores[team.index()],
            Some(_) => return None,
        };
        log.sheets[team.index()].clone().filter(|sheet| sheet.total() == Ok(score))
    }
}

pub(super) fn sheet_set(log: &RaceLog, match_id: MatchId, team: Side, sheet: ScoreSheet) -> Option<Fact> {
    Change::of(log.sheets[team.index()].clone(), Some(sheet)).map(|change| Fact::ScoreSheetSet {
        match_id,
        team,
        change,
    })
}
