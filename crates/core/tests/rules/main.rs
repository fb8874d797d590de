//! The rules, tested through the crate's public interface. Section numbers are those of the Vanguard floor rules.
#![cfg(test)]

mod event;

mod clock;
mod closing;
mod drafts;
mod drops;
mod endings;
mod importing;
mod journal;
mod limits;
mod pairing;
mod race;
mod random_events;
mod registration;
mod results;
mod rulesets;
mod settings;
mod standings;
mod undo;
