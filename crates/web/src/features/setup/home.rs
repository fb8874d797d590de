//! The list of events, and the choice of language.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use roundcall_store::Live;
use roundcall_views::language::{Language, Text};

use crate::server::addresses::{At, route};
use crate::server::language::LANGUAGE_COOKIE;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::frame;
use crate::ui::page::{Page, Rendered, local, render};
use crate::ui::paging::Paged;

#[derive(Template)]
#[template(path = "features/setup/templates/home.html")]
struct Home {
    page: Page,
    events: Paged<EventCard>,
}

struct EventCard {
    id: String,
    at: At,
    name: String,
    facts: Vec<String>,
    state: Text,
    closed: bool,
}

fn card(language: Language, live: &Live) -> EventCard {
    let tournament = live.read();
    let (settings, language) = (tournament.settings(), language.for_event(&tournament));
    let facts = [
        language.game(tournament.rules(), tournament.preset().is_some()),
        language.t("players-count").with("count", tournament.entrants().len()).to_string(),
        settings.date.map(|date| language.date(date).to_string()).unwrap_or_default(),
        settings.place.clone(),
    ];
    EventCard {
        id: live.id().into(),
        at: At::event(live.id()),
        name: settings.name.clone(),
        facts: facts.into_iter().filter(|fact| !fact.is_empty()).collect(),
        state: frame::state(language, &tournament),
        closed: tournament.is_closed(),
    }
}

pub(super) async fn show(State(app): State<App>, page: Page) -> Rendered {
    let mut all = app.store.tournaments().await?;
    all.retain(|live| page.account.as_ref().is_none_or(|own| own == live.account()));
    all.sort_by_cached_key(|live| live.read().is_closed());
    render(Home { events: Paged::of(&page, all, |live| card(page.language, &live)), page })
}

pub(super) async fn choose_language(Path(code): Path<String>, page: Page) -> Result<impl IntoResponse, Problem> {
    let language = Language::coded(&code).ok_or_else(Problem::not_found)?;
    let cookie = format!("{LANGUAGE_COOKIE}={}; Path=/; Max-Age=31536000; SameSite=Lax", language.code());
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to(local(page.param("back")).unwrap_or(route::home))))
}
