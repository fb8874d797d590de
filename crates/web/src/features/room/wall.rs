//! One screen for all that a shop has on tonight. Every clock stays in view, while the events take turns below.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Path, State};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use roundcall_core::{Fact, Phase, Round, Tournament, When};
use roundcall_store::{Listed, Listing};
use roundcall_views::language::Text;

use super::screens::{Screen, Screens};
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::frame::TimeView;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::event_cards::{self, EventCard};
use crate::ui::parts::shop;
use crate::ui::share::Share;

/// While players look for their seats, they have the wall to themselves.
const ROUND_IS_NEW: SignedDuration = SignedDuration::from_mins(4);
const CHAMPION_STAYS: SignedDuration = SignedDuration::from_hours(6);
const MOST_EVENTS: usize = 15;
const CLOSED_LOOKED_AT: usize = 60;
/// More would keep the other events waiting.
const MOST_RANKED: usize = 48;
const COMING_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "features/room/templates/wall.html")]
struct Wall {
    page: Page,
    account: String,
    /// Those that are not closed.
    tiles: Vec<Tile>,
    /// Each with its end.
    announcements: Vec<(String, Option<i64>)>,
    turns: Vec<Turn>,
    coming: Vec<EventCard>,
    share: Share,
}

struct Tile {
    id: String,
    name: String,
    state: Text,
    clock: Option<TimeView>,
}

struct Turn {
    /// It lasts while the screen is of the same thing, so that the page stays on it.
    id: String,
    event: String,
    state: Option<Text>,
    /// A Race's, while it is played.
    scenario: Option<String>,
    screen: Screen,
    is_urgent: bool,
}

fn since(tournament: &Tournament, happened: impl Fn(&Fact) -> bool) -> SignedDuration {
    let entry = tournament.history().rev().find(|entry| entry.facts.iter().any(&happened));
    entry.map_or(SignedDuration::MAX, |entry| Timestamp::now().duration_since(entry.at))
}

fn is_new(tournament: &Tournament, round: &Round, now: Timestamp) -> bool {
    let age = match round.clock {
        Some(clock) if clock.paused_at.is_none() => now.duration_since(clock.started_at),
        _ => since(tournament, |fact| matches!(fact, Fact::RoundPublished { .. } | Fact::SheetImported { .. })),
    };
    age < ROUND_IS_NEW && 2 * round.open > round.tables
}

fn turns(page: &Page, id: &str, tournament: &Tournament) -> Vec<Turn> {
    let (screens, round) = (Screens::of(page, tournament), tournament.round(tournament.published_rounds()));
    let standings = || (tournament.standings().after_round > 0).then(|| screens.standings(MOST_RANKED));
    let in_play = tournament.round_in_play();
    let is_urgent = in_play.is_some_and(|round| is_new(tournament, round, page.now));
    let (stage, all): (_, Vec<_>) = match round {
        None => ("before", vec![screens.before_play()]),
        Some(round) if round.is_complete() => ("after", screens.podiums().chain(standings()).collect()),
        Some(round) if is_urgent => ("new", vec![screens.pairings(round)]),
        Some(round) => ("open", [screens.open_tables(round)].into_iter().chain(standings()).collect()),
    };
    let turn = |(place, screen): (usize, Screen)| Turn {
        id: format!("{id}-{stage}-{place}"),
        event: tournament.name(),
        state: in_play.filter(|_| place == 0).map(|round| page.t("round").with("round", round.number)),
        scenario: in_play
            .filter(|_| place == 0)
            .and_then(|round| round.race.as_ref())
            .map(|race| tournament.publicly(&race.scenario)),
        screen,
        is_urgent,
    };
    all.into_iter().enumerate().map(turn).collect()
}

