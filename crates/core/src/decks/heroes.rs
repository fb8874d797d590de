//! Heroes chosen anew before each match, in a Race's extended format.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Deck, DeckCard, DeckSlot, Zone, key};
use crate::engine::command::Decision;
use crate::engine::input;
use crate::{Actor, Change, Entrant, Fact, Field, Refusal, Tournament, Who};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroChoice {
    pub seat: Option<Who>,
    pub heroes: Vec<String>,
}

impl Tournament {
    /// Their list, with the heroes that they play in that round.
    pub fn deck_in(&self, slot: DeckSlot, round: u32) -> Option<Deck> {
        let listed = self.deck(slot)?;
        if !self.settings().decks.extended {
            return Some(listed.clone());
        }
        let hero = |name: String| {
            let known = listed.in_zone(Zone::Heroes).find(|card| key(&card.name) == key(&name)).cloned();
            known.unwrap_or(DeckCard {
                count: 1,
                name,
                zone: Zone::Heroes,
                code: String::new(),
                known: false,
                traits: Default::default(),
                printings: vec![],
                likeness: None,
            })
        };
        let rest = listed.cards.iter().filter(|card| card.zone != Zone::Heroes).cloned();
        Some(Deck { cards: self.heroes_in(slot, round).into_iter().map(hero).chain(rest).collect(), ..listed.clone() })
    }

    /// The round that a choice made now is for: that of their open match, or else the next.
    pub fn round_to_choose_for(&self, entrant: &Entrant) -> u32 {
        self.published_rounds() + u32::from(self.open_table(entrant).is_none())
    }

    /// In the limited format they are the list's. In the extended one a choice stands until the next is made. A list counts
    /// as the first choice. Should two hold one hero, the later choice keeps it, and of two lists the earlier seat's.
    pub fn heroes_in(&self, slot: DeckSlot, round: u32) -> Vec<String> {
        let listed = |slot| -> Vec<String> {
            let heroes = self.deck(slot).into_iter().flat_map(|deck| deck.in_zone(Zone::Heroes));
            heroes.map(|hero| hero.name.clone()).collect()
        };
        if !self.settings().decks.extended {
            return listed(slot);
        }
        let latest =
            |slot| (1..=round).rev().find_map(|round| Some((round, self.heroes_chosen(slot, round)?.to_vec())));
        let (since, mut heroes) = latest(slot).unwrap_or_else(|| (0, listed(slot)));
        for mate in self.slots_of(&self.entrants()[slot.entrant]).filter(|&other| other != slot) {
            let chosen = (since + 1..=round).filter_map(|round| self.heroes_chosen(mate, round)).flatten();
            let mut taken: Vec<String> = chosen.map(|hero| key(hero)).collect();
            if since == 0 && self.seat_of(mate) < self.seat_of(slot) && latest(mate).is_none() {
                taken.extend(listed(mate).iter().map(|hero| key(hero)));
            }
            heroes.retain(|hero| !taken.contains(&key(hero)));
        }
        heroes
    }
}

/// All of them or none, so that team-mates can swap. Once the race has started, only an official can still record them.
pub(crate) fn choose_heroes(tournament: &Tournament, actor: &Actor, who: Who, choices: &[HeroChoice]) -> Decision {
    let (entrant, policy) = (tournament.entrants().find(who)?, &tournament.settings().decks);
    let allowed = tournament
        .rules()
        .deck
        .as_ref()
        .and_then(|rules| rules.heroes)
        .filter(|_| policy.extended)
        .ok_or(Refusal::HeroesFixed)?;
    let round = tournament.round_to_choose_for(entrant);
    let slots: Vec<_> = choices.iter().map(|choice| tournament.slot(entrant, choice.seat)).collect::<Result<_, _>>()?;
    if slots.iter().collect::<HashSet<_>>().len() < slots.len() {
        return Err(Refusal::SeatTwice);
    }
    let racing =
        tournament.open_table(entrant).and_then(|(one, _)| tournament.race(one.id)).is_some_and(|race| race.started);
    if racing && matches!(actor, Actor::Entrant { .. }) {
        return Err(Refusal::HeroesFixed);
    }
    let mates = tournament.slots_of(entrant).filter(|other| !slots.contains(other));
    let mut taken: Vec<String> =
        mates.flat_map(|other| tournament.heroes_in(other, round)).map(|hero| key(&hero)).collect();
    let mut facts = Vec::new();
    for (&slot, HeroChoice { heroes: typed, .. }) in slots.iter().zip(choices) {
        if typed.is_empty() && choices.len() > 1 {
            let member = entrant.members.iter().find(|member| member.id == slot.member);
            let name = member.map_or(&entrant.name, |member| &member.name).clone();
            return Err(Refusal::NoHeroes { name, seat: tournament.seat_of(slot).unwrap_or_default() + 1 });
        }
        input::within(Field::Heroes, typed.len() as u32, allowed.least.into()..=allowed.most.into())?;
        let heroes: Vec<String> =
            typed.iter().map(|hero| input::text(Field::Heroes, hero)).collect::<Result<_, _>>()?;
        for card in heroes.iter().cloned() {
            if policy.banned.iter().any(|banned| key(banned) == key(&card)) {
                return Err(Refusal::HeroBanned { card });
            }
            if taken.contains(&key(&card)) {
                return Err(Refusal::HeroTaken { card });
            }
            taken.push(key(&card));
        }
        let change = Change::of(tournament.heroes_chosen(slot, round).map(Vec::from), Some(heroes));
        facts.extend(change.map(|change| Fact::HeroesChosen { slot, round, change }));
    }
    Ok(facts)
}

/// For an undo: a team-mate may have taken one of the earlier heroes since.
pub(crate) fn require_own_heroes(tournament: &Tournament, facts: &[Fact]) -> Result<(), Refusal> {
    let Some((team, round)) = facts.iter().find_map(|fact| match fact {
        Fact::HeroesChosen { slot, round, .. } => Some((&tournament.entrants()[slot.entrant], *round)),
        _ => None,
    }) else {
        return Ok(());
    };
    let (after, mut seen) = (tournament.with(facts), HashSet::new());
    let mut chosen = after.slots_of(team).filter_map(|slot| after.heroes_chosen(slot, round)).flatten();
    if chosen.all(|hero| seen.insert(key(hero))) { Ok(()) } else { Err(Refusal::ChangedSince) }
}
