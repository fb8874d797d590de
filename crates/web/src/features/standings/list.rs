//! The standings, for the public and at the desk.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::response::Response;
use roundcall_store::Live;
use roundcall_views::language::Text;
use roundcall_views::{odds, standings, systems};

use crate::server::auth::Staff;
use crate::server::problem::Problem;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::page_cache::PageCache;
use crate::ui::paging::Paged;
use crate::ui::parts::standing::StandingRow;

#[derive(Template)]
#[template(path = "features/standings/templates/standings.html")]
struct StandingsPage {
    page: Page,
    frame: Frame,
    title: Text,
    after_round: u32,
    /// The event as a whole and each finished stage: a name, a link, and whether it is shown.
    views: Vec<(String, String, bool)>,
    /// The finished one whose list is shown.
    stage: Option<usize>,
    /// Each tiebreak's short and full name.
    tiebreaks: Vec<(Text, Text)>,
    several_stages: bool,
    /// Whether they can be shown by draft pod.
    has_pods: bool,
    /// False in an event that is one bracket.
    has_figures: bool,
    rows: Paged<StandingRow>,
    /// Each line of the cut: the number of the entrant above it, and what it says.
    lines: Vec<(u32, Text)>,
}

fn show(live: &Live, page: Page, side: Side) -> Rendered {
    let tournament = live.read();
    let (stage, search) = (page.number("stage"), page.search());
    let (title, standings) = standings::standings_by(page.language, &tournament, stage, page.param("by") == "pod")?;
    let view = |index: Option<usize>| {
        let name = index.and_then(|index| systems::stage_name(page.language, &tournament, index));
        let href = page.with("stage", index.map(|index| index.to_string()).unwrap_or_default());
        (name.unwrap_or_else(|| page.t("standings-overall").to_string()), href, index == stage)
    };
    let finished = (0..tournament.stage_index()).map(Some);
    let found = standings.rows.iter().filter(|row| tournament.entrants()[row.entrant].is_found_by(&search));
    let names = |name: &str| (page.t(format!("tiebreak-{name}-short")), page.t(format!("tiebreak-{name}")));
    // Among search results, or in another order, a line would part the wrong rows.
    let is_whole = stage.is_none() && page.param("by") != "pod" && page.param("q").is_empty();
    let lines = if is_whole { tournament.lines_of_the_cut() } else { vec![] };
    render(StandingsPage {
        lines: lines
            .iter()
            .map(|line| (tournament.entrants()[line.below].number, odds::line(page.language, line)))
            .collect(),
        frame: Frame::new(&page, &tournament, side).without_matches(&page.at),
        title,
        after_round: standings.after_round,
        views: [None].into_iter().chain(finished).map(view).collect(),
        stage,
        tiebreaks: tournament.rules().standings.columns().map(|tiebreak| names(tiebreak.name())).collect(),
        has_figures: !tournament.settings().stages[0].is_elimination(),
        has_pods: tournament.draft_pods().len() > 1,
        several_stages: tournament.settings().stages.len() > 1,
        rows: Paged::of(&page, found.collect(), |row| StandingRow::of(page.language, &tournament, row)),
        page,
    })
}

pub(super) async fn public(
    Extension(cache): Extension<Arc<PageCache>>,
    Event(live): Event,
    page: Page,
) -> Result<Response, Problem> {
    cache.page(&live, page, |live, page| show(live, page, Side::Public))
}

pub(super) async fn at_desk(_: Staff, Event(live): Event, page: Page) -> Rendered {
    show(&live, page, Side::Desk)
}
