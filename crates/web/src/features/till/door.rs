//! The door: part of a name, Enter, and one key takes the fee and checks them in.

use std::cmp::Reverse;

use askama::Template;
use axum::extract::State;
use roundcall_core::entrants::names::fold;
use roundcall_core::people::Appearance;
use roundcall_core::seasons::Debt;
use roundcall_core::till::Method;
use roundcall_core::{Duty, EligibilityCheck, Entrant, EntrantState, PersonId, Search, Tournament, Uid};
use roundcall_views::till::accounts::name_at_the_desk;
use roundcall_views::till::{self};

use crate::server::addresses::At;
use crate::server::auth::{self, Staff};
use crate::server::room::Room;
use crate::server::state::{App, Event};
use crate::server::ways::WayOut;
use crate::ui::attention::{self, Line};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::paging::Paged;
use crate::ui::parts::picks::{KEYS, Picks};
use crate::ui::parts::{room, shop};

/// Their keys are 1 to 4.
const METHODS: [Method; 4] = [Method::Cash, Method::Card, Method::Credit, Method::Free];

const SHOWN: usize = 60;
const DEBTS_SHOWN: usize = 3;

#[derive(Template)]
#[template(path = "features/till/templates/door.html")]
struct Door<'a> {
    page: &'a Page,
    frame: Frame,
    fee: String,

    asked: Asked,
    lines: Vec<Line>,
    others: Vec<(String, String)>,
    through: usize,
    /// Those who have yet to come or to pay: the address of their panel, their name, and what is left.
    expected: Paged<(String, String, String)>,
    dismissing: Vec<WayOut>,
}

enum Asked {
    Nothing,
    One(Arrival),
    /// Several, or nobody. Either way it may be someone new.
    Choice(Picks),
}

#[derive(Clone, Copy)]
enum Candidate<'a> {
    Entered(&'a Entrant),
    Regular(PersonId),
    /// They may share a regular's name, if the desk has said that they are someone else.
    New {
        is_sure: bool,
    },
}

struct Arrival {
    /// It changes when the keys would do something else.
    signature: String,
    name: String,
    notes: Vec<String>,
    /// The day's other events in which someone of that name has checked in or is still playing.
    elsewhere: Vec<String>,
    /// What they still owe at other events, and the address of each one's till.
    debts: Vec<(String, String)>,
    /// Their line in the cash-up, once they have paid.
    account: Option<String>,
    entrant: Option<Uid>,
    /// For someone who is not entered yet.
    person: String,
    /// Empty if they have nothing to pay.
    to_pay: String,
    needs_check_in: bool,
    /// The event is run there, so the door cannot give them a place.
    is_not_in_tom: bool,
}

impl Candidate<'_> {
    fn id(self) -> String {
        match self {
            Self::Entered(one) => one.uid.to_string(),
            Self::Regular(id) => id.to_string(),
            Self::New { .. } => "new".into(),
        }
    }

    /// Their name and what the door knows of them, their person if they are not entered yet, and what is left to pay.
    fn described(self, page: &Page, event: &Tournament) -> (String, Vec<String>, String, u32) {
        let (settings, shop) = (event.settings(), event.shop());
        match self {
            Self::Entered(one) => {
                (name_at_the_desk(event, one), notes(page, event, one), String::new(), event.left_to_pay(one.id))
            }
            Self::Regular(id) => {
                let details = shop.person(id).map(|(_, person)| person.details.clone()).unwrap_or_default();
                let last = shop::last_played(page, shop, id).unwrap_or_else(|| page.t("door-regular").to_string());
                let bar = EligibilityCheck::of(event).bar_of_person(id, &details.name);
                let barred = bar.map(|bar| page.word("bar", bar).to_string());
                let shown =
                    details.short_name.then(|| page.t("door-shown-as").with("name", details.public_name()).to_string());
                (details.name, [last].into_iter().chain(shown).chain(barred).collect(), id.to_string(), settings.fee)
            }
            Self::New { is_sure } => {
                let person = if is_sure { self.id() } else { String::new() };
                (page.param("who").into(), vec![page.t("door-new").to_string()], person, settings.fee)
            }
        }
    }

    fn arrival(self, page: &Page, event: &Tournament) -> Arrival {
        let (name, notes, person, left) = self.described(page, event);
        let entrant = if let Self::Entered(one) = self { Some(one) } else { None };
        let people: Vec<_> = match self {
            Self::Entered(one) => event.people_of(one).collect(),
            Self::Regular(id) => vec![id],
            Self::New { .. } => vec![],
        };
        let needs_check_in = entrant.is_none_or(|one| !event.is_here(one));
        Arrival {
            signature: format!("{}-{left}-{needs_check_in}", self.id()),
            to_pay: if left > 0 { page.money(&event.settings().currency, left) } else { String::new() },
            entrant: entrant.map(|one| one.uid),
            elsewhere: vec![],
            is_not_in_tom: event.settings().mirror.is_some() && entrant.is_none_or(|one| one.admission.waiting),
            debts: debts(page, event, &people),
            account: entrant
                .filter(|one| !event.paid_by(one.id).is_nothing())
                .map(|one| link(&page.at.till(), [("q", &*format!("#{}", one.number))])),
            name,
            notes,
            person,
            needs_check_in,
        }
    }
}

