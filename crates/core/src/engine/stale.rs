//! A button acts on what its page showed, or not at all.

use std::num::ParseIntError;

use crate::{Fact, MatchId, Refusal, Tournament};

impl Tournament {
    /// It tells that version from another of the same number, from before a restore or a failover.
    pub fn mark(&self, version: u64) -> Option<i64> {
        self.entry(version).map(|entry| entry.at.as_millisecond())
    }

    /// What a form that shows this version sends back.
    pub fn as_seen(&self) -> String {
        format!("{}.{}", self.version(), self.mark(self.version()).unwrap_or_default())
    }

    /// Reads a version, with or without a dot and its mark. One of another history counts as later than any.
    pub fn version_seen(&self, seen: &str) -> Result<u64, ParseIntError> {
        let Some((version, mark)) = seen.split_once('.') else { return seen.parse() };
        let version = version.parse()?;
        Ok(if self.mark(version) == Some(mark.parse()?) { version } else { u64::MAX })
    }

    /// Refused if what those facts rest on has changed since the version that their sender saw.
    pub fn require_as_seen(&self, seen: u64, facts: &[Fact]) -> Result<(), Refusal> {
        if facts.is_empty() {
            return Ok(());
        }
        if seen > self.version() {
            return Err(Refusal::Outdated);
        }
        // An undo names its entry, and checks for itself what has happened since.
        if matches!(facts[0], Fact::Undid { .. }) {
            return Ok(());
        }
        let mut unseen = self.history_after(seen).flat_map(|entry| &entry.facts);
        let overtaken = unseen.any(|unseen| facts.iter().any(|fact| fact.subject().rests_on(self, fact, unseen)));
        if overtaken { Err(Refusal::Outdated) } else { Ok(()) }
    }

    /// Whether that fact put that match before the players. Commands that go by an entrant or a table's number find
    /// their match only when they are decided.
    pub(crate) fn brought(&self, unseen: &Fact, id: MatchId) -> bool {
        matches!(unseen, Fact::RoundPublished { round, .. } if self.any_match(id).is_some_and(|one| one.round == *round))
            || matches!(unseen, Fact::RoundMended(mend) if mend.added.iter().any(|one| one.id == id) || mend.restored.contains(&id))
    }
}
