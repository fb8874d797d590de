//! A pasted list, line by line, and a deck written as one.

use roundcall_core::decks::{Deck, DeckCard, Line, List, Traits, Zone};
use roundcall_core::input;

use super::heading::{self, Heading};
use super::{card_line, markup, refuse_long};
use crate::error::Problem;

/// A longer line is no card, whatever markup it has.
const LINE_BYTES: usize = 1000;
const RIDE_CARDS: usize = 4;

pub(super) fn read(text: &str) -> Result<List, Problem> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut list, mut zone, mut traits) = (List::default(), None, Traits::default());
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    if lines.clone().nth(2 * roundcall_core::limits::DECK_LINES).is_some() {
        return Err(Problem::TOO_LONG_A_DECK);
    }
    while let Some((number, written)) = lines.next() {
        refuse_long(&list)?;
        if written.len() > LINE_BYTES {
            list.unreadable.push((number, input::excerpt(written)));
            continue;
        }
        let (plain, code) = markup::strip(written);
        let is_first = zone.is_none() && list == List::default();
        match heading::read(&plain).filter(|_| code.is_empty()) {
            Some(Heading::Section(section, of_section)) => (zone, traits) = (Some(section), of_section),
            Some(Heading::Grade(grade)) => {
                let riding =
                    zone == Some(Zone::Ride) && list.lines.iter().filter(|line| line.zone == zone).count() < RIDE_CARDS;
                (zone, traits) = (
                    Some(if riding { Zone::Ride } else { Zone::Main }),
                    Traits { grade: Some(grade), ..Traits::default() },
                );
            }
            Some(Heading::Remark) => {}
            // A title may start with a number, but no card stands alone above the first heading.
            None if is_first && !has_times_sign(&plain) && lines.peek().is_some_and(|(_, next)| is_heading(next)) => {
                list.title = input::excerpt(&plain)
            }
            None => {
                match card_line::read(&plain, Line { number, code, zone, traits: traits.clone(), ..Line::default() }) {
                    Some(line) => {
                        let single = matches!(zone, Some(Zone::Heroes | Zone::Ride)) || line.name.is_empty();
                        list.lines.push(Line { count: line.count.or(single.then_some(1)), ..line });
                    }
                    None => list.unreadable.push((number, input::excerpt(&plain))),
                }
            }
        }
    }
    Ok(list)
}

fn has_times_sign(line: &str) -> bool {
    line.split(' ').any(|word| {
        word.contains(['x', 'X', '×']) && word.trim_matches(['x', 'X', '×']).bytes().all(|byte| byte.is_ascii_digit())
    })
}

fn is_heading(line: &str) -> bool {
    line.len() <= LINE_BYTES && heading::read(&markup::strip(line).0).is_some()
}

/// A list that reads back as the same cards. What the player said of unknown cards is left to their form.
pub fn write_deck(deck: &Deck) -> String {
    let line = |card: &DeckCard| match &card.code {
        code if code.is_empty() || *code == card.name => format!("{}x {}\n", card.count, card.name),
        code => format!("{}x {} [{code}]\n", card.count, card.name),
    };
    let section = |cards: &[DeckCard]| {
        let heading = match cards[0].zone {
            Zone::Heroes => "Heroes",
            Zone::Ride => "Ride deck",
            Zone::Main => "Main deck",
            Zone::Aside => "Sideboard",
        };
        format!("{heading}\n{}", cards.iter().map(line).collect::<String>())
    };
    let title = Some(format!("{}\n", deck.title))
        .filter(|title| !deck.title.is_empty() && !has_times_sign(title) && !is_heading(title));
    title.into_iter().chain(deck.cards.chunk_by(|a, b| a.zone == b.zone).map(section)).collect::<Vec<_>>().join("\n")
}
