//! An export's text, line by line.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Line, Notation, Total, Zone, key};
use roundcall_core::engine::input;
use roundcall_core::entrants::names;

use super::Draft;
use super::card::{self, Card};
use super::heading::{self, Heading};
use crate::decks::text::{LINE_BYTES, TITLE, filled};
use crate::decks::{pattern, refuse_long};
use crate::error::Problem;

static BULLET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[-*•·–>] |•)"));
/// A comment, a ruled line, a banner or a link.
static REMARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?://|#|\*\*\*|[-=_~ .]*$|https?://\S+$)"));
static OWN_HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\D.*?(?::|(?: ?[(\[]|: ?| - )(\d{1,3})[)\]]?:?)$"));

/// A line that is not empty, and what it would be by itself.
struct Written {
    number: usize,
    text: String,
    follows_blank: bool,
    kind: Kind,
}

enum Kind {
    Heading(Heading, Option<u32>),
    Card(Card),
    Title(String),
    Remark,
    Unreadable,
}

impl Written {
    fn new(number: usize, raw: &str, follows_blank: bool, notation: Notation) -> Self {
        if raw.len() > LINE_BYTES {
            return Self { number, text: input::excerpt(raw), follows_blank, kind: Kind::Unreadable };
        }
        let tidy = names::tidy(&raw.trim().trim_end_matches([',', ';']).replace('\t', " | "));
        let plain = BULLET.replace(&tidy, "");
        let kind = if let Some(title) = TITLE.captures(&plain) {
            Kind::Title(input::excerpt(&title[1]))
        } else if let Some((heading, count)) = heading::read(&plain).filter(|_| !is_numbered(&plain, notation)) {
            Kind::Heading(heading, count)
        } else if REMARK.is_match(&plain) {
            Kind::Remark
        } else {
            labelled(&plain, notation).or_else(|| card::read(&plain, notation)).map_or(Kind::Unreadable, Kind::Card)
        };
        Self { number, text: input::excerpt(&plain), follows_blank, kind }
    }

    fn counted(&self) -> Option<&Card> {
        match &self.kind {
            Kind::Card(card) if card.line.count.is_some() => Some(card),
            _ => None,
        }
    }
}

/// "DON-001" has only a heading's word and a figure.
fn is_numbered(text: &str, notation: Notation) -> bool {
    notation == Notation::Numbers && !text.contains(' ') && text.contains('-')
}

/// "SB: 2 Name" and "Commander: Name".
fn labelled(text: &str, notation: Notation) -> Option<Card> {
    let (label, rest) = text.split_once(':')?;
    let (heading, None) = heading::read(label)? else { return None };
    let card = card::read(rest.trim(), notation)?;
    // "Deck: Lanterns" is a title.
    let is_card = match heading {
        Heading::Zone(zone) => zone.leads() || card.line.count.is_some(),
        other => other == Heading::Companion,
    };
    is_card.then_some(Card { marked: Some(heading), ..card })
}

/// A line without a count is a category of the player's own, if its form or the cards below it show that.
fn find_categories(lines: &mut [Written]) {
    let starts = || lines.iter().enumerate().filter(|&(place, line)| place == 0 || line.follows_blank);
    let is_all_headed = starts().count() > 2 && starts().all(|(_, line)| line.counted().is_none());
    for place in 1..lines.len() {
        let (line, below) = (&lines[place - 1], lines[place].counted());
        let (Kind::Card(Card { line: Line { count: None, code, .. }, marked: None, .. }), Some(below)) =
            (&line.kind, below)
        else {
            continue;
        };
        let stated =
            OWN_HEADING.captures(&line.text).filter(|_| line.follows_blank || place == 1 || line.text.ends_with(':'));
        let is_theirs = below.category.as_ref().is_some_and(|category| key(category) == key(&line.text));
        if code.is_empty() && (stated.is_some() || is_theirs || is_all_headed && line.follows_blank) {
            let count = stated.and_then(|found| found.get(1)?.as_str().parse().ok());
            lines[place - 1].kind = Kind::Heading(Heading::Group, count);
        }
    }
    // To Archidekt, "Tokens" is a category like any other.
    for place in 1..lines.len() {
        let is_in_deck = lines[place].counted().is_some_and(|card| card.category.is_some() && card.marked.is_none());
        let line = &mut lines[place - 1];
        if let Kind::Heading(heading @ Heading::Zone(Zone::Aside), _) = &mut line.kind
            && is_in_deck
            && key(&line.text).starts_with("tokens")
        {
            *heading = Heading::Group;
        }
    }
}

