//! What officials do to a race: time, a deck check's pause, taking back, and entering what happened.

use jiff::Timestamp;

use super::actions::{running_race, tapped};
use super::score_sheet::sheet_set;
use super::{Move, RaceEnding, RaceLog, ScoreSheet, Tap};
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::entrants::leaving;
use crate::matches::results::{self, Correction};
use crate::{Actor, Cause, Duty, Fact, Field, Match, MatchId, Refusal, Side, Tournament};

impl Tournament {
    /// Whether that official can take the race's last tap back. Once its ending is the result, that opens the table again.
    pub fn may_take_back(&self, actor: &Actor, one: &Match, now: Timestamp) -> bool {
        let (Some(log), Some(table)) = (self.race_log(one.id), one.table()) else { return false };
        let tap = Tap { at: log.not_before_last_tap(now), by: None, does: Move::TakeBack };
        let reopens = |ending: Option<RaceEnding>| {
            let both_there = table.entrants.iter().all(|&id| self.entrants()[id].is_active());
            ending.is_some()
                && ending == log.state().ending
                && both_there
                && self.is_latest(one)
                && self.holds(actor, Duty::Desk)
        };
        log.state().after(tap).is_some() && table.result.is_none_or(|result| reopens(result.race))
    }
}

/// Officials' taps, in order, as of now.
fn taps(log: &RaceLog, match_id: MatchId, now: Timestamp, moves: &[Move], reason: Option<&str>) -> Decision {
    let (mut log, mut facts, at) = (log.clone(), Vec::new(), log.not_before_last_tap(now));
    for &does in moves {
        let tap = Tap { at, by: None, does };
        let reason = reason.filter(|_| matches!(does, Move::Adjust { .. })).map(String::from);
        facts.push(tapped(&log, match_id, log.len(), tap, reason)?);
        log.insert(log.len(), tap);
    }
    Ok(facts)
}

pub(super) fn reopen(tournament: &Tournament, one: &Match, now: Timestamp) -> Decision {
    let (_, log) = running_race(tournament, one.id)?;
    Ok([vec![leaving::reopening(one, None)], taps(&log, one.id, now, &[Move::TakeBack], None)?].concat())
}

/// Time given to a team whose flag has fallen waits for them to resume.
pub(crate) fn adjust(
    tournament: &Tournament,
    now: Timestamp,
    match_id: MatchId,
    team: Side,
    seconds: i32,
    reason: Option<&str>,
) -> Decision {
    let (table, log) = running_race(tournament, match_id)?;
    input::within(Field::Seconds, seconds.unsigned_abs(), 1..=limits::MINUTES * 60)?;
    let reason = reason.map(|reason| input::text(Field::Reason, reason)).transpose()?;
    let state = log.state();
    let has_no_time = team == state.active() && state.left_at(team, log.not_before_last_tap(now)) == 0;
    if table.result.is_some() || state.started && !state.in_play() && !(has_no_time && seconds > 0) {
        return Err(Refusal::RaceOver);
    }
    let moves = [Move::Pause, Move::Adjust { team, seconds }];
    taps(&log, match_id, now, &moves[usize::from(!(has_no_time && state.since.is_some()))..], reason.as_deref())
}

/// As an adjustment by the difference, in whole seconds.
pub(crate) fn set_time(
    tournament: &Tournament,
    now: Timestamp,
    match_id: MatchId,
    team: Side,
    seconds: u32,
    reason: &str,
) -> Decision {
    let (_, log) = running_race(tournament, match_id)?;
    let wanted = input::within(Field::Seconds, seconds, 0..=limits::MINUTES * 60)?;
    let left = (log.state().left_at(team, log.not_before_last_tap(now)) + 500) / 1000;
    match i32::try_from(i64::from(wanted) - left).unwrap_or(i32::MIN) {
        0 => Ok(vec![]),
        more => adjust(tournament, now, match_id, team, more, Some(reason)),
    }
}

/// Nothing where no race is running.
pub(crate) fn pause(tournament: &Tournament, now: Timestamp, one: &Match) -> Decision {
    let running = tournament.race_log(one.id).filter(|log| one.is_open() && log.state().since.is_some());
    running.map_or(Ok(vec![]), |log| taps(&log, one.id, now, &[Move::Pause], None))
}

/// Adds to a command's facts a pause for each race that it ends from outside, since the table may be opened again.
pub(crate) fn with_stopped_clocks(tournament: &Tournament, now: Timestamp, mut facts: Vec<Fact>) -> Decision {
    let ended = facts.iter().filter_map(|fact| match fact {
        Fact::ResultSet { match_id, before: None, after: Some(result), .. } if result.cause != Cause::Played => {
            tournament.find_match(*match_id)
        }
        _ => None,
    });
    let is_undo = matches!(facts.first(), Some(Fact::Undid { .. }));
    let pauses: Vec<_> = ended.filter(|_| !is_undo).map(|one| pause(tournament, now, one)).collect::<Result<_, _>>()?;
    facts.extend(pauses.concat());
    Ok(facts)
}

/// For an undo. Refused once the race has moved on from that tap.
pub(crate) fn opposite_tap(
    tournament: &Tournament,
    now: Timestamp,
    match_id: MatchId,
    tap: Tap,
) -> Result<Fact, Refusal> {
    let log = tournament.race_log(match_id).ok_or(Refusal::ChangedSince)?;
    let does = match tap.does {
        Move::Adjust { team, seconds } => Move::Adjust { team, seconds: -seconds },
        Move::Pause => Move::Resume,
        Move::Resume => Move::Pause,
        _ => Move::TakeBack,
    };
    let opposite = Tap { at: log.not_before_last_tap(now), by: None, does };
    if log.state().after(opposite).is_none_or(|after| does == Move::TakeBack && after.ending.is_some())
        || does == Move::Resume && log.last() != Some(tap)
    {
        return Err(Refusal::ChangedSince);
    }
    tapped(&log, match_id, log.len(), opposite, None)
}

/// The desk's entry for a table that used a clock of its own. With a reason, it corrects.
pub(crate) fn record(
    tournament: &Tournament,
    match_id: MatchId,
    ending: RaceEnding,
    sheets: Option<[ScoreSheet; 2]>,
    correction: Option<Correction>,
) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    let log = tournament.race_log(match_id).ok_or(Refusal::NotARace)?;
    let mut facts = results::set(tournament, found, ending.result_at(table), correction)?;
    let stands = !facts.is_empty() || table.result.is_some_and(|known| known.race == Some(ending));
    if let Some([first, second]) = sheets {
        if ending != (RaceEnding::BothFinished { scores: [first.total()?, second.total()?] }) {
            return Err(Refusal::SheetsDiffer);
        }
        let each = Side::BOTH.into_iter().zip([first, second]).filter(|_| stands);
        facts.extend(each.filter_map(|(team, sheet)| sheet_set(&log, match_id, team, sheet)));
    }
    Ok(facts)
}
