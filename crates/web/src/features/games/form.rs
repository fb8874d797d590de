//! The editor's fields, and the ruleset that they come to.

use std::collections::BTreeMap;
use std::num::IntErrorKind;

use roundcall_core::decks::DeckRules;
use roundcall_core::ruleset::{Ruleset, Tiebreak};
use roundcall_views::language::{Language, Text};
use serde::Deserialize;

use crate::server::problem::Problem;

/// Cards in a deck, or copies of one.
const MOST_CARDS: u16 = 999;

/// A number that the editor shows.
struct Figure {
    key: &'static str,
    /// None where such a game has no use for it.
    read: fn(&Ruleset) -> Option<u32>,
    write: fn(&mut Ruleset, u32),
}

/// Too much stays too much, and the check then says how much is allowed.
fn byte(value: u32) -> u8 {
    value.try_into().unwrap_or(u8::MAX)
}

/// What the rules say for tables of another size would mislead.
fn seat(rules: &mut Ruleset, seats: u8) {
    let (had_pods, before) = (rules.has_pods(), std::mem::replace(&mut rules.matches.seats, seats));
    if before != seats && rules.standings.bye_opponents > 0 {
        rules.standings.bye_opponents = seats.clamp(2, 5) - 1;
    }
    if had_pods != rules.has_pods() {
        (rules.pairing.before_playoff, rules.pairing.without_playoff) = (vec![], vec![]);
    }
}

const FIGURES: &[Figure] = &[
    Figure { key: "points.win", read: |rules| Some(rules.points.win), write: |rules, to| rules.points.win = to },
    Figure { key: "points.draw", read: |rules| Some(rules.points.draw), write: |rules, to| rules.points.draw = to },
    Figure { key: "points.loss", read: |rules| Some(rules.points.loss), write: |rules, to| rules.points.loss = to },
    Figure {
        key: "points.modified_loss",
        read: |rules| rules.points.modified_loss,
        write: |rules, to| rules.points.modified_loss = Some(to),
    },
    Figure {
        key: "matches.seats",
        read: |rules| (rules.race.is_none() && rules.draft.is_none()).then_some(rules.matches.seats.into()),
        write: |rules, to| seat(rules, byte(to)),
    },
    Figure {
        key: "matches.best_of",
        read: |rules| rules.race.is_none().then_some(rules.matches.best_of.into()),
        write: |rules, to| rules.matches.best_of = byte(to),
    },
    Figure {
        key: "matches.minutes",
        read: |rules| Some(rules.matches.minutes),
        write: |rules, to| rules.matches.minutes = to,
    },
    Figure {
        key: "matches.preparation",
        read: |rules| rules.has_round_clock().then_some(rules.matches.preparation),
        write: |rules, to| rules.matches.preparation = to,
    },
    Figure {
        key: "matches.extra_turns",
        read: |rules| rules.has_round_clock().then_some(rules.matches.extra_turns.into()),
        write: |rules, to| rules.matches.extra_turns = byte(to),
    },
    Figure {
        key: "matches.extra_turns_in_bracket",
        read: |rules| rules.matches.extra_turns_in_bracket.map(u32::from),
        write: |rules, to| rules.matches.extra_turns_in_bracket = Some(byte(to)),
    },
    Figure {
        key: "draft.drafting",
        read: |rules| rules.draft.map(|draft| draft.drafting),
        write: |rules, to| rules.draft.iter_mut().for_each(|draft| draft.drafting = to),
    },
    Figure {
        key: "draft.building",
        read: |rules| rules.draft.map(|draft| draft.building),
        write: |rules, to| rules.draft.iter_mut().for_each(|draft| draft.building = to),
    },
];

fn whole_number(typed: &str) -> Option<u32> {
    match typed.trim().parse() {
        Err::<_, std::num::ParseIntError>(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u32::MAX),
        parsed => parsed.ok(),
    }
}

/// With every other key as a file that leaves it out has it.
fn bare_deck(size: u16, or_more: bool, copies: u16) -> Result<DeckRules, Problem> {
    serde_json::from_value(serde_json::json!({"size": size, "or_more": or_more, "copies": copies}))
        .map_err(Problem::fault)
}

