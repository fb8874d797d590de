//! The room's screen: the clock, everyone's table by name, and the way to the public page.

use askama::Template;
use axum::extract::State;
use roundcall_core::{Seating, Tournament, names};

use super::about::Share;
use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use crate::app::{App, Event};
use crate::i18n::Text;

#[derive(Template)]
#[template(path = "projector.html")]
struct Projector<'a> {
    page: &'a Page,
    frame: Frame,
    heading: Text,
    scenario: Option<&'a str>,
    /// What leads each line, such as a table, and a name.
    lines: Vec<(String, String)>,
    share: Share,
}

/// `?from=a&to=m` shares a large field between screens.
fn by_name(page: &Page, mut lines: Vec<(String, String)>) -> Vec<(String, String)> {
    let [from, to] = ["from", "to"].map(|end| names::fold(page.param(end)));
    lines.retain(|(_, name)| {
        names::fold(name) >= from && names::fold(name).chars().take(to.chars().count()).collect::<String>() <= to
    });
    page.language.sort_by_name(&mut lines, |(_, name)| name);
    lines
}

fn content(page: &Page, tournament: &Tournament) -> (Text, Vec<(String, String)>) {
    let label = |id| tournament.entrants().label(id);
    match tournament.round(tournament.published_rounds()) {
        None if tournament.settings().entry.meeting => (
            page.t("meeting"),
            by_name(
                page,
                tournament.meeting_seats().into_iter().map(|(one, table)| (table.to_string(), label(one.id))).collect(),
            ),
        ),
        None => {
            let entered = tournament.entrants().iter().filter(|one| one.is_active() && !one.admission.waiting);
            (
                page.t("players-count").with("count", tournament.places_taken()),
                by_name(page, entered.map(|one| (String::new(), label(one.id))).collect()),
            )
        }
        Some(round) if round.is_complete() => {
            let heading = if tournament.is_closed() {
                page.t("final-standings")
            } else {
                page.t("standings-after").with("round", round.number)
            };
            (
                heading,
                tournament.standings().rows.iter().map(|row| (format!("{}.", row.rank), label(row.entrant))).collect(),
            )
        }
        Some(round) => {
            let place = |seating: &Seating| match seating {
                Seating::Table(table) => table.number.to_string(),
                Seating::Bye { .. } => page.t("outcome-bye").to_string(),
                Seating::UnpairedLoss { .. } => "–".into(),
            };
            let seats = tournament
                .matches_in(round)
                .flat_map(|one| one.entrants().iter().map(|&id| (place(&one.seating), label(id))));
            (page.t("projector-tables"), by_name(page, seats.collect()))
        }
    }
}

pub(super) async fn show(State(app): State<App>, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let (heading, lines) = content(page, &tournament);
    let playing = tournament.round(tournament.published_rounds()).filter(|round| !round.is_complete());
    let scenario = playing.and_then(|round| round.race.as_ref()).map(|race| race.scenario.as_str());
    render(Projector {
        page,
        frame: Frame::new(page, live.id(), &tournament, Side::Public),
        heading,
        scenario,
        lines,
        share: Share::of(&app),
    })
}
