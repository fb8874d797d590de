//! Working a race's clock, and turning its ending into a result.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::score_sheet::sheet_set;
use super::{Move, RaceEnding, RaceLog, RaceState, ScoreSheet, Tap, clashes, desk};
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::{Actor, Context, Fact, MatchId, MatchResult, Refusal, Score, Side, Table, Tournament};

/// A pause this fresh still means now, though the other team has just passed.
const FRESH_MS: i64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RaceAction {
    Start,
    /// Ends the turn of the team on the clock.
    Pass,
    /// The team on the clock has finished the scenario.
    Finish,
    /// The team on the clock is out.
    Eliminated,
    Pause,
    Resume,
    /// The team on the clock has run out of time.
    Flag,
    /// An official ends the match. Not for teams.
    Stop,
    /// Gives a finished `team` its score.
    Score,
    /// Cancels the last tap, once. After a shared finish it cancels the last score, and then the finish.
    TakeBack,
    /// Makes the ending that the table reached its result.
    Confirm,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RaceRequest {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub action: RaceAction,
    /// The turn in which the tap was made. One for a turn that has ended does not count. Unless it is a repeat, the
    /// table and the desk are told of it as a `clash`.
    pub turn: Option<u32>,
    /// When the tap was made, if not now.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<Timestamp>,
    /// For `score`.
    pub team: Option<Side>,
    /// For `finish` and `score`: the total, or the `sheet` that adds up to it.
    pub score: Option<i32>,
    pub sheet: Option<ScoreSheet>,
    /// For `confirm`: the result that was shown, so that no other is confirmed.
    #[schema(value_type = Option<String>)]
    pub result: Option<Score>,
}

impl RaceRequest {
    pub fn now(match_id: MatchId, action: RaceAction) -> Self {
        Self { match_id, action, turn: None, at: None, team: None, score: None, sheet: None, result: None }
    }

    /// None for a confirmation, which is no tap.
    fn to_move(&self) -> Result<Option<Move>, Refusal> {
        let score = self.sheet.as_ref().map(ScoreSheet::total).transpose()?.or(self.score);
        Ok(Some(match self.action {
            RaceAction::Start => Move::Start,
            RaceAction::Pass => Move::Pass,
            RaceAction::Finish => Move::Finish { score },
            RaceAction::Eliminated => Move::Eliminated,
            RaceAction::Pause => Move::Pause,
            RaceAction::Resume => Move::Resume,
            RaceAction::Flag => Move::Flag,
            RaceAction::Stop => Move::Stop,
            RaceAction::TakeBack => Move::TakeBack,
            RaceAction::Score => {
                self.team.zip(score).map(|(team, score)| Move::Score { team, score }).ok_or(Refusal::ScoreMissing)?
            }
            RaceAction::Confirm => return Ok(None),
        }))
    }
}

impl Tournament {
    /// The state of a published race's clock. None for any other match.
    pub fn race(&self, id: MatchId) -> Option<RaceState> {
        self.race_log(id).map(|log| log.state().clone())
    }
}

pub(super) fn running_race(
    tournament: &Tournament,
    id: MatchId,
) -> Result<(&Table, std::borrow::Cow<'_, RaceLog>), Refusal> {
    let (_, table) = tournament.published_table(id)?;
    let log = tournament.race_log(id).ok_or(Refusal::NotARace)?;
    Ok((table, log))
}

impl RaceEnding {
    pub fn result_at(self, table: &Table) -> MatchResult {
        MatchResult { race: Some(self), ..MatchResult::from_score(self.score(), table) }
    }
}

fn settled(match_id: MatchId, table: &Table, ending: RaceEnding) -> Fact {
    Fact::ResultSet { match_id, before: None, after: Some(ending.result_at(table)), reason: None }
}

pub(super) fn tapped(
    log: &RaceLog,
    match_id: MatchId,
    place: usize,
    tap: Tap,
    reason: Option<String>,
) -> Result<Fact, Refusal> {
    if log.len() >= limits::TAPS {
        return Err(Refusal::TooManyTaps { limit: limits::TAPS });
    }
    Ok(Fact::RaceTapped { match_id, place, tap, on_clock: log.state_before(place).active(), reason })
}

pub(crate) fn act(tournament: &Tournament, context: &Context, request: &RaceRequest) -> Decision {
    let ((found, _), (table, log)) =
        (tournament.published_table(request.match_id)?, running_race(tournament, request.match_id)?);
    let by = if let Actor::Entrant { entrant } = context.actor { table.side_of(entrant) } else { None };
    let Some(does) = request.to_move()? else { return confirm(table, log.state(), by, request) };
    let now = log.not_before_last_tap(context.now);
    let made = request.at.map_or(now, |at| at.as_millisecond().clamp(0, now));
    // A tap that names its turn may be a repeat, or come from a phone that was cut off, so being too late is no fault.
    let too_late = |refusal| match request.turn {
        Some(turn) => clashes::set_aside(&log, request.match_id, turn, Tap { at: made, by, does }),
        None => Err(refusal),
    };
    if table.result.is_some() {
        let reopens = does == Move::TakeBack
            && request.turn.is_none()
            && tournament.may_take_back(&context.actor, found, context.now);
        return if reopens { desk::reopen(tournament, found, context.now) } else { too_late(Refusal::RaceOver) };
    }
    let (place, at) = log.place_for(made);
    // Either team may have tapped on the table's own link, so it counts as the winner's, and the other confirms.
    let winner = |ending: RaceEnding| if ending.score() == Score::Loss { Side::FIRST.other() } else { Side::FIRST };
    let by_table = matches!(context.actor, Actor::Table { .. })
        .then(|| log.state_with(place, Tap { at, by, does }).ending.map_or(Side::FIRST, winner));
    let by = by.or(by_table);
    let (tap, before) = (Tap { at, by, does }, log.state_before(place));
    if let Some(turn) = request.turn.filter(|&turn| turn != before.turn) {
        match does {
            Move::Score { .. } | Move::Stop => {}
            Move::Start => return Ok(vec![]),
            Move::Pause | Move::Resume if turn.checked_add(1) == Some(before.turn) && now - made < FRESH_MS => {}
            Move::Pass | Move::Finish { .. } | Move::Eliminated if turn > before.turn && log.set_aside.is_empty() => {
                return Err(Refusal::RaceOutOfStep);
            }
            _ => return too_late(Refusal::RaceNotNow),
        }
    }
    let is_stale = request.turn.is_some() && now - made >= FRESH_MS;
    let replaces =
        does == Move::TakeBack || matches!(does, Move::Score { team, .. } if before.scores[team.index()].is_some());
    // It was made without knowing the tap that it would take back or replace.
    if replaces && request.turn.is_some() && log.has_move_after(made) {
        return too_late(Refusal::RaceNotNow);
    }
    // A phone that was cut off played on through a pause that it never saw, so its clock ran.
    if is_stale && before.paused && matches!(does, Move::Pass | Move::Finish { .. } | Move::Eliminated) {
        let resume = Tap { at: log.paused_at(place).unwrap_or(at), by, does: Move::Resume };
        let resumed = vec![tapped(&log, request.match_id, place, resume, None)?];
        if log.state_before(place).after(resume).is_some() {
            let played = act(&tournament.with(&resumed), context, request)?;
            return Ok([resumed, played].concat());
        }
    }
    if before.after(tap).is_none() {
        return match does {
            Move::Start => Ok(vec![]),
            Move::Pause | Move::Resume if before.in_play() => Ok(vec![]),
            Move::Flag if before.in_play() => too_late(Refusal::TimeNotUp),
            _ if !before.started => Err(Refusal::RaceNotStarted),
            _ => too_late(Refusal::RaceNotNow),
        };
    }
    let mut facts = vec![tapped(&log, request.match_id, place, tap, None)?];
    let scored = match does {
        Move::Score { team, .. } => Some(team),
        Move::Finish { .. } => Some(before.active()),
        _ => None,
    };
    facts.extend(
        scored.zip(request.sheet.clone()).and_then(|(team, sheet)| sheet_set(&log, request.match_id, team, sheet)),
    );
    // What staff decide needs no confirming.
    let decided = log.state_with(place, tap).ending.filter(|_| by.is_none());
    facts.extend(decided.map(|ending| settled(request.match_id, table, ending)));
    Ok(facts)
}

fn confirm(table: &Table, state: &RaceState, by: Option<Side>, request: &RaceRequest) -> Decision {
    let standing = table.score().or(state.ending.map(RaceEnding::score));
    if standing.is_none() || request.result.is_some_and(|shown| Some(shown) != standing) {
        return Err(Refusal::NothingToConfirm);
    }
    let Some(ending) = state.ending.filter(|_| table.result.is_none()) else { return Ok(vec![]) };
    if by.is_some() && by == state.claimed_by {
        return Err(Refusal::OtherTeamConfirms);
    }
    Ok(vec![settled(request.match_id, table, ending)])
}
