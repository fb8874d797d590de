//! How a deck is built, as a ruleset's settings, and the parts of an event's own deck policy.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Game, Trigger};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DeckRules {
    /// Which card table lists are read against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<Game>,
    /// With the ride deck, and without heroes.
    pub size: u16,
    #[serde(default)]
    pub or_more: bool,
    /// Of one title.
    pub copies: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heroes: Option<HeroRules>,
    /// The grade of each unit in the ride deck. Empty where there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ride_deck: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub triggers: Option<TriggerRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentinels: Option<u16>,
    #[serde(default)]
    pub one_nation: bool,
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
