//! A team's private page: the clock of its current table, or else where it stands.

use askama::Template;
use axum::extract::Path;
use axum::response::Redirect;
use roundcall_core::race::{RaceEnding, RaceState};
use roundcall_core::{Entrant, Match, MatchId, Side as TableSide, Tournament};
use serde::Serialize;

use super::WayOut;
use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::rows::MatchRow;
use super::score_sheets::{self, SheetView};
use crate::app::Event;
use crate::auth;
use crate::i18n::Text;
use crate::outcomes;
use crate::problem::Problem;

#[derive(Template)]
#[template(path = "team.html")]
struct TeamPage {
    page: Page,
    frame: Frame,
    label: String,
    members: String,
    active: bool,
    latest: Option<MatchRow>,
    clock: Option<ClockView>,
}

struct ClockView {
    /// [`Handover`], as JSON.
    handover: String,
    table: u32,
    scenario: String,
    /// The opponents first: theirs is the half that faces away.
    halves: [Half; 2],
    /// Every ending's sentence, by the name under which the script shows it.
    endings: Vec<(String, Text)>,
    /// Their own first.
    sheets: [SheetView; 2],
}

struct Half {
    side: usize,
    label: String,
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

fn clock(page: &Page, id: &str, tournament: &Tournament, team: &Entrant, one: &Match) -> Option<ClockView> {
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

pub(super) async fn show(Event(live): Event, Path((_, code)): Path<(String, String)>, page: Page) -> Rendered {
    let tournament = live.read();
    let team = auth::link_holder(&tournament, &code)
        .map_err(|problem| problem.offering(vec![WayOut::to_code_box(live.id())]))?;
    let current = tournament.current_match(team);
    let mut frame = Frame::new(&page, live.id(), &tournament, Side::Public);
    frame.stream = format!("{}/team/{}/live", frame.base, tournament.code_of(team));
    render(TeamPage {
        frame,
        label: tournament.entrants().label(team.id),
        members: super::players::members(page.language, &tournament, team),
        active: team.is_active(),
        latest: current.map(|one| MatchRow::seen_by(page.language, &tournament, one, team.id)),
        clock: current.and_then(|one| clock(&page, live.id(), &tournament, team, one)),
        page,
    })
}

/// The public page's box for a typed code.
pub(super) async fn by_code(Event(live): Event, page: Page) -> Result<Redirect, Problem> {
    let tournament = live.read();
    let code = tournament.code_of(
        auth::link_holder(&tournament, page.param("code"))
            .map_err(|problem| problem.offering(vec![WayOut::to_code_box(live.id())]))?,
    );
    Ok(Redirect::to(&format!("/t/{}/team/{code}", live.id())))
}
