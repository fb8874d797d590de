//! The chance of making the cut.

mod against_the_engine;
mod examples;

use roundcall_core::odds::{Assumptions, Odds, Prospect};

use crate::event::Event;

impl Event {
    fn odds(&self) -> Odds {
        Odds::of(self, Assumptions::default()).unwrap()
    }

    fn odds_for(&self, places: u32, draws: f64) -> Odds {
        Odds::of(self, Assumptions { places: Some(places), draws: Some(draws), seed: 0 }).unwrap()
    }

    fn prospect(&self, odds: &Odds, name: &str) -> Prospect {
        *odds.prospect_of(self.entrant(name).id).unwrap()
    }
}
