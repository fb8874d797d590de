//! The state of decks, and what each of their facts does to it.

use std::collections::HashMap;
use std::sync::Arc;

use crate::decks::{DeckCheck, DeckSlot, HandedIn, Proxy};
use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject, put, put_or_remove};
use crate::engine::undo::{Undoing, reversed, reversed_or};
use crate::entrants::forgetting::typed::{Typed, Visit};
use crate::{Fact, Match, Refusal, Tournament, facts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Decks {
    lists: HashMap<DeckSlot, HandedIn>,
    /// By round.
    heroes: HashMap<(DeckSlot, u32), Vec<String>>,
    checks: Vec<DeckCheck>,
    proxies: Vec<Proxy>,
}

impl Tournament {
    pub fn handed_in(&self, slot: DeckSlot) -> Option<&HandedIn> {
        self.decks.lists.get(&slot)
    }

    /// For that very round.
    pub fn heroes_chosen(&self, slot: DeckSlot, round: u32) -> Option<&[String]> {
        self.decks.heroes.get(&(slot, round)).map(Vec::as_slice)
    }

    /// Oldest first.
    pub fn deck_checks(&self) -> &[DeckCheck] {
        &self.decks.checks
    }

    pub fn proxies(&self) -> &[Proxy] {
        &self.decks.proxies
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::DeckSet { slot, change } => put_or_remove(&mut tournament.decks.lists, *slot, change.after.as_ref()),
            Fact::HeroesChosen { slot, round, change } => {
                put_or_remove(&mut tournament.decks.heroes, (*slot, *round), change.after.as_ref())
            }
            Fact::DeckCheckSet(change) => {
                change.after.iter().for_each(|check| put(&mut tournament.decks.checks, check.id.index(), check))
            }
            Fact::ProxySet(change) => {
                change.after.iter().for_each(|proxy| put(&mut tournament.decks.proxies, proxy.id.index(), proxy))
            }
            facts!(not decks) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::DeckSet { slot, change } => {
                let mut decks = change.before.iter().chain(&change.after).filter_map(|list| list.deck.as_deref());
                let total =
                    |deck: &crate::decks::Deck| deck.cards.iter().map(|card| u64::from(card.count)).sum::<u64>();
                tournament.has_entrant(&slot.entrant)
                    && decks.all(|deck| total(deck) <= limits::DECK_LINES as u64 * u64::from(limits::COPIES))
            }
            Fact::HeroesChosen { slot, .. } => tournament.has_entrant(&slot.entrant),
            Fact::DeckCheckSet(change) => change
                .before
                .iter()
                .chain(&change.after)
                .all(|one| one.id.index() <= tournament.decks.checks.len() && tournament.knows(&one.by)),
            Fact::ProxySet(change) => change.before.iter().chain(&change.after).all(|one| {
                one.id.index() <= tournament.decks.proxies.len()
                    && tournament.has_entrant(&one.entrant)
                    && tournament.knows(&one.by)
            }),
            facts!(not decks) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, _: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::DeckSet { slot, change } => {
                Fact::DeckSet { slot, change: reversed(change, tournament.handed_in(slot).cloned())? }
            }
            Fact::HeroesChosen { slot, round, change } => Fact::HeroesChosen {
                slot,
                round,
                change: reversed(change, tournament.heroes_chosen(slot, round).map(Vec::from))?,
            },
            Fact::DeckCheckSet(change) => {
                let now = change.after.as_ref().and_then(|check| tournament.deck_check(check.id));
                Fact::DeckCheckSet(reversed_or(change, now, |check| DeckCheck { cancelled: true, ..check })?)
            }
            Fact::ProxySet(change) => {
                let now = change.after.as_ref().and_then(|proxy| tournament.proxy(proxy.id));
                Fact::ProxySet(reversed_or(change, now, |proxy| Proxy { returned: true, ..proxy })?)
            }
            facts!(not decks) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::DeckSet { .. } | Fact::HeroesChosen { .. } | Fact::DeckCheckSet(_) | Fact::ProxySet(_) => false,
            facts!(not decks) => false,
        }
    }

    fn rests_on(&self, tournament: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::DeckSet { slot, .. } => matches!(unseen, Fact::DeckSet { slot: other, .. } if slot == other),
            Fact::HeroesChosen { slot, round, .. } => {
                let was_theirs = |one: &Match| one.round < *round && one.entrants().contains(&slot.entrant);
                matches!(unseen, Fact::HeroesChosen { slot: other, .. } if slot == other)
                    || matches!(unseen, Fact::ResultSet { match_id, .. } if tournament.any_match(*match_id).is_some_and(was_theirs))
            }
            Fact::DeckCheckSet(change) => {
                change.after.iter().any(|one| !one.at_random && tournament.brought(unseen, one.match_id))
            }
            Fact::ProxySet(_) => false,
            facts!(not decks) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        match fact {
            Fact::DeckSet { .. } | Fact::HeroesChosen { .. } | Fact::DeckCheckSet(_) | Fact::ProxySet(_) => None,
            facts!(not decks) => None,
        }
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::DeckSet { slot, change } => {
                for HandedIn { deck, reason, accepted: _, unlocked: _ } in change.both().flatten() {
                    let texts = deck.iter_mut().map(|deck| &mut Arc::make_mut(deck).title).chain([reason]);
                    texts.for_each(|text| erase(Typed::of(slot.entrant), text));
                }
            }
            Fact::DeckCheckSet(change) => {
                for DeckCheck { finding, match_id, by, id: _, at_random: _, started_at: _, cancelled: _ } in
                    change.both().flatten()
                {
                    finding.iter_mut().for_each(|finding| erase(Typed::at(*match_id), finding));
                    by.erase(erase);
                }
            }
            Fact::ProxySet(change) => {
                for Proxy { by, id: _, entrant: _, card: _, returned: _ } in change.both().flatten() {
                    by.erase(erase);
                }
            }
            Fact::HeroesChosen { slot: _, round: _, change: _ } => {}
            facts!(not decks) => {}
        }
    }
}
