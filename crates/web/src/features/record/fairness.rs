//! The seeds and their fingerprints, for the public and for the organiser.

use askama::Template;
use roundcall_store::Live;

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::seeds::{SeedView, seeds};

#[derive(Template)]
#[template(path = "features/record/templates/fairness.html")]
struct Fairness {
    page: Page,
    frame: Frame,
    seeds: Vec<SeedView>,
    can_mix: bool,
}

fn show(live: &Live, page: Page, side: Side) -> Rendered {
    let tournament = live.read();
    let frame = Frame::new(&page, &tournament, side).without_matches(&page.at);
    let can_mix = frame.at_desk && frame.may(roundcall_core::Duty::Organise) && tournament.can_mix_into_seed();
    render(Fairness { seeds: seeds(&tournament), can_mix, frame, page })
}

pub(super) async fn public(Event(live): Event, page: Page) -> Rendered {
    show(&live, page, Side::Public)
}

pub(super) async fn at_desk(_: Staff, Event(live): Event, page: Page) -> Rendered {
    show(&live, page, Side::Desk)
}
