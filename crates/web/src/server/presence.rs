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

struct Phone {
    /// Whose link it has open.
    link: Actor,
    heard: Instant,
    /// When it last worked the clock.
    tapped: Option<Instant>,
}

/// By event and race. Each server knows only of the phones that talk to it.
#[derive(Default)]
pub(crate) struct Presence(Mutex<HashMap<String, HashMap<MatchId, Vec<Phone>>>>);

impl Presence {
    pub(crate) fn note(&self, event: &str, at: MatchId, link: &Actor, taps: bool) {
        let (mut events, now) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if !events.contains_key(event) {
            events.retain(|_, races| races.values().flatten().any(|phone| phone.heard.elapsed() < KEPT_FOR));
        }
        let phones = events.entry(event.into()).or_default().entry(at).or_default();
        match phones.iter_mut().find(|phone| phone.link == *link) {
            Some(phone) => (phone.heard, phone.tapped) = (now, taps.then_some(now).or(phone.tapped)),
            // A program that only sends taps never says that it is there.
            None if taps => {}
            None => phones.push(Phone { link: link.clone(), heard: now, tapped: None }),
        }
    }

    /// The races under way at which a phone that may hold unsent taps has gone quiet: the one that tapped last, the one
    /// with which the team on the clock has been tapping, or all of them.
    pub(crate) fn away(&self, event: &str, tournament: &Tournament) -> Vec<MatchId> {
        let events = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_quiet = |phone: &Phone| phone.heard.elapsed() > AWAY_AFTER;
        let away = events.get(event).into_iter().flatten().filter_map(|(&id, phones)| {
            let one = tournament.find_match(id).filter(|one| one.is_open() && phones.iter().any(is_quiet))?;
            let on_clock = one.entrants()[tournament.race(id).filter(|race| race.started)?.active().index()];
            let latest = phones.iter().filter_map(|phone| phone.tapped).max();
            let may_tap = |phone: &&Phone| {
                phone.tapped.is_some() && (phone.tapped == latest || phone.link.entrant() == Some(on_clock))
            };
            (phones.iter().all(is_quiet) || phones.iter().filter(may_tap).any(is_quiet)).then_some(id)
        });
        let mut away: Vec<MatchId> = away.collect();
        away.sort_by_key(|id| id.0);
        away
    }
}
