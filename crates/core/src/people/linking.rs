//! Which person each entrant or member is.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::short_names::{gives_away, short_name, shown, without_surname};
use crate::engine::command::Decision;
use crate::entrants::eligibility::likeness;
use crate::entrants::forgetting::Erasure;
use crate::entrants::{members, namesakes};
use crate::sheets::Member;
use crate::{Change, Command, Context, Entrant, EntrantId, Fact, Field, PersonId, Refusal, Tournament, Uid, Who};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// A newcomer's is on no list until they have played.
    pub person: PersonId,
    /// Of someone whom the public knows by an initial.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PersonLink {
    pub entrant: Who,
    /// In a team, counted from 1.
    pub seat: Option<Who>,
    /// Null leaves them only a name.
    pub person: Option<PersonId>,
}

/// An entrant, or one member of theirs.
pub(super) type Holder = (EntrantId, Option<Uid>);

impl Entrant {
    pub fn identity(&self, member: Option<Uid>) -> Option<&Identity> {
        self.links.iter().find(|(of, _)| *of == member).map(|(_, identity)| identity)
    }

    /// Each of the people behind an entry, with their real name: a team's members, or else the entrant.
    pub fn seats(&self) -> impl Iterator<Item = (Option<Uid>, &str)> {
        let own = self.members.is_empty().then(|| (None, self.real_name.as_ref().unwrap_or(&self.name)));
        let full_name = |id| self.identity(Some(id)).and_then(|identity| identity.full_name.as_ref());
        let members = self.members.iter().map(move |one| (Some(one.id), full_name(one.id).unwrap_or(&one.name)));
        own.into_iter().chain(members).map(|(member, name)| (member, name.as_str()))
    }

    /// For officials only.
    pub fn real_names(&self) -> String {
        self.seats().map(|(_, name)| name).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn public_name_at(&self, member: Option<Uid>) -> &String {
        self.members.iter().find(|one| Some(one.id) == member).map_or(&self.name, |one| &one.name)
    }

    pub(crate) fn link(&mut self, member: Option<Uid>, Change { before, after }: &Change<Option<Identity>>) {
        let [was, is] = [before, after].map(|identity| identity.as_ref().and_then(|one| one.full_name.clone()));
        if member.is_none()
            && (self.real_name.is_none() || self.real_name == was && (is.is_some() || was.as_ref() == Some(&self.name)))
        {
            self.real_name = is;
        }
        self.links.retain(|(of, _)| *of != member);
        self.links.extend(after.clone().map(|identity| (member, identity)));
    }
}

impl Tournament {
    pub(crate) fn is_erased(&self, entrant: &Entrant, member: Option<Uid>) -> bool {
        entrant.forgotten
            || member.is_some_and(|member| self.erasures.contains(&Erasure::Member { team: entrant.uid, member }))
    }

    /// Who has that seat, unless they were forgotten here.
    pub fn person_at(&self, entrant: &Entrant, member: Option<Uid>) -> Option<PersonId> {
        let identity = entrant.identity(member).filter(|_| !self.is_erased(entrant, member))?;
        Some(self.shop().canonical(identity.person))
    }

    pub fn people_of<'a>(&'a self, entrant: &'a Entrant) -> impl Iterator<Item = PersonId> {
        entrant.seats().filter_map(|(member, _)| self.person_at(entrant, member))
    }

    /// Someone who dropped before playing and entered anew is the later one.
    pub fn entrant_who_is(&self, person: PersonId) -> Option<&Entrant> {
        let theirs = self.entrants().iter().filter(|one| self.people_of(one).any(|id| id == person));
        theirs.max_by_key(|one| (one.holds_a_place(), one.id))
    }

    /// Those who hold a place.
    pub fn people_entered(&self) -> HashSet<PersonId> {
        self.entrants().iter().filter(|one| one.holds_a_place()).flat_map(|one| self.people_of(one)).collect()
    }
}

impl Tournament {
    /// A backup from before its names were linked, in which whoever the `replaced` event shows by an initial is still so.
    pub fn with_short_names_of(self, replaced: &Self, context: &Context) -> Self {
        let mut linker = Linker::after(&self, vec![]);
        for known in replaced.entrants().ever().filter(|one| one.links.iter().any(|(_, own)| own.full_name.is_some())) {
            let Some(entrant) = self.entrants().ever().find(|one| one.uid == known.uid) else { continue };
            let is_bare = |member| entrant.identity(member).is_none() && !self.is_erased(entrant, member);
            for (member, name) in entrant.seats().filter(|&(member, _)| is_bare(member)) {
                let after = known.identity(member).filter(|_| !replaced.is_erased(known, member)).cloned();
                let full_name = after.as_ref().and_then(|own| own.full_name.clone());
                let Some(full_name) = full_name.filter(|full| gives_away(name, full)) else { continue };
                linker.rename((entrant.id, member), known.public_name_at(member).clone());
                linker.add([Fact::Linked { entrant: entrant.id, member, change: Change { before: None, after } }]);
                if member.is_some() {
                    linker.shorten_team(entrant.id, &full_name);
                }
            }
        }
        if linker.facts.is_empty() { self } else { self.with_upheld(context, linker.facts) }
    }
}

