//! Heroes, which people write without counts, several to a line, and with their threat.

use roundcall_core::decks::{Line, Zone};

use super::{aside, heading};

/// As many as a heading could rightly have under it: three, and a contract.
const MOST: usize = 4;

/// The heroes on a line. A threat cost or a sphere between two commas is none.
pub(super) fn split(line: &str) -> Vec<&str> {
    if aside::is_contract(line.split('(').next().unwrap_or_default()) {
        return vec![line];
    }
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in line.char_indices() {
        depth = (depth + usize::from("([{".contains(c))).saturating_sub(usize::from(")]}".contains(c)));
        let mark =
            [",", ";", "/", "&", " + ", " and ", " i ", " dan "].into_iter().find(|mark| line[at..].starts_with(mark));
        if let Some(mark) = mark.filter(|_| depth == 0 && at >= start) {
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
    }
    let cards = cards.iter_mut().filter(|card| card.zone == Some(Zone::Heroes));
    cards.for_each(|card| (card.zone, card.traits.kind) = (Some(Zone::Main), None));
}
