//! Dropping, and coming back. Floor rules 5.5.

use super::namesakes;
use crate::engine::command::Decision;
use crate::{Cause, Entrant, EntrantId, Fact, Match, MatchId, Refusal, SeatNo, Status, System, Tournament, Who};

impl Tournament {
    /// The match that they lost by dropping or being absent, if it is the last that they had.
    pub fn forfeit_of<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        let last = self.last_match(entrant)?;
        let result = last.table()?.result?;
        (matches!(result.cause, Cause::Drop | Cause::Absence) && result.winner() != Some(entrant.id)).then_some(last)
    }

    /// The same, while it can still be played: nothing has been built on it, and the opponent is there.
    pub fn replayable<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.forfeit_of(entrant).filter(|one| {
            let is_in = |id: EntrantId| {
                let seat = one.table().and_then(|table| table.seat_of(id));
                let is_out =
                    |seat: SeatNo| self.penalised_at(one).has(seat) || self.games_forfeited(one)[seat.index()] > 0;
                (id == entrant.id || self.entrants()[id].is_active())
                    && (one.entrants().len() == 2 || !seat.is_some_and(is_out))
            };
            let winner = one.table().and_then(|table| table.result?.winner());
            let opponent_stays = one.entrants().iter().any(|&id| id != entrant.id && is_in(id));
            is_in(entrant.id) && opponent_stays && winner.is_none_or(is_in) && self.is_latest(one)
        })
    }

    /// For someone who dropped as the winner of an elimination: whether another has come back since.
    fn is_rivalled(&self, entrant: &Entrant) -> Option<bool> {
        let has_claim = entrant.left_as_winner && !entrant.disqualified && entrant.stage == self.stage_index();
        let is_rival = |other| self.is_in_block(other, self.block_of(entrant).unwrap_or_default());
        (has_claim && !self.is_eliminated(entrant)).then(|| self.active().any(is_rival))
    }

    pub(crate) fn left_with_the_win(&self, entrant: &Entrant) -> bool {
        self.is_rivalled(entrant) == Some(false)
    }

    /// They dropped as the winner, and a rival is back. Until play goes on, neither is the last one left.
    pub(crate) fn left_too_soon(&self, entrant: &Entrant) -> bool {
        self.is_rivalled(entrant) == Some(true)
            && entrant.status == Status::Dropped { after_round: self.published_rounds() }
    }

    /// Whether an elimination has come down to them, in their block if there are several.
    fn has_won(&self, entrant: &Entrant) -> bool {
        match self.stage().system {
            System::SingleElimination => self.is_champion(entrant.id),
            System::DoubleLoss => {
                let block = self.block_of(entrant).unwrap_or_default();
                let left = self.active().filter(|one| self.is_in_block(one, block)).map(|one| one.id);
                self.published_rounds() > 0 && left.eq([entrant.id])
            }
            System::Swiss | System::League => false,
        }
    }
}

/// Once pairings are announced, leaving loses the round. Nothing is paired again, and a pod plays on without them.
pub(crate) fn drop_out(tournament: &Tournament, who: Who) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    if !entrant.is_active() {
        return Ok(vec![]);
    }
    let (after_round, open) = (tournament.published_rounds(), tournament.open_table(entrant));
    let dropped =
        Fact::Dropped { entrant: entrant.id, after_round, as_winner: open.is_none() && tournament.has_won(entrant) };
    let lost = open.and_then(|(one, _)| tournament.going_out(one, entrant.id, Cause::Drop));
    Ok([dropped].into_iter().chain(lost).collect())
}

/// Adds to a result's facts those at its table who leave after it.
pub(crate) fn with_drops(
    tournament: &Tournament,
    mut facts: Vec<Fact>,
    leaving: Option<(MatchId, Vec<Who>)>,
) -> Decision {
    let Some((table, drops)) = leaving.filter(|(_, drops)| !drops.is_empty()) else { return Ok(facts) };
    let mut after = tournament.with(&facts);
    for who in drops {
        let entrant = after.entrants().find(who)?;
        // In a later round it would cost them another match.
        after.current_match(entrant).filter(|one| one.id == table).ok_or(Refusal::Outdated)?;
        let dropped = drop_out(&after, who)?;
        after.try_out(&dropped);
        facts.extend(dropped);
    }
    Ok(facts)
}

pub(crate) fn reopening(one: &Match, reason: Option<String>) -> Fact {
    Fact::ResultSet { match_id: one.id, before: one.table().and_then(|table| table.result), after: None, reason }
}

/// Coming back only to stay out by a match that was never played is nobody's wish, unless they say so.
pub(crate) fn reinstate(tournament: &Tournament, who: Who, replay: Option<bool>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let name = || tournament.entrants().label(entrant.id);
    if entrant.disqualified {
        return Err(Refusal::Disqualified { name: name() });
    }
    let mut facts = return_of(tournament, entrant)?;
    let Some(lost) = tournament.forfeit_of(entrant) else { return Ok(facts) };
    if replay.unwrap_or(!entrant.is_active() && tournament.is_eliminated(entrant)) {
        let (round, table) = (lost.round, lost.table().map_or(0, |table| table.number));
        if lost.round == tournament.published_rounds() {
            tournament.require_no_draft()?;
        }
        let open =
            tournament.replayable(entrant).ok_or_else(|| Refusal::ForfeitStands { name: name(), round, table })?;
        facts.push(reopening(open, None));
    }
    Ok(facts)
}

pub(crate) fn return_of(tournament: &Tournament, entrant: &Entrant) -> Decision {
    let Status::Dropped { after_round } = entrant.status else { return Ok(vec![]) };
    if entrant.forgotten {
        return Err(Refusal::Forgotten { name: tournament.entrants().label(entrant.id) });
    }
    let went_on_without = entrant.stage == tournament.stage_index() && tournament.published_rounds() > after_round;
    let has_no_seat = match tournament.stage().system {
        System::League => !tournament.seated_after(entrant, 0),
        System::SingleElimination => !tournament.is_eliminated(entrant),
        System::Swiss | System::DoubleLoss => false,
    };
    if went_on_without && has_no_seat {
        return Err(Refusal::EntryClosed);
    }
    if !entrant.was_paired() {
        namesakes::require_only_place(tournament, entrant)?;
    }
    Ok(vec![Fact::Reinstated { entrant: entrant.id }])
}