/// A command's facts so far, and the state that they lead to.
pub(super) struct Linker {
    pub(super) state: Tournament,
    pub(super) facts: Vec<Fact>,
}

impl Linker {
    pub(super) fn after(tournament: &Tournament, facts: Vec<Fact>) -> Self {
        Self { state: tournament.with(&facts), facts }
    }

    pub(super) fn add(&mut self, facts: impl IntoIterator<Item = Fact>) {
        for fact in facts {
            self.state.try_out(std::slice::from_ref(&fact));
            self.facts.push(fact);
        }
    }

    fn rename(&mut self, (id, member): Holder, name: String) {
        let entrant = &self.state.entrants()[id];
        let mut after = entrant.members.clone();
        after.iter_mut().filter(|one| Some(one.id) == member).for_each(|one| one.name.clone_from(&name));
        self.add(match member {
            None => Change::of(entrant.name.clone(), name).map(|Change { before, after }| Fact::Renamed {
                entrant: id,
                before,
                after,
            }),
            Some(_) => Change::of(entrant.members.clone(), after).map(|Change { before, after }| Fact::MembersSet {
                entrant: id,
                before,
                after,
            }),
        });
    }

    /// Makes them that person, under the name that the public may see.
    pub(super) fn set(&mut self, (id, member): Holder, person: Option<PersonId>) {
        let entrant = self.state.entrants()[id].clone();
        let before = entrant.identity(member).cloned();
        let name = entrant.public_name_at(member);
        let was_full = before.as_ref().and_then(|identity| identity.full_name.clone());
        // Someone who is unknown here, as after restoring one event, stays as they were shown.
        let known = person.and_then(|id| self.state.shop().person(id)).map(|(_, known)| known.details.clone());
        let stays_short = was_full.is_some() && person == before.as_ref().map(|identity| identity.person);
        let real_name = was_full.clone().or(entrant.real_name.clone().filter(|_| member.is_none()));
        let real_name = real_name.unwrap_or_else(|| name.clone());
        // A newcomer may turn out to be the child who has their name.
        let is_careful = || stays_short || person.is_some() && self.state.shop().has_a_short(&real_name);
        let (name, full_name) = if known.as_ref().map_or_else(is_careful, |known| known.short_name) {
            let public = shown(name, &real_name);
            match known.as_ref().filter(|known| gives_away(&public, &known.name)) {
                Some(known) => (known.public_name(), Some(known.name.clone())),
                None => (public.clone(), Some(if public == *name { real_name } else { name.clone() })),
            }
        } else {
            (was_full.clone().filter(|full| short_name(full) == *name).unwrap_or_else(|| name.clone()), None)
        };
        self.rename((id, member), name);
        let after = person.map(|person| Identity { person, full_name: full_name.clone() });
        self.add(Change::of(before, after).map(|change| Fact::Linked { entrant: id, member, change }));
        // A team may be called after its people.
        if let (Some(_), Some(full), None) = (member, &was_full, &full_name) {
            self.rename((id, None), entrant.name.replace(&short_name(full), full));
        } else if let (Some(_), Some(full)) = (member, &full_name) {
            self.shorten_team(id, full);
        }
    }

    fn shorten_team(&mut self, id: EntrantId, full_name: &str) {
        self.rename((id, None), without_surname(&self.state.publicly(&self.state.entrants()[id].name), full_name));
    }

    /// Someone who was removed or left their team may still be named in a reason, or in the team's name.
    pub(super) fn set_unseated(&mut self, (id, member): Holder, before: &Identity) {
        let Some((_, known)) = self.state.shop().person(before.person) else { return };
        if known.details.short_name != before.full_name.is_some() {
            let full_name = known.details.short_name.then(|| known.details.name.clone());
            let after = Some(Identity { person: before.person, full_name: full_name.clone() });
            self.add([Fact::Linked { entrant: id, member, change: Change { before: Some(before.clone()), after } }]);
            full_name.filter(|_| member.is_some()).inspect(|full_name| self.shorten_team(id, full_name));
        }
    }

