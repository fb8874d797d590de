//! Format 1 as the first release wrote it. The left side of each definition never changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;

use super::upgrade::{Upgrade, frozen, frozen_enum, unchanged};
use crate::decks::{self, Deck};
use crate::judging::calls::{self, CallStage};
use crate::judging::penalties::{self, Force, Sanction};
use crate::race::{self, Move, RaceEnding};
use crate::record::{self, RecordRow, RecordSeed};
use crate::rounds::mending::{self, MendKind};
use crate::ruleset::Ruleset;
use crate::sheets::Member;
use crate::systems::cut;
use crate::{
    Admission, CallId, Cause, Change, CheckId, DrawRef, Eligibility, EntrantId, Games, Limit, MatchId, OfficialId,
    PenaltyId, ProxyId, Reason, Report, Role, SeatNo, SeatResults, Secret, Settings, Side, Stage, Teammate, Uid,
};

// Numbers, ids and words.
unchanged!(
    bool,
    u8,
    u32,
    u64,
    usize,
    i8,
    i32,
    i64,
    String,
    Timestamp,
    Secret,
    Side,
    SeatNo,
    (EntrantId, u32),
    (EntrantId, bool)
);
unchanged!(EntrantId, MatchId, OfficialId, CallId, PenaltyId, CheckId, ProxyId, BTreeSet<Role>, Limit, Move);
unchanged!(Reason, MendKind, CallStage, Force, Sanction, SeatResults);
// The API and users' files hold these too, so they can only gain fields that have a default.
unchanged!(Ruleset, Settings, Stage, Eligibility, Admission, Report, Games, RaceEnding, Arc<Deck>, Member, DrawRef);
unchanged!(RecordSeed, RecordRow);

