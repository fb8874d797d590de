//! How a player is told to write a list.

use roundcall_core::decks::{DeckRules, Zone};

use crate::language::Language;

/// The headings that the game has, each with a line below it.
pub fn example(language: Language, rules: Option<&DeckRules>) -> String {
    let Some((rules, notation)) = rules.and_then(|rules| Some((rules, rules.lists?))) else {
        return language.t("deck-example").to_string();
    };
    let mut zones: Vec<Zone> = rules.zones.iter().filter(|(_, zone)| !zone.optional).map(|(zone, _)| zone).collect();
    zones.push(Zone::Main);
    zones.sort();
    let section = |&zone: &Zone| {
        let count = if zone.leads() { 1 } else { rules.copies.clamp(1, 4) };
        let card = format!("{count} {}", language.word("deck-example", notation));
        if zones.len() > 1 { format!("{}\n{card}", language.word("zone", zone)) } else { card }
    };
    zones.iter().map(section).collect::<Vec<_>>().join("\n\n")
}

pub fn hint(language: Language, rules: Option<&DeckRules>) -> String {
    match rules.and_then(|rules| rules.lists) {
        Some(notation) => language.word("deck-text-hint", notation).to_string(),
        None => language.t("deck-text-hint").to_string(),
    }
}
