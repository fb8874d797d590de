//! A deck as pages show it.

use roundcall_core::decks::{Deck, DeckCard, DeckSlot, Zone};
use roundcall_core::{Tournament, Uid};
use roundcall_views::decks;
use roundcall_views::language::{Language, Text};

use crate::ui::page::Page;

pub(crate) struct DeckView {
    pub(crate) title: String,
    /// A zone's name with its count, and its cards.
    pub(crate) zones: Vec<(Text, u32, Vec<CardRow>)>,
}

pub(crate) struct CardRow {
    pub(crate) count: u32,
    pub(crate) name: String,
    /// Its number, grade, trigger and sentinel.
    pub(crate) details: String,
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
    pub(crate) fn of(language: Language, deck: &Deck) -> Self {
        let zone = |zone| {
            (
                language.word("zone", zone),
                deck.count_in(zone),
                deck.in_zone(zone).map(|card| row(language, card)).collect(),
            )
        };
        let zones = Zone::ALL.into_iter().filter(|&zone| deck.count_in(zone) > 0).map(zone);
        let title: Vec<&str> = [&*deck.title, &deck.nation].into_iter().filter(|part| !part.is_empty()).collect();
        Self { title: title.join(" · "), zones: zones.collect() }
    }
}

pub(crate) struct SlotRow {
    pub(crate) number: u32,
    pub(crate) entrant: Uid,
    pub(crate) member: Uid,
    pub(crate) owner: String,
    pub(crate) status: &'static str,
    /// What its deck is known as, or its heroes for the coming match.
    pub(crate) summary: String,
    pub(crate) heroes: Vec<String>,
}

impl SlotRow {
    pub(crate) fn of(page: &Page, tournament: &Tournament, slot: DeckSlot) -> Self {
        let entrant = &tournament.entrants()[slot.entrant];
        let heroes = tournament.heroes_in(slot, tournament.round_to_choose_for(entrant));
        Self {
            number: entrant.number,
            entrant: entrant.uid,
            member: slot.member,
            owner: decks::owner(page.language, tournament, slot),
            status: decks::status(tournament, slot),
            summary: tournament
                .deck(slot)
                .filter(|_| heroes.is_empty())
                .map_or_else(|| heroes.join(", "), Deck::known_as),
            heroes,
        }
    }

    pub(crate) fn hero(&self, place: &usize) -> &str {
        self.heroes.get(*place).map_or("", String::as_str)
    }
}