// Codes were derived from a place in the order of entry or appointment, so with that as the id they stay good.
frozen! {
    Entry as crate::Entry { version: u64, at: Timestamp, actor: Actor, facts: Vec<Fact> } adding { command: None };
    Record as record::Record {
        roundcall_record: u32, name: String, seeds: Vec<RecordSeed>, steps: Vec<RecordStep>, standings: Vec<RecordRow>,
    };
    RecordStep as record::RecordStep {
        at: Timestamp, #[serde(default)] undo: bool, #[serde(default)] placed: Vec<(EntrantId, bool)>, facts: Vec<Fact>,
    };
    Creation as crate::Creation { rules: Ruleset, preset: Option<String>, settings: Settings, seed: Secret, link_key: Secret };
    Registration as crate::Registration {
        id: EntrantId, number: u32, name: String, nation: Option<String>, #[serde(default)] members: Vec<Member>,
        representative: Option<u8>, real_name: Option<String>, contact: Option<String>,
    } adding { uid: Uid(id.index() as u64), signed_up: false };
    ImportedRound as crate::ImportedRound {
        stage: usize, matches: Vec<Match>, #[serde(default, rename = "bracket")] brackets: OneBracket,
    }
        adding { seeds: vec![] };
    Match as crate::Match { id: MatchId, round: u32, #[serde(default)] block: u8, seating: Seating };
    Table as crate::Table {
        number: u32, entrants: Pair, #[serde(default)] reasons: Vec<Reason>, result: Option<MatchResult>,
        starter: Option<Side>,
    };
    MatchResult as crate::MatchResult {
        verdict: Verdict, games: Option<Games>, #[serde(default)] forfeit: bool, race: Option<RaceEnding>,
        seats: Option<SeatResults>,
    } adding { cause: Cause::Played, eliminated: crate::Seats::default(), by_seed: false };
    Mend as mending::Mend {
        round: u32, kind: MendKind, removed: Vec<MatchId>, added: Vec<Match>, #[serde(default)] restored: Vec<MatchId>,
        draw: Option<DrawRef>, reason: String, #[serde(default)] is_undo: bool,
    };
    Cut as cut::Cut { finalists: Vec<EntrantId>, tied: Vec<EntrantId>, draw: Option<DrawRef> };
    Clock as crate::Clock { started_at: Timestamp, seconds: u32, paused_at: Option<Timestamp> };
    Official as crate::Official { id: OfficialId, name: String, roles: BTreeSet<Role>, block: u8, generation: u32 }
        adding { uid: Uid(id.index() as u64), person: None, invited_by: None };
    Call as calls::Call {
        id: CallId, stage: CallStage, match_id: Option<MatchId>, caller: Option<EntrantId>, spectator: bool, note: String,
        since: Timestamp, judge: Option<Actor>, ruling: String, penalty: Option<PenaltyId>, appellant: Option<EntrantId>,
        final_word: Option<FinalWord>,
    } adding { dismissed: false, seconded_by: None, time_lapsed: false };
    FinalWord as calls::FinalWord { by: Actor, upheld: bool, ruling: String };
    Penalty as penalties::Penalty {
        id: PenaltyId, entrant: Option<EntrantId>, person: String, infraction: String, sanction: Sanction, note: String,
        round: u32, by: Actor, force: Force, reason: String, served_at: Option<MatchId>, removed: bool,
    } adding { displaced: None };
    DeckSlot as decks::DeckSlot { entrant: EntrantId, #[serde(rename = "seat")] member: Seat };
    HandedIn as decks::HandedIn { deck: Option<Arc<Deck>>, accepted: bool, reason: String }
        adding { unlocked: !accepted && !reason.is_empty() };
    DeckCheck as decks::DeckCheck {
        id: CheckId, match_id: MatchId, at_random: bool, by: Actor, started_at: Timestamp, finding: Option<String>,
        cancelled: bool,
    };
    Proxy as decks::Proxy { id: ProxyId, entrant: EntrantId, card: String, by: Actor, returned: bool };
    Announcement as race::Announcement { scenario: String, minutes: u32 };
    Tap as race::Tap { at: i64, by: Option<Side>, #[serde(flatten)] does: Move };
}

frozen_enum! {
    #[serde(tag = "role")]
    Actor as crate::Actor {
        Organiser { name: String }, Program, Entrant { entrant: EntrantId }, Official { official: OfficialId }, Visitor,
        Table { match_id: MatchId },
    }
}

frozen_enum! {
    Seating as crate::Seating {
        Table(table: Table), Bye { entrant: EntrantId, reason: Option<Reason> }, UnpairedLoss { entrant: EntrantId },
    }
}

frozen_enum! {
    Verdict as crate::Verdict { WonBy(winner: EntrantId), Draw, DoubleLoss, ModifiedLoss, }
}

frozen_enum! {
    Fact as crate::Fact {
        Created(creation: Box<Creation>),
        Configured { before: Box<Settings>, after: Box<Settings> },
        Registered { entrants: Vec<Registration> },
        Renamed { entrant: EntrantId, before: String, after: String },
        MembersSet { entrant: EntrantId, before: Members, after: Members },
        Renumbered { before: Vec<(EntrantId, u32)>, after: Vec<(EntrantId, u32)>, by_lot: bool },
        NationSet { entrant: EntrantId, before: Option<String>, after: Option<String> },
        RepresentativeSet { entrant: EntrantId, before: Option<u8>, after: Option<u8> },
        BlockChosen { entrant: EntrantId, before: Option<u8>, after: Option<u8> },
        LeftOutSet { entrant: EntrantId, left_out: bool },
        LinkReplaced { entrant: EntrantId },
        Removed { entrants: Vec<EntrantId> },
        Restored { entrants: Vec<EntrantId> },
        Dropped { entrant: EntrantId, after_round: u32 } adding { as_winner: false },
        Reinstated { entrant: EntrantId },
        SheetImported { stages: Vec<Stage>, rounds: Vec<ImportedRound>, dropped: Vec<(EntrantId, u32)> },
        RoundPaired {
            round: u32, stage: usize, matches: Vec<Match>, draw: DrawRef, proven_best: bool,
            #[serde(default, rename = "bracket")] brackets: OneBracket,
        },
        RoundMended(mend: Mend),
        CutFixed(cut: Cut),
        CutWithdrawn,
        DraftDiscarded { round: u32 },
        Explained { reason: String },
        Announced(change: Change<String>),
        Forgotten { entrant: EntrantId, seat: Option<u8> },
        RoundPublished { round: u32, race: Option<Announcement> },
        RoundUnpublished { round: u32 },
        ClockSet { round: u32, change: Change<Option<Clock>> },
        LimitSet { round: u32, change: Change<Option<Limit>> },
        TimeExtended { match_id: MatchId, seconds: i32, turns: i32, reason: String },
        OfficialSet(change: Change<Option<Official>>),
        EligibilitySet(change: Change<Eligibility>),
        AdmissionSet { entrant: EntrantId, change: Change<Admission> },
        Reported { match_id: MatchId, side: SeatNo, change: Change<Option<Report>> },
        Conceded { match_id: MatchId, side: SeatNo, games: i8 },
        Absent { match_id: MatchId },
        CallSet(change: Box<Change<Option<Call>>>),
        PenaltySet(change: Box<Change<Option<Penalty>>>),
        DeckSet { slot: DeckSlot, change: Change<Option<HandedIn>> },
        HeroesChosen { slot: DeckSlot, round: u32, change: Change<Option<Vec<String>>> },
        DeckCheckSet(change: Change<Option<DeckCheck>>),
        ProxySet(change: Change<Option<Proxy>>),
        ResultSet { match_id: MatchId, before: Option<MatchResult>, after: Option<MatchResult>, reason: Option<String> },
        RaceTapped { match_id: MatchId, place: usize, tap: Tap, on_clock: Side, reason: Option<String> },
        MixedIntoSeed { value: String },
        Closed,
        Reopened { seed: Secret },
        Undid { entry: u64 },
    }
}

/// Every table had two seats.
#[derive(Deserialize)]
struct Pair([EntrantId; 2]);

impl Upgrade for Pair {
    type Today = crate::matches::Seated;

    fn upgrade(self) -> Self::Today {
        self.0.into_iter().collect()
    }
}

/// A stage had one bracket at most.
#[derive(Default, Deserialize)]
struct OneBracket(Option<Vec<Option<EntrantId>>>);

impl Upgrade for OneBracket {
    type Today = Vec<Vec<Option<EntrantId>>>;

    fn upgrade(self) -> Self::Today {
        self.0.into_iter().collect()
    }
}

/// Members had no ids, and deck lists went by seat.
#[derive(Deserialize)]
struct Seat(u8);

impl Upgrade for Seat {
    type Today = Uid;

    fn upgrade(self) -> Uid {
        Uid::of_seat(self.0.into())
    }
}

#[derive(Deserialize)]
struct Members(Vec<Member>);

impl Upgrade for Members {
    type Today = Vec<Teammate>;

    fn upgrade(self) -> Vec<Teammate> {
        (0..).zip(self.0).map(|(seat, member)| Teammate { id: Uid::of_seat(seat), name: member.name }).collect()
    }
}
