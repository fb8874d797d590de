//! The rounds and the cut that a ruleset advises for each size of field.

use roundcall_core::ruleset::Ruleset;

use crate::language::Language;

const LARGEST_SHOWN: usize = 1024;

/// A cell is empty where the rules have no advice.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    pub entrants: String,
    pub rounds: String,
    pub before_playoff: String,
    pub places: String,
}

/// The rounds, or None for a league; the least and the most before a playoff; and its places.
type Advice = (Option<u32>, Option<[u32; 2]>, Option<u32>);

fn span<T: PartialEq + std::fmt::Display>(least: T, most: T) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

pub fn rows(language: Language, rules: &Ruleset) -> Vec<Row> {
    let advice = |entrants: usize| {
        let rounds = (!rules.advises_league(entrants)).then(|| rules.advised_rounds(entrants));
        let playoff = rules.advice_before_playoff(entrants);
        (rounds, playoff.map(|row| row.range.unwrap_or([row.rounds; 2])), playoff.and_then(|row| row.places))
    };
    let all: Vec<_> = (2..=LARGEST_SHOWN).map(|entrants| (entrants, advice(entrants))).collect();
    let row = |same: &[(usize, Advice)]| {
        let (least, (rounds, before_playoff, places)) = same[0];
        Row {
            entrants: span(least, least + same.len() - 1),
            rounds: rounds.map_or_else(|| language.t("games-league").to_string(), |rounds| rounds.to_string()),
            before_playoff: before_playoff.map(|[least, most]| span(least, most)).unwrap_or_default(),
            places: places.map(|places| places.to_string()).unwrap_or_default(),
        }
    };
    all.chunk_by(|a, b| a.1 == b.1).map(row).collect()
}
