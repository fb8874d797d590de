//! The rules, tested through the crate's public interface. Section numbers are those of the Vanguard floor rules.
#![cfg(test)]

#[macro_use]
mod event;

mod admission;
mod after_the_cut;
mod announcements;
mod appeals;
mod arrangements;
mod blocks;
mod brackets;
mod calls;
mod clock;
mod closing;
mod cut;
mod decks;
mod double_loss;
mod drafts;
mod drops;
mod eligibility;
mod end_of_time;
mod endings;
mod forecast;
mod forfeits;
mod forgetting;
mod ids;
mod importing;
mod journal;
mod latecomers;
mod league;
mod limits;
mod magic;
mod mending;
mod mendings;
mod namesakes;
mod officials;
mod on_the_day;
mod pairing;
mod penalties;
mod permissions;
mod race;
mod random_events;
mod record;
mod registration;
mod reports;
mod rescinding;
mod results;
mod rulesets;
mod settings;
mod stages;
mod stale;
mod standings;
mod teams;
mod undo;
mod unsettled;
