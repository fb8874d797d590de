//! What an organiser can do to their list of people. Each comes to edits, which are stored together.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Details, Item, Merge, Person, Presence, Shop, new_pass};
use crate::engine::{input, limits};
use crate::entrants::namesakes::contacts_differ;
use crate::till::Currency;
use crate::{Context, Field, PersonId, Refusal, Uid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Put(Item),
    Remove(Item),
}

/// None means that things already are as was asked.
pub(crate) type Edits = Result<Vec<Edit>, Refusal>;

/// One row of a list of people, with the id that an export gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: Option<PersonId>,
    pub details: Details,
}

fn put(id: PersonId, person: Person) -> Edit {
    Edit::Put(Item::Person(id, Arc::new(Person { revision: person.revision + 1, ..person })))
}

fn with_details(id: PersonId, person: &Person, details: Details) -> Option<Edit> {
    (details != person.details).then(|| put(id, person.having(&details)))
}

impl Shop {
    /// What is not given stays.
    pub fn describe(&self, name: Option<&str>, currency: Option<&str>) -> Edits {
        let (name, revision) = (input::optional_text(Field::Name, name.unwrap_or(self.name()))?, self.name.1 + 1);
        let currency =
            currency.map_or(Some(self.currency().clone()), Currency::coded).ok_or(Refusal::UnknownCurrency)?;
        let is_new = name != self.name() || currency != *self.currency();
        Ok(Vec::from_iter(is_new.then_some(Edit::Put(Item::Name { name, currency, revision }))))
    }

    /// Asked again with the same id, it adds nobody.
    pub fn add(&self, context: &Context, id: PersonId, details: Details) -> Edits {
        input::room(self.people.len(), limits::PEOPLE)?;
        let person = Person::new(context, id, details.checked()?);
        Ok(Vec::from_iter((!self.people.contains_key(&id)).then(|| put(id, person))))
    }

    /// Refused if they have been changed since the revision that was `seen`.
    pub fn edit(&self, id: PersonId, details: Details, seen: Option<u32>) -> Edits {
        let (current, person) = self.find(id)?;
        let edit = with_details(current, person, details.checked()?);
        if edit.is_some() && (current != id || seen.is_some_and(|seen| seen != person.revision)) {
            return Err(Refusal::ChangedMeanwhile);
        }
        Ok(Vec::from_iter(edit))
    }

    /// A newcomer, who goes by that name in an event, joins the list for it.
    pub fn shorten(&self, context: &Context, id: PersonId, name: &str) -> Edits {
        match self.person(id) {
            Some((id, person)) => self.edit(id, Details { short_name: true, ..person.details.clone() }, None),
            None if self.people.contains_key(&id) => Ok(vec![]),
            None => {
                input::room(self.people.len(), limits::PEOPLE)?;
                // At revision 0, as everyone is who is known only from their events.
                let person = Person::new(context, id, Details { short_name: true, ..Details::named(name) }.checked()?);
                Ok(vec![Edit::Put(Item::Person(id, person.into()))])
            }
        }
    }

    /// Every pass that they have had stops working. If `old` is no longer theirs, that has been done.
    pub fn replace_pass(&self, context: &Context, id: PersonId, old: Option<&str>) -> Edits {
        let (id, person) = self.find(id)?;
        let replaced = |(id, one): (_, &Person)| {
            put(id, Person { pass: new_pass(context, id), passes_replaced: one.passes_replaced + 1, ..one.clone() })
        };
        Ok(self.selves(id).filter(|_| old.is_none_or(|old| old == person.pass)).map(replaced).collect())
    }

    /// An event in which both have a place.
    pub(super) fn shared_event(&self, first: PersonId, second: PersonId) -> Option<&str> {
        let placed = |id| self.appearances(id).iter().filter(|one| one.placing().has_played || one.night.is_open());
        let own: HashSet<&str> = placed(first).map(|one| &*one.night.id).collect();
        placed(second).find(|one| own.contains(&*one.night.id)).map(|one| &*one.night.name)
    }

    /// The first keeps their name, and both passes work.
    pub fn merge(&self, into: PersonId, from: PersonId) -> Edits {
        if into == from {
            return Err(Refusal::SamePerson);
        }
        let ((into, kept), (from, other)) = (self.find(into)?, self.find(from)?);
        if into == from {
            return Ok(vec![]);
        }
        if let Some(name) = self.shared_event(into, from) {
            return Err(Refusal::PlayedTogether { name: name.into() });
        }
        let merged = Some(Box::new(Merge { into, before: kept.details.clone() }));
        let details = kept.details.clone().absorbing(&other.details);
        Ok(vec![put(into, kept.having(&details)), put(from, Person { merged, ..other.clone() })])
    }

