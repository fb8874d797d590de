//! One person takes one place, and two people may share a name. Floor rules 6.1.

use std::collections::HashSet;

use super::eligibility::likeness;
use super::names;
use crate::{Actor, Duty, EligibilityCheck, Entrant, Refusal, Registration, Tournament};

impl Entrant {
    /// The real names of the people behind an entry.
    pub fn people(&self) -> Vec<&str> {
        self.seats().map(|(_, name)| name).collect()
    }

    /// Someone who dropped before playing may enter anew.
    pub(crate) fn holds_a_place(&self) -> bool {
        self.is_active() || self.disqualified || self.was_paired()
    }
}

impl Registration {
    fn people(&self) -> Vec<&str> {
        let members: Vec<&str> = self.members.iter().map(|member| member.name.as_str()).collect();
        if members.is_empty() { vec![self.real_name.as_ref().unwrap_or(&self.name)] } else { members }
    }
}

/// Without case, or the spaces and marks that people put into a phone number.
pub(crate) fn plain_contact(contact: &str) -> String {
    let contact = names::fold(contact);
    contact.chars().filter(|&c| c.is_alphanumeric() || contact.contains('@') && c != ' ').collect()
}

fn plain(contact: Option<&str>) -> Option<String> {
    contact.map(plain_contact)
}

/// An address and a phone number may well be one person's.
pub(crate) fn contacts_differ(first: &str, second: &str) -> bool {
    let are_alike = !first.is_empty() && !second.is_empty() && first.contains('@') == second.contains('@');
    are_alike && plain_contact(first) != plain_contact(second)
}

fn marks(people: Vec<&str>, contact: Option<&str>) -> Vec<(String, String)> {
    plain(contact).iter().flat_map(|contact| people.iter().map(|name| (likeness(name), contact.clone()))).collect()
}

/// The first who has the name and the contact of someone entered already, or of someone before them.
pub(crate) fn first_repeat(tournament: &Tournament, joining: &[Registration]) -> Option<(usize, Refusal)> {
    joining.iter().find(|one| one.contact.is_some())?;
    let entered = tournament.entrants().iter().filter(|one| one.contact.is_some() && one.holds_a_place());
    let mut known: HashSet<_> = entered.flat_map(|one| marks(one.people(), one.contact.as_deref())).collect();
    joining.iter().enumerate().find_map(|(place, one)| {
        let own = marks(one.people(), one.contact.as_deref());
        let repeated = own.iter().position(|mark| known.contains(mark));
        known.extend(own);
        Some((place, Refusal::AlreadyEntered { name: one.people()[repeated?].into() }))
    })
}

/// For someone who comes back, and may have entered anew meanwhile.
pub(crate) fn require_only_place(tournament: &Tournament, entrant: &Entrant) -> Result<(), Refusal> {
    let own = marks(entrant.people(), entrant.contact.as_deref());
    let others = tournament.entrants().iter().filter(|one| !own.is_empty() && one.id != entrant.id && one.is_active());
    match others.flat_map(|one| marks(one.people(), one.contact.as_deref())).any(|mark| own.contains(&mark)) {
        true => Err(Refusal::AlreadyEntered { name: entrant.name.clone() }),
        false => Ok(()),
    }
}

/// A new name makes nobody someone who has entered already, and only the organiser's lifts a bar.
pub(crate) fn require_same_standing(
    tournament: &Tournament,
    actor: &Actor,
    before: &Entrant,
    after: &Entrant,
) -> Result<(), Refusal> {
    if require_only_place(tournament, before).is_ok() {
        require_only_place(tournament, after)?;
    }
    let check = EligibilityCheck::of(tournament);
    if check.bar(before).is_some() && check.bar(after).is_none() && !tournament.holds(actor, Duty::Organise) {
        return Err(Refusal::NotEligible { name: tournament.entrants().label(before.id), count: 1 });
    }
    Ok(())
}

/// Whether a sign-up could be someone who has entered already, which the desk must then decide. It is refused where
/// the same was sent before.
pub(crate) fn is_in_doubt(tournament: &Tournament, joining: &Registration) -> Result<bool, Refusal> {
    let (typed, mut own) = (joining.people(), Vec::new());
    for name in &typed {
        if own.contains(&likeness(name)) {
            return Err(Refusal::AlreadyEntered { name: (*name).into() });
        }
        own.push(likeness(name));
    }
    let mut in_doubt = false;
    for other in tournament.entrants().iter().filter(|one| one.holds_a_place()) {
        let shared = other.people().into_iter().find_map(|name| own.iter().position(|own| *own == likeness(name)));
        in_doubt |= match (shared, &other.contact, &joining.contact) {
            // The desk may have typed a nickname or a team's name alone, and a name sent again may have been put right.
            (None, ..) => {
                let is_misspelt = |name: &&str| own.iter().any(|own| names::differ_by_a_slip(own, &likeness(name)));
                !other.signed_up && other.members.is_empty() && likeness(&other.name) == likeness(&joining.name)
                    || other.contact.is_some()
                        && plain(other.contact.as_deref()) == plain(joining.contact.as_deref())
                        && other.people().iter().any(is_misspelt)
            }
            (Some(place), None, None) if other.signed_up => {
                return Err(Refusal::AlreadyEntered { name: typed[place].into() });
            }
            (_, theirs, own) => theirs.is_none() || own.is_none(),
        };
    }
    Ok(in_doubt)
}

impl Tournament {
    /// Others who have the real name of that entrant, or of one of its people.
    pub fn namesakes_of<'a>(&'a self, entrant: &'a Entrant) -> impl Iterator<Item = &'a Entrant> {
        let own: Vec<String> = entrant.people().into_iter().chain([&*entrant.name]).map(likeness).collect();
        let shares = move |other: &&Entrant| {
            other.people().into_iter().chain([&*other.name]).any(|name| own.contains(&likeness(name)))
        };
        self.entrants().iter().filter(|other| other.id != entrant.id && other.holds_a_place()).filter(shares)
    }
}
