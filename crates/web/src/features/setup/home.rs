//! The list of events, and the choice of language.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use roundcall_core::Phase;
use roundcall_store::{Listed, Listing, OWNER};
use roundcall_views::language::{Language, Text};

use crate::server::addresses::{At, route};
use crate::server::language::LANGUAGE_COOKIE;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::page::{Page, Rendered, local, render};
use crate::ui::paging::Paged;

const EVENTS_SHOWN: usize = 50;

#[derive(Template)]
#[template(path = "features/setup/templates/home.html")]
struct Home {
    page: Page,
    events: Paged<EventCard>,
    can_quit: bool,
}

struct EventCard {
    id: String,
    at: At,
    name: String,
    facts: Vec<String>,
    state: Text,
    closed: bool,
}

fn card(language: Language, Listed { id, summary, is_damaged, .. }: Listed) -> EventCard {
    let count = if summary.has_teams { "players-count-teams" } else { "players-count" };
    let facts = [
        language.game_in(&summary),
        language.t(count).with("count", summary.entrants).to_string(),
        summary.date.map(|date| language.date(date).to_string()).unwrap_or_default(),
        summary.place,
    ];
    let is_known = !summary.name.is_empty();
    EventCard {
        at: At::event(&id),
        name: if is_known { summary.name } else { id.clone() },
        id,
        facts: facts.into_iter().filter(|fact| is_known && !fact.is_empty()).collect(),
        state: if is_damaged { language.t("state-damaged") } else { language.phase(summary.phase) },
        closed: is_damaged || summary.phase == Phase::Closed,
    }
}

pub(super) async fn show(State(app): State<App>, mut page: Page) -> Rendered {
    // A deleted event has no desk to say so.
    page.troubles.extend(app.store.archive().unfinished_erasure(None).filter(|_| page.account.is_some()));
    let listing = Listing { account: page.account.as_deref(), open_first: true, ..Listing::default() };
    let shown = Paged::places(&page, EVENTS_SHOWN, app.store.database().count(listing).await?);
    let listed = app.store.list(Listing { skip: shown.first - 1, most: Some(shown.items.len()), ..listing }).await?;
    let can_quit = app.quit.is_some() && page.account.as_deref() == Some(OWNER);
    render(Home {
        can_quit,
        events: shown.holding(listed.into_iter().map(|one| card(page.language, one)).collect()),
        page,
    })
}

pub(super) async fn choose_language(Path(code): Path<String>, page: Page) -> Result<impl IntoResponse, Problem> {
    let language = Language::coded(&code).ok_or_else(Problem::not_found)?;
    let cookie = format!("{LANGUAGE_COOKIE}={}; Path=/; Max-Age=31536000; SameSite=Lax", language.code());
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to(local(page.param("back")).unwrap_or(route::home))))
}
