#![allow(clippy::unwrap_used)]

mod access;
mod api;
mod client;
mod computer;
mod conformance;
mod decks;
mod description;
mod desk;
mod entrants;
mod games;
mod help;
mod judging;
mod layers;
mod mirrors;
mod network;
mod pages;
mod people;
mod pods;
mod record;
mod room;
mod rulebook;
mod server;
mod setup;
mod staff;
mod till;
