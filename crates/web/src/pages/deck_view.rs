//! A deck as pages show it.

use roundcall_core::decks::{Deck, DeckCard, Zone};

use crate::i18n::{Language, Text};

pub(super) struct DeckView {
    pub(super) title: String,
    /// A zone's name with its count, and its cards.
    pub(super) zones: Vec<(Text, u32, Vec<CardRow>)>,
}

pub(super) struct CardRow {
    pub(super) count: u32,
    pub(super) name: String,
    /// Its number, grade, trigger and sentinel.
    pub(super) details: String,
}

fn row(language: Language, card: &DeckCard) -> CardRow {
    let details = [
        Some(card.code.clone()).filter(|code| !code.is_empty() && *code != card.name),
        card.traits.grade.map(|grade| language.t("grade-number").with("grade", grade).to_string()),
        card.traits.trigger.map(|trigger| language.word("trigger", trigger).to_string()),
        card.traits.sentinel.then(|| language.t("sentinel").to_string()),
    ];
    CardRow {
        count: card.count,
        name: card.name.clone(),
        details: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    }
}

impl DeckView {
    pub(super) fn of(language: Language, deck: &Deck) -> Self {
        let zone = |zone| {
            (
                language.word("zone", zone),
                deck.count_in(zone),
                deck.in_zone(zone).map(|card| row(language, card)).collect(),
            )
        };
        let zones = [Zone::Heroes, Zone::Ride, Zone::Main, Zone::Aside]
            .into_iter()
            .filter(|&zone| deck.count_in(zone) > 0)
            .map(zone);
        let title: Vec<&str> = [&*deck.title, &deck.nation].into_iter().filter(|part| !part.is_empty()).collect();
        Self { title: title.join(" · "), zones: zones.collect() }
    }
}
