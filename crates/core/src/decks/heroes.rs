//! Heroes chosen anew before each match, in a Race's extended format.

use super::{DeckSlot, Zone, key};
use crate::command::Decision;
use crate::{Actor, Change, Entrant, Fact, Field, Refusal, Tournament, Who, input};

impl Tournament {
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

/// Once the race has started, only an official can still record them.
pub(crate) fn choose_heroes(
    tournament: &Tournament,
    actor: &Actor,
    who: Who,
    seat: Option<Who>,
    typed: &[String],
) -> Decision {
    let (entrant, policy) = (tournament.entrants().find(who)?, &tournament.settings().decks);
    let allowed = tournament
        .rules()
        .deck
        .as_ref()
        .and_then(|rules| rules.heroes)
        .filter(|_| policy.extended)
        .ok_or(Refusal::HeroesFixed)?;
    let (slot, round) = (tournament.slot(entrant, seat)?, tournament.round_to_choose_for(entrant));
    let racing =
        tournament.open_table(entrant).and_then(|(one, _)| tournament.race(one.id)).is_some_and(|race| race.started);
    if racing && matches!(actor, Actor::Entrant { .. }) {
        return Err(Refusal::HeroesFixed);
    }
    input::within(Field::Heroes, typed.len() as u32, allowed.least.into()..=allowed.most.into())?;
    let mates = tournament.slots_of(entrant).filter(|&other| other != slot);
    let mut taken: Vec<String> =
        mates.flat_map(|other| tournament.heroes_in(other, round)).map(|hero| key(&hero)).collect();
    let mut heroes = Vec::new();
    for hero in typed {
        let card = input::text(Field::Heroes, hero)?;
        if policy.banned.iter().any(|banned| key(banned) == key(&card)) {
            return Err(Refusal::HeroBanned { card });
        }
        if taken.contains(&key(&card)) {
            return Err(Refusal::HeroTaken { card });
        }
        taken.push(key(&card));
        heroes.push(card);
    }
    let change = Change::of(tournament.heroes_chosen(slot, round).map(Vec::from), Some(heroes));
    Ok(change.map(|change| Fact::HeroesChosen { slot, round, change }).into_iter().collect())
}
