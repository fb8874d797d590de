//! Reads a card table: RingsDB's JSON, or a sheet of Vanguard cards.

use roundcall_core::decks::{Card, CardTable, Game, Kind, Printing, Traits};
use roundcall_core::engine::{input, limits};
use roundcall_core::entrants::names;
use serde::{Deserialize, Deserializer, de};

use crate::error::{FileError, Problem, excerpt};
use crate::headings::{Column, Headings, key};
use crate::table::{self, Row, Table};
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

pub fn read_cards(bytes: &[u8]) -> Result<CardTable, FileError> {
    table::refuse_too_large(bytes)?;
    let json = table::decode(bytes).ok().filter(|text| text.trim_start().starts_with(['[', '{']));
    let (game, cards) = match json {
        Some(json) => (Game::Lotr, rings_db(&json)?),
        None => (Game::Vanguard, vanguard(&Table::all_in(bytes)?)?),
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
    pack_name: Option<String>,
    octgnid: Option<String>,
}

fn limit<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    let whole = |value| decks::whole(&value).ok_or_else(|| de::Error::custom("not a count"));
    Option::<serde_json::Value>::deserialize(from)?.map(whole).transpose()
}

fn rings_db(json: &str) -> Result<Vec<Card>, FileError> {
    let refusal = |error: serde_json::Error| {
        if error.is_data() { Problem::NotACardTable } else { Problem::BrokenJson }.at(error.line())
    };
    let card = |row: RingsCard| {
        let kind = match row.type_code.as_str() {
            "hero" => Kind::Hero,
            "ally" => Kind::Ally,
            "attachment" => Kind::Attachment,
            "event" => Kind::Event,
            "player-side-quest" => Kind::SideQuest,
            "contract" => Kind::Contract,
            _ => Kind::Other,
        };
        Card {
            name: input::excerpt(&row.name),
            printing: Printing {
                code: input::excerpt(&row.code),
                set: input::excerpt(&row.pack_name.unwrap_or_default()),
                released: None,
            },
            traits: Traits { kind: Some(kind), limit: row.deck_limit, ..Traits::default() },
            octgn_id: input::excerpt(&row.octgnid.unwrap_or_default()),
        }
    };
    Ok(serde_json::from_str::<Vec<RingsCard>>(json).map_err(refusal)?.into_iter().map(card).collect())
}

/// Without its trigger and sentinel columns, a table would find every deck wrong or every deck right.
fn vanguard(tables: &[Table]) -> Result<Vec<Card>, FileError> {
    let is_complete = |headings: &Headings<9>| [0, 1, 5, 6].iter().all(|&column| headings.positions[column].is_some());
    let found: Vec<_> =
        tables.iter().filter_map(|table| Headings::find(table, &COLUMNS, is_complete)).take(2).collect();
    table::refuse_several(found.iter().map(|headings| headings.table))?;
    let headings = found.first().ok_or(Problem::NotACardTable)?;
    headings.refuse_repeated()?;
    let read = |row: Result<Row, FileError>| {
        row.and_then(|row| vanguard_card(headings, &row).map_err(|problem| problem.at(row.line)))
    };
    headings.body().take(limits::CARDS + 1).map(read).collect()
}

fn vanguard_card(headings: &Headings<9>, row: &Row) -> Result<Card, Problem> {
    headings.refuse_extra_cell(row)?;
    let [name, grade, number, nation, kind, trigger, sentinel, set, released] = headings.positions;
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
        limit: None,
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
