//! Deck checks on the floor, and the register of proxies.

use askama::Template;
use axum::extract::Path;
use axum::response::Redirect;
use roundcall_core::Duty;
use roundcall_core::decks::{DeckCheck, Proxy};
use roundcall_core::judging::penalties::Sanction;
use roundcall_core::{CheckId, Entrant, Match, Refusal, Tournament, Uid};
use roundcall_views::decks::verdict::VerdictDocument;
use roundcall_views::history::Narrator;
use roundcall_views::judging;

use crate::server::auth::{self, Staff};
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::decks::{DeckView, SlotRow};

/// What is looked at besides the cards. Floor rules 2.1 and 2.3.1.
const SLEEVES: [&str; 6] = ["opaque", "layers", "outer", "size", "ride", "marked"];

pub(super) struct CheckRow<'a> {
    check: &'a DeckCheck,
    round: u32,
    table: u32,
    by: String,
}

fn row<'a>(page: &Page, tournament: &Tournament, check: &'a DeckCheck) -> Option<CheckRow<'a>> {
    let one = tournament.any_match(check.match_id).filter(|_| !check.cancelled)?;
    Some(CheckRow {
        check,
        round: one.round,
        table: one.table()?.number,
        by: Narrator { language: page.language, tournament }.who(&check.by),
    })
}

#[derive(Template)]
#[template(path = "features/decks/templates/deck_checks.html")]
struct Checks<'a> {
    page: &'a Page,
    frame: Frame,
    checks: Vec<CheckRow<'a>>,
    /// Those still out first, each with its holder and its maker.
    proxies: Vec<(&'a Proxy, String, String)>,
    players: Vec<(Uid, String)>,
}

pub(super) async fn list(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let narrator = Narrator { language: page.language, tournament: &tournament };
    let mut proxies: Vec<_> = tournament
        .proxies()
        .iter()
        .map(|one| (one, tournament.entrants().label(one.entrant), narrator.who(&one.by)))
        .collect();
    proxies.sort_by_key(|(one, ..)| one.returned);
    let mut players: Vec<_> = tournament.active().map(|one| (one.uid, tournament.entrants().label(one.id))).collect();
    page.language.sort_by_name(&mut players, |(_, label)| label);
    render(Checks {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        checks: tournament.deck_checks().iter().rev().filter_map(|check| row(page, &tournament, check)).collect(),
        proxies,
        players,
    })
}

#[derive(Template)]
#[template(path = "features/decks/templates/deck_check.html")]
struct Check<'a> {
    page: &'a Page,
    frame: Frame,
    row: CheckRow<'a>,
    decks: Vec<(SlotRow, Option<DeckView>, Option<VerdictDocument>)>,
    proxies: Vec<&'a Proxy>,
    sleeves: Vec<&'static str>,
    /// None where the table can get no time back.
    minutes: Option<u32>,
    is_paused: bool,
    /// Each choice's value, an entrant's number and an infraction, and its wording.
    penalties: Vec<(String, String)>,
}

/// Leads to the check that the viewer has just asked for: that `at` a table, or else their own.
pub(super) async fn newest(Staff(actor): Staff, Event(live): Event, page: Page) -> Redirect {
    let tournament = live.read();
    let own = match page.number("at") {
        Some(table) => tournament.match_at(table).and_then(|one| tournament.open_check(one.id)),
        None => tournament.deck_checks().iter().rfind(|check| check.by == actor && check.is_open()),
    };
    Redirect::to(&own.map_or_else(|| page.at.checks(), |check| page.at.check(&check.id)))
}

pub(super) async fn show(
    Staff(actor): Staff,
    Event(live): Event,
    Path((_, id)): Path<(String, CheckId)>,
    page: Page,
) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    auth::require_sight_of_decks(&tournament, &actor)?;
    let check = tournament.deck_check(id).ok_or(Refusal::UnknownCheck)?;
    let seated: Vec<&Entrant> = tournament
        .any_match(check.match_id)
        .map_or(&[][..], Match::entrants)
        .iter()
        .map(|&id| &tournament.entrants()[id])
        .collect();
    let round = tournament.any_match(check.match_id).map_or(0, |one| one.round);
    let deck = |slot| {
        let deck = tournament.deck_in(slot, round);
        let verdict =
            tournament.deck(slot).map(|deck| VerdictDocument::of(page.language, &tournament.judge_deck(slot, deck)));
        (
            SlotRow::of(page, &tournament, slot),
            deck.map(|deck| DeckView::of(page.language, &deck)),
            verdict.filter(|verdict| verdict.legal.is_some()),
        )
    };
    let likely = |name: &str| ["illegal-deck", "marked-cards"].contains(&name);
    let mut infractions: Vec<_> = tournament.settings().infractions.iter().collect();
    infractions.sort_by_key(|one| !likely(&one.name));
    let penalties = infractions
        .iter()
        .flat_map(|infraction| seated.iter().map(move |entrant| (infraction, entrant)))
        .map(|(infraction, entrant)| {
            let suggested = page.word("sanction", tournament.suggested_penalty(entrant.id, infraction));
            let words = format!(
                "{}: {} → {suggested}",
                tournament.entrants().label(entrant.id),
                judging::infraction(page.language, &infraction.name)
            );
            (format!("{} {}", entrant.uid, infraction.name), words)
        });
    render(Check {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        row: row(page, &tournament, check).ok_or(Refusal::UnknownCheck)?,
        decks: seated.iter().flat_map(|entrant| tournament.slots_of(entrant)).map(deck).collect(),
        proxies: tournament
            .proxies()
            .iter()
            .filter(|one| !one.returned && seated.iter().any(|entrant| entrant.id == one.entrant))
            .collect(),
        sleeves: SLEEVES
            .into_iter()
            .filter(|&item| {
                // The limits on layers, prints and size are the floor rules' own.
                tournament.rules().has_floor_rules() || ["opaque", "marked"].contains(&item)
            })
            .filter(|&item| {
                item != "ride" || tournament.rules().deck.as_ref().is_some_and(|rules| !rules.ride_deck.is_empty())
            })
            .collect(),
        minutes: tournament.time_owed(check, page.now),
        is_paused: tournament.race(check.match_id).is_some_and(|race| race.paused),
        penalties: penalties.collect(),
    })
}
