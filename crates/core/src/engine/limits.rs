//! Sizes above any real use. Input beyond them is refused before any work is done.

pub const ENTRANTS: usize = 65_536;

pub const ROUNDS: u32 = 64;

pub const UPLOAD_BYTES: usize = 32 * 1024 * 1024;

/// Entrants at one table, in any game.
pub const SEATS: usize = 5;

/// People in one team.
pub const MEMBERS: usize = 4;

/// Characters in the name of a person, team, nation, stage or event.
pub const NAME_CHARS: usize = 120;

/// Characters in a reason or another free text.
pub const TEXT_CHARS: usize = 500;

/// Characters in all the notes that have been added to one call.
pub const CALL_NOTES_CHARS: usize = 8 * TEXT_CHARS;

/// The highest entrant or table number.
pub const NUMBER: u32 = 999_999;

/// Games won, lost or drawn in one match.
pub const GAMES: u8 = 20;

/// Minutes on a round's clock.
pub const MINUTES: u32 = 600;

/// Points for one match.
pub const POINTS: u32 = 100;

/// Stages in one tournament.
pub const STAGES: usize = 8;

pub const RULESET_BYTES: usize = 256 * 1024;

/// Scenarios in a Race's pool.
pub const SCENARIOS: u32 = 200;

/// Taps on one race's clock.
pub const TAPS: usize = 3000;

pub const BLOCKS: u32 = 16;

/// The largest field that a forecast plays.
pub const FORECAST_ENTRANTS: u32 = 4096;

/// Characters in an event's announcement.
pub const ANNOUNCEMENT_CHARS: usize = 4000;

pub const OFFICIALS: usize = 500;

/// Names on a barred or an invitation list, and tables out of use.
pub const LISTED: usize = 10_000;

pub const CALLS: usize = 100_000;

pub const PENALTIES: usize = 20_000;

pub const INFRACTIONS: u32 = 200;

pub const AWARDED_BYES: u32 = 8;

/// Minutes before a round.
pub const PREPARATION: u32 = 60;

pub const EXTRA_TURNS: u32 = 20;

pub const DECK_BYTES: usize = 256 * 1024;

/// Lines of one deck list that are not empty.
pub const DECK_LINES: usize = 400;

/// Copies on one line of a deck list.
pub const COPIES: u32 = 99;

/// Rows of a card table.
pub const CARDS: usize = 100_000;

/// Sets, release days or restricted cards in one of an event's lists.
pub const RESTRICTIONS: usize = 500;
pub const PEOPLE: usize = 200_000;
pub const SPELLINGS: usize = 50;
pub const SEASON_POINTS: u32 = 10_000;
pub const SEASON_PLACES: usize = 1025;

/// A fee or a prize, in the currency's smallest unit.
pub const MONEY: u32 = 1_000_000_000;
pub const PRIZE_PLACES: u32 = 1024;
