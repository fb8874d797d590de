//! All of an event's deck lists: at the desk, and for the public once they are published.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Redirect;
use roundcall_core::Duty;
use roundcall_core::Tournament;
use roundcall_core::decks::{Due, Showing};
use roundcall_views::decks;

use crate::server::addresses::At;
use crate::server::auth::Staff;
use crate::server::card_tables;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::decks::{DeckView, SlotRow};

const STATUSES: [&str; 8] =
    ["missing", "flagged", "unlocked", "unknown-cards", "unclear", "handed-in", "accepted", "paper"];

#[derive(Template)]
#[template(path = "features/decks/templates/decks.html")]
struct AtDesk<'a> {
    page: &'a Page,
    frame: Frame,
    is_asked_for: bool,
    published: bool,
    /// How many have each status.
    counts: Vec<(&'static str, usize)>,
    any_to_accept: bool,
    /// Whether the server has a card table that some open list was not read against.
    any_to_read_again: bool,
    /// Each with their whole team, where heroes can be chosen.
    rows: Paged<(SlotRow, Vec<SlotRow>)>,
}

pub(super) async fn read_again(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
) -> Result<Redirect, Problem> {
    card_tables::read_again(&app, &live, &actor).await?;
    Ok(Redirect::to(&At::event(live.id()).desk_decks()))
}

pub(super) async fn at_desk(State(app): State<App>, _: Staff, Event(live): Event, page: Page) -> Rendered {
    let has_table = card_tables::table_for(&app, &live).await?.is_some();
    let (tournament, page, search) = (live.read(), &page, page.search());
    let all: Vec<_> = tournament.deck_slots().map(|slot| (slot, decks::status(&tournament, slot))).collect();
    let count = |wanted| all.iter().filter(|&&(_, status)| status == wanted).count();
    let shown = all.iter().filter(|(slot, status)| {
        ["", status].contains(&page.param("show")) && tournament.entrants()[slot.entrant].is_found_by_staff(&search)
    });
    let mut shown: Vec<_> = shown.map(|&(slot, _)| (slot, &tournament.entrants()[slot.entrant].name)).collect();
    page.language.sort_by_name(&mut shown, |(_, name)| name);
    render(AtDesk {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        is_asked_for: tournament.settings().decks.due != Due::NotAsked,
        published: tournament.settings().decks.published,
        counts: STATUSES.into_iter().map(|status| (status, count(status))).filter(|&(_, count)| count > 0).collect(),
        any_to_read_again: has_table
            && all.iter().any(|&(slot, status)| {
                status != "accepted"
                    && tournament.deck(slot).is_some_and(|deck| !deck.with_table || deck.has_unknown_cards())
            }),
        any_to_accept: count("handed-in") > 0,
        rows: Paged::of(page, shown, |(slot, _)| {
            let chooses = tournament.settings().decks.extended && !tournament.is_closed();
            let team = tournament.slots_of(&tournament.entrants()[slot.entrant]).filter(|_| chooses);
            (SlotRow::of(page, &tournament, slot), team.map(|mate| SlotRow::of(page, &tournament, mate)).collect())
        }),
    })
}

#[derive(Template)]
#[template(path = "features/decks/templates/decks_public.html")]
struct Published<'a> {
    page: &'a Page,
    frame: Frame,
    showings: Vec<Showing>,
    most: u32,
    /// In the order of the standings.
    rows: Paged<(usize, SlotRow)>,
}

fn require_published(tournament: &Tournament) -> Result<(), Problem> {
    if tournament.settings().decks.published {
        Ok(())
    } else {
        Err(Problem::new(axum::http::StatusCode::NOT_FOUND, "decks-private"))
    }
}

pub(super) async fn public(Event(live): Event, page: Page) -> Rendered {
    let (tournament, page, search) = (live.read(), &page, page.search());
    require_published(&tournament)?;
    let ranked = tournament.standings().rows.iter().map(|row| (row.rank, &tournament.entrants()[row.entrant]));
    let slots = ranked
        .filter(|(_, entrant)| entrant.is_found_by(&search))
        .flat_map(|(rank, entrant)| tournament.slots_of(entrant).map(move |slot| (rank, slot)));
    let (slots, showings) =
        (slots.filter(|&(_, slot)| tournament.deck(slot).is_some()).collect(), tournament.showings());
    render(Published {
        page,
        frame: Frame::new(page, &tournament, Side::Public),
        most: showings.first().map_or(1, |first| first.decks),
        showings,
        rows: Paged::of(page, slots, |(rank, slot)| (rank, SlotRow::of(page, &tournament, slot))),
    })
}

#[derive(Template)]
#[template(path = "features/decks/templates/deck_public.html")]
struct OneEntrant<'a> {
    page: &'a Page,
    frame: Frame,
    label: String,
    /// Each owner, their deck, and in the extended format their heroes by round.
    decks: Vec<(String, DeckView, Vec<String>)>,
}

pub(super) async fn of_entrant(Event(live): Event, Path((_, named)): Path<(String, String)>, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    require_published(&tournament)?;
    let entrant = crate::ui::subject::in_public(&tournament, &named)?;
    let view = |slot| {
        let rounds = (1..=tournament.published_rounds()).filter(|_| tournament.settings().decks.extended);
        let heroes = rounds.map(|round| tournament.heroes_in(slot, round).join(", ")).collect();
        Some((
            decks::owner(page.language, &tournament, slot),
            DeckView::of(page.language, &tournament.published_deck(slot)?),
            heroes,
        ))
    };
    render(OneEntrant {
        page,
        frame: Frame::new(page, &tournament, Side::Public),
        label: tournament.entrants().label(entrant.id),
        decks: tournament.slots_of(entrant).filter_map(view).collect(),
    })
}
