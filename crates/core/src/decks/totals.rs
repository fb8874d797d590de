//! The totals that a list states, held against the cards that were read.

use super::{Total, Zone};

/// A total that no way of counting gives. Either the list or its reading is wrong, so it makes no deck illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miscount {
    pub line: usize,
    pub written: String,
    pub read: u32,
}

/// Each is tried against every span of the list.
const MOST_CHECKED: usize = 50;

/// A card's line, zone and copies.
pub(super) type Counted = (usize, Zone, u32);

/// Sites count copies or titles, with or without the heroes and what is set aside.
fn adds_up_to<'a>(cards: impl Iterator<Item = &'a Counted>, stated: u32) -> bool {
    let (mut copies, mut titles) = ([0; 4], 0);
    for &(_, zone, count) in cards {
        let part = match zone {
            Zone::Heroes | Zone::Commander | Zone::Leader => 0,
            Zone::Ride => 1,
            Zone::Main => 2,
            Zone::Sideboard | Zone::Don | Zone::Aside => 3,
        };
        copies[part] += count;
        titles += 1;
    }
    let [heroes, ride, main, aside] = copies;
    [titles, ride + main, heroes + ride + main, ride + main + aside, heroes + ride + main + aside].contains(&stated)
        || main == stated && stated > 0
}

/// A total may span several sections, since headings nest.
pub(super) fn miscounts(totals: &[Total], cards: &[Counted]) -> Vec<Miscount> {
    let between = |from: usize, to: usize| cards.iter().filter(move |(line, ..)| (from..to).contains(line));
    let bounds = || [0].into_iter().chain(totals.iter().map(|total| total.line)).chain([usize::MAX]);
    let miscount = |total: &Total| {
        let (stated, line) = (total.count?, total.line);
        let mut spans = bounds().filter(|&other| other > line || other < line && !total.is_heading);
        if spans.any(|other| adds_up_to(between(line.min(other), line.max(other)), stated)) {
            return None;
        }
        let read = if total.is_heading {
            let mut sections =
                bounds().filter(|&end| end > line).map(|end| between(line, end).map(|card| card.2).sum());
            sections.find(|&copies| copies > 0).unwrap_or(0)
        } else {
            cards
                .iter()
                .filter(|(_, zone, _)| matches!(zone, Zone::Ride | Zone::Commander | Zone::Main))
                .map(|card| card.2)
                .sum()
        };
        Some(Miscount { line, written: total.written.clone(), read })
    };
    totals.iter().filter(|total| total.count.is_some()).take(MOST_CHECKED).filter_map(miscount).collect()
}
