//! The zones that an export gives only by where a card stands: first, last, or after a blank line.

use std::ops::Range;

use roundcall_core::decks::{DeckRules, Line, Zone, ZoneRules, key};

use super::Draft;

fn copies<'a>(lines: impl IntoIterator<Item = &'a Line>) -> u32 {
    lines.into_iter().flat_map(|line| line.count).sum()
}

fn in_zone(lines: &[Line], zone: Zone) -> impl Iterator<Item = &Line> {
    lines.iter().filter(move |line| line.zone == Some(zone))
}

impl Draft {
    fn imply(&mut self, places: Range<usize>, zone: Zone) {
        self.list.lines[places].iter_mut().for_each(|line| line.zone = Some(zone));
        self.list.implied = Some(zone);
    }

    /// Of the main deck, above that place.
    fn above(&self, place: usize) -> u32 {
        copies(in_zone(&self.list.lines[..place], Zone::Main))
    }
}

pub(super) fn settle(draft: &mut Draft, rules: &DeckRules) {
    let size = u32::from(rules.size);
    for (zone, allowed) in rules.zones.iter() {
        let is_marked = |(place, line): (usize, &Line)| line.zone == Some(zone) && !draft.companions.contains(&place);
        if draft.list.lines.iter().enumerate().any(is_marked) {
            continue;
        }
        match zone {
            Zone::Commander => find_commanders(draft, allowed, size),
            Zone::Leader => find_leader(draft),
            Zone::Sideboard => find_sideboard(draft, allowed, size),
            _ => {}
        }
    }
    drop_repeated_companions(draft);
    for zone in draft.list.lines.iter_mut().flat_map(|line| &mut line.zone) {
        *zone = match *zone {
            own if own == Zone::Aside || rules.zones.get(own).is_some() => own,
            Zone::Sideboard => Zone::Aside,
            _ => Zone::Main,
        };
    }
}

/// Magic Online keeps them in the sideboard, and other exports set them apart at either end.
fn find_commanders(draft: &mut Draft, allowed: ZoneRules, size: u32) {
    let (lines, end) = (&draft.list.lines, draft.list.lines.len());
    let beside = lines.iter().rposition(|line| line.zone != Some(Zone::Sideboard)).map(|last| last + 1..end);
    let (last, first) = (draft.breaks.last().map(|&last| last..end), draft.breaks.first().map(|&first| 0..first));
    let fits = |places: &Range<usize>| {
        let cards = &lines[places.clone()];
        let others = draft.above(end) - copies(in_zone(cards, Zone::Main));
        let is_candidate = |place: usize| lines[place].count == Some(1) && !draft.companions.contains(&place);
        !cards.is_empty()
            && places.clone().all(is_candidate)
            && allowed.holds(copies(cards))
            && others + if allowed.in_size { copies(cards) } else { 0 } == size
    };
    if let Some(places) = [last, beside, first].into_iter().flatten().find(fits) {
        draft.imply(places, Zone::Commander);
    } else if let Some(&place) =
        draft.breaks.iter().find(|&&place| draft.above(place) == size && draft.above(end) > size)
    {
        draft.imply(place..end, Zone::Aside);
    }
}

/// OPTCGSim and Egman write it first.
fn find_leader(draft: &mut Draft) {
    let is_single = |first: &Line| first.count == Some(1) && first.zone == Some(Zone::Main);
    if !draft.begins_headed && draft.list.lines.first().is_some_and(is_single) {
        draft.imply(0..1, Zone::Leader);
    }
}

/// Magic Online puts a blank line before it, as people also do before their lands.
fn find_sideboard(draft: &mut Draft, allowed: ZoneRules, size: u32) {
    let end = draft.list.lines.iter().rposition(|line| line.zone == Some(Zone::Main)).map_or(0, |last| last + 1);
    let breaks: Vec<usize> =
        draft.breaks.iter().copied().filter(|&place| place < end && draft.above(place) > 0).collect();
    let Some(&place) = breaks.iter().find(|&&place| draft.above(place) >= size).or(breaks.last()) else { return };
    let (above, all) = (draft.above(place), draft.above(end));
    let (is_full, could_be, is_alone) = (above >= size, allowed.holds(all - above), breaks.len() == 1);
    let is_nearly_full = 4 * above >= 3 * size;
    // A deck that is a few cards short, with a sideboard that does not happen to fill it.
    let is_short = is_nearly_full && is_alone && could_be && all != size;
    if is_full && (could_be || is_alone) || is_short {
        let main = draft.list.lines[place..end].iter_mut().filter(|line| line.zone == Some(Zone::Main));
        main.for_each(|line| line.zone = Some(Zone::Sideboard));
        draft.list.implied = Some(Zone::Sideboard);
    } else if is_nearly_full || could_be {
        draft.list.implied = Some(Zone::Main);
    }
}

/// Arena writes a companion under its own heading, and again in the sideboard.
fn drop_repeated_companions(draft: &mut Draft) {
    let lines = &draft.list.lines;
    let is_repeated = |&companion: &usize| {
        let others = lines.iter().enumerate().filter(|(place, _)| !draft.companions.contains(place));
        others
            .map(|(_, line)| line)
            .any(|line| line.zone == Some(Zone::Sideboard) && key(&line.name) == key(&lines[companion].name))
    };
    let repeated: Vec<usize> = draft.companions.iter().copied().filter(is_repeated).collect();
    for place in repeated.into_iter().rev() {
        draft.list.lines.remove(place);
    }
}
