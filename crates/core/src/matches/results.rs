//! Entering and correcting results.

use crate::engine::command::Decision;
use crate::engine::input;
use crate::ruleset::LevelInBracket;
use crate::systems::bracket;
use crate::{
    Actor, Cause, Duty, Fact, Field, Games, Match, MatchId, MatchResult, Refusal, Score, Table, Tournament, Verdict,
};

/// Leave to replace a result.
#[derive(Clone, Copy)]
pub(crate) struct Correction<'a> {
    pub(crate) reason: &'a str,
    /// Leave, too, to take back what a bracket built on it.
    pub(crate) undo_later: bool,
    /// None where it follows from rescinding a penalty.
    pub(crate) by: Option<&'a Actor>,
}

/// The usual ways in which a match can end, from the first entrant's side.
pub struct PossibleResults {
    /// The clearest first.
    pub wins: Vec<Score>,
    pub level: Vec<Score>,
    /// In a pod `wins` has one for each seat, and there is no other side.
    pub by_seat: bool,
}

impl PossibleResults {
    /// Wins, losses, then the rest.
    pub fn all(&self) -> impl Iterator<Item = Score> {
        let losses = self.wins.iter().filter(|_| !self.by_seat).map(|win| win.flipped());
        self.wins.iter().copied().chain(losses).chain(self.level.iter().copied())
    }
}

impl Tournament {
    /// For one game or set of games of that match: in a team match, for one seat.
    pub fn possible_games(&self, one: &Match) -> PossibleResults {
        let games = |won, lost, drawn| Score::Games(Games::new(won, lost, drawn));
        let (wins, mut level) = match self.best_of(one) {
            1 => (vec![Score::Win], vec![Score::Draw]),
            _ => (vec![games(2, 0, 0), games(2, 1, 0), games(1, 0, 0)], vec![games(1, 1, 0)]),
        };
        level.extend(
            (wins.len() > 1 && self.rules().matches.intentional_draws && !self.has_seats()).then(|| games(0, 0, 3)),
        );
        level.extend(self.rules().points.modified_loss.map(|_| Score::ModifiedLoss));
        level.push(Score::DoubleLoss);
        PossibleResults { wins, level, by_seat: false }
    }

    /// For the match as a whole. In a bracket there is no draw, unless the best seed takes it.
    pub fn possible_results(&self, one: &Match) -> PossibleResults {
        if let Some(table) = one.table().filter(|table| table.is_pod()) {
            let out = self.seats_out(one);
            let wins = table.by_seat().filter(|&(seat, _)| !out.has(seat)).map(|(seat, _)| Score::WonBy(seat));
            return PossibleResults { wins: wins.collect(), level: vec![Score::Draw], by_seat: true };
        }
        let PossibleResults { wins, level, by_seat } = match self.has_seats() {
            true => {
                PossibleResults { wins: vec![Score::Win], level: vec![Score::Draw, Score::DoubleLoss], by_seat: false }
            }
            false => self.possible_games(one),
        };
        let in_bracket = self.round(one.round).is_some_and(|round| self.stage_of(round).is_elimination());
        let by_seed = self.rules().level_in_bracket() == LevelInBracket::BestSeed;
        let is_taken = |score: &Score| match score {
            Score::DoubleLoss => !self.needs_winner(one),
            _ => !in_bracket || by_seed,
        };
        PossibleResults { wins, level: level.into_iter().filter(is_taken).collect(), by_seat }
    }

    /// A table of a published round.
    pub(crate) fn published_table(&self, id: MatchId) -> Result<(&Match, &Table), Refusal> {
        let found = self.find_match(id).ok_or(Refusal::UnknownMatch)?;
        if found.round > self.published_rounds() {
            return Err(Refusal::NotPublished { round: found.round });
        }
        Ok((found, found.table().ok_or(Refusal::NotATable)?))
    }

    /// Whether no round and no cut rests on that match yet.
    pub(crate) fn is_latest(&self, one: &Match) -> bool {
        one.round as usize == self.rounds().len() && one.round >= self.first_round()
    }

    /// Whether that score counts the games that were conceded or lost by penalty there.
    pub fn counts_forfeited_games(&self, one: &Match, score: Score) -> bool {
        check_forfeited_games(self, one, score).is_ok()
    }

    pub fn best_of(&self, one: &Match) -> u8 {
        self.round(one.round).map_or(self.stage(), |round| self.stage_of(round)).best_of
    }

    /// Whether the rules give that match a winner whatever happens at time.
    pub fn needs_winner(&self, one: &Match) -> bool {
        self.rules().level_in_bracket() != LevelInBracket::BothLose
            && self.round(one.round).is_some_and(|round| self.stage_of(round).is_elimination())
    }

