//! Who is following each event. One task an event works out whom a change concerns, and wakes only them.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use roundcall_core::{EntrantId, Fact, MatchId, Tournament};
use roundcall_store::{Live, clock};
use roundcall_views::language::Language;
use roundcall_views::matches::badges;
use serde_json::value::RawValue;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, timeout_at};

use super::affected::{Affected, affected_by};
use super::odds::Heralds;

/// How often streams that have ended are cleared away.
const SWEEP: Duration = Duration::from_secs(15);

/// A burst of changes becomes one message.
const PAUSE: Duration = Duration::from_millis(200);

/// The larger the public, the longer single results are gathered for it: two seconds for a thousand.
const PAUSE_EACH: Duration = Duration::from_millis(2);

/// A stream with this many unsent messages is dropped. Its page catches up when it connects again.
const BACKLOG: usize = 16;

#[derive(Clone, Default)]
pub(super) struct News {
    pub(super) version: Option<u64>,
    /// Of that version, in a stream's first message.
    pub(super) mark: Option<i64>,
    pub(super) badges: Option<Arc<RawValue>>,
    /// A round has been published.
    pub(super) seats_anew: bool,
    /// Where those whom the stream follows now sit, a sentence each.
    pub(super) tables: Vec<String>,
    /// Whether the entrant will make the cut, in a sentence.
    pub(super) odds: Option<String>,
    /// The page has changed, though the event has not.
    pub(super) again: bool,
}

impl News {
    pub(super) fn changed(version: u64) -> Self {
        Self { version: Some(version), ..Self::default() }
    }
}

pub(super) enum Listener {
    Public(Language),
    /// One of the public whose page shows the matches of these alone.
    Following(Vec<EntrantId>),
    Staff,
    Entrant(EntrantId),
}

#[derive(Default)]
struct Streams(Vec<mpsc::Sender<News>>);

impl Streams {
    fn tell(&mut self, news: &News) {
        self.0.retain(|stream| stream.try_send(news.clone()).is_ok());
    }
}

#[derive(Default)]
struct Audience {
    staff: Streams,
    /// By language.
    public: [Streams; Language::COUNT],
    entrants: HashMap<EntrantId, Streams>,
    /// All who follow a few entrants or none, and the same streams by whom they follow.
    following: Streams,
    followers: HashMap<EntrantId, Vec<mpsc::WeakSender<News>>>,
    /// Those whose badges the public has not had yet.
    untold: HashSet<MatchId>,
}

impl Audience {
    fn all(&mut self) -> impl Iterator<Item = &mut Streams> {
        [&mut self.staff, &mut self.following].into_iter().chain(self.entrants.values_mut()).chain(&mut self.public)
    }

    fn hear(&mut self, tournament: &Tournament, seen: u64) {
        let (changed, mut affected, mut playing) =
            (News::changed(tournament.version()), HashSet::new(), HashSet::new());
        for fact in tournament.history_after(seen).flat_map(|entry| &entry.facts) {
            match affected_by(tournament, fact) {
                Affected::Nobody => {}
                Affected::Entrants(entrants) => affected.extend(entrants),
                Affected::Match(id) => {
                    playing.extend(tournament.find_match(id).into_iter().flat_map(|one| one.entrants()).copied());
                    self.untold.insert(id);
                }
                Affected::Everyone => {
                    self.untold.clear();
                    let mut facts = tournament.history_after(seen).flat_map(|entry| &entry.facts);
                    let seats_anew = facts.any(|fact| matches!(fact, Fact::RoundPublished { .. }));
                    let changed = News { seats_anew, ..changed };
                    return self.all().for_each(|streams| streams.tell(&changed));
                }
            }
        }
        self.staff.tell(&changed);
        for entrant in &affected | &playing {
            self.entrants.get_mut(&entrant).into_iter().for_each(|streams| streams.tell(&changed));
        }
        for stream in playing
            .iter()
            .filter_map(|entrant| self.followers.get(entrant))
            .flatten()
            .filter_map(mpsc::WeakSender::upgrade)
        {
            // If it is full, what it holds will have its page fetched anyway.
            let _ = stream.try_send(changed.clone());
        }
    }

