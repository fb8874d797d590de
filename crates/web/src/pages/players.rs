//! Registration and the list of entrants, at the desk.

use askama::Template;
use roundcall_core::{Admission, CutBy, Entrant, EntrantState, Screen, Teammate, Tournament, Uid};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use crate::app::Event;
use crate::auth::Staff;
use crate::i18n::{Language, Text};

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
    pub(super) check_in: bool,
    /// Whether the seats for the players' meeting are shown. None once that is past.
    pub(super) meeting: Option<bool>,
    /// The lists that can be shown alone, with how many each has.
    pub(super) filters: Vec<(&'static str, usize)>,
    pub(super) nations: Option<Vec<String>>,
    pub(super) rows: Paged<PlayerRow>,
}

pub(super) struct PlayerRow {
    pub(super) id: Uid,
    pub(super) number: u32,
    pub(super) name: String,
    /// With the nation.
    pub(super) members: String,
    pub(super) eliminated: bool,
    pub(super) namesake: bool,
    pub(super) active: bool,
    pub(super) was_paired: bool,
    pub(super) admission: Admission,
    pub(super) bar: Option<Text>,
    pub(super) disqualified: bool,
    /// The table that dropping now would forfeit.
    pub(super) playing_at: Option<u32>,
    /// The table that reinstating them could open again, and whether they would stay out without that.
    pub(super) replayable: Option<(u32, bool)>,
    /// They have a seat in a published round, so their check-in stands.
    pub(super) has_played: bool,
    /// For a sign-up in doubt, those whom it may be.
    pub(super) may_be: String,
}

/// In seat order.
pub(super) fn members(language: Language, tournament: &Tournament, team: &Entrant) -> String {
    let name = |(seat, member): (usize, &Teammate)| {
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

const FILTERS: [&str; 5] = ["absent", "unpaid", "waiting", "in-doubt", "held"];

fn is_among(filter: &str, tournament: &Tournament, screen: &Screen, entrant: &Entrant) -> bool {
    let expected = tournament.settings().entry.check_in && !entrant.admission.waiting;
    match filter {
        "absent" => tournament.state_of(entrant) == EntrantState::NotCheckedIn,
        "unpaid" => entrant.is_active() && expected && !entrant.admission.paid,
        "waiting" => entrant.is_active() && entrant.admission.waiting && !entrant.admission.in_doubt,
        "in-doubt" => entrant.is_active() && entrant.admission.in_doubt,
        "held" => entrant.is_active() && !entrant.was_paired() && screen.bar(entrant).is_some(),
        _ => true,
    }
}

impl Roster {
    pub(super) fn of(page: &Page, tournament: &Tournament, mut listed: Vec<&Entrant>) -> Self {
        let screen = Screen::of(tournament);
        listed.retain(|entrant| is_among(page.param("show"), tournament, &screen, entrant));
        let count =
            |filter| tournament.entrants().iter().filter(|one| is_among(filter, tournament, &screen, one)).count();
        let (active, round) =
            (tournament.entrants().iter().filter(|entrant| entrant.is_active()).count(), tournament.published_rounds());
        let row = |entrant: &Entrant| PlayerRow {
            id: entrant.uid,
            number: entrant.number,
            name: entrant.name.clone(),
            admission: entrant.admission.clone(),
            bar: screen.bar(entrant).filter(|_| !entrant.was_paired()).map(|bar| page.word("bar", bar)),
            disqualified: entrant.disqualified,
            members: [
                entrant.real_name.clone().filter(|_| !tournament.has_teams()).unwrap_or_default(),
                members(page.language, tournament, entrant),
                entrant.nation.clone().unwrap_or_default(),
            ]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · "),
            eliminated: matches!(tournament.state_of(entrant), EntrantState::Eliminated | EntrantState::MissedCut),
            replayable: tournament
                .replayable(entrant)
                .and_then(|one| Some((one.table()?.number, tournament.is_eliminated(entrant)))),
            has_played: tournament.matches_of(entrant).any(|one| one.round <= round),
            may_be: match entrant.admission.in_doubt {
                true => tournament.labels(&tournament.namesakes_of(entrant).map(|one| one.id).collect::<Vec<_>>()),
                false => String::new(),
            },
            namesake: tournament.entrants().has_namesake(entrant),
            active: entrant.is_active(),
            was_paired: entrant.was_paired(),
            playing_at: tournament
                .matches_of(entrant)
                .find(|one| one.round == round && one.is_open())
                .and_then(|one| Some(one.table()?.number)),
        };
        Self {
            active: tournament.places_taken(),
            check_in: tournament.settings().entry.check_in,
            meeting: (round == 0).then_some(tournament.settings().entry.meeting),
            filters: FILTERS
                .into_iter()
                .map(|filter| (filter, count(filter)))
                .filter(|&(filter, count)| count > 0 || page.param("show") == filter)
                .collect(),
            dropped: tournament.entrants().len() - active,
            begun: round > 0,
            nations: nations(tournament),
            rows: Paged::of(page, listed, row),
        }
    }
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, search) = (live.read(), page.search());
    let mut found: Vec<_> = tournament.entrants().iter().filter(|entrant| entrant.is_found_by_staff(&search)).collect();
    page.language.sort_by_name(&mut found, |entrant| &entrant.name);
    let frame = Frame::new(&page, live.id(), &tournament, Side::Desk);
    render(Players { frame, roster: Roster::of(&page, &tournament, found), page })
}
