//! A pasted list, line by line, and a deck written as one.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Deck, DeckCard, Kind, Line, List, Traits, Zone};
use roundcall_core::engine::input;

use super::heading::{self, Heading};
use super::{card_line, markup, refuse_long};
use crate::error::Problem;

/// A longer line is no card, whatever markup it has.
const LINE_BYTES: usize = 1000;
const RIDE_CARDS: usize = 4;

static TITLE: LazyLock<Regex> =
    LazyLock::new(|| markup::pattern(r"(?i)^(?:title|deck name|nazwa talii|nama dek|tajuk) ?: ?(.+)"));
static NATION: LazyLock<Regex> = LazyLock::new(|| markup::pattern(r"(?i)^(?:nation|nacja|negara) ?: ?(.+)"));

pub(super) fn read(text: &str) -> Result<List, Problem> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut list, mut zone, mut traits) = (List::default(), None, Traits::default());
    let mut in_sideboard = false;
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    if lines.clone().nth(2 * roundcall_core::engine::limits::DECK_LINES).is_some() {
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
        let labelled = |label: &Regex| Some(input::excerpt(&label.captures(written).or(label.captures(&plain))?[1]));
        if let Some(title) = labelled(&TITLE).filter(|_| list.title.is_empty()) {
            list.title = title;
            continue;
        }
        if let Some(nation) = labelled(&NATION).filter(|_| list.nation.is_empty()) {
            list.nation = nation;
            continue;
        }
        match heading::read(&plain).filter(|_| code.is_empty()) {
            // RingsDB divides a sideboard by the same headings as the deck above it.
            Some(Heading::Section(section, of_section)) => {
                if of_section == Traits::default() {
                    in_sideboard = section == Zone::Aside && !list.lines.is_empty();
                }
                (zone, traits) = (Some(if in_sideboard { Zone::Aside } else { section }), of_section);
            }
            Some(Heading::Grade(grade)) => {
                let riding =
                    zone == Some(Zone::Ride) && list.lines.iter().filter(|line| line.zone == zone).count() < RIDE_CARDS;
                zone = if riding || in_sideboard { zone } else { Some(Zone::Main) };
                traits = Traits { grade: Some(grade), ..Traits::default() };
            }
            Some(Heading::Remark) => {}
            None => {
                let (written, is_linked) = (input::excerpt(&plain), !code.is_empty());
                let line =
                    Line { number, written: written.clone(), code, zone, traits: traits.clone(), ..Line::default() };
                let card = card_line::read(&plain, line);
                let is_surely_card = |line: &Line| {
                    line.name.is_empty() || line.count.is_some() && (!line.code.is_empty() || line.traits != traits)
                };
                // A title may start with a number, and a card seldom stands alone above the first heading.
                let is_title = is_first
                    && !(is_linked || has_times_sign(&plain) || card.as_ref().is_some_and(is_surely_card))
                    && lines.peek().is_some_and(|(_, next)| is_heading(next));
                match card {
                    card if is_title => {
                        (list.title, list.title_as_card) = (written, card.filter(|line| line.count.is_some()))
                    }
                    Some(line) => {
                        let single = zone == Some(Zone::Ride)
                            || matches!(traits.kind, Some(Kind::Hero | Kind::Contract))
                            || line.name.is_empty();
                        list.lines.push(Line { count: line.count.or(single.then_some(1)), ..line });
                    }
                    None => list.unreadable.push((number, written)),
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
    let line = |card: &DeckCard| {
        let set = card.printings.first().map(|given| &given.set).filter(|set| !card.known && !set.is_empty());
        let code = Some(&card.code).filter(|code| !code.is_empty() && **code != card.name);
        let (set, code) = (set.map(|set| format!(" ({set})")), code.map(|code| format!(" [{code}]")));
        format!("{}x {}{}{}\n", card.count, card.name, set.unwrap_or_default(), code.unwrap_or_default())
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
    let is_plain =
        read(&format!("{}\nMain deck", deck.title)) == Ok(List { title: deck.title.clone(), ..List::default() });
    let title = (!deck.title.is_empty()).then(|| format!("{}{}\n", if is_plain { "" } else { "Title: " }, deck.title));
    title.into_iter().chain(deck.cards.chunk_by(|a, b| a.zone == b.zone).map(section)).collect::<Vec<_>>().join("\n")
}
