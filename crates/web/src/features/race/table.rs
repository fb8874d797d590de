//! What the QR code on a race's slip opens.

use askama::Template;
use axum::extract::Path;
use roundcall_core::Refusal;
use roundcall_views::history::Narrator;
use roundcall_views::language::Text;

use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::race_clock::{ClockView, view};
use crate::ui::parts::rows::MatchRow;

#[derive(Template)]
#[template(path = "features/race/templates/race_table.html")]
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
    let mut frame = Frame::new(page, &tournament, Side::Public);
    frame.stream = page.at.race_table_live(&tournament.code_of_table(one.id));
    render(TablePage {
        page,
        frame,
        label: page.t("way-table").with("number", one.table().map_or(0, |table| table.number)).to_string(),
        clock: view(page, &tournament, None, one),
        row: MatchRow::of(page.language, &tournament, one),
        clash: Narrator { language: page.language, tournament: &tournament }.clash(one),
    })
}
