//! Entering and correcting results.

use crate::command::Decision;
use crate::{Fact, Field, Games, Match, MatchId, MatchResult, Refusal, Score, Table, Tournament, input};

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
            let after = Some(checked(tournament, found, table, score)?);
            Ok(vec![Fact::ResultSet { match_id, before: None, after, reason: None }])
        }
    }
}

pub(crate) fn correct(tournament: &Tournament, match_id: MatchId, score: Score, reason: &str) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    let reason = Some(input::text(Field::Reason, reason)?);
    let before = table.result.ok_or(Refusal::NoResultYet { table: table.number })?;
    let after = checked(tournament, found, table, score)?;
    if after == before {
        return Ok(vec![]);
    }
    Ok(vec![Fact::ResultSet { match_id, before: Some(before), after: Some(after), reason }])
}

fn checked(tournament: &Tournament, found: &Match, table: &Table, score: Score) -> Result<MatchResult, Refusal> {
    let best_of = tournament.stage_of(tournament.existing_round(found.round)?).best_of;
    if !tournament.rules_allow(score) {
        return Err(Refusal::ResultNotInRules);
    }
    if score.games().is_some_and(|games| !can_end(games, best_of)) {
        return Err(Refusal::ImpossibleScore { score: score.to_string(), best_of });
    }
    Ok(MatchResult::from_score(score, table.entrants))
}

/// Floor rules 5.1: play stops when one side has the wins that it needs, or earlier at time.
fn can_end(games: Games, best_of: u8) -> bool {
    let needed = best_of / 2 + 1;
    games.won.max(games.lost) <= needed && games.won.min(games.lost) < needed
}
