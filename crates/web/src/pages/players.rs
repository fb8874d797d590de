//! Registration and the list of entrants, at the desk.

use askama::Template;
use roundcall_core::sheet::Member;
use roundcall_core::{CutBy, Entrant, Tournament};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use crate::app::Event;
use crate::auth::Staff;
use crate::i18n::Language;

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
    pub(super) nations: Option<Vec<String>>,
    pub(super) rows: Paged<PlayerRow>,
}

pub(super) struct PlayerRow {
    pub(super) number: u32,
    pub(super) name: String,
    /// With the nation.
    pub(super) members: String,
    pub(super) eliminated: bool,
    pub(super) namesake: bool,
    pub(super) active: bool,
    pub(super) was_paired: bool,
    /// The table that dropping now would forfeit.
    pub(super) playing_at: Option<u32>,
}

/// In seat order.
pub(super) fn members(language: Language, tournament: &Tournament, team: &Entrant) -> String {
    let name = |(seat, member): (usize, &Member)| {
        let represents = tournament.has_seats() && seat == tournament.representative_of(team);
        if represents {
            language.t("as-representative").with("name", &member.name).to_string()
        } else {
            member.name.clone()
        }
    };
    team.members.iter().enumerate().map(name).collect::<Vec<_>>().join(", ")
}

/// The nations to offer. None where nothing calls for one.
pub(super) fn nations(tournament: &Tournament) -> Option<Vec<String>> {
    let by_nation = tournament.settings().stages.iter().any(|stage| stage.cut.is_some_and(|cut| cut.by != CutBy::Rank));
    Some(tournament.rules().nations.clone()).filter(|nations| by_nation || !nations.is_empty())
}

impl Roster {
    pub(super) fn of(page: &Page, tournament: &Tournament, listed: Vec<&Entrant>) -> Self {
        let (active, round) =
            (tournament.entrants().iter().filter(|entrant| entrant.is_active()).count(), tournament.published_rounds());
        let row = |entrant: &Entrant| PlayerRow {
            number: entrant.number,
            name: entrant.name.clone(),
            members: [members(page.language, tournament, entrant), entrant.nation.clone().unwrap_or_default()]
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" · "),
            eliminated: entrant.is_active()
                && (tournament.is_eliminated(entrant) || entrant.stage < tournament.stage_index()),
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
            nations: nations(tournament),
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
