//! Rescinding a penalty, which reverses its effects or is refused. Floor rules 1.3.1.3.

use super::effects::result_set;
use super::{Force, Penalty, set};
use crate::engine::command::Decision;
use crate::engine::input;
use crate::entrants::leaving;
use crate::judging::appeals;
use crate::matches::results::{self, Correction};
use crate::{Actor, Cause, Field, Match, MatchResult, PenaltyId, Refusal, Score, Tournament};

#[derive(Clone, Copy)]
pub(crate) struct Rescinding<'a> {
    pub(crate) reason: &'a str,
    /// For the match that the penalty counted against.
    pub(crate) result: Option<Score>,
    pub(crate) undo_later: bool,
    /// Leave to keep someone out who cannot be brought back.
    pub(crate) stay_out: bool,
}

/// What becomes of the match that a penalty counts against, if it is rescinded and no result is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aftermath {
    /// The penalty did not decide it.
    Unchanged,
    /// Another penalty decides it too.
    StillForced(MatchResult),
    /// It gets back the result that was played.
    Restored(MatchResult),
    Reopened,
    NeedsResult,
}

impl Tournament {
    /// Another disqualification of theirs, which then keeps them out.
    fn heir_of(&self, penalty: &Penalty) -> Option<&Penalty> {
        let others = self.penalties_of(penalty.entrant.filter(|_| penalty.disqualifies())?);
        others.filter(|other| other.id != penalty.id).find(|other| other.disqualifies())
    }

    /// None if it counts against no match.
    pub fn aftermath(&self, penalty: &Penalty) -> Option<(&Match, Aftermath)> {
        let one = self.find_match(penalty.served_at.filter(|_| penalty.stands())?)?;
        let (table, heir) = (one.table()?, self.heir_of(penalty).filter(|heir| heir.served_at.is_none()));
        let others: Vec<&Penalty> = self.served_at(one).filter(|other| other.id != penalty.id).chain(heir).collect();
        let with = self.forced(one, &self.served_at(one).collect::<Vec<_>>());
        // A game loss and a conceded game decide a match together.
        let decided = (with.is_some() || penalty.displaced.is_some())
            && table.result.is_some_and(|own| {
                matches!(own.cause, Cause::Penalty | Cause::Concession) || table.is_pod() && own.cause != Cause::Played
            });
        let is_there = |id| self.entrants()[id].is_active() || penalty.removed && penalty.entrant == Some(id);
        // A pod plays on without those who had left it.
        let is_needed = |id: &_| {
            !table.is_pod() || [penalty.entrant, table.result.and_then(|own| own.winner())].contains(&Some(*id))
        };
        let can_reopen = self.is_latest(one)
            && table.entrants.into_iter().filter(is_needed).all(is_there)
            && table.entrants.into_iter().filter(|&id| is_there(id)).count() > 1;
        let played = self.penalties().iter().filter(|any| any.served_at == Some(one.id)).find_map(|any| any.displaced);
        let aftermath = match (self.forced(one, &others), played) {
            (Some(forced), _) if decided && with != Some(forced) => Aftermath::StillForced(forced),
            (Some(_), _) => Aftermath::StillForced(table.result?),
            _ if !decided => Aftermath::Unchanged,
            (None, Some(played)) => Aftermath::Restored(played),
            (None, None) if can_reopen => Aftermath::Reopened,
            (None, None) => Aftermath::NeedsResult,
        };
        Some((one, aftermath))
    }
}

/// Also turns a proposal down.
pub(crate) fn rescind(tournament: &Tournament, actor: &Actor, id: PenaltyId, asked: Rescinding) -> Decision {
    let penalty = tournament.penalty(id).ok_or(Refusal::UnknownPenalty)?;
    if penalty.force != Force::Rescinded {
        return Ok([lift(tournament, penalty, asked)?, appeals::grant(tournament, actor, id)].concat());
    }
    let standing = penalty.served_at.and_then(|id| tournament.find_match(id)?.table()?.score());
    if asked.result.is_none_or(|chosen| Some(chosen) == standing) { Ok(vec![]) } else { Err(Refusal::AlreadyRescinded) }
}

pub(crate) fn lift(tournament: &Tournament, penalty: &Penalty, asked: Rescinding) -> Decision {
    let reason = input::text(Field::Reason, asked.reason)?;
    let mut facts = set(tournament, Penalty { force: Force::Rescinded, reason, ..penalty.clone() });
    let mut stays_out = false;
    if let Some(heir) = tournament.heir_of(penalty) {
        let (removed, served_at) = (heir.removed || penalty.removed, heir.served_at.or(penalty.served_at));
        facts.extend(set(tournament, Penalty { removed, served_at, ..heir.clone() }));
    } else if let Some(id) = penalty.entrant.filter(|&id| penalty.removed && tournament.entrants().is_listed(id)) {
        stays_out = asked.stay_out;
        if !stays_out {
            let name = || tournament.entrants().label(id);
            facts.extend(leaving::return_of(tournament, &tournament.entrants()[id]).map_err(
                |refusal| match refusal {
                    Refusal::EntryClosed => Refusal::NoSeatLeft { name: name() },
                    other => other,
                },
            )?);
        }
    }
    let Some((one, aftermath)) = tournament.aftermath(penalty) else {
        return if asked.result.is_some() { Err(Refusal::TookNoMatch) } else { Ok(facts) };
    };
    // A bracket that the new result mends must find them back in the event.
    let (after, table) = (&tournament.with(&facts), one.table().ok_or(Refusal::NotATable)?);
    facts.extend(match (aftermath, asked.result) {
        (Aftermath::StillForced(_), Some(_)) => return Err(Refusal::StillDecided { table: table.number }),
        (_, Some(score)) if table.result.is_none() => results::record(after, one.id, score)?,
        (_, Some(score)) => results::correct(
            after,
            one.id,
            score,
            Correction { reason: asked.reason, undo_later: asked.undo_later, by: None },
        )?,
        (Aftermath::StillForced(result) | Aftermath::Restored(result), None) => {
            results::replace(after, one, result, None, asked.undo_later)?
        }
        (Aftermath::Unchanged, None) => vec![],
        (_, None) if stays_out => vec![],
        (Aftermath::Reopened, None) => result_set(one, None).into_iter().collect(),
        (Aftermath::NeedsResult, None) => return Err(Refusal::ResultNeeded { round: one.round, table: table.number }),
    });
    Ok(facts)
}