    /// Floor rules 1.3.1.3: only those who may rescind a penalty change who won by it.
    pub fn may_overturn(&self, actor: &Actor, table: &Table) -> bool {
        table.result.is_none_or(|result| result.cause != Cause::Penalty)
            || table.entrants.iter().all(|&id| self.holds_over(actor, Duty::Overrule, Some(id)))
    }

    pub(crate) fn rules_allow(&self, score: Score) -> bool {
        match score {
            Score::ModifiedLoss => self.rules().points.modified_loss.is_some(),
            Score::WonBy(_) | Score::DrawWithout(_) => self.rules().has_pods(),
            Score::Win | Score::Loss | Score::Draw | Score::DoubleLoss | Score::Games(_) => true,
        }
    }
}

pub(crate) fn record(tournament: &Tournament, match_id: MatchId, score: Score) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    // A pod's result is more than was typed: a draw leaves out those who were out, and may have gone to the best seed.
    let says_the_same = |known: MatchResult| match score.word() {
        _ if !tournament.rules_allow(score) || !table.can_have(score) => false,
        Score::Draw if known.by_seed => {
            tournament.result_from(found, score).is_ok_and(|told| told.verdict == known.verdict) || score == Score::Draw
        }
        Score::Draw if table.is_pod() => {
            known.verdict == Verdict::Draw && score.eliminated().and(known.eliminated) == known.eliminated
        }
        _ => score.games().is_none() && MatchResult::from_score(score, table).verdict == known.verdict,
    };
    match table.score() {
        Some(known) if score == known || table.result.is_some_and(says_the_same) => Ok(vec![]),
        Some(_) => Err(Refusal::ResultDiffers { round: found.round, table: table.number }),
        None => {
            check_score(tournament, found, score)?;
            check_forfeited_games(tournament, found, score)?;
            set(tournament, found, tournament.result_from(found, score)?, None)
        }
    }
}

pub(crate) fn correct(tournament: &Tournament, match_id: MatchId, score: Score, correction: Correction) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    input::text(Field::Reason, correction.reason)?;
    table.result.ok_or(Refusal::NoResultYet { table: table.number })?;
    check_score(tournament, found, score)?;
    check_forfeited_games(tournament, found, score)?;
    let result = tournament.result_from(found, score)?;
    // A pod that played on was not decided by its penalties, but they stand all the same.
    let penalised = tournament.penalised_at(found);
    let gains = |(seat, id)| {
        penalised.has(seat) && table.score_under(result, id) != Score::Loss && result.verdict != Verdict::DoubleLoss
    };
    if table.is_pod()
        && let Some((_, id)) = table.by_seat().find(|&seated| gains(seated))
    {
        return Err(Refusal::SeatIsOut { name: tournament.entrants().label(id) });
    }
    set(tournament, found, result, Some(correction))
}

/// Enters a result, or with a correction replaces one. A repeat that agrees with the first changes nothing.
pub(crate) fn set(
    tournament: &Tournament,
    found: &Match,
    result: MatchResult,
    correction: Option<Correction>,
) -> Decision {
    let table = found.table().ok_or(Refusal::NotATable)?;
    if result.winner().is_none() && result.cause == Cause::Played && tournament.needs_winner(found) {
        return Err(Refusal::WinnerNeeded);
    }
    let result = match (table.result, correction.and_then(|correction| correction.by)) {
        (Some(known), Some(_)) if known.cause == Cause::Penalty && known.verdict == result.verdict => {
            MatchResult { cause: known.cause, forfeit: known.forfeit, ..result }
        }
        (_, Some(actor)) if !tournament.may_overturn(actor, table) => {
            return Err(Refusal::PenaltyDecided { table: table.number });
        }
        _ => result,
    };
    match (table.result, correction) {
        (None, _) => Ok(vec![Fact::ResultSet { match_id: found.id, before: None, after: Some(result), reason: None }]),
        (Some(known), None) if known.verdict != result.verdict || known.seats.is_some() && known != result => {
            Err(Refusal::ResultDiffers { round: found.round, table: table.number })
        }
        (Some(known), Some(Correction { reason, undo_later, .. })) if known != result => {
            replace(tournament, found, result, Some(input::text(Field::Reason, reason)?), undo_later)
        }
        _ => Ok(vec![]),
    }
}

/// Only a penalty changes a result without a reason.
pub(crate) fn replace(
    tournament: &Tournament,
    found: &Match,
    result: MatchResult,
    reason: Option<String>,
    undo_later: bool,
) -> Decision {
    let before = found.table().and_then(|table| table.result);
    let fact = Fact::ResultSet { match_id: found.id, before, after: Some(result), reason };
    match () {
        () if before == Some(result) => Ok(vec![]),
        () if bracket::changes_later_rounds(tournament, found, Some(result)) => {
            bracket::mend(tournament, found, fact, undo_later)
        }
        () => Ok(vec![fact]),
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
