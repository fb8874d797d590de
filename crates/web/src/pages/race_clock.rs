//! The race clock that fills a team's own page while it plays.

use roundcall_core::race::{RaceEnding, RaceState};
use roundcall_core::{Entrant, Match, MatchId, Side as TableSide, Tournament};
use serde::Serialize;

use super::page::Page;
use super::score_sheets::{self, SheetView};
use crate::i18n::Text;
use crate::outcomes;

pub(super) struct ClockView {
    /// [`Handover`], as JSON.
    pub(super) handover: String,
    pub(super) table: u32,
    pub(super) scenario: String,
    /// The opponents first: theirs is the half that faces away.
    pub(super) halves: [Half; 2],
    /// Every ending's sentence, by the name under which the script shows it.
    pub(super) endings: Vec<(String, Text)>,
    /// Their own first.
    pub(super) sheets: [SheetView; 2],
}

pub(super) struct Half {
    pub(super) side: usize,
    pub(super) label: String,
}

/// All that the script needs to run the clock by itself.
#[derive(Serialize)]
struct Handover {
    commands: String,
    code: String,
    #[serde(rename = "match")]
    match_id: MatchId,
    side: TableSide,
    state: RaceState,
}

pub(super) fn view(page: &Page, id: &str, tournament: &Tournament, team: &Entrant, one: &Match) -> Option<ClockView> {
    let table = one.table().filter(|_| one.is_open() && !tournament.is_closed())?;
    let (side, state) = (table.side_of(team.id)?, tournament.race(one.id)?);
    let half =
        |side: TableSide| Half { side: side.index(), label: tournament.entrants().label(table.entrants[side.index()]) };
    let sentence = |ending| outcomes::race_ending(page.language, tournament, table, ending);
    let mut endings = vec![("both-eliminated".into(), sentence(RaceEnding::BothEliminated {}))];
    endings.push(("stopped".into(), sentence(RaceEnding::Stopped {})));
    for team in TableSide::BOTH {
        let each = [
            ("finished", RaceEnding::Finished { team }),
            ("eliminated", RaceEnding::Eliminated { team }),
            ("out-of-time", RaceEnding::OutOfTime { team }),
        ];
        endings.extend(each.map(|(name, ending)| (format!("{name}-{}", team.index()), sentence(ending))));
    }
    let mut sheets = score_sheets::views(tournament, table, Some(&state));
    sheets.rotate_left(side.index());
    let commands = format!("/api/v1/tournaments/{id}/commands");
    let handover = Handover { commands, code: tournament.code_of(team), match_id: one.id, side, state };
    Some(ClockView {
        handover: serde_json::to_string(&handover).ok()?,
        table: table.number,
        scenario: tournament.round(one.round)?.race.as_ref()?.scenario.clone(),
        halves: [half(side.other()), half(side)],
        endings,
        sheets,
    })
}
