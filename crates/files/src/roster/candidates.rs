//! A roster's rows as entrants, with what is doubtful about each.

use std::collections::{BTreeSet, HashMap};

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::sheets::NewEntrant;

use super::entrant::{Cells, used_columns};
use super::heading::{Meaning, Sureness, Whose, meaning};
use super::{Roster, Use};
use crate::error::{FileError, Problem, excerpt};
use crate::left_out::{self, Flag, LeftOut};
use crate::table::Row;
use crate::values::is_digits;

/// Entrants, each after the number of their line.
pub type Lined = Vec<(usize, NewEntrant)>;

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

/// All that a roster's lines came to.
pub struct Rows {
    pub candidates: Vec<Candidate>,
    /// Those that are nobody.
    pub notes: Vec<LeftOut>,
    tab: Option<String>,
}

impl Rows {
    /// Those who are taken, and the lines that are flagged and left out. Refused by the first fault among the taken.
    pub fn divided(&self, is_taken: impl Fn(&Candidate) -> bool) -> Result<(Lined, Vec<LeftOut>), FileError> {
        let (mut taken, mut left_out) = (Vec::new(), self.notes.clone());
        for one @ Candidate { line, entrant, flag } in &self.candidates {
            if is_taken(one) {
                taken.push((*line, entrant.clone().map_err(|problem| problem.at(*line).in_tab(&self.tab))?));
            } else if let Some(why) = *flag {
                let text = entrant.as_ref().map(|entrant| entrant.name.clone()).unwrap_or_default();
                left_out.push(LeftOut { line: *line, tab: self.tab.clone(), text, why });
            }
        }
        left_out.sort_by_key(|one| one.line);
        Ok((taken, left_out))
    }

    /// Among those taken, a number is the first row's that has it.
    fn mark_repeated_numbers(&mut self) {
        let mut lines = HashMap::new();
        for one in self.candidates.iter_mut().filter(|one| one.is_taken()) {
            let Ok(NewEntrant { number: Some(number), .. }) = one.entrant else { continue };
            let other_line = *lines.entry(number).or_insert(one.line);
            if other_line != one.line {
                one.entrant = Err(Problem::RepeatedNumber { number, other_line });
            }
        }
    }
}

fn is_same_person(one: &NewEntrant, other: &NewEntrant) -> bool {
    let contact = |entrant: &NewEntrant| entrant.contact.as_deref().map(names::fold);
    contact(one).is_some()
        && contact(one) == contact(other)
        && (&one.real_name, &one.members) == (&other.real_name, &other.members)
}

impl Roster {
    /// Those who are taken unless someone says otherwise, and the lines that are left out.
    pub fn taken(&self, is_registered: impl Fn(&NewEntrant) -> bool) -> Result<(Lined, Vec<LeftOut>), FileError> {
        self.require_clear()?;
        let rows = self.rows(is_registered);
        rows.candidates.first().ok_or_else(|| FileError::from(Problem::NoRows).in_tab(&self.tab))?;
        rows.divided(Candidate::is_taken)
    }

