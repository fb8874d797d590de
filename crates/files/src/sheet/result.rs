//! A row's result, in three languages, and the dates that spreadsheets make of it.

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::{Games, Score};

use super::columns::{Columns, is_of_side};
use crate::error::{Problem, excerpt};
use crate::guard;
use crate::table::{Row, key};
use crate::values::{self, is_digits};

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// How English, Polish and Malay months begin.
const MONTHS: [&str; 29] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "sty", "lut", "kwi", "maj",
    "cze", "lip", "sie", "wrz", "paz", "lis", "gru", "mac", "mei", "ogo", "okt", "dis", "ii",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    Nothing,
    Score(Score),
    Bye,
    Drop,
    Active,
}

const ZEROS: Written = Written::Score(Score::Games(Games { won: 0, lost: 0, drawn: 0 }));

impl Written {
    /// What a row's result, games and winner say together, from the side of the first of `names`.
    pub(super) fn in_row(columns: &Columns, row: &Row, names: [&str; 2]) -> Result<Self, Problem> {
        let said = Self::read(row.cell(columns.result), names)?;
        let counted = match columns.wins.map(|wins| wins.map(|column| row.cell(Some(column)))) {
            Some(cells) if columns.result.is_none() => Self::of_each(cells, row.cell(columns.draws))?,
            Some(cells) => Self::of_each(cells, row.cell(columns.draws)).unwrap_or(Self::Nothing),
            None => games(values::as_text(row.cell(columns.games)))
                .map_or(Self::Nothing, |games| Self::Score(Score::Games(games))),
        };
        let is_ranked = columns.winner.is_some() && columns.winner == columns.players.map(|[first, _]| first);
        let is_undecided =
            said == Self::Nothing && row.cell(columns.winner).is_empty() && columns.result.or(columns.winner).is_some();
        let differ = |other: String| Problem::ResultsDiffer { value: Self::shown(columns, row), other };
        // In one cell, people write the winner's games first. A column each leaves no doubt.
        let may_turn = columns.wins.is_none();
        let score = match (said, counted) {
            // Zeros that were there before the match.
            (Self::Nothing, ZEROS) if is_undecided => Self::Nothing,
            (Self::Nothing, counted) => counted,
            (Self::Score(word), Self::Score(Score::Games(games)))
                if counted != ZEROS && [Score::Win, Score::Loss, Score::Draw].contains(&word) =>
            {
                let agreed = oriented(games, word).filter(|&agreed| may_turn || agreed == counted);
                agreed.ok_or_else(|| differ(Score::Games(games).to_string()))?
            }
            (said, _) => said,
        };
        let has_games = matches!(score, Self::Score(Score::Games(_)));
        let winner = match row.cell(columns.winner) {
            _ if is_ranked
                && (names[1].is_empty()
                    || score.word().is_some_and(|word| ![Score::Win, Score::Loss].contains(&word))) =>
            {
                Self::Nothing
            }
            _ if is_ranked => Self::Score(Score::Win),
            "" if score == ZEROS && is_undecided => return Ok(Self::Nothing),
            // Beside a result in words, or an open match, it may be a column about something else.
            cell => Self::winner(cell, names).or_else(|problem| {
                if columns.result.is_some() && !has_games { Ok(Self::Nothing) } else { Err(problem) }
            })?,
        };
        let agreed = match (score, winner) {
            (Self::Nothing, one) | (one, Self::Nothing) => Some(one),
            (Self::Score(Score::Games(games)), Self::Score(word)) if may_turn => oriented(games, word.word()),
            (score, winner) => Some(score).filter(|_| score.word() == winner.word() || score == Self::Bye),
        };
        agreed.ok_or_else(|| differ(excerpt(row.cell(columns.winner))))
    }

    /// By their name, by a part of it that the other lacks, or by their place.
    fn winner(cell: &str, names: [&str; 2]) -> Result<Self, Problem> {
        let folded = names::fold(super::row::remarked(cell).map_or(cell, |(name, _)| name));
        let has_part = names.map(|name| {
            folded.split(' ').all(|word| names::fold(name).split([' ', ',']).any(|own| own == word && !own.is_empty()))
        });
        let by_part =
            || has_part.iter().position(|&has| has).filter(|_| has_part != [true; 2] && word(&folded).is_none());
        let side = side_named(&folded, names).or(["1", "2"].iter().position(|side| *side == cell)).or_else(by_part);
        side.map_or_else(
            || Self::read(cell, names).map_err(|_| Problem::UnknownWinner { value: excerpt(cell) }),
            |side| Ok(Self::Score([Score::Win, Score::Loss][side])),
        )
    }

    pub(super) fn has_games(cell: &str) -> bool {
        cell.split(' ').chain([cell]).any(|word| games(values::as_text(word)).is_some())
    }

    /// The cells that `in_row` goes by, to quote.
    pub(super) fn shown(columns: &Columns, row: &Row) -> String {
        match (columns.result, columns.wins) {
            (None, Some(wins)) => excerpt(&wins.map(|column| row.cell(Some(column))).join("-")),
            _ => excerpt(row.cell(columns.result.or(columns.winner))),
        }
    }

