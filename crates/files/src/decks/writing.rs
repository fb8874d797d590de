//! A deck written as a list.

use roundcall_core::decks::{Deck, DeckCard, Zone};

use super::text::read;

/// A list that reads back as the same cards. What the player said of unknown cards is left to their form.
pub fn write_deck(deck: &Deck) -> String {
    let line = |card: &DeckCard| {
        let set = card.printings.first().map(|given| &given.set).filter(|set| !card.known && !set.is_empty());
        if let Some((set, place)) = set.and_then(|set| Some((set, card.code.strip_prefix(set)?.strip_prefix(' ')?))) {
            return format!("{}x {} ({set}) {place}\n", card.count, card.name);
        }
        let code = Some(&card.code).filter(|code| !code.is_empty() && **code != card.name);
        let (set, code) = (set.map(|set| format!(" ({set})")), code.map(|code| format!(" [{code}]")));
        format!("{}x {}{}{}\n", card.count, card.name, set.unwrap_or_default(), code.unwrap_or_default())
    };
    let section = |cards: &[DeckCard]| {
        let heading = match cards[0].zone {
            Zone::Heroes => "Heroes",
            Zone::Ride => "Ride deck",
            Zone::Main => "Main deck",
            Zone::Commander => "Commander",
            Zone::Leader => "Leader",
            Zone::Don => "DON!!",
            Zone::Aside if deck.notation.is_some() => "Maybeboard",
            Zone::Sideboard | Zone::Aside => "Sideboard",
        };
        format!("{heading}\n{}", cards.iter().map(line).collect::<String>())
    };
    let is_plain = deck.notation.is_none()
        && !deck.title.starts_with(['<', '{', '%', '`'])
        && read(&format!("{}\nMain deck", deck.title))
            .is_ok_and(|list| list.title == deck.title && list.title_as_card.is_none());
    let title = (!deck.title.is_empty()).then(|| format!("{}{}\n", if is_plain { "" } else { "Title: " }, deck.title));
    title.into_iter().chain(deck.cards.chunk_by(|a, b| a.zone == b.zone).map(section)).collect::<Vec<_>>().join("\n")
}
