//! What each column of a roster holds, by all the headings together.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::heading::{Meaning, Sureness, Whose, meaning};
use super::{members, status};
use crate::table::{Row, keys};
use crate::values;

const SAMPLED_ROWS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Use {
    Ignore,
    Name,
    FirstName,
    LastName,
    /// Shown in place of the name, which is kept for officials.
    Nickname,
    /// Kept for officials, where the name is a nickname.
    RealName,
    /// Rows with the same one make a team, or the row is a team of its `Member`s.
    Team,
    /// One member, or several in a list.
    Member,
    Representative,
    Number,
    Nation,
    Contact,
    /// Says whether a ticket was refunded.
    Status,
    /// An amount, or a yes for the whole fee.
    Paid,
    PlayerId,
    DeckCode,
    /// A year of birth, or a date with one. It and the next are read only in a game with age divisions.
    Born,
    Division,
}

impl Use {
    pub const ALL: [Self; 18] = [
        Self::Ignore,
        Self::Name,
        Self::FirstName,
        Self::LastName,
        Self::Nickname,
        Self::RealName,
        Self::Team,
        Self::Member,
        Self::Representative,
        Self::Number,
        Self::Nation,
        Self::Contact,
        Self::Status,
        Self::Paid,
        Self::PlayerId,
        Self::DeckCode,
        Self::Born,
        Self::Division,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A person's, or a part of one.
    pub(super) fn is_a_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }
}

/// A heading row's columns, while their uses are chosen.
struct Guess<'a> {
    meanings: Vec<Option<Meaning>>,
    keys: Vec<String>,
    rows: &'a [Row],
    uses: Vec<Use>,
}

