//! What penalties do to a match, and undoing that.

use super::{Penalty, Sanction};
use crate::command::Decision;
use crate::results::{self, Correction};
use crate::{Cause, Fact, Match, MatchResult, Refusal, Score, Side, Tournament, Verdict, leaving};

impl Tournament {
    pub(crate) fn games_needed(&self, one: &Match) -> u8 {
        self.best_of(one) / 2 + 1
    }

    fn served_at<'a>(&'a self, one: &'a Match) -> impl Iterator<Item = &'a Penalty> {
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
    fn forced(&self, one: &Match, penalties: &[&Penalty]) -> Option<MatchResult> {
        let (table, games) = (one.table()?, self.games_forfeited_under(one, penalties));
        let heaviest = table
            .entrants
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
}

fn result_set(one: &Match, after: Option<MatchResult>) -> Option<Fact> {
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
        one.is_open() || is_last && one.table().and_then(|table| table.result).is_some_and(won_so)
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

/// What waiting penalties do to matches that are being published.
pub(crate) fn carried_over<'a>(tournament: &Tournament, matches: impl Iterator<Item = &'a Match>) -> Vec<Fact> {
    let waiting: Vec<&Penalty> = tournament.penalties().iter().filter(|one| tournament.awaits_a_match(one)).collect();
    let mut facts = Vec::new();
    for one in matches.filter(|one| !waiting.is_empty() && one.is_open()) {
        let due =
            waiting.iter().copied().filter(|penalty| penalty.entrant.is_some_and(|id| one.entrants().contains(&id)));
        let due: Vec<&Penalty> = due.collect();
        facts.extend(
            due.iter()
                .flat_map(|&penalty| super::set(tournament, Penalty { served_at: Some(one.id), ..penalty.clone() })),
        );
        facts.extend(tournament.forced(one, &due).and_then(|forced| result_set(one, Some(forced))));
    }
    facts
}

/// Floor rules 1.3.1.3. A match that the penalty decided is open again or, once later rounds rest on it, gets `result`.
pub(super) fn reverse(
    tournament: &Tournament,
    penalty: &Penalty,
    result: Option<Score>,
    correction: Correction,
) -> Decision {
    let mut facts = Vec::new();
    let still_out = |id| tournament.penalties_of(id).any(|other| other.id != penalty.id && other.disqualifies());
    if let Some(id) =
        penalty.entrant.filter(|&id| penalty.removed && !still_out(id) && tournament.entrants().is_listed(id))
    {
        // A league or a bracket that has gone on has no seat to give back.
        facts.extend(leaving::return_of(tournament, &tournament.entrants()[id]).unwrap_or_default());
    }
    let Some(one) = penalty.served_at.and_then(|id| tournament.find_match(id)) else {
        return if result.is_some() { Err(Refusal::TookNoMatch) } else { Ok(facts) };
    };
    let table = one.table().ok_or(Refusal::NotATable)?;
    let all: Vec<&Penalty> = tournament.served_at(one).collect();
    let others: Vec<&Penalty> = all.iter().copied().filter(|other| other.id != penalty.id).collect();
    let (with, without) = (tournament.forced(one, &all), tournament.forced(one, &others));
    // A game loss and a conceded game decide a match together.
    let decided =
        with.is_some() && table.result.is_some_and(|own| matches!(own.cause, Cause::Penalty | Cause::Concession));
    // A bracket that the new result mends must find them back in the event.
    let lifted = super::set(tournament, Penalty { force: super::Force::Rescinded, ..penalty.clone() });
    let tournament = &tournament.with(&[lifted, facts.clone()].concat());
    let present = |id| tournament.entrants()[id].is_active();
    let can_reopen = one.round == tournament.rounds().len() as u32
        && one.round >= tournament.first_round()
        && table.entrants.into_iter().all(present);
    match (without, result) {
        (Some(_), Some(_)) => return Err(Refusal::StillDecided { table: table.number }),
        (None, Some(score)) if table.result.is_none() => facts.extend(results::record(tournament, one.id, score)?),
        (None, Some(score)) => {
            results::check_forfeited_games(tournament, one, score)?;
            facts.extend(results::correct(tournament, one.id, score, correction)?);
        }
        (_, None) if !decided || with == without => {}
        (Some(forced), None) => facts.extend(results::set(tournament, one, forced, Some(correction))?),
        (None, None) if can_reopen => facts.extend(result_set(one, None)),
        (None, None) => return Err(Refusal::ResultNeeded { round: one.round, table: table.number }),
    }
    Ok(facts)
}
