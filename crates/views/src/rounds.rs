//! A round as a document.

use jiff::Timestamp;
use roundcall_core::race::{Fate, RaceEnding, RaceState, ScoreSheet};
use roundcall_core::{
    Cause, DrawRef, Extension, Games, Match, MatchId, Reason, Report, Round, Seating, Seats, Side, Time, Tournament,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::Named;

/// A round as the API and `pair --format json` give it.
#[derive(Serialize, ToSchema)]
pub struct RoundDocument {
    round: u32,
    /// An index into the tournament's stages.
    stage: usize,
    published: bool,
    complete: bool,
    /// Null for an imported round.
    draw: Option<DrawRef>,
    /// False if the field was too tangled to prove that no better pairing exists. Pods are proven in small fields only.
    proven_best: bool,
    /// In a published Race round, with the `minutes` of each team.
    #[serde(skip_serializing_if = "Option::is_none")]
    scenario: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ClockDocument>,
    matches: Vec<MatchDocument>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "state", rename_all = "kebab-case")]
enum ClockDocument {
    Untimed,
    /// Preparation lasts until `starts_at`.
    Running {
        #[schema(value_type = String, format = DateTime)]
        starts_at: Timestamp,
        #[schema(value_type = String, format = DateTime)]
        ends_at: Timestamp,
    },
    Paused {
        seconds_left: i64,
    },
}

#[derive(Serialize, ToSchema)]
pub struct MatchDocument {
    id: MatchId,
    /// Null for a bye or an unpaired loss, which have one entrant.
    table: Option<u32>,
    entrants: Vec<Named>,
    /// From the first entrant's side: `win`, `loss`, `draw`, `double-loss`, `modified-loss` or `bye`. In a pod: the winner's
    /// seat, such as `3`, or `draw`. Null while open.
    result: Option<String>,
    /// In a drawn pod, the seats that lost all the same, counted from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    eliminated: Vec<usize>,
    /// It was drawn, and the best seed took it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    by_seed: bool,
    /// The seats that are out of a pod that plays on, for officials and the table only.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    out: Vec<usize>,
    /// From the first entrant's side, if the result was given as games.
    games: Option<Games>,
    /// In a team match entered seat by seat, from the first entrant's side, as is the `decider`.
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decider: Option<String>,
    /// Counted from 1. In a draft it is the pod; with divisions, the youngest that is paired there.
    block: u8,
    forfeit: bool,
    /// How the result came about, for officials and the table only.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    reasons: Vec<Reason>,
    /// With the extension, while the clock runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    extension: Option<Extension>,
    /// Each entrant's own report, for officials and the table only.
    #[serde(skip_serializing_if = "Option::is_none")]
    reports: Option<Vec<Option<Report>>>,
    /// Conceded or lost by penalty, for officials and the table only.
    #[serde(skip_serializing_if = "Option::is_none")]
    games_forfeited: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    race: Option<RaceDocument>,
}

/// Pairs are in the order of the match's entrants.
#[derive(Serialize, ToSchema)]
struct RaceDocument {
    starter: Side,
    /// The team on the clock.
    active: Side,
    game_round: u32,
    phase_group: u32,
    /// What a `race` command names, so that it counts once.
    turn: u32,
    started: bool,
    paused: bool,
    /// Milliseconds, as of the last tap.
    left_ms: [i64; 2],
    /// When the active team's time ends. Null while the clock stands.
    #[schema(value_type = Option<String>, format = DateTime)]
    runs_out_at: Option<Timestamp>,
    fates: Vec<Option<Fate>>,
    /// It awaits confirming while the match's `result` is null.
    ending: Option<RaceEnding>,
    /// The figures behind each team's score, where it gave them.
    sheets: Vec<Option<ScoreSheet>>,
    /// Taps that came too late to count, until `hear_clash`.
    clash: Option<ClashDocument>,
}

#[derive(Serialize, ToSchema)]
struct ClashDocument {
    taps: usize,
    /// How the race ended by that phone, if it did.
    ending: Option<RaceEnding>,
}