    fn word(self) -> Option<Score> {
        if let Self::Score(score) = self { Some(score.word()) } else { None }
    }

    /// From a cell for each player: their games, or their own word for how it went.
    fn of_each(cells: [&str; 2], draws: &str) -> Result<Self, Problem> {
        let count = |cell: &str| game_count(cell.trim_end_matches(".0").trim_end_matches(",0"));
        let drawn = if draws.is_empty() || guard::is_dashes(draws) { Some(0) } else { count(draws) };
        if let ([Some(won), Some(lost)], Some(drawn)) = (cells.map(count), drawn) {
            return Ok(Self::Score(Score::Games(Games::new(won, lost, drawn))));
        }
        let joined = || excerpt(&cells.join("-"));
        if let Some(halves) = word(&names::fold(&joined())) {
            return Ok(halves);
        }
        let unknown = || Problem::UnknownResult { value: joined() };
        let [own, other] = cells.map(|cell| Self::read(cell, ["", ""]).map_err(|_| unknown()));
        match (own?, other?) {
            (own, Self::Nothing) => Ok(own),
            (Self::Nothing, Self::Score(score)) => Ok(Self::Score(score.flipped())),
            (Self::Score(Score::Loss), Self::Score(Score::Loss)) => Ok(Self::Score(Score::DoubleLoss)),
            (Self::Score(own), Self::Score(other)) if own == other.flipped() => Ok(Self::Score(own)),
            _ => Err(Problem::ResultsDiffer { value: excerpt(cells[0]), other: excerpt(cells[1]) }),
        }
    }

    fn read(cell: &str, names: [&str; 2]) -> Result<Self, Problem> {
        values::refuse_formula_error(cell)?;
        let text = values::as_text(cell);
        if text.is_empty() || guard::is_dashes(text) {
            return Ok(Self::Nothing);
        }
        if let Some(games) = games(text) {
            return Ok(Self::Score(Score::Games(games)));
        }
        let text = names::fold(text);
        word(&text).or_else(|| sentence(&text, names)).ok_or_else(|| match excerpt(cell) {
            value if is_date_or_time(&text) => Problem::ResultIsDate { value },
            value => Problem::UnknownResult { value },
        })
    }
}

/// By their name, or as "Player 2".
fn side_named(folded: &str, names: [&str; 2]) -> Option<usize> {
    let exact = names.map(|name| !name.is_empty() && names::fold(name) == folded);
    let by_place = || (0..2).find(|&side| is_of_side(&key(folded), side, &[""]));
    exact.iter().position(|&is_theirs| is_theirs).filter(|_| exact != [true; 2]).or_else(by_place)
}

/// Beside a winner, people write the winner's games first.
fn oriented(games: Games, word: Score) -> Option<Written> {
    let score = Score::Games(games);
    let agrees = |score: &Score| score.word() == word;
    Some(score)
        .filter(agrees)
        .or(Some(score.flipped()).filter(|flipped| word == Score::Loss && agrees(flipped)))
        .map(Written::Score)
}

/// Such as "Iga", "Iga won 2-1-0", "Lost 1-2", "1-1-0 Draw" or "Iga was awarded a bye".
fn sentence(folded: &str, names: [&str; 2]) -> Option<Written> {
    let bare = |word: &&str| games(word.trim_matches(['(', ')', '[', ']', ','])).is_none();
    let joined = folded.replace(" - ", "-");
    let (words, figures): (Vec<&str>, Vec<&str>) = joined.split(' ').partition(bare);
    let words = words.join(" ");
    let without = |endings: &[&str]| endings.iter().find_map(|ending| side_named(words.strip_suffix(ending)?, names));
    if without(&[" was awarded a bye", " was assigned a bye", " has a bye", " bye"]).is_some() {
        return Some(Written::Bye);
    }
    let winner =
        without(&["", " won", " wins", " win", " wygrywa", " menang"]).map(|side| [Score::Win, Score::Loss][side]);
    let verdict = winner.or_else(|| word(&words)?.word())?;
    match figures[..] {
        [] => Some(Written::Score(verdict)),
        [figure] => oriented(games(figure.trim_matches(['(', ')', '[', ']', ',']))?, verdict),
        _ => None,
    }
}

pub(super) fn word(folded: &str) -> Option<Written> {
    let word = folded.replace(|c| c == ' ' || c == '_' || DASHES.contains(&c), "");
    Some(match word.as_str() {
        "win" | "1win" | "won" | "w" | "wygrana" | "zwyciestwo" | "menang" => Written::Score(Score::Win),
        "loss" | "2win" | "lost" | "lose" | "l" | "przegrana" | "porazka" | "kalah" => Written::Score(Score::Loss),
        "draw" | "drawn" | "tie" | "d" | "id" | "intentionaldraw" | "remis" | "seri" | "1⁄21⁄2" | "1/21/2"
        | "0.50.5" | "0,50,5" => Written::Score(Score::Draw),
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
        "active" => Written::Active,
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
