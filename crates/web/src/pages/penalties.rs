//! The list of penalties, and the page on which one is given.

use askama::Template;
use roundcall_core::penalties::{Penalty, Sanction};
use roundcall_core::{Duty, Entrant, Tournament};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use super::subject::Subject;
use crate::app::Event;
use crate::auth::Staff;
use crate::conduct;
use crate::sentences::Narrator;

pub(super) struct PenaltyRow<'a> {
    pub(super) penalty: &'a Penalty,
    pub(super) offender: String,
    pub(super) what: String,
    pub(super) by: String,
    pub(super) waits: bool,
    pub(super) can_confirm: bool,
    pub(super) can_rescind: bool,
    /// Who played the match that it counts against, if that has a result.
    pub(super) decided: Option<[String; 2]>,
    /// Whether that match is of the latest round, and so could still be played.
    pub(super) is_recent: bool,
}

impl<'a> PenaltyRow<'a> {
    pub(super) fn of(page: &Page, tournament: &Tournament, penalty: &'a Penalty) -> Self {
        let can_confirm =
            penalty.is_proposed() && tournament.may_impose(&page.actor, penalty.sanction, penalty.entrant);
        let overrules = tournament.holds_over(&page.actor, Duty::Overrule, penalty.entrant);
        let table =
            penalty.served_at.and_then(|id| tournament.find_match(id)?.table()).filter(|table| table.result.is_some());
        Self {
            penalty,
            offender: conduct::offender(tournament, penalty),
            what: conduct::penalty(page.language, penalty),
            by: Narrator { language: page.language, tournament }.who(&penalty.by),
            waits: tournament.awaits_a_match(penalty),
            can_confirm,
            can_rescind: can_confirm || overrules && (penalty.stands() || penalty.is_proposed()),
            is_recent: penalty
                .served_at
                .and_then(|id| tournament.find_match(id))
                .is_some_and(|one| one.round as usize == tournament.rounds().len()),
            decided: table.map(|table| table.entrants.map(|id| tournament.entrants().label(id))),
        }
    }

    /// Newest first.
    pub(super) fn all_of(page: &Page, tournament: &'a Tournament, entrant: &Entrant) -> Vec<Self> {
        tournament.penalties_of(entrant.id).rev().map(|one| Self::of(page, tournament, one)).collect()
    }
}

#[derive(Template)]
#[template(path = "penalties.html")]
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
    render(Penalties { page, frame: Frame::new(page, live.id(), &tournament, Side::Desk), rows })
}

#[derive(Template)]
#[template(path = "penalize.html")]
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
}

pub(super) async fn give(Staff(actor): Staff, Event(live): Event, Subject(id): Subject, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let entrant = &tournament.entrants()[id];
    let infractions = tournament.settings().infractions.iter().map(|one| {
        (
            one.name.as_str(),
            conduct::infraction(page.language, &one.name),
            tournament.suggested_penalty(entrant.id, one),
        )
    });
    render(Penalize {
        page,
        frame: Frame::new(page, live.id(), &tournament, Side::Desk),
        entrant,
        label: tournament.entrants().label(entrant.id),
        level: tournament.settings().floor.level,
        earlier: PenaltyRow::all_of(page, &tournament, entrant),
        infractions: infractions.collect(),
        only_proposes: !tournament.may_impose(&actor, Sanction::Ejection, Some(entrant.id)),
    })
}
