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
use roundcall_core::penalties::Sanction;
use roundcall_core::{EntrantId, Entry, Fact, MatchId, Tournament};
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

pub(crate) async fn entrant(
    Event(live): Event,
    Path((_, code)): Path<(String, String)>,
) -> Result<Sse<impl Stream<Item = Result<Message, Infallible>>>, Problem> {
    let entrant = auth::link_holder(&live.read(), &code)?.id;
    Ok(Sse::new(messages(live, Audience::Entrant(entrant)).map(Ok)))
}

/// A race's own link follows its first team, which hears of all that happens at the table.
pub(crate) async fn table(
    Event(live): Event,
    Path((_, code)): Path<(String, String)>,
) -> Result<Sse<impl Stream<Item = Result<Message, Infallible>>>, Problem> {
    let entrant = live.read().table_coded(&code).ok_or_else(Problem::not_found)?.entrants()[0];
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
        if live.is_retired() {
            return None;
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

/// Who, besides officials, has to hear of a fact.
enum Reach {
    Nobody,
    /// Only their own pages show it.
    Entrants(Vec<EntrantId>),
    /// Its chips change too.
    Match(MatchId),
    Everyone,
}

fn reach(tournament: &Tournament, fact: &Fact) -> Reach {
    let seated = |id: Option<MatchId>| id.and_then(|id| tournament.any_match(id)).map_or(&[][..], |one| one.entrants());
    match fact {
        Fact::RoundPaired { .. }
        | Fact::OfficialSet(_)
        | Fact::EligibilitySet(_)
        | Fact::Absent { .. }
        | Fact::Undid { .. } => Reach::Nobody,
        Fact::TimeExtended { match_id, .. } | Fact::Reported { match_id, .. } | Fact::Conceded { match_id, .. } => {
            Reach::Entrants(seated(Some(*match_id)).into())
        }
        Fact::CallSet(change) if let Some(call) = &change.after => {
            Reach::Entrants([seated(call.match_id), call.caller.as_slice()].concat())
        }
        Fact::PenaltySet(change)
            if let Some(penalty) = change.after.as_ref().filter(|one| one.sanction < Sanction::Disqualification) =>
        {
            Reach::Entrants([seated(penalty.served_at), penalty.entrant.as_slice()].concat())
        }
        Fact::DeckSet { slot, .. } | Fact::HeroesChosen { slot, .. } if !tournament.settings().decks.published => {
            Reach::Entrants(vec![slot.entrant])
        }
        Fact::NationSet { .. } if !tournament.settings().decks.published && tournament.cut().is_none() => Reach::Nobody,
        Fact::DeckCheckSet(_) | Fact::ProxySet(_) => Reach::Nobody,
        Fact::AdmissionSet { entrant, change }
            if change.before.waiting == change.after.waiting
                && change.before.fixed_table == change.after.fixed_table =>
        {
            Reach::Entrants(vec![*entrant])
        }
        Fact::ResultSet { match_id, after: Some(_), .. } | Fact::RaceTapped { match_id, .. } => {
            // A complete round changes the standings, and a result in a bracket moves someone on.
            let round = tournament.find_match(*match_id).and_then(|one| tournament.round(one.round));
            let quiet = round.is_some_and(|round| !round.is_complete() && !tournament.stage_of(round).is_elimination());
            if quiet { Reach::Match(*match_id) } else { Reach::Everyone }
        }
        _ => Reach::Everyone,
    }
}

fn message(tournament: &Tournament, news: &[Entry], audience: Audience) -> Message {
    let version = tournament.version();
    let (mut matches, mut concerned) = (Vec::new(), Vec::new());
    for fact in news.iter().flat_map(|entry| &entry.facts) {
        match reach(tournament, fact) {
            Reach::Nobody => {}
            Reach::Entrants(entrants) => concerned.extend(entrants),
            Reach::Match(id) => matches.extend(tournament.find_match(id)),
            Reach::Everyone => return changed(version),
        }
    }
    concerned.extend(matches.iter().flat_map(|one| one.entrants()));
    match audience {
        Audience::Staff => changed(version),
        Audience::Entrant(entrant) if concerned.contains(&entrant) => changed(version),
        Audience::Entrant(_) => heartbeat(),
        Audience::Public(language) => {
            let chips: Vec<_> = matches.into_iter().flat_map(|one| chips::of(language, tournament, one)).collect();
            stamped(json!({ "version": version, "chips": chips }))
        }
    }
}