/// Each a key, and what is wrong with the text in its field.
pub(super) type Slips = Vec<(&'static str, Text)>;

/// As it was typed, so that a mistake comes back as it was made.
#[derive(Default, Deserialize)]
pub(super) struct Form {
    /// The rules that the page was opened with, as JSON. They hold every key that has no field.
    pub(super) base: String,
    /// It outlasts previews, so that a save that is sent again after one counts once.
    pub(super) key: Option<String>,
    /// Of the own game that is being edited.
    pub(super) revision: Option<u32>,
    pub(super) name: String,
    figure: BTreeMap<String, String>,
    pub(super) or_more: bool,
    tiebreak: Vec<Option<Tiebreak>>,
    /// The place of the tiebreak whose button for going up was pressed.
    raise: Option<usize>,
    preview: bool,
}

impl Form {
    pub(super) fn of(name: String, rules: &Ruleset) -> Result<Self, Problem> {
        let figures = FIGURES.iter().filter_map(|figure| Some((figure.key, (figure.read)(rules)?)));
        let deck =
            rules.deck.iter().flat_map(|deck| [("deck.size", deck.size.into()), ("deck.copies", deck.copies.into())]);
        Ok(Self {
            base: serde_json::to_string(rules).map_err(Problem::fault)?,
            name,
            figure: figures.chain(deck).map(|(key, value)| (key.into(), value.to_string())).collect(),
            or_more: rules.deck.as_ref().is_some_and(|deck| deck.or_more),
            tiebreak: rules.standings.tiebreaks.iter().copied().map(Some).collect(),
            ..Self::default()
        })
    }

    pub(super) fn base(&self) -> Result<Ruleset, Problem> {
        Ok(Ruleset::from_json(crate::ui::json::parse(&self.base.clone().into())?)?)
    }

    pub(super) fn asks_to_save(&self) -> bool {
        !self.preview && self.raise.is_none()
    }

    pub(super) fn has_field(base: &Ruleset, key: &str) -> bool {
        ["game", "standings.tiebreaks", "deck.size", "deck.copies"].contains(&key)
            || FIGURES.iter().any(|figure| figure.key == key && (figure.read)(base).is_some())
    }

    pub(super) fn typed(&self, key: &str) -> &str {
        self.figure.get(key).map_or("", |typed| typed.trim())
    }

    /// In order, with an empty place at the end while there is another to add.
    pub(super) fn tiebreaks(&self) -> Vec<Option<Tiebreak>> {
        let mut places: Vec<_> = self.tiebreak.iter().copied().take(Tiebreak::NAMES.len()).collect();
        if let Some(place) = self.raise.filter(|place| (1..places.len()).contains(place)) {
            places.swap(place - 1, place);
        }
        if places.last().is_none_or(Option::is_some) && places.len() < Tiebreak::NAMES.len() {
            places.push(None);
        }
        places
    }

    fn deck(
        &self,
        language: Language,
        base: Option<&DeckRules>,
        slips: &mut Slips,
    ) -> Result<Option<DeckRules>, Problem> {
        // Emptying the fields must not throw away keys that the page does not show.
        let is_bare =
            base.map_or(Ok(true), |deck| bare_deck(deck.size, deck.or_more, deck.copies).map(|bare| bare == *deck))?;
        if is_bare && self.typed("deck.size").is_empty() && self.typed("deck.copies").is_empty() {
            return Ok(None);
        }
        let mut deck = base.cloned().map_or_else(|| bare_deck(1, false, 1), Ok)?;
        deck.or_more = self.or_more;
        for (key, value) in [("deck.size", &mut deck.size), ("deck.copies", &mut deck.copies)] {
            match self.typed(key).parse() {
                Ok(typed) if typed == *value || (1..=MOST_CARDS).contains(&typed) => *value = typed,
                _ => slips.push((key, language.t("mistake-range").with("least", 1).with("most", MOST_CARDS))),
            }
        }
        Ok(Some(deck))
    }

    /// A field with a slip leaves its key as it was.
    pub(super) fn onto(&self, language: Language, base: &Ruleset) -> Result<(Ruleset, Slips), Problem> {
        let (mut rules, mut slips) = (Ruleset { game: self.name.clone(), ..base.clone() }, Slips::new());
        for figure in FIGURES.iter().filter(|figure| (figure.read)(base).is_some()) {
            match whole_number(self.typed(figure.key)) {
                Some(value) => (figure.write)(&mut rules, value),
                None => slips.push((figure.key, language.t("games-not-a-number"))),
            }
        }
        rules.standings.tiebreaks = self.tiebreaks().into_iter().flatten().collect();
        rules.deck = self.deck(language, base.deck.as_ref(), &mut slips)?;
        Ok((rules, slips))
    }
}
