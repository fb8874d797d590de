//! The public page: a round's pairings, by table or by name, and above them a closed event's champion.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::response::Response;
use roundcall_core::{Entrant, Match, Round, Tournament};
use roundcall_store::Live;
use roundcall_views::systems::podium::{Podium, podiums};

use crate::server::problem::Problem;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::page_cache::PageCache;
use crate::ui::paging::Paged;
use crate::ui::parts::rows::{self, MatchRow, RoundLink};

#[derive(Template)]
#[template(path = "features/rounds/templates/pairings.html")]
struct Pairings<'a> {
    page: &'a Page,
    frame: Frame,
    round: &'a Round,
    stage: Option<String>,
    links: Vec<RoundLink>,
    by_name: bool,
    /// A closed event opens on them.
    podiums: Vec<Podium>,
    has_bracket: bool,
    rows: Paged<MatchRow>,
}

/// A row for each entrant whom the search finds, with that entrant first.
fn by_name(page: &Page, tournament: &Tournament, round: &Round) -> Paged<MatchRow> {
    let search = page.search();
    let seated = |entrant| Some((entrant, tournament.matches_of(entrant).rfind(|one| one.round == round.number)?));
    let mut found: Vec<(&Entrant, &Match)> =
        tournament.entrants().found_by(&search).into_iter().filter_map(seated).collect();
    page.language.sort_by_name(&mut found, |(entrant, _)| &entrant.name);
    Paged::of(page, found, |(entrant, one)| MatchRow::seen_by(page.language, tournament, one, entrant.id))
}

pub(super) async fn show(
    Extension(cache): Extension<Arc<PageCache>>,
    Event(live): Event,
    page: Page,
) -> Result<Response, Problem> {
    cache.page(&live, page, make)
}

fn make(live: &Live, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let mut frame = Frame::new(page, &tournament, Side::Public);
    let latest = tournament.published_rounds();
    let Some(round) = tournament.round(page.number("round").unwrap_or(latest).max(1).min(latest)) else {
        return super::before_play::show(page, frame, &tournament);
    };
    let by_name = page.param("by") == "name";
    let rows = if by_name || !page.param("q").is_empty() {
        self::by_name(page, &tournament, round)
    } else {
        Paged::of(page, tournament.matches_in(round).collect(), |one| MatchRow::of(page.language, &tournament, one))
    };
    if !page.param("q").is_empty() {
        let shown: Vec<u32> = rows.items.iter().filter_map(|row| Some(row.seats.first()?.number)).collect();
        frame.stream = crate::live::following(&page.at, &shown);
    }
    let stage = roundcall_views::systems::round_name(page.language, &tournament, round);
    let is_plain = ["round", "by", "q", "page"].iter().all(|name| page.param(name).is_empty());
    render(Pairings {
        page,
        podiums: if is_plain { podiums(page.language, &tournament) } else { vec![] },
        has_bracket: tournament.stage().is_elimination(),
        frame,
        round,
        stage,
        links: rows::round_links(page, latest, Some(round), latest),
        by_name,
        rows,
    })
}
