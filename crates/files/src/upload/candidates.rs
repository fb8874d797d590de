//! An upload's rows as entrants, with what is doubtful about each.

use std::collections::HashMap;

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::sheets::{Member, NewEntrant};
use serde::Serialize;

use super::columns::number_in;
use super::{Upload, Use};
use crate::error::{Problem, excerpt};
use crate::headings::key;
use crate::{members, values};

/// What Eventbrite writes in each cell that a ticket's holder has yet to fill in.
const NOT_GIVEN: &str = "Info Requested";
const REFUNDED: [&str; 11] = [
    "refund",
    "cancel",
    "notattending",
    "deleted",
    "void",
    "transferred",
    "zwro",
    "anul",
    "rezygn",
    "batal",
    "dipulangkan",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Flag {
    Refunded,
    /// The name and the contact of an earlier row.
    Duplicate,
    /// The name of an earlier row, and perhaps another person.
    Namesake,
    /// The name of someone who is in the event already.
    Registered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The first, where several rows make one team.
    pub line: usize,
    pub entrant: Result<NewEntrant, Problem>,
    pub flag: Option<Flag>,
}

impl Candidate {
    /// Whether they are registered unless someone says otherwise. A faulty row is, so that it stops the import.
    pub fn is_taken(&self) -> bool {
        matches!(self.flag, None | Some(Flag::Namesake))
    }
}

struct Cells<'a>(&'a Upload, &'a [String]);

impl<'a> Cells<'a> {
    fn all(&self, wanted: Use) -> impl Iterator<Item = (usize, &'a str)> {
        let cells = self.0.uses.iter().zip(self.1).enumerate();
        cells
            .filter(move |(_, (used, cell))| {
                **used == wanted && !cell.is_empty() && !cell.eq_ignore_ascii_case(NOT_GIVEN)
            })
            .map(|(column, (_, cell))| (column, cell.as_str()))
    }

    fn text(&self, wanted: &[Use]) -> Result<Option<String>, Problem> {
        let parts: Vec<&str> = wanted
            .iter()
            .flat_map(|&wanted| self.all(wanted))
            .map(|(_, cell)| values::name(cell))
            .collect::<Result<_, _>>()?;
        Ok(Some(values::within_length(&parts.join(" "))?.to_owned()).filter(|text| !text.is_empty()))
    }

    fn number(&self, wanted: Use, limit: u32) -> Result<Option<u32>, Problem> {
        let read = |(_, cell)| {
            values::counting_number(cell, limit).ok_or_else(|| Problem::BadNumber { value: excerpt(cell), limit })
        };
        self.all(wanted).next().map(read).transpose()
    }

    /// A status that says so, or a yes under a heading that does.
    fn is_refunded(&self) -> bool {
        let says = |text: &str| {
            REFUNDED.iter().any(|word| key(text).contains(word))
                && !["not refund", "no refund", "non-refund", "nonrefund", "bezzwrot", "nie zwro"]
                    .iter()
                    .any(|denial| names::fold(text).contains(denial))
        };
        let is_yes = |cell: &str| ["yes", "true", "y", "x", "1", "tak", "ya"].contains(&key(cell).as_str());
        self.all(Use::Status).any(|(column, cell)| {
            says(cell) || is_yes(cell) && self.0.headings.get(column).is_some_and(|heading| says(heading))
        })
    }

    /// By seat, in whatever order the columns are.
    fn members(&self) -> Result<Vec<Member>, Problem> {
        let mut cells: Vec<_> = self.all(Use::Member).map(|(column, cell)| (self.0.seat_of(column), cell)).collect();
        cells.sort_by_key(|&(seat, _)| seat);
        let read = |(seat, cell): (Option<u32>, &str)| match seat {
            Some(_) => members::named([cell].into_iter()),
            None => members::listed(cell),
        };
        Ok(cells.into_iter().map(read).collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn entrant(&self) -> Result<NewEntrant, Problem> {
        let mut used = self.0.uses.iter().zip(self.1).filter(|(used, _)| **used != Use::Ignore);
        if used.any(|(_, cell)| cell.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(Problem::BrokenEncoding);
        }
        let (person, nickname, team) = (
            self.text(&[Use::Name, Use::FirstName, Use::LastName])?,
            self.text(&[Use::Nickname])?,
            self.text(&[Use::Team])?,
        );
        let (name, real_name, own) = match (team, nickname) {
            (Some(team), _) => (Some(team), None, person),
            (None, _) if self.0.uses.contains(&Use::Team) => (None, None, None),
            (None, Some(nickname)) => (Some(nickname), person, None),
            (None, None) => (person, None, None),
        };
        Ok(NewEntrant {
            name: name.ok_or(Problem::MissingName)?,
            number: self.number(Use::Number, limits::NUMBER)?,
            nation: self.text(&[Use::Nation])?,
            members: own.map(Member::named).into_iter().chain(self.members()?).collect(),
            representative: self.number(Use::Representative, limits::MEMBERS as u32)?.map(|seat| seat as u8),
            real_name: self.text(&[Use::RealName])?.or(real_name),
            contact: self.text(&[Use::Contact])?,
        })
    }
}

impl Upload {
    fn seat_of(&self, column: usize) -> Option<u32> {
        number_in(self.headings.get(column)?)
    }

    /// Whether each row is one person of a team.
    fn is_by_person(&self) -> bool {
        let has = |wanted| self.uses.contains(&wanted);
        let is_named = [Use::Name, Use::FirstName, Use::LastName].into_iter().any(has);
        let lists_one = |(_, cells): &(usize, Vec<String>)| Cells(self, cells).members().unwrap_or_default().len() <= 1;
        let member_columns: Vec<usize> =
            (0..self.uses.len()).filter(|&column| self.uses[column] == Use::Member).collect();
        has(Use::Team)
            && match member_columns[..] {
                [] => is_named,
                [only] => !is_named && self.seat_of(only).is_none() && self.rows.iter().all(lists_one),
                _ => false,
            }
    }

    /// By the columns' present uses. `is_registered` says whether a name is in the event already.
    pub fn candidates(&self, is_registered: impl Fn(&str) -> bool) -> Vec<Candidate> {
        let by_person = self.is_by_person();
        let (mut all, mut earlier) = (Vec::<Candidate>::new(), HashMap::<String, Vec<usize>>::new());
        for (line, cells) in &self.rows {
            let cells = Cells(self, cells);
            let mut candidate = Candidate {
                line: *line,
                entrant: cells.entrant(),
                flag: cells.is_refunded().then_some(Flag::Refunded),
            };
            if let (Ok(entrant), None) = (&candidate.entrant, candidate.flag) {
                let namesakes = earlier.entry(names::fold(&entrant.name)).or_default();
                if let Some(Ok(team)) = namesakes.first().filter(|_| by_person).map(|&place| &mut all[place].entrant) {
                    team.members.extend(entrant.members.iter().take(limits::MEMBERS + 1 - team.members.len()).cloned());
                    continue;
                }
                let contact = |entrant: &NewEntrant| entrant.contact.as_deref().map(names::fold);
                let is_same = |other: &NewEntrant| {
                    contact(entrant).is_some()
                        && contact(other) == contact(entrant)
                        && (entrant.number.is_none() || other.number == entrant.number)
                };
                candidate.flag = match namesakes.len() {
                    _ if is_registered(&entrant.name) => Some(Flag::Registered),
                    0 => None,
                    _ if namesakes
                        .iter()
                        .rev()
                        .take(32)
                        .any(|&place| all[place].entrant.as_ref().is_ok_and(is_same)) =>
                    {
                        Some(Flag::Duplicate)
                    }
                    _ => Some(Flag::Namesake),
                };
                namesakes.push(all.len());
            }
            all.push(candidate);
        }
        all
    }
}
