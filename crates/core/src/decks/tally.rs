//! Which nations, heroes, commanders or leaders were played, and how they did.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{Deck, key};
use crate::{Outcome, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Showing {
    /// A nation, a hero, a leader, or a deck's commanders.
    pub name: String,
    /// How many players used it.
    pub decks: u32,
    /// Their matches with it, without byes. In a team, the team's.
    pub played: u32,
    pub won: u32,
}

impl Tournament {
    /// The most played first.
    pub fn showings(&self) -> Vec<Showing> {
        let by_heroes = self.rules().deck.as_ref().is_some_and(|rules| rules.heroes.is_some());
        let mut all: BTreeMap<String, Showing> = BTreeMap::new();
        for slot in self.deck_slots() {
            let entrant = &self.entrants()[slot.entrant];
            let own = self.deck(slot).map(Deck::known_as).filter(|name| !name.is_empty());
            let nation: Vec<String> =
                own.or(entrant.nation.clone().filter(|_| !self.has_teams())).into_iter().collect();
            let used = |round| if by_heroes { self.heroes_in(slot, round) } else { nation.clone() };
            let results = self
                .played_by(entrant)
                .filter(|played| !played.opponents.is_empty())
                .map(|played| (played.round, Some(played.outcome)));
            let mut counted = HashSet::new();
            for (round, outcome) in [(1, None)].into_iter().chain(results) {
                for name in used(round) {
                    let showing =
                        all.entry(key(&name)).or_insert_with(|| Showing { name: name.clone(), ..Showing::default() });
                    showing.decks += u32::from(counted.insert(key(&name)));
                    showing.played += u32::from(outcome.is_some());
                    showing.won += u32::from(outcome == Some(Outcome::Win));
                }
            }
        }
        let mut all: Vec<Showing> = all.into_values().collect();
        all.sort_by_key(|showing| std::cmp::Reverse(showing.decks));
        all
    }
}