impl RaceDocument {
    fn of(tournament: &Tournament, one: &Match, state: RaceState) -> Self {
        let result = one.table().and_then(|table| table.result);
        let runs_out_at = state.runs_out_at(state.active()).filter(|_| result.is_none());
        Self {
            starter: state.starter,
            active: state.active(),
            game_round: state.game_round(),
            phase_group: state.phase_group(),
            turn: state.turn,
            started: state.started,
            paused: state.paused,
            left_ms: state.left,
            runs_out_at: runs_out_at.and_then(|end| Timestamp::from_millisecond(end).ok()),
            fates: state.fates.into(),
            ending: result.map_or(state.ending, |result| result.race),
            sheets: Side::BOTH.map(|team| tournament.score_sheet(one, team)).into(),
            clash: tournament.clash_at(one).map(|clash| ClashDocument { taps: clash.count, ending: clash.ending }),
        }
    }
}

impl RoundDocument {
    pub fn of(tournament: &Tournament, round: &Round) -> Self {
        Self::seen(tournament, round, false)
    }

    pub fn seen(tournament: &Tournament, round: &Round, by_staff: bool) -> Self {
        Self {
            round: round.number,
            stage: round.stage,
            published: round.published,
            complete: round.is_complete(),
            draw: round.draw,
            proven_best: round.proven_best,
            clock: round.time().map(|time| match time {
                Time::Untimed => ClockDocument::Untimed,
                Time::Running { starts_at, ends_at } => ClockDocument::Running { starts_at, ends_at },
                Time::Paused { left } => ClockDocument::Paused { seconds_left: left },
            }),
            scenario: round.race.as_ref().map(|race| race.scenario.clone()),
            minutes: round.race.as_ref().map(|race| race.minutes),
            matches: tournament.matches_in(round).map(|one| MatchDocument::of(tournament, one, by_staff)).collect(),
        }
    }
}

impl MatchDocument {
    /// `inside` adds what only officials and the table itself may see.
    pub fn of(tournament: &Tournament, one: &Match, inside: bool) -> Self {
        let notes = tournament.notes(one.id);
        let table = one.table();
        let seats = table.and_then(|table| table.result?.seats);
        let (result, counted) =
            (table.and_then(|table| table.result), |seats: Seats| seats.iter().map(|seat| seat.index() + 1).collect());
        Self {
            id: one.id,
            table: table.map(|table| table.number),
            entrants: one.entrants().iter().map(|&id| Named::from(&tournament.entrants()[id])).collect(),
            result: match &one.seating {
                Seating::Table(table) => table.score().map(|score| score.word().to_string()),
                Seating::Bye { .. } => Some("bye".into()),
                Seating::UnpairedLoss { .. } => Some("loss".into()),
            },
            games: table.and_then(|table| table.score()?.games()),
            eliminated: counted(result.map(|result| result.eliminated_from_draw()).unwrap_or_default()),
            by_seed: result.is_some_and(|result| result.by_seed),
            out: counted(if inside { tournament.seats_out(one) } else { Seats::default() }),
            seats: seats.map(|played| played.seats().map(String::from).collect()),
            decider: seats.and_then(|played| played.decider).map(String::from),
            block: one.block + 1,
            forfeit: result.is_some_and(|result| result.forfeit),
            cause: result.filter(|_| inside).map(|result| result.cause),
            reasons: one.reasons().into(),
            ends_at: tournament.time_at(one).and_then(Time::ends_at),
            extension: Some(notes.extension).filter(|given| *given != Extension::default()),
            reports: Some(notes.reports[..one.entrants().len()].into()).filter(|_| inside && one.is_open()),
            games_forfeited: inside
                .then(|| tournament.games_forfeited(one))
                .filter(|games| games.iter().any(|&lost| lost > 0)),
            race: table.and_then(|table| {
                let drafted = RaceState::new(table.starter?, tournament.stage().minutes);
                Some(RaceDocument::of(tournament, one, tournament.race(one.id).unwrap_or(drafted)))
            }),
        }
    }
}
