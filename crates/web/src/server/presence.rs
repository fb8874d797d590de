//! Whether a race's phone is in touch. A lost network closes no stream for minutes, so the clock page says so itself.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use roundcall_core::{Actor, MatchId, Tournament};
use tokio::time::Instant;

/// Three of the page's reports.
const AWAY_AFTER: Duration = Duration::from_secs(15);

/// Longer than any race.
const KEPT_FOR: Duration = Duration::from_secs(6 * 60 * 60);

/// By event. Each server knows only of the phones that talk to it.
#[derive(Default)]
pub(crate) struct Presence(Mutex<HashMap<String, HashMap<MatchId, Heard>>>);

struct Heard {
    last: Instant,
    /// Whose link last worked the clock. That phone holds any unsent taps, so another's word does not speak for it.
    tapper: Option<Actor>,
}

impl Presence {
    pub(crate) fn note(&self, event: &str, at: MatchId, from: &Actor, taps: bool) {
        let mut heard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !heard.contains_key(event) {
            heard.retain(|_, tables| tables.values().any(|heard| heard.last.elapsed() < KEPT_FOR));
        }
        let tables = heard.entry(event.into()).or_default();
        match tables.get_mut(&at) {
            Some(known) if taps => *known = Heard { last: Instant::now(), tapper: Some(from.clone()) },
            Some(known) if known.tapper.as_ref().is_none_or(|tapper| tapper == from) => known.last = Instant::now(),
            None if !taps => drop(tables.insert(at, Heard { last: Instant::now(), tapper: None })),
            Some(_) | None => {}
        }
    }

    /// The races under way whose phones have gone quiet.
    pub(crate) fn away(&self, event: &str, tournament: &Tournament) -> Vec<MatchId> {
        let heard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let quiet = heard.get(event).into_iter().flatten().filter(|(_, heard)| heard.last.elapsed() > AWAY_AFTER);
        let is_under_way = |&id: &MatchId| {
            tournament.find_match(id).is_some_and(|one| one.is_open())
                && tournament.race(id).is_some_and(|race| race.started)
        };
        let mut away: Vec<MatchId> = quiet.map(|(&id, _)| id).filter(is_under_way).collect();
        away.sort_by_key(|id| id.0);
        away
    }
}
