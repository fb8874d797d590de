//! What penalties do to a match.

use super::{Penalty, Sanction};
use crate::engine::command::Decision;
use crate::matches::results;
use crate::{
    Cause, Entrant, Fact, Games, Match, MatchResult, PenaltyId, Refusal, Score, Side, Step, Tournament, Verdict,
};

impl Tournament {
    pub(crate) fn games_needed(&self, one: &Match) -> u8 {
        self.best_of(one) / 2 + 1
    }

    pub(super) fn served_at<'a>(&'a self, one: &'a Match) -> impl Iterator<Item = &'a Penalty> {
        self.penalties().iter().filter(|penalty| penalty.stands() && penalty.served_at == Some(one.id))
    }

    /// Games conceded or lost by penalty. In a team match each counts at every seat (floor rules 6.2.2).
    pub fn games_forfeited(&self, one: &Match) -> [u8; 2] {
        self.games_forfeited_under(one, &self.served_at(one).collect::<Vec<_>>())
    }

    fn games_forfeited_under(&self, one: &Match, penalties: &[&Penalty]) -> [u8; 2] {
        Side::BOTH.map(|side| {
            let own = penalties.iter().filter(|penalty| penalty.entrant.as_ref() == one.entrants().get(side.index()));
            let lost = own.filter(|penalty| penalty.sanction == Sanction::GameLoss).count().min(3) as u8;
            lost + self.notes(one.id).games_conceded[side.index()]
        })
    }

    /// The result that those penalties force, if any.
    pub(super) fn forced(&self, one: &Match, penalties: &[&Penalty]) -> Option<MatchResult> {
        let (table, games) = (one.table()?, self.games_forfeited_under(one, penalties));
        let heaviest = table
            .sides()
            .map(|id| penalties.iter().filter(|one| one.entrant == Some(id)).map(|one| one.sanction).max());
        let loses = |side: usize| heaviest[side] >= Some(Sanction::MatchLoss) || games[side] >= self.games_needed(one);
        let result = MatchResult::unplayed(table, [loses(0), loses(1)], self.best_of(one), Cause::Penalty)?;
        // The public cannot tell it from a loss at the table, or sees only that they left.
        Some(MatchResult { forfeit: heaviest.iter().any(|&one| one >= Some(Sanction::Disqualification)), ..result })
    }

    /// Game and match losses that found no match to take, or whose table has been mended away.
    pub fn awaits_a_match(&self, penalty: &Penalty) -> bool {
        penalty.stands()
            && matches!(penalty.sanction, Sanction::GameLoss | Sanction::MatchLoss)
            && penalty.served_at.is_none_or(|id| self.find_match(id).is_none())
    }

    pub(crate) fn last_match<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.matches_of(entrant).rfind(|one| one.round <= self.published_rounds())
    }

    /// The match just played, if that waiting loss would change who won it, and the result that it would then have.
    pub fn could_take(&self, penalty: &Penalty) -> Option<(&Match, MatchResult)> {
        let took_the_title = penalty.disqualifies()
            && penalty.served_at.is_none()
            && self.stage().is_elimination()
            && matches!(self.next_step(), Step::Close { .. });
        let entrant = &self.entrants()[penalty.entrant.filter(|_| self.awaits_a_match(penalty) || took_the_title)?];
        let last = self.last_match(entrant)?;
        let played = last.table()?.result?;
        // One game that they won goes to the opponent, where that makes a winner of them.
        let turned = || {
            let Games { won, lost, drawn } =
                played.score_for(entrant.id).games().filter(|games| games.won > 0 && games.won <= games.lost + 1)?;
            let own = Score::Games(Games::new(won - 1, lost + 1, drawn));
            let score = if last.entrants()[0] == entrant.id { own } else { own.flipped() };
            Some(MatchResult { cause: Cause::Penalty, ..MatchResult::from_score(score, last.table()?.sides()) })
        };
        let forced = self.forced(last, &self.served_at(last).chain([penalty]).collect::<Vec<_>>()).or_else(turned)?;
        let had_lost = played.verdict == Verdict::DoubleLoss || played.winner().is_some_and(|id| id != entrant.id);
        // An opponent who had left wins nothing by it.
        let forced = match played.forfeit && forced.winner().is_some() {
            true => MatchResult::unplayed(last.table()?, [true; 2], self.best_of(last), Cause::Penalty)?,
            false => forced,
        };
        (!had_lost).then_some((last, forced))
    }
}

