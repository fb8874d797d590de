//! Entering and correcting results.

use crate::command::Decision;
use crate::{Fact, Field, Games, Match, MatchId, MatchResult, Refusal, Score, Table, Tournament, bracket, input};

/// Leave to replace a result.
#[derive(Clone, Copy)]
pub(crate) struct Correction<'a> {
    pub(crate) reason: &'a str,
    /// Leave, too, to take back what a bracket built on it.
    pub(crate) undo_later: bool,
}

impl Tournament {
    /// A table of a published round.
    pub(crate) fn published_table(&self, id: MatchId) -> Result<(&Match, &Table), Refusal> {
        let found = self.find_match(id).ok_or(Refusal::UnknownMatch)?;
        if found.round > self.published_rounds() {
            return Err(Refusal::NotPublished { round: found.round });
        }
        Ok((found, found.table().ok_or(Refusal::NotATable)?))
    }

    pub(crate) fn rules_allow(&self, score: Score) -> bool {
        score != Score::ModifiedLoss || self.rules().points.modified_loss.is_some()
    }
}

pub(crate) fn record(tournament: &Tournament, match_id: MatchId, score: Score) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    match table.score() {
        Some(known) if score == known || score == known.word() => Ok(vec![]),
        Some(_) => Err(Refusal::ResultDiffers { round: found.round, table: table.number }),
        None => {
            check_score(tournament, found, score)?;
            check_forfeited_games(tournament, found, score)?;
            set(tournament, found, MatchResult::from_score(score, table.entrants), None)
        }
    }
}

pub(crate) fn correct(tournament: &Tournament, match_id: MatchId, score: Score, correction: Correction) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    input::text(Field::Reason, correction.reason)?;
    table.result.ok_or(Refusal::NoResultYet { table: table.number })?;
    check_score(tournament, found, score)?;
    set(tournament, found, MatchResult::from_score(score, table.entrants), Some(correction))
}

/// Enters a result, or with a correction replaces one. A repeat that agrees with the first changes nothing.
pub(crate) fn set(
    tournament: &Tournament,
    found: &Match,
    result: MatchResult,
    correction: Option<Correction>,
) -> Decision {
    let table = found.table().ok_or(Refusal::NotATable)?;
    let fact = |reason| Fact::ResultSet { match_id: found.id, before: table.result, after: Some(result), reason };
    match (table.result, correction) {
        (None, _) => Ok(vec![fact(None)]),
        (Some(known), None) if known.verdict != result.verdict || known.seats.is_some() && known != result => {
            Err(Refusal::ResultDiffers { round: found.round, table: table.number })
        }
        (Some(known), Some(Correction { reason, undo_later })) if known != result => {
            let fact = fact(Some(input::text(Field::Reason, reason)?));
            if bracket::changes_later_rounds(tournament, found, Some(result)) {
                bracket::mend(tournament, found.round, fact, undo_later)
            } else {
                Ok(vec![fact])
            }
        }
        _ => Ok(vec![]),
    }
}

pub(crate) fn check_score(tournament: &Tournament, found: &Match, score: Score) -> Result<(), Refusal> {
    let best_of = tournament.stage_of(tournament.existing_round(found.round)?).best_of;
    if !tournament.rules_allow(score) {
        return Err(Refusal::ResultNotInRules);
    }
    if score.games().is_some_and(|games| !can_end(games, best_of)) {
        return Err(Refusal::ImpossibleScore { score: score.to_string(), best_of });
    }
    Ok(())
}

/// A slip in games must count those that were conceded or lost by penalty.
pub(crate) fn check_forfeited_games(tournament: &Tournament, found: &Match, score: Score) -> Result<(), Refusal> {
    let Some(games) = score.games() else { return Ok(()) };
    let mut sides = tournament.games_forfeited(found).into_iter().zip([games.lost, games.won]).zip(found.entrants());
    match sides.find(|((forfeited, lost), _)| forfeited > lost) {
        Some((_, &id)) => Err(Refusal::ScoreIgnoresGameLoss { name: tournament.entrants().label(id) }),
        None => Ok(()),
    }
}

/// Floor rules 5.1: play stops when one side has the wins that it needs, or earlier at time.
fn can_end(games: Games, best_of: u8) -> bool {
    let needed = best_of / 2 + 1;
    games.won.max(games.lost) <= needed && games.won.min(games.lost) < needed
}
