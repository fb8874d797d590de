//! Those who join, or come back, while rounds are being played.

use std::collections::HashSet;

use crate::engine::command::Decision;
use crate::{Change, Entrant, EntrantId, EntrantState, Fact, Refusal, Round, Status, Tournament};

impl Tournament {
    /// Those who could play in the round that is going on, and have no seat in it.
    pub fn without_a_table(&self) -> Vec<&Entrant> {
        let playing = self
            .mendable_round()
            .ok()
            .filter(|round| self.settings().mirror.is_none() && round.published && !round.is_complete());
        let Some(round) = playing.filter(|round| round.seats < self.entrants().len()) else { return vec![] };
        let unseated = self.entrants().iter().filter(|one| self.current_match(one).is_none());
        unseated.filter(|one| self.may_play_in(one, round.number)).collect()
    }

    /// The rounds that count as lost because they were not there. None of them counts as having played.
    pub fn missed_by<'a>(&'a self, entrant: &'a Entrant) -> impl DoubleEndedIterator<Item = u32> {
        entrant.missed.iter().copied().filter(|&round| self.matches_of(entrant).all(|one| one.round != round))
    }
}

/// Floor rules 3.2.2: adds to a command's facts a loss for each round of a double-loss stage that those whom it brings
/// in have missed, or refuses where that would put them out.
pub(crate) fn with_missed_rounds(tournament: &Tournament, mut facts: Vec<Fact>) -> Decision {
    use Fact::{AdmissionSet, Configured, Registered, Reinstated, Restored, RoundMended};
    let brings_in = |fact: &Fact| {
        matches!(fact, Registered { .. } | Restored { .. } | Reinstated { .. } | AdmissionSet { .. })
            || matches!(fact, Configured { .. } | RoundMended(_))
    };
    let under_way = tournament.stage().system.counts_two_losses() && tournament.published_rounds() > 0;
    if !under_way || !facts.iter().any(brings_in) {
        return Ok(facts);
    }
    let mut after = tournament.with(&facts);
    let removed = facts.iter().flat_map(|fact| if let RoundMended(mend) = fact { &mend.removed[..] } else { &[] });
    let unseated: HashSet<EntrantId> =
        removed.filter_map(|&id| tournament.any_match(id)).flat_map(|one| one.entrants()).copied().collect();
    let by_setting = facts.iter().any(|fact| matches!(fact, Configured { .. }));
    let owing: Vec<_> = after
        .active()
        .filter_map(|entrant| {
            let known = tournament.has_entrant(&entrant.id) && tournament.entrants().is_listed(entrant.id);
            let before = known.then(|| &tournament.entrants()[entrant.id]);
            let was_in = before.is_some_and(|before| {
                matches!(tournament.state_of(before), EntrantState::In | EntrantState::Eliminated)
            });
            let since = match before.map(|before| before.status) {
                _ if was_in => unseated.contains(&entrant.id).then(|| tournament.rounds().len() as u32 - 1)?,
                Some(Status::Dropped { after_round }) if after.seated_after(entrant, 0) => after_round,
                _ => 0,
            };
            Some((entrant.id, !was_in && !by_setting, missed_since(&after, entrant, since)?))
        })
        .collect();
    for (entrant, asked, change) in owing {
        facts.push(Fact::RoundsMissed { entrant, change });
        after.try_out(&facts[facts.len() - 1..]);
        if asked && after.is_eliminated(&after.entrants()[entrant]) {
            return Err(Refusal::TooLate { name: after.entrants().label(entrant) });
        }
    }
    Ok(facts)
}

fn missed_since(tournament: &Tournament, entrant: &Entrant, since: u32) -> Option<Change<Vec<u32>>> {
    let is_missed = |round: &&Round| {
        round.published
            && round.number > since.max(tournament.first_round() - 1)
            && tournament.block_of(entrant).is_none_or(|block| round.is_open_to(block))
            && tournament.matches_of(entrant).all(|one| one.round != round.number)
    };
    let mut missed = entrant.missed.clone();
    missed.extend(tournament.rounds().iter().filter(is_missed).map(|round| round.number));
    missed.sort_unstable();
    missed.dedup();
    Change::of(entrant.missed.clone(), missed)
}
