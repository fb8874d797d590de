//! The result cell, in three languages, and the dates that spreadsheets make of it.

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::{Games, Score};

use crate::error::{Problem, excerpt};
use crate::guard;
use crate::values::{self, is_digits};

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// How English, Polish and Malay months begin.
const MONTHS: [&str; 29] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "sty", "lut", "kwi", "maj",
    "cze", "lip", "sie", "wrz", "paz", "lis", "gru", "mac", "mei", "ogo", "okt", "dis", "ii",
];

#[derive(Clone, Copy)]
pub(super) enum Written {
    Nothing,
    Score(Score),
    Bye,
    Drop,
}

impl Written {
    pub(super) fn read(cell: &str) -> Result<Self, Problem> {
        values::refuse_formula_error(cell)?;
        let text = values::as_text(cell);
        if text.is_empty() || guard::is_dashes(text) {
            return Ok(Self::Nothing);
        }
        if let Some(games) = games(text) {
            return Ok(Self::Score(Score::Games(games)));
        }
        let text = names::fold(text);
        word(&text).ok_or_else(|| match excerpt(cell) {
            value if is_date_or_time(&text) => Problem::ResultIsDate { value },
            value => Problem::UnknownResult { value },
        })
    }
}

fn word(folded: &str) -> Option<Written> {
    let word = folded.replace(|c| c == ' ' || c == '_' || DASHES.contains(&c), "");
    Some(match word.as_str() {
        "win" | "won" | "w" | "wygrana" | "zwyciestwo" | "menang" => Written::Score(Score::Win),
        "loss" | "lost" | "lose" | "l" | "przegrana" | "porazka" | "kalah" => Written::Score(Score::Loss),
        "draw" | "drawn" | "tie" | "remis" | "seri" => Written::Score(Score::Draw),
        "doubleloss"
        | "podwojnaprzegrana"
        | "podwojnaporazka"
        | "obustronnaprzegrana"
        | "obustronnaporazka"
        | "kalahberganda"
        | "keduaduakalah"
        | "keduaduanyakalah" => Written::Score(Score::DoubleLoss),
        "modifiedloss" | "zmodyfikowanaprzegrana" | "zmodyfikowanaporazka" | "kalahdiubahsuai" => {
            Written::Score(Score::ModifiedLoss)
        }
        "bye" | "wolnylos" | "pauza" => Written::Bye,
        "drop" | "dropped" | "rezygnacja" | "wycofanie" | "tarikdiri" => Written::Drop,
        _ => return None,
    })
}

fn games(text: &str) -> Option<Games> {
    let mut counts = text.split(|c| c == ':' || DASHES.contains(&c)).map(|count| game_count(count.trim()));
    let games = Games::new(counts.next()??, counts.next()??, counts.next().unwrap_or(Some(0))?);
    counts.next().is_none().then_some(games)
}

/// People do not pad games with zeros, and a spreadsheet that has may also have swapped them, as day and month.
fn game_count(text: &str) -> Option<u8> {
    let is_plain = is_digits(text) && (text == "0" || !text.starts_with('0'));
    text.parse().ok().filter(|&count| is_plain && count <= limits::GAMES)
}

fn is_date_or_time(folded: &str) -> bool {
    let numbers: Vec<&str> = folded.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).collect();
    let is_month = |word: &&str| *word == "i" || MONTHS.iter().any(|month| word.starts_with(month));
    // The marks of `2:01 AM`, `2026-01-02T00:00Z` and `PT02H01M00S`.
    let is_clock = |word: &&str| ["am", "pm", "pg", "ptg", "t", "z", "pt", "h", "m", "s", "r"].contains(word);
    let is_padded_or_year = |number: &&str| number.len() == 4 || (number.len() > 1 && number.starts_with('0'));
    match numbers[..] {
        [] => false,
        _ if words.iter().any(is_month) => true,
        _ if !words.iter().all(is_clock) => false,
        // Days since 1900, or a time as a fraction of a day.
        [serial, ..] if serial.len() == 5 => true,
        ["0", fraction] if fraction.len() > 3 => true,
        [_] => false,
        [_, _] => folded.contains('/') || numbers.iter().any(is_padded_or_year),
        [_, _, year, ..] => folded.contains(['/', '.']) || year.len() > 1 || numbers.iter().any(is_padded_or_year),
    }
}
