//! The lines of a pasted list that are no cards: headings, and what sites print around a list.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Kind, Traits, Trigger, Zone};
use roundcall_core::entrants::names;

use super::markup::pattern;

/// Spelled without case, accents, spaces or numbers.
#[rustfmt::skip]
const SECTIONS: &[(&[&str], Zone, Option<Kind>)] = &[
    (&["hero", "heroes", "bohater", "bohaterowie", "wira"], Zone::Heroes, Some(Kind::Hero)),
    (&["ride", "ridedeck", "rideline", "ridedek", "dekride"], Zone::Ride, None),
    (&["crest", "ridedeckcrest"], Zone::Ride, Some(Kind::Crest)),
    (&["main", "maindeck", "deck", "decklist", "mainboard", "talia", "taliaglowna", "dek", "dekutama", "cards", "karty", "kad"], Zone::Main, None),
    (&["ally", "allies", "sprzymierzeniec", "sprzymierzency"], Zone::Main, Some(Kind::Ally)),
    (&["attachment", "attachments", "dodatek", "dodatki"], Zone::Main, Some(Kind::Attachment)),
    (&["event", "events", "wydarzenie", "wydarzenia"], Zone::Main, Some(Kind::Event)),
    (&["sidequest", "sidequests", "playersidequest", "playersidequests", "misjepoboczne", "wyprawypoboczne"], Zone::Main, Some(Kind::SideQuest)),
    (&["treasure", "treasures", "playerobjective", "playerobjectives"], Zone::Main, Some(Kind::Other)),
    (&["unit", "units", "normalunit", "normalunits", "unitnormal", "trigger", "triggers", "triggerunit", "triggerunits", "unittrigger"], Zone::Main, Some(Kind::Unit)),
    (&["order", "orders", "normalorder", "normalorders", "blitzorder", "blitzorders", "setorder", "setorders"], Zone::Main, Some(Kind::Order)),
    (&["contract", "contracts", "kontrakt"], Zone::Aside, Some(Kind::Contract)),
    (&["side", "sideboard", "sidedeck", "rezerwa", "aside"], Zone::Aside, None),
];

/// A word or two, with perhaps a count: `Ally: (25)`, `Heroes (starting threat: 27)`, `Main deck - 46 cards`.
static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^[-=\[ /]*([a-z ]+?){TALLY}$")));
static GRADE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"^[-=\[ /]*(?:grade|gred|g) ?(\d)(?:'?s| units)?\b{TALLY}$")));
static REMARK: LazyLock<Regex> = LazyLock::new(|| {
    let totals = format!(r"(total( cards)?|jumlah( kad)?|razem|starting threat){TALLY}$|\d+ hero(es)?, \d+ cards?$");
    let credits = "cards up to |deck(list)? (built on|buil[dt] and published on|created with)|packs: ";
    pattern(&format!(r"^(//|{totals}|{credits}|[-=_~ .]*$)"))
});
/// Only figures may follow a heading, so that no card is lost in one.
const TALLY: &str =
    r"[ :\]=–-]*([(\[]?((starting )?threat:? )?x?\d[\d +/]*(x|cards?|kad|karty?|threat)?[)\]]?)?[ :=-]*";

pub(super) enum Heading {
    Section(Zone, Traits),
    /// It stays in a sideboard, and in a ride deck that is not yet full.
    Grade(u8),
    Remark,
}

pub(super) fn section(name: &str) -> Option<(Zone, Traits)> {
    let word: String = names::fold(name).chars().filter(|c| c.is_alphabetic()).collect();
    if ["sentinel", "perfectguard", "pg"].contains(&word.trim_end_matches('s')) {
        return Some((Zone::Main, Traits { sentinel: true, ..Traits::default() }));
    }
    let listed = SECTIONS.iter().find(|(words, ..)| words.contains(&word.as_str()));
    let trigger = || trigger(word.trim_end_matches('s').trim_end_matches("trigger"));
    let listed = listed.map(|&(_, zone, kind)| (zone, Traits { kind, ..Traits::default() }));
    listed.or_else(|| {
        Some((Zone::Main, Traits { kind: Some(Kind::Unit), trigger: Some(trigger()?), ..Traits::default() }))
    })
}

pub(crate) fn trigger(folded: &str) -> Option<Trigger> {
    Trigger::ALL
        .into_iter()
        .find(|trigger| trigger.name() == folded)
        .or((folded == "crit").then_some(Trigger::Critical))
}

pub(super) fn read(line: &str) -> Option<Heading> {
    let folded = names::fold(line);
    let named = HEADING.captures(&folded).and_then(|heading| section(&heading[1]));
    let grade = || GRADE.captures(&folded)?[1].parse().ok();
    named
        .map(|(zone, traits)| Heading::Section(zone, traits))
        .or_else(|| grade().map(Heading::Grade))
        .or_else(|| REMARK.is_match(&folded).then_some(Heading::Remark))
}