    /// Each has their own events again. What the merge gave the first goes, unless it has been changed since.
    pub fn unmerge(&self, into: PersonId, from: PersonId) -> Edits {
        let ((current, kept), (theirs, _)) = (self.find(into)?, self.find(from)?);
        let other = &self.people[&from];
        let Some(Merge { into: direct, before }) = other.merged.as_deref() else { return Ok(vec![]) };
        if *direct != current || theirs != current {
            return Err(Refusal::ChangedMeanwhile);
        }
        let is_still_merged = |(id, one): &(PersonId, &Person)| *id != from && one.merged.is_some();
        let rest: Vec<_> = self.selves(current).filter(is_still_merged).collect();
        let with_rest = |own: Details| rest.iter().fold(own, |own, (_, one)| own.absorbing(&one.details));
        let merged = before.clone().absorbing(&other.details);
        let details = kept.details.clone().taking_back(&with_rest(before.clone()), &with_rest(merged.clone()));
        // What later merges kept for their own undoing has the same in it.
        let cleaned = rest.iter().filter_map(|&(id, one)| {
            let own = one.merged.as_deref().filter(|own| own.into == current)?;
            let after = Merge { into: current, before: own.before.clone().taking_back(before, &merged) };
            (after != *own).then(|| put(id, Person { merged: Some(after.into()), ..one.clone() }))
        });
        // Either of them may be the child for whom this was asked since.
        let short_name = other.details.short_name || kept.details.short_name && !with_rest(merged.clone()).short_name;
        let apart =
            Person { merged: None, details: Details { short_name, ..other.details.clone() }, ..(**other).clone() };
        Ok(cleaned.chain([put(current, kept.having(&details)), put(from, apart)]).collect())
    }

    /// They are no longer offered for merging.
    pub fn keep_apart(&self, first: PersonId, second: PersonId) -> Edits {
        let ((first, person), (second, _)) = (self.find(first)?, self.find(second)?);
        let mut after = person.clone();
        Ok(Vec::from_iter((first != second && after.apart_from.insert(second)).then(|| put(first, after))))
    }

    /// The first step, after which nobody finds them. Their events follow, and then [`Shop::finish_forgetting`].
    pub fn forget(&self, id: PersonId) -> Edits {
        if self.is_forgotten(id) {
            return Ok(vec![]);
        }
        let leaving = |(id, one): (_, &Person)| {
            let details = Details { spellings: one.details.spellings.clone(), ..Details::named(&one.details.name) };
            put(id, Person { details, revision: one.revision, presence: Presence::Leaving, ..Person::default() })
        };
        Ok(self.selves(self.find(id)?.0).map(leaving).collect())
    }

    pub(super) fn leaving(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        self.people.iter().filter(|(_, one)| one.presence == Presence::Leaving).map(|(&id, one)| (id, &**one))
    }

    /// Whether someone who was forgotten may still be named in an event.
    pub fn is_forgetting(&self) -> bool {
        self.leaving().next().is_some()
    }

    /// For those of whom no event has anything left.
    pub fn finish_forgetting(&self) -> Vec<Edit> {
        let gone = |(id, one): (_, &Person)| {
            put(id, Person { revision: one.revision, presence: Presence::Gone, ..Person::default() })
        };
        let is_done = |(id, one): &(_, &Person)| !self.nights().any(|night| night.names(*id) || self.lists(night, one));
        self.leaving().filter(is_done).map(gone).collect()
    }

    /// Those who are known from nothing else go with an event that is deleted.
    pub fn without_event(&self, event: &str) -> Vec<Edit> {
        let seated = self.night(event).into_iter().flat_map(|night| night.people());
        let is_passing = |&(id, person): &(PersonId, &Arc<Person>)| {
            person.revision == 0 && self.appearances(id).iter().all(|one| one.night.id == event)
        };
        let stored = seated.filter_map(|id| Some((id, self.people.get(&id)?)));
        stored.filter(is_passing).map(|(id, person)| Edit::Remove(Item::Person(id, Arc::clone(person)))).collect()
    }

    /// The one person who has that id, or else that name and no other contact.
    pub fn meant_by(&self, row: &Listed) -> Option<(PersonId, &Person)> {
        let namesakes = self.called(&row.details.name).iter().filter_map(|&id| self.person(id));
        let mut fitting = namesakes.filter(|(_, one)| !contacts_differ(&one.details.contact, &row.details.contact));
        row.id.and_then(|id| self.person(id)).or_else(|| fitting.next().filter(|_| fitting.next().is_none()))
    }

