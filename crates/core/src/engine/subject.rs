//! Each subject owns its part of the state, and answers the same questions about each of its facts.

use std::collections::HashMap;

use super::undo::Undoing;
use crate::entrants::forgetting::typed::Visit;
use crate::{Change, Entry, Fact, Refusal, Tournament};

/// A pattern for one subject's facts, as `facts!(judging)`, or for all others, as `facts!(not judging)`. A match that
/// ends in the second has no wildcard, so a fact that is added here does not compile until its subject handles it.
#[macro_export]
macro_rules! facts {
    (setup) => {
        $crate::Fact::Created(_)
            | $crate::Fact::Configured { .. }
            | $crate::Fact::Announced(_)
            | $crate::Fact::AnnouncementEnds(_)
            | $crate::Fact::SuccessorOpened { .. }
            | $crate::Fact::Undid { .. }
    };
    (entrants) => {
        $crate::Fact::Registered { .. }
            | $crate::Fact::Renamed { .. }
            | $crate::Fact::MembersSet { .. }
            | $crate::Fact::Linked { .. }
            | $crate::Fact::Renumbered { .. }
            | $crate::Fact::NationSet { .. }
            | $crate::Fact::CodesSet { .. }
            | $crate::Fact::AgeSet { .. }
            | $crate::Fact::RepresentativeSet { .. }
            | $crate::Fact::BlockChosen { .. }
            | $crate::Fact::LinkReplaced { .. }
            | $crate::Fact::Removed { .. }
            | $crate::Fact::Restored { .. }
            | $crate::Fact::Dropped { .. }
            | $crate::Fact::Reinstated { .. }
            | $crate::Fact::RoundsMissed { .. }
            | $crate::Fact::Forgotten { .. }
            | $crate::Fact::Erased(_)
            | $crate::Fact::EligibilitySet(_)
            | $crate::Fact::AdmissionSet { .. }
    };
    (rounds) => {
        $crate::Fact::SheetImported { .. }
            | $crate::Fact::RoundsCleared
            | $crate::Fact::RoundPaired { .. }
            | $crate::Fact::RoundMended(_)
            | $crate::Fact::DraftDiscarded { .. }
            | $crate::Fact::Explained { .. }
            | $crate::Fact::RoundPublished { .. }
            | $crate::Fact::RoundUnpublished { .. }
            | $crate::Fact::ClockSet { .. }
            | $crate::Fact::LimitSet { .. }
    };
    (matches) => {
        $crate::Fact::ResultSet { .. }
            | $crate::Fact::MatchMoved { .. }
            | $crate::Fact::TimeExtended { .. }
            | $crate::Fact::Reported { .. }
            | $crate::Fact::Conceded { .. }
            | $crate::Fact::Absent { .. }
    };
    (systems) => {
        $crate::Fact::CutFixed(_)
            | $crate::Fact::CutWithdrawn
            | $crate::Fact::LeftOutSet { .. }
    };
    (judging) => {
        $crate::Fact::OfficialSet(_)
            | $crate::Fact::CallSet(_)
            | $crate::Fact::PenaltySet(_)
    };
    (decks) => {
        $crate::Fact::DeckSet { .. }
            | $crate::Fact::HeroesChosen { .. }
            | $crate::Fact::DeckCheckSet(_)
            | $crate::Fact::ProxySet(_)
    };
    (race) => {
        $crate::Fact::RaceTapped { .. }
            | $crate::Fact::TapSetAside { .. }
            | $crate::Fact::ClashHeard { .. }
            | $crate::Fact::ScoreSheetSet { .. }
    };
    (record) => {
        $crate::Fact::MixedIntoSeed { .. }
            | $crate::Fact::Closed
            | $crate::Fact::Reopened { .. }
            | $crate::Fact::Upheld
    };
    (draft) => {
        $crate::Fact::DraftDealt { .. }
            | $crate::Fact::DraftClockSet(_)
    };
    (till) => {
        $crate::Fact::PaidSet { .. }
            | $crate::Fact::Collected { .. }
            | $crate::Fact::ItemGiven { .. }
    };
    (not draft) => { $crate::facts!(setup, entrants, rounds, matches, systems, judging, decks, race, record, till) };
    (not till) => { $crate::facts!(setup, entrants, rounds, matches, systems, judging, decks, race, record, draft) };
    (not setup) => { $crate::facts!(entrants, rounds, matches, systems, judging, decks, race, record, till, draft) };
    (not entrants) => { $crate::facts!(setup, rounds, matches, systems, judging, decks, race, record, till, draft) };
    (not rounds) => { $crate::facts!(setup, entrants, matches, systems, judging, decks, race, record, till, draft) };
    (not matches) => { $crate::facts!(setup, entrants, rounds, systems, judging, decks, race, record, till, draft) };
    (not systems) => { $crate::facts!(setup, entrants, rounds, matches, judging, decks, race, record, till, draft) };
    (not judging) => { $crate::facts!(setup, entrants, rounds, matches, systems, decks, race, record, till, draft) };
    (not decks) => { $crate::facts!(setup, entrants, rounds, matches, systems, judging, race, record, till, draft) };
    (not race) => { $crate::facts!(setup, entrants, rounds, matches, systems, judging, decks, record, till, draft) };
    (not record) => { $crate::facts!(setup, entrants, rounds, matches, systems, judging, decks, race, till, draft) };
    ($first:ident, $($rest:ident),+) => { $crate::facts!($first) | $crate::facts!($($rest),+) };
}