/// The latest few. An official of this event alone is told nothing of the others.
fn debts(page: &Page, event: &Tournament, people: &[PersonId]) -> Vec<(String, String)> {
    let played = people.iter().filter(|_| page.actor.is_of_the_shop()).flat_map(|&id| event.shop().played(id));
    let mut owing: Vec<_> = played.filter_map(|one| Some((one, one.placing().owes.as_ref()?))).collect();
    owing.retain(|(one, _)| At::event(&one.night.id).till() != page.at.till());
    // Teammates share a debt.
    owing.sort_by_key(|(one, _)| (Reverse(one.night.day), &one.night.id, one.placing().entrant));
    owing.dedup_by_key(|(one, _)| (&one.night.id, one.placing().entrant));
    let line = |(one, debt): (&Appearance, &Debt)| {
        let (night, name) = (&one.night, one.placing().team.as_ref().unwrap_or(&one.seat().name));
        let line = page.t("door-owes-from").with("name", name).with("amount", page.money(&debt.currency, debt.amount));
        let line = line.with("event", &night.name).with("date", page.language.date(night.day).to_string());
        (line.to_string(), link(&At::event(&night.id).till(), [("q", &**name)]))
    };
    owing.into_iter().take(DEBTS_SHOWN).map(line).collect()
}

fn notes(page: &Page, event: &Tournament, one: &Entrant) -> Vec<String> {
    let state = match event.state_of(one) {
        EntrantState::Disqualified => "sanction-disqualification",
        _ if one.admission.waiting && event.settings().mirror.is_some() => "status-not-in-tom",
        EntrantState::Dropped => "status-dropped",
        EntrantState::Waiting => "filter-waiting",
        _ if event.is_here(one) => "checked-in",
        _ => "door-entered",
    };
    let lacks = ["filter-no-player-id", "filter-no-deck-code"].into_iter().zip(event.lacks_codes(one));
    let keys = [state].into_iter().chain(lacks.filter_map(|(key, lacks)| lacks.then_some(key)));
    let bar = (!one.was_paired())
        .then(|| EligibilityCheck::of(event).bar(one))
        .flatten()
        .map(|bar| page.word("bar", bar).to_string());
    let rest = [
        roundcall_views::entrants::members(page.language, event, one),
        till::parts(page.language, &event.settings().currency, event.paid_by(one.id)),
    ];
    keys.map(|key| page.t(key).to_string()).chain(bar).chain(rest).filter(|note| !note.is_empty()).collect()
}

/// Those who are expected, then the regulars who played last, and then those who are through. With whether each has a name that begins so.
fn candidates<'a>(event: &'a Tournament, typed: &str) -> Vec<(Candidate<'a>, bool)> {
    let (search, entered) = (Search::new(typed), event.people_entered());
    let regulars: Vec<_> = event.shop().suggestions(typed).map(|(id, _, begins)| (id, begins)).collect();
    // A regular is found by any of their names and by their address, which their entry may not have.
    let known: std::collections::HashMap<_, _> =
        regulars.iter().copied().filter(|(id, _)| entered.contains(id)).collect();
    let as_regular = |one: &Entrant| event.people_of(one).filter_map(|id| known.get(&id).copied()).max();
    let entrant = |one: &'a Entrant| {
        let own = one.is_found_by_staff(&search).then(|| one.is_begun_by(&search));
        Some((Candidate::Entered(one), own.max(as_regular(one))?))
    };
    let mut all: Vec<_> = event.entrants().iter().filter(|one| !one.forgotten).filter_map(entrant).collect();

    let others = regulars.into_iter().filter(|(id, _)| !entered.contains(id) && !event.has_teams());
    all.extend(others.map(|(id, begins)| (Candidate::Regular(id), begins)));
    all.sort_by_key(|(one, _)| matches!(one, Candidate::Entered(one) if event.is_through_the_door(one)));
    let is_any_begun = all.iter().any(|&(_, begins)| begins);
    all.retain(|&(_, begins)| begins || !is_any_begun);
    if all.is_empty() {
        let similar =
            event.shop().candidates(typed).into_iter().filter(|id| !entered.contains(id) && !event.has_teams());
        all.extend(
            event
                .called_nearly(typed)
                .map(Candidate::Entered)
                .chain(similar.map(Candidate::Regular))
                .map(|one| (one, false)),
        );
    }
    all
}

