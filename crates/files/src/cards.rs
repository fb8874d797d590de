//! Reads a card table: RingsDB's JSON, or a sheet of Vanguard cards.

use std::collections::HashMap;

use roundcall_core::decks::{Card, CardTable, Game, Kind, Printing, Traits};
use roundcall_core::engine::{input, limits};
use roundcall_core::entrants::names;
use serde::{Deserialize, Deserializer, de};

use crate::error::{FileError, Problem, excerpt};
use crate::table::{self, Column, File, Headed, Row, Table, key, keys};
use crate::{decks, values};

#[rustfmt::skip]
const COLUMNS: [Column; 9] = [
    Column { plain: &["name", "cardname", "nama", "namakad", "nazwa"], vague: &[] },
    Column { plain: &["grade", "gred"], vague: &[] },
    Column { plain: &["number", "cardnumber", "cardno", "nombor", "numer"], vague: &["code", "kod", "no"] },
    Column { plain: &["nation", "negara", "nacja"], vague: &[] },
    Column { plain: &["cardtype", "jeniskad"], vague: &["type", "jenis", "typ"] },
    Column { plain: &["trigger"], vague: &[] },
    Column { plain: &["sentinel"], vague: &[] },
    Column { plain: &["set"], vague: &[] },
    Column { plain: &["released", "release", "releasedate", "releaseday", "tarikhpelancaran", "datawydania"], vague: &[] },
];

type CardHeadings<'a> = Headed<'a, [Vec<usize>; 9]>;

pub fn read_cards(file: File) -> Result<CardTable, FileError> {
    table::refuse_too_large(file.bytes)?;
    // JSON is always Unicode.
    let json = table::decode(file.bytes, None).ok().filter(|text| text.trim_start().starts_with(['[', '{']));
    let (game, cards) = match json {
        Some(json) => (Game::Lotr, rings_db(&json)?),
        None => (Game::Vanguard, vanguard(&file.tables()?)?),
    };
    match cards.len() {
        0 => Err(Problem::NoRows.into()),
        count if count > limits::CARDS => Err(Problem::TooManyCards { limit: limits::CARDS }.into()),
        _ => Ok(CardTable::new(game, cards)),
    }
}

#[derive(Deserialize)]
struct RingsCard {
    code: String,
    name: String,
    type_code: String,
    #[serde(default, deserialize_with = "limit")]
    deck_limit: Option<u32>,
    cost: Option<serde_json::Value>,
    /// Its first printing.
    pack_name: Option<String>,
    octgnid: Option<String>,
    #[serde(default)]
    packs: Vec<RingsPrinting>,
}

#[derive(Deserialize)]
struct RingsPrinting {
    pack_name: Option<String>,
    octgnid: Option<String>,
    date_release: Option<String>,
}

fn limit<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    let whole = |value| decks::whole(&value).ok_or_else(|| de::Error::custom("not a count"));
    Option::<serde_json::Value>::deserialize(from)?.map(whole).transpose()
}

fn rings_db(json: &str) -> Result<Vec<Card>, FileError> {
    let refusal = |error: serde_json::Error| {
        if error.is_data() { Problem::NotACardTable } else { Problem::BrokenJson }.at(error.line())
    };
    let printings = |row: RingsCard| {
        let kind = match row.type_code.as_str() {
            "hero" => Kind::Hero,
            "ally" => Kind::Ally,
            "attachment" => Kind::Attachment,
            "event" => Kind::Event,
            "player-side-quest" => Kind::SideQuest,
            "contract" => Kind::Contract,
            _ => Kind::Other,
        };
        // As RingsDB counts a deck, but that no campaign card belongs in a tournament's.
        let aside = row.cost.as_ref().map_or(row.type_code == "player-objective", |cost| cost == "-")
            || row.type_code == "treasure";
        let traits =
            Traits { kind: Some(kind), limit: row.deck_limit, aside: aside && kind != Kind::Hero, ..Traits::default() };
        let first = RingsPrinting { pack_name: row.pack_name, octgnid: row.octgnid.clone(), date_release: None };
        let packs = if row.packs.is_empty() { vec![first] } else { row.packs };
        packs.into_iter().map(move |pack| Card {
            name: input::excerpt(&row.name),
            printing: Printing {
                code: input::excerpt(&row.code),
                set: input::excerpt(&pack.pack_name.unwrap_or_default()),
                released: pack.date_release.and_then(|day| day.parse().ok()),
            },
            traits: traits.clone(),
            octgn_id: input::excerpt(pack.octgnid.as_ref().or(row.octgnid.as_ref()).map_or("", String::as_str)),
        })
    };
    let rows = serde_json::from_str::<Vec<RingsCard>>(json).map_err(refusal)?;
    Ok(rows.into_iter().flat_map(printings).take(limits::CARDS + 1).collect())
}

