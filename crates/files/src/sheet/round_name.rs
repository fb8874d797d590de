//! Which round a row is in: by its own cell, by the subtitle above it, or by the name of its tab.

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;

use crate::error::{Problem, excerpt};
use crate::values;

const ROUND: [&str; 7] = ["round", "runda", "pusingan", "rnd", "rd", "r", "rundy"];
#[rustfmt::skip]
const NUMBERS: [&str; 10] = [
    "one first i", "two second ii", "three third iii", "four fourth iv", "five fifth v", "six sixth vi", "seven seventh vii",
    "eight eighth viii", "nine ninth ix", "ten tenth x",
];
/// How playoff rounds' names begin, with how many are left in them.
#[rustfmt::skip]
const PLAYOFF_ROUNDS: &[(&[&str], u32)] = &[
    (&["quarterfinal", "quarters", "cwiercfinal", "sukuakhir"], 8),
    (&["semifinal", "semis", "polfinal", "separuhakhir"], 4),
    (&["thirdplace", "3rdplace", "bronze", "o3miejsce", "otrzeciemiejsce", "tempatketiga"], 2),
    (&["playoff", "topcut", "pucharow"], u32::MAX),
];
/// Other words that a round's name may have. The first six may stand between "round" and its number.
#[rustfmt::skip]
const BESIDE: [&str; 26] = [
    "st", "nd", "th", "no", "nr", "ke", "of", "z", "o", "the", "top", "last", "grand", "final", "finals", "swiss", "pairings",
    "results", "match", "matches", "mecz", "pary", "wyniki", "keputusan", "faza", "stage",
];
const FINALS: [&str; 6] = ["final", "finals", "thefinal", "grandfinal", "akhir", "pusinganakhir"];

fn figure(word: &str) -> Option<u32> {
    let spelled = || (1..).zip(NUMBERS).find(|(_, all)| all.split(' ').any(|one| one == word));
    word.parse().ok().or_else(|| Some(spelled()?.0))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RoundName {
    pub(super) number: Option<u32>,
    /// In a playoff: how many are left.
    left: Option<u32>,
}

impl RoundName {
    pub(super) fn numbered(number: u32) -> Self {
        Self { number: Some(number), left: None }
    }

    pub(super) fn is_of_playoff(self) -> bool {
        self.left.is_some()
    }

    /// Such as "Round 2 pairings", "2nd round (Saturday)", "R2", "Top 8" or "Semifinals", and nothing more.
    pub(super) fn of(text: &str) -> Option<Self> {
        let is_known = |word: &&str| {
            let is_of_playoff = |start: &&str| word.starts_with(start) || start.contains(word) && word.len() > 2;
            figure(word).is_some()
                || ROUND.contains(word)
                || BESIDE.contains(word)
                || PLAYOFF_ROUNDS.iter().flat_map(|(starts, _)| *starts).any(is_of_playoff)
        };
        let whole = |text: &str| Self::within(text).filter(|_| values::words(&names::fold(text)).iter().all(is_known));
        whole(text).or_else(|| whole(text.split_once('(')?.0))
    }

    /// The 3 of a title such as "Friday league, round 3". What it says of a playoff may be about later rounds.
    pub(super) fn mentioned(text: &str) -> Option<Self> {
        let is_about_another =
            values::words(&names::fold(text)).iter().any(|word| ["after", "before", "po", "selepas"].contains(word));
        Self::within(text)?.number.filter(|_| !is_about_another).map(Self::numbered)
    }

    fn within(text: &str) -> Option<Self> {
        let folded = names::fold(text);
        let mut words = values::words(&folded);
        words.retain(|word| !BESIDE[..6].contains(word));
        let after = words.windows(2).find_map(|pair| figure(pair[1]).filter(|_| ROUND.contains(&pair[0])));
        let before = || words.windows(2).find_map(|pair| figure(pair[0]).filter(|_| ROUND[..5].contains(&pair[1])));
        let is_of = |pair: &[&str]| {
            ["top", "last"].contains(&pair[0]) || pair[0] == "of" && after.is_none() && words.contains(&"round")
        };
        let top = words.windows(2).filter(|pair| is_of(pair)).find_map(|pair| pair[1].parse().ok());
        let key: String = folded.chars().filter(|c| c.is_alphanumeric()).collect();
        let named = PLAYOFF_ROUNDS
            .iter()
            .find(|(starts, _)| starts.iter().any(|start| key.contains(start)))
            .map(|&(_, left)| left);
        let is_final = FINALS.contains(&&*key)
            || (top.or(named).is_some()
                && named.is_none_or(|left| left > 8)
                && words.last().is_some_and(|word| FINALS.contains(word)));
        let left = [top, named, is_final.then_some(2)].into_iter().flatten().min();
        let number = after.or_else(|| before().filter(|_| left.is_none()));
        (number.is_some() || left.is_some()).then_some(Self { number, left })
    }
}

/// Follows a sheet from its top to its bottom.
#[derive(Default)]
pub(super) struct RoundFinder {
    /// With how many rows in a row have named it in their own cell.
    current: Option<(RoundName, usize)>,
    highest: u32,
    /// The latest playoff round: how many are left in it, and its number.
    playoff: Option<(u32, u32)>,
    is_below_playoff_title: bool,
}

impl RoundFinder {
    pub(super) fn subtitle(&mut self, name: RoundName) {
        // Beside the Swiss rounds' own tabs, the playoff's may come first.
        let goes_back = name.number.is_some_and(|number| number < self.highest);
        self.is_below_playoff_title = name.left.is_some() || self.is_below_playoff_title && !goes_back;
        self.current = Some((name, 0));
    }

    /// The round's number, and whether it is named as one of a playoff.
    ///
    /// A row may leave its cell empty below a subtitle, or where only a round's first row has it, as merged cells do.
    pub(super) fn round(&mut self, cell: &str) -> Result<(u32, bool), Problem> {
        let bad = || Problem::BadRound { value: excerpt(cell), limit: limits::ROUNDS };
        let name = if cell.is_empty() {
            self.current.filter(|&(_, times)| times < 2).ok_or(Problem::MissingRound)?.0
        } else {
            let plain = values::counting_number(cell, limits::ROUNDS).map(RoundName::numbered);
            let name = plain.or_else(|| RoundName::of(cell)).ok_or_else(bad)?;
            self.current =
                Some((name, 1 + self.current.filter(|&(current, _)| current == name).map_or(0, |(_, times)| times)));
            name
        };
        let number = match (name.number, name.left, self.playoff) {
            (Some(number), ..) => number,
            (None, Some(left), Some((latest, number))) if left == latest => number,
            (None, Some(left), latest) if latest.is_none_or(|(latest, _)| left < latest) => {
                self.playoff.insert((left, self.highest + 1)).1
            }
            _ => return Err(Problem::PlayoffOutOfOrder),
        };
        if !(1..=limits::ROUNDS).contains(&number) {
            return Err(Problem::BadRound { value: number.to_string(), limit: limits::ROUNDS });
        }
        self.highest = self.highest.max(number);
        Ok((number, name.left.is_some() || cell.is_empty() && self.is_below_playoff_title))
    }
}
