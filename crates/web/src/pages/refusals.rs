//! A problem as a page, with the ways out of it.

use askama::Template;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use roundcall_core::Refusal;

use super::fields::Fields;
use super::page::{Page, render};
use crate::app::App;
use crate::problem::Problem;

/// A link, or with `fields` a button that sends them to `target`.
#[derive(Clone, Debug)]
pub(crate) struct WayOut {
    label: &'static str,
    /// What the label's `$number` stands for.
    number: u32,
    target: String,
    fields: Vec<(String, String)>,
}

impl WayOut {
    pub(super) fn to_code_box(id: &str) -> Self {
        Self { label: "way-type-code", number: 0, target: format!("/t/{id}#own-code"), fields: vec![] }
    }
}

/// `sent` is the form that was refused.
pub(super) fn ways_out(desk: &str, refusal: &Refusal, sent: &Fields, has_cut: bool) -> Vec<WayOut> {
    let go = |label, number, path: String| WayOut { label, number, target: format!("{desk}{path}"), fields: vec![] };
    let send = |label, fields: &[(&'static str, &dyn ToString)]| WayOut {
        fields: fields.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect(),
        ..go(label, 0, "/do".into())
    };
    let again = |label, leave: &str| {
        let same = sent.names().filter(|&name| name != "key").map(|name| (name.into(), sent.text(name).into()));
        WayOut { fields: same.chain([(leave.into(), true.to_string())]).collect(), ..send(label, &[]) }
    };
    let to_table = |round: u32, table: u32| go("way-table", table, format!("?round={round}&table={table}"));
    match refusal {
        Refusal::OpenMatches { round, tables, .. } => tables.iter().map(|&table| to_table(*round, table)).collect(),
        Refusal::ResultDiffers { round, table } => vec![WayOut { label: "way-correct", ..to_table(*round, *table) }],
        Refusal::RematchNeeded { round, .. } => vec![
            again("way-allow-rematch", "allow_rematch"),
            match sent.text("type") {
                "redraw_round" => send("discard-draft", &[("type", &"discard_draft"), ("round", round)]),
                _ if has_cut => go("see-cut", 0, "/cut".into()),
                _ => send("way-end-here", &[("type", &"close")]),
            },
        ],
        Refusal::WouldUndo { .. } => vec![again("way-correct-anyway", "undo_later")],
        Refusal::TieOnTheLine { .. } | Refusal::NationMissing { .. } => vec![go("see-cut", 0, "/cut".into())],
        Refusal::DraftOutdated { round } => vec![
            send("draw-again", &[("type", &"redraw_round"), ("round", round)]),
            go("mend-draft", 0, "/mend?how=affected".into()),
        ],
        Refusal::DraftPending { round } => vec![send("discard-draft", &[("type", &"discard_draft"), ("round", round)])],
        Refusal::Closed => vec![send("reopen", &[("type", &"reopen")])],
        Refusal::StageOver | Refusal::WrongTeamSize { .. } => vec![go("tab-settings", 0, "/settings".into())],
        Refusal::NotEligible { .. } => vec![go("tab-players", 0, "/players?show=held".into())],
        Refusal::DeckFlagged => vec![go("tab-decks", 0, "/decks?show=flagged".into())],
        Refusal::Disqualified { .. } => vec![go("penalties", 0, "/floor/penalties".into())],
        Refusal::TooFewEntrants | Refusal::AlreadyPaired { .. } => vec![go("tab-players", 0, "/players".into())],
        Refusal::ChangedSince
        | Refusal::CutRestsOnIt
        | Refusal::LaterRoundPaired { .. }
        | Refusal::ResultsEntered { .. }
        | Refusal::ClockRunning { .. } => vec![go("tab-history", 0, "/history".into())],
        _ => vec![],
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    page: Page,
    message: String,
    ways_out: &'a [WayOut],
    needs_sign_in: bool,
}

pub(crate) async fn problem_page(app: &App, uri: &Uri, headers: &HeaderMap, problem: &Problem) -> Response {
    let page = Page::of(app, uri, headers).await;
    let message = problem.message(page.language);
    let needs_sign_in = matches!(problem.status(), StatusCode::UNAUTHORIZED | StatusCode::GONE);
    match render(ProblemPage { page, message: message.clone(), ways_out: problem.ways_out(), needs_sign_in }) {
        Ok(html) => (problem.status(), html).into_response(),
        Err(_) => (problem.status(), message).into_response(),
    }
}
