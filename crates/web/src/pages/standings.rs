//! The standings, for the public and at the desk.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use roundcall_core::standings::{RunEnd, Standing};
use roundcall_core::{Tournament, Uid};
use roundcall_store::Live;

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use crate::app::{App, Event};
use crate::auth::Staff;
use crate::i18n::{Language, Text};
use crate::problem::Problem;
use crate::structure;

#[derive(Template)]
#[template(path = "standings.html")]
struct StandingsPage {
    page: Page,
    frame: Frame,
    title: Text,
    after_round: u32,
    /// The event as a whole and each finished stage: a name, a link, and whether it is shown.
    views: Vec<(String, String, bool)>,
    /// The list shown is a finished stage's.
    at_cut: bool,
    /// Each tiebreak's short and full name.
    tiebreaks: Vec<(Text, Text)>,
    several_stages: bool,
    /// False in an event that is one bracket.
    has_figures: bool,
    rows: Paged<StandingRow>,
}

pub(super) struct StandingRow {
    pub(super) rank: usize,
    pub(super) block: Option<String>,
    pub(super) id: Uid,
    pub(super) number: u32,
    pub(super) label: String,
    pub(super) points: u32,
    pub(super) record: String,
    pub(super) tiebreaks: Vec<String>,
    /// Why someone stands where their points alone would not put them, or that they left.
    pub(super) tag: Option<String>,
}

impl StandingRow {
    pub(super) fn of(language: Language, tournament: &Tournament, row: &Standing) -> Self {
        let entrant = &tournament.entrants()[row.entrant];
        let tag = match row.playoff {
            Some(run) if run.end == RunEnd::LostButThird => Some(language.t("status-third").to_string()),
            Some(_) if row.rank == 1 && tournament.champion() == Some(entrant.id) => {
                Some(language.t("status-champion").to_string())
            }
            Some(run) if run.end == RunEnd::WonAndLeft => Some(language.t("status-dropped").to_string()),
            Some(run) => {
                let went_on = run.end == RunEnd::Won || run.round == 0;
                let reached = run.round.max(tournament.first_round() - 1) + u32::from(went_on);
                Some(
                    structure::bracket_round_name(language, tournament, reached)
                        .unwrap_or(language.t("status-champion"))
                        .to_string(),
                )
            }
            None if row.has_left => Some(language.t("status-dropped").to_string()),
            None if entrant.left_out && entrant.stage < tournament.stage_index() => {
                Some(language.t("chance-left-out").to_string())
            }
            None if entrant.stage > 0 => structure::stage_name(language, tournament, entrant.stage),
            None => tournament.is_eliminated(entrant).then(|| language.t("status-eliminated").to_string()),
        };
        Self {
            rank: row.rank,
            block: row.block.map(|block| structure::block_name(language, block).to_string()),
            id: entrant.uid,
            number: entrant.number,
            label: tournament.entrants().label(entrant.id),
            points: row.points,
            record: format!("{}–{}–{}", row.record.won, row.record.lost, row.record.drawn),
            tiebreaks: row.tiebreaks.iter().map(|&value| language.percent(value)).collect(),
            tag,
        }
    }
}

fn show(live: &Live, page: Page, side: Side) -> Rendered {
    let tournament = live.read();
    let (stage, search) = (page.number("stage"), page.search());
    let (title, standings) = structure::standings(page.language, &tournament, stage)?;
    let view = |index: Option<usize>| {
        let name = index.and_then(|index| structure::stage_name(page.language, &tournament, index));
        let href = page.with("stage", index.map(|index| index.to_string()).unwrap_or_default());
        (name.unwrap_or_else(|| page.t("standings-overall").to_string()), href, index == stage)
    };
    let finished = (0..tournament.stage_index()).map(Some);
    let found = standings.rows.iter().filter(|row| tournament.entrants()[row.entrant].is_found_by(&search));
    let names = |name: &str| (page.t(format!("tiebreak-{name}-short")), page.t(format!("tiebreak-{name}")));
    render(StandingsPage {
        frame: Frame::new(&page, live.id(), &tournament, side).without_matches(),
        title,
        after_round: standings.after_round,
        views: [None].into_iter().chain(finished).map(view).collect(),
        at_cut: stage.is_some(),
        tiebreaks: tournament.rules().standings.tiebreaks.iter().map(|tiebreak| names(tiebreak.name())).collect(),
        has_figures: !tournament.settings().stages[0].is_elimination(),
        several_stages: tournament.settings().stages.len() > 1,
        rows: Paged::of(&page, found.collect(), |row| StandingRow::of(page.language, &tournament, row)),
        page,
    })
}

pub(super) async fn public(State(app): State<App>, Event(live): Event, page: Page) -> Result<Response, Problem> {
    app.shelf.page(&live, page, |live, page| show(live, page, Side::Public))
}

pub(super) async fn at_desk(_: Staff, Event(live): Event, page: Page) -> Rendered {
    show(&live, page, Side::Desk)
}
