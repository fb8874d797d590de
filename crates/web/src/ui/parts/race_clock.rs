//! The race clock that fills a team's own page while it plays, and that the table's slip opens.

use roundcall_core::race::{RaceEnding, RaceState};
use roundcall_core::{Entrant, Match, MatchId, Side as TableSide, Tournament};
use roundcall_views::history::Narrator;
use roundcall_views::language::Text;
use roundcall_views::matches;
use serde::Serialize;

use super::score_sheets::{self, SheetView};
use crate::ui::page::Page;

pub(crate) struct ClockView {
    /// [`Handover`], as JSON.
    pub(crate) handover: String,
    pub(crate) table: u32,
    /// False for the link on the table's slip.
    pub(crate) is_teams: bool,
    pub(crate) scenario: String,
    /// The opponents first: theirs is the half that faces away.
    pub(crate) halves: [Half; 2],
    /// Every ending's sentence, by the name under which the script shows it.
    pub(crate) endings: Vec<(String, Text)>,
    /// Their own first.
    pub(crate) sheets: [SheetView; 2],
    pub(crate) clash: Option<Text>,
    pub(crate) is_checked: bool,
}

pub(crate) struct Half {
    pub(crate) side: usize,
    pub(crate) label: String,
}

/// All that the script needs to run the clock by itself.
#[derive(Serialize)]
struct Handover {
    /// The event in the API.
    api: String,
    code: String,
    #[serde(rename = "match")]
    match_id: MatchId,
    /// -1 for the link on the table's slip.
    side: i8,
    state: RaceState,
}

/// Without a team, it is for the link on the table's slip.
pub(crate) fn view(page: &Page, tournament: &Tournament, team: Option<&Entrant>, one: &Match) -> Option<ClockView> {
    let table = one.table().filter(|_| one.is_open() && !tournament.is_closed())?;
    let (side, state) = (team.map_or(Some(TableSide::FIRST), |team| table.side_of(team.id))?, tournament.race(one.id)?);
    let half =
        |side: TableSide| Half { side: side.index(), label: tournament.entrants().label(table.entrants[side.index()]) };
    let sentence = |ending| matches::race_ending(page.language, tournament, table, ending);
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
    let mut sheets = score_sheets::views(tournament, one, table);
    sheets.rotate_left(side.index());
    let api = page.at.api_event();
    let (code, own) = team
        .map_or_else(|| (tournament.code_of_table(one.id), -1), |team| (tournament.code_of(team), side.index() as i8));
    let handover = Handover { api, code, match_id: one.id, side: own, state };
    Some(ClockView {
        handover: serde_json::to_string(&handover).ok()?,
        table: table.number,
        is_teams: team.is_some(),
        scenario: tournament.round(one.round)?.race.as_ref()?.scenario.clone(),
        halves: [half(side.other()), half(side)],
        endings,
        sheets,
        clash: Narrator { language: page.language, tournament }.clash(one),
        is_checked: tournament.open_check(one.id).is_some(),
    })
}
