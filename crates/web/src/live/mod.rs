//! Live updates, as server-sent events. A page fetches itself again on hearing of a newer version; a lone result
//! reaches the public as `badges` to patch in instead, so that it does not send every phone back to the server. A new
//! round does, so its message carries each phone's table, which is then known before the page has come.

pub(crate) mod affected;
pub(crate) mod audience;
mod odds;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::sse::Event as Message;
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{Stream, StreamExt, stream};
use roundcall_core::{EntrantId, Tournament};
use roundcall_store::{Live, clock};
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use self::audience::{Listener, News};
use crate::server::addresses::At;
use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::room;
use crate::server::state::{App, Event};

pub(crate) use audience::Audiences;

/// At the longest. Pages take a silence of twice this as a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// At the longest, between two looks at whether a race's phone has gone quiet, a backup has failed, the
/// address for phones has changed or another event is in the way.
const DESK_HEARTBEAT: Duration = Duration::from_secs(5);

/// The most entrants that one stream follows by number.
const MOST_FOLLOWED: usize = 12;

/// The stream of a public page that shows the matches of those entrants alone.
pub(crate) fn following(at: &At, numbers: &[u32]) -> String {
    if numbers.len() > MOST_FOLLOWED {
        return at.public_live();
    }
    format!("{}?players={}", at.public_live(), numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

#[derive(Deserialize)]
pub(crate) struct Shown {
    players: Option<String>,
    /// The address in its QR code.
    at: Option<String>,
}

pub(crate) async fn public(
    State(app): State<App>,
    Extension(audiences): Extension<Audiences>,
    Event(live): Event,
    language: Language,
    Query(shown): Query<Shown>,
) -> Response {
    let numbered = |numbers: String| {
        let tournament = live.read();
        numbers
            .split(',')
            .take(MOST_FOLLOWED)
            .filter_map(|number| Some(tournament.entrants().numbered(number.parse().ok()?)?.id))
            .collect()
    };
    match shown.players.map(numbered) {
        Some(entrants) => {
            let news = follow(&audiences, &live, Listener::Following(Vec::clone(&entrants)), HEARTBEAT);
            send(with_tables(news, live, language, entrants))
        }
        None => send(follow(&audiences, &live, Listener::Public(language), HEARTBEAT).map(move |mut news| {
            news.again |=
                shown.at.as_ref().is_some_and(|at| app.network.addresses().first().is_some_and(|now| now != at));
            news
        })),
    }
}

fn table_of(language: Language, tournament: &Tournament, entrant: EntrantId) -> Option<String> {
    let one = tournament.current_match(&tournament.entrants()[entrant]).filter(|one| one.is_open())?;
    let others = roundcall_views::matches::names(tournament, one.table()?.opponents_of(entrant));
    let text =
        language.for_event(tournament).t("new-table").with("round", one.round).with("table", one.table()?.number);
    Some(text.with("name", tournament.entrants().label(entrant)).with("opponent", others).to_string())
}

fn with_tables(
    news: impl Stream<Item = News>,
    live: Arc<Live>,
    language: Language,
    entrants: Vec<EntrantId>,
) -> impl Stream<Item = News> {
    news.map(move |mut news| {
        if news.seats_anew {
            let tournament = live.read();
            news.tables = entrants.iter().filter_map(|&entrant| table_of(language, &tournament, entrant)).collect();
        }
        news
    })
}

/// It ends once the sender is no longer who they were: revoked, signed out or locked out.
pub(crate) async fn desk(
    State(app): State<App>,
    Extension(audiences): Extension<Audiences>,
    Staff(actor): Staff,
    Event(live): Event,
    headers: HeaderMap,
) -> Response {
    let (news, mut amiss) = (follow(&audiences, &live, Listener::Staff, DESK_HEARTBEAT), (vec![], vec![], None));
    let (on, of) = (app.clone(), Arc::clone(&live));
    let is_still_theirs = move |_: &News| {
        let (app, live, headers, actor) = (on.clone(), Arc::clone(&of), headers.clone(), actor.clone());
        async move {
            let asking = async || auth::actor_in(&app, &headers, &live).await;
            app.store.database().is_away()
                || asking().await.map_or_else(|problem| problem.status().is_server_error(), |now| now == actor)
        }
    };
    let (on, of, mut in_common) = (app.clone(), Arc::clone(&live), room::overlaps_of(&app, &live).await);
    // A change of its own has the page fetched anyway.
    let with_the_room = move |news: News| {
        let (app, live) = (on.clone(), Arc::clone(&of));
        async move { (if news.version.is_none() { room::overlaps_of(&app, &live).await } else { None }, news) }
    };
    send(news.take_while(is_still_theirs).then(with_the_room).map(move |(overlaps, news)| {
        let room_changed = overlaps.is_some_and(|now| in_common.replace(now.clone()) != Some(now));
        let (event, troubles) = (live.read(), app.store.archive().troubles(Some(live.id())));
        let now = (app.presence.away(live.id(), &event), troubles, app.network.change(live.id(), &event));
        News { again: std::mem::replace(&mut amiss, now) != amiss || room_changed, ..news }
    }))
}

pub(crate) async fn entrant(
    State(app): State<App>,
    Extension(audiences): Extension<Audiences>,
    Event(live): Event,
    language: Language,
    Path((_, code)): Path<(String, String)>,
) -> Result<Response, Problem> {
    let entrant = auth::link_holder(&live.read(), &code)?.id;
    let news = follow(&audiences, &live, Listener::Entrant(entrant), HEARTBEAT);
    let news = with_tables(news, Arc::clone(&live), language, vec![entrant]);
    let news = audiences.heralds.add_to(news, (app, Arc::clone(&live)), (code.clone(), language));
    Ok(send(news.take_while(move |_| std::future::ready(live.read().holder_of(&code).is_some()))))
}

/// A race's own link follows its first team, which hears of all that happens at the table.
pub(crate) async fn table(
    Extension(audiences): Extension<Audiences>,
    Event(live): Event,
    Path((_, code)): Path<(String, String)>,
) -> Result<Response, Problem> {
    let entrant = live.read().table_coded(&code).ok_or_else(Problem::not_found)?.entrants()[0];
    Ok(send(follow(&audiences, &live, Listener::Entrant(entrant), HEARTBEAT)))
}

/// Every message carries the server's time, by which pages set their clocks.
#[derive(Serialize)]
struct Stamped<'a> {
    now: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    badges: Option<&'a serde_json::value::RawValue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    again: bool,
}

fn stamped(news: News) -> Result<Message, Infallible> {
    let stamped = Stamped {
        now: clock::now().as_millisecond(),
        version: news.version,
        mark: news.mark,
        badges: news.badges.as_deref(),
        tables: news.tables,
        odds: news.odds,
        again: news.again,
    };
    Ok(Message::default().data(serde_json::to_string(&stamped).unwrap_or_default()))
}

/// Opens with the current version, so that a page that missed something catches up.
fn follow(
    audiences: &Audiences,
    live: &Arc<Live>,
    listener: Listener,
    heartbeat: Duration,
) -> impl Stream<Item = News> + use<> {
    let later = stream::unfold(audiences.join(live, listener), move |mut later| async move {
        // Spread out, so that a hall's heartbeats do not all fall in one moment.
        let silence = heartbeat.mul_f64(1.0 - fastrand::f64() / 2.0);
        Some((timeout(silence, later.recv()).await.unwrap_or(Some(News::default()))?, later))
    });
    let event = live.read();
    stream::iter([News { mark: event.mark(event.version()), ..News::changed(event.version()) }]).chain(later)
}

fn send(news: impl Stream<Item = News> + Send + 'static) -> Response {
    // Without it nginx holds messages back until its buffer is full.
    ([("x-accel-buffering", "no")], Sse::new(news.map(stamped))).into_response()
}
