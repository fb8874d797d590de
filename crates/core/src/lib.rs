//! Roundcall's tournament rules. This crate is internal: its API may change in any release.
//!
//! There is no I/O, clock or ambient randomness here. [`Tournament::decide`] turns a [`Command`] into [`Fact`]s or a
//! [`Refusal`], and [`Tournament::apply`] adds facts to the state.
//!
//! ```
//! use roundcall_core::ruleset::Preset;
//! use roundcall_core::sheets::NewEntrant;
//! use roundcall_core::{Actor, Changes, Command, Context, Step, Tournament};
//!
//! let context = Context { actor: Actor::Program, now: jiff::Timestamp::UNIX_EPOCH, entropy: [7; 32], link_key: [9; 32] };
//! let choices = Changes { name: Some("Friday night".into()), ..Changes::default() };
//! let mut event = Tournament::create(&context, Preset::named("vanguard").unwrap().rules(), choices).unwrap();
//! let entrants = ["Aina", "Borys", "Chen"].map(NewEntrant::named).into();
//! event.execute(&context, Command::Register { entrants }).unwrap();
//! assert_eq!(event.next_step(), Step::Pair { round: 1 });
//! ```

pub mod decks;
pub mod divisions;
pub mod draft;
pub mod engine;
pub mod entrants;
pub mod judging;
pub mod matches;
pub mod odds;
pub mod people;
pub mod race;
pub mod record;
pub mod rounds;
pub mod ruleset;
pub mod seasons;
pub mod setup;
pub mod sheets;
pub mod simulation;
pub mod standings;
pub mod systems;
pub mod till;

pub use divisions::Age;
pub use engine::command::{Command, CommandKind, Context};
pub use engine::ids::{
    CallId, CheckId, EntrantId, MatchId, OfficialId, PenaltyId, PersonId, ProxyId, SeasonId, Uid, Who,
};
pub use engine::journal::{Actor, Change, Creation, Entry, Fact, ImportedRound, JOURNAL_FORMAT};
pub use engine::permissions::Duty;
pub use engine::refusal::{Field, Refusal, RefusalKind};
pub use engine::tournament::Tournament;
pub use entrants::admission::{Admission, SignUp};
pub use entrants::codes::Codes;
pub use entrants::eligibility::{Eligibility, EligibilityCheck, Ineligible};
pub use entrants::forgetting::{Erasure, NameMark};
pub use entrants::search::Search;
pub use entrants::{Entrant, EntrantState, Entrants, Registration, Status, Teammate};
pub use judging::officials::{Official, Role};
pub use matches::pods::{SeatNo, Seats};
pub use matches::reports::{DrawCause, Report, TableNotes};
pub use matches::results::PossibleResults;
pub use matches::score::{Games, Score, UnknownScore};
pub use matches::teams::{LevelMatch, SeatResults};
pub use matches::{Cause, Match, MatchResult, Outcome, Played, Reason, Seating, Side, Table, Verdict};
pub use record::seeds::{DrawRef, Secret, Seed};
pub use rounds::Round;
pub use rounds::blocks::Split;
pub use rounds::clock::{Clock, Extension, Limit, Time};
pub use setup::attention::Attention;
pub use setup::closing::Unsettled;
pub use setup::ending::Ending;
pub use setup::policies::{DeckChanges, DeckPolicy, EntryChanges, EntryPolicy, FloorChanges, FloorPolicy};
pub use setup::progress::Step;
pub use setup::settings::{Changes, Settings, time_zone_names};
pub use setup::stages::{BracketRules, CutBy, CutRule, LaterStage, Placement, Stage};
pub use setup::summary::{Phase, Summary, When};
pub use systems::System;
