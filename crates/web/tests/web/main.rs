#![allow(clippy::unwrap_used)]

mod access;
mod api;
mod client;
mod data;
mod decks;
mod desk;
mod entry;
mod exports;
mod games;
mod help;
mod history;
mod judging;
mod layers;
mod live;
mod page_cache;
mod pages;
mod privacy;
mod rate_limits;
mod record;
mod roles;
mod room;
mod rosters;
mod rulebook;
mod safety;
mod stale;
