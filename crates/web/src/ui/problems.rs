//! A problem as a page, with the ways out of it.

use askama::Template;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::Refusal;

use super::fields::Fields;
use super::page::{self, Page, render};
use crate::server::language::language_of;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::server::ways::WayOut;

pub(crate) async fn answer(State(app): State<App>, request: Request, next: Next) -> Response {
    let (method, uri, headers) = (request.method().clone(), request.uri().clone(), request.headers().clone());
    let mut response = next.run(request).await;
    let status = response.status();
    if !status.is_client_error() && !status.is_server_error() {
        return response;
    }
    let problem = response.extensions_mut().remove::<Problem>().unwrap_or_else(|| Problem::for_status(status));
    let wait = problem.retry_after();
    let mut response = if uri.path().starts_with("/api/") {
        problem.document(language_of(&headers))
    } else if status == StatusCode::UNAUTHORIZED && method == Method::GET {
        Redirect::to(&page::link("/sign-in", [("next", uri.path())])).into_response()
    } else {
        problem_page(&app, &uri, &headers, &problem).await
    };
    response.headers_mut().extend(wait.map(|seconds| (header::RETRY_AFTER, seconds.into())));
    response
}

/// `sent` is the form that was refused.
pub(crate) fn ways_out(desk: &str, refusal: &Refusal, sent: &Fields, has_cut: bool) -> Vec<WayOut> {
    let go = |label, number, path: String| WayOut::to(label, format!("{desk}{path}")).numbered(number);
    let send = |label, fields: &[(&str, &dyn ToString)]| WayOut::sending(label, desk, fields);
    let again_with = |label, field: &str, value: bool| {
        let same = sent.names().filter(|&name| name != "key" && name != field);
        let same = same.map(|name| (name.into(), sent.text(name).into()));
        WayOut { fields: same.chain([(field.into(), value.to_string())]).collect(), ..send(label, &[]) }
    };
    let again = |label, leave: &str| again_with(label, leave, true);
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
        Refusal::ForfeitStands { .. } => vec![again_with("way-reinstate-anyway", "replay", false)],
        Refusal::NoSeatLeft { .. } | Refusal::TooLate { .. } | Refusal::Forgotten { .. }
            if ["rescind", "decide_appeal"].contains(&sent.text("type")) =>
        {
            vec![again("way-stay-out", "stay_out"), go("tab-history", 0, "/history".into())]
        }
        Refusal::StillToDecide { .. } => vec![go("tab-floor", 0, "/floor".into())],
        Refusal::StillOpen { .. } => vec![go("way-see", 0, String::new()), again("close-anyway", "dismiss")],
        Refusal::TooLate { .. } => vec![go("mend", 0, "/mend".into())],
        Refusal::PenaltyDecided { .. } | Refusal::StillDecided { .. } => {
            vec![go("penalties", 0, "/floor/penalties".into())]
        }
        Refusal::TeamDoesNotFit { .. }
        | Refusal::NeverCame { .. }
        | Refusal::AlreadyEntered { .. }
        | Refusal::CheckInStands { .. } => {
            vec![go("tab-players", 0, "/players".into())]
        }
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
#[template(path = "ui/templates/problem.html")]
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
