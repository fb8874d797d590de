//! What penalties do to a match.

use super::{Penalty, Sanction};
use crate::engine::command::Decision;
use crate::matches::results;
use crate::{
    Cause, Entrant, EntrantId, Fact, Games, Match, MatchResult, PenaltyId, Refusal, Score, Seats, Step, Table,
    Tournament, Verdict,
};

impl Tournament {
    pub(crate) fn games_needed(&self, one: &Match) -> u8 {
        self.best_of(one) / 2 + 1
    }

    pub(crate) fn served_at<'a>(&'a self, one: &'a Match) -> impl Iterator<Item = &'a Penalty> {
        self.penalties().iter().filter(|penalty| penalty.stands() && penalty.served_at == Some(one.id))
    }

    /// Games conceded or lost by penalty, by seat. In a team match each counts for every member (floor rules 6.2.2).
    pub fn games_forfeited(&self, one: &Match) -> Vec<u8> {
        self.games_forfeited_under(one, &self.served_at(one).collect::<Vec<_>>())
    }

    fn games_forfeited_under(&self, one: &Match, penalties: &[&Penalty]) -> Vec<u8> {
        let of = |(&id, conceded)| {
            let own = penalties.iter().filter(|penalty| penalty.entrant == Some(id));
            own.filter(|penalty| penalty.sanction == Sanction::GameLoss).count().min(3) as u8 + conceded
        };
        one.entrants().iter().zip(self.notes(one.id).games_conceded).map(of).collect()
    }

    /// The seats that a game loss or worse counts against there.
    pub(crate) fn penalised_at(&self, one: &Match) -> Seats {
        let has_one = |id| self.served_at(one).any(|own| own.entrant == Some(id) && own.sanction >= Sanction::GameLoss);
        one.table().map(|table| table.seats_where(has_one)).unwrap_or_default()
    }

    /// Whether they went out of a pod by leaving the event, and not only once it was over.
    fn walked_out(&self, table: &Table, id: EntrantId) -> bool {
        let entrant = &self.entrants()[id];
        let was_before =
            |result: MatchResult| result.cause != Cause::Played && result.winner() != Some(id) && !entrant.disqualified;
        table.is_pod() && !entrant.is_active() && table.result.is_none_or(was_before)
    }

    /// The seats that lose that match under those penalties, whatever is played.
    pub(crate) fn losers_under(&self, one: &Match, penalties: &[&Penalty]) -> Seats {
        let (Some(table), games) = (one.table(), self.games_forfeited_under(one, penalties)) else {
            return Seats::default();
        };
        let loses = table.by_seat().filter(|&(seat, id)| {
            games[seat.index()] >= self.games_needed(one)
                || penalties.iter().any(|own| own.entrant == Some(id) && own.sanction >= Sanction::MatchLoss)
                || self.walked_out(table, id)
        });
        loses.map(|(seat, _)| seat).collect()
    }

    /// The result that those penalties force, if any.
    pub(super) fn forced(&self, one: &Match, penalties: &[&Penalty]) -> Option<MatchResult> {
        let result =
            MatchResult::unplayed(one.table()?, self.losers_under(one, penalties), self.best_of(one), Cause::Penalty)?;
        // The public cannot tell it from a loss at the table, or sees only that they left.
        Some(MatchResult { forfeit: penalties.iter().any(|one| one.sanction >= Sanction::Disqualification), ..result })
    }

    /// A pod that was played out, once that entrant loses it. Who else would have won is not known, so the others draw.
    fn pod_without(&self, one: &Match, played: MatchResult, loser: EntrantId) -> Option<MatchResult> {
        let table = one.table().filter(|table| table.is_pod())?;
        let out = self.losers_under(one, &self.served_at(one).collect::<Vec<_>>());
        let out = out.and(played.eliminated).and(table.seats_where(|id| id == loser));
        let drawn = MatchResult { cause: Cause::Penalty, ..MatchResult::from_score(Score::drawn(out), table) };
        MatchResult::unplayed(table, out, 1, Cause::Penalty).or(Some(self.settled_by_seed(one, table, drawn)))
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
        let (table, played) = (last.table()?, last.table()?.result?);
        // One game that they won goes to the opponent, where that makes a winner of them.
        let turned = || {
            let Games { won, lost, drawn } =
                played.score_for(entrant.id).games().filter(|games| games.won > 0 && games.won <= games.lost + 1)?;
            let own = Score::Games(Games::new(won - 1, lost + 1, drawn));
            let score = if last.entrants()[0] == entrant.id { own } else { own.flipped() };
            Some(MatchResult { cause: Cause::Penalty, ..MatchResult::from_score(score, table) })
        };
        let forced = self.forced(last, &self.served_at(last).chain([penalty]).collect::<Vec<_>>());
        let forced = forced.or_else(turned).or_else(|| self.pod_without(last, played, entrant.id))?;
        let had_lost = last.played_by(entrant.id)?.outcome == crate::Outcome::Loss;
        // An opponent who had left wins nothing by it.
        let forced = match played.forfeit && forced.winner().is_some() {
            true => MatchResult::unplayed(table, table.seats_where(|_| true), self.best_of(last), Cause::Penalty)?,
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
        // Someone who is out of their pod already has nothing left there to lose.
        one.is_open() && (tournament.plays_on(one, entrant.id) || penalty.sanction >= Sanction::Disqualification)
            || is_last && loses_too() && one.table().and_then(|table| table.result).is_some_and(won_so)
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
            let mut left = one.table().into_iter().flat_map(|table| table.without(tournament.losers_under(one, &due)));
            if left.any(|id| Some(id) == penalty.entrant) {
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
