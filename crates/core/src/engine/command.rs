//! Everything that can be asked of a tournament. The pages and the API send the same commands.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::decks::{HandIn, HeroChoice};
use crate::entrants::forgetting::Erasure;
use crate::judging::penalties::NewPenalty;
use crate::people::PersonLink;
use crate::race::{RaceEnding, RaceRequest, ScoreSheet};
use crate::rounds::mending::Mending;
use crate::sheets::{Member, NewEntrant, Sheet};
use crate::till::{Method, Ticket};
use crate::{
    Actor, CallId, Changes, CheckId, DrawCause, Eligibility, Fact, MatchId, OfficialId, PenaltyId, PersonId, ProxyId,
    Refusal, Role, Score, Side, SignUp, Who,
};

/// Entrants are named by their numbers or their ids. A `result` is from the side of the match's first entrant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, strum::VariantNames, strum::EnumDiscriminants)]
#[strum_discriminants(
    name(CommandKind),
    derive(Serialize, Deserialize, strum::EnumString, strum::Display),
    serde(rename_all = "snake_case"),
    strum(serialize_all = "snake_case")
)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[allow(clippy::large_enum_variant, reason = "commands are handled one at a time, and never stored")]
pub enum Command {
    Configure(Changes),
    /// Enters all of them or none. A late entrant joins the next round with no points. In double-loss a round that
    /// they missed is a loss, and entry that would mean two is refused.
    Register {
        entrants: Vec<NewEntrant>,
    },
    Rename {
        entrant: Who,
        name: String,
    },
    /// Replaces a team's people. Each keeps their deck list, and is known by their `id` or else by their name.
    SetMembers {
        entrant: Who,
        members: Vec<Member>,
    },
    /// Says which of the organiser's people each of those entrants or members is. Also once the event is closed.
    LinkPeople {
        links: Vec<PersonLink>,
    },
    /// One of the ruleset's, if it lists any. An empty one takes it away.
    SetNation {
        entrant: Who,
        nation: String,
    },
    /// By their year of birth, which only officials see, or by the division's name. With neither, it is not known.
    SetDivision {
        entrant: Who,
        born: Option<u32>,
        division: Option<String>,
    },
    /// By seat, counted from 1.
    SetRepresentative {
        entrant: Who,
        seat: Who,
    },
    /// Counted from 1, before their first round. Null leaves it to the lot.
    SetBlock {
        entrant: Who,
        block: Option<u8>,
    },
    /// Whether they are passed over when those for the next stage are chosen.
    LeaveOut {
        entrant: Who,
        left_out: bool,
    },
    /// Ends the stage, and fixes who goes on and their seeds. A tie on the line needs `by_lot`.
    FixCut {
        #[serde(default)]
        by_lot: bool,
    },
    /// Makes the stage one round longer than it has been played.
    PlayOn {},
    /// Seeds an entrant, before round 1. Whoever has that number gets the other in exchange.
    SetNumber {
        entrant: Who,
        number: u32,
    },
    /// Gives an entrant a new private link. The old one stops working.
    ReplaceLink {
        entrant: Who,
    },
    /// Takes out an entrant who was never paired.
    Remove {
        entrant: Who,
    },
    /// Leaves the event. An open match in a published round is lost.
    Drop {
        entrant: Who,
    },
    /// Brings back someone who dropped, from the next round on.
    Reinstate {
        entrant: Who,
        /// Whether the match that they lost by leaving is opened again. Left out, it is if that loss would keep them out.
        replay: Option<bool>,
    },
    /// Mixes a number rolled in public into the seed, before its first draw.
    MixIntoSeed {
        value: String,
    },
    /// Gives everyone who has none a seat in a booster draft's pods. Pairing round 1 does so too.
    DealDraft {
        /// Deals everyone anew, which is possible until round 1 is paired.
        #[serde(default)]
        again: bool,
    },
    /// With `minutes`, it starts again from those, even if it is running.
    StartDraftClock {
        clock: crate::draft::DraftPart,
        minutes: Option<u32>,
    },
    /// Draws a round as a draft that only staff see.
    PairRound {
        round: u32,
        #[serde(default)]
        allow_rematch: bool,
    },
    /// Replaces a draft. Both draws stay in the history. If fewer than two are left, or the ending has been reached
    /// since, the draft is only withdrawn.
    RedrawRound {
        round: u32,
        #[serde(default)]
        allow_rematch: bool,
        /// For the public record.
        reason: Option<String>,
    },
    DiscardDraft {
        round: u32,
        reason: Option<String>,
    },
    /// A Race needs a `scenario`, and may change the `minutes` for this round.
    PublishRound {
        round: u32,
        scenario: Option<String>,
        minutes: Option<u32>,
    },
    /// Starts the preparation, after which the clock runs by itself.
    StartPreparation {
        round: u32,
    },
    /// Starts play now, without the preparation or what is left of it.
    StartClock {
        round: u32,
    },
    PauseClock {
        round: u32,
    },
    ResumeClock {
        round: u32,
    },
    /// For this round alone. Null lifts the limit.
    SetTimeLimit {
        round: u32,
        minutes: Option<u32>,
    },
    /// Whatever the round's clock shows now. Tables keep their extensions on top of it.
    SetTimeLeft {
        round: u32,
        seconds: u32,
    },
    /// Does what is left of pairing, publishing and starting the preparation.
    BeginRound {
        round: u32,
        #[serde(default)]
        allow_rematch: bool,
        scenario: Option<String>,
        minutes: Option<u32>,
        #[serde(default)]
        untimed: bool,
    },
    /// Refused if the match has a different result.
    RecordResult {
        #[serde(rename = "match")]
        match_id: MatchId,
        /// `win`, `loss`, `draw`, `double-loss`, or games as `2-1` or `1-1-1`. In a pod: the winner's seat, such as `3`, or `draw`, or
        /// with the seats that were eliminated `draw-without-1-3`.
        #[schema(value_type = String, example = "win")]
        result: Score,
        /// Those at this table whose slip says that they leave after it.
        #[serde(default)]
        drops: Vec<Who>,
    },
    CorrectResult {
        #[serde(rename = "match")]
        match_id: MatchId,
        #[schema(value_type = String, example = "loss")]
        result: Score,
        reason: String,
        /// Needed if a bracket's later rounds would change. The refusal without it says how.
        #[serde(default)]
        undo_later: bool,
    },
    /// Enters a team match seat by seat. With a reason, it corrects an earlier result.
    RecordSeats {
        #[serde(rename = "match")]
        match_id: MatchId,
        #[schema(value_type = Vec<String>)]
        seats: Vec<Score>,
        /// The deciding game, if the seats leave the match level and the event plays one.
        #[schema(value_type = Option<String>)]
        decider: Option<Score>,
        reason: Option<String>,
        #[serde(default)]
        undo_later: bool,
        /// Those at this table whose slip says that they leave after it.
        #[serde(default)]
        drops: Vec<Who>,
    },
    /// To a table that no match of its round has. It changes no pairing.
    MoveMatch {
        #[serde(rename = "match")]
        match_id: MatchId,
        table: u32,
    },
    /// Gives the event that range of tables, and moves the open matches into it. A `last_table` of 0 is none.
    MoveToTables {
        first_table: u32,
        #[serde(default)]
        last_table: u32,
    },
    Race(RaceRequest),
    /// Gives one team of a race more time, or with a negative number less.
    AdjustRaceTime {
        #[serde(rename = "match")]
        match_id: MatchId,
        team: Side,
        seconds: i32,
        reason: String,
    },
    /// Sets the time that one team of a race has left.
    SetRaceTime {
        #[serde(rename = "match")]
        match_id: MatchId,
        team: Side,
        seconds: u32,
        reason: String,
    },
    /// Enters a race's result by what happened. With a reason, it corrects an earlier one.
    RecordRace {
        #[serde(rename = "match")]
        match_id: MatchId,
        ending: RaceEnding,
        /// For `both-finished`: the figures that its scores add up from.
        sheets: Option<[ScoreSheet; 2]>,
        reason: Option<String>,
        /// Those at this table whose slip says that they leave after it.
        #[serde(default)]
        drops: Vec<Who>,
    },
    /// Says that an official has dealt with the taps that came too late at that table.
    HearClash {
        #[serde(rename = "match")]
        match_id: MatchId,
    },
    /// A head judge heads the `block`, counted from 1.
    Appoint {
        /// That of the `person`, if it is left out.
        #[serde(default)]
        name: String,
        person: Option<PersonId>,
        roles: BTreeSet<Role>,
        block: Option<u8>,
    },
    SetRoles {
        official: OfficialId,
        roles: BTreeSet<Role>,
        block: Option<u8>,
    },
    /// Makes an official an appeals judge, or takes that back.
    DelegateAppeals {
        official: OfficialId,
        appeals: bool,
    },
    /// Their invitation stops working at once, on every device.
    Revoke {
        official: OfficialId,
    },
    ReplaceInvitation {
        official: OfficialId,
    },
    /// Replaces both lists.
    SetEligibility(Eligibility),
    /// Lets an entrant play in spite of a bar.
    Permit {
        entrant: Who,
        reason: String,
    },
    /// With neither value, it checks them in. That cannot be taken back once they have been paired.
    CheckIn {
        entrant: Who,
        checked_in: Option<bool>,
        paid: Option<bool>,
    },
    /// Their id with the game's publisher and their deck's code. One that is left out stays, and an empty one is taken away.
    SetCodes {
        entrant: Who,
        player_id: Option<String>,
        deck_code: Option<String>,
    },
    /// Checks them in and, with a `method`, takes all that they owe. Someone who was dismissed or waits gets a place.
    Arrive {
        entrant: Who,
        method: Option<Method>,
    },
    /// Gives those who are entered already what they lack of their tickets' payment and codes. Nobody who was refunded pays again.
    TakeTickets {
        tickets: Vec<Ticket>,
    },
    /// Drops those who have not checked in: all of them, or those among `entrants`.
    DismissAbsent {
        entrants: Option<Vec<Who>>,
    },
    /// Refused if it is more than they owe. This and the next three are taken in a closed event too.
    Pay {
        entrant: Who,
        method: Method,
        /// In the currency's smallest unit. All that is owed, if it is left out.
        amount: Option<u32>,
    },
    /// Gives back all that they paid, each part by its own method.
    Refund {
        entrant: Who,
    },
    /// Notes that they have had the prize that is due now, or with `collected` false that they have had nothing.
    CollectPrize {
        entrant: Who,
        collected: Option<bool>,
    },
    /// Says which of the equals who share that place gets its item. Null leaves it open again.
    GiveItem {
        place: u32,
        entrant: Option<Who>,
    },
    /// Gives a place to someone on the waiting list.
    Admit {
        entrant: Who,
    },
    /// For that many first rounds.
    AwardByes {
        entrant: Who,
        rounds: u8,
    },
    /// Null frees them.
    FixTable {
        entrant: Who,
        table: Option<u32>,
    },
    /// A player's own word, which counts once the opponent's agrees.
    Report {
        #[serde(rename = "match")]
        match_id: MatchId,
        #[schema(value_type = String, example = "win")]
        result: Score,
        cause: Option<DrawCause>,
    },
    /// The open match or, with `game`, one game of it. An entrant's own link needs no `entrant`.
    Concede {
        entrant: Option<Who>,
        /// Refused if this is not their open match.
        #[serde(rename = "match")]
        match_id: Option<MatchId>,
        #[serde(default)]
        game: bool,
    },
    /// Those absent lose the match and are dropped.
    NoShow {
        #[serde(rename = "match")]
        match_id: MatchId,
        absent: Vec<Who>,
    },
    /// A player calls for their own table. An official names one, also for a `spectator`'s report.
    CallJudge {
        table: Option<u32>,
        #[serde(default)]
        spectator: bool,
        #[serde(default)]
        note: String,
    },
    WithdrawCall {
        call: CallId,
    },
    ClaimCall {
        call: CallId,
    },
    /// The table's players can read the ruling.
    CloseCall {
        call: CallId,
        ruling: String,
        #[serde(default)]
        seconds: u32,
        #[serde(default)]
        turns: u32,
    },
    /// Of a call's ruling or of a penalty.
    Appeal {
        entrant: Option<Who>,
        call: Option<CallId>,
        penalty: Option<PenaltyId>,
    },
    DecideAppeal {
        call: CallId,
        /// Whether the judge's ruling stands. If it was a penalty and does not, that is rescinded.
        upheld: bool,
        ruling: String,
        #[serde(default)]
        seconds: u32,
        /// This and the next two are as in `rescind`.
        #[schema(value_type = Option<String>)]
        result: Option<Score>,
        #[serde(default)]
        undo_later: bool,
        #[serde(default)]
        stay_out: bool,
    },
    ExtendTime {
        #[serde(rename = "match")]
        match_id: MatchId,
        #[serde(default)]
        seconds: u32,
        #[serde(default)]
        turns: u32,
        reason: String,
    },
    /// A game or match loss takes the open match, or else the next. Beyond the sender's powers, it is a proposal.
    Penalize(NewPenalty),
    /// Someone who is not playing.
    Eject {
        person: String,
        note: String,
    },
    ConfirmPenalty {
        penalty: PenaltyId,
    },
    /// Makes a loss that waits for a match take the one just played.
    ApplyPenalty {
        penalty: PenaltyId,
        #[serde(default)]
        undo_later: bool,
    },
    /// Also turns a proposal down, and grants any appeal of it.
    Rescind {
        penalty: PenaltyId,
        reason: String,
        /// For a match that the penalty decided and that can no longer be played.
        #[schema(value_type = Option<String>)]
        result: Option<Score>,
        #[serde(default)]
        undo_later: bool,
        /// For a disqualification whose player cannot be brought back: they get a place in the standings, and no match.
        #[serde(default)]
        stay_out: bool,
    },
    /// Changes the latest round. With the `fingerprint` of a preview, it does exactly that or nothing.
    Mend {
        mending: Mending,
        reason: String,
        fingerprint: Option<String>,
    },
    /// Records a list on paper as received, which accepts it. In a team, `seat` counts from 1.
    ReceivePaperDeck {
        entrant: Who,
        seat: Option<Who>,
    },
    /// Locks a list. One that breaks a rule needs the organiser, and a reason.
    AcceptDeck {
        entrant: Who,
        seat: Option<Who>,
        #[serde(default)]
        reason: String,
    },
    /// Locks every list that breaks no rule.
    AcceptLegalDecks {},
    UnlockDeck {
        entrant: Who,
        seat: Option<Who>,
        reason: String,
    },
    /// Also once the event is closed.
    PublishDecks {
        published: bool,
    },
    /// In a Race's extended format: for their open match, or else the next.
    ChooseHeroes {
        entrant: Who,
        seat: Option<Who>,
        heroes: Vec<String>,
        /// Team-mates' choices, made in the same step.
        #[serde(default)]
        mates: Vec<HeroChoice>,
    },
    /// Without a table, at a random one.
    StartDeckCheck {
        table: Option<u32>,
    },
    /// Gives back `seconds`, and any penalty, in one step.
    FinishDeckCheck {
        check: CheckId,
        #[serde(default)]
        finding: String,
        #[serde(default)]
        seconds: u32,
        penalty: Option<NewPenalty>,
    },
    IssueProxy {
        entrant: Who,
        card: String,
    },
    ReturnProxy {
        proxy: ProxyId,
    },
    /// Shown on the projector and the public page until the next, or until the event is closed. An empty one takes it down.
    Announce {
        text: String,
        /// After so many it comes down by itself.
        minutes: Option<u32>,
    },
    /// Erases an entrant's name and contact, or with a `seat` one member's, for good. Results stand, and an
    /// entrant leaves the event.
    Forget {
        entrant: Who,
        seat: Option<Who>,
    },
    /// Erases someone who is not an entrant or a member now, for good, such as one of `/others`. An official is revoked too.
    ForgetName {
        name: String,
    },
    /// Takes back the history entry of that version.
    Undo {
        entry: u64,
    },
    /// Ends the event and reveals its seed. Appeals and proposed penalties must be decided first.
    Close {
        /// Needed to dismiss open calls and deck checks, and to let losses lapse that could take the last match.
        #[serde(default)]
        dismiss: bool,
    },
    /// Opens a closed event again, under a new seed.
    Reopen {},
    /// Comes from an uploaded file, never from JSON.
    #[serde(skip)]
    ImportSheet(Sheet),
    /// Has a route of its own, since it needs no token.
    #[serde(skip)]
    SignUp(SignUp),
    /// Has a route of its own, which reads the list against the card table.
    #[serde(skip)]
    HandInDeck(HandIn),
    /// Has a route of its own, which takes a pass. It enters its holder, or checks them in.
    #[serde(skip)]
    Join {
        person: PersonId,
        insider: Option<bool>,
    },
    /// The server's own, after someone has been forgotten or is to be shown otherwise. It may name entrants whom only
    /// the event's backups and lost changes have.
    #[serde(skip)]
    FollowPeople(Vec<Erasure>),
    /// The server's own, once it has opened the next queue.
    #[serde(skip)]
    NoteSuccessor(String),
}

