//! Registration and the list of entrants, at the desk.

use askama::Template;
use roundcall_core::{Entrant, Tournament};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use crate::app::Event;
use crate::auth::Staff;

#[derive(Template)]
#[template(path = "players.html")]
struct Players {
    page: Page,
    frame: Frame,
    roster: Roster,
}

pub(super) struct Roster {
    pub(super) active: usize,
    pub(super) dropped: usize,
    pub(super) begun: bool,
    pub(super) rows: Paged<PlayerRow>,
}

pub(super) struct PlayerRow {
    pub(super) number: u32,
    pub(super) name: String,
    pub(super) members: String,
    pub(super) namesake: bool,
    pub(super) active: bool,
    pub(super) was_paired: bool,
    /// The table that dropping now would forfeit.
    pub(super) playing_at: Option<u32>,
}

pub(super) fn members(entrant: &Entrant) -> String {
    entrant.members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>().join(", ")
}

impl Roster {
    pub(super) fn of(page: &Page, tournament: &Tournament, listed: Vec<&Entrant>) -> Self {
        let (active, round) = (tournament.active().count(), tournament.published_rounds());
        let row = |entrant: &Entrant| PlayerRow {
            number: entrant.number,
            name: entrant.name.clone(),
            members: members(entrant),
            namesake: tournament.entrants().has_namesake(entrant),
            active: entrant.is_active(),
            was_paired: entrant.was_paired(),
            playing_at: tournament
                .matches_of(entrant)
                .find(|one| one.round == round && one.is_open())
                .and_then(|one| Some(one.table()?.number)),
        };
        Self {
            active,
            dropped: tournament.entrants().len() - active,
            begun: round > 0,
            rows: Paged::of(page, listed, row),
        }
    }
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, search) = (live.read(), page.search());
    let mut found: Vec<_> = tournament.entrants().iter().filter(|entrant| entrant.is_found_by(&search)).collect();
    page.language.sort_by_name(&mut found, |entrant| &entrant.name);
    let frame = Frame::new(&page, live.id(), &tournament, Side::Desk);
    render(Players { frame, roster: Roster::of(&page, &tournament, found), page })
}