pub(super) fn result_set(one: &Match, after: Option<MatchResult>) -> Option<Fact> {
    let before = one.table()?.result;
    (before != after).then_some(Fact::ResultSet { match_id: one.id, before, after, reason: None })
}

/// The facts of a penalty coming into force. It takes the open match, or one that the opponent has just lost by a
/// penalty of their own, so that both lose.
pub(super) fn impose(tournament: &Tournament, mut penalty: Penalty) -> Vec<Fact> {
    let Some(entrant) = penalty.entrant.map(|id| &tournament.entrants()[id]) else {
        return super::set(tournament, penalty);
    };
    let undecided = |one: &&Match| {
        let won_so =
            |result: MatchResult| result.cause == Cause::Penalty && result.verdict == Verdict::WonBy(entrant.id);
        let is_last = one.round >= tournament.first_round();
        let loses_too = || {
            tournament
                .forced(one, &tournament.served_at(one).chain([&penalty]).collect::<Vec<_>>())
                .is_some_and(|forced| forced.winner().is_none())
        };
        one.is_open() || is_last && loses_too() && one.table().and_then(|table| table.result).is_some_and(won_so)
    };
    let hit = tournament.current_match(entrant).filter(|_| penalty.sanction >= Sanction::GameLoss).filter(undecided);
    penalty.served_at = hit.map(|one| one.id);
    penalty.removed = penalty.sanction >= Sanction::Disqualification && entrant.is_active();
    let result = hit.and_then(|one| {
        let forced = tournament.forced(one, &tournament.served_at(one).chain([&penalty]).collect::<Vec<_>>());
        result_set(one, Some(forced?))
    });
    let dropped = penalty.removed.then_some(Fact::Dropped {
        entrant: entrant.id,
        after_round: tournament.published_rounds(),
        as_winner: false,
    });
    super::set(tournament, penalty).into_iter().chain(dropped).chain(result).collect()
}

/// What waiting penalties do to matches that are being published. Once someone has lost, their others wait on.
pub(crate) fn carried_over<'a>(tournament: &Tournament, matches: impl Iterator<Item = &'a Match>) -> Vec<Fact> {
    let waiting: Vec<&Penalty> = tournament.penalties().iter().filter(|one| tournament.awaits_a_match(one)).collect();
    let mut facts = Vec::new();
    for one in matches.filter(|one| !waiting.is_empty() && one.is_open()) {
        let mut due: Vec<&Penalty> = Vec::new();
        for &penalty in waiting.iter().filter(|penalty| penalty.entrant.is_some_and(|id| one.entrants().contains(&id)))
        {
            if tournament.forced(one, &due).is_none_or(|forced| forced.winner() == penalty.entrant) {
                due.push(penalty);
            }
        }
        facts.extend(
            due.iter()
                .flat_map(|&penalty| super::set(tournament, Penalty { served_at: Some(one.id), ..penalty.clone() })),
        );
        facts.extend(tournament.forced(one, &due).and_then(|forced| result_set(one, Some(forced))));
    }
    facts
}

/// A waiting loss takes the match just played, in place of the next.
pub(crate) fn apply_to_last(tournament: &Tournament, id: PenaltyId, undo_later: bool) -> Decision {
    let penalty = tournament.penalty(id).ok_or(Refusal::UnknownPenalty)?;
    if penalty.stands() && penalty.displaced.is_some() {
        return Ok(vec![]);
    }
    let (last, forced) = tournament.could_take(penalty).ok_or(Refusal::NothingToTake)?;
    let displaced = last.table().and_then(|table| table.result);
    let served = super::set(tournament, Penalty { served_at: Some(last.id), displaced, ..penalty.clone() });
    let replaced = results::replace(&tournament.with(&served), last, forced, None, undo_later)?;
    Ok([served, replaced].concat())
}