impl Guess<'_> {
    fn all(&self, is_wanted: impl Fn(Meaning) -> bool) -> Vec<usize> {
        (0..self.meanings.len()).filter(|&column| self.meanings[column].is_some_and(&is_wanted)).collect()
    }

    fn sureness(&self, column: usize) -> Option<Sureness> {
        Some(self.meanings[column]?.sureness)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(Some(column)))
    }

    fn has_words(&self, column: usize) -> bool {
        let is_answer = |cell: &str| {
            ["yes", "no", "true", "false", "tak", "nie", "ya", "tidak"]
                .iter()
                .any(|word| cell.eq_ignore_ascii_case(word))
        };
        self.cells(column).any(|cell| cell.contains(char::is_alphabetic) && !is_answer(cell))
    }

    /// The surest, and the first of equals. For a name, a column of words comes before an empty one or one of numbers.
    fn best(&self, used: Use, whose: Whose) -> Option<usize> {
        let has_words = |column| !used.is_a_name() || self.has_words(column);
        let found = self.all(|meaning| meaning.used == used && (meaning.whose == whose || !used.is_a_name()));
        found.into_iter().min_by_key(|&column| Reverse((has_words(column), self.sureness(column))))
    }

    /// The column with that person's whole name, or the two with its parts.
    fn person(&self, whose: Whose) -> Vec<(usize, Use)> {
        let [name, first, last] = [Use::Name, Use::FirstName, Use::LastName].map(|used| self.best(used, whose));
        let weight = |column| (self.has_words(column), self.sureness(column));
        // Some programs fill in the parts only for those who gave them, or cut a name's middle out.
        let is_fuller = |row: &Row, [name, first, last]: [usize; 3]| {
            let words = |column| row.cell(Some(column)).split_whitespace().count();
            let begins_alike = row.cell(Some(name)).starts_with(row.cell(Some(first)));
            begins_alike && words(name) > words(first) + words(last)
        };
        let parts_win = |name, first, last| {
            weight(first) > weight(name)
                || weight(first) == weight(name) && !self.rows.iter().any(|row| is_fuller(row, [name, first, last]))
        };
        match (name, first, last) {
            // Beside a surname alone, "Name" is the first name.
            (Some(name), None, Some(last)) if self.is_bare_name(name) => {
                vec![(name, Use::FirstName), (last, Use::LastName)]
            }
            (Some(name), Some(first), Some(last)) if parts_win(name, first, last) => {
                vec![(first, Use::FirstName), (last, Use::LastName)]
            }
            (Some(name), ..) => vec![(name, Use::Name)],
            (None, ..) => {
                first.map(|at| (at, Use::FirstName)).into_iter().chain(last.map(|at| (at, Use::LastName))).collect()
            }
        }
    }

    fn is_bare_name(&self, column: usize) -> bool {
        ["name", "nama", "nazwa"].contains(&self.keys[column].as_str())
    }

    /// The later columns with the very same meaning.
    fn repeats(&self, person: &[(usize, Use)]) -> Vec<(usize, Use)> {
        let again = |&(first, used): &(usize, Use)| {
            let later =
                (first + 1..self.keys.len()).filter(move |&column| self.meanings[column] == self.meanings[first]);
            let is_same = move |&column: &usize| {
                let is_sure = |one: Meaning| one.sureness >= Sureness::Plain || matches!(one.whose, Whose::Seat(_));
                self.keys[column] == self.keys[first] || self.meanings[first].is_some_and(is_sure)
            };
            later.filter(is_same).map(move |column| (column, used))
        };
        person.iter().flat_map(again).collect()
    }

    fn set(&mut self, columns: impl IntoIterator<Item = (usize, Use)>, whole: Use) {
        columns.into_iter().for_each(|(column, used)| self.uses[column] = if used == Use::Name { whole } else { used });
    }

    fn seats(&self) -> BTreeSet<u32> {
        let seat = |meaning: &Meaning| if let Whose::Seat(seat) = meaning.whose { Some(seat) } else { None };
        self.meanings.iter().flatten().filter_map(seat).collect()
    }

    /// A column that only looks like a seat or a list is one person's: Melee's "TeamPlayers1Name" in an event of
    /// singles, or "Players" with one in each row.
    fn take_lone_people(&mut self, has_team: bool) {
        let is_melee = self.keys.iter().any(|key| key.starts_with("teamplayers1"));
        let is_alone = self.seats().into_iter().eq([1]) && (is_melee || !has_team);
        let is_of_players = |column: usize| ["players", "gracze", "zawodnicy"].contains(&self.keys[column].as_str());
        let lists_one = |column| self.cells(column).all(|cell| members::listed(cell).is_ok_and(|all| all.len() <= 1));
        let is_named = !self.all(|meaning| meaning.used.is_a_name() && meaning.whose != Whose::List).is_empty();
        let lone: Vec<usize> = (0..self.meanings.len())
            .filter(|&column| match self.meanings[column].map(|meaning| meaning.whose) {
                Some(Whose::Seat(_)) => is_alone,
                Some(Whose::List) => !is_named && (!has_team || is_of_players(column) && lists_one(column)),
                _ => false,
            })
            .collect();
        lone.into_iter()
            .for_each(|column| self.meanings[column].iter_mut().for_each(|meaning| meaning.whose = Whose::Own));
    }

    /// Returns a column whose heading is repeated, where that cannot mean another member.
    fn set_people(&mut self, teams: bool) -> Option<usize> {
        // Programs number a repeated heading, as "Name.1" or "Name_1".
        for (meaning, key) in self.meanings.iter_mut().zip(&self.keys) {
            let first = key.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_repeat = first != key && self.keys.iter().any(|other| other == first) && !first.contains("player");
            meaning
                .iter_mut()
                .filter(|one| is_repeat && matches!(one.whose, Whose::Seat(_)))
                .for_each(|one| one.whose = Whose::Partner);
        }
        let mut team = self.best(Use::Team, Whose::Own);
        self.take_lone_people(team.is_some());
        let (mut own, captain, seats) = (self.person(Whose::Own), self.person(Whose::Captain), self.seats());
        let again = self.repeats(&own);
        let partners = self.all(|meaning| meaning.whose == Whose::Partner && meaning.sureness >= Sureness::Vague);
        let partners = match partners[..] {
            [] => self.person(Whose::Partner),
            _ => partners.into_iter().filter_map(|column| Some((column, self.meanings[column]?.used))).collect(),
        };
        // "Players" beside the seats is a count.
        let has_words = |&(column, _): &(usize, Use)| self.has_words(column);
        let list: Vec<_> =
            self.person(Whose::List).into_iter().filter(|found| seats.is_empty() && has_words(found)).collect();
        let seated: Vec<_> = seats.iter().flat_map(|&seat| self.person(Whose::Seat(seat))).collect();
        let twice = self.repeats(&[&seated[..], &list].concat()).first().map(|&(column, _)| column);

        // Where others fill every seat, "Name" is the team's, and any other name is that of whoever filled in the form.
        let has_crew = !partners.is_empty() || !seats.is_empty();
        let is_full = seats.contains(&1) || has_crew && !captain.is_empty();
        if let [(name, _)] = own[..]
            && self.is_bare_name(name)
            && (is_full || !list.is_empty())
            && team.is_none_or(|team| self.sureness(team) < Some(Sureness::Plain) && is_full)
        {
            (team, own) = (Some(name), vec![]);
        }
        own.retain(|_| !is_full);
        let others = [partners, list, seated, again.clone()].concat();
        // A question that only mentions a name does not outweigh a team and its members.
        let is_of_teams = !teams && team.is_some() && !others.is_empty();
        own.retain(|&(column, _)| !is_of_teams || self.sureness(column) > Some(Sureness::Loose));
        if teams && !(others.is_empty() && team.is_none())
            || team.is_some() && !others.is_empty() && (own.is_empty() || !again.is_empty())
        {
            let leader = if own.is_empty() && !others.is_empty() { captain } else { own };
            self.set(leader, if team.is_some() { Use::Name } else { Use::Member });
            self.set(others, Use::Member);
            self.set(team.map(|column| (column, Use::Team)), Use::Team);
            return twice;
        }
        let fallbacks = [team, self.best(Use::Nickname, Whose::Own), self.best(Use::RealName, Whose::Own)];
        let fallback = fallbacks.into_iter().flatten().next().filter(|_| own.is_empty() && seats.is_empty());
        self.set(own.into_iter().chain(fallback.map(|column| (column, Use::Name))), Use::Name);
        again.first().map(|&(column, _)| column)
    }
}

