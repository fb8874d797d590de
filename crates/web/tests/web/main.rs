#![allow(clippy::unwrap_used)]

mod access;
mod api;
mod client;
mod decks;
mod entry;
mod help;
mod history;
mod pages;
mod privacy;
mod safety;
mod translations;
