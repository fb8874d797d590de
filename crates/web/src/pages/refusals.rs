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
    fields: Vec<(&'static str, String)>,
}

/// `sent` is the form that was refused.
pub(super) fn ways_out(desk: &str, refusal: &Refusal, sent: &Fields) -> Vec<WayOut> {
    let go = |label, number, path: String| WayOut { label, number, target: format!("{desk}{path}"), fields: vec![] };
    let send = |label, fields: &[(&'static str, &dyn ToString)]| WayOut {
        fields: fields.iter().map(|(name, value)| (*name, value.to_string())).collect(),
        ..go(label, 0, "/do".into())
    };
    let to_table = |round: u32, table: u32| go("way-table", table, format!("?round={round}&table={table}"));
    match refusal {
        Refusal::OpenMatches { round, tables, .. } => tables.iter().map(|&table| to_table(*round, table)).collect(),
        Refusal::ResultDiffers { round, table } => vec![WayOut { label: "way-correct", ..to_table(*round, *table) }],
        Refusal::RematchNeeded { round, .. } => vec![
            WayOut {
                fields: ["type", "round", "scenario", "minutes"]
                    .into_iter()
                    .map(|name| (name, sent.text(name).to_owned()))
                    .filter(|(_, value)| !value.is_empty())
                    .chain([("allow_rematch", true.to_string())])
                    .collect(),
                ..send("way-allow-rematch", &[])
            },
            match sent.text("type") {
                "redraw_round" => send("discard-draft", &[("type", &"discard_draft"), ("round", round)]),
                _ => send("way-end-here", &[("type", &"close")]),
            },
        ],
        Refusal::DraftOutdated { round } => vec![send("draw-again", &[("type", &"redraw_round"), ("round", round)])],
        Refusal::DraftPending { round } => vec![send("discard-draft", &[("type", &"discard_draft"), ("round", round)])],
        Refusal::Closed => vec![send("reopen", &[("type", &"reopen")])],
        Refusal::StageOver => vec![go("tab-settings", 0, "/settings".into())],
        Refusal::TooFewEntrants | Refusal::AlreadyPaired { .. } => vec![go("tab-players", 0, "/players".into())],
        Refusal::ChangedSince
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
