//! The list of penalties, and the page on which one is given.

use askama::Template;
use roundcall_core::Duty;
use roundcall_core::judging::penalties::{Penalty, Sanction};
use roundcall_core::{Entrant, MatchId};
use roundcall_views::judging;

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::judging::PenaltyRow;
use crate::ui::subject::Subject;

#[derive(Template)]
#[template(path = "features/judging/templates/penalties.html")]
struct Penalties<'a> {
    page: &'a Page,
    frame: Frame,
    rows: Paged<PenaltyRow<'a>>,
}

pub(super) async fn list(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page, search) = (live.read(), &page, page.search());
    let found = |one: &&Penalty| {
        search.is_empty() || one.entrant.is_some_and(|id| tournament.entrants()[id].is_found_by_staff(&search))
    };
    let rows = Paged::of(page, tournament.penalties().iter().rev().filter(found).collect(), |one| {
        PenaltyRow::of(page, &tournament, one)
    });
    render(Penalties { page, frame: Frame::new(page, &tournament, Side::Desk), rows })
}

#[derive(Template)]
#[template(path = "features/judging/templates/penalize.html")]
struct Penalize<'a> {
    page: &'a Page,
    frame: Frame,
    entrant: &'a Entrant,
    label: String,
    level: u8,
    earlier: Vec<PenaltyRow<'a>>,
    /// Each infraction's stored and shown name, and the penalty suggested for it.
    infractions: Vec<(&'a str, String, Sanction)>,
    only_proposes: bool,
    /// The table whose page it leads back to.
    came_from: Option<MatchId>,
    /// The match that the page was opened for, with its round and table.
    at: Option<(MatchId, u32, u32)>,
}

pub(super) async fn give(Staff(actor): Staff, Event(live): Event, Subject(id): Subject, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let entrant = &tournament.entrants()[id];
    let applies = |name: &str| name != "intentional-draw" || !tournament.rules().matches.intentional_draws;
    let infractions = tournament.settings().infractions.iter().filter(|one| applies(&one.name)).map(|one| {
        (
            one.name.as_str(),
            judging::infraction(page.language, &one.name),
            tournament.suggested_penalty(entrant.id, one),
        )
    });
    let came_from = page.number("at").map(MatchId);
    let at = came_from.and_then(|id| tournament.find_match(id)).or(tournament.current_match(entrant));
    render(Penalize {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        came_from,
        entrant,
        label: tournament.entrants().label(entrant.id),
        level: tournament.settings().floor.level,
        earlier: PenaltyRow::all_of(page, &tournament, entrant),
        infractions: infractions.collect(),
        at: at.and_then(|one| Some((one.id, one.round, one.table()?.number))),
        only_proposes: !tournament.may_impose(&actor, Sanction::Ejection, Some(entrant.id)),
    })
}
