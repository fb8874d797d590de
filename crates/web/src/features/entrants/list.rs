//! Registration and the list of entrants, at the desk.

use askama::Template;
use roundcall_core::Duty;

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::roster::Roster;

#[derive(Template)]
#[template(path = "features/entrants/templates/players.html")]
struct Players {
    page: Page,
    frame: Frame,
    roster: Roster,
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, search) = (live.read_knowing().await?, page.search());
    let mut found: Vec<_> = tournament.entrants().iter().filter(|entrant| entrant.is_found_by_staff(&search)).collect();
    page.language.sort_by_name(&mut found, |entrant| &entrant.name);
    let frame = Frame::new(&page, &tournament, Side::Desk);
    render(Players { frame, roster: Roster::of(&page, &tournament, found), page })
}
