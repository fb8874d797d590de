//! The lines of a pasted list that are no cards: headings, and what sites print around a list.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Kind, Traits, Trigger, Zone};
use roundcall_core::entrants::names;

use super::markup::pattern;
use crate::values;

/// Spelled without case, accents, spaces or numbers.
#[rustfmt::skip]
const SECTIONS: &[(&[&str], Zone, Option<Kind>)] = &[
    (&["hero", "heroes", "heros", "bohater", "bohaterowie", "wira"], Zone::Heroes, Some(Kind::Hero)),
    (&["ride", "ridedeck", "rideline", "ridedek", "dekride"], Zone::Ride, None),
    (&["crest", "ridedeckcrest"], Zone::Ride, Some(Kind::Crest)),
    (&["main", "maindeck", "deck", "decklist", "mainboard", "playerdeck", "drawdeck", "talia", "taliaglowna", "dek", "dekutama"], Zone::Main, None),
    (&["ally", "allies", "allys", "sprzymierzeniec", "sprzymierzency"], Zone::Main, Some(Kind::Ally)),
    (&["attachment", "attachments", "attachement", "attachements", "dodatek", "dodatki"], Zone::Main, Some(Kind::Attachment)),
    (&["event", "events", "wydarzenie", "wydarzenia"], Zone::Main, Some(Kind::Event)),
    (&["sidequest", "sidequests", "playersidequest", "playersidequests", "misjepoboczne", "wyprawypoboczne"], Zone::Main, Some(Kind::SideQuest)),
    (&["campaign", "treasure", "treasures", "boon", "boons", "burden", "burdens", "playerobjective", "playerobjectives"], Zone::Aside, Some(Kind::Other)),
    (&["unit", "units", "normalunit", "normalunits", "unitnormal", "trigger", "triggers", "triggerunit", "triggerunits", "unittrigger"], Zone::Main, Some(Kind::Unit)),
    (&["order", "orders", "normalorder", "normalorders", "blitzorder", "blitzorders", "setorder", "setorders"], Zone::Main, Some(Kind::Order)),
    (&["contract", "contracts", "kontrakt"], Zone::Aside, Some(Kind::Contract)),
    (&["side", "sideboard", "sidebar", "sidedeck", "maybeboard", "rezerwa", "aside"], Zone::Aside, None),
];

/// These divide a deck by something other than its zones and kinds.
#[rustfmt::skip]
const GROUPS: &[&str] = &[
    "leadership", "tactics", "tactic", "spirit", "lore", "neutral", "baggins", "fellowship", "player",
    "przywodztwo", "taktyka", "duch", "wiedza", "neutralne",
];
const CARDS: [&str; 6] = ["cards", "card", "karty", "kart", "kad", "copies"];
const TOTAL: [&str; 5] = ["total", "razem", "jumlah", "size", "count"];
const THREAT: [&str; 5] = ["threat", "starting", "start", "cost", "zagrozenie"];
const FILLERS: [&str; 9] = ["x", "s", "in", "of", "and", "sphere", "unique", "different", "titles"];
/// With one of these, a heading is a sideboard's whatever else it says.
const SIDEBOARD: [&str; 4] = ["sideboard", "sb", "maybe", "maybeboard"];

