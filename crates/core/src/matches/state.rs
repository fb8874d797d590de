//! The state of matches, and what each of their facts does to it.

use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, no_cut_after, nothing_after, reversed, unchanged};
use crate::entrants::forgetting::typed::{Typed, Visit};
use crate::systems::bracket;
use crate::{CommandKind, Fact, Match, MatchId, MatchResult, Refusal, Round, Seating, TableNotes, Tournament, facts};

impl Tournament {
    pub fn notes(&self, id: MatchId) -> TableNotes {
        self.notes.get(&id).copied().unwrap_or_default()
    }

    /// The entry that gave that match the result that it has.
    pub fn entry_of_result(&self, id: MatchId) -> Option<&crate::Entry> {
        let sets = |fact: &Fact| matches!(fact, Fact::ResultSet { match_id, after: Some(_), .. } if *match_id == id);
        self.history().rfind(|entry| entry.facts.iter().any(sets))
    }

    pub(crate) fn notes_mut(&mut self, id: MatchId) -> &mut TableNotes {
        self.notes.entry(id).or_default()
    }

    pub(crate) fn set_result(&mut self, id: MatchId, result: Option<MatchResult>) {
        let Match { round, seating: Seating::Table(table), .. } = &mut self.matches[id.index()] else { return };
        let before = std::mem::replace(&mut table.result, result);
        let round = &mut self.rounds[*round as usize - 1];
        round.open = round.open + usize::from(result.is_none()) - usize::from(before.is_none());
        self.cuts.iter_mut().skip(round.stage).flatten().for_each(|fixed| fixed.corrections += 1);
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::Absent { .. } => {}
            Fact::MatchMoved { match_id, change } => tournament.move_table(*match_id, change),
            Fact::TimeExtended { match_id, seconds, turns, .. } => {
                let given = &mut tournament.notes_mut(*match_id).extension;
                (given.seconds, given.turns) =
                    (given.seconds.saturating_add_signed(*seconds), given.turns.saturating_add_signed(*turns));
            }
            Fact::Reported { match_id, side, change } => {
                tournament.notes_mut(*match_id).reports[side.index()] = change.after
            }
            Fact::Conceded { match_id, side, games } => {
                let conceded = &mut tournament.notes_mut(*match_id).games_conceded[side.index()];
                *conceded = conceded.saturating_add_signed(*games);
            }
            Fact::ResultSet { match_id, after, .. } => tournament.set_result(*match_id, *after),
            facts!(not matches) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        let table = |id: &MatchId| tournament.any_match(*id).and_then(Match::table);
        match fact {
            Fact::TimeExtended { match_id, seconds, turns, .. } => {
                let given = tournament.notes(*match_id).extension;
                let within = |given: u32, more, most| given.checked_add_signed(more).is_some_and(|sum| sum <= most);
                table(match_id).is_some()
                    && within(given.seconds, *seconds, limits::MINUTES * 60)
                    && within(given.turns, *turns, limits::EXTRA_TURNS)
            }
            Fact::Conceded { match_id, side, games } => {
                table(match_id).is_some_and(|table| side.index() < table.entrants.len())
                    && (-1..=1).contains(games)
                    && tournament.notes(*match_id).games_conceded[side.index()] < limits::GAMES
            }
            Fact::MatchMoved { match_id, change } => tournament.published_table(*match_id).is_ok_and(|(one, table)| {
                table.number == change.before
                    && (1..u32::MAX).contains(&change.after)
                    && tournament.is_table_free(one.round, change.after)
            }),
            Fact::Reported { match_id, side, change } => table(match_id).is_some_and(|table| {
                let mut reports = change.before.iter().chain(&change.after);
                side.index() < table.entrants.len() && reports.all(|report| table.can_have(report.result))
            }),
            Fact::Absent { match_id } => table(match_id).is_some(),
            Fact::ResultSet { match_id, before, after, .. } => {
                tournament.find_match(*match_id).and_then(Match::table).is_some_and(|table| {
                    table.result == *before
                        && after
                            .and_then(|result| result.winner())
                            .is_none_or(|winner| table.entrants.contains(&winner))
                })
            }
            facts!(not matches) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, _: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        let paired = tournament.rounds().len() as u32;
        Ok(match fact {
            Fact::ResultSet { match_id, before, after, .. } => {
                let (found, table) = tournament.published_table(match_id).map_err(|_| Refusal::ChangedSince)?;
                unchanged(table.result == after)?;
                if bracket::changes_later_rounds(tournament, found, before) {
                    return Err(Refusal::LaterRoundPaired { round: paired });
                }
                if before.is_none() {
                    no_cut_after(tournament, found.round)?;
                    nothing_after(found.round, paired)?;
                }
                Fact::ResultSet { match_id, before: after, after: before, reason: None }
            }
            Fact::TimeExtended { match_id, seconds, turns, reason } => {
                Fact::TimeExtended { match_id, seconds: -seconds, turns: -turns, reason }
            }
            Fact::Conceded { match_id, side, games } => Fact::Conceded { match_id, side, games: -games },
            Fact::Reported { match_id, side, change } => Fact::Reported {
                match_id,
                side,
                change: reversed(change, tournament.notes(match_id).reports[side.index()])?,
            },
            Fact::MatchMoved { match_id, change } => {
                let (one, table) = tournament.published_table(match_id).map_err(|_| Refusal::ChangedSince)?;
                unchanged(table.result.is_none() && tournament.is_table_free(one.round, change.before))?;
                Fact::MatchMoved { match_id, change: reversed(change, table.number)? }
            }
            Fact::Absent { .. } => return Err(Refusal::CannotBeUndone),
            facts!(not matches) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            // Standings count complete rounds only, so most results leave them as they were.
            Fact::ResultSet { match_id, after, .. } => {
                let round = tournament.any_match(*match_id).and_then(|found| tournament.round(found.round));
                after.is_none() || round.is_some_and(Round::is_complete)
            }
            Fact::MatchMoved { .. }
            | Fact::TimeExtended { .. }
            | Fact::Reported { .. }
            | Fact::Conceded { .. }
            | Fact::Absent { .. } => false,
            facts!(not matches) => false,
        }
    }

    fn rests_on(&self, tournament: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::ResultSet { match_id, .. } => {
                matches!(unseen, Fact::ResultSet { match_id: other, .. } if match_id == other)
                    || tournament.brought(unseen, *match_id)
            }
            Fact::Conceded { match_id, side, .. } => {
                matches!(unseen, Fact::Conceded { match_id: other, side: theirs, .. } if (match_id, side) == (other, theirs))
                    || tournament.brought(unseen, *match_id)
            }
            Fact::MatchMoved { match_id, .. } => {
                matches!(unseen, Fact::MatchMoved { match_id: other, .. } if match_id == other)
            }
            Fact::TimeExtended { .. } | Fact::Reported { .. } | Fact::Absent { .. } => false,
            facts!(not matches) => false,
        }
    }

    fn in_public(&self, _: &Tournament, &Publishing { entry, .. }: &Publishing, fact: &Fact) -> Option<Fact> {
        Some(match fact.clone() {
            // The reason for rescinding a penalty is a judge's note.
            Fact::ResultSet { match_id, before, after, reason } => Fact::ResultSet {
                match_id,
                before,
                after,
                reason: reason
                    .filter(|_| !matches!(entry.command, Some(CommandKind::Rescind | CommandKind::DecideAppeal))),
            },
            // A later mending goes by the tables as they then are.
            Fact::MatchMoved { match_id: _, change: _ } => fact.clone(),
            Fact::TimeExtended { .. } | Fact::Reported { .. } | Fact::Conceded { .. } | Fact::Absent { .. } => {
                return None;
            }
            facts!(not matches) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::ResultSet { match_id, before: _, after: _, reason } => {
                reason.iter_mut().for_each(|reason| erase(Typed::at(*match_id), reason))
            }
            Fact::TimeExtended { match_id, seconds: _, turns: _, reason } => erase(Typed::at(*match_id), reason),
            Fact::Reported { match_id: _, side: _, change: _ }
            | Fact::Conceded { match_id: _, side: _, games: _ }
            | Fact::MatchMoved { match_id: _, change: _ }
            | Fact::Absent { match_id: _ } => {}
            facts!(not matches) => {}
        }
    }
}
