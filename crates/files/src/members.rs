//! A team's people, from a column each or from one cell that lists them.

use roundcall_core::engine::limits;
use roundcall_core::sheets::Member;

use crate::error::{Problem, excerpt};
use crate::headings::key;
use crate::table::Row;
use crate::values;

/// Headings that a seat's number follows, spelled as `key` gives them.
#[rustfmt::skip]
const SEAT: &[&str] = &[
    "player", "member", "teammember", "playername", "membername",
    "gracz", "zawodnik", "czlonek", "pemain", "ahli", "namapemain", "namaahli",
];

/// Headings of a column that lists everyone, the clearest first.
#[rustfmt::skip]
const LIST: &[&str] = &[
    "members", "teammembers", "sklad", "skladdruzyny", "skladzespolu", "czlonkowie", "ahlipasukan", "ahli",
    "players", "gracze", "zawodnicy",
];

/// "Son of" and "daughter of" in Malaysian names.
const PATRONYMICS: [&str; 4] = ["a/l", "a/p", "s/o", "d/o"];

/// Where a table keeps the members.
pub(crate) enum MemberColumns {
    /// Each seat's number and column, in seat order.
    Seats(Vec<(u32, usize)>),
    /// Every column with the list's heading.
    List(Vec<usize>),
}

impl MemberColumns {
    /// Seats come first, because "Players" beside them is likely to be a count.
    pub(crate) fn find(headings: &Row<'_>) -> Option<Self> {
        let keys: Vec<String> = headings.cells.iter().map(|cell| key(cell)).collect();
        let mut seats: Vec<_> = keys.iter().enumerate().filter_map(|(at, key)| Some((seat(key)?, at))).collect();
        seats.sort_unstable();
        if !seats.is_empty() {
            return Some(Self::Seats(seats));
        }
        let word = LIST.iter().find(|&word| keys.iter().any(|key| key == word))?;
        Some(Self::List((0..keys.len()).filter(|&at| keys[at] == *word).collect()))
    }

    pub(crate) fn refuse_repeated(&self, headings: &Row<'_>) -> Result<(), Problem> {
        let repeated = match self {
            Self::Seats(seats) => seats.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1),
            Self::List(columns) => columns.get(1).copied(),
        };
        match repeated {
            Some(_) => Err(Problem::RepeatedHeading { value: excerpt(headings.cell(repeated)) }),
            None => Ok(()),
        }
    }

    /// The column that lists everyone, if that is how they are kept.
    pub(crate) fn list(&self) -> Option<usize> {
        match self {
            Self::Seats(_) => None,
            Self::List(columns) => columns.first().copied(),
        }
    }

    pub(crate) fn read(&self, row: &Row<'_>) -> Result<Vec<Member>, Problem> {
        match self {
            Self::Seats(seats) => named(seats.iter().map(|&(_, at)| row.cell(Some(at)))),
            Self::List(_) => listed(row.cell(self.list())),
        }
    }
}

/// The 2 of "Player 2" or "Player 2 name".
fn seat(key: &str) -> Option<u32> {
    let numbered = key.strip_suffix("name").unwrap_or(key);
    SEAT.iter().find_map(|word| numbered.strip_prefix(word)?.parse().ok())
}

/// One member for each cell that is not empty or a dash.
///
/// It stops at one too many, which is enough for the team to be refused and keeps a huge list from filling memory.
pub(crate) fn named<'a>(cells: impl Iterator<Item = &'a str>) -> Result<Vec<Member>, Problem> {
    let filled = cells.map(str::trim).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"));
    filled.take(limits::MEMBERS + 1).map(|cell| Ok(Member::named(values::name(cell)?.to_owned()))).collect()
}

/// The members in a text such as "Ola, Jan & Mei".
pub(crate) fn listed(text: &str) -> Result<Vec<Member>, Problem> {
    values::refuse_formula_error(text)?;
    let separators = text.match_indices([',', ';', '/', '&', '+']).map(|(at, _)| at);
    let mut start = 0;
    named(separators.filter(|&at| !is_in_patronymic(text, at)).chain([text.len()]).map(|end| {
        let piece = &text[start..end];
        start = end + 1;
        piece
    }))
}

fn is_in_patronymic(text: &str, at: usize) -> bool {
    let word = text.get(at.saturating_sub(2)..at + 3).and_then(|around| around.strip_prefix(' ')?.strip_suffix(' '));
    word.is_some_and(|word| PATRONYMICS.iter().any(|known| known.eq_ignore_ascii_case(word)))
}
