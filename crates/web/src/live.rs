//! Live updates, as server-sent events. A page fetches itself again on hearing of a newer version; a lone result
//! reaches the public as `chips` to patch in instead, so that it does not send every phone back to the server.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::Sse;
use axum::response::sse::Event as Message;
use futures_util::{Stream, StreamExt, stream};
use jiff::Timestamp;
use roundcall_core::{Entry, Fact, Round, Tournament};
use roundcall_store::Live;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::app::Event;
use crate::auth::Staff;
use crate::i18n::Language;
use crate::outcomes::{self, Chip};

/// Pages take a silence of twice this as a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A burst of changes becomes one message.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
enum Audience {
    Public(Language),
    Staff,
}

pub(crate) async fn public(
    Event(live): Event,
    language: Language,
) -> Sse<impl Stream<Item = Result<Message, Infallible>>> {
    Sse::new(messages(live, Audience::Public(language)).map(Ok))
}

pub(crate) async fn desk(_: Staff, Event(live): Event) -> Sse<impl Stream<Item = Result<Message, Infallible>>> {
    Sse::new(messages(live, Audience::Staff).map(Ok))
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

fn message(tournament: &Tournament, news: &[Entry], audience: Audience) -> Message {
    let version = tournament.version();
    let Audience::Public(language) = audience else { return changed(version) };
    let mut chips: Vec<Chip> = Vec::new();
    for fact in news.iter().flat_map(|entry| &entry.facts) {
        match fact {
            Fact::RoundPaired { .. } | Fact::DraftDiscarded { .. } => {}
            Fact::ResultSet { match_id, after: Some(_), .. } => match tournament.find_match(*match_id) {
                Some(one) if !tournament.round(one.round).is_some_and(Round::is_complete) => {
                    chips.extend(one.entrants().iter().map(|&entrant| outcomes::chip(language, one, entrant)));
                }
                _ => return changed(version),
            },
            _ => return changed(version),
        }
    }
    if chips.is_empty() {
        return heartbeat();
    }
    stamped(json!({ "version": version, "chips": chips }))
}
