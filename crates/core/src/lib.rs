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

mod blocks;
pub mod bracket;
mod clock;
mod command;
pub mod cut;
mod drawing;
mod ending;
mod entrants;
mod export;
pub mod forecast;
mod ids;
mod import;
pub mod input;
mod journal;
mod league;
pub mod limits;
pub mod links;
mod matches;
pub mod names;
mod permissions;
mod progress;
pub mod race;
mod refusal;
mod registration;
mod results;
mod rounds;
pub mod rules;
mod score;
mod seeds;
mod settings;
pub mod sheet;
pub mod simulate;
mod stages;
pub mod standings;
mod teams;
mod tournament;
mod undo;

pub use clock::Clock;
pub use command::{Command, Context};
pub use ending::Ending;
pub use entrants::{Entrant, Entrants, Registration, Status};
pub use ids::{EntrantId, MatchId};
pub use journal::{Actor, Creation, Entry, Fact, ImportedRound, JOURNAL_FORMAT};
pub use matches::{Match, MatchResult, Outcome, Played, Reason, Seating, Side, Table, Verdict};
pub use progress::Step;
pub use refusal::{Field, Refusal, RefusalKind};
pub use rounds::Round;
pub use score::{Games, Score, UnknownScore};
pub use seeds::{DrawRef, Secret, Seed};
pub use settings::{Changes, Settings};
pub use stages::{BracketRules, CutBy, CutRule, LaterStage, Placement, Stage, System};
pub use teams::{LevelMatch, SeatResults};
pub use tournament::Tournament;
