//! The zones that a ruleset gives a deck beside its main one, and whether a deck fills them rightly.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Deck, DeckRules, Gap, Judgement, Violation, Zone};
use crate::DeckPolicy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Zones {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commander: Option<ZoneRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<ZoneRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sideboard: Option<ZoneRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub don: Option<ZoneRules>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ZoneRules {
    #[serde(default)]
    pub least: u16,
    /// Left out, any number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most: Option<u16>,
    /// Whether its cards count towards the deck's `size`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_size: bool,
    /// Whether a list may leave it out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
    /// Whether its cards are free of the limit on copies.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub any_copies: bool,
}

impl ZoneRules {
    pub fn holds(self, count: u32) -> bool {
        count >= self.least.into() && self.most.is_none_or(|most| count <= most.into())
    }

    fn is_needed(self) -> bool {
        self.least > 0 && !self.optional
    }
}

impl Zones {
    pub fn iter(&self) -> impl Iterator<Item = (Zone, ZoneRules)> + use<> {
        let all = [
            (Zone::Commander, self.commander),
            (Zone::Leader, self.leader),
            (Zone::Sideboard, self.sideboard),
            (Zone::Don, self.don),
        ];
        all.into_iter().filter_map(|(zone, rules)| Some((zone, rules?)))
    }

    pub fn get(&self, zone: Zone) -> Option<ZoneRules> {
        self.iter().find_map(|(own, rules)| (own == zone).then_some(rules))
    }

    pub(super) fn any_in_size(&self) -> bool {
        self.iter().any(|(_, rules)| rules.in_size)
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}

impl DeckRules {
    /// Cards under a heading that the game does not have are in the deck all the same, unless it is a sideboard.
    fn counts_in_size(&self, zone: Zone) -> bool {
        match zone {
            Zone::Main => true,
            Zone::Ride => self.ride_deck.is_empty(),
            Zone::Heroes => self.heroes.is_none(),
            Zone::Aside => false,
            _ => self.zones.get(zone).map_or(zone != Zone::Sideboard, |rules| rules.in_size),
        }
    }

    /// Of the cards that count towards it, which a ride deck's never do.
    pub(super) fn size_in(&self, policy: &DeckPolicy) -> u32 {
        let ride = if self.has_ride_deck_apart(policy) { 0 } else { self.ride_deck.len() as u32 };
        u32::from(self.size).saturating_sub(ride)
    }

    pub(super) fn limits_copies_in(&self, zone: Zone) -> bool {
        matches!(zone, Zone::Main | Zone::Ride) || self.zones.get(zone).is_some_and(|rules| !rules.any_copies)
    }
}

/// The deck's size, and each zone's.
pub(super) fn judge(deck: &Deck, rules: &DeckRules, policy: &DeckPolicy, found: &mut Judgement) {
    let size = rules.size_in(policy);
    let mut count: u32 = deck.cards.iter().filter(|card| rules.counts_in_size(card.zone)).map(|card| card.count).sum();
    let singles = deck.in_zone(Zone::Main).filter(|card| card.count == 1).count();
    let mut wrong = Vec::new();
    for (zone, allowed) in rules.zones.iter() {
        let (held, least) = (deck.count_in(zone), u32::from(allowed.least));
        // Many exports put a commander or a leader among the other cards, where only a card table could find it.
        let may_be_unmarked = zone.leads() && singles >= allowed.least.into() && (allowed.in_size || count > size);
        if held == 0 && allowed.is_needed() && may_be_unmarked {
            found.gaps.push(Gap::Unmarked { zone });
            count = count.saturating_sub(if allowed.in_size { 0 } else { least });
        } else if held == 0 && allowed.is_needed() {
            wrong.push(Violation::NoZone { zone });
        } else if held > 0 && held < least {
            wrong.push(Violation::TooFewInZone { zone, count: held, least });
        } else if let Some(most) = allowed.most.map(u32::from).filter(|&most| held > most) {
            wrong.push(Violation::TooManyInZone { zone, count: held, most });
        }
    }
    found.violations.extend(match rules.or_more {
        true => (count < size).then_some(Violation::TooFewCards { count, least: size }),
        false if rules.zones.any_in_size() => (count != size).then_some(Violation::WrongTotal { count, size }),
        false => (count != size).then_some(Violation::WrongSize { count, size }),
    });
    found.violations.extend(wrong);
}
