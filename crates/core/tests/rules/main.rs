//! The rules, tested through the crate's public interface. Section numbers are those of the Vanguard floor rules.
#![cfg(test)]

#[macro_use]
mod event;

mod decks;
mod engine;
mod entrants;
mod games;
mod judging;
mod matches;
mod odds;
mod people;
mod race;
mod random_events;
mod record;
mod rounds;
mod ruleset;
mod setup;
mod sheets;
mod simulation;
mod standings;
mod systems;
mod till;
