//! The list of penalties, and the page on which one is given.

use askama::Template;
use roundcall_core::judging::penalties::{Aftermath, Penalty, Sanction};
use roundcall_core::{Duty, Entrant, MatchId, Score, Tournament, Uid};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use super::subject::Subject;
use crate::app::Event;
use crate::auth::Staff;
use crate::sentences::Narrator;
use crate::{conduct, outcomes};

pub(super) struct PenaltyRow<'a> {
    pub(super) penalty: &'a Penalty,
    pub(super) offender: String,
    pub(super) what: String,
    pub(super) by: String,
    pub(super) waits: bool,
    pub(super) can_confirm: bool,
    pub(super) can_rescind: bool,
    /// Who can have an appeal of it entered for them.
    pub(super) appellant: Option<Uid>,
    pub(super) is_appealed: bool,
    /// The round whose match it could take, if the viewer may make it.
    pub(super) could_take: Option<u32>,
    pub(super) results: Vec<(String, String)>,
}

/// What its match can come to once it is rescinded, as values and words. The first is what happens by itself.
pub(super) fn results_after(page: &Page, tournament: &Tournament, penalty: &Penalty) -> Vec<(String, String)> {
    let Some((one, aftermath)) = tournament.aftermath(penalty) else { return vec![] };
    let Some((table, result)) = one.table().and_then(|table| Some((table, table.result?))) else { return vec![] };
    let stays = |result| {
        page.t("rescind-result").with("result", outcomes::clause(page.language, tournament, table, result)).to_string()
    };
    let by_itself = match aftermath {
        Aftermath::StillForced(_) => return vec![],
        Aftermath::Unchanged => stays(result),
        Aftermath::Restored(played) => stays(played),
        Aftermath::Reopened => page.t("rescind-reopen").to_string(),
        Aftermath::NeedsResult => String::new(),
    };
    let choice = |score: Score| (score.to_string(), outcomes::claim(page.language, tournament, table, score));
    [(String::new(), by_itself)].into_iter().chain(tournament.possible_results(one).all().map(choice)).collect()
}

impl<'a> PenaltyRow<'a> {
    pub(super) fn of(page: &Page, tournament: &Tournament, penalty: &'a Penalty) -> Self {
        let can_confirm =
            penalty.is_proposed() && tournament.may_impose(&page.actor, penalty.sanction, penalty.entrant);
        let overrules = tournament.holds_over(&page.actor, Duty::Overrule, penalty.entrant);
        Self {
            penalty,
            offender: conduct::offender(tournament, penalty),
            what: conduct::penalty(page.language, penalty),
            by: Narrator { language: page.language, tournament }.who(&penalty.by),
            waits: tournament.awaits_a_match(penalty),
            can_confirm,
            can_rescind: can_confirm || overrules && (penalty.stands() || penalty.is_proposed()),
            appellant: penalty
                .entrant
                .filter(|_| tournament.can_appeal(penalty))
                .map(|id| tournament.entrants()[id].uid),
            is_appealed: tournament.appeal_of(penalty.id).is_some_and(|call| call.is_open()),
            could_take: tournament
                .could_take(penalty)
                .filter(|_| tournament.holds(&page.actor, Duty::Judge))
                .map(|(one, _)| one.round),
            results: results_after(page, tournament, penalty),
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
    /// The match that the page was opened for, with its round and table.
    at: Option<(MatchId, u32, u32)>,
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
    let at = page.number("at").and_then(|id| tournament.find_match(MatchId(id))).or(tournament.current_match(entrant));
    render(Penalize {
        page,
        frame: Frame::new(page, live.id(), &tournament, Side::Desk),
        entrant,
        label: tournament.entrants().label(entrant.id),
        level: tournament.settings().floor.level,
        earlier: PenaltyRow::all_of(page, &tournament, entrant),
        infractions: infractions.collect(),
        at: at.and_then(|one| Some((one.id, one.round, one.table()?.number))),
        only_proposes: !tournament.may_impose(&actor, Sanction::Ejection, Some(entrant.id)),
    })
}
