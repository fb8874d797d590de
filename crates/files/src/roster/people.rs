//! An organiser's list of people as a spreadsheet, both ways. Any roster reads as one too.

use std::collections::BTreeSet;

use roundcall_core::people::{Details, Listed, Shop};

use super::{Layout, Use, read_roster};
use crate::error::{FileError, Problem, excerpt};
use crate::left_out::{Flag, LeftOut};
use crate::table::{File, key};
use crate::{Export, guard};

const SPELLINGS: &str = "other spellings";
const CUSTOMER: &str = "customer number";
const NOTES: &str = "notes";
const INITIAL: &str = "initial only";
const SUSPENDED: &str = "suspended until";
const ID: &str = "roundcall id";
/// A game's name comes before it.
const PLAYER_ID: &str = " id";
const YES: [&str; 7] = ["yes", "y", "true", "x", "1", "tak", "ya"];
const NO: [&str; 7] = ["", "no", "n", "false", "0", "nie", "tidak"];

pub struct ReadPeople {
    /// Each after the number of their line.
    pub people: Vec<(usize, Listed)>,
    pub tab: Option<String>,
    pub left_out: Vec<LeftOut>,
}

impl Export {
    /// By name, and without passes.
    pub fn people(shop: &Shop) -> Self {
        let games: BTreeSet<_> = shop.people().flat_map(|(_, person)| person.details.player_ids.keys()).collect();
        let headings = ["name", SPELLINGS, "contact", CUSTOMER, NOTES, INITIAL, SUSPENDED, ID].map(String::from);
        let mut people: Vec<_> = shop.people().collect();
        people.sort_by_cached_key(|(_, person)| roundcall_core::entrants::names::fold(&person.details.name));
        let rows = people.into_iter().map(|(id, person)| {
            let Details { name, spellings, contact, customer_number, player_ids, notes, short_name, suspended_until } =
                person.details.clone();
            let initial = if short_name { YES[0] } else { "" }.into();
            let day = suspended_until.map(|day| day.to_string()).unwrap_or_default();
            let own = [name, spellings.join("; "), contact, customer_number, notes, initial, day, id.to_string()];
            own.into_iter().chain(games.iter().map(|game| player_ids.get(*game).cloned().unwrap_or_default())).collect()
        });
        let headings = headings.into_iter().chain(games.iter().map(|game| format!("{game}{PLAYER_ID}")));
        Self::of_texts([headings.collect()].into_iter().chain(rows))
    }
}

pub fn read_people(file: File) -> Result<ReadPeople, FileError> {
    let mut roster = read_roster(file, Layout::default())?;
    roster.require_clear()?;
    let headings = roster.headings.clone();
    let find = |words: &[&str]| headings.iter().position(|heading| words.iter().any(|word| key(word) == key(heading)));
    let [spellings, customer, notes, initial, suspended, id] = [
        &[SPELLINGS, "spellings", "aliases"][..],
        &[CUSTOMER, "customer no", "customer id", "numer klienta", "nr klienta", "nombor pelanggan"],
        &[NOTES, "note", "uwagi", "notatki", "nota", "catatan"],
        &[INITIAL],
        &[SUSPENDED],
        &[ID],
    ]
    .map(find);
    let game_of = |(column, heading): (usize, &'_ String)| {
        let (game, ending) = heading.split_at_checked(heading.len().checked_sub(PLAYER_ID.len())?)?;
        (ending.eq_ignore_ascii_case(PLAYER_ID) && ![id, customer].contains(&Some(column)))
            .then(|| (column, game.to_owned()))
    };
    let games: Vec<_> = headings.iter().enumerate().filter_map(game_of).collect();
    let own: Vec<usize> = [spellings, customer, notes, initial, suspended, id]
        .into_iter()
        .flatten()
        .chain(games.iter().map(|game| game.0))
        .collect();
    // A note that says "refunded" leaves nobody out, and numbers are of one event.
    let is_unused = |(column, used): (usize, &Use)| {
        own.contains(&column) || matches!(used, Use::Number | Use::Nation | Use::PlayerId | Use::DeckCode)
    };
    let uses: Vec<_> =
        roster.uses.iter().enumerate().map(|one| if is_unused(one) { Use::Ignore } else { *one.1 }).collect();
    roster.choose(uses.into_iter());

    // With their ids, two rows that look alike are two people.
    let rows = roster.rows(|_| false);
    let (taken, mut left_out) = rows.divided(|one| one.is_taken() || !roster.cell(one.line, id).is_empty())?;
    let read = |line, entrant: roundcall_core::sheets::NewEntrant| {
        let cell = |column| guard::remove(roster.cell(line, column), guard::is_altered);
        let short_name = match key(cell(initial)) {
            word if YES.contains(&&*word) || NO.contains(&&*word) => YES.contains(&&*word),
            _ => return Err(Problem::BadYesOrNo { value: excerpt(cell(initial)) }),
        };
        let day = Some(cell(suspended)).filter(|day| !day.is_empty());
        let day =
            day.map(|day| day.get(..10).unwrap_or(day).parse().map_err(|_| Problem::BadDay { value: excerpt(day) }));
        let nickname = entrant.real_name.is_some().then(|| entrant.name.clone());
        let details = Details {
            spellings: cell(spellings).split(';').map(String::from).chain(nickname).collect(),
            contact: entrant.contact.unwrap_or_default(),
            player_ids: games.iter().map(|(column, game)| (game.clone(), cell(Some(*column)).into())).collect(),
            customer_number: cell(customer).into(),
            notes: cell(notes).into(),
            short_name,
            suspended_until: day.transpose()?,
            name: entrant.real_name.unwrap_or(entrant.name),
        };
        Ok((line, Listed { id: cell(id).parse().ok(), details }))
    };
    let people = taken
        .into_iter()
        .map(|(line, entrant)| read(line, entrant).map_err(|problem: Problem| problem.at(line).in_tab(&roster.tab)));
    let people = people.collect::<Result<_, _>>()?;
    let is_passed_over = |&(column, _): &(usize, &String)| {
        roster.uses[column] == Use::Ignore && !own.contains(&column) && !roster.sample(column).is_empty()
    };
    let unused = headings.iter().enumerate().filter(is_passed_over);
    left_out.extend(unused.map(|(_, heading)| LeftOut {
        line: roster.heading_line,
        tab: roster.tab.clone(),
        text: excerpt(heading),
        why: Flag::Column,
    }));
    left_out.dedup();
    Ok(ReadPeople { people, tab: roster.tab, left_out })
}