    /// By the columns' present uses. `is_registered` says whether someone is in the event already.
    pub fn rows(&self, is_registered: impl Fn(&NewEntrant) -> bool) -> Rows {
        let used = used_columns(self);
        let cells = |row| Cells { roster: self, used: &used, row };
        let is_by_person = self.uses.contains(&Use::Team) && self.rows.iter().all(|row| cells(row).is_one_person());
        let mut rows = Rows { candidates: vec![], notes: self.titles.clone(), tab: self.tab.clone() };
        let (all, mut earlier) = (&mut rows.candidates, HashMap::<String, Vec<usize>>::new());
        let mut crews = HashMap::new();
        let crew =
            |team: &NewEntrant| team.members.iter().map(|member| names::fold(&member.name)).collect::<BTreeSet<_>>();
        for (place, row) in (1..).zip(&self.rows) {
            let cells = cells(row);
            let flag = cells.is_total(place == self.rows.len()).then_some(Flag::Total).or_else(|| cells.status());
            let mut candidate = Candidate { line: row.line, entrant: cells.entrant(), flag };
            if candidate.entrant == Err(Problem::MissingName) && row.filled().count() == 1 && !cells.has_people() {
                // A line that was numbered and never filled in says nothing.
                if !row.filled().all(|cell| is_digits(cell.trim_end_matches('.'))) {
                    left_out::note(&mut rows.notes, row, &self.tab);
                }
                continue;
            }
            if let (Ok(entrant), None) = (&candidate.entrant, flag) {
                let namesakes = earlier.entry(names::fold(&entrant.name)).or_default();
                if let Some(Ok(team)) = namesakes.first().filter(|_| is_by_person).map(|&place| &mut all[place].entrant)
                {
                    let room = (limits::MEMBERS + 1).saturating_sub(team.members.len());
                    team.members.extend(entrant.members.iter().take(room).cloned());
                    team.paid = self.fee.as_ref().and_then(|fee| fee.together(team.paid, entrant.paid));
                    for (theirs, own) in
                        [(&mut team.player_id, &entrant.player_id), (&mut team.deck_code, &entrant.deck_code)]
                    {
                        *theirs = theirs.iter().chain(own).cloned().reduce(|all, one| format!("{all}, {one}"));
                    }
                    continue;
                }
                let is_repeat =
                    |&place: &usize| all[place].entrant.as_ref().is_ok_and(|other| is_same_person(entrant, other));
                // Each of two partners may have sent the form.
                let is_a_crew = !self.uses.contains(&Use::Team) && entrant.members.len() > 1;
                let same_crew = is_a_crew
                    .then(|| *crews.entry(crew(entrant)).or_insert(all.len()))
                    .filter(|&first| first < all.len());
                let earlier_row = same_crew.or_else(|| {
                    namesakes.iter().copied().take(32).chain(namesakes.iter().copied().rev().take(32)).find(is_repeat)
                });
                candidate.flag = match earlier_row {
                    _ if is_registered(entrant) => Some(Flag::Registered),
                    Some(_) => Some(Flag::Duplicate),
                    None => (!namesakes.is_empty()).then_some(Flag::Namesake),
                };
                if let (Some(fee), Some(Ok(first))) = (&self.fee, earlier_row.map(|place| &mut all[place].entrant)) {
                    first.paid = fee.together(first.paid, entrant.paid);
                }
                namesakes.push(all.len());
            }
            all.push(candidate);
        }
        let is_partner = |&(&used, heading): &(&Use, &String)| {
            used == Use::Ignore
                && meaning(heading).is_some_and(|one| one.whose == Whose::Partner && one.used.is_a_name())
        };
        let unused = self.uses.iter().zip(&self.headings).filter(is_partner).map(|(_, heading)| heading);
        let price = self
            .fee
            .as_ref()
            .and_then(|fee| self.headings.get(fee.likely?))
            .filter(|_| !self.uses.contains(&Use::Paid));
        let unused =
            unused.chain(price).chain(self.other_names()).chain(self.other_people()).map(|heading| excerpt(heading));
        rows.notes.extend(unused.map(|text| LeftOut {
            line: self.heading_line,
            tab: self.tab.clone(),
            text,
            why: Flag::Column,
        }));
        rows.mark_repeated_numbers();
        rows
    }

    /// In a list of teams, the headings of names that are passed over and are no member's.
    fn other_people(&self) -> impl Iterator<Item = &String> {
        let is_a_stranger = |row: &Row, column| {
            let name = names::fold(row.cell(Some(column)));
            let mut used = self.uses.iter().enumerate().filter(|(_, used)| **used != Use::Ignore);
            !used.any(|(other, _)| names::fold(row.cell(Some(other))).contains(&name))
        };
        let is_other = move |&(column, heading): &(usize, &String)| {
            self.uses.contains(&Use::Member)
                && self.uses[column] == Use::Ignore
                && meaning(heading).is_some_and(|one| {
                    one.used.is_a_name() && one.whose != Whose::Partner && one.sureness > Sureness::LastResort
                })
                && self
                    .rows
                    .iter()
                    .any(|row| row.cell(Some(column)).contains(char::is_alphabetic) && is_a_stranger(row, column))
        };
        self.headings.iter().enumerate().filter(is_other).map(|(_, heading)| heading)
    }

    /// The headings of whole names that are passed over for a first and a last name, and say something else.
    fn other_names(&self) -> impl Iterator<Item = &String> {
        let [first, last] = [Use::FirstName, Use::LastName].map(|part| self.uses.iter().position(|&used| used == part));
        let differs = move |row: &Row, column| {
            let whole = names::fold(row.cell(Some(column)));
            let parts = [first, last].map(|part| names::fold(row.cell(part))).join(" ");
            whole.split([' ', ',']).any(|word| !parts.contains(word))
        };
        let is_other = move |&(column, heading): &(usize, &String)| {
            let is_own_name =
                |one: Meaning| one.used == Use::Name && one.whose == Whose::Own && one.sureness >= Sureness::Plain;
            first.and(last).is_some()
                && self.uses[column] == Use::Ignore
                && meaning(heading).is_some_and(is_own_name)
                && self.rows.iter().any(|row| differs(row, column))
        };
        self.headings.iter().enumerate().filter(is_other).map(|(_, heading)| heading)
    }
}
