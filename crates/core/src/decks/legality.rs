//! Whether a deck obeys the rules of construction. Floor rules 3.3.1.1; Race Against the Shadow, on decks.

use jiff::civil::Date;
use serde::Serialize;

use super::{Check, Deck, DeckCard, DeckRules, Kind, Trigger, Unchecked, Zone, copies, coverage, pool, zones};
use crate::DeckPolicy;

/// A broken rule. It serialises as a `rule` and the values that its message speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Violation {
    TooFewCards { count: u32, least: u32 },
    WrongSize { count: u32, size: u32 },
    WrongTotal { count: u32, size: u32 },
    NoZone { zone: Zone },
    TooFewInZone { zone: Zone, count: u32, least: u32 },
    TooManyInZone { zone: Zone, count: u32, most: u32 },
    Copies { card: String, count: u32, most: u32 },
    HeroCount { count: u32, least: u8, most: u8 },
    HeroTwice { card: String },
    HeroTwiceInTeam { card: String },
    NotAHero { card: String },
    NoRideDeck,
    RideDeck { grades: String },
    NotAUnit { card: String },
    TriggerCount { count: u32, size: u32 },
    TriggerType { trigger: Trigger, count: u32, most: u32 },
    Sentinels { count: u32, most: u32 },
    Nations { nations: String },
    Banned { card: String },
    Limited { card: String, count: u32, most: u32 },
    OneOfGroup { cards: String },
    OutsidePool { card: String },
    NotReleased { card: String, day: String },
}

/// Something that could not be checked, which makes no deck illegal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gap {
    /// The game or the event has no deck rules, so nothing was checked.
    NoRules,
    NoTable,
    UnknownCard {
        card: String,
    },
    NearMiss {
        card: String,
        suggestion: String,
    },
    NumberOfAnother {
        card: String,
        code: String,
        written: String,
    },
    Undescribed {
        count: usize,
    },
    PlayersWord,
    Pool {
        card: String,
        count: usize,
    },
    /// The game has no card table at all.
    NoCards,
    NeedsCards {
        what: Unchecked,
    },
    NoPool,
    /// The list does not say which of its cards is in that zone.
    Unmarked {
        zone: Zone,
    },
    Implied {
        zone: Zone,
    },
    NotCounted {
        count: u32,
    },
    Unnumbered {
        card: String,
        count: usize,
    },
    /// The event restricts this card by its name, and the list has cards with only a number.
    Unnamed {
        card: String,
    },
}

impl Gap {
    /// Whether every list of the event has it.
    pub fn is_general(&self) -> bool {
        matches!(self, Self::NoTable | Self::NoCards | Self::NeedsCards { .. } | Self::NoPool)
    }

    /// Whether the list has another reading, by which it might break a rule.
    fn is_a_doubt(&self) -> bool {
        matches!(
            self,
            Self::Unmarked { .. }
                | Self::Implied { zone: Zone::Main | Zone::Aside }
                | Self::Unnumbered { .. }
                | Self::Unnamed { .. }
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    pub violations: Vec<Violation>,
    pub gaps: Vec<Gap>,
    pub checked: Vec<Check>,
}

impl Judgement {
    pub fn without_rules() -> Self {
        Self { gaps: vec![Gap::NoRules], ..Self::default() }
    }

    /// Whether someone must look at the list before it is accepted.
    pub fn is_unclear(&self) -> bool {
        self.gaps.iter().any(Gap::is_a_doubt)
    }

    /// None where there were no rules to go by.
    pub fn is_legal(&self) -> Option<bool> {
        (!self.gaps.contains(&Gap::NoRules)).then_some(self.violations.is_empty())
    }
}

impl Violation {
    /// The stable name of the kind of rule.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooFewCards { .. }
            | Self::WrongSize { .. }
            | Self::WrongTotal { .. }
            | Self::NoZone { .. }
            | Self::TooFewInZone { .. }
            | Self::TooManyInZone { .. } => "deck-size",
            Self::Copies { .. } => "copies",
            Self::HeroCount { .. } | Self::HeroTwice { .. } | Self::HeroTwiceInTeam { .. } | Self::NotAHero { .. } => {
                "heroes"
            }
            Self::NoRideDeck | Self::RideDeck { .. } | Self::NotAUnit { .. } => "ride-deck",
            Self::TriggerCount { .. } | Self::TriggerType { .. } => "triggers",
            Self::Sentinels { .. } => "sentinels",
            Self::Nations { .. } => "nation",
            Self::Banned { .. }
            | Self::Limited { .. }
            | Self::OneOfGroup { .. }
            | Self::OutsidePool { .. }
            | Self::NotReleased { .. } => "restricted",
        }
    }
}

