//! Erasing one person's name and contact while their results stand: the one rewrite of a journal.

use serde_json::Value;

use crate::command::Decision;
use crate::{EntrantId, Entry, Fact, Field, Tournament, input, names, registration};

/// The fields in which people write freely, and so may have named them.
const FREE_TEXT: [&str; 11] = [
    "reason",
    "note",
    "ruling",
    "finding",
    "permission",
    "title",
    "person",
    "barred",
    "invited",
    "announcement",
    "announced",
];
/// Anything shorter would be found inside other words too often.
const LEAST_CHARS: usize = 2;

/// `seat` counts from 1, and names one member of a team. Without it, the whole entrant is forgotten.
pub(crate) fn forget(tournament: &Tournament, number: u32, seat: Option<u8>) -> Decision {
    let entrant = registration::numbered(tournament, number)?;
    let seat = seat
        .map(|seat| input::within(Field::Seat, seat.into(), 1..=entrant.members.len() as u32).map(|_| seat - 1))
        .transpose()?;
    Ok(vec![Fact::Forgotten { entrant: entrant.id, seat }])
}

struct Eraser {
    entrant: EntrantId,
    seat: Option<usize>,
    alias: String,
    /// Everything that they have been called, folded.
    erased: Vec<String>,
}

impl Eraser {
    fn erase(&mut self, text: &mut String, alias: String) {
        self.erased.push(names::fold(&std::mem::replace(text, alias)));
    }

    fn erase_members(&mut self, members: &mut [crate::sheet::Member]) {
        for (seat, member) in members.iter_mut().enumerate() {
            if self.seat.is_none_or(|own| own == seat) {
                self.erase(&mut member.name, format!("{}.{}", self.alias, seat + 1));
            }
        }
    }

    fn erase_identity(&mut self, fact: &mut Fact) {
        let (id, whole) = (self.entrant, self.seat.is_none());
        match fact {
            Fact::Registered { entrants } => {
                let Some(own) = entrants.iter_mut().find(|one| one.id == id) else { return };
                self.erase_members(&mut own.members);
                // A team's contact is one of its people's, and its real name is all of theirs.
                self.erased
                    .extend(own.real_name.take().into_iter().chain(own.contact.take()).map(|text| names::fold(&text)));
                if whole {
                    self.erase(&mut own.name, self.alias.clone());
                }
            }
            Fact::Renamed { entrant, before, after } if *entrant == id && whole => {
                [before, after].into_iter().for_each(|name| self.erase(name, self.alias.clone()));
            }
            Fact::MembersSet { entrant, before, after } if *entrant == id => {
                [before, after].into_iter().for_each(|members| self.erase_members(members))
            }
            _ => {}
        }
    }

    /// Whole words only, whatever their case and accents.
    fn without_names(&self, text: &str) -> String {
        let (mut kept, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let ends =
                rest.char_indices().map(|(at, _)| at).skip(1).chain([rest.len()]).take(crate::limits::NAME_CHARS);
            let ends = ends.filter(|&end| {
                !rest[end..].starts_with(char::is_alphanumeric) && !kept.ends_with(char::is_alphanumeric)
            });
            let name = ends.filter(|&end| self.erased.contains(&names::fold(&rest[..end]))).last();
            let taken = name.unwrap_or(first.len_utf8());
            kept.push_str(if name.is_some() { &self.alias } else { &rest[..taken] });
            rest = &rest[taken..];
        }
        kept
    }

    fn erase_mentions(&self, value: &mut Value, is_free: bool) {
        match value {
            Value::String(text) if is_free && self.erased.iter().any(|name| names::fold(text).contains(name)) => {
                *text = self.without_names(text)
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.erase_mentions(item, is_free)),
            Value::Object(fields) => fields
                .iter_mut()
                .for_each(|(name, field)| self.erase_mentions(field, is_free || FREE_TEXT.contains(&name.as_str()))),
            _ => {}
        }
    }

    /// A team that signed up without a name of its own is called after its people.
    fn erase_in_team_name(&self, fact: &mut Fact) {
        match fact {
            Fact::Registered { entrants } => entrants
                .iter_mut()
                .filter(|one| one.id == self.entrant)
                .for_each(|own| own.name = self.without_names(&own.name)),
            Fact::Renamed { entrant, before, after } if *entrant == self.entrant => {
                [before, after].into_iter().for_each(|name| *name = self.without_names(name))
            }
            _ => {}
        }
    }
}

impl Tournament {
    /// The journal as it must be stored from now on, if that entry forgets someone.
    pub fn rewritten_by(&self, entry: &Entry) -> Option<Vec<Entry>> {
        let [Fact::Forgotten { entrant, seat }] = entry.facts[..] else { return None };
        let mut eraser = Eraser {
            entrant,
            seat: seat.map(usize::from),
            alias: format!("#{}", self.entrants()[entrant].number),
            erased: vec![],
        };
        let mut journal = self.history().to_vec();
        journal.iter_mut().flat_map(|entry| &mut entry.facts).for_each(|fact| eraser.erase_identity(fact));
        eraser.erased.retain(|name| name.chars().count() >= LEAST_CHARS && !name.starts_with('#'));
        for fact in journal.iter_mut().flat_map(|entry| &mut entry.facts) {
            eraser.erase_in_team_name(fact);
            let Ok(mut value) = serde_json::to_value(&*fact) else { continue };
            eraser.erase_mentions(&mut value, false);
            if let Ok(erased) = serde_json::from_value(value) {
                *fact = erased;
            }
        }
        journal.push(entry.clone());
        Some(journal)
    }
}
