//! Why a command was not carried out.

use serde::Serialize;

/// Serialises as a stable `code` and its values, from which the API's problem documents and every language's
/// message are made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    MissingText {
        field: Field,
    },
    TextTooLong {
        field: Field,
        limit: usize,
    },
    OutOfRange {
        field: Field,
        least: u32,
        most: u32,
    },
    BadBestOf,
    BadTimeZone,
    BadStages,
    RaceIsSwiss,
    /// Pods play Swiss rounds and a playoff, of one game and without teams.
    NotInPods,
    /// Blocks, a draft and divisions each split the field in their own way.
    SplitTwice,
    NoDraftInThisGame,
    BadDraft,
    NotADraft,
    DraftIsOver,
    NotDealt,
    PodsDealt,
    NoDivisions,
    UnknownDivision {
        value: String,
        divisions: String,
    },
    DivisionFixed,
    NotForThisTable {
        count: usize,
    },
    SeatIsOut {
        name: String,
    },
    PodFull {
        table: u32,
    },
    NoOpenPod,
    PodUnderWay {
        table: u32,
    },
    SheetTableTooLarge {
        line: usize,
    },
    /// Its players and results come from another program's file.
    IsMirror,
    /// The save has that name, and would take away so many players, rounds and results.
    OtherMirror {
        name: String,
        players: usize,
        rounds: usize,
        results: usize,
    },
    /// The same, though it is of this event, or the first.
    OlderSave {
        name: String,
        players: usize,
        rounds: usize,
        results: usize,
        /// Of the first of those players.
        names: String,
        /// How many were forgotten here, whom it may name again.
        forgotten: usize,
    },
    PlacesUneven {
        blocks: u8,
    },
    WrongSeats {
        count: u8,
    },
    WrongTeamSize {
        count: usize,
        given: usize,
    },
    BadRules {
        cause: String,
    },
    NoEntrantsGiven,
    UnknownNation {
        value: String,
        nations: String,
    },
    ImpossibleScore {
        score: String,
        best_of: u8,
    },
    ResultNotInRules,
    SheetResultNotInRules {
        line: usize,
    },
    SheetNameAmbiguous {
        line: usize,
        name: String,
        number: u32,
    },
    SheetNamesOneTwice {
        line: usize,
        name: String,
    },
    TooManyStages {
        limit: usize,
    },

    NotAllowed,
    ScoreMissing,

    UnknownEntrant {
        number: u32,
    },
    EntrantGone,
    MemberGone,
    UnknownMatch,
    UnknownRound {
        round: u32,
    },
    UnknownEntry,
    StageNotFinished,

    Closed,
    TooManyEntrants {
        limit: usize,
    },
    NumberTaken {
        number: u32,
    },
    AlreadyPaired {
        name: String,
    },
    TooFewEntrants,
    TooManyRounds {
        limit: u32,
    },
    RoundExists {
        round: u32,
    },
    NotNextRound {
        next: u32,
    },
    /// `tables` holds the first few of `count`.
    OpenMatches {
        round: u32,
        count: usize,
        tables: Vec<u32>,
    },
    DraftPending {
        round: u32,
    },
    DraftOutdated {
        round: u32,
    },
    NotPublished {
        round: u32,
    },
    AlreadyPublished {
        round: u32,
    },
    RoundOver {
        round: u32,
    },
    StageOver,
    StructureFixed,
    EntryClosed,
    BlockFixed {
        name: String,
    },
    NoNextStage,
    NothingPlayed,
    NationMissing {
        name: String,
        count: usize,
    },
    TieOnTheLine {
        count: usize,
    },
    /// `tables` of `round` would be seated anew, the `later` rounds withdrawn, and `results` lost.
    WouldUndo {
        round: u32,
        count: usize,
        tables: Vec<u32>,
        later: usize,
        results: usize,
    },
    CutRestsOnIt,
    DeciderNeeded,
    DeciderNotNeeded,
    SheetHasNoBlocks,
    RematchNeeded {
        round: u32,
        count: usize,
    },
    NotATable,
    ResultDiffers {
        round: u32,
        table: u32,
    },
    NoResultYet {
        table: u32,
    },
    RoundsBegun,
    SeedInUse,

    NotARace,
    NoRoundClock,
    NumbersFixed,
    RaceNotStarted,
    RaceNotNow,
    RaceOutOfStep,
    RaceOver,
    TimeNotUp,
    NothingToConfirm,
    OtherTeamConfirms,
    TooManyTaps {
        limit: usize,
    },

    CannotBeUndone,
    AlreadyUndone,
    ChangedSince,
    LaterRoundPaired {
        round: u32,
    },
    ResultsEntered {
        round: u32,
    },
    ClockRunning {
        round: u32,
    },
    TooMany {
        limit: usize,
    },
    UnknownOfficial,
    NoRole,
    HeadJudgeExists {
        name: String,
    },
    SignUpClosed,
    SignUpRefused,
    NicknamesBarred,
    DeclarationNeeded,
    NotEligible {
        name: String,
        count: usize,
    },
    TableTaken {
        table: u32,
    },
    UnknownTable {
        table: u32,
    },
    FixedSchedule,
    ClockNotStarted {
        round: u32,
    },
    MatchOver {
        table: u32,
    },
    SelfReportingOff,
    DrawNeedsCause,
    TurnPlayerLoses,
    NotPlaying,
    ConcessionsBarred,
    TimeIsUp,
    ScoreIgnoresGameLoss {
        name: String,
    },
    UnknownCall,
    CallTaken,
    NoRulingYet,
    RulingIsFinal,
    NotAppealed,
    UnknownPenalty,
    UnknownInfraction {
        name: String,
    },
    BadInfraction {
        name: String,
    },
    ResultNeeded {
        round: u32,
        table: u32,
    },
    Disqualified {
        name: String,
    },
    PreviewOutdated,
    NotInRound {
        name: String,
    },
    CannotMeet,
    AlreadySeated {
        name: String,
        table: u32,
    },
    NoBye,
    NotClosed,
    UnknownPerson,
    UnknownSeason,
    SamePerson,
    TeamIsNoPerson,
    /// In the event of that name.
    PlayedTogether {
        name: String,
    },
    PersonEntered {
        name: String,
    },
    /// Of a person or a season.
    ChangedMeanwhile,
    HoldsNoInvitation,
    NightImported {
        name: String,
    },
    DeckLocked,
    DecksNotTaken,
    EmptyDeck,
    NoDeck,
    DeckFlagged,
    HeroesFixed,
    /// `seat` counts from 1.
    NoHeroes {
        name: String,
        seat: usize,
    },
    HeroTaken {
        card: String,
    },
    HeroBanned {
        card: String,
    },
    NoTableToCheck,
    UnknownCheck,
    CheckFinished,
    UnknownProxy,
    /// Something that it rests on has changed since the sender looked.
    Outdated,
    NotTheOpenMatch,
    WinnerNeeded,
    PenaltyDecided {
        table: u32,
    },
    StillDecided {
        table: u32,
    },
    TookNoMatch,
    AlreadyRescinded,
    ResultNotForThis,
    NothingToTake,
    /// A league or a bracket has gone on without them.
    NoSeatLeft {
        name: String,
    },
    HasOwnPage,
    Forgotten {
        name: String,
    },
    StillToDecide {
        appeals: usize,
        proposals: usize,
    },
    StillOpen {
        calls: usize,
        checks: usize,
        losses: usize,
        clashes: usize,
    },
    /// Without check-in they would count as entered in a stage that has no seat for them.
    NeverCame {
        name: String,
    },
    SheetsDiffer,
    SeatTwice,
    ForfeitStands {
        name: String,
        round: u32,
        table: u32,
    },
    TooLate {
        name: String,
    },
    AlreadyEntered {
        name: String,
    },
    CheckInStands {
        name: String,
    },
    TeamDoesNotFit {
        name: String,
        count: u8,
        given: usize,
    },
    UnknownCurrency,
    /// Somebody has paid in the one that it has.
    CurrencyFixed,
    NothingOwed {
        name: String,
    },
    MoreThanOwed {
        name: String,
    },
    HasPaid {
        name: String,
    },
    NoPrize {
        name: String,
    },
    NotTied {
        place: u32,
    },
    TableInUse {
        table: u32,
    },
    TablesBackwards,
    TooFewTables,
    QueueFull,
    UnknownEmployee,
}

