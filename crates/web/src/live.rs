//! Live updates, as server-sent events. A page fetches itself again on hearing of a newer version; a lone result
//! reaches the public as `chips` to patch in instead, so that it does not send every phone back to the server.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Path;
use axum::response::Sse;
use axum::response::sse::Event as Message;
use futures_util::{Stream, StreamExt, stream};
use jiff::Timestamp;
use roundcall_core::{EntrantId, Entry, Fact, MatchId, Round, Tournament};
use roundcall_store::Live;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::app::Event;
use crate::auth::Staff;
use crate::i18n::Language;
use crate::problem::Problem;
use crate::{auth, chips};

/// Pages take a silence of twice this as a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A burst of changes becomes one message.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
enum Audience {
    Public(Language),
    Staff,
    Entrant(EntrantId),
}

pub(crate) async fn public(
    Event(live): Event,
    language: Language,
) -> Sse<impl Stream<Item = Result<Message, Infallible>>> {
    let language = language.for_event(&live.read());
    Sse::new(messages(live, Audience::Public(language)).map(Ok))
}

pub(crate) async fn desk(_: Staff, Event(live): Event) -> Sse<impl Stream<Item = Result<Message, Infallible>>> {
    Sse::new(messages(live, Audience::Staff).map(Ok))
}

pub(crate) async fn team(
    Event(live): Event,
    Path((_, code)): Path<(String, String)>,
) -> Result<Sse<impl Stream<Item = Result<Message, Infallible>>>, Problem> {
    let entrant = auth::link_holder(&live.read(), &code)?.id;
    Ok(Sse::new(messages(live, Audience::Entrant(entrant)).map(Ok)))
}

/// Every message carries the server's time, by which pages set their clocks.
fn stamped(mut news: Value) -> Message {
    news["now"] = Timestamp::now().as_millisecond().into();
    Message::default().data(news.to_string())
}

fn changed(version: u64) -> Message {
    stamped(json!({ "version": version }))
}

fn heartbeat() -> Message {
    stamped(json!({}))
}

/// Opens with the current version, so that a page that missed something catches up.
fn messages(live: Arc<Live>, audience: Audience) -> impl Stream<Item = Message> {
    let mut versions = live.watch();
    let first = *versions.borrow_and_update();
    let later = stream::unfold((live, versions, first), move |(live, mut versions, seen)| async move {
        sleep(PAUSE).await;
        if timeout(HEARTBEAT, versions.changed()).await.is_err() {
            return Some((heartbeat(), (live, versions, seen)));
        }
        let (message, seen) = {
            let tournament = live.read();
            let news = tournament.history().get(seen as usize..).unwrap_or_default();
            (message(&tournament, news, audience), tournament.version())
        };
        Some((message, (live, versions, seen)))
    });
    stream::iter([changed(first)]).chain(later)
}

/// The matches that changed, if nothing else did that the public can see.
fn only_matches(tournament: &Tournament, news: &[Entry]) -> Option<Vec<MatchId>> {
    let mut matches = Vec::new();
    for fact in news.iter().flat_map(|entry| &entry.facts) {
        match fact {
            Fact::RoundPaired { .. } | Fact::DraftDiscarded { .. } => {}
            Fact::ResultSet { match_id, after: Some(_), .. } | Fact::RaceTapped { match_id, .. } => {
                // A complete round changes the standings, and a result in a bracket moves someone on.
                tournament
                    .round(tournament.find_match(*match_id)?.round)
                    .filter(|round| !Round::is_complete(round) && !tournament.stage_of(round).is_elimination())?;
                matches.push(*match_id);
            }
            _ => return None,
        }
    }
    Some(matches)
}

fn message(tournament: &Tournament, news: &[Entry], audience: Audience) -> Message {
    let version = tournament.version();
    let Some(matches) = only_matches(tournament, news) else { return changed(version) };
    let mut matches = matches.into_iter().filter_map(|id| tournament.find_match(id));
    match audience {
        Audience::Staff => changed(version),
        Audience::Entrant(entrant) if matches.any(|one| one.entrants().contains(&entrant)) => changed(version),
        Audience::Entrant(_) => heartbeat(),
        Audience::Public(language) => {
            let chips: Vec<_> = matches.flat_map(|one| chips::of(language, tournament, one)).collect();
            stamped(json!({ "version": version, "chips": chips }))
        }
    }
}
