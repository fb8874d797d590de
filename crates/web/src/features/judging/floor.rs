//! The floor: calls and appeals, proposed penalties, and the tables still playing.

use askama::Template;
use roundcall_core::Duty;
use roundcall_core::judging::calls::CallStage;
use roundcall_core::{Actor, EntrantId, Match, Role, Tournament};
use roundcall_views::language::Text;
use roundcall_views::systems;

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::judging::{CallRow, PenaltyRow};
use crate::ui::parts::rows::MatchRow;
use crate::ui::parts::table_status::TableStatus;

const TABLES_SHOWN: usize = 60;

const RULINGS_SHOWN: usize = 8;

#[derive(Template)]
#[template(path = "features/judging/templates/floor.html")]
struct Floor<'a> {
    page: &'a Page,
    frame: Frame,
    calls: Vec<CallRow<'a>>,
    /// The latest, for entering an appeal.
    ruled: Vec<CallRow<'a>>,
    /// Each with where its offender sits.
    proposals: Vec<(PenaltyRow<'a>, String)>,
    /// Each one's name and link, while there are several.
    blocks: Vec<(Text, String, bool)>,
    /// Clashing reports first, then by time left.
    tables: Paged<(MatchRow, TableStatus)>,
}

fn seat_of(page: &Page, tournament: &Tournament, entrant: Option<EntrantId>) -> String {
    let Some(one) = entrant.and_then(|id| tournament.current_match(&tournament.entrants()[id])) else {
        return String::new();
    };
    let block = systems::part_name(page.language, tournament, one);
    let table = one.table().map(|table| page.t("way-table").with("number", table.number));
    block.into_iter().chain(table.map(|table| table.to_string())).collect::<Vec<_>>().join(" · ")
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let mut calls: Vec<_> = tournament
        .calls()
        .iter()
        .filter(|call| call.is_open())
        .map(|call| CallRow::of(page, &tournament, call))
        .collect();
    calls.sort_by_key(|row| (!(row.is_mine && row.is("claimed")), row.is("claimed"), row.call.since));
    let (search, wanted) = (page.search(), page.number::<u32>("q"));
    // Counted from 1, and 0 for all. A head judge sees their own until they choose another.
    let headed = if let Actor::Official { official } = page.actor {
        tournament.official(official).filter(|one| one.roles.contains(&Role::HeadJudge))
    } else {
        None
    };
    let block =
        page.number("show").or(headed.map(|one| one.block + 1)).filter(|_| tournament.has_blocks()).unwrap_or(0);
    let choice = |number: u8| {
        (
            number
                .checked_sub(1)
                .map_or_else(|| page.t("all-blocks"), |block| systems::block_name(page.language, block)),
            page.with("show", number),
            number == block,
        )
    };
    let found = |one: &&Match| match one.table() {
        // A number is a table's, or someone's whole name.
        Some(table) if wanted.is_some() => {
            wanted == Some(table.number)
                || table.entrants.iter().any(|&id| tournament.entrants()[id].name == page.param("q"))
        }
        Some(_) if !search.is_empty() => {
            one.entrants().iter().any(|&id| tournament.entrants()[id].is_found_by_staff(&search))
        }
        _ => one.is_open() && [0, one.block + 1].contains(&block),
    };
    let round = tournament.round(tournament.published_rounds());
    let mut tables: Vec<&Match> =
        round.into_iter().flat_map(|round| tournament.matches_in(round)).filter(found).collect();
    tables.sort_by_key(|one| {
        (!tournament.notes_of_those_in(one).reports_clash(), tournament.notes(one.id).extension.seconds)
    });
    let row = |one| (MatchRow::of(page.language, &tournament, one), TableStatus::of(page.language, &tournament, one));
    render(Floor {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        calls,
        ruled: tournament
            .calls()
            .iter()
            .rev()
            .filter(|call| call.stage == CallStage::Ruled)
            .take(RULINGS_SHOWN)
            .map(|call| CallRow::of(page, &tournament, call))
            .collect(),
        proposals: tournament
            .penalties()
            .iter()
            .filter(|one| one.is_proposed())
            .map(|one| (PenaltyRow::of(page, &tournament, one), seat_of(page, &tournament, one.entrant)))
            .collect(),
        blocks: (0..=tournament.blocks()).filter(|_| tournament.has_blocks()).map(choice).collect(),
        tables: Paged::sized(page, TABLES_SHOWN, tables, row),
    })
}
