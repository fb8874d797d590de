//! The stored form of a tournament. These types are a file format, and `format1` reads the one before it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::decks::{DeckCheck, DeckSlot, HandedIn, Proxy};
use crate::draft::{DraftClock, DraftPods};
use crate::entrants::forgetting::Erasure;
use crate::judging::calls::Call;
use crate::judging::penalties::Penalty;
use crate::people::Identity;
use crate::race::{Announcement, ScoreSheet, Tap};
use crate::rounds::mending::Mend;
use crate::ruleset::Ruleset;
use crate::systems::bracket::Opening;
use crate::systems::cut::Cut;
use crate::till::{Amounts, Award};
use crate::{
    Admission, Age, Clock, Codes, CommandKind, DrawRef, Eligibility, EntrantId, Limit, Match, MatchId, MatchResult,
    Official, OfficialId, Registration, Report, SeatNo, Secret, Settings, Side, Stage, Teammate, Uid,
};

/// Stored with every entry.
pub const JOURNAL_FORMAT: u32 = 2;

/// What one command did. Its facts are stored and applied together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its place in the journal, from 1.
    pub version: u64,
    pub at: Timestamp,
    pub actor: Actor,
    /// None for the creation, and for what a restore adds.
    pub command: Option<CommandKind>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "snake_case")]
pub enum Actor {
    /// The account that owns the event.
    Organiser { name: String },
    /// One of that account's staff.
    Employee {
        /// Their account's.
        id: String,
        name: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        sees_cash_up: bool,
        /// In this event, which leaves them no judge's powers.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        plays: bool,
    },
    /// A program acting for the server's owner.
    Program,
    /// The holder of an entrant's private link.
    Entrant { entrant: EntrantId },
    /// The holder of an invitation.
    Official { official: OfficialId },
    /// Someone signing up.
    Visitor,
    /// The holder of the link on a race's slip, which both its teams can see.
    Table { match_id: MatchId },
}

impl Actor {
    /// Whether they act for the shop, and so in all its events.
    pub fn is_of_the_shop(&self) -> bool {
        matches!(self, Self::Organiser { .. } | Self::Employee { .. } | Self::Program)
    }

    pub fn entrant(&self) -> Option<EntrantId> {
        if let Self::Entrant { entrant } = *self { Some(entrant) } else { None }
    }
}

/// A value that was replaced, which is all that undoing it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change<T> {
    pub before: T,
    pub after: T,
}

impl<T: PartialEq> Change<T> {
    /// None if they are the same.
    pub(crate) fn of(before: T, after: T) -> Option<Self> {
        (before != after).then_some(Self { before, after })
    }
}

