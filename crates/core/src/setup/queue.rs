//! A side event that is ready at a set number of entrants, and then opens the next one like it.

use crate::engine::command::Decision;
use crate::engine::limits;
use crate::{Changes, Command, EntryPolicy, Fact, Tournament};

impl EntryPolicy {
    /// How many can have a place. 0 is any number.
    pub fn places(&self) -> u32 {
        if self.queue > 0 { self.queue } else { self.cap }
    }
}

impl Tournament {
    /// The id of the event that took over this one's queue.
    pub fn successor(&self) -> Option<&str> {
        self.setup.successor.as_deref().filter(|id| !id.is_empty())
    }

    /// It is full, and has yet to begin.
    pub fn is_ready_queue(&self) -> bool {
        self.settings().entry.queue > 0 && self.published_rounds() == 0 && !self.is_closed() && self.is_full()
    }

    /// Whether newcomers belong in the next queue.
    pub fn has_handed_over(&self) -> bool {
        self.successor().is_some() && !self.is_closed() && (self.is_ready_queue() || self.published_rounds() > 0)
    }

    pub fn needs_successor(&self) -> bool {
        let has_begun = self.settings().entry.queue > 0 && self.published_rounds() > 0 && !self.is_closed();
        self.setup.successor.is_none() && (has_begun || self.is_ready_queue())
    }

    /// As [`Tournament::again_on`], for the same day and with the next number in its name.
    pub fn next_in_queue(&self) -> (Changes, Vec<Command>) {
        let (own, (choices, commands)) = (self.settings(), self.again_on(jiff::civil::Date::ZERO));
        let stem = own.name.strip_suffix(&format!(" {}", own.earlier_queues + 1)).unwrap_or(&own.name);
        let earlier_queues = own.earlier_queues.saturating_add(1).min(limits::NUMBER);
        let name = format!("{} {}", stem.chars().take(limits::NAME_CHARS - 8).collect::<String>(), earlier_queues + 1);
        (Changes { name: Some(name), date: Some(own.date), earlier_queues: Some(earlier_queues), ..choices }, commands)
    }
}

/// An empty id says that it was deleted. No other is then opened.
pub(crate) fn note_successor(tournament: &Tournament, event: String) -> Decision {
    let is_news =
        if event.is_empty() { tournament.successor().is_some() } else { tournament.setup.successor.is_none() };
    Ok(Vec::from_iter(is_news.then_some(Fact::SuccessorOpened { event })))
}
