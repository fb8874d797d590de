//! The handbook, and the page for when phones cannot connect.

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;

use super::about::Share;
use super::frame::{Frame, Side, time_of_day};
use super::page::{Page, Rendered, render};
use crate::app::{App, Event};
use crate::auth::Staff;
use crate::handbook::{self, Topic};
use crate::problem::Problem;
use crate::reach::Reach;

#[derive(Template)]
#[template(path = "handbook.html")]
struct Handbook {
    page: Page,
    frame: Frame,
    topics: Vec<&'static Topic>,
}

fn handbook(id: &str, tournament: &roundcall_core::Tournament, page: Page, side: Side) -> Rendered {
    let book: &str = tournament.rules().handbook.ok_or(Problem::new(StatusCode::NOT_FOUND, "no-handbook"))?.into();
    let mut topics = handbook::search(page.language, page.param("q"));
    topics.retain(|topic| topic.book == book);
    render(Handbook { frame: Frame::new(&page, id, tournament, side), topics, page })
}

pub(super) async fn public_handbook(Event(live): Event, page: Page) -> Rendered {
    handbook(live.id(), &live.read(), page, Side::Public)
}

pub(super) async fn floor_handbook(_: Staff, Event(live): Event, page: Page) -> Rendered {
    handbook(live.id(), &live.read(), page, Side::Desk)
}

#[derive(Template)]
#[template(path = "connect.html")]
struct Connect {
    page: Page,
    frame: Frame,
    reach: Reach,
    last_heard: Option<String>,
    share: Share,
}

pub(super) async fn connect(State(app): State<App>, _: Staff, Event(live): Event, page: Page) -> Rendered {
    let (reach, frame) = (Reach::of(&app), Frame::new(&page, live.id(), &live.read(), Side::Desk));
    render(Connect { page, frame, last_heard: reach.last_heard.map(time_of_day), reach, share: Share::of(&app) })
}
