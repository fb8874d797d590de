//! How a deck is built, as a ruleset's settings, and the parts of an event's own deck policy.

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use super::{Game, Trigger, Zones};
use crate::DeckPolicy;
use crate::engine::limits;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
// The derived code is then a pair of plain functions, so that reading can go on to `check`.
#[serde(deny_unknown_fields, remote = "Self")]
pub struct DeckRules {
    /// Which card table lists are read against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<Game>,
    /// How deck builders write this game's cards. Left out, lists are read as those of the card tables' games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lists: Option<Notation>,
    /// With the ride deck and the zones that are `in_size`, and without heroes.
    pub size: u16,
    #[serde(default)]
    pub or_more: bool,
    /// Of one title.
    pub copies: u16,
    /// Whether copies are those of one card number instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub copies_by_number: bool,
    /// Cards of which a deck may have any number, each in every spelling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unlimited: Vec<String>,
    /// Cards with a limit of their own, in place of `copies`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub limits: Vec<Limited>,
    #[serde(default, skip_serializing_if = "Zones::is_empty")]
    pub zones: Zones,
    /// The game's rules that a list alone cannot show to be kept. Every verdict names them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unchecked: Vec<Unchecked>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heroes: Option<HeroRules>,
    /// The grade of each unit in the ride deck. Empty where there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ride_deck: Vec<u8>,
    /// Whether the ride deck lies beside the `size` in every event, and may have a crest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ride_deck_apart: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub triggers: Option<TriggerRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentinels: Option<u16>,
    #[serde(default)]
    pub one_nation: bool,
}

impl DeckRules {
    pub fn has_ride_deck_apart(&self, policy: &DeckPolicy) -> bool {
        !self.ride_deck.is_empty() && (self.ride_deck_apart || policy.ride_deck_apart)
    }

    /// Whether a card's grade, trigger or sentinel matters.
    pub fn asks_for_traits(&self) -> bool {
        !self.ride_deck.is_empty() || self.triggers.is_some() || self.sentinels.is_some()
    }

    /// Whether a list can show that a card is outside an event's sets. One that goes by its name may be a reprint.
    pub fn has_card_pools(&self) -> bool {
        self.lists.is_none() || self.copies_by_number
    }

    fn check(&self) -> Result<(), String> {
        let require = |holds: bool, rule: &str| if holds { Ok(()) } else { Err(rule.to_owned()) };
        let needs_a_table = self.cards.is_some() || self.heroes.is_some() || self.one_nation || self.asks_for_traits();
        require(
            self.lists.is_none() || !needs_a_table,
            "deck.lists does not go with cards, heroes, ride_deck, triggers, sentinels or one_nation",
        )?;
        require(self.zones.is_empty() || self.lists.is_some(), "deck.zones needs deck.lists")?;
        require(
            !self.copies_by_number || self.lists == Some(Notation::Numbers),
            "deck.copies_by_number needs deck.lists = \"numbers\"",
        )?;
        require(!self.ride_deck_apart || !self.ride_deck.is_empty(), "deck.ride_deck_apart needs deck.ride_deck")?;
        require(
            self.zones.iter().all(|(_, zone)| zone.most.is_none_or(|most| most >= zone.least.max(1))),
            "in deck.zones, `most` must be at least 1, and at least `least`",
        )?;
        require(
            self.unchecked.iter().enumerate().all(|(place, rule)| !self.unchecked[..place].contains(rule)),
            "deck.unchecked names one twice",
        )?;
        let named: Vec<&String> = self.unlimited.iter().chain(self.limits.iter().map(|limit| &limit.card)).collect();
        let is_name =
            |card: &&String| card.chars().count() <= limits::NAME_CHARS && card.contains(char::is_alphanumeric);
        require(
            named.len() <= limits::RESTRICTIONS && named.iter().all(is_name),
            &format!(
                "deck.unlimited and deck.limits name at most {} cards, each in 1 to {} characters",
                limits::RESTRICTIONS,
                limits::NAME_CHARS
            ),
        )?;
        let mut seen = std::collections::HashSet::new();
        match named.into_iter().find(|card| !seen.insert(self.name_key(card))) {
            Some(card) => Err(format!("deck.unlimited and deck.limits name {card:?} twice")),
            None => Ok(()),
        }
    }
}

impl Serialize for DeckRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for DeckRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = Self::deserialize(deserializer)?;
        rules.check().map_err(serde::de::Error::custom)?;
        Ok(rules)
    }
}

/// What follows the count on a line of a deck builder's export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// A name, and perhaps a set in brackets: `Lantern Squire (ABC) 12`.
    Names,
    /// A name, its set and its place there: `Lantern Squire ABC 12`.
    Printings,
    /// A card number, with or without the name: `AB01-012`.
    Numbers,
}

/// A rule that only the cards themselves could show to be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unchecked {
    /// Rotation, and the publisher's bans.
    Format,
    Companion,
    /// Whether it may be one, or two may be partners.
    Commander,
    ColourIdentity,
    /// Whether it is one, and the deck has its colours and obeys its text.
    Leader,
    Inks,
    BasicPokemon,
    /// ACE SPEC and the like.
    OneADeck,
    /// Whether the cards are those that the player drafted or opened.
    Drafted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroRules {
    pub least: u8,
    pub most: u8,
}

/// Exactly `count` in all, and at most so many of each type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TriggerRules {
    pub count: u16,
    pub critical: u16,
    pub draw: u16,
    pub front: u16,
    pub heal: u16,
    pub over: u16,
}

impl TriggerRules {
    pub(super) fn most(&self, trigger: Trigger) -> u32 {
        u32::from(match trigger {
            Trigger::Critical => self.critical,
            Trigger::Draw => self.draw,
            Trigger::Front => self.front,
            Trigger::Heal => self.heal,
            Trigger::Over => self.over,
            Trigger::Stand => self.count,
        })
    }
}

/// When players must hand their lists in. Floor rules 3.3.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Due {
    NotAsked,
    /// Until round 1 is published.
    Before,
    /// Until the event is closed.
    During,
    /// Also once it is closed.
    After,
}

impl Due {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Limited {
    pub card: String,
    pub most: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Release {
    pub set: String,
    #[schema(value_type = String, format = Date)]
    pub day: Date,
}
