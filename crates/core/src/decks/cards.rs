//! Card tables. Roundcall ships none: the organiser imports their own.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::entrants::names;

/// How alike two names must be for one to be offered in place of the other.
const NEAR: f64 = 0.7;

/// Whose cards a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Lotr,
    Vanguard,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Vanguard, Self::Lotr];
}

/// In the order in which lists are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Hero,
    Contract,
    Ally,
    Attachment,
    Event,
    SideQuest,
    Unit,
    Order,
    Crest,
    Other,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Trigger {
    Critical,
    Draw,
    Front,
    Heal,
    Over,
    /// Of older formats.
    Stand,
}

impl Trigger {
    pub const ALL: [Self; 6] = [Self::Critical, Self::Draw, Self::Front, Self::Heal, Self::Over, Self::Stand];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What deck rules ask of a card. It comes from the table or, as on the paper form, from the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Traits {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trigger: Option<Trigger>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sentinel: bool,
    /// Empty for a nationless card.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub nation: String,
    /// The card's own limit on copies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// Whether it begins the game outside the deck, and so is not counted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub aside: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Printing {
    pub code: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub set: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    pub released: Option<Date>,
}

/// One row of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub printing: Printing,
    pub traits: Traits,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub octgn_id: String,
}

impl Card {
    pub(super) fn is_hero(&self) -> bool {
        self.traits.kind == Some(Kind::Hero)
    }
}

/// A title as it is compared: without case, accents, spaces or punctuation, and an ally used as a hero under its own.
pub fn key(title: &str) -> String {
    let folded = names::fold(title);
    let plain: String = folded.trim_start_matches("(motk)").chars().filter(|c| c.is_alphanumeric()).collect();
    if plain.is_empty() { folded } else { plain }
}

#[derive(Debug)]
pub struct CardTable {
    pub game: Game,
    cards: Vec<Card>,
    by_title: HashMap<String, Vec<usize>>,
    /// By number and by OCTGN id.
    by_code: HashMap<String, usize>,
}

impl CardTable {
    pub fn new(game: Game, mut cards: Vec<Card>) -> Self {
        // An ally used as a hero shares the ally's OCTGN id, and the first row wins.
        cards.sort_by_key(|card| card.name.starts_with("(MotK)"));
        let (mut by_title, mut by_code) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (index, card) in cards.iter().enumerate() {
            by_title.entry(key(&card.name)).or_default().push(index);
            for code in [&card.printing.code, &card.octgn_id].into_iter().filter(|code| !code.is_empty()) {
                by_code.entry(key(code)).or_insert(index);
            }
        }
        Self { game, cards, by_title, by_code }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub(super) fn coded(&self, code: &str) -> Option<&Card> {
        self.by_code.get(&key(code)).map(|&index| &self.cards[index])
    }

    pub fn titled(&self, title: &str) -> impl Iterator<Item = &Card> {
        self.by_title.get(&key(title)).into_iter().flatten().map(|&index| &self.cards[index])
    }

    /// Each title once, in order.
    pub fn heroes(&self) -> Vec<String> {
        let titles: std::collections::BTreeSet<&String> =
            self.cards.iter().filter(|card| card.is_hero()).map(|card| &card.name).collect();
        titles.into_iter().cloned().collect()
    }

    /// By title or by number.
    pub fn has(&self, card: &str) -> bool {
        self.coded(card).or(self.titled(card).next()).is_some()
    }

    /// The title that a misspelt or shortened one probably means.
    pub fn nearest(&self, title: &str) -> Option<&str> {
        let typed = key(title);
        let likeness = |known: &str| match typed.len().abs_diff(known.len()) {
            _ if known.strip_prefix("the") == Some(&typed) || typed.strip_prefix("the") == Some(known) => 1.0,
            _ if typed.len() > 3 && (known.starts_with(&typed) || known.ends_with(&typed)) => NEAR,
            gap if gap * 3 > typed.len().max(known.len()) => 0.0,
            _ => strsim::normalized_damerau_levenshtein(&typed, known),
        };
        let scored = self.by_title.iter().map(|(known, rows)| (likeness(known), std::cmp::Reverse(rows[0])));
        let (_, best) =
            scored.filter(|&(likeness, _)| likeness >= NEAR).max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
        Some(&self.cards[best.0].name)
    }
}
