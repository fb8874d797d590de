//! Heroes, which people write without counts, several to a line, and with their threat.

use roundcall_core::decks::{Line, Zone};

use super::{aside, heading};

/// As many as a heading could rightly have under it: three, and a contract.
const MOST: usize = 4;

/// More on one line are no heroes.
const MOST_PIECES: usize = 12;
const MARKS: [&str; 5] = [",", ";", "/", "&", "+"];
/// These are also in sets' names, and before them. They divide only a line that has all the heroes.
const LOOSE_MARKS: [&str; 6] = [" and ", " i ", " dan ", "|", " - ", " – "];

/// The heroes on a line. A threat cost or a sphere between two of them is none.
pub(super) fn split(line: &str, has_all: bool) -> Vec<&str> {
    if aside::is_contract(line.split('(').next().unwrap_or_default()) || line.matches(')').count() > MOST_PIECES {
        return vec![line];
    }
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in line.char_indices() {
        depth = (depth + usize::from("([{".contains(c))).saturating_sub(usize::from(")]}".contains(c)));
        let (before, rest) = line.split_at(at);
        // As in "Ysolde (9) Brannoc (8)", or "Ysolde (9) Spirit".
        let follows_bracket = || {
            let next = rest.trim_start_matches([' ', '=']);
            before.ends_with(')')
                && !line[start..].starts_with('(')
                && next.starts_with(char::is_alphanumeric)
                && (next.contains('(') || heading::read(next).is_some())
        };
        let mut marks = MARKS.iter().chain(LOOSE_MARKS.iter().filter(|_| has_all));
        let is_free = depth == 0 && at >= start && pieces.len() < MOST_PIECES;
        if let Some(mark) =
            is_free.then(|| marks.find(|mark| rest.starts_with(**mark)).or(follows_bracket().then_some(&""))).flatten()
        {
            pieces.push(&line[start..at]);
            start = at + mark.len();
        }
    }
    pieces.push(&line[start..]);
    let is_hero = |piece: &&str| piece.contains(char::is_alphabetic) && heading::read(piece).is_none();
    let heroes: Vec<&str> = pieces.into_iter().map(str::trim).filter(is_hero).collect();
    if heroes.is_empty() { vec![line] } else { heroes }
}

/// Ends a heading's heroes where the cards after them have no heading of their own, and counts those that are left.
pub(super) fn close(section: &mut [Line], is_inline: bool) {
    let is_card = |(before, line): (&Line, &Line)| {
        let has_copies = line.count.is_some() && !line.may_be_threat;
        has_copies && (line.count > Some(1) || before.count.is_none() || before.may_be_threat)
    };
    let first_card = section.iter().zip(section.iter().skip(1)).position(is_card).map(|place| place + 1);
    let (heroes, cards) =
        section.split_at_mut(first_card.filter(|_| is_inline || section.len() > MOST).unwrap_or(section.len()));
    for hero in heroes {
        (hero.count, hero.may_be_threat) = (hero.count.filter(|_| !hero.may_be_threat).or(Some(1)), false);
        // No hero has one of these in their name.
        let described = [" - ", " – ", " | "].iter().find_map(|mark| hero.name.split_once(mark));
        if let Some((name, set)) = described.filter(|_| hero.set.is_empty()) {
            (hero.name, hero.set) = (name.to_owned(), set.to_owned());
        }
    }
    let cards = cards.iter_mut().filter(|card| card.zone == Some(Zone::Heroes));
    cards.for_each(|card| (card.zone, card.traits.kind) = (Some(Zone::Main), None));
}
