//! The score sheets of a shared finish, as forms.

use roundcall_core::race::PlayerScore;
use roundcall_core::{Match, Side, Table, Tournament};

pub(crate) struct SheetView {
    pub(crate) side: usize,
    pub(crate) team: String,
    pub(crate) players: Vec<PlayerView>,
    /// Game rounds completed, where the sheet or the clock knows them.
    pub(crate) rounds: String,
    pub(crate) victory_points: String,
}

/// The figures are empty until a sheet has been handed in.
pub(crate) struct PlayerView {
    /// Empty for someone whose name was not given.
    pub(crate) name: String,
    /// A seat without a name may have nobody in it.
    pub(crate) is_needed: bool,
    pub(crate) threat: String,
    pub(crate) dead_heroes: String,
    pub(crate) damage: String,
    pub(crate) eliminated: bool,
}

impl PlayerView {
    pub(crate) fn counted_threat(&self) -> String {
        if self.eliminated { PlayerScore::ELIMINATED_THREAT.to_string() } else { self.threat.clone() }
    }
}

pub(crate) fn views(tournament: &Tournament, one: &Match, table: &Table) -> [SheetView; 2] {
    Side::BOTH.map(|side| {
        let (team, sheet) = (&tournament.entrants()[table.entrants[side.index()]], tournament.score_sheet(one, side));
        let player = |seat: usize| {
            let given = sheet
                .as_ref()
                .and_then(|sheet| sheet.players.get(seat))
                .filter(|&&given| seat == 0 || given != PlayerScore::default());
            let figure = |of: fn(&PlayerScore) -> u16| given.map(|given| of(given).to_string()).unwrap_or_default();
            PlayerView {
                name: team.members.get(seat).map(|member| member.name.clone()).unwrap_or_default(),
                is_needed: seat < team.members.len().max(1),
                threat: figure(|given| given.threat),
                dead_heroes: figure(|given| given.dead_heroes),
                damage: figure(|given| given.damage),
                eliminated: given.is_some_and(|given| given.eliminated),
            }
        };
        let seats = [
            team.members.len(),
            tournament.settings().team_size.into(),
            sheet.as_ref().map_or(0, |sheet| sheet.players.len()),
        ];
        let by_the_clock = tournament.race(one.id).filter(|state| state.started).map(|state| state.game_round() - 1);
        let rounds = sheet.as_ref().map(|sheet| sheet.rounds.into()).or(by_the_clock);
        SheetView {
            side: side.index(),
            team: tournament.entrants().label(team.id),
            players: (0..seats.into_iter().max().unwrap_or(1)).map(player).collect(),
            rounds: rounds.map(|rounds| rounds.to_string()).unwrap_or_default(),
            victory_points: sheet.as_ref().map(|sheet| sheet.victory_points.to_string()).unwrap_or_default(),
        }
    })
}
