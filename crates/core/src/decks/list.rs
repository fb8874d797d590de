//! A deck list as it was written, apart from any file format.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Notation, Traits};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Zone {
    Heroes,
    Ride,
    Commander,
    Leader,
    Main,
    /// In a game that has one.
    Sideboard,
    Don,
    /// Any other sideboard, a card that the player only considers, or a contract. It is not counted.
    Aside,
}

impl Zone {
    pub const ALL: [Self; 8] =
        [Self::Heroes, Self::Ride, Self::Commander, Self::Leader, Self::Main, Self::Sideboard, Self::Don, Self::Aside];

    /// Whether its card is the one that a deck is built round, and known by.
    pub fn leads(self) -> bool {
        matches!(self, Self::Commander | Self::Leader)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub title: String,
    /// The title's other reading, where it has a count: a card, if the table knows it.
    pub title_as_card: Option<Line>,
    /// Where the list names its own.
    pub nation: String,
    pub lines: Vec<Line>,
    /// Each with its number, counted from 1.
    pub unreadable: Vec<(usize, String)>,
    /// The totals that it states, to check the reading by.
    pub totals: Vec<Total>,
    /// Where it was read as a deck builder's export.
    pub notation: Option<Notation>,
    /// The zone that some cards were given by their place in the list alone.
    pub implied: Option<Zone>,
}

/// A figure in a heading, or on a line of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub line: usize,
    pub written: String,
    /// None for a heading without one, which still ends the section before it.
    pub count: Option<u32>,
    /// A heading counts what follows. Any other total may count what went before.
    pub is_heading: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1. In JSON it is the card's place.
    pub number: usize,
    /// In a text, the whole line without its markup.
    pub written: String,
    /// None where none was written, which is right only for a hero.
    pub count: Option<u32>,
    /// Whether that count stood after the name with no `x`, as a hero's threat cost does.
    pub may_be_threat: bool,
    /// This or the code may be empty.
    pub name: String,
    pub code: String,
    pub octgn_id: String,
    pub set: String,
    /// None before any heading.
    pub zone: Option<Zone>,
    /// What its heading and the player say of it.
    pub traits: Traits,
}