pub(super) fn read(text: &str, notation: Notation) -> Result<Draft, Problem> {
    let filled = filled(text)?;
    let gaps = || filled.iter().zip(filled.iter().skip(1)).map(|((before, _), (number, _))| number - before);
    // Some pastes have a blank line after every line.
    let usual = gaps().min().filter(|_| filled.len() > 3).unwrap_or(1);
    let mut lines: Vec<Written> = filled
        .iter()
        .zip([0].into_iter().chain(gaps()))
        .map(|((number, raw), gap)| Written::new(*number, raw, gap > usual, notation))
        .collect();
    find_categories(&mut lines);
    let mut reader = Reader::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        refuse_long(&reader.draft.list)?;
        reader.read(line, lines.peek());
    }
    Ok(reader.draft)
}

struct Reader {
    draft: Draft,
    section: Heading,
    /// Whether no card has come since the last heading.
    is_fresh: bool,
    /// Whether the section is itself divided by types of card.
    is_divided: bool,
    /// Whether a blank line has come since the last card or heading.
    is_apart: bool,
}

impl Reader {
    fn new() -> Self {
        let section = Heading::Zone(Zone::Main);
        Self { draft: Draft::default(), section, is_fresh: false, is_divided: false, is_apart: false }
    }

    fn read(&mut self, line: Written, next: Option<&Written>) {
        let list = &mut self.draft.list;
        self.is_apart |= line.follows_blank;
        let may_be_title = list.title.is_empty() && list.lines.is_empty() && list.unreadable.is_empty();
        match line.kind {
            Kind::Title(title) => list.title = title,
            _ if self.section == Heading::About && line.text.starts_with("Name ") => {
                list.title = line.text["Name ".len()..].into();
            }
            Kind::Heading(heading, count) => {
                let is_heading = heading != Heading::Total;
                list.totals.push(Total { line: line.number, written: line.text, count, is_heading });
                self.head(heading);
            }
            Kind::Remark => {}
            Kind::Card(card) if may_be_title && !self.is_fresh && is_title(&card, next) => {
                list.title = line.text;
            }
            Kind::Card(card) => self.add(card, line.number, line.text),
            Kind::Unreadable => list.unreadable.push((line.number, line.text)),
        }
    }

    fn head(&mut self, heading: Heading) {
        match heading {
            Heading::Total => return,
            Heading::Group => {
                let is_beside = matches!(self.section, Heading::Zone(Zone::Sideboard | Zone::Aside));
                self.is_divided |= self.is_fresh;
                // Archidekt sorts a sideboard among the deck's categories, and other sites divide it as they do the deck.
                if !is_beside || self.is_apart && !self.is_divided {
                    self.section = Heading::Zone(Zone::Main);
                }
            }
            _ => (self.section, self.is_divided) = (heading, false),
        }
        self.draft.begins_headed |= self.draft.list.lines.is_empty();
        (self.is_fresh, self.is_apart) = (true, false);
    }

    fn add(&mut self, Card { line, marked, .. }: Card, number: usize, written: String) {
        let is_single = |section| matches!(section, Heading::Zone(Zone::Commander | Zone::Leader) | Heading::Companion);
        let place = self.draft.list.lines.len();
        let is_break = self.is_apart && !self.is_fresh && place > 0;
        if is_break && (is_single(self.section) || self.section == Heading::Zone(Zone::Don)) {
            self.section = Heading::Zone(Zone::Main);
        } else if is_break {
            self.draft.breaks.push(place);
        }
        let section = marked.unwrap_or(self.section);
        let Some(count) = line.count.or((is_single(section) || is_card_number(&line)).then_some(1)) else {
            return self.draft.list.unreadable.push((number, written));
        };
        let zone = match section {
            Heading::Zone(zone) => zone,
            Heading::Companion => Zone::Sideboard,
            _ => Zone::Main,
        };
        self.draft.companions.extend((section == Heading::Companion).then_some(place));
        self.draft.list.lines.push(Line { number, written, count: Some(count), zone: Some(zone), ..line });
        (self.is_fresh, self.is_apart) = (false, false);
    }
}

/// A number that stands for one card by itself, as a place in a set does not.
fn is_card_number(line: &Line) -> bool {
    !line.code.is_empty() && line.set.is_empty()
}

/// "5 Colour Lanterns" is one too, where the deck begins below it.
fn is_title(card: &Card, next: Option<&Written>) -> bool {
    let begins_below = next.is_some_and(|next| match next.kind {
        Kind::Heading(Heading::Zone(zone), _) => zone == Zone::Main || zone.leads(),
        _ => false,
    });
    card.marked.is_none() && card.line.code.is_empty() && card.line.count.is_none_or(|count| count > 1 && begins_below)
}
