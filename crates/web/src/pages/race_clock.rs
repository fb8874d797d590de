//! The race clock that fills a team's own page while it plays, and that the table's slip opens.

use askama::Template;
use axum::extract::Path;
use roundcall_core::race::{RaceEnding, RaceState};
use roundcall_core::{Entrant, Match, MatchId, Refusal, Side as TableSide, Tournament};
use serde::Serialize;

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::rows::MatchRow;
use super::score_sheets::{self, SheetView};
use crate::app::Event;
use crate::i18n::Text;
use crate::outcomes;
use crate::sentences::Narrator;

pub(super) struct ClockView {
    /// [`Handover`], as JSON.
    pub(super) handover: String,
    pub(super) table: u32,
    /// False for the link on the table's slip.
    pub(super) is_teams: bool,
    pub(super) scenario: String,
    /// The opponents first: theirs is the half that faces away.
    pub(super) halves: [Half; 2],
    /// Every ending's sentence, by the name under which the script shows it.
    pub(super) endings: Vec<(String, Text)>,
    /// Their own first.
    pub(super) sheets: [SheetView; 2],
    pub(super) clash: Option<Text>,
    pub(super) is_checked: bool,
}

pub(super) struct Half {
    pub(super) side: usize,
    pub(super) label: String,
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
pub(super) fn view(
    page: &Page,
    id: &str,
    tournament: &Tournament,
    team: Option<&Entrant>,
    one: &Match,
) -> Option<ClockView> {
    let table = one.table().filter(|_| one.is_open() && !tournament.is_closed())?;
    let (side, state) = (team.map_or(Some(TableSide::FIRST), |team| table.side_of(team.id))?, tournament.race(one.id)?);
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
    let mut sheets = score_sheets::views(tournament, one, table);
    sheets.rotate_left(side.index());
    let api = format!("/api/v1/tournaments/{id}");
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

#[derive(Template)]
#[template(path = "race_table.html")]
struct TablePage<'a> {
    page: &'a Page,
    frame: Frame,
    label: String,
    clock: Option<ClockView>,
    row: MatchRow,
    clash: Option<Text>,
}

/// What the QR code on a race's slip opens.
pub(super) async fn at_table(Event(live): Event, Path((_, code)): Path<(String, String)>, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let one = tournament.table_coded(&code).ok_or(Refusal::UnknownMatch)?;
    let mut frame = Frame::new(page, live.id(), &tournament, Side::Public);
    frame.stream = format!("{}/table/{}/live", frame.base, tournament.code_of_table(one.id));
    render(TablePage {
        page,
        frame,
        label: page.t("way-table").with("number", one.table().map_or(0, |table| table.number)).to_string(),
        clock: view(page, live.id(), &tournament, None, one),
        row: MatchRow::of(page.language, &tournament, one),
        clash: Narrator { language: page.language, tournament: &tournament }.clash(one),
    })
}