    /// It returns whether anyone is left.
    fn sweep(&mut self) -> bool {
        self.all().for_each(|streams| streams.0.retain(|stream| !stream.is_closed()));
        self.followers.values_mut().for_each(|streams| streams.retain(|stream| stream.strong_count() > 0));
        self.all().any(|streams| !streams.0.is_empty())
    }

    /// It returns how long the public should then be left in peace.
    fn tell_public(&mut self, tournament: &Tournament) -> Duration {
        let matches: Vec<_> =
            std::mem::take(&mut self.untold).into_iter().filter_map(|id| tournament.find_match(id)).collect();
        for (language, streams) in
            Language::all().into_iter().zip(&mut self.public).filter(|(_, streams)| !streams.0.is_empty())
        {
            let badges: Vec<_> = matches
                .iter()
                .flat_map(|one| badges::of(language.for_event(tournament), tournament, one, clock::now()))
                .collect();
            streams.tell(&News {
                version: Some(tournament.version()),
                badges: serde_json::value::to_raw_value(&badges).ok().map(Arc::from),
                ..News::default()
            });
        }
        PAUSE_EACH * self.public.iter().map(|streams| streams.0.len() as u32).sum::<u32>()
    }
}

/// By the address of each event's [`Live`], which its task keeps alive. None once the server is stopping.
type Followed = Option<HashMap<usize, Audience>>;

#[derive(Clone)]
pub(crate) struct Audiences {
    followed: Arc<Mutex<Followed>>,
    pub(super) heralds: Heralds,
}

impl Default for Audiences {
    fn default() -> Self {
        Self { followed: Arc::new(Mutex::new(Some(HashMap::new()))), heralds: Heralds::default() }
    }
}

impl Audiences {
    fn lock(&self) -> MutexGuard<'_, Followed> {
        self.followed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn join(&self, live: &Arc<Live>, listener: Listener) -> mpsc::Receiver<News> {
        let (sender, receiver) = mpsc::channel(BACKLOG);
        if let Some(followed) = &mut *self.lock() {
            let audience = followed.entry(Arc::as_ptr(live).addr()).or_insert_with(|| {
                let mut versions = live.watch();
                let seen = *versions.borrow_and_update();
                tokio::spawn(self.clone().serve(Arc::clone(live), versions, seen));
                Audience::default()
            });
            let streams = match listener {
                Listener::Staff => &mut audience.staff,
                Listener::Following(entrants) => {
                    entrants
                        .into_iter()
                        .for_each(|entrant| audience.followers.entry(entrant).or_default().push(sender.downgrade()));
                    &mut audience.following
                }
                Listener::Public(language) => &mut audience.public[language.index()],
                Listener::Entrant(entrant) => audience.entrants.entry(entrant).or_default(),
            };
            streams.0.push(sender);
        }
        receiver
    }

    /// Ends every stream, now and from now on.
    pub(crate) fn dismiss(&self) {
        self.lock().take();
    }

    /// Until nobody is left, or the event is deleted or replaced.
    async fn serve(self, live: Arc<Live>, mut versions: watch::Receiver<u64>, mut seen: u64) {
        let (mut next_sweep, mut public_due, key) = (Instant::now() + SWEEP, Instant::now(), Arc::as_ptr(&live).addr());
        loop {
            let (wake, is_news) = {
                let (tournament, mut followed, now) = (live.read(), self.lock(), Instant::now());
                let Some(followed) = &mut *followed else { return };
                let Some(audience) = followed.get_mut(&key) else { return };
                let is_news = tournament.version() != seen;
                if is_news {
                    audience.hear(&tournament, std::mem::replace(&mut seen, tournament.version()));
                }
                if now >= public_due && !audience.untold.is_empty() {
                    public_due = now + audience.tell_public(&tournament);
                }
                let sweeps = now >= next_sweep;
                next_sweep = if sweeps { now + SWEEP } else { next_sweep };
                if live.is_retired() || sweeps && !audience.sweep() {
                    followed.remove(&key);
                    return;
                }
                (if audience.untold.is_empty() { next_sweep } else { next_sweep.min(public_due) }, is_news)
            };
            if is_news {
                sleep(PAUSE).await;
            }
            // A change and a deadline are handled alike.
            let _ = timeout_at(wake, versions.changed()).await;
        }
    }
}
