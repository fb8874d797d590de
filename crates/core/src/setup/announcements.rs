//! What the desk tells the whole room.

use jiff::{SignedDuration, Timestamp};

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::{Change, Fact, Field, Tournament};

impl Tournament {
    /// The last that was made, though its time may be up.
    pub fn announcement(&self) -> &str {
        &self.setup.announcement
    }

    pub fn announcement_ends(&self) -> Option<Timestamp> {
        self.setup.announcement_ends
    }

    /// Empty once its time is up.
    pub fn announcement_at(&self, now: Timestamp) -> &str {
        if self.announcement_ends().is_some_and(|end| end <= now) { "" } else { self.announcement() }
    }
}

fn set(tournament: &Tournament, text: String, ends: Option<Timestamp>) -> Vec<Fact> {
    let expiry =
        Change::of(tournament.announcement_ends(), ends.filter(|_| !text.is_empty())).map(Fact::AnnouncementEnds);
    // The same words for longer are announced again.
    let is_news = text != tournament.announcement() || expiry.is_some();
    let announced = Fact::Announced(Change { before: tournament.announcement().into(), after: text });
    is_news.then_some(announced).into_iter().chain(expiry).collect()
}

/// An empty text takes the last one down.
pub(crate) fn announce(tournament: &Tournament, now: Timestamp, text: &str, minutes: Option<u32>) -> Decision {
    let minutes = minutes.map(|minutes| input::within(Field::Minutes, minutes, 1..=limits::MINUTES)).transpose()?;
    let ends = minutes.map(|minutes| now + SignedDuration::from_mins(minutes.into()));
    Ok(set(tournament, tournament.said_publicly(&input::optional_text(Field::Note, text)?), ends))
}

/// None outlives its event.
pub(crate) fn take_down(tournament: &Tournament, now: Timestamp) -> Vec<Fact> {
    if tournament.announcement_at(now).is_empty() { vec![] } else { set(tournament, String::new(), None) }
}
