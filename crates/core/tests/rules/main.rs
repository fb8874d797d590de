//! The rules, tested through the crate's public interface. Section numbers are those of the Vanguard floor rules.
#![cfg(test)]

mod event;

mod blocks;
mod brackets;
mod clock;
mod closing;
mod cut;
mod double_loss;
mod drafts;
mod drops;
mod endings;
mod forecast;
mod importing;
mod journal;
mod league;
mod limits;
mod mending;
mod pairing;
mod race;
mod random_events;
mod registration;
mod results;
mod rulesets;
mod settings;
mod stages;
mod standings;
mod teams;
mod undo;
