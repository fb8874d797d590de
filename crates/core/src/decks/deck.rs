//! From a written list to a deck of known cards.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::totals::{Miscount, miscounts};
use super::{Card, CardTable, Kind, Line, List, Notation, Printing, Traits, Zone, key};

/// Looking for a near miss reads the whole table, so a list of nonsense gets only a few.
const MOST_SUGGESTIONS: usize = 25;
/// A higher figure after a hero's name is its threat cost, even where an ally has that name too.
const USUAL_COPIES: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Deck {
    pub title: String,
    /// The one nation of its cards, or else the one that the player gave.
    pub nation: String,
    /// Whether it was read against a card table.
    pub with_table: bool,
    /// In the order of floor rules 3.3.2.
    pub cards: Vec<DeckCard>,
    /// Where it was read as a deck builder's export.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notation: Option<Notation>,
    /// The zone that some cards were given by their place in the list alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub implied: Option<Zone>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct DeckCard {
    pub count: u32,
    /// The card's number, where nothing else is known of it.
    pub name: String,
    pub zone: Zone,
    /// The number that the list gave.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub code: String,
    /// Whether the table has it.
    pub known: bool,
    pub traits: Traits,
    /// Those of its title, and the one that the list gave.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub printings: Vec<Printing>,
    /// For a card that the table lacks, a title like it. For a known one, what the list called it, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub likeness: Option<String>,
}

/// All that a list came to. Nothing in it is passed over: each line is a card, a heading, the title or unreadable.
#[derive(Default)]
pub struct Reading {
    pub deck: Deck,
    pub unreadable: Vec<(usize, String)>,
    pub miscounts: Vec<Miscount>,
}

impl DeckCard {
    /// Its name, with the number that the list gave.
    pub(super) fn numbered(&self) -> String {
        let has_both = !self.code.is_empty() && self.code != self.name;
        if has_both { format!("{} ({})", self.name, self.code) } else { self.name.clone() }
    }

    /// Whether its grade, trigger and sentinel are known from somewhere.
    pub fn is_described(&self) -> bool {
        self.known || self.traits.grade.is_some() || self.traits.trigger.is_some()
    }
}

/// Titles are not keys: a number settles it, then the section, then the set.
fn find<'a>(table: &'a CardTable, line: &Line) -> Option<&'a Card> {
    let coded =
        [&line.code, &line.octgn_id].into_iter().filter(|code| !code.is_empty()).find_map(|code| table.coded(code));
    let unlikeliness = |card: &&Card| {
        let is_uncounted = line.count.is_none_or(|count| line.may_be_threat && count > USUAL_COPIES);
        let as_hero = line.zone == Some(Zone::Heroes) || is_uncounted && line.traits.kind.is_none();
        let wrong_section = (line.zone.is_some() || line.count != Some(1)) && card.is_hero() != as_hero;
        let wrong_kind = line.traits.kind.is_some_and(|kind| card.traits.kind != Some(kind));
        (wrong_section, wrong_kind, key(&card.printing.set) != key(&line.set), card.is_hero())
    };
    coded.or_else(|| table.titled(&line.name).min_by_key(unlikeliness)).or_else(|| table.coded(&line.name))
}

fn known_card(table: &CardTable, line: &Line, card: &Card) -> DeckCard {
    let alike = || table.titled(&card.name).filter(|other| other.is_hero() == card.is_hero());
    // Reprints give the number in their box as a limit, so a card's own is the highest.
    let mut traits = Traits { limit: alike().filter_map(|other| other.traits.limit).max(), ..card.traits.clone() };
    if line.zone == Some(Zone::Heroes) && table.titled(&card.name).any(Card::is_hero) {
        traits.kind = Some(Kind::Hero);
    }
    let zone = match (line.zone, traits.kind) {
        (Some(Zone::Aside), _) | (_, Some(Kind::Contract)) => Zone::Aside,
        (_, Some(Kind::Hero)) => Zone::Heroes,
        _ if traits.aside => Zone::Aside,
        (zone, _) => zone.unwrap_or(Zone::Main),
    };
    let mut printings: Vec<Printing> = alike().map(|other| other.printing.clone()).collect();
    if !line.code.is_empty() && table.coded(&line.code).is_none() {
        printings.push(Printing { code: line.code.clone(), ..Printing::default() });
    }
    let mismatch = !line.name.is_empty()
        && !line.code.is_empty()
        && strsim::normalized_damerau_levenshtein(&key(&line.name), &key(&card.name)) < 0.6;
    let count = line.count.filter(|_| !(line.may_be_threat && zone == Zone::Heroes)).unwrap_or(1);
    let (name, code) = (card.name.clone(), line.code.clone());
    DeckCard { count, name, zone, code, known: true, traits, printings, likeness: mismatch.then(|| line.name.clone()) }
}