static GRADE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[-=\[ /]*(?:(\d+) ?x? ?)?(?:grade|gred|g) ?(\d)(?:'?s| units)?\b(.*)$"));
static WHOLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d+ hero(?:es)?, (\d+) cards?\.?$"));
static REMARK: LazyLock<Regex> = LazyLock::new(|| {
    let credits = "cards up to |(deck(list)?|fellowship) (built on|buil[dt] and published on|created with)|packs: ";
    pattern(&format!(r"^(//|{credits}|[-=_~ .]*$)"))
});

#[derive(Clone, PartialEq)]
pub(super) enum Heading {
    Section(Zone, Traits),
    /// A sphere, a set, "Cards", or words of the player's own. It stays in a sideboard.
    Group,
    /// It stays in a sideboard, and in a ride deck that is not yet full.
    Grade(u8),
    /// Of the deck, or of the section above it.
    Total,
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

/// With the number of cards that it states. It has only known words and figures, so that no card is lost in one.
pub(super) fn read(line: &str) -> Option<(Heading, Option<u32>)> {
    let folded = names::fold(line);
    if let Some(whole) = WHOLE.captures(&folded) {
        return Some((Heading::Total, whole[1].parse().ok()));
    } else if REMARK.is_match(&folded) {
        let commented = folded.strip_prefix("//").filter(|rest| !rest.starts_with('/')).and_then(read);
        return commented.or(Some((Heading::Remark, None)));
    }
    let beside =
        |found: &regex_lite::Captures| format!("{} {}", found.get(1).map_or("", |count| count.as_str()), &found[3]);
    let grade = GRADE.captures(&folded).and_then(|found| Some((found[2].parse().ok()?, beside(&found))));
    let all = values::words(grade.as_ref().map_or(&*folded, |(_, rest)| rest));
    let has = |words: &[&str]| all.iter().any(|word| words.contains(word));
    let figures: Vec<u32> = all.iter().flat_map(|word| word.parse()).collect();
    let is_plain = |word: &&str| {
        word.parse::<u32>().is_err()
            && ![&CARDS[..], &TOTAL, &THREAT, &FILLERS].iter().any(|known| known.contains(word))
    };
    let (groups, words): (Vec<&str>, Vec<&str>) =
        all.iter().copied().filter(is_plain).partition(|word| GROUPS.contains(word));
    let (count, is_counted_first) = (
        figures.first().copied().filter(|_| !has(&THREAT)),
        all.first().is_some_and(|word| word.parse::<u32>().is_ok()),
    );

    let heading = match (&grade, &words[..]) {
        (Some((grade, _)), []) if groups.is_empty() => Heading::Grade(*grade),
        (Some(_), _) => return None,
        (None, []) if groups.is_empty() && has(&THREAT) && has(&["threat", "zagrozenie"]) => Heading::Remark,
        (None, []) if groups.is_empty() && (has(&TOTAL) || has(&CARDS) && is_counted_first) => Heading::Total,
        // "1x Fellowship" and "3x Spirit of Order" are cards.
        _ if is_counted_first && !groups.is_empty() && count <= Some(if has(&["x"]) { 4 } else { 1 }) => {
            return None;
        }
        (None, []) => (has(&CARDS) || !groups.is_empty()).then_some(Heading::Group)?,
        _ if has(&SIDEBOARD)
            && !is_counted_first
            && !folded.trim_end_matches([':', ' ']).contains(':')
            && (has(&SIDEBOARD[..1]) || words.len() < 3) =>
        {
            Heading::Section(Zone::Aside, Traits::default())
        }
        (None, words @ [_, _, ..])
            if words.iter().all(|word| {
                section(word).is_some_and(|(zone, traits)| zone == Zone::Main && traits.kind.is_some())
            }) && section(&words.concat()).is_none() =>
        {
            Heading::Group
        }
        (None, words) => match section(&words.concat())? {
            (Zone::Main, traits)
                if has(&TOTAL) && traits == Traits::default() && count.is_some() && !has(&["main"]) =>
            {
                Heading::Total
            }
            // So are "4 Heal" and "1 Crest", to someone who does not know their names.
            (_, traits)
                if is_counted_first
                    && (traits.trigger.is_some() || traits.sentinel || traits.kind == Some(Kind::Crest)) =>
            {
                return None;
            }
            (zone, traits) => Heading::Section(zone, traits),
        },
    };
    // More than a few heroes are their threat.
    let is_threat = matches!(heading, Heading::Section(Zone::Heroes, _)) && count > Some(4);
    Some((heading, count.filter(|_| !is_threat)))
}

/// "Heroes: Ysolde, Brannoc": the heading, and the cards after it.
pub(super) fn inline(line: &str) -> Option<((Heading, Option<u32>), &str)> {
    let ends = line
        .match_indices([':', '-', '–', '=', '|'])
        .take(4)
        .map(|(at, mark)| (&line[..at], line[at + mark.len()..].trim()));
    let mut closed = ends.filter(|(start, _)| start.matches('(').count() == start.matches(')').count());
    closed.find_map(|(start, cards)| {
        // "Deck: Dwarves" is a title, and "Order - Charge" may be a card.
        let (has_colon, is_counted) =
            (line[start.len()..].starts_with(':'), cards.starts_with(|c: char| c.is_ascii_digit()));
        let (heading, count) = read(start).filter(|(heading, _)| match heading {
            Heading::Section(Zone::Heroes | Zone::Aside, _) => true,
            Heading::Section(_, traits) => has_colon && (is_counted || traits.kind.is_some()),
            _ => false,
        })?;
        // "Hero 2" is the second.
        Some(((heading, count.filter(|_| start.contains(['(', '[']))), cards))
    })
}
