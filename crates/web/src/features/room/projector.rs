//! One event's screen: the clock, everyone's table by name, and the way to the public page.

use askama::Template;
use axum::extract::State;

use super::screens::{Kind, Screen, Screens};
use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/room/templates/projector.html")]
struct Projector<'a> {
    page: &'a Page,
    frame: Frame,
    scenario: Option<&'a str>,
    /// They take turns with the list.
    podiums: Vec<Screen>,
    list: Screen,
    share: Share,
}

pub(super) async fn show(State(app): State<App>, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let screens = Screens::of(page, &tournament);
    let list = match tournament.round(tournament.published_rounds()) {
        None => screens.before_play(),
        Some(round) if round.is_complete() => screens.standings(usize::MAX),
        Some(round) => screens.pairings(round),
    };
    render(Projector {
        page,
        frame: Frame::new(page, &tournament, Side::Public).without_matches(&page.at),
        scenario: tournament.round_in_play().and_then(|round| round.race.as_ref()).map(|race| race.scenario.as_str()),
        podiums: screens.podiums().collect(),
        list,
        share: Share::of(&app),
    })
}
