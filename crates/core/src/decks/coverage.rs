//! How far a verdict goes: the rules that a deck was held to, and those that it could not be.

use serde::Serialize;

use super::{Deck, DeckRules, Gap, Zone};
use crate::DeckPolicy;
use crate::engine::limits;

/// A rule that a deck was held to, whether or not it kept it. It serialises as a [`super::Violation`] does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Check {
    Size { size: u32 },
    LeastSize { size: u32 },
    Total { size: u32 },
    ZoneExactly { zone: Zone, most: u16 },
    ZoneBetween { zone: Zone, least: u16, most: u16 },
    ZoneAtMost { zone: Zone, most: u16 },
    ZoneAtLeast { zone: Zone, least: u16 },
    Copies { most: u16 },
    CopiesOfNumber { most: u16 },
    OwnLimits,
    Heroes,
    RideDeck,
    Triggers,
    Sentinels,
    Nation,
    Names,
    Pool,
    Restrictions,
}

impl Check {
    /// That of the violations which it would find.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Size { .. }
            | Self::LeastSize { .. }
            | Self::Total { .. }
            | Self::ZoneExactly { .. }
            | Self::ZoneBetween { .. }
            | Self::ZoneAtMost { .. }
            | Self::ZoneAtLeast { .. } => "deck-size",
            Self::Copies { .. } | Self::CopiesOfNumber { .. } | Self::OwnLimits => "copies",
            Self::Heroes => "heroes",
            Self::RideDeck => "ride-deck",
            Self::Triggers => "triggers",
            Self::Sentinels => "sentinels",
            Self::Nation => "nation",
            Self::Names => "names",
            Self::Pool | Self::Restrictions => "restricted",
        }
    }
}

/// A rule that held for only some of the cards is not among them.
pub(super) fn checked(deck: &Deck, rules: &DeckRules, policy: &DeckPolicy, gaps: &[Gap]) -> Vec<Check> {
    let size = rules.size_in(policy);
    let mut checked = vec![match rules.or_more {
        true => Check::LeastSize { size },
        false if rules.zones.any_in_size() => Check::Total { size },
        false => Check::Size { size },
    }];
    let is_listed =
        |zone, optional: bool| !gaps.contains(&Gap::Unmarked { zone }) && (!optional || deck.count_in(zone) > 0);
    let zones = rules.zones.iter().filter(|&(zone, allowed)| is_listed(zone, allowed.optional));
    checked.extend(zones.filter_map(|(zone, allowed)| match (allowed.least, allowed.most) {
        (0, None) => None,
        (0, Some(most)) => Some(Check::ZoneAtMost { zone, most }),
        (least, None) => Some(Check::ZoneAtLeast { zone, least }),
        (least, Some(most)) if least == most => Some(Check::ZoneExactly { zone, most }),
        (least, Some(most)) => Some(Check::ZoneBetween { zone, least, most }),
    }));
    let lacks = |is: fn(&Gap) -> bool| !gaps.iter().any(is);
    let is_numbered = lacks(|gap| matches!(gap, Gap::Unnumbered { .. }));
    let is_described = lacks(|gap| matches!(gap, Gap::Undescribed { .. }));
    let is_known = deck.with_table && !deck.has_unknown_cards();
    let (most, limits_copies) = (rules.copies, is_numbered && u32::from(rules.copies) < limits::COPIES);
    let has_pool = !(policy.prefix.is_empty() && policy.sets.is_empty());
    let restricts = !(policy.banned.is_empty() && policy.limited.is_empty() && policy.groups.is_empty());
    let others = [
        (if rules.copies_by_number { Check::CopiesOfNumber { most } } else { Check::Copies { most } }, limits_copies),
        (Check::OwnLimits, limits_copies && !(rules.unlimited.is_empty() && rules.limits.is_empty())),
        (Check::Heroes, rules.heroes.is_some()),
        (Check::RideDeck, is_described && !rules.ride_deck.is_empty()),
        (Check::Triggers, is_described && rules.triggers.is_some()),
        (Check::Sentinels, is_described && rules.sentinels.is_some()),
        (Check::Nation, is_known && rules.one_nation),
        (Check::Names, is_known),
        (Check::Pool, has_pool && lacks(|gap| matches!(gap, Gap::Pool { .. } | Gap::NoPool))),
        (Check::Restrictions, restricts && is_numbered && lacks(|gap| matches!(gap, Gap::Unnamed { .. }))),
    ];
    checked.extend(others.into_iter().filter_map(|(check, was_made)| was_made.then_some(check)));
    checked
}

pub(super) fn gaps(deck: &Deck, rules: &DeckRules) -> Vec<Gap> {
    let counted = || deck.cards.iter().filter(|card| card.zone != Zone::Aside);
    let mut gaps: Vec<Gap> = deck.implied.map(|zone| Gap::Implied { zone }).into_iter().collect();
    let aside = deck.count_in(Zone::Aside);
    gaps.extend((rules.lists.is_some() && aside > 0).then_some(Gap::NotCounted { count: aside }));
    gaps.extend((!deck.with_table).then_some(if rules.lists.is_some() { Gap::NoCards } else { Gap::NoTable }));
    gaps.extend(counted().filter(|_| deck.with_table).filter_map(|found| {
        let card = found.name.clone();
        match (found.known, found.likeness.clone()) {
            (true, None) => None,
            (true, Some(written)) => Some(Gap::NumberOfAnother { card, code: found.code.clone(), written }),
            (false, Some(suggestion)) => Some(Gap::NearMiss { card, suggestion }),
            (false, None) => Some(Gap::UnknownCard { card }),
        }
    }));
    gaps.dedup();
    if rules.asks_for_traits() {
        let count = rules.summed(counted().filter(|card| !card.is_described())).len();
        gaps.extend((count > 0).then_some(Gap::Undescribed { count }));
        gaps.extend(counted().any(|card| !card.known && card.is_described()).then_some(Gap::PlayersWord));
    }
    gaps.extend(rules.unchecked.iter().map(|&what| Gap::NeedsCards { what }));
    gaps
}
