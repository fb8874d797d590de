//! Which entrant each of a sheet's names is.

use std::collections::{HashMap, HashSet};

use super::{NewEntrant, Sheet};
use crate::engine::limits;
use crate::entrants::eligibility::likeness;
use crate::entrants::names;
use crate::{Entrant, EntrantId, Refusal, Tournament};

/// The two parts of "Omar #12".
fn numbered(label: &str) -> Option<(&str, u32)> {
    let (name, digits) = label.rsplit_once(" #")?;
    let number = digits.parse().ok().filter(|number| (1..=limits::NUMBER).contains(number))?;
    (number.to_string() == digits).then_some((name, number))
}

impl Tournament {
    /// The entrant behind each of the sheet's names, or None for a newcomer.
    ///
    /// A name just as it is spelled comes first. Those left over may differ in case, accents and the order of their
    /// words, or be the real name behind a nickname.
    pub fn entrants_in(&self, sheet: &Sheet) -> Result<Vec<Option<EntrantId>>, Refusal> {
        let entrants = self.entrants();
        let (mut ids, mut claimed) = (vec![None; sheet.names.len()], HashSet::new());
        let by_number = |label: &str| {
            let (name, number) = numbered(label)?;
            entrants.numbered(number).filter(|one| names::fold(&one.name) == names::fold(name)).map(|one| one.id)
        };
        type Pass = (fn(&Entrant) -> Option<&str>, fn(&str) -> String);
        let passes: [Pass; 3] = [
            (|one| Some(&one.name), str::to_owned),
            (|one| Some(&one.name), likeness),
            (|one| one.real_name.as_deref(), likeness),
        ];
        for (pass, (name_of, key)) in passes.into_iter().enumerate() {
            let mut bearers: HashMap<String, Vec<&Entrant>> = HashMap::new();
            for one in entrants.iter().filter(|one| !claimed.contains(&one.id)) {
                name_of(one).into_iter().for_each(|name| bearers.entry(key(name)).or_default().push(one));
            }
            // As in a label, a namesake who waits for a place does not count.
            let has_place = |all: &&mut Vec<&Entrant>| all.iter().any(|one| one.is_public());
            bearers.values_mut().filter(has_place).for_each(|all| all.retain(|one| one.is_public()));
            let open = sheet.names.iter().zip(&mut ids).enumerate().filter(|(_, (_, id))| id.is_none());
            for (index, (name, found)) in open.take_while(|_| !bearers.is_empty()) {
                let id = match (by_number(name), bearers.get(&key(name)).map(Vec::as_slice)) {
                    (_, Some(&[only])) => only.id,
                    (Some(id), _) => id,
                    (None, Some(&[first, ..])) => {
                        let (line, number) = (sheet.first_line_of(index), first.number);
                        return Err(Refusal::SheetNameAmbiguous { line, name: first.name.clone(), number });
                    }
                    (None, _) => continue,
                };
                if claimed.insert(id) {
                    *found = Some(id);
                } else if pass == 0 {
                    return Err(Refusal::SheetNamesOneTwice { line: sheet.first_line_of(index), name: name.clone() });
                }
            }
        }
        Ok(ids)
    }

    /// Those who are in the event and in no round, as after a sheet that lacks them.
    pub fn in_no_round(&self) -> impl Iterator<Item = &Entrant> {
        self.active().filter(|one| !one.was_paired())
    }
}

/// The entrant behind each of the sheet's names, and those who have yet to be registered.
pub(super) fn identify(tournament: &Tournament, sheet: &Sheet) -> Result<(Vec<EntrantId>, Vec<NewEntrant>), Refusal> {
    let (entrants, known) = (tournament.entrants(), tournament.entrants_in(sheet)?);
    // "Omar #3" and "Omar #8" are two Omars with those numbers. Alone, or beside a plain Omar, it is a name.
    let (mut namesakes, mut given) = (HashMap::<String, Vec<bool>>::new(), HashSet::new());
    for (label, id) in sheet.names.iter().zip(&known) {
        let is_free = |number| id.is_some() || entrants.numbered(number).is_none() && given.insert(number);
        let (name, number) = numbered(label).unzip();
        namesakes.entry(names::fold(name.unwrap_or(label))).or_default().push(number.is_some_and(is_free));
    }
    namesakes.retain(|_, all| all.len() > 1 && all.iter().all(|&is_numbered| is_numbered));
    let mut newcomers = Vec::new();
    let mut enter = |label: &str| {
        newcomers.push(match numbered(label).filter(|(name, _)| namesakes.contains_key(&names::fold(name))) {
            Some((name, number)) => NewEntrant { number: Some(number), ..NewEntrant::named(name) },
            None => NewEntrant::named(label),
        });
        EntrantId::at(entrants.ids_given() + newcomers.len() - 1)
    };
    let ids = sheet.names.iter().zip(known).map(|(label, id)| id.unwrap_or_else(|| enter(label))).collect();
    Ok((ids, newcomers))
}
