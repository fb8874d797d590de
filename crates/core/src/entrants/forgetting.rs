//! Erasing one person's name and contact while their results stand: the one rewrite of a journal.

use std::collections::HashSet;

use super::eligibility::likeness;
use super::{leaving, members, names};
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::{Entrant, EntrantId, Entry, Fact, Field, Teammate, Tournament, Who};

/// Anything shorter would be found inside other words too often.
const LEAST_CHARS: usize = 2;

/// `seat` counts from 1, and names one member of a team. Without it, the whole entrant is forgotten.
pub(crate) fn forget(tournament: &Tournament, who: Who, seat: Option<Who>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let ids: Vec<_> = entrant.members.iter().map(|member| member.id).collect();
    let seat = seat.map(|seat| members::seat_among(&ids, seat, Field::Seat)).transpose()?.map(|seat| seat as u8);
    let leaves = seat.is_none() && !tournament.is_closed();
    let departure = if leaves { leaving::drop_out(tournament, who)? } else { vec![] };
    Ok([vec![Fact::Forgotten { entrant: entrant.id, seat }], departure].concat())
}

/// Nobody can be called to a table by a name that has been erased.
pub(crate) fn departures(tournament: &Tournament) -> Decision {
    let forgotten = tournament.entrants().iter().filter(|one| one.forgotten);
    Ok(forgotten.map(|one| leaving::drop_out(tournament, one.uid.into())).collect::<Result<Vec<_>, _>>()?.concat())
}

/// For a draw: whoever was forgotten and is still in leaves first.
pub(crate) fn without_the_forgotten(tournament: &Tournament, draw: impl FnOnce(&Tournament) -> Decision) -> Decision {
    let left = if tournament.require_all_results().is_ok() { departures(tournament)? } else { vec![] };
    let drawn = draw(&tournament.with(&left))?;
    Ok(if drawn.is_empty() || left.is_empty() { drawn } else { [left, drawn].concat() })
}

fn called(entrant: &Entrant) -> impl Iterator<Item = &String> {
    [&entrant.name].into_iter().chain(&entrant.real_name).chain(entrant.members.iter().map(|member| &member.name))
}

/// Chinese and Japanese are written without spaces, so their words can end anywhere.
fn continues_a_word(c: char) -> bool {
    c.is_alphanumeric() && c < '\u{2e80}'
}

/// Such as `#12` or `#12.1`.
fn is_alias(name: &str) -> bool {
    name.strip_prefix('#').is_some_and(|number| number.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

/// Where the person in that seat was before a change. A name that has gone is taken for another spelling of theirs.
/// Beyond the last seat if they had none.
fn former_seat(seat: usize, before: &[Teammate], after: &[Teammate]) -> usize {
    let seats = || [seat].into_iter().chain(0..before.len()).filter(|&seat| seat < before.len());
    let same = seats().find(|&former| after.get(seat).is_some_and(|own| own.name == before[former].name));
    same.or_else(|| seats().find(|&former| after.iter().all(|one| one.name != before[former].name)))
        .unwrap_or(limits::MEMBERS)
}

/// It goes through the journal from the end, since a seat is known only for the present.
struct Eraser {
    entrant: EntrantId,
    /// Theirs at the point reached.
    seat: Option<usize>,
    alias: String,
    /// Everything that they have been called, folded.
    erased: Vec<String>,
}

impl Eraser {
    fn erase(&mut self, text: &mut String, alias: String) {
        self.erased.push(names::fold(&std::mem::replace(text, alias)));
    }

    fn erase_members<'a>(&mut self, names: impl Iterator<Item = &'a mut String>) {
        for (seat, name) in names.enumerate() {
            match self.seat {
                None => self.erase(name, format!("{}.{}", self.alias, seat + 1)),
                Some(own) if own == seat => self.erase(name, self.alias.clone()),
                Some(_) => {}
            }
        }
    }

    fn erase_identity(&mut self, fact: &mut Fact) {
        let (id, whole) = (self.entrant, self.seat.is_none());
        match fact {
            Fact::Registered { entrants } => {
                let Some(own) = entrants.iter_mut().find(|one| one.id == id) else { return };
                self.erase_members(own.members.iter_mut().map(|member| &mut member.name));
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
                let former = self.seat.map(|seat| former_seat(seat, before, after));
                self.erase_members(after.iter_mut().map(|member| &mut member.name));
                self.seat = former;
                self.erase_members(before.iter_mut().map(|member| &mut member.name));
            }
            _ => {}
        }
    }

    /// A name on a list stays while it also admits or bars someone else.
    fn erase_in_lists(&self, fact: &mut Fact, of_others: &HashSet<String>) {
        let Fact::EligibilitySet(change) = fact else { return };
        let own: Vec<String> =
            self.erased.iter().map(|name| likeness(name)).filter(|name| !of_others.contains(name)).collect();
        let lists = [&mut change.before, &mut change.after].map(|lists| [&mut lists.barred, &mut lists.invited]);
        let listed = lists.into_iter().flatten().flatten();
        listed.filter(|name| own.contains(&likeness(name))).for_each(|name| name.clone_from(&self.alias));
    }

    /// Whole words only, whatever their case and accents.
    fn without_names(&self, text: &str) -> String {
        let (mut kept, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let ends = rest.char_indices().map(|(at, _)| at).skip(1).chain([rest.len()]).take(limits::NAME_CHARS);
            let ends = ends.filter(|&end| {
                let splits_a_word = |before: &str, after: &str| {
                    before.ends_with(continues_a_word) && after.starts_with(continues_a_word)
                };
                !splits_a_word(&kept, rest) && !splits_a_word(&rest[..end], &rest[end..])
            });
            let name = ends.filter(|&end| self.erased.contains(&names::fold(&rest[..end]))).last();
            let taken = name.unwrap_or(first.len_utf8());
            kept.push_str(if name.is_some() { &self.alias } else { &rest[..taken] });
            rest = &rest[taken..];
        }
        kept
    }

    fn erase_mentions(&self, text: &mut String) {
        if self.erased.iter().any(|name| names::fold(text).contains(name)) {
            *text = self.without_names(text);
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
        let [Fact::Forgotten { entrant, seat }, ..] = entry.facts[..] else { return None };
        let (own, seat) = (&self.entrants()[entrant], seat.map(usize::from));
        let alias = format!("#{}{}", own.number, seat.map(|seat| format!(".{}", seat + 1)).unwrap_or_default());
        let mut eraser = Eraser { entrant, seat, alias, erased: vec![] };
        let mut journal = self.journal();
        journal.iter_mut().flat_map(|entry| &mut entry.facts).rev().for_each(|fact| eraser.erase_identity(fact));
        eraser.erased.retain(|name| name.chars().count() >= LEAST_CHARS && !is_alias(name));
        let others = self.entrants().iter().filter(|one| one.id != entrant);
        let of_others = others.flat_map(called).map(|name| likeness(name)).collect();
        for fact in journal.iter_mut().flat_map(|entry| &mut entry.facts) {
            eraser.erase_in_team_name(fact);
            eraser.erase_in_lists(fact, &of_others);
            fact.subject().erase(fact, &mut |text| eraser.erase_mentions(text));
        }
        journal.push(entry.clone());
        Some(journal)
    }
}
