//! RingsDB's and Deck Log's JSON.

use roundcall_core::decks::{Line, List, Traits, Zone};
use roundcall_core::engine::input;
use serde_json::{Map, Value};

use crate::error::{FileError, Problem};

/// These sites write a number now as one and now as text.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => input::excerpt(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Also `"3"` and `3.0`.
pub(crate) fn whole(value: &Value) -> Option<u32> {
    text(value).trim_end_matches(".0").parse().ok()
}

fn add(list: &mut List, count: &Value, line: Line) {
    let number = list.lines.len() + list.unreadable.len() + 1;
    match whole(count).filter(super::is_count).filter(|_| !line.name.is_empty() || !line.code.is_empty()) {
        Some(count) => list.lines.push(Line { number, count: Some(count), ..line }),
        None => list.unreadable.push((number, format!("{}x {} {}", text(count), line.name, line.code).trim().into())),
    }
}

/// `slots` includes the heroes, and an empty part is `[]`.
fn rings_db(deck: &Value) -> Option<List> {
    let part = |name: &str| match &deck[name] {
        Value::Object(cards) => Some(cards.clone()),
        Value::Null => Some(Map::new()),
        other => other.as_array().filter(|cards| cards.is_empty()).map(|_| Map::new()),
    };
    let (heroes, mut list) = (part("heroes")?, List { title: text(&deck["name"]), ..List::default() });
    let main = part("slots")?.into_iter().filter(|(code, _)| !heroes.contains_key(code)).collect();
    for (zone, cards) in [(Zone::Heroes, heroes.clone()), (Zone::Main, main), (Zone::Aside, part("sideslots")?)] {
        for (code, count) in cards {
            add(&mut list, &count, Line { code: input::excerpt(&code), zone: Some(zone), ..Line::default() });
        }
    }
    Some(list)
}

/// Its grades say nothing of triggers, so only the ride deck's are taken.
fn deck_log(deck: &Value) -> Option<List> {
    let mut list = List { title: text(&deck["title"]), nation: text(&deck["deck_param2"]), ..List::default() };
    for (zone, name) in [(Zone::Ride, "p_list"), (Zone::Main, "list"), (Zone::Aside, "sub_list")] {
        for card in if deck[name].is_null() { &[][..] } else { deck[name].as_array()? } {
            let traits =
                Traits { grade: text(&card["grade"]).parse().ok().filter(|_| zone == Zone::Ride), ..Traits::default() };
            let line = Line {
                name: text(&card["name"]),
                code: text(&card["card_number"]),
                zone: Some(zone),
                traits,
                ..Line::default()
            };
            add(&mut list, &card["num"], line);
        }
    }
    Some(list)
}

/// The parser refuses nesting deeper than 128.
pub(super) fn read(json: &str) -> Result<List, FileError> {
    let deck: Value = serde_json::from_str(json).map_err(|error| Problem::BrokenJson.at(error.line()))?;
    let list = match () {
        () if deck.get("slots").is_some() => rings_db(&deck),
        () if deck.get("list").is_some() => deck_log(&deck),
        () => None,
    };
    Ok(list.ok_or(Problem::NotADeck)?)
}
