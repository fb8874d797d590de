//! Times of day, where the event is held.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use roundcall_core::Tournament;

/// Without an event's own it is the server's, which times then name.
#[derive(Default)]
pub(crate) struct Zone(Option<TimeZone>);

impl Zone {
    pub(crate) fn of(tournament: &Tournament) -> Self {
        Self(tournament.settings().zone())
    }

    pub(crate) fn local(&self, instant: Timestamp) -> ZonedDateTime {
        instant.to_zoned_datetime(self.0.clone().unwrap_or_else(TimeZone::system))
    }

    pub(crate) fn minute(&self, instant: Timestamp) -> String {
        self.local(instant).strftime(if self.0.is_some() { "%H:%M" } else { "%H:%M %Z" }).to_string()
    }

    pub(crate) fn second(&self, instant: Timestamp) -> String {
        self.local(instant).strftime(if self.0.is_some() { "%H:%M:%S" } else { "%H:%M:%S %Z" }).to_string()
    }
}
