//! The game's own final score, which settles a shared finish. Lower is better.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Field, Refusal, input, limits};

const ELIMINATED_THREAT: i32 = 50;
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

impl ScoreSheet {
    pub fn total(&self) -> Result<i32, Refusal> {
        input::within(Field::Members, self.players.len() as u32, 1..=limits::MEMBERS as u32)?;
        let of_player = |player: &PlayerScore| {
            let threat = if player.eliminated { ELIMINATED_THREAT } else { player.threat.into() };
            threat + i32::from(player.dead_heroes) + i32::from(player.damage)
        };
        let players: i32 = self.players.iter().map(of_player).sum();
        Ok(players + A_GAME_ROUND * i32::from(self.rounds) - i32::from(self.victory_points))
    }
}
