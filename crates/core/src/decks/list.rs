//! A deck list as it was written, apart from any file format.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Traits;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Zone {
    Heroes,
    Ride,
    Main,
    /// A sideboard or a contract, which is not counted.
    Aside,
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
