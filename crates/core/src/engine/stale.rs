//! A button acts on what its page showed, or not at all.

use crate::{Fact, MatchId, Refusal, Tournament};

impl Tournament {
    /// It tells that version from another of the same number, from before a restore or a failover.
    pub fn mark(&self, version: u64) -> Option<i64> {
        self.entry(version).map(|entry| entry.at.as_millisecond())
    }

    /// Refused if what those facts rest on has changed since the version that their sender saw.
    pub fn require_as_seen(&self, seen: u64, facts: &[Fact]) -> Result<(), Refusal> {
        // An undo names its entry, and checks for itself what has happened since.
        if facts.is_empty() || matches!(facts[0], Fact::Undid { .. }) {
            return Ok(());
        }
        let mut unseen = self.history_after(seen).flat_map(|entry| &entry.facts);
        let overtaken = unseen.any(|unseen| facts.iter().any(|fact| fact.subject().rests_on(self, fact, unseen)));
        if overtaken || seen > self.version() { Err(Refusal::Outdated) } else { Ok(()) }
    }

    /// Whether that fact put that match before the players. Commands that go by an entrant or a table's number find
    /// their match only when they are decided.
    pub(crate) fn brought(&self, unseen: &Fact, id: MatchId) -> bool {
        matches!(unseen, Fact::RoundPublished { round, .. } if self.any_match(id).is_some_and(|one| one.round == *round))
            || matches!(unseen, Fact::RoundMended(mend) if mend.added.iter().any(|one| one.id == id) || mend.restored.contains(&id))
    }
}