/// Small letters or one word are a search. Only this is taken for a newcomer's name without asking. A digit in
/// front is a key that was pressed twice.
fn is_a_full_name(typed: &str) -> bool {
    typed.starts_with(char::is_alphabetic)
        && typed.contains(' ')
        && typed != typed.to_lowercase()
        && !typed.contains(['@', '#'])
        && (!typed.contains(',') || typed.contains(':'))
}

fn asked(page: &Page, event: &Tournament) -> Asked {
    let (typed, pick) = (page.param("who"), page.param("pick"));
    if typed.is_empty() {
        return Asked::Nothing;
    }
    let found = candidates(event, typed);
    let is_named = |one: &Candidate| match one {
        Candidate::Entered(one) => {
            one.seats().map(|(_, name)| name).chain([&*one.name]).any(|name| fold(name) == fold(typed))
        }
        Candidate::Regular(id) => event.shop().called(typed).contains(id),
        Candidate::New { .. } => false,
    };
    let named: Vec<_> = found.iter().map(|&(one, _)| one).filter(|one| typed.contains(' ') && is_named(one)).collect();
    let only = match (&named[..], &found[..]) {
        _ if pick == "new" => Some(Candidate::New { is_sure: true }),
        _ if !pick.is_empty() => found.iter().map(|&(one, _)| one).find(|one| one.id() == pick),
        (&[one], _) => Some(one),
        (_, &[(one, true)]) if !is_a_full_name(typed) || typed.ends_with('.') => Some(one),
        (_, []) if is_a_full_name(typed) => Some(Candidate::New { is_sure: false }),
        _ => None,
    };
    let option = |&(one, _): &(Candidate, _)| {
        let (name, notes, ..) = one.described(page, event);
        (link(&page.path, [("who", typed), ("pick", &one.id())]), name, notes.join(" · "))
    };
    only.map_or_else(
        || Asked::Choice(Picks::of(found.iter().take(KEYS.len() + 1).map(option))),
        |one| Asked::One(one.arrival(page, event)),
    )
}

fn elsewhere(page: &Page, room: &Room, name: &str) -> Vec<String> {
    let (search, folded) = (Search::new(name), fold(name));
    let is_them = |one: &Entrant| one.is_found_by_staff(&search) && one.seats().any(|(_, own)| fold(own) == folded);
    let has_come = |other: &Tournament, one: &Entrant| other.published_rounds() > 0 || other.is_here(one);
    let playing = room.events().filter(|other| other.still_to_play().any(|one| is_them(one) && has_come(other, one)));
    playing
        .map(|other| page.t("desk-in-elsewhere").with("name", name).with("event", other.name()).to_string())
        .collect()
}

impl Door<'_> {
    fn as_new(&self) -> String {
        link(&self.page.path, [("who", self.page.param("who")), ("pick", "new")])
    }

    /// The same name at the next queue's door.
    fn in_next_queue(&self) -> Option<String> {
        Some(link(&self.frame.next_queue.as_ref()?.door(), [("who", self.page.param("who"))]))
    }
}

pub(super) async fn show(State(app): State<App>, Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let (event, page) = (live.read_knowing().await?, &page);
    auth::require(&event, &actor, Duty::Desk)?;
    let room = Room::around(&app, &live).await;
    let holds_a_place = |one: &&Entrant| one.is_active() && !one.admission.waiting || event.owed_by(one) > 0;
    let (through, mut expected): (Vec<_>, Vec<_>) =
        event.entrants().iter().filter(holds_a_place).partition(|one| event.is_through_the_door(one));
    page.language.sort_by_name(&mut expected, |one| one.real_name.as_ref().unwrap_or(&one.name));
    let row = |one: &Entrant| {
        let (href, left) =
            (link(&page.path, [("who", &*one.name), ("pick", &one.uid.to_string())]), event.left_to_pay(one.id));
        let owes = page.t("account-owes").with("amount", page.money(&event.settings().currency, left));
        (href, name_at_the_desk(&event, one), if left > 0 { owes } else { page.t("paid") }.to_string())
    };
    let mut asked = asked(page, &event);
    if let Asked::One(one) = &mut asked {
        one.elsewhere = elsewhere(page, &room, one.name.trim());
    }
    render(Door {
        page,
        frame: Frame::new(page, &event, Side::Desk),

        fee: page.money(&event.settings().currency, event.settings().fee),
        asked,
        lines: room::lines(page, &event, &room),
        others: room::others(page, &room, true),
        through: through.len(),
        expected: Paged::sized(page, SHOWN, expected, row),
        dismissing: Vec::from_iter(
            event.absentees().next().map(|_| attention::dismissing(&page.at, &event).bound_to(&event)),
        ),
    })
}
