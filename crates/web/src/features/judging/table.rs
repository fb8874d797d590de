//! One table, as a judge standing at it needs it.

use askama::Template;
use axum::extract::Path;
use roundcall_core::Duty;
use roundcall_core::matches::end_of_time::{Instruction, Situation};
use roundcall_core::{Entrant, Match, MatchId, Refusal, Table, Tournament};
use roundcall_views::language::Text;
use roundcall_views::{judging, matches};

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::judging::{CallRow, PenaltyRow};
use crate::ui::parts::table_status::TableStatus;

#[derive(Template)]
#[template(path = "features/judging/templates/floor_table.html")]
struct TablePage<'a> {
    page: &'a Page,
    frame: Frame,
    one: &'a Match,
    number: u32,
    status: TableStatus,
    result: Option<String>,
    /// Each entrant, their label, their penalties, and whether they have a game to lose.
    sides: Vec<(&'a Entrant, String, Vec<PenaltyRow<'a>>, bool)>,
    is_mirror: bool,
    calls: Vec<CallRow<'a>>,
    takes_games: bool,
    takes_concessions: bool,
    is_current: bool,
}

fn table_of(tournament: &Tournament, id: u32) -> Result<(&Match, &Table), Refusal> {
    let one = tournament.find_match(MatchId(id)).ok_or(Refusal::UnknownMatch)?;
    Ok((one, one.table().ok_or(Refusal::NotATable)?))
}

pub(super) async fn show(_: Staff, Event(live): Event, Path((_, id)): Path<(String, u32)>, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let (one, table) = table_of(&tournament, id)?;
    let side = |&id: &_| {
        let entrant = &tournament.entrants()[id];
        (
            entrant,
            tournament.entrants().label(id),
            PenaltyRow::all_of(page, &tournament, entrant),
            tournament.plays_on(one, id),
        )
    };
    let status = TableStatus::of(page.language, &tournament, one);
    let mut frame = Frame::new(page, &tournament, Side::Desk);
    frame.clock = TableStatus::of(page.language, &tournament, one).time.or(frame.clock);
    let calls = tournament
        .calls()
        .iter()
        .filter(|call| tournament.match_of_call(call).is_some_and(|at| at.id == one.id))
        .map(|call| CallRow::of(page, &tournament, call));
    render(TablePage {
        page,
        frame,
        one,
        number: table.number,
        status,
        result: table.result.map(|result| matches::clause(page.language, &tournament, table, result)),
        sides: table.entrants.iter().map(side).collect(),
        calls: calls.filter(|row| !row.is("withdrawn")).rev().collect(),
        is_mirror: tournament.settings().mirror.is_some(),
        takes_concessions: tournament.settings().floor.concessions,
        is_current: one.round == tournament.published_rounds(),
        takes_games: tournament.best_of(one) > 1,
    })
}

#[derive(Template)]
#[template(path = "features/judging/templates/end_of_time.html")]
struct EndOfTime<'a> {
    page: &'a Page,
    frame: Frame,
    one: &'a Match,
    number: u32,
    names: [String; 2],
    rules: Vec<Text>,
    instruction: Instruction,
    turns_ended: u32,
    /// The result that it has come to, in words.
    outcome: String,
    by_seat: bool,
    is_early: bool,
    card_turns_count: bool,
}

/// What the judge has seen so far is in the address, so the back button takes a step back.
pub(super) async fn end_of_time(
    _: Staff,
    Event(live): Event,
    Path((_, id)): Path<(String, u32)>,
    page: Page,
) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let (one, table) = table_of(&tournament, id)?;
    let pair = |name: &str| Some([page.number(&format!("{name}1"))?, page.number(&format!("{name}2"))?]);
    let life = page.number("life1").zip(page.number("life2")).map(Into::into);
    let turns_ended = page.number("turns_ended").unwrap_or_default();
    let instruction =
        tournament.end_of_time(one, Situation { turns_ended, games: pair("games"), damage: pair("damage"), life });
    render(EndOfTime {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        one,
        number: table.number,
        names: table.sides().map(|id| tournament.entrants().label(id)),
        rules: judging::time_rules(page.language, &tournament),
        instruction,
        turns_ended,
        outcome: match instruction {
            Instruction::Record { result } => matches::claim(page.language, &tournament, table, result),
            _ => String::new(),
        },
        by_seat: tournament.has_seats(),
        card_turns_count: tournament.rules().matches.card_turns_count,
        is_early: tournament.time_at(one).and_then(|time| time.left(page.now)).is_none_or(|left| left > 0),
    })
}