    /// Floor rules 6.1: none of those entrants has someone who has another place.
    fn require_one_place_each(&self, changed: &HashSet<EntrantId>) -> Result<(), Refusal> {
        let mut places = HashMap::new();
        for one in self.state.entrants().iter().filter(|one| !one.links.is_empty() && one.holds_a_place()) {
            for (member, name) in one.seats() {
                let other = self.state.person_at(one, member).and_then(|person| places.insert(person, one.id));
                if other.is_some_and(|other| changed.contains(&other) || changed.contains(&one.id)) {
                    return Err(Refusal::PersonEntered { name: name.into() });
                }
            }
        }
        Ok(())
    }

    /// The one regular whom a typed name means, or else a newcomer. None where it could mean several, who are all shown in full.
    fn meant(
        &self,
        context: &Context,
        (id, member): Holder,
        entered: &HashSet<PersonId>,
        newcomers: &HashMap<String, PersonId>,
    ) -> Option<PersonId> {
        let (entrant, shop) = (&self.state.entrants()[id], self.state.shop());
        let (_, name) = entrant.seats().find(|(of, _)| *of == member)?;
        let contact = entrant.contact.as_deref().filter(|_| member.is_none()).unwrap_or_default();
        let free: Vec<_> =
            shop.called(name).iter().filter(|id| !entered.contains(id)).filter_map(|&id| shop.person(id)).collect();
        let mut fitting = free.iter().filter(|(_, one)| !namesakes::contacts_differ(&one.details.contact, contact));
        match (fitting.next(), fitting.next()) {
            (Some(&(id, _)), None) => Some(id),
            _ if free.is_empty() || shop.has_a_short(name) => {
                let waiting = newcomers.get(&likeness(name)).copied().filter(|id| !entered.contains(id));
                Some(waiting.unwrap_or_else(|| PersonId(Uid::fresh(context, (1 << 30) + self.facts.len()))))
            }
            _ => None,
        }
    }
}

/// Gives those who are named by a person's id that person's name. It returns each entrant's people, by seat.
fn name_the_chosen(tournament: &Tournament, command: &mut Command) -> Result<Vec<Vec<Option<PersonId>>>, Refusal> {
    let named = |person: Option<PersonId>, name: &mut String| {
        let Some((id, person)) = person.map(|id| tournament.shop().find(id)).transpose()? else { return Ok(None) };
        if name.is_empty() {
            name.clone_from(&person.details.name);
        }
        Ok(Some(id))
    };
    let team = |members: &mut [Member]| members.iter_mut().map(|one| named(one.person, &mut one.name)).collect();
    match command {
        Command::Register { entrants } => {
            let each = |one: &mut crate::sheets::NewEntrant| match (one.person, one.members.is_empty()) {
                (Some(_), false) => Err(Refusal::TeamIsNoPerson),
                (_, true) => Ok(vec![named(one.person, &mut one.name)?]),
                (None, false) => team(&mut one.members),
            };
            entrants.iter_mut().map(each).collect()
        }
        Command::SetMembers { entrant, members } => {
            let (own, chosen): (_, Vec<_>) = (tournament.entrants().find(*entrant)?, team(members)?);
            for (member, person) in members.iter_mut().zip(&chosen).filter(|(_, person)| person.is_some()) {
                let is_them = |&(id, _): &(Option<Uid>, _)| tournament.person_at(own, id) == *person;
                member.id = member.id.or(own.seats().find(is_them).and_then(|(id, _)| id));
            }
            Ok(vec![chosen])
        }
        // A visitor cannot say who they are, except by their pass.
        Command::SignUp(form) if form.members.iter().any(|member| member.person.is_some()) => Err(Refusal::NotAllowed),
        _ => Ok(vec![]),
    }
}