pub(crate) trait Subject {
    /// It decides nothing, and cannot fail.
    fn apply(&self, tournament: &mut Tournament, fact: &Fact);

    /// Whether one from a file could be applied. `apply` trusts what it is given, so backups and records pass here first.
    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool;

    /// The fact that takes it back, unless something later rests on it.
    fn opposite(&self, tournament: &Tournament, undoing: &Undoing, fact: Fact) -> Result<Fact, Refusal>;

    /// Whether the standings must be worked out again, once it has been applied.
    fn moves_standings(&self, tournament: &Tournament, fact: &Fact) -> bool;

    /// Whether it must be refused if its sender had not seen that earlier fact, which may be of any subject.
    fn rests_on(&self, tournament: &Tournament, fact: &Fact, unseen: &Fact) -> bool;

    /// What the public record holds of it: only what a draw or the standings rest on. Name every field of what is
    /// public, so that a new one does not become so unasked.
    fn in_public(&self, tournament: &Tournament, publishing: &Publishing, fact: &Fact) -> Option<Fact>;

    /// Calls `erase` on each name and each text in which people write freely, saying whom it concerns. Name every field,
    /// so that a new one cannot escape.
    fn erase(&self, fact: &mut Fact, erase: Visit);
}

pub(crate) struct Publishing<'a> {
    pub(crate) entry: &'a Entry,
    /// Whether a cut goes by them.
    pub(crate) nations: bool,
}

impl Fact {
    pub(crate) fn subject(&self) -> &'static dyn Subject {
        match self {
            facts!(setup) => &crate::setup::state::Facts,
            facts!(entrants) => &crate::entrants::state::Facts,
            facts!(rounds) => &crate::rounds::state::Facts,
            facts!(matches) => &crate::matches::state::Facts,
            facts!(systems) => &crate::systems::state::Facts,
            facts!(judging) => &crate::judging::state::Facts,
            facts!(decks) => &crate::decks::state::Facts,
            facts!(race) => &crate::race::state::Facts,
            facts!(record) => &crate::record::state::Facts,
            facts!(till) => &crate::till::state::Facts,
            facts!(draft) => &crate::draft::state::Facts,
        }
    }
}

impl<T> Change<T> {
    pub(crate) fn both(&mut self) -> impl Iterator<Item = &mut T> {
        [&mut self.before, &mut self.after].into_iter()
    }
}

/// Undoing a creation leaves it in place as cancelled, so ids are never used again and none is ever taken away.
pub(crate) fn put<T: Clone>(list: &mut Vec<T>, index: usize, value: &T) {
    match list.get_mut(index) {
        Some(known) => *known = value.clone(),
        None => list.push(value.clone()),
    }
}

pub(crate) fn put_or_remove<K: Eq + std::hash::Hash, T: Clone>(map: &mut HashMap<K, T>, key: K, value: Option<&T>) {
    match value {
        Some(value) => map.insert(key, value.clone()),
        None => map.remove(&key),
    };
}