/// Each column's use, and any column whose heading is repeated. In a solo event, a team beside a person is their club.
pub(super) fn guess(headings: &Row, rows: &[Row], teams: bool) -> (Vec<Use>, Option<usize>) {
    let keys = keys(headings);
    let meanings = headings.cells.iter().take(keys.len()).map(|heading| meaning(heading)).collect();
    let mut guess =
        Guess { meanings, uses: vec![Use::Ignore; keys.len()], keys, rows: &rows[..rows.len().min(SAMPLED_ROWS)] };
    for used in [
        Use::Nickname,
        Use::RealName,
        Use::Number,
        Use::Nation,
        Use::Contact,
        Use::Representative,
        Use::PlayerId,
        Use::DeckCode,
    ] {
        guess.set(
            guess.best(used, Whose::Own).filter(|_| teams || used != Use::Representative).map(|column| (column, used)),
            used,
        );
    }
    guess.set(
        guess.all(|meaning| meaning.used == Use::Status).into_iter().map(|column| (column, Use::Status)),
        Use::Status,
    );
    let repeated = guess.set_people(teams);
    // Whatever its heading, a column that says "Refunded" is a status.
    let says_so = |&column: &usize| guess.uses[column] == Use::Ignore && guess.cells(column).any(status::is_plain);
    let statuses: Vec<usize> = (0..guess.uses.len()).filter(says_so).collect();
    statuses.into_iter().for_each(|column| guess.uses[column] = Use::Status);
    (guess.uses, repeated)
}

/// How much a row looks like a roster's headings. `is_first` is of those that are not empty.
pub(super) fn weight(row: &Row, is_first: bool) -> Option<usize> {
    let meanings: Vec<Meaning> = row.cells.iter().take(keys(row).len()).filter_map(|cell| meaning(cell)).collect();
    let names = meanings
        .iter()
        .filter(|one| one.used.is_a_name() || matches!(one.used, Use::Team | Use::Nickname | Use::RealName));
    let is_value = |cell: &str| cell.contains('@') && !cell.contains(' ') || values::is_digits(cell);
    let is_clear = match names.map(|one| one.sureness).max()? {
        Sureness::Plain | Sureness::Attendee => is_first || meanings.len() > 1 || !row.filled().any(is_value),
        // Further down a bare list, or beside an address or a number, "Player 2" is somebody.
        _ if row.filled().any(is_value) && meanings.len() < 3 => false,
        _ if row.cells.len() > 1 => true,
        _ => {
            is_first
                && meanings[0].sureness == Sureness::Vague
                && !matches!(meanings[0].whose, Whose::Seat(_) | Whose::Captain)
        }
    };
    is_clear.then(|| meanings.iter().map(|one| 1 + usize::from(one.sureness >= Sureness::Plain)).sum())
}
