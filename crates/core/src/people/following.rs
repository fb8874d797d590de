//! Keeping events in step with the list of people: who is shown by an initial, and who has been forgotten.

use super::linking::Linker;
use super::short_names::gives_away;
use super::{Details, Edit, Item, Person, Shop};
use crate::engine::command::Decision;
use crate::entrants::eligibility::likeness;
use crate::entrants::forgetting::{self, Erasure};
use crate::seasons::{Night, Seat};
use crate::{Context, Entrant, Fact, PersonId, Tournament, Uid};

impl Shop {
    /// The names of someone who is being forgotten, but for any that another person has too.
    fn parting_names<'a>(&'a self, person: &'a Person) -> impl Iterator<Item = &'a String> {
        person.details.names().filter(|name| self.called(name).is_empty())
    }

    pub(super) fn lists(&self, night: &Night, person: &Person) -> bool {
        !night.listed.is_empty() && self.parting_names(person).any(|name| night.listed.contains(&likeness(name)))
    }

    /// The events that [`crate::Command::FollowPeople`] would change.
    pub fn events_behind(&self) -> Vec<String> {
        let leaving: Vec<_> = self.leaving().collect();
        let details = |id| self.person(id).map(|(_, person)| &person.details);
        let is_misshown = |seat: &Seat| {
            // A newcomer is on no list yet, and may be the child who has their name.
            let is_newcomer = seat.person.is_some_and(|id| details(id).is_none() && !self.is_forgotten(id));
            is_newcomer && seat.shown.is_none() && self.has_a_short(&seat.name)
                || seat.person.and_then(details).is_some_and(|own| match &seat.shown {
                    Some(shown) => !own.short_name || gives_away(shown, &own.name),
                    None => own.short_name,
                })
        };
        let was_misshown = |&(id, is_short): &(_, bool)| details(id).is_some_and(|own| own.short_name != is_short);
        let is_behind = |night: &&std::sync::Arc<Night>| {
            !night.is_imported
                && (night.people().chain(night.others()).any(|id| self.is_forgotten(id))
                    || night.placings.iter().flat_map(|one| &one.seats).any(is_misshown)
                    || night.unseated.iter().any(was_misshown)
                    || leaving.iter().any(|(_, person)| self.lists(night, person)))
        };
        self.nights().filter(is_behind).map(|night| night.id.clone()).collect()
    }

    /// Those who were known only from an event in which they have been forgotten.
    pub fn forgotten_in_their_event(&self) -> Vec<PersonId> {
        let forgotten = self.nights().flat_map(|night| &night.forgotten).filter_map(|&id| self.person(id));
        let is_only_shortened = |one: &Person| {
            let bare =
                Details { short_name: true, contact: one.details.contact.clone(), ..Details::named(&one.details.name) };
            // Someone whom the organiser added has that revision too, but no change.
            one.revision == 1 && one.changes.iter().any(|&count| count > 0) && one.details == bare
        };
        let is_passing = |one: &Person| one.revision == 0 || is_only_shortened(one);
        forgotten.filter(|&(id, one)| is_passing(one) && self.appearances(id).is_empty()).map(|(id, _)| id).collect()
    }

    /// Someone who is known only from one event has the name that it has for them, so a slip is put right in both.
    pub fn corrected_names(&self) -> Vec<Edit> {
        let seats = self.nights().flat_map(|night| &night.placings).flat_map(|one| &one.seats);
        let corrected = |seat: &Seat| {
            let (id, person) = self.person(seat.person?)?;
            let differs = person.revision == 0 && !seat.name.is_empty() && person.details.name != seat.name;
            (differs && self.appearances(id).len() == 1).then(|| {
                let details = Details { name: seat.name.clone(), ..person.details.clone() };
                Edit::Put(Item::Person(id, Person { details, ..person.clone() }.into()))
            })
        };
        seats.filter_map(corrected).collect()
    }
}

impl Tournament {
    /// Those whom it still names, and the shop has forgotten.
    pub fn forgotten_by(&self, shop: &Shop) -> Vec<Erasure> {
        let mut all = Vec::new();
        for entrant in self.entrants().ever() {
            let named = entrant.links.iter().filter(|(member, _)| !self.is_erased(entrant, *member));
            all.extend(
                named.filter(|(_, own)| shop.is_forgotten(own.person)).map(|(member, _)| erasure(entrant, *member)),
            );
        }
        all
    }

    /// Those whom a list that lacks them gains, now that they have played. A name that is taken back before then never gets there.
    pub fn people_who_played(&self, context: &Context) -> Vec<(PersonId, Person)> {
        let mut all = Vec::new();
        for entrant in self.entrants().iter().filter(|one| !one.links.is_empty() && self.seated_after(one, 0)) {
            for (member, name) in entrant.seats().filter(|(member, _)| !self.is_erased(entrant, *member)) {
                let Some(identity) = entrant.identity(member) else { continue };
                let contact = entrant.contact.clone().filter(|_| member.is_none()).unwrap_or_default();
                let details = Details { contact, short_name: identity.full_name.is_some(), ..Details::named(name) };
                all.push((identity.person, Person::new(context, identity.person, details)));
            }
        }
        all
    }
}

fn erasure(entrant: &Entrant, member: Option<Uid>) -> Erasure {
    member.map_or(Erasure::Entrant(entrant.uid), |member| Erasure::Member { team: entrant.uid, member })
}

/// Of those who were `lost`, it leaves out anyone who has a place here: their own link says who they are now.
pub(crate) fn follow(tournament: &Tournament, lost: Vec<Erasure>) -> Decision {
    let (shop, mut linker) = (tournament.shop(), Linker::after(tournament, vec![]));
    for entrant in tournament.entrants().ever() {
        for (member, identity) in entrant.links.iter().filter(|(member, _)| !tournament.is_erased(entrant, *member)) {
            let is_seated = tournament.entrants().is_listed(entrant.id) && entrant.seats().any(|(of, _)| of == *member);
            match (shop.is_forgotten(identity.person), is_seated) {
                (true, true) => {
                    linker.add(forgetting::forget(&linker.state, entrant.uid.into(), member.map(Into::into))?)
                }
                (true, false) => linker.add([Fact::Erased(vec![erasure(entrant, *member)])]),
                (false, true) => linker.set((entrant.id, *member), Some(identity.person)),
                (false, false) => linker.set_unseated((entrant.id, *member), identity),
            }
        }
    }
    for one in lost {
        let is_them =
            |own: &Entrant| erasure(own, None) == one || own.seats().any(|(member, _)| erasure(own, member) == one);
        if !linker.state.erasures.contains(&one) && !tournament.entrants().iter().any(is_them) {
            linker.add([Fact::Erased(vec![one])]);
        }
    }
    let is_gone = |one: &&crate::Official| one.person().is_some_and(|id| shop.is_forgotten(id));
    let listed = tournament.ever_listed();
    let parting = shop.leaving().flat_map(|(_, person)| shop.parting_names(person));
    let names = parting.filter(|name| listed.contains(&likeness(name)));
    for name in tournament.officials().iter().filter(is_gone).map(|one| &one.name).chain(names) {
        // Refused only for a name that an entrant has, whose own erasure takes it off the lists.
        linker.add(forgetting::forget_name(&linker.state, name).unwrap_or_default());
    }
    Ok(linker.facts)
}
