//! A button acts on what its page showed, or not at all.

use crate::race::Move;
use crate::{Fact, MatchId, Refusal, Tournament};

impl Tournament {
    /// Refused if what those facts rest on has changed since the version that their sender saw.
    pub fn require_as_seen(&self, seen: u64, facts: &[Fact]) -> Result<(), Refusal> {
        // An undo names its entry, and checks for itself what has happened since.
        if facts.is_empty() || matches!(facts[0], Fact::Undid { .. }) {
            return Ok(());
        }
        let since = usize::try_from(seen).ok().and_then(|seen| self.history().get(seen..)).ok_or(Refusal::Outdated)?;
        let mut unseen = since.iter().flat_map(|entry| &entry.facts);
        let overtaken = unseen.any(|unseen| facts.iter().any(|fact| self.rests_on(fact, unseen)));
        if overtaken { Err(Refusal::Outdated) } else { Ok(()) }
    }

    fn rests_on(&self, fact: &Fact, unseen: &Fact) -> bool {
        use Fact as F;
        // Commands that go by an entrant or a table's number find their match only when they are decided.
        let is_new = |id: MatchId| match unseen {
            F::RoundPublished { round, .. } => self.any_match(id).is_some_and(|one| one.round == *round),
            F::RoundMended(mend) => mend.added.iter().any(|one| one.id == id) || mend.restored.contains(&id),
            _ => false,
        };
        match (fact, unseen) {
            (F::ResultSet { match_id, .. }, F::ResultSet { match_id: other, .. }) => match_id == other,
            (F::Conceded { match_id, side, .. }, F::Conceded { match_id: other, side: theirs, .. }) => {
                (match_id, side) == (other, theirs)
            }
            // Two judges at one table would otherwise give it twice.
            (F::PenaltySet(change), F::PenaltySet(other)) => {
                let given = [change, other].map(|change| change.after.as_ref().filter(|_| change.before.is_none()));
                matches!(given, [Some(one), Some(other)] if (one.entrant, &one.infraction) == (other.entrant, &other.infraction) && one.entrant.is_some())
            }
            (F::AdmissionSet { entrant, change }, F::AdmissionSet { entrant: other, change: theirs }) => {
                entrant == other
                    && change.before.waiting != change.after.waiting
                    && theirs.before.in_doubt
                    && !theirs.after.in_doubt
            }
            (F::ResultSet { match_id, .. } | F::Conceded { match_id, .. }, _) => is_new(*match_id),
            (F::PenaltySet(change), F::ResultSet { match_id, .. }) => {
                change.before.is_some() && change.after.iter().any(|one| one.served_at == Some(*match_id))
            }
            (F::PenaltySet(change), _) => change.after.as_ref().and_then(|one| one.served_at).is_some_and(is_new),
            (F::DeckCheckSet(change), _) => {
                change.after.as_ref().is_some_and(|one| !one.at_random && is_new(one.match_id))
            }
            (F::CallSet(change), _) => change
                .after
                .as_ref()
                .filter(|call| call.caller.is_none())
                .and_then(|call| call.match_id)
                .is_some_and(is_new),
            (F::RaceTapped { match_id, tap, .. }, F::RaceTapped { match_id: other, .. }) => {
                match_id == other && tap.does == Move::TakeBack
            }
            (F::ClashHeard { match_id, .. }, F::TapSetAside { match_id: other, .. }) => match_id == other,
            (F::RoundPublished { round, .. } | F::DraftDiscarded { round }, F::RoundPaired { round: other, .. }) => {
                round == other
            }
            (F::RoundPublished { round, .. } | F::DraftDiscarded { round }, F::RoundMended(mend)) => {
                *round == mend.round
            }
            (F::CutFixed(_), F::Dropped { .. } | F::Reinstated { .. } | F::LeftOutSet { .. } | F::NationSet { .. })
            | (F::CutFixed(_) | F::Closed, F::ResultSet { .. } | F::Configured { .. } | F::CutFixed(_))
            | (F::Closed, F::Reopened { .. } | F::CallSet(_) | F::PenaltySet(_))
            | (F::Configured { .. }, F::Configured { .. } | F::CutFixed(_))
            | (F::Renumbered { by_lot: false, .. }, F::Renumbered { .. })
            | (F::EligibilitySet(_), F::EligibilitySet(_)) => true,
            (F::Renamed { entrant, .. }, F::Renamed { entrant: other, .. })
            | (F::MembersSet { entrant, .. }, F::MembersSet { entrant: other, .. }) => entrant == other,
            (F::DeckSet { slot, .. }, F::DeckSet { slot: other, .. }) => slot == other,
            (F::HeroesChosen { slot, .. }, F::HeroesChosen { slot: other, .. }) => slot == other,
            (F::HeroesChosen { slot, round, .. }, F::ResultSet { match_id, .. }) => self
                .any_match(*match_id)
                .is_some_and(|one| one.round < *round && one.entrants().contains(&slot.entrant)),
            (F::OfficialSet(change), F::OfficialSet(other)) => {
                let ids =
                    [change, other].map(|change| change.after.as_ref().filter(|one| one.serves()).map(|one| one.id));
                ids[0].is_some() && ids[0] == ids[1]
            }
            _ => false,
        }
    }
}
