//! Roundcall's tournament rules. This crate is internal: its API may change in any release.
//!
//! There is no I/O, clock or ambient randomness here. [`Tournament::decide`] turns a [`Command`] into [`Fact`]s or a
//! [`Refusal`], and [`Tournament::apply`] adds facts to the state.
//!
//! ```
//! use roundcall_core::rules::Preset;
//! use roundcall_core::sheet::NewEntrant;
//! use roundcall_core::{Actor, Changes, Command, Context, Step, Tournament};
//!
//! let context = Context { actor: Actor::Program, now: jiff::Timestamp::UNIX_EPOCH, entropy: [7; 32], link_key: [9; 32] };
//! let choices = Changes { name: Some("Friday night".into()), ..Changes::default() };
//! let mut event = Tournament::create(&context, Preset::named("vanguard").unwrap().rules(), choices).unwrap();
//! let entrants = ["Aina", "Borys", "Chen"].map(NewEntrant::named).into();
//! event.execute(&context, Command::Register { entrants }).unwrap();
//! assert_eq!(event.next_step(), Step::Pair { round: 1 });
//! ```

mod admission;
mod announcements;
mod appeals;
mod attention;
mod blocks;
pub mod bracket;
pub mod calls;
mod clock;
mod closing;
mod command;
pub mod cut;
mod decide;
pub mod decks;
mod drawing;
mod eligibility;
pub mod end_of_time;
mod ending;
mod entrants;
mod export;
pub mod forecast;
mod forgetting;
pub mod format1;
mod ids;
mod import;
pub mod input;
mod journal;
mod latecomers;
mod league;
mod leaving;
pub mod limits;
pub mod links;
mod matches;
mod members;
pub mod mending;
pub mod names;
mod namesakes;
mod officials;
pub mod penalties;
mod permissions;
mod policies;
mod progress;
pub mod race;
pub mod record;
mod refusal;
mod registration;
mod reports;
mod results;
mod rounds;
pub mod rules;
mod score;
mod search;
mod seeds;
mod settings;
pub mod sheet;
pub mod simulate;
mod stages;
mod stale;
pub mod standings;
mod tables;
mod teams;
mod tournament;
mod undo;

pub use admission::{Admission, SignUp};
pub use attention::Attention;
pub use clock::{Clock, Extension, Limit, Time};
pub use closing::Unsettled;
pub use command::{Command, CommandKind, Context};
pub use eligibility::{Bar, Eligibility, Screen};
pub use ending::Ending;
pub use entrants::{Entrant, EntrantState, Entrants, Registration, Status, Teammate};
pub use ids::{CallId, CheckId, EntrantId, MatchId, OfficialId, PenaltyId, ProxyId, Uid, Who};
pub use journal::{Actor, Change, Creation, Entry, Fact, ImportedRound, JOURNAL_FORMAT};
pub use matches::{Cause, Match, MatchResult, Outcome, Played, Reason, Seating, Side, Table, Verdict};
pub use officials::{Official, Role};
pub use permissions::Duty;
pub use policies::{DeckChanges, DeckPolicy, EntryChanges, EntryPolicy, FloorChanges, FloorPolicy};
pub use progress::Step;
pub use refusal::{Field, Refusal, RefusalKind};
pub use reports::{DrawCause, Report, TableNotes};
pub use results::PossibleResults;
pub use rounds::Round;
pub use score::{Games, Score, UnknownScore};
pub use search::Search;
pub use seeds::{DrawRef, Secret, Seed};
pub use settings::{Changes, Settings};
pub use stages::{BracketRules, CutBy, CutRule, LaterStage, Placement, Stage, System};
pub use teams::{LevelMatch, SeatResults};
pub use tournament::Tournament;
