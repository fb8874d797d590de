//! Deck lists: what they hold, whether they are legal, handing them in, and checking them at the table.
//!
//! A [`List`] as it was written becomes a [`Deck`] against the server's [`CardTable`], if there is one. The deck keeps
//! what the table knew, so that judging it needs nothing but the event.

pub(crate) mod cards;
pub(crate) mod checks;
pub(crate) mod copies;
pub(crate) mod coverage;
pub(crate) mod deck;
pub(crate) mod heroes;
pub(crate) mod legality;
pub(crate) mod list;
pub(crate) mod pool;
pub(crate) mod registry;
pub(crate) mod rules;
pub(crate) mod state;
pub(crate) mod tally;
pub(crate) mod totals;
pub(crate) mod zones;

pub use cards::{Card, CardTable, Game, Kind, Printing, Traits, Trigger, key};
pub use checks::{DeckCheck, Proxy};
pub(crate) use checks::{cancel_check, finish_check, issue_proxy, return_proxy, start_check};
pub use coverage::Check;
pub use deck::{Deck, DeckCard, Reading};
pub use heroes::HeroChoice;
pub(crate) use heroes::{choose_heroes, require_own_heroes};
pub use legality::{Gap, Judgement, Violation, judge};
pub use list::{Line, List, Total, Zone};
pub use registry::{DeckSlot, HandIn, HandedIn};
pub(crate) use registry::{accept, accept_legal, hand_in, receive_paper, unlock};
pub use rules::{DeckRules, Due, HeroRules, Limited, Notation, Release, TriggerRules, Unchecked};
pub use tally::Showing;
pub use totals::Miscount;
pub use zones::{ZoneRules, Zones};