    /// What a row says replaces what was known, and what it leaves empty stays. Nobody who was forgotten comes back.
    pub fn import(&self, context: &Context, rows: Vec<Listed>) -> Edits {
        input::room(self.people.len() + rows.len(), limits::PEOPLE)?;
        let (mut edits, mut met, mut added) = (Vec::new(), HashSet::new(), HashSet::new());
        for (place, row) in
            rows.into_iter().enumerate().filter(|(_, row)| !row.id.is_some_and(|id| self.is_forgotten(id)))
        {
            let details = row.details.clone().checked()?;
            match self.meant_by(&row).filter(|(id, _)| met.insert(*id)) {
                Some((id, person)) => {
                    let name = if row.id.is_some() { &details.name } else { &person.details.name };
                    // A cell is read as one line.
                    let is_same = details.notes.split_whitespace().eq(person.details.notes.split_whitespace());
                    let notes =
                        if is_same || details.notes.is_empty() { &person.details.notes } else { &details.notes };
                    let suspended_until = details.suspended_until.or(person.details.suspended_until);
                    let known = Details { notes: String::new(), suspended_until, ..person.details.clone() };
                    let told = Details { name: name.clone(), notes: notes.clone(), ..details.clone() };
                    edits.extend(with_details(id, person, told.absorbing(&known)));
                }
                // Two namesakes who are here already, and a row that could be either.
                None if self.called(&details.name).iter().any(|id| self.people[id].details == details) => {}
                None if row.id.is_none() && !added.insert(details.clone()) => {}
                None => {
                    let id = PersonId(Uid::fresh(context, place));
                    edits.push(put(id, Person::new(context, id, details)));
                }
            }
        }
        Ok(edits)
    }

    /// What brings in all that a backup knows better. Nothing here is removed.
    pub fn restore(&self, items: impl Iterator<Item = Item>) -> Vec<Edit> {
        let mut changed_while_merged = Vec::new();
        let newer = |item: Item| match item {
            Item::Name { revision, .. } => (revision > self.name.1).then_some(item),
            Item::Look(ref look) => (look.revision > self.look.revision).then_some(item),
            Item::Person(id, person) if let Some(here) = self.people.get(&id) => {
                let later = Person::clone(here).later(Person::clone(&person));
                let merged = if here.merged.is_some() { here } else { &person };
                let is_changed = later.merged.is_some() && later.details != merged.details;
                changed_while_merged.extend(is_changed.then(|| (id, merged.details.clone())));
                (later != **here).then(|| Item::Person(id, Arc::new(later)))
            }
            Item::Person(..) => Some(item),
            Item::Season(id, ref season) => {
                self.seasons.get(&id).is_none_or(|here| here.revision < season.revision).then_some(item)
            }
            Item::Game(id, ref game) => {
                self.games.get(&id).is_none_or(|here| here.revision < game.revision).then_some(item)
            }
            Item::Night(ref night) => (night.is_imported
                && self.night(&night.id).is_none_or(|here| here.revision < night.revision))
            .then_some(item),
        };
        let newer: Vec<_> = items.filter_map(newer).collect();
        self.carrying_over(newer, &changed_while_merged).into_iter().map(Edit::Put).collect()
    }

    /// What one laptop changed about someone whom the other merged goes to the person who was kept.
    fn carrying_over(&self, mut items: Vec<Item>, merged: &[(PersonId, Details)]) -> Vec<Item> {
        if merged.is_empty() {
            return items;
        }
        let mut after = self.clone();
        items.iter().for_each(|item| after.put(item.clone()));
        for (from, before) in merged {
            let Some((id, kept)) = after.person(*from) else { continue };
            let details = kept.details.following(before, &after.people[from].details);
            if let Some(Edit::Put(item)) = with_details(id, kept, details) {
                items.retain(|other| !matches!(other, Item::Person(same, _) if *same == id));
                items.push(item.clone());
                after.put(item);
            }
        }
        items
    }
}

impl Item {
    /// Whether one from a file could be used.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Name { name, revision, .. } => {
                name.chars().count() <= limits::NAME_CHARS && *revision < i32::MAX as u32
            }
            Self::Look(look) => look.is_valid(),
            Self::Person(_, person) => {
                let is_whole = || super::as_pass(&person.pass).is_some() && !person.details.name.is_empty();
                person.revision.max(person.passes_replaced) < i32::MAX as u32
                    && (person.presence != Presence::Here || is_whole())
            }
            Self::Season(_, season) => season.revision < i32::MAX as u32 && season.rules.clone().checked().is_ok(),
            Self::Game(_, game) => game.revision < i32::MAX as u32 && game.rules.check().is_ok(),
            Self::Night(night) => night.is_imported && night.revision < i32::MAX as u32 && night.is_valid(),
        }
    }
}
