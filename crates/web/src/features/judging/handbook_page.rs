//! The handbook.

use askama::Template;
use axum::http::StatusCode;
use roundcall_views::judging::handbook::{self, Topic};

use crate::server::auth::Staff;
use crate::server::problem::Problem;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/judging/templates/handbook.html")]
struct Handbook {
    page: Page,
    frame: Frame,
    topics: Vec<&'static Topic>,
}

fn handbook(tournament: &roundcall_core::Tournament, page: Page, side: Side) -> Rendered {
    let book: &str = tournament.rules().handbook.ok_or(Problem::new(StatusCode::NOT_FOUND, "no-handbook"))?.into();
    let mut topics = handbook::search(page.language, page.param("q"));
    topics.retain(|topic| topic.book == book);
    render(Handbook { frame: Frame::new(&page, tournament, side), topics, page })
}

pub(super) async fn public_handbook(Event(live): Event, page: Page) -> Rendered {
    handbook(&live.read(), page, Side::Public)
}

pub(super) async fn floor_handbook(_: Staff, Event(live): Event, page: Page) -> Rendered {
    handbook(&live.read(), page, Side::Desk)
}
