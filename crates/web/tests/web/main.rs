#![allow(clippy::unwrap_used)]

mod access;
mod api;
mod client;
mod data;
mod decks;
mod entry;
mod exports;
mod help;
mod history;
mod pages;
mod privacy;
mod record;
mod rosters;
mod safety;
mod translations;
