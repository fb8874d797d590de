//! The home page, and the choice of language.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect};
use jiff::civil::Date;
use roundcall_core::When;
use roundcall_store::{Listed, Listing, OWNER};
use roundcall_views::language::Language;

use super::again;
use crate::server::addresses::route;
use crate::server::auth::Pass;
use crate::server::language::LANGUAGE_COOKIE;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::page::{Page, Rendered, local, render};
use crate::ui::paging::Paged;
use crate::ui::parts::event_cards::{self, EventCard};

const PAST_SHOWN: usize = 50;
const MOST_WEEKLY: usize = 8;
/// An event that has not been run for so long is no longer offered.
const WEEKLY_DAYS: i32 = 36;

#[derive(Template)]
#[template(path = "features/setup/templates/home.html")]
struct Home {
    page: Page,
    /// Tonight's, and then the other open ones.
    sections: Vec<(When, Vec<EventCard>)>,
    /// Each with the day that it would have next.
    weekly: Vec<(EventCard, Date)>,
    /// Or whatever a search finds.
    past: Paged<EventCard>,
    /// Whether more are open than are shown.
    has_more: bool,
    /// Whether the list has the open ones too.
    is_everything: bool,
    has_pass: bool,
    can_quit: bool,
}

/// The latest of each name that was played lately, unless it has been set up again.
fn weekly<'a>(open: &'a [(When, Listed)], past: &'a [Listed]) -> Vec<(Listed, Date)> {
    let (left_open, ahead): (Vec<_>, Vec<_>) = open.iter().partition(|(when, _)| *when == When::LeftOpen);
    let mut names: HashSet<_> = ahead.into_iter().map(|(_, one)| &one.summary.name).collect();
    let mut played: Vec<_> =
        left_open.into_iter().map(|(_, one)| one).chain(past).map(|one| (again::days(&one.summary), one)).collect();
    // The other pools of a TOM file come with it again.
    let source = |one: &'a Listed| one.summary.mirror.as_ref().map(|source| &source.id);
    let mirrors: Vec<_> = played.iter().filter_map(|&(_, one)| Some((source(one)?, one.summary.created_at))).collect();
    played.retain(|&(_, one)| {
        !mirrors.iter().any(|&(id, made)| Some(id) == source(one) && made < one.summary.created_at)
    });
    played.sort_by_key(|((last, _), _)| std::cmp::Reverse(*last));
    played.retain(|((last, next), one)| {
        one.summary.published_rounds > 0
            && !one.is_damaged
            && !one.summary.is_successor
            && (*next - *last).get_days() < WEEKLY_DAYS
            && names.insert(&one.summary.name)
    });
    played.sort_by_key(|((_, next), _)| *next);
    played.into_iter().take(MOST_WEEKLY).map(|((_, next), one)| (one.clone(), next)).collect()
}

pub(super) async fn show(State(app): State<App>, headers: HeaderMap, mut page: Page) -> Rendered {
    let (archive, account, search) = (app.store.archive(), page.account.clone(), page.param("q").to_owned());
    // A deleted event has no desk to say so.
    page.troubles.extend(archive.unfinished_erasure(None).filter(|_| account.is_some()));
    page.troubles.extend(account.as_ref().and_then(|account| archive.trouble_of_shop(account)));
    let is_everything = !search.is_empty() || page.param("show") == "all";
    let closed = (!is_everything).then_some(true);
    let listing =
        Listing { account: account.as_deref(), open_first: true, closed, search: &search, ..Listing::default() };
    let shown = Paged::places(&page, PAST_SHOWN, app.store.database().count(listing).await?);
    let past = app.store.list(Listing { skip: shown.first - 1, most: Some(shown.items.len()), ..listing }).await?;
    let is_front = !is_everything && shown.first == 1;
    let mut open = if is_front { event_cards::open_events(&app, account.as_deref()).await? } else { vec![] };
    let weekly = if is_front && account.is_some() { weekly(&open, &past) } else { vec![] };
    let has_more = open.len() > PAST_SHOWN;
    open.truncate(PAST_SHOWN);
    render(Home {
        has_more,
        is_everything,
        can_quit: app.quit.is_some() && account.as_deref() == Some(OWNER) && !page.is_employee,
        has_pass: Pass::Regular.kept(&app, &headers).is_some(),
        weekly: weekly.into_iter().map(|(one, next)| (EventCard::of(page.language, one), next)).collect(),
        sections: event_cards::sections(page.language, open),
        past: shown.holding(past.into_iter().map(|one| EventCard::of(page.language, one)).collect()),
        page,
    })
}

pub(super) async fn choose_language(Path(code): Path<String>, page: Page) -> Result<impl IntoResponse, Problem> {
    let language = Language::coded(&code).ok_or_else(Problem::not_found)?;
    let cookie = format!("{LANGUAGE_COOKIE}={}; Path=/; Max-Age=31536000; SameSite=Lax", language.code());
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to(local(page.param("back")).unwrap_or(route::home))))
}
