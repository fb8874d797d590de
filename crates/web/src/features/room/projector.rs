//! The room's screen: the clock, everyone's table by name, and the way to the public page.

use askama::Template;
use axum::extract::State;
use roundcall_core::entrants::names;
use roundcall_core::standings::Standing;
use roundcall_core::{Match, Reason, Seating, Tournament};
use roundcall_views::language::Text;
use roundcall_views::{standings, systems};

use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::draft;
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/room/templates/projector.html")]
struct Projector<'a> {
    page: &'a Page,
    frame: Frame,
    heading: Text,
    scenario: Option<&'a str>,
    lines: Vec<Line>,
    is_standings: bool,
    share: Share,
}

impl Projector<'_> {
    fn has_blocks(&self) -> bool {
        self.lines.first().is_some_and(|line| line.opens.is_some())
    }
}

struct Line {
    /// A table or a rank.
    lead: String,
    name: String,
    note: String,
    /// The block whose standings begin here.
    opens: Option<String>,
}

/// `?from=a&to=m` shares a large field between screens. Names before A are on the first, and those after Z on the last.
fn by_name(page: &Page, lines: impl Iterator<Item = Line>) -> Vec<Line> {
    let [from, to] = ["from", "to"].map(|end| names::fold(page.param(end)));
    let within = |name: String| {
        (from == "a" || name >= from) && (to == "z" || name.chars().take(to.chars().count()).collect::<String>() <= to)
    };
    let mut lines: Vec<_> = lines.filter(|line| within(names::fold(&line.name))).collect();
    page.language.sort_by_name(&mut lines, |line| &line.name);
    lines
}

fn content(page: &Page, tournament: &Tournament) -> (Text, Vec<Line>) {
    let line =
        |lead: String, id| Line { lead, name: tournament.entrants().label(id), note: String::new(), opens: None };
    match tournament.round(tournament.published_rounds()) {
        None if tournament.is_drafting() => {
            let of_pod = |(pod, seats): (Text, Vec<(usize, String)>)| {
                seats.into_iter().enumerate().map(move |(place, (seat, name))| Line {
                    lead: seat.to_string(),
                    name,
                    note: String::new(),
                    opens: (place == 0).then(|| pod.to_string()),
                })
            };
            (page.t("print-draft"), draft::pods(page.language, tournament).into_iter().flat_map(of_pod).collect())
        }
        None if tournament.settings().entry.meeting => (
            page.t("meeting"),
            by_name(page, tournament.meeting_seats().into_iter().map(|(one, table)| line(table.to_string(), one.id))),
        ),
        None => {
            let entered = tournament.entrants().iter().filter(|one| one.is_active() && !one.admission.waiting);
            (
                page.t("players-count").with("count", tournament.places_taken()),
                by_name(page, entered.map(|one| line(String::new(), one.id))),
            )
        }
        Some(round) if round.is_complete() => {
            let (mut lines, has_points) = (Vec::new(), !tournament.settings().stages[0].is_elimination());
            for block in tournament.standings().rows.chunk_by(|a, b| a.block == b.block) {
                let name = block[0].block.map(|block| systems::group_name(page.language, tournament, block));
                lines.extend(block.iter().enumerate().map(|(place, row): (usize, &Standing)| {
                    Line {
                        note: if has_points {
                            page.t("points-short").with("count", row.points).to_string()
                        } else {
                            String::new()
                        },
                        opens: name.clone().filter(|_| place == 0),
                        // A block's heading may be on the screenful before.
                        ..line(
                            match (row.block, name.as_ref().and_then(|name| name.chars().next())) {
                                (Some(block), _) if tournament.has_blocks() => format!("{}/{}.", block + 1, row.rank),
                                (_, Some(initial)) => format!("{initial}{}.", row.rank),
                                _ => format!("{}.", row.rank),
                            },
                            row.entrant,
                        )
                    }
                }));
            }
            (standings::standings_title(page.language, tournament), lines)
        }
        Some(round) => {
            let seat = |one: &Match, id| {
                let has_moved = tournament.notes(one.id).drawn_at.is_some()
                    || one.reasons().iter().any(|reason| matches!(reason, Reason::Mended | Reason::ByHand));
                let (lead, note) = match &one.seating {
                    Seating::Table(table) => (table.number.to_string(), has_moved.then_some("projector-changed")),
                    Seating::Bye { .. } => ("–".into(), Some("outcome-bye")),
                    Seating::UnpairedLoss { .. } => ("–".into(), None),
                };
                let turn = one.table().filter(|table| table.is_pod()).and_then(|table| table.seat_of(id));
                let turn = turn.map(|seat| page.t("seat-number").with("number", seat.index() + 1));
                let notes: Vec<_> =
                    turn.into_iter().chain(note.map(|key| page.t(key))).map(|text| text.to_string()).collect();
                Line { note: notes.join(" · "), ..line(lead, id) }
            };
            let seats = tournament.matches_in(round).flat_map(|one| one.entrants().iter().map(|&id| seat(one, id)));
            (page.t("projector-tables"), by_name(page, seats))
        }
    }
}

pub(super) async fn show(State(app): State<App>, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let (heading, lines) = content(page, &tournament);
    let playing = tournament.round_in_play();
    let scenario = playing.and_then(|round| round.race.as_ref()).map(|race| race.scenario.as_str());
    render(Projector {
        page,
        frame: Frame::new(page, &tournament, Side::Public).without_matches(&page.at),
        heading,
        scenario,
        lines,
        is_standings: playing.is_none() && tournament.published_rounds() > 0,
        share: Share::of(&app),
    })
}
