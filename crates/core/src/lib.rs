//! Roundcall's tournament rules (internal).

pub mod limits;
pub mod names;
mod score;
pub mod sheet;

pub use score::{Games, Score, UnknownScore};
