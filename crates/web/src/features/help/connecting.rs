//! The page for when phones cannot connect.

use askama::Template;
use axum::extract::State;

use crate::server::auth::Staff;
use crate::server::connectivity::Connectivity;
use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/help/templates/connect.html")]
struct Connect {
    page: Page,
    frame: Frame,
    connectivity: Connectivity,
    last_heard: Option<String>,
    share: Share,
}

pub(super) async fn connect(State(app): State<App>, _: Staff, Event(live): Event, page: Page) -> Rendered {
    let (connectivity, frame) = (Connectivity::of(&app), Frame::new(&page, &live.read(), Side::Desk));
    render(Connect {
        last_heard: connectivity.last_heard.map(|heard| page.zone.minute(heard)),
        page,
        frame,
        connectivity,
        share: Share::of(&app),
    })
}
