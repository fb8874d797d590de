//! What one row of a roster says, before it is compared with any other.

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::till::NewPayment;

use super::heading::{Whose, meaning};
use super::{Roster, Use, members, status};
use crate::error::{Problem, excerpt};
use crate::left_out::Flag;
use crate::table::Row;
use crate::{guard, values};

/// What Eventbrite writes in each cell that a ticket's holder has yet to fill in.
const NOT_GIVEN: &str = "Info Requested";
/// What people write in a cell that they have nothing for.
const NOTHING: [&str; 8] = ["-", "–", "n/a", "none", "no", "brak", "nie", "tiada"];
const TOTALS: [&str; 6] = ["total", "grandtotal", "subtotal", "razem", "lacznie", "jumlah"];
/// These are also people's names.
const SUMS: [&str; 3] = ["sum", "suma", "count"];
const COUNTED: [&str; 8] = ["players", "teams", "attendees", "entries", "tickets", "paid", "graczy", "peserta"];

/// A column's place, its use, and whose name its heading says that it is.
pub(super) type Used = (usize, Use, Option<Whose>);

pub(super) struct Cells<'a> {
    pub(super) roster: &'a Roster,
    pub(super) used: &'a [Used],
    pub(super) row: &'a Row,
}

/// People come by seat, in whatever order their columns are.
pub(super) fn used_columns(roster: &Roster) -> Vec<Used> {
    let whose = |column: usize| Some(meaning(roster.headings.get(column)?).filter(|one| one.used.is_a_name())?.whose);
    let uses = roster.uses.iter().enumerate().filter(|(_, used)| **used != Use::Ignore);
    let mut used: Vec<Used> = uses.map(|(column, &used)| (column, used, whose(column))).collect();
    used.sort_by_key(|&(_, _, whose)| match whose {
        Some(Whose::Own | Whose::Captain) => 0,
        Some(Whose::Seat(seat)) => seat,
        Some(Whose::Partner | Whose::List) | None => u32::MAX,
    });
    used
}

