//! Roundcall's pages, JSON API and live updates. This crate is internal: its API may change in any release.

mod api;
mod app;
mod assets;
mod auth;
mod chips;
mod commands;
mod conduct;
mod connections;
mod decks;
mod download;
mod handbook;
mod i18n;
mod live;
mod outcomes;
mod pages;
mod problem;
mod rates;
mod reach;
mod record;
mod sentences;
mod site;
mod structure;
mod verdict;

pub use api::{FinalistsDocument, RoundDocument, StandingsDocument};
pub use app::{Options, Server};
pub use connections::Capacity;
pub use problem::{explain, explain_reason};
pub use record::explain_verification;
pub use site::Site;
pub use verdict::VerdictDocument;
