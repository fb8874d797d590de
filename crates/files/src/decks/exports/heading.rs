//! The headings of an export.

use roundcall_core::decks::Zone;
use roundcall_core::entrants::names;

use crate::values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Zone(Zone),
    Companion,
    /// A type of card, or a category of the player's own.
    Group,
    Total,
    /// Arena's, above the deck's name.
    About,
}

/// Spelled without case, accents, spaces or numbers.
#[rustfmt::skip]
const NAMED: &[(&[&str], Heading)] = &[
    (&["deck", "main", "maindeck", "mainboard", "decklist", "talia", "taliaglowna", "dek", "dekutama"], Heading::Zone(Zone::Main)),
    (&["commander", "commanders", "cmdr", "partner", "partners", "dowodca", "dowodcy", "komander"], Heading::Zone(Zone::Commander)),
    (&["leader", "leaders", "lider", "ketua"], Heading::Zone(Zone::Leader)),
    (&["sideboard", "side", "sidedeck", "sb", "rezerwa"], Heading::Zone(Zone::Sideboard)),
    (&["don", "dondeck"], Heading::Zone(Zone::Don)),
    (&["maybeboard", "maybe", "considering", "tokens", "attractions", "stickers"], Heading::Zone(Zone::Aside)),
    (&["companion", "companions"], Heading::Companion),
    (&["about"], Heading::About),
];
/// Without a plural's s.
#[rustfmt::skip]
const TYPES: &[&str] = &[
    "creature", "instant", "sorcery", "sorcerie", "sorc", "artifact", "enchantment", "planeswalker", "battle", "land",
    "spell", "other", "pokemon", "pokemony", "trainer", "supporter", "item", "tool", "stadium", "energy", "energie",
    "trenerzy", "energia", "character", "action", "song", "location", "event", "stage",
];
const TOTAL: [&str; 3] = ["total", "razem", "jumlah"];
const FILLERS: [&str; 8] = ["card", "cards", "kart", "karty", "kad", "and", "s", "x"];

/// With the number of cards that it states. It has only known words and figures, so that no card is lost in one.
pub(super) fn read(line: &str) -> Option<(Heading, Option<u32>)> {
    let folded = names::fold(line);
    let all = values::words(&folded);
    let count = all.iter().find_map(|word| word.parse().ok());
    let is_telling = |word: &&str| word.parse::<u32>().is_err() && !FILLERS.contains(word) && !TOTAL.contains(word);
    let words: Vec<&str> = all.iter().copied().filter(is_telling).collect();
    let heading = match NAMED.iter().find(|(spellings, _)| spellings.contains(&words.concat().as_str())) {
        Some(&(_, heading)) => heading,
        None if words.is_empty() => {
            all.iter().any(|word| TOTAL.contains(word) || FILLERS[..5].contains(word)).then_some(Heading::Total)?
        }
        None => words.iter().all(|word| TYPES.contains(&word.trim_end_matches('s'))).then_some(Heading::Group)?,
    };
    // "10 DON!!" is the cards themselves.
    let is_copies = folded.starts_with(|c: char| c.is_ascii_digit()) || all.contains(&"x");
    (heading != Heading::Zone(Zone::Don) || !is_copies).then_some((heading, count))
}
