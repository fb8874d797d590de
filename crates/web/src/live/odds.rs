//! Telling phones their odds. The sentence travels in the message, so that no phone fetches its page for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use roundcall_core::odds::Bearing;
use roundcall_store::Live;
use roundcall_views::language::Language;
use roundcall_views::odds;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::affected::{Affected, affected_by};
use super::audience::News;
use crate::server::state::App;

/// Between two tellings of new odds. Odds that no longer hold are taken back at once.
const PAUSE: Duration = Duration::from_secs(3);

/// How often an event's odds have been void. A page that was fetched since may show anything.
type Voids = u64;

/// The task that speaks for each event, by the address of its [`Live`]. It ends with its last listener.
#[derive(Clone, Default)]
pub(super) struct Heralds(Arc<Mutex<HashMap<usize, Weak<watch::Receiver<Voids>>>>>);

impl Heralds {
    fn join(&self, app: &App, live: &Arc<Live>) -> Arc<watch::Receiver<Voids>> {
        let (mut all, key) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), Arc::as_ptr(live).addr());
        all.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (sender, receiver) = watch::channel(0);
            let receiver = Arc::new(receiver);
            tokio::spawn(herald(app.clone(), Arc::clone(live), sender));
            all.retain(|_, herald| herald.strong_count() > 0);
            all.insert(key, Arc::downgrade(&receiver));
            receiver
        })
    }

    /// Adds the odds of that code's holder to their news: to its first message, and then whenever their sentence changes.
    pub(super) fn add_to<S: Stream<Item = News>>(
        &self,
        news: S,
        (app, live): (App, Arc<Live>),
        (code, language): (String, Language),
    ) -> impl Stream<Item = News> + use<S> {
        let herald = self.join(&app, &live);
        let mut own = watch::Receiver::clone(&herald);
        own.mark_unchanged();
        let cues = stream::unfold(own, async |mut own| own.changed().await.ok().map(|()| (Cue::Odds, own)));
        let mut told = None;
        let with_odds = move |cue| {
            let (news, is_sent_anyway) = match cue {
                Cue::News(news) if news.mark.is_none() => return Some(news),
                Cue::News(opening) => (opening, true),
                Cue::Odds | Cue::End => (News::default(), false),
            };
            let voids = *herald.borrow();
            let now = sentence(&app, &live, &code, language).map(|sentence| (voids, sentence));
            let odds = now.clone().filter(|_| now != told).map(|(_, sentence)| sentence);
            told = now;
            (is_sent_anyway || odds.is_some()).then_some(News { odds, ..news })
        };
        stream::select(news.map(Cue::News).chain(stream::iter([Cue::End])), cues)
            .take_while(|cue| std::future::ready(!matches!(cue, Cue::End)))
            .map(with_odds)
            .filter_map(std::future::ready)
    }
}

enum Cue {
    News(News),
    Odds,
    /// Of the news, which ends the stream.
    End,
}

fn sentence(app: &App, live: &Arc<Live>, code: &str, language: Language) -> Option<String> {
    live.read().cut_with_odds().ok()?;
    let reading = app.odds.read(live);
    let tournament = &reading.tournament;
    let entrant = tournament.holder_of(code).filter(|entrant| odds::is_asked_by(tournament, entrant))?;
    Some(odds::answer(language.for_event(tournament), tournament, entrant, reading.odds()))
}

/// Keeps an event's odds up to date while any phone listens.
fn herald(app: App, live: Arc<Live>, phones: watch::Sender<Voids>) -> impl Future<Output = ()> {
    // Before the first listener reads anything, so that no change can slip between.
    let (mut versions, mut done, mut seen) = (live.watch(), app.odds.watch(&live), live.read().moment());
    let (mut is_untold, mut due) = (false, Instant::now());
    async move {
        loop {
            tokio::select! {
                Ok(()) = versions.changed() => {}
                Ok(()) = done.changed() => is_untold = true,
                () = sleep_until(due), if is_untold => {
                    (is_untold, due) = (false, Instant::now() + PAUSE);
                    phones.send_modify(|_| {});
                }
                () = phones.closed() => return,
            }
            let tournament = app.odds.read(&live).tournament;
            if tournament.bearing_since(&seen) == Bearing::Void {
                let mut facts = tournament.history_after(seen.version()).flat_map(|entry| &entry.facts);
                let all_fetch_anyway = facts.any(|fact| matches!(affected_by(&tournament, fact), Affected::Everyone));
                phones.send_if_modified(|voids| {
                    *voids += 1;
                    !all_fetch_anyway
                });
            }
            seen = tournament.moment();
        }
    }
}