fn unknown_card(line: &Line, likeness: Option<&str>) -> DeckCard {
    let printing = Printing { code: line.code.clone(), set: line.set.clone(), released: None };
    DeckCard {
        count: line.count.unwrap_or(1),
        name: if line.name.is_empty() { line.code.clone() } else { line.name.clone() },
        zone: line.zone.unwrap_or(Zone::Main),
        code: line.code.clone(),
        known: false,
        traits: line.traits.clone(),
        printings: Some(printing).filter(|given| *given != Printing::default()).into_iter().collect(),
        likeness: likeness.map(String::from),
    }
}

impl List {
    pub fn read_against(&self, table: Option<&CardTable>) -> Reading {
        let mut deck = Deck {
            title: self.title.clone(),
            nation: self.nation.clone(),
            with_table: table.is_some(),
            cards: vec![],
            notation: self.notation,
            implied: self.implied,
        };
        let (mut unreadable, mut suggestions) = (self.unreadable.clone(), 0..MOST_SUGGESTIONS);
        let first = self.title_as_card.as_ref().filter(|line| table.is_some_and(|table| find(table, line).is_some()));
        if first.is_some() {
            deck.title.clear();
        }
        let mut counted = Vec::new();
        for (place, line) in first.into_iter().chain(&self.lines).enumerate() {
            let card = match table.and_then(|table| Some((table, find(table, line)?))) {
                Some((table, card)) => known_card(table, line, card),
                None => unknown_card(
                    line,
                    table.filter(|_| suggestions.next().is_some()).and_then(|table| table.nearest(&line.name)),
                ),
            };
            if line.count.is_some() || card.zone == Zone::Heroes || card.traits.kind == Some(Kind::Contract) {
                counted.push((line.number, card.zone, card.count));
                deck.cards.push(card);
            } else if place == 0
                && unreadable.iter().all(|(number, _)| *number > line.number)
                && line.zone.is_none()
                && !line.may_be_threat
                && deck.title.is_empty()
                && !card.known
            {
                deck.title = line.written.clone();
            } else {
                unreadable.push((line.number, line.written.clone()));
            }
        }
        unreadable.sort();
        deck.arrange();
        // A line that was not understood explains a shortfall already.
        let miscounts = if unreadable.is_empty() { miscounts(&self.totals, &counted) } else { vec![] };
        Reading { deck, unreadable, miscounts }
    }
}

impl Deck {
    /// Floor rules 3.3.2: the ride deck, normal units descending, triggers by type, then orders.
    fn arrange(&mut self) {
        let group = |traits: &Traits| (traits.kind.unwrap_or(Kind::Unit), traits.trigger, Reverse(traits.grade));
        self.cards.sort_by_cached_key(|card| (card.zone, group(&card.traits), key(&card.name), card.code.clone()));
        self.cards.dedup_by(|later, first| {
            let same = DeckCard { count: first.count, ..later.clone() } == *first;
            first.count += if same { later.count } else { 0 };
            same
        });
        if let [only] = self.nations()[..] {
            self.nation = only.into();
        }
    }

    /// A misspelt name could hide a banned card, so someone must look at such a list.
    pub fn has_unknown_cards(&self) -> bool {
        self.with_table && self.cards.iter().any(|card| !card.known && card.zone != Zone::Aside)
    }

    /// To be read against another table.
    pub fn as_list(&self) -> List {
        let line = |(number, card): (usize, &DeckCard)| Line {
            number,
            count: Some(card.count),
            name: if card.name == card.code { String::new() } else { card.name.clone() },
            code: card.code.clone(),
            set: card.printings.first().filter(|_| !card.known).map(|given| given.set.clone()).unwrap_or_default(),
            zone: Some(card.zone),
            traits: card.traits.clone(),
            ..Line::default()
        };
        List {
            title: self.title.clone(),
            nation: self.nation.clone(),
            lines: (1..).zip(&self.cards).map(line).collect(),
            notation: self.notation,
            implied: self.implied,
            ..List::default()
        }
    }

    pub fn in_zone(&self, zone: Zone) -> impl Iterator<Item = &DeckCard> {
        self.cards.iter().filter(move |card| card.zone == zone)
    }

    /// The ride deck and the main deck.
    pub(super) fn played(&self) -> impl Iterator<Item = &DeckCard> {
        self.in_zone(Zone::Ride).chain(self.in_zone(Zone::Main))
    }

    /// Its commanders, its leader or its nation, which is how players tell one deck from another. It may be empty.
    pub fn known_as(&self) -> String {
        let named = |card: &DeckCard| match card.zone {
            // Many leaders share a name.
            Zone::Leader => card.numbered(),
            _ => card.name.clone(),
        };
        let leading: Vec<String> = self.cards.iter().filter(|card| card.zone.leads()).map(named).collect();
        if leading.is_empty() { self.nation.clone() } else { leading.join(" + ") }
    }

    pub fn count_in(&self, zone: Zone) -> u32 {
        self.in_zone(zone).map(|card| card.count).sum()
    }

    pub(super) fn nations(&self) -> Vec<&str> {
        let nations = self.played().map(|card| card.traits.nation.as_str()).filter(|nation| !nation.is_empty());
        nations.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}
