//! The odds of each event, worked out in the background and shared by all who read them.
//!
//! Only a reader sets the work off. It skips to the event's latest version, and no command waits for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use roundcall_core::Tournament;
use roundcall_core::odds::{Assumptions, Bearing, Moment, NoOdds, Odds};
use roundcall_store::Live;
use tokio::sync::{Semaphore, oneshot, watch};

use super::problem::Problem;

/// An event's worker rests so many times as long as it worked, to leave the processor to the desk.
const REST: u32 = 3;
const LEAST_REST: Duration = Duration::from_millis(100);
const MOST_REST: Duration = Duration::from_secs(10);

#[derive(Clone)]
struct Worked {
    moment: Moment,
    /// None if the work broke down.
    odds: Option<Arc<Result<Odds, NoOdds>>>,
}

/// An event as it is, with the latest odds that still hold for it.
pub(crate) struct Reading {
    pub(crate) tournament: Arc<Tournament>,
    worked: Option<Worked>,
}

impl Reading {
    /// None while they are being worked out.
    pub(crate) fn odds(&self) -> Option<Result<&Odds, NoOdds>> {
        if let Err(reason) = self.tournament.cut_with_odds() {
            return Some(Err(reason));
        }
        Some(self.worked.as_ref()?.odds.as_deref()?.as_ref().map_err(|&reason| reason))
    }
}

#[derive(Default)]
struct State {
    latest: Option<Worked>,
    is_wanted: bool,
    has_worker: bool,
}

struct Slot {
    live: Weak<Live>,
    state: Mutex<State>,
    done: watch::Sender<()>,
}

pub(crate) struct Board {
    /// By the address of each event's [`Live`], which its slot keeps from being used again.
    slots: Mutex<HashMap<usize, Arc<Slot>>>,
    /// One event is worked on at a time.
    turn: Arc<Semaphore>,
}

impl Default for Board {
    fn default() -> Self {
        Self { slots: Mutex::default(), turn: Arc::new(Semaphore::new(1)) }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Board {
    fn slot(&self, live: &Arc<Live>) -> Arc<Slot> {
        let (mut slots, key) = (locked(&self.slots), Arc::as_ptr(live).addr());
        if !slots.contains_key(&key) {
            slots.retain(|_, slot| slot.live.strong_count() > 0);
        }
        let new = || Slot { live: Arc::downgrade(live), state: Mutex::default(), done: watch::Sender::new(()) };
        Arc::clone(slots.entry(key).or_insert_with(|| new().into()))
    }

    /// A look-up that never waits. If what it finds is behind the event, newer odds are on their way.
    pub(crate) fn read(&self, live: &Arc<Live>) -> Reading {
        let slot = self.slot(live);
        // The event is read under the lock, so that it is never older than the odds.
        let (mut state, tournament) = (locked(&slot.state), live.read());
        let bearing = state.catch_up(&tournament);
        if bearing != Bearing::Same && tournament.cut_with_odds().is_ok() {
            state.is_wanted = true;
            if !std::mem::replace(&mut state.has_worker, true) {
                tokio::spawn(work(Arc::clone(&slot), Arc::clone(&self.turn)));
            }
        }
        Reading { tournament, worked: state.latest.clone() }
    }

    /// Waits for odds that know of all that has happened so far.
    pub(crate) async fn read_fresh(&self, live: &Arc<Live>) -> Result<Reading, Problem> {
        let (mut done, asked) = (self.watch(live), live.read().version());
        loop {
            let reading = self.read(live);
            match reading.worked.as_ref().filter(|one| one.moment.version() >= asked.min(reading.tournament.version()))
            {
                _ if reading.tournament.cut_with_odds().is_err() => return Ok(reading),
                Some(Worked { odds: Some(_), .. }) => return Ok(reading),
                Some(Worked { odds: None, .. }) => return Err(Problem::fault("the odds could not be worked out")),
                None => done.changed().await.map_err(Problem::fault)?,
            }
        }
    }

    /// Word of each time that the worker has finished.
    pub(crate) fn watch(&self, live: &Arc<Live>) -> watch::Receiver<()> {
        self.slot(live).done.subscribe()
    }
}

impl State {
    /// Forgets odds that no longer hold, and moves those that are untouched on, so that no entry is looked at twice.
    fn catch_up(&mut self, tournament: &Tournament) -> Bearing {
        let Some(latest) = &mut self.latest else { return Bearing::Void };
        let bearing = tournament.bearing_since(&latest.moment);
        match bearing {
            Bearing::Same => latest.moment = tournament.moment(),
            Bearing::Narrowed => {}
            Bearing::Void => self.latest = None,
        }
        bearing
    }
}

impl Slot {
    /// The event to work on. With none, the worker has retired.
    fn next(&self) -> Option<Arc<Tournament>> {
        let mut state = locked(&self.state);
        let wanted = self.live.upgrade().filter(|_| std::mem::take(&mut state.is_wanted)).map(|live| live.read());
        let next = wanted.filter(|tournament| state.catch_up(tournament) != Bearing::Same);
        state.has_worker = next.is_some();
        next
    }
}

async fn work(slot: Arc<Slot>, turns: Arc<Semaphore>) {
    loop {
        let turn = turns.acquire().await;
        let Some(tournament) = slot.next() else { return };
        let (began, moment, (sender, receiver)) = (Instant::now(), tournament.moment(), oneshot::channel());
        // A thread of its own, since a server that stops would wait for one of the runtime's.
        let thread = std::thread::Builder::new().name("odds".into());
        let spawned = thread.spawn(move || drop(sender.send(Odds::of(&tournament, Assumptions::default()))));
        let odds = receiver.await.ok().map(Arc::new);
        if odds.is_none() {
            tracing::error!(error = ?spawned.err(), "the odds could not be worked out");
        }
        drop(turn);
        locked(&slot.state).latest = Some(Worked { moment, odds });
        slot.done.send_replace(());
        tokio::time::sleep((began.elapsed() * REST).clamp(LEAST_REST, MOST_REST)).await;
    }
}
