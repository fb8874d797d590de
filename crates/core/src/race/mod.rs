//! Race Against the Shadow: two teams play one scenario in turns, against a two-sided clock.

pub(crate) mod actions;
pub(crate) mod clashes;
pub(crate) mod desk;
pub(crate) mod ending;
pub(crate) mod log;
pub(crate) mod machine;
pub(crate) mod numbers;
pub(crate) mod score_sheet;
pub(crate) mod setup;
pub(crate) mod state;

pub(crate) use actions::act;
pub use actions::{RaceAction, RaceRequest};
pub use clashes::Clash;
pub(crate) use clashes::hear;
pub(crate) use desk::{adjust, opposite_tap, pause, record, set_time, with_stopped_clocks};
pub use ending::RaceEnding;
pub(crate) use log::RaceLog;
pub use machine::{Fate, Move, RaceState, Tap};
pub(crate) use numbers::{by_lot, lot_kept, renumbering, seeded_by, set_number};
pub use score_sheet::{PlayerScore, ScoreSheet};
pub(crate) use setup::announce;
pub use setup::{Announcement, GroupOrder, RaceChanges, RaceRules, RaceSettings, StartNumbers};