/// The input that a refusal is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Name,
    Place,
    Nation,
    Reason,
    Number,
    Members,
    Minutes,
    Rounds,
    Count,
    Value,
    Scenario,
    Scenarios,
    Seconds,
    Block,
    Blocks,
    Places,
    Representative,
    Cap,
    Announcement,
    Starts,
    Level,
    Preparation,
    Turns,
    Table,
    Nickname,
    Contact,
    Entrant,
    Note,
    Ruling,
    Infraction,
    Infractions,
    Seat,
    Set,
    Card,
    Heroes,
    StaffNotes,
    Game,
    PlayerId,
    Points,
    Best,
    Invitations,
    Fee,
    Amount,
    Credit,
    Share,
    Item,
    DeckCode,
    CustomerNumber,
    Queue,
    Born,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// It would be wrong in any tournament with these rules.
    Malformed,
    Unknown,
    Forbidden,
    /// The tournament's state is in the way.
    Conflict,
}

impl Refusal {
    pub fn kind(&self) -> RefusalKind {
        match self {
            Self::MissingText { .. }
            | Self::TextTooLong { .. }
            | Self::OutOfRange { .. }
            | Self::BadBestOf
            | Self::BadTimeZone
            | Self::BadStages
            | Self::UnknownCurrency
            | Self::TablesBackwards
            | Self::RaceIsSwiss
            | Self::NotInPods
            | Self::SplitTwice
            | Self::NoDraftInThisGame
            | Self::BadDraft
            | Self::NoDivisions
            | Self::UnknownDivision { .. }
            | Self::SheetTableTooLarge { .. }
            | Self::PlacesUneven { .. }
            | Self::WrongSeats { .. }
            | Self::WrongTeamSize { .. }
            | Self::BadRules { .. }
            | Self::NoEntrantsGiven
            | Self::UnknownNation { .. }
            | Self::ScoreMissing
            | Self::NoRole
            | Self::SamePerson
            | Self::TeamIsNoPerson
            | Self::SheetsDiffer
            | Self::SeatTwice
            | Self::NoHeroes { .. }
            | Self::EmptyDeck
            | Self::DeclarationNeeded
            | Self::UnknownInfraction { .. }
            | Self::BadInfraction { .. }
            | Self::SheetResultNotInRules { .. }
            | Self::SheetNameAmbiguous { .. }
            | Self::SheetNamesOneTwice { .. }
            | Self::TooManyStages { .. } => RefusalKind::Malformed,
            Self::UnknownEntrant { .. }
            | Self::EntrantGone
            | Self::MemberGone
            | Self::UnknownMatch
            | Self::UnknownPerson
            | Self::UnknownSeason
            | Self::UnknownRound { .. }
            | Self::UnknownEntry
            | Self::StageNotFinished
            | Self::UnknownOfficial
            | Self::UnknownEmployee
            | Self::UnknownTable { .. }
            | Self::UnknownCall
            | Self::UnknownPenalty
            | Self::UnknownCheck
            | Self::UnknownProxy => RefusalKind::Unknown,
            Self::NotAllowed => RefusalKind::Forbidden,
            _ => RefusalKind::Conflict,
        }
    }
}
