#![allow(clippy::unwrap_used)]

mod access;
mod api;
mod client;
mod decks;
mod desk;
mod entrants;
mod help;
mod judging;
mod layers;
mod pages;
mod record;
mod room;
mod rulebook;
mod server;
mod setup;
