//! A problem as a page, with the ways out of it.

use askama::Template;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use roundcall_core::{CommandKind, Refusal};

use super::fields::Fields;
use super::page::{self, Page, render};
use crate::server::addresses::{At, event_in, route};
use crate::server::language::language_of;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::server::ways::WayOut;

#[derive(Clone)]
struct Explained;

/// A refusal that is its form again, with what is wrong beside the fields.
pub(crate) fn explained(status: StatusCode, form: Html<String>) -> Response {
    (status, axum::Extension(Explained), form).into_response()
}

pub(crate) async fn answer(State(app): State<App>, request: Request, next: Next) -> Response {
    let (method, uri, headers) = (request.method().clone(), request.uri().clone(), request.headers().clone());
    let mut response = next.run(request).await;
    let status = response.status();
    if !status.is_client_error() && !status.is_server_error() || response.extensions().get::<Explained>().is_some() {
        return response;
    }
    let problem = response.extensions_mut().remove::<Problem>().unwrap_or_else(|| Problem::for_status(status));
    let wait = problem.retry_after();
    let mut response = if uri.path().starts_with("/api/") {
        problem.document(language_of(&headers))
    } else if status == StatusCode::UNAUTHORIZED && method == Method::GET {
        Redirect::to(&page::link(route::sign_in, [("next", uri.path())])).into_response()
    } else {
        problem_page(&app, &uri, &headers, &problem).await
    };
    response.headers_mut().extend(wait.map(|seconds| (header::RETRY_AFTER, seconds.into())));
    response
}

/// `sent` is the form that was refused, after its type.
pub(crate) fn ways_out(at: &At, refusal: &Refusal, (kind, sent): (&str, &Fields), has_cut: bool) -> Vec<WayOut> {
    let go = WayOut::to;
    let send = |label, command, fields: &[(&str, &dyn ToString)]| WayOut::sending(label, at, command, fields);
    let again_with = |label, field: &str, value: bool| {
        let same = sent.texts().filter(|&(name, _)| name != "key" && name != field);
        let same = same.map(|(name, text)| (name.into(), text.into()));
        WayOut::posting(label, at, same.chain([(field.into(), value.to_string())]).collect())
    };
    let again = |label, leave: &str| again_with(label, leave, true);
    match refusal {
        Refusal::OpenMatches { round, tables, .. } => {
            tables.iter().map(|&table| WayOut::to_table(at, *round, table)).collect()
        }
        Refusal::ResultDiffers { round, table } => vec![WayOut::to_correct(at, *round, *table)],
        Refusal::RematchNeeded { round, .. } => vec![
            again("way-allow-rematch", "allow_rematch"),
            match kind {
                "redraw_round" => send("discard-draft", CommandKind::DiscardDraft, &[("round", round)]),
                _ if has_cut => go("see-cut", at.cut()),
                _ => send("way-end-here", CommandKind::Close, &[]),
            },
        ],
        Refusal::WouldUndo { .. } => vec![again("way-correct-anyway", "undo_later")],
        Refusal::TieOnTheLine { .. } | Refusal::NationMissing { .. } => vec![go("see-cut", at.cut())],
        Refusal::DraftOutdated { round } => vec![
            send("draw-again", CommandKind::RedrawRound, &[("round", round)]),
            WayOut::to_mend("mend-draft", at, "how=affected"),
        ],
        Refusal::DraftPending { round } => vec![send("discard-draft", CommandKind::DiscardDraft, &[("round", round)])],
        Refusal::ForfeitStands { .. } => vec![again_with("way-reinstate-anyway", "replay", false)],
        Refusal::NoSeatLeft { .. } | Refusal::TooLate { .. } | Refusal::Forgotten { .. }
            if ["rescind", "decide_appeal"].contains(&kind) =>
        {
            vec![again("way-stay-out", "stay_out"), go("tab-history", at.history())]
        }
        Refusal::StillToDecide { .. } => vec![go("tab-floor", at.floor())],
        Refusal::StillOpen { .. } => vec![go("way-see", at.desk()), again("close-anyway", "dismiss")],
        Refusal::TooLate { .. } => vec![WayOut::to_mend("mend", at, "")],
        Refusal::PenaltyDecided { .. } | Refusal::StillDecided { .. } => {
            vec![go("penalties", at.penalties())]
        }
        Refusal::TeamDoesNotFit { .. }
        | Refusal::NeverCame { .. }
        | Refusal::AlreadyEntered { .. }
        | Refusal::CheckInStands { .. } => {
            vec![go("tab-players", at.entrants())]
        }
        Refusal::Closed => vec![send("reopen", CommandKind::Reopen, &[])],
        Refusal::StageOver | Refusal::WrongTeamSize { .. } => vec![WayOut::to_settings(at)],
        Refusal::NotEligible { .. } => vec![go("tab-players", at.entrants() + "?show=held")],
        Refusal::HasPaid { .. } => vec![go("cash-up", at.till())],
        Refusal::TooFewTables => vec![go("tab-settings", at.floor_settings())],
        Refusal::DeckFlagged => vec![go("tab-decks", at.desk_decks() + "?show=flagged")],
        Refusal::Disqualified { .. } => vec![go("penalties", at.penalties())],
        Refusal::TooFewEntrants | Refusal::AlreadyPaired { .. } => vec![go("tab-players", at.entrants())],
        Refusal::ChangedSince
        | Refusal::CutRestsOnIt
        | Refusal::LaterRoundPaired { .. }
        | Refusal::ResultsEntered { .. }
        | Refusal::ClockRunning { .. } => vec![go("tab-history", at.history())],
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
    /// The event's page that may work while the database does not.
    public: Option<String>,
    /// The desk that a refused form came from.
    desk: Option<String>,
}

pub(crate) async fn problem_page(app: &App, uri: &Uri, headers: &HeaderMap, problem: &Problem) -> Response {
    // Waiting for the database again would double the wait.
    let page = match event_in(uri.path()) {
        _ if problem.is_of_storage() => Page::plain(uri, headers),
        Some(id) => Page::of(app, uri, headers, app.store.last_known(id).await.ok()).await,
        None => Page::of(app, uri, headers, None).await,
    };
    let message = problem.message(page.language);
    let needs_sign_in = matches!(problem.status(), StatusCode::UNAUTHORIZED | StatusCode::GONE);
    let public = event_in(uri.path()).map(|id| At::event(id).public()).filter(|_| problem.is_of_storage());
    let public = public.filter(|public| public != uri.path());
    let desk = event_in(uri.path()).map(|id| At::event(id).desk());
    let is_refused = [StatusCode::CONFLICT, StatusCode::UNPROCESSABLE_ENTITY].contains(&problem.status());
    let desk = desk.filter(|desk| is_refused && uri.path().starts_with(desk));
    match render(ProblemPage {
        page,
        message: message.clone(),
        ways_out: problem.ways_out(),
        needs_sign_in,
        public,
        desk,
    }) {
        Ok(html) => (problem.status(), html).into_response(),
        Err(_) => (problem.status(), message).into_response(),
    }
}
