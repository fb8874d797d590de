//! How the facts of officials, entry and the floor change the state.

use super::Tournament;
use crate::judging::calls::Call;
use crate::judging::penalties::Penalty;
use crate::{MatchId, Official, TableNotes};

/// Undoing a creation leaves it in place as cancelled, so ids are never used again and none is ever taken away.
pub(super) fn put<T: Clone>(list: &mut Vec<T>, index: usize, value: &T) {
    match list.get_mut(index) {
        Some(known) => *known = value.clone(),
        None => list.push(value.clone()),
    }
}

pub(super) fn put_or_remove<K: Eq + std::hash::Hash, T: Clone>(
    map: &mut std::collections::HashMap<K, T>,
    key: K,
    value: Option<&T>,
) {
    match value {
        Some(value) => map.insert(key, value.clone()),
        None => map.remove(&key),
    };
}

impl Tournament {
    pub(super) fn put_official(&mut self, official: &Official) {
        put(&mut self.officials, official.id.index(), official);
    }

    pub(super) fn put_call(&mut self, call: &Call) {
        put(&mut self.calls, call.id.index(), call);
    }

    pub(super) fn put_penalty(&mut self, penalty: &Penalty) {
        put(&mut self.penalties, penalty.id.index(), penalty);
        if let Some(id) = penalty.entrant {
            let disqualified = self.penalties_of(id).any(Penalty::disqualifies);
            self.entrants.get_mut(id).disqualified = disqualified;
        }
    }

    /// A record says who has no place, and not why.
    pub(crate) fn set_placed(&mut self, id: crate::EntrantId, placed: bool) {
        self.entrants.get_mut(id).disqualified = !placed;
        self.standings.take();
    }

    pub(super) fn notes_mut(&mut self, id: MatchId) -> &mut TableNotes {
        self.notes.entry(id).or_default()
    }
}
