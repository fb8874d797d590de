//! Cards that begin the game outside the deck, which lists and OCTGN's files put among the others.
//!
//! A card table says this of every card. These titles keep the count right without one.

use roundcall_core::decks::{Kind, Line, Zone, key};

/// Spelled as `key` gives them.
#[rustfmt::skip]
const CONTRACTS: [&str; 14] = [
    "fellowship", "theburglarsturn", "forththethreehunters", "thegreywanderer", "councilofthewise", "messengeroftheking",
    "bondoffriendship", "aperilousvoyage", "thelastalliance", "theriddlegame", "intothewest", "attheendofallthings",
    "beyondtheoriginalbargain", "thorinscompany",
];
/// Another card shuffles these into the encounter deck.
const WITHOUT_A_COST: [&str; 4] = ["rangerofthenorth", "windfromthesea", "eagleofthenorth", "tombombadil"];

pub(super) fn is_contract(title: &str) -> bool {
    CONTRACTS.contains(&key(title).as_str())
}

pub(super) fn set_aside(line: &mut Line) {
    if is_contract(&line.name) && (line.count.is_some() || line.zone.is_some()) {
        (line.zone, line.traits.kind) = (Some(Zone::Aside), Some(Kind::Contract));
    } else if line.zone != Some(Zone::Heroes) && WITHOUT_A_COST.contains(&key(&line.name).as_str()) {
        line.zone = Some(Zone::Aside);
    }
}