/// Facts record outcomes, not intentions, so a journal replays the same under newer code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Created(Box<Creation>),
    Configured {
        before: Box<Settings>,
        after: Box<Settings>,
    },

    Registered {
        entrants: Vec<Registration>,
    },
    Renamed {
        entrant: EntrantId,
        before: String,
        after: String,
    },
    MembersSet {
        entrant: EntrantId,
        before: Vec<Teammate>,
        after: Vec<Teammate>,
    },
    /// Which person an entrant is, or one `member` of theirs.
    Linked {
        entrant: EntrantId,
        member: Option<Uid>,
        change: Change<Option<Identity>>,
    },
    /// A lot takes the start of the stream that draws round 1 in the same entry.
    Renumbered {
        before: Vec<(EntrantId, u32)>,
        after: Vec<(EntrantId, u32)>,
        by_lot: bool,
    },
    NationSet {
        entrant: EntrantId,
        before: Option<String>,
        after: Option<String>,
    },
    AgeSet {
        entrant: EntrantId,
        change: Change<Age>,
    },
    CodesSet {
        entrant: EntrantId,
        change: Change<Codes>,
    },
    RepresentativeSet {
        entrant: EntrantId,
        before: Option<u8>,
        after: Option<u8>,
    },
    BlockChosen {
        entrant: EntrantId,
        before: Option<u8>,
        after: Option<u8>,
    },
    LeftOutSet {
        entrant: EntrantId,
        left_out: bool,
    },
    LinkReplaced {
        entrant: EntrantId,
    },
    Removed {
        entrants: Vec<EntrantId>,
    },
    Restored {
        entrants: Vec<EntrantId>,
    },
    Dropped {
        entrant: EntrantId,
        after_round: u32,
        /// Nobody else was left by then, so they keep their win.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        as_winner: bool,
    },
    Reinstated {
        entrant: EntrantId,
    },
    /// The rounds that count as lost because they had no seat in them.
    RoundsMissed {
        entrant: EntrantId,
        change: Change<Vec<u32>>,
    },

    SheetImported {
        stages: Vec<Stage>,
        rounds: Vec<ImportedRound>,
        dropped: Vec<(EntrantId, u32)>,
    },
    /// Takes away every round and every drop, before a mirror's later save is imported.
    RoundsCleared,
    /// Who sits where in a booster draft.
    DraftDealt {
        change: Change<DraftPods>,
        /// None where only latecomers were seated, and in an undo.
        draw: Option<DrawRef>,
    },
    DraftClockSet(Change<Option<DraftClock>>),
    RoundPaired {
        round: u32,
        stage: usize,
        matches: Vec<Match>,
        draw: DrawRef,
        proven_best: bool,
        /// In the first round of single elimination, each block's seats.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        brackets: Vec<Opening>,
    },
    RoundMended(Mend),
    /// Begins the next stage.
    CutFixed(Cut),
    CutWithdrawn,
    /// Takes away the last round: a draft, or one that a corrected bracket no longer leads to.
    DraftDiscarded {
        round: u32,
    },
    /// Why the draft of the same entry was discarded.
    Explained {
        reason: String,
    },
    Announced(Change<String>),
    AnnouncementEnds(Change<Option<Timestamp>>),
    /// The event of that id takes over its queue.
    SuccessorOpened {
        event: String,
    },
    /// The entries before it no longer name them. A `seat`, counted from 0, is one member of a team.
    Forgotten {
        entrant: EntrantId,
        seat: Option<u8>,
    },
    /// The same for those who are not entered, and for all whom a restore erases again.
    Erased(Vec<Erasure>),
    RoundPublished {
        round: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        race: Option<Announcement>,
    },
    RoundUnpublished {
        round: u32,
    },
    ClockSet {
        round: u32,
        change: Change<Option<Clock>>,
    },
    LimitSet {
        round: u32,
        change: Change<Option<Limit>>,
    },
    MatchMoved {
        match_id: MatchId,
        change: Change<u32>,
    },
    /// Negative in an undo. After a deck check it has no reason of its own.
    TimeExtended {
        match_id: MatchId,
        seconds: i32,
        turns: i32,
        reason: String,
    },
    OfficialSet(Change<Option<Official>>),
    EligibilitySet(Change<Eligibility>),
    AdmissionSet {
        entrant: EntrantId,
        change: Change<Admission>,
    },
    Reported {
        match_id: MatchId,
        side: SeatNo,
        change: Change<Option<Report>>,
    },
    /// No `games` is the whole match. They are negative in an undo.
    Conceded {
        match_id: MatchId,
        side: SeatNo,
        games: i8,
    },
    /// Says why the result and the drops that follow it came about.
    Absent {
        match_id: MatchId,
    },
    CallSet(Box<Change<Option<Call>>>),
    PenaltySet(Box<Change<Option<Penalty>>>),
    DeckSet {
        slot: DeckSlot,
        change: Change<Option<HandedIn>>,
    },
    HeroesChosen {
        slot: DeckSlot,
        round: u32,
        change: Change<Option<Vec<String>>>,
    },
    DeckCheckSet(Change<Option<DeckCheck>>),
    ProxySet(Change<Option<Proxy>>),
    /// Entered if there was none before, cleared if there is none after, and otherwise corrected.
    ResultSet {
        match_id: MatchId,
        before: Option<MatchResult>,
        after: Option<MatchResult>,
        reason: Option<String>,
    },

    /// `place` is where it goes among the race's taps.
    RaceTapped {
        match_id: MatchId,
        place: usize,
        tap: Tap,
        /// Whose turn it was.
        on_clock: Side,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    /// A tap that came too late to count, and was no repeat. `turn` is the one in which it was made.
    TapSetAside {
        match_id: MatchId,
        turn: u32,
        tap: Tap,
    },
    /// How many of those the desk has dealt with.
    ClashHeard {
        match_id: MatchId,
        change: Change<usize>,
    },
    /// The figures behind a team's score.
    ScoreSheetSet {
        match_id: MatchId,
        team: Side,
        change: Change<Option<ScoreSheet>>,
    },

    /// A payment or a refund, in the cash-up of that day.
    PaidSet {
        entrant: EntrantId,
        change: Change<Amounts>,
        day: jiff::civil::Date,
    },
    /// All that they have been handed.
    Collected {
        entrant: EntrantId,
        change: Change<Option<Award>>,
    },
    /// Which of the equals gets that place's item.
    ItemGiven {
        place: u32,
        change: Change<Option<EntrantId>>,
    },
    MixedIntoSeed {
        value: String,
    },
    Closed,
    Reopened {
        seed: Secret,
    },

    /// Comes first in the entry that a restore adds to a backup, before the facts that withdraw things again.
    Upheld,
    /// Comes first in its entry, before the facts that reverse the other.
    Undid {
        entry: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creation {
    /// A copy, so that a later change to a preset cannot change this event.
    pub rules: Ruleset,
    /// The preset that the rules equalled. None means house rules.
    pub preset: Option<String>,
    pub settings: Settings,
    pub seed: Secret,
    pub link_key: Secret,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportedRound {
    pub stage: usize,
    pub matches: Vec<Match>,
    /// In a playoff's first round, each division's seats, or else the one bracket's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brackets: Vec<Opening>,
    /// In a playoff's first round: its entrants by seed, where the sheet gave them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seeds: Vec<EntrantId>,
}
