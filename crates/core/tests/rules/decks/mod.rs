//! Deck lists. Every card is invented.
//!
//! A line of a list is written `4 Name`, or `4 Name#NUMBER`.

mod checks;
mod construction;
mod heroes;
mod pool;
mod registry;
mod zones;

use roundcall_core::decks::Trigger::{Critical, Draw, Front, Heal, Over};
use roundcall_core::decks::*;
use roundcall_core::{Command, DeckPolicy};

use crate::event::preset;

fn card(name: &str, code: &str, set: &str, traits: Traits) -> Card {
    let printing = Printing { code: code.into(), set: set.into(), released: None };
    Card { name: name.into(), printing, traits, octgn_id: String::new() }
}

/// Numbered from `Z-AA01/1`, but for a reprint and a card of a later set. The Tide and Stray cards are of no nation or another.
fn vanguard_table() -> CardTable {
    let plain = [("Ember Egg", 0), ("Ember Squire", 1), ("Ember Knight", 2), ("Ember Tyrant", 3), ("Tide Caller", 1)];
    let more = [
        "Cinder Page",
        "Cinder Monk",
        "Cinder Hound",
        "Cinder Smith",
        "Stray Cat",
        "Ash Wall",
        "Ash Gate",
        "Flare",
        "Sigil",
    ];
    let triggers = [
        ("Spark", Critical),
        ("Blaze", Critical),
        ("Scorch", Critical),
        ("Scout", Draw),
        ("Herald", Front),
        ("Hare", Heal),
        ("Dove", Heal),
        ("Sun", Over),
    ];
    let units = plain.into_iter().chain(more.map(|name| (name, 1))).map(|(name, grade)| (name, grade, None));
    let all = units.chain(triggers.map(|(name, trigger)| (name, 0, Some(trigger))));
    let row = |(number, (name, grade, trigger)): (u32, (&str, u8, _))| {
        let (kind, nation) = match name {
            "Flare" => (Kind::Order, "Dragon Empire"),
            "Sigil" => (Kind::Crest, ""),
            "Stray Cat" => (Kind::Unit, ""),
            "Tide Caller" => (Kind::Unit, "Stoicheia"),
            _ => (Kind::Unit, "Dragon Empire"),
        };
        let (sentinel, nation) = (name.starts_with("Ash"), nation.into());
        let traits = Traits { kind: Some(kind), grade: Some(grade), trigger, sentinel, nation, ..Traits::default() };
        card(name, &format!("Z-AA01/{number}"), "First Light", traits)
    };
    let mut cards: Vec<Card> = (1..).zip(all).map(row).collect();
    for (name, code) in [("Cinder Page", "Z-AA02/1"), ("Late Comer", "Z-AA02/2")] {
        let mut later = card(name, code, "Second Wind", cards[5].traits.clone());
        later.printing.released = "2031-04-01".parse().ok();
        cards.push(later);
    }
    CardTable::new(Game::Vanguard, cards)
}

fn race_table() -> CardTable {
    let heroes = ["Ysolde", "Brannoc", "Tamsin", "Wystan", "(MotK) Ferryman"].map(|name| (name.into(), Kind::Hero, 1));
    let others = [
        ("Tamsin", Kind::Ally, 3),
        ("Ferryman", Kind::Ally, 2),
        ("Ferryman", Kind::Ally, 3),
        ("Lone Lamp", Kind::Attachment, 1),
        ("Pact", Kind::Contract, 1),
    ];
    let rows = heroes.into_iter().chain(others.map(|(name, kind, limit)| (name.into(), kind, limit)));
    let rows = rows.chain((1..=17).map(|number| (format!("Deed {number}"), Kind::Event, 3)));
    let row = |(code, (name, kind, limit)): (u32, (String, _, _))| {
        card(
            &name,
            &code.to_string(),
            "Old Roads",
            Traits { kind: Some(kind), limit: Some(limit), ..Traits::default() },
        )
    };
    CardTable::new(Game::Lotr, (90001..).zip(rows).map(row).collect())
}

/// A change replaces the line of the same name and number, or adds one. `ride` puts it in the ride deck.
fn list(lines: impl IntoIterator<Item = String>) -> List {
    let mut list = List::default();
    for written in lines {
        let zones = [("ride ", Zone::Ride), ("hero ", Zone::Heroes), ("side ", Zone::Aside), ("", Zone::Main)];
        let (rest, zone) =
            zones.into_iter().find_map(|(word, zone)| Some((written.strip_prefix(word)?, Some(zone)))).unwrap();
        let (count, card) = rest.split_once(' ').unwrap();
        let (name, code) = card.split_once('#').unwrap_or((card, ""));
        list.lines.retain(|line| (line.zone, &*line.name, &*line.code) != (zone, name, code));
        let line = Line { count: count.parse().ok(), name: name.into(), code: code.into(), zone, ..Line::default() };
        list.lines.extend((count != "0").then_some(line));
    }
    list
}

fn vanguard_list(changes: &[&str]) -> List {
    let legal = "ride 1 Ember Egg, ride 1 Ember Squire, ride 1 Ember Knight, ride 1 Ember Tyrant, 3 Ember Squire, \
                 3 Ember Tyrant, 4 Cinder Page, 4 Cinder Monk, 4 Cinder Hound, 4 Stray Cat, 4 Ash Wall, 4 Flare, \
                 4 Spark, 4 Blaze, 3 Scout, 4 Hare, 1 Sun";
    list(legal.split(", ").chain(changes.iter().copied()).map(String::from))
}

/// A legal deck, but for the changes.
pub(crate) fn vanguard(changes: &[&str], with_table: bool) -> Deck {
    vanguard_list(changes).read_against(with_table.then(vanguard_table).as_ref()).deck
}

/// 51 cards, but for the changes.
pub(crate) fn race(heroes: &str, changes: &[&str], with_table: bool) -> Deck {
    let heroes = heroes.split_whitespace().map(|hero| format!("hero 1 {hero}"));
    let lines =
        heroes.chain((1..=17).map(|number| format!("3 Deed {number}"))).chain(changes.iter().map(|&line| line.into()));
    list(lines).read_against(with_table.then(race_table).as_ref()).deck
}

pub(crate) fn hand_in(entrant: u32, seat: Option<u32>, deck: Deck) -> Command {
    Command::HandInDeck(HandIn { entrant: entrant.into(), seat: seat.map(Into::into), deck, read_again: false })
}

/// On 8 March 2031.
fn judged(game: &str, deck: &Deck, policy: &DeckPolicy) -> Judgement {
    judge(deck, &preset(game).deck.unwrap(), policy, "2031-03-08".parse().ok())
}

/// Such as `copies Spark 5 4`: each rule with its values, which are in the order of their names.
fn told<T: serde::Serialize>(found: &[T]) -> String {
    let one = |found: &T| {
        let mut values: std::collections::BTreeMap<String, serde_json::Value> =
            serde_json::from_value(serde_json::json!(found)).unwrap();
        let words = values.remove("rule").into_iter().chain(values.into_values());
        words.map(|word| word.to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
    };
    found.iter().map(one).collect::<Vec<_>>().join("; ")
}
