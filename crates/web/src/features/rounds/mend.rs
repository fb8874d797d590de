//! Mending the latest round: choosing how, and seeing what would change before it does.

use askama::Template;
use roundcall_core::engine::input;
use roundcall_core::entrants::names;
use roundcall_core::rounds::mending::{LateSeat, Mending};
use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Duty, Entrant, Match, Reason, Tournament, Uid, Who};
use roundcall_views::history::Narrator;
use roundcall_views::matches;

use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::{Event, blocking};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/rounds/templates/mend.html")]
struct MendPage<'a> {
    page: &'a Page,
    frame: Frame,
    /// None where no round can be mended.
    round: Option<u32>,
    /// For the boxes that take a player, each with their number.
    names: Vec<String>,
    /// The one whom a link was about.
    chosen: String,
    /// How someone late can be seated, the fairest first.
    late_seats: &'static [&'static str],
    problem: Option<String>,
    preview: Option<PreviewView>,
}

struct PreviewView {
    /// The mending, as JSON.
    mending: String,
    fingerprint: String,
    before: Vec<String>,
    after: Vec<String>,
    results_lost: usize,
    rematches: usize,
    penalties: usize,
    has_namesake: bool,
    is_redo: bool,
    changes_nothing: bool,
}

fn listed(entrant: &Entrant) -> String {
    format!("{} #{}", entrant.name, entrant.number)
}

/// By a name that only one has, then as a link or the list gives them, then by number, and last by part of a name.
fn entrant_typed(tournament: &Tournament, typed: &str) -> Result<Who, Problem> {
    let (folded, search) = (names::fold(&input::excerpt(typed)), roundcall_core::Search::new(typed));
    let entrants = tournament.entrants();
    let matching = |is: &dyn Fn(&Entrant) -> bool| entrants.iter().filter(|one| is(one)).take(2).collect::<Vec<_>>();
    let named = || typed.trim_start_matches('#').parse().ok().and_then(|who| entrants.find(who).ok());
    let readings: [&dyn Fn() -> Vec<_>; 4] = [
        &|| matching(&|one| names::fold(&one.name) == folded),
        &|| matching(&|one| listed(one) == typed),
        &|| named().into_iter().collect(),
        &|| matching(&|one| one.is_found_by_staff(&search)),
    ];
    match readings.iter().map(|reading| reading()).find(|found| !found.is_empty()).as_deref() {
        Some([one]) => Ok(one.uid.into()),
        _ => Err(Problem::invalid("which-entrant").with("value", input::excerpt(typed))),
    }
}

fn asked_for(page: &Page, tournament: &Tournament) -> Result<Option<Mending>, Problem> {
    let entrant = |name| entrant_typed(tournament, page.param(name));
    let with = || serde_json::from_value::<LateSeat>(page.param("with").into()).map_err(Problem::malformed);
    let newcomer = || match tournament.has_teams() {
        true => roundcall_files::read_team(page.param("name")),
        false => Ok(NewEntrant::named(page.param("name"))),
    };
    let table = || {
        page.number("at")
            .ok_or_else(|| Problem::invalid("not-a-number").with("value", input::excerpt(page.param("at"))))
    };
    Ok(Some(match page.param("how") {
        "affected" => Mending::Affected {},
        "redo" => Mending::Redo {},
        "reinstate" => Mending::Reinstate { entrant: entrant("entrant")? },
        "enter" => {
            Mending::Enter { entrant: NewEntrant { born: page.number("born"), ..newcomer()? }.into(), with: with()? }
        }
        "seat" => Mending::Seat { entrant: entrant("entrant")?, with: with()? },
        "swap" => Mending::Swap { first: entrant("first")?, second: entrant("second")? },
        "make" => Mending::Make { first: entrant("first")?, second: entrant("second")? },
        "break" => Mending::Break { table: table()? },
        _ => return Ok(None),
    }))
}

fn preview(page: &Page, tournament: &Tournament) -> Result<Option<PreviewView>, Problem> {
    tournament.mendable_round()?;
    let Some(mending) = asked_for(page, tournament)? else { return Ok(None) };
    let preview = tournament.preview(mending.clone())?;
    let lines = |tournament: &Tournament, matches: &[Match]| {
        let line = |one: &Match| {
            let result =
                one.table().and_then(|table| Some(matches::clause(page.language, tournament, table, table.result?)));
            let seating = Narrator { language: page.language, tournament }.seating(one);
            let points =
                one.entrants().iter().map(|&id| tournament.points_before(&tournament.entrants()[id], one.round));
            let points = points
                .map(|count| page.t("points-short").with("count", count).to_string())
                .collect::<Vec<_>>()
                .join(", ");
            let rematch = one.reasons().iter().find(|reason| matches!(reason, Reason::Rematch | Reason::MetBefore));
            let rematch = rematch.map(|&reason| matches::reason(page.language, reason).to_string());
            format!("{seating} ({}) {}", result.unwrap_or(points), rematch.unwrap_or_default())
        };
        matches.iter().map(line).collect()
    };
    Ok(Some(PreviewView {
        mending: serde_json::to_string(&mending).map_err(Problem::fault)?,
        before: lines(tournament, &preview.removed),
        after: lines(&preview.after, &preview.added),
        results_lost: preview.removed.iter().filter(|one| one.table().is_some() && !one.is_open()).count(),
        rematches: preview.added.iter().filter(|one| one.reasons().contains(&Reason::Rematch)).count(),
        penalties: tournament
            .penalties()
            .iter()
            .filter(|penalty| penalty.stands() && preview.removed.iter().any(|one| Some(one.id) == penalty.served_at))
            .count(),
        has_namesake: matches!(&mending, Mending::Enter { entrant, .. } if tournament.entrants().iter().any(|one| names::fold(&one.name) == names::fold(&entrant.name))),
        is_redo: mending == Mending::Redo {},
        changes_nothing: preview.changes_nothing(),
        fingerprint: preview.fingerprint,
    }))
}

pub(super) async fn show(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read_knowing().await?;
    blocking(move || {
        let page = &page;
        auth::require(&tournament, &actor, Duty::Desk)?;
        let preview = preview(page, &tournament);
        render(MendPage {
            page,
            frame: Frame::new(page, &tournament, Side::Desk),
            round: tournament.mendable_round().ok().map(|round| round.number),
            names: tournament.entrants().iter().map(listed).collect(),
            chosen: page
                .number::<Uid>("entrant")
                .and_then(|id| tournament.entrants().find(id.into()).ok())
                .map_or_else(|| page.param("entrant").into(), listed),
            late_seats: match tournament
                .rounds()
                .last()
                .is_some_and(|round| tournament.matches_in(round).any(Match::has_drawn_bye))
            {
                _ if tournament.rules().has_pods() => &["in-pod", "loss", "bye"],
                true => &["against-bye", "loss", "bye"],
                false => &["loss", "bye"],
            },
            problem: preview.as_ref().err().map(|problem| problem.message(page.language)),
            preview: preview.unwrap_or_default(),
        })
    })
    .await
}
