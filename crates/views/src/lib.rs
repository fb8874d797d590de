//! What the pages, the API and the command line share: JSON documents, and wording in three languages. It knows no web
//! framework. This crate is internal: its API may change in any release.
//!
//! ```
//! use roundcall_core::Refusal;
//! use roundcall_views::language::Language;
//!
//! assert_eq!(Language::asked_for("pl-PL, en;q=0.5").unwrap().t("undo").to_string(), "Cofnij");
//! assert_eq!(roundcall_views::refusals::explain(Refusal::UnknownCall), "There is no such call.");
//! ```

pub mod chat;
pub mod decks;
pub mod entrants;
pub mod games;
pub mod history;
pub mod judging;
pub mod language;
pub mod matches;
pub mod odds;
pub mod people;
pub mod record;
pub mod refusals;
pub mod rounds;
pub mod seasons;
pub mod setup;
pub mod standings;
pub mod systems;
pub mod till;
