//! The state of races, and what each of their facts does to it.

use std::borrow::Cow;

use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, reversed};
use crate::entrants::forgetting::typed::{Typed, Visit};
use crate::race::{RaceLog, RaceState};
use crate::{Fact, MatchId, Refusal, Tournament, facts, race};

impl Tournament {
    /// None unless the match is a published race.
    pub(crate) fn race_log(&self, id: MatchId) -> Option<Cow<'_, RaceLog>> {
        let found = self.find_match(id)?;
        let (starter, minutes) = (found.table()?.starter?, self.round(found.round)?.race.as_ref()?.minutes);
        Some(
            self.races
                .get(&id)
                .map_or_else(|| Cow::Owned(RaceLog::new(RaceState::new(starter, minutes))), Cow::Borrowed),
        )
    }

    pub(crate) fn in_race(&mut self, id: MatchId, change: impl FnOnce(&mut crate::race::RaceLog)) {
        if let Some(mut log) = self.races.remove(&id).or_else(|| Some(self.race_log(id)?.into_owned())) {
            change(&mut log);
            self.races.insert(id, log);
        }
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::RaceTapped { match_id, place, tap, .. } => {
                tournament.in_race(*match_id, |log| log.insert(*place, *tap))
            }
            Fact::TapSetAside { match_id, turn, tap } => {
                tournament.in_race(*match_id, |log| log.set_aside.push((*turn, *tap)))
            }
            Fact::ClashHeard { match_id, change } => tournament.in_race(*match_id, |log| log.heard = change.after),
            Fact::ScoreSheetSet { match_id, team, change } => {
                tournament.in_race(*match_id, |log| log.sheets[team.index()] = change.after.clone())
            }
            facts!(not race) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::RaceTapped { match_id, place, tap, .. } => {
                INSTANTS.contains(&tap.at)
                    && tournament.race_log(*match_id).is_some_and(|log| *place <= log.len() && log.len() < limits::TAPS)
            }
            Fact::TapSetAside { match_id, tap, .. } => {
                INSTANTS.contains(&tap.at)
                    && tournament.race_log(*match_id).is_some_and(|log| log.set_aside.len() < limits::TAPS)
            }
            Fact::ClashHeard { match_id, .. } | Fact::ScoreSheetSet { match_id, .. } => {
                tournament.race_log(*match_id).is_some()
            }
            facts!(not race) => false,
        }
    }

    fn opposite(
        &self,
        tournament: &Tournament,
        &Undoing { context, .. }: &Undoing,
        fact: Fact,
    ) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::RaceTapped { match_id, tap, .. } => race::opposite_tap(tournament, context.now, match_id, tap)?,
            Fact::ClashHeard { match_id, change } => {
                let heard = tournament.race_log(match_id).ok_or(Refusal::ChangedSince)?.heard;
                Fact::ClashHeard { match_id, change: reversed(change, heard)? }
            }
            Fact::ScoreSheetSet { match_id, team, change } => {
                let sheet = tournament.race_log(match_id).ok_or(Refusal::ChangedSince)?.sheets[team.index()].clone();
                Fact::ScoreSheetSet { match_id, team, change: reversed(change, sheet)? }
            }
            Fact::TapSetAside { .. } => return Err(Refusal::CannotBeUndone),
            facts!(not race) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::RaceTapped { .. }
            | Fact::TapSetAside { .. }
            | Fact::ClashHeard { .. }
            | Fact::ScoreSheetSet { .. } => false,
            facts!(not race) => false,
        }
    }

    fn rests_on(&self, _: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::RaceTapped { match_id, tap, .. } => {
                tap.does == race::Move::TakeBack
                    && matches!(unseen, Fact::RaceTapped { match_id: other, .. } if match_id == other)
            }
            Fact::ClashHeard { match_id, .. } => {
                matches!(unseen, Fact::TapSetAside { match_id: other, .. } if match_id == other)
            }
            Fact::TapSetAside { .. } | Fact::ScoreSheetSet { .. } => false,
            facts!(not race) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::RaceTapped { match_id, place, tap, on_clock, .. } => {
                Fact::RaceTapped { match_id, place, tap, on_clock, reason: None }
            }
            Fact::TapSetAside { .. } | Fact::ClashHeard { .. } | Fact::ScoreSheetSet { .. } => return None,
            facts!(not race) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::RaceTapped { match_id, place: _, tap: _, on_clock: _, reason } => {
                reason.iter_mut().for_each(|reason| erase(Typed::at(*match_id), reason))
            }
            Fact::TapSetAside { match_id: _, turn: _, tap: _ }
            | Fact::ClashHeard { match_id: _, change: _ }
            | Fact::ScoreSheetSet { match_id: _, team: _, change: _ } => {}
            facts!(not race) => {}
        }
    }
}

/// Unix milliseconds up to the year 9999.
const INSTANTS: std::ops::Range<i64> = 0..253_402_300_800_000;