/// Without its trigger and sentinel columns, a table would find every deck wrong or every deck right.
fn vanguard(tables: &[Table]) -> Result<Vec<Card>, FileError> {
    let weigh = |row: &Row, _| {
        let keys = keys(row);
        let places = COLUMNS.map(|column| column.places(&keys));
        [0, 1, 5, 6].iter().all(|&column| !places[column].is_empty()).then_some((0, places))
    };
    let found: Vec<_> = tables.iter().filter_map(|table| Headed::find(table, weigh)).collect();
    table::refuse_several(found.iter().map(|headings| headings.table))?;
    let headings = found.first().ok_or(Problem::NotACardTable)?;
    let read = |row: Result<Row, FileError>| {
        row.and_then(|row| vanguard_card(headings, &row).map_err(|problem| problem.at(row.line)))
    };
    let cards = match headings.columns.iter().find_map(|places| places.get(1)) {
        Some(&column) => Err(headings.repeated(column)),
        None => headings.body().take(limits::CARDS + 1).map(read).collect(),
    };
    let mut cards: Vec<Card> = cards.map_err(|error| error.in_tab(&headings.table.tab))?;
    // A nation in two spellings would make its decks illegal.
    let mut spellings = HashMap::new();
    for nation in cards.iter_mut().map(|card| &mut card.traits.nation) {
        *nation = spellings.entry(key(nation)).or_insert_with(|| nation.clone()).clone();
    }
    Ok(cards)
}

fn vanguard_card(headings: &CardHeadings, row: &Row) -> Result<Card, Problem> {
    headings.refuse_extra_cell(row)?;
    let [name, grade, number, nation, kind, trigger, sentinel, set, released] =
        headings.columns.each_ref().map(|places| places.first().copied());
    let cell = |column| Some(row.cell(column)).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"));
    let bad = |column| Problem::BadCardValue {
        value: excerpt(row.cell(column)),
        heading: excerpt(headings.row.cell(column)),
    };
    let text = |column| cell(column).map_or(Ok(""), values::name).map(String::from);
    let whole = |cell: &str| {
        names::fold(cell)
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|grade| grade.fract() == 0.0 && (0.0..100.0).contains(grade))
    };
    let traits = Traits {
        kind: Some(match key(row.cell(kind)) {
            word if word.contains("order") => Kind::Order,
            word if word.contains("crest") => Kind::Crest,
            word if word.is_empty() || word.contains("unit") => Kind::Unit,
            _ => Kind::Other,
        }),
        grade: cell(grade).map(|cell| whole(cell).map(|grade| grade as u8).ok_or_else(|| bad(grade))).transpose()?,
        trigger: cell(trigger)
            .filter(|cell| key(cell) != "none")
            .map(|cell| decks::trigger(key(cell).trim_end_matches("trigger")).ok_or_else(|| bad(trigger)))
            .transpose()?,
        sentinel: match key(row.cell(sentinel)).as_str() {
            "true" | "yes" | "y" | "x" | "1" | "sentinel" | "ya" | "tak" | "prawda" | "benar" => true,
            "" if row.cell(sentinel).contains(['✓', '✔', '✅', '☑']) => true,
            "" if cell(sentinel).is_none() => false,
            "false" | "no" | "n" | "0" | "tidak" | "nie" | "falsz" | "palsu" => false,
            _ => return Err(bad(sentinel)),
        },
        nation: text(nation)?,
        ..Traits::default()
    };
    let released = cell(released).map(|cell| cell.parse().map_err(|_| bad(released))).transpose()?;
    let name = Some(text(name)?).filter(|name| !name.is_empty()).ok_or_else(|| bad(name))?;
    Ok(Card {
        name,
        printing: Printing { code: text(number)?, set: text(set)?, released },
        traits,
        octgn_id: String::new(),
    })
}
