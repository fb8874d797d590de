//! Presets and a shop's own games in words.

pub mod attendance;
pub mod mistakes;
pub mod rules;
pub mod sample;

use roundcall_core::people::Shop;
use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};

use crate::language::{Language, Text};

/// A game that can be chosen.
pub struct Offered {
    /// A preset's name, or an own game's id.
    pub key: String,
    pub name: String,
    pub rules: Ruleset,
}

impl Offered {
    pub fn preset(language: Language, preset: Preset) -> Self {
        let rules = preset.rules();
        Self { key: preset.name.into(), name: language.game_named(Some(preset.name), &rules.game), rules }
    }

    pub fn presets(language: Language) -> Vec<Self> {
        PRESETS.iter().map(|&preset| Self::preset(language, preset)).collect()
    }

    pub fn house_rules(key: String, rules: Ruleset) -> Self {
        Self { key, name: rules.game.clone(), rules }
    }

    /// By name.
    pub fn own(language: Language, shop: &Shop) -> Vec<Self> {
        let mut all: Vec<_> =
            shop.games().map(|(id, game)| Self::house_rules(id.to_string(), game.rules.clone())).collect();
        language.sort_by_name(&mut all, |game| &game.name);
        all
    }

    /// The shop's own come first.
    pub fn all(language: Language, shop: &Shop) -> Vec<Self> {
        Self::own(language, shop).into_iter().chain(Self::presets(language)).collect()
    }

    /// Such as "Best of 3, 50 min".
    pub fn in_brief(&self, language: Language) -> Text {
        let Ruleset { matches, race, .. } = &self.rules;
        let text = match race {
            Some(_) => language.t("games-brief-racing"),
            None if self.rules.has_pods() => language.t("games-brief-pods").with("seats", matches.seats),
            None if self.rules.draft.is_some() => language.t("games-brief-draft").with("best_of", matches.best_of),
            None => language.t("games-brief").with("best_of", matches.best_of),
        };
        text.with("minutes", matches.minutes)
    }
}

/// What is said of a preset under that topic, by the message `TOPIC-PRESET`, which has one statement a line.
fn said_of(language: Language, topic: &str, preset: Preset) -> Vec<String> {
    let key = format!("{topic}-{}", preset.name);
    let text = language.has(&key).then(|| language.t(key).to_string());
    text.unwrap_or_default().lines().map(String::from).collect()
}

/// What to know before running an event by it.
pub fn cautions(language: Language, preset: Preset) -> Vec<String> {
    said_of(language, "games-caution", preset)
}

/// Where its rules come from, which are our reading, and what they were held against: each a heading and its lines.
pub fn origins(language: Language, preset: Preset) -> Vec<(Text, Vec<String>)> {
    let topics = ["games-primary", "games-secondary", "games-ours", "games-tried"];
    let all = topics.into_iter().map(|topic| (language.t(topic), said_of(language, topic, preset)));
    all.filter(|(_, lines)| !lines.is_empty()).collect()
}