/// `day` is the event's, for cards that have a release day.
pub fn judge(deck: &Deck, rules: &DeckRules, policy: &DeckPolicy, day: Option<Date>) -> Judgement {
    if !policy.constructed {
        return Judgement::without_rules();
    }
    let mut found = Judgement::default();
    zones::judge(deck, rules, policy, &mut found);
    copies::judge(deck, rules, &mut found);
    found.violations.extend(heroes(deck, rules, policy));
    found.violations.extend(ride_deck(deck, rules, policy));
    found.violations.extend(triggers_and_sentinels(deck, rules));
    let nations = deck.nations();
    found
        .violations
        .extend((rules.one_nation && nations.len() > 1).then(|| Violation::Nations { nations: nations.join(", ") }));
    found.gaps.extend(coverage::gaps(deck, rules));
    pool::judge(deck, rules, policy, day, &mut found);
    found.checked = coverage::checked(deck, rules, policy, &found.gaps);
    found
}

/// In the extended format heroes are chosen before each match, so a list needs none.
fn heroes(deck: &Deck, rules: &DeckRules, policy: &DeckPolicy) -> Vec<Violation> {
    let (Some(allowed), count) = (rules.heroes, deck.count_in(Zone::Heroes)) else { return vec![] };
    let fits = (allowed.least.into()..=allowed.most.into()).contains(&count) || policy.extended && count == 0;
    let repeated = rules.summed(deck.in_zone(Zone::Heroes)).into_values().filter(|&(_, count)| count > 1);
    let impostors = deck.in_zone(Zone::Heroes).filter(|card| card.known && card.traits.kind != Some(Kind::Hero));
    let count = (!fits).then_some(Violation::HeroCount { count, least: allowed.least, most: allowed.most });
    let repeated = repeated.map(|(card, _)| Violation::HeroTwice { card: card.name.clone() });
    count
        .into_iter()
        .chain(repeated)
        .chain(impostors.map(|card| Violation::NotAHero { card: card.name.clone() }))
        .collect()
}

fn ride_deck(deck: &Deck, rules: &DeckRules, policy: &DeckPolicy) -> Vec<Violation> {
    let mut cards: Vec<&DeckCard> =
        deck.in_zone(Zone::Ride).flat_map(|card| std::iter::repeat_n(card, card.count as usize)).collect();
    if rules.ride_deck.is_empty() || cards.is_empty() {
        return (!rules.ride_deck.is_empty()).then_some(Violation::NoRideDeck).into_iter().collect();
    }
    let could_be_crest = |card: &&DeckCard| {
        card.traits.kind == Some(Kind::Crest) || !card.is_described() && cards.len() > rules.ride_deck.len()
    };
    if let Some(crest) = cards.iter().position(could_be_crest).filter(|_| rules.has_ride_deck_apart(policy)) {
        cards.remove(crest);
    }
    let mut open = rules.ride_deck.clone();
    let mut takes = |grade| open.iter().position(|&wanted| wanted == grade).map(|place| open.remove(place)).is_some();
    let fits =
        cards.len() == rules.ride_deck.len() && cards.iter().filter_map(|card| card.traits.grade).all(&mut takes);
    let grades = rules.ride_deck.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    cards.dedup();
    let others = cards.iter().filter(|card| card.traits.kind.is_some_and(|kind| kind != Kind::Unit));
    (!fits)
        .then_some(Violation::RideDeck { grades })
        .into_iter()
        .chain(others.map(|card| Violation::NotAUnit { card: card.name.clone() }))
        .collect()
}

fn triggers_and_sentinels(deck: &Deck, rules: &DeckRules) -> Vec<Violation> {
    let count =
        |is: &dyn Fn(&DeckCard) -> bool| deck.played().filter(|card| is(card)).map(|card| card.count).sum::<u32>();
    let mut violations = Vec::new();
    if let Some(allowed) = rules.triggers {
        let (triggers, size) = (count(&|card| card.traits.trigger.is_some()), u32::from(allowed.count));
        // Cards that nobody has described could be the missing ones.
        let possible = triggers..=triggers + count(&|card| !card.is_described());
        violations.extend((!possible.contains(&size)).then_some(Violation::TriggerCount { count: triggers, size }));
        for trigger in Trigger::ALL {
            let (count, most) = (count(&|card| card.traits.trigger == Some(trigger)), allowed.most(trigger));
            violations.extend((count > most).then_some(Violation::TriggerType { trigger, count, most }));
        }
    }
    let (count, most) = (count(&|card| card.traits.sentinel), rules.sentinels.map_or(u32::MAX, u32::from));
    violations.extend((count > most).then_some(Violation::Sentinels { count, most }));
    violations
}
