//! The score sheets of a shared finish, as forms.

use roundcall_core::race::{PlayerScore, RaceState, ScoreSheet};
use roundcall_core::{Side, Table, Tournament, limits};

use super::fields::Fields;
use crate::problem::Problem;

pub(super) struct SheetView {
    pub(super) side: usize,
    pub(super) team: String,
    /// Empty for someone whose name was not given.
    pub(super) players: Vec<String>,
    /// Game rounds completed, where the clock knows them.
    pub(super) rounds: String,
}

pub(super) fn views(tournament: &Tournament, table: &Table, state: Option<&RaceState>) -> [SheetView; 2] {
    Side::BOTH.map(|side| {
        let team = &tournament.entrants()[table.entrants[side.index()]];
        let mut players: Vec<String> = team.members.iter().map(|member| member.name.clone()).collect();
        players.resize(players.len().max(tournament.settings().team_size.into()), String::new());
        let rounds = state.filter(|state| state.started).map(|state| (state.game_round() - 1).to_string());
        SheetView {
            side: side.index(),
            team: tournament.entrants().label(team.id),
            players,
            rounds: rounds.unwrap_or_default(),
        }
    })
}

/// An empty box counts as 0.
pub(super) fn total(fields: &Fields, side: usize) -> Result<i32, Problem> {
    let number = |name: String| fields.number(&name).map(Option::unwrap_or_default);
    let player = |seat: usize| {
        Ok(PlayerScore {
            threat: number(format!("threat-{side}-{seat}"))?,
            eliminated: !fields.text(&format!("eliminated-{side}-{seat}")).is_empty(),
            dead_heroes: number(format!("dead_heroes-{side}-{seat}"))?,
            damage: number(format!("damage-{side}-{seat}"))?,
        })
    };
    let sheet = ScoreSheet {
        players: (0..limits::MEMBERS).map(player).collect::<Result<_, Problem>>()?,
        rounds: number(format!("rounds-{side}"))?,
        victory_points: number(format!("victory_points-{side}"))?,
    };
    Ok(sheet.total()?)
}