impl Command {
    pub fn kind(&self) -> CommandKind {
        self.into()
    }

    /// Those who leave after the result that it enters. None for any other command.
    pub fn drops_mut(&mut self) -> Option<(MatchId, &mut Vec<Who>)> {
        match self {
            Self::RecordResult { match_id, drops, .. }
            | Self::RecordSeats { match_id, drops, .. }
            | Self::RecordRace { match_id, drops, .. } => Some((*match_id, drops)),
            _ => None,
        }
    }

    /// False for those that come by the hundred, and so are decided without a look at the organiser's people.
    pub fn may_concern_people(&self) -> bool {
        !matches!(
            self,
            Self::RecordResult { .. }
                | Self::RecordSeats { .. }
                | Self::Report { .. }
                | Self::Race(_)
                | Self::CallJudge { .. }
        )
    }
}

/// All that a decision needs from the outside world.
#[derive(Clone, Debug)]
pub struct Context {
    pub actor: Actor,
    pub now: Timestamp,
    /// Fresh random bytes, used only when a new seed is needed.
    pub entropy: [u8; 32],
    /// More of them, for new ids and the event's link key. The seed is revealed one day, so those cannot come from it.
    pub link_key: [u8; 32],
}

impl Context {
    /// For working out what would happen, where nothing is kept.
    pub fn for_preview() -> Self {
        Self { actor: Actor::Program, now: Timestamp::UNIX_EPOCH, entropy: [0; 32], link_key: [0; 32] }
    }
}

/// The facts that a command comes to. None means that things already are as it asks.
pub(crate) type Decision = Result<Vec<Fact>, Refusal>;
