//! People who may be one.

use std::collections::{BTreeSet, HashMap};

use super::Shop;
use super::lookalikes::Lookalikes;
use crate::PersonId;
use crate::entrants::namesakes::plain_contact;

impl Shop {
    pub(super) fn lookalikes(&self) -> Lookalikes<PersonId> {
        Lookalikes::of(self.people().flat_map(|(id, person)| person.details.names().map(move |name| (name, id))))
    }

    /// Pairs with similar names or the same id in a game, who never met in one event. The first has played more.
    /// A contact alone is no sign, since a family shares one.
    pub fn likely_duplicates(&self, most: usize) -> Vec<[PersonId; 2]> {
        let (lookalikes, mut by_player_id, mut pairs) = (self.lookalikes(), HashMap::new(), BTreeSet::new());
        let is_apart = |own, other| self.person(own).is_some_and(|(_, one)| one.apart_from.contains(&other));
        for (id, person) in self.people() {
            let ids = person.details.player_ids.iter().map(|(game, own)| (game, plain_contact(own)));
            let same_id: Vec<_> = ids.filter_map(|own| by_player_id.insert(own, id)).collect();
            let alike = person.details.names().flat_map(|name| lookalikes.like(name)).copied();
            for other in alike.chain(same_id).filter(|&other| other < id) {
                if !is_apart(id, other) && !is_apart(other, id) && self.shared_event(id, other).is_none() {
                    pairs.insert(if self.played(id).count() > self.played(other).count() {
                        [id, other]
                    } else {
                        [other, id]
                    });
                }
            }
            if pairs.len() >= most {
                break;
            }
        }
        pairs.into_iter().take(most).collect()
    }
}
