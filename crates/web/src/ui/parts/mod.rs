//! Parts of pages that several features show.

pub(crate) mod decks;
pub(crate) mod draft;
pub(crate) mod event_cards;
pub(crate) mod judging;
pub(crate) mod picks;
pub(crate) mod prize_form;
pub(crate) mod race_clock;
pub(crate) mod room;
pub(crate) mod roster;
pub(crate) mod roster_preview;
pub(crate) mod rows;
pub(crate) mod score_sheets;
pub(crate) mod seeds;
pub(crate) mod shop;
pub(crate) mod standing;
pub(crate) mod table_status;