impl<'a> Cells<'a> {
    fn cell(&self, column: usize) -> &'a str {
        Some(self.row.cell(Some(column))).filter(|cell| !cell.eq_ignore_ascii_case(NOT_GIVEN)).unwrap_or_default()
    }

    /// Empty ones too.
    fn columns(&self, wanted: Use) -> impl Iterator<Item = (usize, Option<Whose>, &'a str)> {
        let used = self.used.iter().filter(move |(_, used, _)| *used == wanted);
        used.map(move |&(column, _, whose)| (column, whose, self.cell(column)))
    }

    fn filled(&self, wanted: Use) -> impl Iterator<Item = &'a str> {
        self.columns(wanted).map(|(.., cell)| cell).filter(|cell| !cell.is_empty())
    }

    fn has(&self, wanted: Use) -> bool {
        self.columns(wanted).next().is_some()
    }

    fn text(&self, wanted: &[Use]) -> Result<Option<String>, Problem> {
        joined(wanted.iter().flat_map(|&wanted| self.filled(wanted)))
    }

    fn number(&self, wanted: Use, limit: u32) -> Result<Option<u32>, Problem> {
        let read = |cell| {
            values::counting_number(cell, limit).ok_or_else(|| Problem::BadNumber { value: excerpt(cell), limit })
        };
        self.filled(wanted).next().map(read).transpose()
    }

    fn code(&self, wanted: Use) -> Result<Option<String>, Problem> {
        let cell = self.filled(wanted).find(|cell| !NOTHING.contains(&&*cell.to_lowercase()));
        cell.map(|cell| values::refuse_formula_error(cell).map(|()| guard::remove(cell, guard::is_altered).into()))
            .transpose()
    }

    fn paid(&self) -> Result<Option<NewPayment>, Problem> {
        let Some(fee) = &self.roster.fee else { return Ok(None) };
        fee.paid(self.row, self.columns(Use::Paid).map(|(column, ..)| column).next())
    }

    pub(super) fn status(&self) -> Option<Flag> {
        let heading = |column: usize| self.roster.headings.get(column).map_or("", String::as_str);
        self.columns(Use::Status).find_map(|(column, _, cell)| status::flag(heading(column), cell))
    }

    /// Such as "Total" or "Total: 12" and, in the last row, "Total entries" or "12 players".
    pub(super) fn is_total(&self, is_last: bool) -> bool {
        let named = [Use::Team, Use::Name, Use::FirstName].into_iter().find_map(|used| self.filled(used).next());
        self.row.filled().next().into_iter().chain(named).any(|cell| {
            let folded = names::fold(cell);
            let (figures, words): (Vec<&str>, Vec<&str>) =
                values::words(&folded).into_iter().partition(|word| values::is_digits(word));
            match words[..] {
                [word] | ["grand" | "sub", word] if TOTALS.contains(&word) => true,
                [word] if SUMS.contains(&word) => is_last,
                [word, counted] if TOTALS.contains(&word) => is_last || COUNTED.contains(&counted),
                [counted] => is_last && !figures.is_empty() && COUNTED.contains(&counted),
                _ => false,
            }
        })
    }

    pub(super) fn has_people(&self) -> bool {
        [Use::Name, Use::FirstName, Use::LastName, Use::Member]
            .into_iter()
            .any(|used| self.filled(used).next().is_some())
    }

    /// Whether the columns have room for one person of a team, and no more.
    pub(super) fn is_one_person(&self) -> bool {
        let own = self.columns(Use::FirstName).count() + usize::from(self.has(Use::Name));
        match self.columns(Use::Member).collect::<Vec<_>>()[..] {
            [] => own == 1 || own == 0 && self.has(Use::LastName),
            [(_, whose, _)] => {
                let is_listed = !self.roster.headings.is_empty() && !matches!(whose, Some(Whose::Seat(_)));
                own == 0 && is_listed && self.members().is_ok_and(|all| all.len() <= 1)
            }
            _ => false,
        }
    }

    /// Each first name goes with the next last name.
    fn members(&self) -> Result<Vec<Member>, Problem> {
        let mut last_names = self.columns(Use::LastName).map(|(.., cell)| cell);
        let (mut all, is_one_cell) = (Vec::new(), self.filled(Use::Member).count() == 1);
        for &(column, used, whose) in self.used {
            let cell = self.cell(column);
            match (used, whose) {
                (Use::FirstName, _) => {
                    all.extend(joined([cell].into_iter().chain(last_names.next()))?.map(Member::named))
                }
                (Use::Member, Some(Whose::List)) => all.extend(members::listed(cell)?),
                (Use::Member, None) if is_one_cell => all.extend(members::listed(cell)?),
                (Use::Member, _) => all.extend(members::named([cell].into_iter())?),
                _ => {}
            }
        }
        all.truncate(limits::MEMBERS + 1);
        Ok(all)
    }

    /// Its name and its people. With no name of its own, it is called after them.
    fn team(&self) -> Result<(Option<String>, Vec<Member>), Problem> {
        let mut members = self.members()?;
        let own = self.text(if self.has(Use::FirstName) { &[Use::Name] } else { &[Use::Name, Use::LastName] })?;
        if self.has(Use::Team) {
            // Whoever filled in the form may be listed with the others too.
            let own = own.filter(|own| members.iter().all(|other| names::fold(&other.name) != names::fold(own)));
            members.splice(..0, own.map(Member::named));
            return Ok((self.text(&[Use::Team])?, members));
        }
        let together = members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>().join(" & ");
        let together = together.chars().take(limits::NAME_CHARS).collect::<String>();
        Ok((own.or((!together.is_empty()).then_some(together)), members))
    }

    pub(super) fn entrant(&self) -> Result<NewEntrant, Problem> {
        let beyond = self.row.cells.iter().skip(self.roster.uses.len()).find(|cell| !cell.is_empty());
        if let Some(cell) = beyond {
            return Err(Problem::ExtraCell { value: excerpt(cell) });
        }
        let is_team = self.has(Use::Team)
            || self.has(Use::Member)
            || self.roster.teams && self.columns(Use::FirstName).count() > 1;
        let ((name, members), real_name) =
            match self.text(&[Use::Nickname])?.filter(|nickname| !NOTHING.contains(&&*nickname.to_lowercase())) {
                _ if is_team => (self.team()?, None),
                Some(nickname) => ((Some(nickname), vec![]), self.text(&[Use::Name, Use::FirstName, Use::LastName])?),
                None => ((self.text(&[Use::Name, Use::FirstName, Use::LastName])?, vec![]), None),
            };
        Ok(NewEntrant {
            name: name.ok_or(Problem::MissingName)?,
            number: self.number(Use::Number, limits::NUMBER)?,
            nation: self.text(&[Use::Nation])?,
            members,
            representative: self.number(Use::Representative, limits::MEMBERS as u32)?.map(|seat| seat as u8),
            real_name: self.text(&[Use::RealName])?.or(real_name),
            contact: self.text(&[Use::Contact])?,
            player_id: self.code(Use::PlayerId)?,
            deck_code: self.code(Use::DeckCode)?,
            paid: self.paid()?,
            born: self
                .code(Use::Born)?
                .map(|cell| values::year_in(&cell).ok_or_else(|| Problem::BadYear { value: excerpt(&cell) }))
                .transpose()?,
            division: self.code(Use::Division)?,
            ..NewEntrant::default()
        })
    }
}

fn joined<'a>(cells: impl Iterator<Item = &'a str>) -> Result<Option<String>, Problem> {
    let parts: Vec<&str> = cells.filter(|cell| !cell.is_empty()).map(values::name).collect::<Result<_, _>>()?;
    Ok(Some(values::within_length(&parts.join(" "))?.to_owned()).filter(|text| !text.is_empty()))
}
