//! Reads final standings from another program: a roster with a column of places.

use roundcall_core::engine::limits;
use roundcall_core::seasons::Finisher;

use super::{Layout, Use, read_roster};
use crate::error::{FileError, Problem, excerpt};
use crate::left_out::LeftOut;
use crate::table::{File, key};

/// The surest first.
const PLACES: [&str; 16] = [
    "rank",
    "place",
    "placing",
    "placement",
    "position",
    "standing",
    "finish",
    "finalrank",
    "pos",
    "miejsce",
    "pozycja",
    "msc",
    "kedudukan",
    "tempat",
    "ranking",
    "rk",
];
const DISQUALIFIED: [&str; 4] = ["dq", "dsq", "disqualified", "dyskwalifikacja"];

pub struct ReadStandings {
    pub finishers: Vec<Finisher>,
    /// False where the places are only the order of the rows.
    pub has_places: bool,
    pub tab: Option<String>,
    pub left_out: Vec<LeftOut>,
}

/// "3", "3.", "3rd", "T3", "=3", "#3", and "3-4" for a place that is shared.
fn place(cell: &str) -> Option<u32> {
    let figures = cell.trim_start_matches(['T', 't', '=', '#', '-', ' ']);
    let (digits, rest) = figures.split_at(figures.find(|c: char| !c.is_ascii_digit()).unwrap_or(figures.len()));
    let is_ending = ["", "st", "nd", "rd", "th", "0"].contains(&&*key(rest))
        || rest.trim_start_matches(char::is_alphabetic).trim_start().starts_with(['-', '–']);
    digits.parse().ok().filter(|place| is_ending && (1..=limits::NUMBER).contains(place))
}

/// An empty place is that of the row above, as tables write a tie.
pub fn read_standings(file: File, teams: bool) -> Result<ReadStandings, FileError> {
    let mut roster = read_roster(file, Layout { teams, has_headings: None })?;
    // What a roster takes for players' numbers may be their places.
    roster.uses.iter_mut().filter(|used| **used == Use::Number).for_each(|used| *used = Use::Ignore);
    let keys: Vec<_> = roster.headings.iter().map(|heading| key(heading)).collect();
    let column = PLACES.iter().find_map(|word| keys.iter().position(|key| key == word));
    let column = column.or(roster.headings.first().filter(|heading| *heading == "#").map(|_| 0));
    let ((taken, left_out), mut last) = (roster.taken(|_| false)?, None);
    let mut finishers = Vec::new();
    for (order, (line, entrant)) in (1..).zip(taken) {
        let rank = match roster.cell(line, column) {
            _ if column.is_none() => Some(order),
            "" if last.is_some() => last,
            cell if DISQUALIFIED.contains(&&*key(cell)) => None,
            cell => Some(
                place(cell).ok_or_else(|| Problem::BadPlace { value: excerpt(cell) }.at(line).in_tab(&roster.tab))?,
            ),
        };
        last = rank;
        let members: Vec<_> = entrant.members.into_iter().map(|member| member.name).collect();
        let names = if members.is_empty() { vec![entrant.real_name.unwrap_or(entrant.name)] } else { members };
        finishers.push(Finisher { names, rank });
    }
    Ok(ReadStandings { finishers, has_places: column.is_some(), tab: roster.tab, left_out })
}