/// Adds to a command's facts who its entrants and members are.
pub(crate) fn with_people(
    tournament: &Tournament,
    context: &Context,
    mut command: Command,
    decide: impl FnOnce(Command) -> Decision,
) -> Decision {
    let (chosen, is_undo) = (name_the_chosen(tournament, &mut command)?, matches!(command, Command::Undo { .. }));
    let is_own_work = matches!(command, Command::LinkPeople { .. } | Command::FollowPeople(_) | Command::Join { .. });
    let is_import = matches!(command, Command::ImportSheet(_));
    let facts = decide(command)?;
    let concerned = |fact: &Fact| match fact {
        Fact::Registered { entrants } => entrants.iter().map(|one| one.id).collect(),
        Fact::Renamed { entrant, .. }
        | Fact::MembersSet { entrant, .. }
        | Fact::Reinstated { entrant }
        | Fact::Linked { entrant, .. } => vec![*entrant],
        Fact::Restored { entrants } => entrants.clone(),
        _ => vec![],
    };
    let changed: Vec<EntrantId> = facts.iter().flat_map(concerned).collect();
    let is_typed = tournament.outside.as_ref().is_some_and(|outside| outside.names_are_people) && !is_undo;
    let has_people = || {
        chosen.iter().flatten().any(Option::is_some)
            || facts.iter().any(|fact| matches!(fact, Fact::Linked { .. }))
            || tournament.entrants().ever().any(|one| !one.links.is_empty())
    };
    if is_own_work || changed.is_empty() && chosen.is_empty() || !is_typed && !has_people() {
        return Ok(facts);
    }
    let (mut linker, mut entered) = (Linker::after(tournament, facts), tournament.people_entered());
    entered.extend(chosen.iter().flatten().flatten());
    let newcomers = tournament
        .outside
        .iter()
        .filter(|_| is_typed)
        .flat_map(|outside| outside.shop.newcomers(&outside.event))
        .collect();
    for (place, &id) in changed.iter().enumerate() {
        let (entrant, earlier) =
            (linker.state.entrants()[id].clone(), tournament.has_entrant(&id).then(|| &tournament.entrants()[id]));
        for (seat, (member, name)) in entrant
            .seats()
            .enumerate()
            .filter(|(_, (member, _))| earlier.is_none_or(|one| !tournament.is_erased(one, *member)))
        {
            let had = earlier.and_then(|one| one.seats().find(|(of, _)| *of == member)).map(|(_, name)| name);
            let kept = entrant.identity(member).map(|identity| identity.person).filter(|_| had.is_some() || is_undo);
            // A regular's new name is a nickname, unless it is somebody else's.
            let is_another =
                |(id, _)| Some(tournament.shop().called(name)).is_some_and(|all| !all.is_empty() && !all.contains(&id));
            let is_someone_else =
                had != Some(name) && kept.is_some_and(|id| tournament.shop().person(id).is_none_or(is_another));
            let is_someone = member.is_some() || !tournament.has_teams();
            let typed = || {
                (is_typed && is_someone && (had.is_none() || is_someone_else))
                    .then(|| linker.meant(context, (id, member), &entered, &newcomers))
            };
            // Someone who comes from another pool is who they were there.
            let carried = entrant.identity(member).map(|own| own.person).filter(|_| is_import && earlier.is_none());
            let person =
                chosen.get(place).and_then(|seats| *seats.get(seat)?).or(carried).or_else(|| typed().unwrap_or(kept));
            entered.extend(person);
            linker.set((id, member), person);
        }
    }
    linker.require_one_place_each(&changed.into_iter().collect())?;
    Ok(linker.facts)
}

/// Also in a closed event. Only the organiser's word lifts a bar.
pub(crate) fn link(tournament: &Tournament, context: &Context, links: &[PersonLink]) -> Decision {
    let (mut linker, mut changed) = (Linker::after(tournament, vec![]), HashSet::new());
    for PersonLink { entrant, seat, person } in links {
        let entrant = tournament.entrants().find(*entrant)?;
        let ids: Vec<_> = entrant.members.iter().map(|member| member.id).collect();
        let member = seat.map(|seat| members::seat_among(&ids, seat, Field::Seat)).transpose()?.map(|seat| ids[seat]);
        if member.is_none() && !ids.is_empty() {
            return Err(Refusal::TeamIsNoPerson);
        }
        if tournament.is_erased(entrant, member) {
            return Err(Refusal::Forgotten { name: tournament.entrants().label(entrant.id) });
        }
        let person = person.map(|id| tournament.shop().find(id)).transpose()?.map(|(id, _)| id);
        if person != tournament.person_at(entrant, member) {
            linker.set((entrant.id, member), person);
            changed.insert(entrant.id);
        }
    }
    linker.require_one_place_each(&changed)?;
    let [before, after] = [tournament, &linker.state].map(crate::EligibilityCheck::of);
    let is_freed = |id: &&EntrantId| {
        before.bar(&tournament.entrants()[**id]).is_some() && after.bar(&linker.state.entrants()[**id]).is_none()
    };
    match changed.iter().find(is_freed).filter(|_| !tournament.holds(&context.actor, crate::Duty::Organise)) {
        Some(&id) => Err(Refusal::NotEligible { name: tournament.entrants().label(id), count: 1 }),
        None => Ok(linker.facts.clone()),
    }
}
