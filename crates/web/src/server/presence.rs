//! Whether a race's phone is in touch. A lost network closes no stream for minutes, so the clock page says so itself.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use roundcall_core::{MatchId, Tournament};
use tokio::time::Instant;

/// Three of the page's reports.
const AWAY_AFTER: Duration = Duration::from_secs(15);

/// Longer than any race.
const KEPT_FOR: Duration = Duration::from_secs(6 * 60 * 60);

/// By event. Each server knows only of the phones that talk to it.
#[derive(Default)]
pub(crate) struct Presence(Mutex<HashMap<String, HashMap<MatchId, Instant>>>);

impl Presence {
    pub(crate) fn note(&self, event: &str, at: MatchId) {
        let mut heard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !heard.contains_key(event) {
            heard.retain(|_, tables| tables.values().any(|last| last.elapsed() < KEPT_FOR));
        }
        heard.entry(event.into()).or_default().insert(at, Instant::now());
    }

    /// The races under way whose phones have all gone quiet.
    pub(crate) fn away(&self, event: &str, tournament: &Tournament) -> Vec<MatchId> {
        let heard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let quiet = heard.get(event).into_iter().flatten().filter(|(_, last)| last.elapsed() > AWAY_AFTER);
        let is_under_way = |&id: &MatchId| {
            tournament.find_match(id).is_some_and(|one| one.is_open())
                && tournament.race(id).is_some_and(|race| race.started)
        };
        let mut away: Vec<MatchId> = quiet.map(|(&id, _)| id).filter(is_under_way).collect();
        away.sort_by_key(|id| id.0);
        away
    }
}