/// Those that are being played come first, and then the oldest, so that the clocks keep their places.
async fn tonight(app: &App, account: &str, open: Vec<Listed>) -> Result<Vec<(String, Tournament)>, Problem> {
    let (now, zone) = (Timestamp::now(), TimeZone::system());
    let listing =
        Listing { account: Some(account), closed: Some(true), most: Some(CLOSED_LOOKED_AT), ..Listing::default() };
    let is_recent = |one: &Listed| now.duration_since(one.summary.changed_at) < CHAMPION_STAYS;
    let mut listed: Vec<_> = app.store.list(listing).await?.into_iter().filter(is_recent).chain(open).collect();
    listed.sort_by_key(|one| (one.summary.phase == Phase::Closed, one.summary.published_rounds == 0));
    listed.truncate(MOST_EVENTS);
    listed.sort_by_key(|one| one.summary.created_at);
    let mut all = Vec::new();
    for one in listed.into_iter().filter(|one| !one.is_damaged) {
        // One that was deleted a moment ago must not blank the others.
        let Ok(live) = app.store.last_known(&one.id).await else { continue };
        let event = Tournament::clone(&live.read());
        // Not one that was typed in, imported or only corrected long after its day.
        let days = (one.summary.day_at(now, &zone) - one.summary.day(&zone)).get_days();
        let was_just_played =
            since(&event, |fact| matches!(fact, Fact::RoundPublished { .. })) < CHAMPION_STAYS.saturating_mul(2);
        let is_of_tonight = days <= 1 || was_just_played && (days < 7 || one.summary.date.is_none());
        if !event.is_closed()
            || is_of_tonight
                && event.published_rounds() > 0
                && since(&event, |fact| *fact == Fact::Closed) < CHAMPION_STAYS
        {
            all.push((one.id, event));
        }
    }
    Ok(all)
}

pub(super) async fn show(State(app): State<App>, Path(account): Path<String>, page: Page) -> Rendered {
    let page = page.dressed_as(&app, &account, &*shop::public(&app, &account).await?);
    let open = event_cards::open_events(&app, Some(&account)).await?;
    let of = |wanted| open.iter().filter(move |(when, _)| *when == wanted).map(|(_, one)| one.clone());
    let (events, share) = (tonight(&app, &account, of(When::Tonight).collect()).await?, Share::of(&app));
    let coming = of(When::Coming).take(COMING_SHOWN).map(|one| EventCard::of(page.language, one)).collect();
    blocking(move || {
        let mut turns: Vec<_> = events.iter().flat_map(|(id, event)| turns(&page, id, event)).collect();
        if turns.iter().any(|turn| turn.is_urgent) {
            turns.retain(|turn| turn.is_urgent);
        }
        let tile = |(id, event): &(String, Tournament)| Tile {
            id: id.clone(),
            name: event.name(),
            state: crate::ui::frame::state(page.language, event),
            clock: TimeView::of_event(page.language, event),
        };
        let tiles = events.iter().filter(|(_, event)| !event.is_closed()).map(tile).collect();
        render(Wall { announcements: announcements(&page, &events), tiles, turns, coming, share, account, page })
    })
    .await
}

/// One that only one event has bears its name.
fn announcements(page: &Page, events: &[(String, Tournament)]) -> Vec<(String, Option<i64>)> {
    let (mut all, mut met) = (Vec::new(), HashSet::new());
    for (_, event) in events {
        let said = event.announcement_at(page.now);
        if said.is_empty() || !met.insert(said) {
            continue;
        }
        let is_own =
            events.len() > 1 && events.iter().filter(|(_, other)| other.announcement_at(page.now) == said).count() == 1;
        // Any event's child may be meant.
        let said = events.iter().fold(said.to_owned(), |text, (_, other)| other.said_publicly(&text));
        let text = if is_own { format!("{}: {said}", event.name()) } else { said };
        if all.iter().all(|(known, _)| *known != text) {
            all.push((text, event.announcement_ends().map(|end| end.as_millisecond())));
        }
    }
    all
}
