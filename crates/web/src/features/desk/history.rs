//! Who did what, when, newest first.

use askama::Template;
use roundcall_core::race::{Move, Tap};
use roundcall_core::{Entry, Fact};
use roundcall_views::history::Narrator;

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;

#[derive(Template)]
#[template(path = "features/desk/templates/history.html")]
struct History {
    page: Page,
    frame: Frame,
    rows: Paged<HistoryRow>,
}

struct HistoryRow {
    version: u64,
    instant: String,
    when: String,
    who: String,
    what: String,
    undone: bool,
    can_undo: bool,
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    let narrator = Narrator { language: page.language, tournament: &tournament };
    let row = |entry: &Entry| HistoryRow {
        version: entry.version,
        instant: format!("{:.0}", entry.at),
        when: page.when(entry.at),
        who: narrator.who_made(entry),
        what: narrator.what(entry),
        undone: tournament.is_undone(entry.version),
        can_undo: tournament.offers_undo(&page.actor, entry),
    };
    // A race has dozens of plain passes, which would bury everything else.
    let is_pass =
        |entry: &Entry| matches!(entry.facts[..], [Fact::RaceTapped { tap: Tap { does: Move::Pass, .. }, .. }]);
    let shown = tournament.history().rev().filter(|entry| page.param("passes") == "all" || !is_pass(entry));
    let rows = Paged::of(&page, shown.collect(), row);
    render(History { frame: Frame::new(&page, &tournament, Side::Desk), rows, page })
}
