//! The state of entrants, and what each of their facts does to it.

use std::collections::HashSet;

use super::names;
use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, nothing_after, reversed, unchanged};
use crate::entrants::forgetting::Erasure;
use crate::entrants::forgetting::typed::{Bearer, Typed, Visit, is_alias};
use crate::entrants::{members, namesakes, registration};
use crate::people::Identity;
use crate::{
    Actor, Admission, Age, Change, Eligibility, EntrantId, Entrants, Fact, Refusal, Registration, Status, Teammate,
    Tournament, Uid, facts, race,
};

impl Tournament {
    pub fn entrants(&self) -> &Entrants {
        &self.entrants
    }

    pub fn eligibility(&self) -> &Eligibility {
        &self.eligibility
    }

    pub(crate) fn has_entrant(&self, id: &EntrantId) -> bool {
        id.index() < self.entrants.ids_given()
    }

    pub(crate) fn lists(&self, id: &EntrantId) -> bool {
        self.has_entrant(id) && self.entrants.is_listed(*id)
    }

    pub(crate) fn knows(&self, actor: &Actor) -> bool {
        actor.entrant().is_none_or(|entrant| self.has_entrant(&entrant))
    }

    fn note_erasure(&mut self, erasure: &Erasure) {
        if let Erasure::Entrant(uid) = erasure
            && let Some(id) = self.entrants.ever_known_as(*uid).map(|one| one.id)
        {
            let entrant = self.entrants.get_mut(id);
            (entrant.link_generation, entrant.forgotten) = (entrant.link_generation + 1, true);
        }
        self.erasures.push(erasure.clone());
    }

    /// A record says who has no place, and not why.
    pub(crate) fn set_placed(&mut self, id: crate::EntrantId, placed: bool) {
        self.entrants.get_mut(id).disqualified = !placed;
        self.standings.take();
    }

    /// Those who took part go by their last name, and nobody else is named.
    pub(crate) fn registered_in_public(&self, joined: &Registration, nations: bool) -> Registration {
        let entrant = &self.entrants()[joined.id];
        let took_part = entrant.was_paired() || self.entrants().is_listed(joined.id) && self.ranks_unplayed(entrant);
        let name = if took_part { entrant.name.clone() } else { format!("#{}", joined.number) };
        Registration {
            id: joined.id,
            uid: joined.uid,
            number: joined.number,
            name,
            nation: joined.nation.clone().filter(|_| nations),
            members: vec![],
            real_name: None,
            contact: None,
            signed_up: false,
            representative: joined.representative,
        }
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::Forgotten { entrant, seat } => {
                let entrant = &tournament.entrants[*entrant];
                let member = |seat: u8| entrant.members.get(usize::from(seat));
                let erasure = match *seat {
                    Some(seat) => member(seat).map(|one| Erasure::Member { team: entrant.uid, member: one.id }),
                    None => Some(Erasure::Entrant(entrant.uid)),
                };
                erasure.iter().for_each(|erasure| tournament.note_erasure(erasure));
            }
            Fact::Erased(erasures) => erasures.iter().for_each(|erasure| tournament.note_erasure(erasure)),
            Fact::Registered { entrants } => {
                entrants.iter().for_each(|entrant| tournament.entrants.add(entrant, tournament.cuts.len()))
            }
            Fact::Renamed { entrant, after, .. } => tournament.entrants.rename(*entrant, after),
            Fact::MembersSet { entrant, after, .. } => tournament.entrants.get_mut(*entrant).members = after.clone(),
            Fact::Linked { entrant, member, change } => {
                tournament.entrants.has_short_names |= change.after.as_ref().is_some_and(|one| one.full_name.is_some());
                tournament.entrants.get_mut(*entrant).link(*member, change)
            }
            Fact::NationSet { entrant, after, .. } => tournament.entrants.get_mut(*entrant).nation = after.clone(),
            Fact::AgeSet { entrant, change } => tournament.entrants.set_age(*entrant, change.after),
            Fact::CodesSet { entrant, change } => tournament.entrants.get_mut(*entrant).codes = change.after.clone(),
            Fact::RepresentativeSet { entrant, after, .. } => {
                tournament.entrants.get_mut(*entrant).representative = *after
            }
            Fact::BlockChosen { entrant, after, .. } => tournament.entrants.get_mut(*entrant).chosen_block = *after,
            Fact::Renumbered { after, .. } => tournament.entrants.renumber(after),
            Fact::LinkReplaced { entrant } => tournament.entrants.get_mut(*entrant).link_generation += 1,
            Fact::Removed { entrants } => entrants.iter().for_each(|&id| tournament.entrants.unlist(id)),
            Fact::Restored { entrants } => entrants.iter().for_each(|&id| tournament.entrants.list(id)),
            Fact::Dropped { entrant, after_round, as_winner } => {
                let entrant = tournament.entrants.get_mut(*entrant);
                (entrant.status, entrant.left_as_winner) = (Status::Dropped { after_round: *after_round }, *as_winner);
            }
            Fact::Reinstated { entrant } => {
                let entrant = tournament.entrants.get_mut(*entrant);
                (entrant.status, entrant.left_as_winner) = (Status::Active, false);
            }
            Fact::RoundsMissed { entrant, change } => {
                tournament.entrants.get_mut(*entrant).missed = change.after.clone()
            }
            Fact::EligibilitySet(change) => *tournament.eligibility = change.after.clone(),
            Fact::AdmissionSet { entrant, change } => tournament.entrants.set_admission(*entrant, change.after.clone()),
            facts!(not entrants) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        let is_free = |number| tournament.entrants.numbered(number).is_none() && number <= limits::NUMBER;
        match fact {
            Fact::Registered { entrants } => {
                let (mut numbers, mut uids) = (HashSet::new(), HashSet::new());
                (tournament.entrants.ids_given()..).zip(entrants).all(|(index, one)| {
                    one.id.index() == index
                        && is_free(one.number)
                        && numbers.insert(one.number)
                        && tournament.entrants.ever_known_as(one.uid).is_none()
                        && uids.insert(one.uid)
                        && one.representative != Some(0)
                        && one.members.len() <= limits::MEMBERS
                })
            }
            Fact::Renumbered { before, after, .. } => {
                let (mut numbers, moving): (_, HashSet<_>) =
                    (HashSet::new(), after.iter().map(|(id, _)| *id).collect());
                let is_left =
                    |number| tournament.entrants.numbered(number).is_none_or(|holder| moving.contains(&holder.id));
                before.iter().all(|(id, _)| tournament.has_entrant(id))
                    && moving.len() == after.len()
                    && after.iter().all(|(id, number)| {
                        tournament.lists(id) && *number <= limits::NUMBER && is_left(*number) && numbers.insert(*number)
                    })
            }
            Fact::Renamed { entrant, .. } => tournament.lists(entrant),
            Fact::MembersSet { entrant, before, after } => {
                tournament.has_entrant(entrant) && before.len().max(after.len()) <= limits::MEMBERS
            }
            Fact::RepresentativeSet { entrant, before, after } => {
                tournament.has_entrant(entrant) && ![before, after].contains(&&Some(0))
            }
            Fact::BlockChosen { entrant, before, after } => {
                tournament.has_entrant(entrant) && *before.max(after) < Some(limits::BLOCKS as u8)
            }
            Fact::AgeSet { entrant, change } => {
                let known = tournament.rules().divisions.as_ref().map(|rules| rules.ages.len() as u8);
                tournament.has_entrant(entrant) && change.before.division.max(change.after.division) < known
            }
            Fact::NationSet { entrant, .. }
            | Fact::CodesSet { entrant, .. }
            | Fact::Linked { entrant, .. }
            | Fact::LinkReplaced { entrant }
            | Fact::Dropped { entrant, .. }
            | Fact::Reinstated { entrant }
            | Fact::Forgotten { entrant, .. }
            | Fact::AdmissionSet { entrant, .. } => tournament.has_entrant(entrant),
            Fact::RoundsMissed { entrant, change } => {
                let is_valid = |missed: &Vec<u32>| {
                    missed.is_sorted_by(|a, b| a < b)
                        && missed.iter().all(|round| (1..=tournament.published_rounds()).contains(round))
                };
                tournament.has_entrant(entrant) && is_valid(&change.before) && is_valid(&change.after)
            }
            Fact::Removed { entrants } => entrants.iter().all(|id| {
                tournament.lists(id)
                    && !tournament.entrants[*id].was_paired()
                    && tournament.require_refunded(*id).is_ok()
            }),
            Fact::Restored { entrants } => {
                entrants.iter().all(|id| tournament.has_entrant(id) && is_free(tournament.entrants[*id].number))
            }
            Fact::EligibilitySet(_) | Fact::Erased(_) => true,
            facts!(not entrants) => false,
        }
    }

    fn opposite(
        &self,
        tournament: &Tournament,
        &Undoing { version, undone, .. }: &Undoing,
        fact: Fact,
    ) -> Result<Fact, Refusal> {
        let entrants = tournament.entrants();
        Ok(match fact {
            Fact::Registered { entrants: joined } => {
                let ids: Vec<_> = joined.iter().map(|one| one.id).filter(|&id| entrants.is_listed(id)).collect();
                unchanged(!ids.is_empty())?;
                registration::removal(tournament, ids)?
            }
            Fact::Renamed { entrant, before, after } => {
                unchanged(entrants.is_listed(entrant) && entrants[entrant].name == after)?;
                Fact::Renamed { entrant, before: after, after: before }
            }
            Fact::MembersSet { entrant, before, after } => {
                unchanged(entrants.is_listed(entrant) && entrants[entrant].members == after)?;
                members::require_fit(tournament.settings(), &entrants[entrant], before.len())?;
                Fact::MembersSet { entrant, before: after, after: before }
            }
            Fact::Linked { entrant, member, change } => {
                unchanged(!tournament.is_erased(&entrants[entrant], member))?;
                Fact::Linked { entrant, member, change: reversed(change, entrants[entrant].identity(member).cloned())? }
            }
            Fact::NationSet { entrant, before, after } => {
                unchanged(entrants[entrant].nation == after)?;
                Fact::NationSet { entrant, before: after, after: before }
            }
            Fact::AgeSet { entrant, change } => {
                if change.before.division != change.after.division && tournament.has_fixed_divisions() {
                    return Err(Refusal::DivisionFixed);
                }
                Fact::AgeSet { entrant, change: reversed(change, entrants[entrant].age)? }
            }
            Fact::CodesSet { entrant, change } => {
                Fact::CodesSet { entrant, change: reversed(change, entrants[entrant].codes.clone())? }
            }
            Fact::RepresentativeSet { entrant, before, after } => {
                unchanged(entrants[entrant].representative == after)?;
                Fact::RepresentativeSet { entrant, before: after, after: before }
            }
            Fact::BlockChosen { entrant, before, after } => {
                unchanged(entrants[entrant].chosen_block == after && !entrants[entrant].was_paired())?;
                Fact::BlockChosen { entrant, before: after, after: before }
            }
            Fact::Renumbered { before, after, .. } => {
                if tournament.published_rounds() > 0 {
                    return Err(Refusal::NumbersFixed);
                }
                race::renumbering(tournament, after, before)?
            }
            Fact::Removed { entrants: removed } => restoration(tournament, removed)?,
            Fact::Dropped { entrant, after_round, .. } => {
                unchanged(entrants.is_listed(entrant) && entrants[entrant].status == Status::Dropped { after_round })?;
                unchanged(!entrants[entrant].forgotten)?;
                nothing_after(after_round, tournament.published_rounds())?;
                // A pod that has ended since, ended without them.
                let pod = tournament.matches_of(&entrants[entrant]).next_back();
                let pod = pod.filter(|one| !one.is_open() && one.entrants().len() > 2).map(|one| one.id);
                let ends_it = |fact: &Fact| matches!(*fact, Fact::ResultSet { match_id, before: None, .. } if Some(match_id) == pod);
                let mut since = tournament.history().rev().take_while(|later| later.version > version);
                unchanged(pod.is_none() || !since.any(|later| later.facts.iter().any(ends_it)))?;
                // Undoing a disqualification takes the drop back first.
                let by_penalty = |fact: &Fact| matches!(fact, Fact::PenaltySet(_));
                let undoing_penalty = tournament.entry(version).is_some_and(|entry| entry.facts.iter().any(by_penalty));
                let standing = tournament.penalties_of(entrant).filter(|penalty| penalty.disqualifies()).count();
                unchanged(standing <= usize::from(undoing_penalty))?;
                if !entrants[entrant].was_paired() {
                    namesakes::require_only_place(tournament, &entrants[entrant])?;
                }
                Fact::Reinstated { entrant }
            }
            Fact::RoundsMissed { entrant, change } => {
                Fact::RoundsMissed { entrant, change: reversed(change, entrants[entrant].missed.clone())? }
            }
            Fact::Reinstated { entrant } => {
                unchanged(entrants.is_listed(entrant) && entrants[entrant].is_active())?;
                let (left, as_winner) = last_drop_before(tournament, version, entrant).ok_or(Refusal::ChangedSince)?;
                // The round after which they left may have been taken back since.
                let after_round = left.min(tournament.published_rounds());
                if tournament.seated_after(&entrants[entrant], after_round)
                    || tournament.open_table(&entrants[entrant]).is_some()
                        && !undone.iter().any(|fact| matches!(fact, Fact::ResultSet { .. }))
                {
                    return Err(Refusal::AlreadyPaired { name: entrants.label(entrant) });
                }
                Fact::Dropped { entrant, after_round, as_winner }
            }
            Fact::EligibilitySet(change) => Fact::EligibilitySet(reversed(change, tournament.eligibility().clone())?),
            Fact::AdmissionSet { entrant, change } => {
                let own = &tournament.entrants()[entrant];
                if change.before.waiting && !change.after.waiting && own.was_paired() {
                    return Err(Refusal::AlreadyPaired { name: tournament.entrants().label(entrant) });
                }
                Fact::AdmissionSet { entrant, change: reversed(change, own.admission.clone())? }
            }
            Fact::LinkReplaced { .. } | Fact::Restored { .. } | Fact::Forgotten { .. } | Fact::Erased(_) => {
                return Err(Refusal::CannotBeUndone);
            }
            facts!(not entrants) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            facts!(entrants) => true,
            facts!(not entrants) => false,
        }
    }

    fn rests_on(&self, tournament: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::AdmissionSet { entrant, change } => {
                let is_cleared = matches!(unseen, Fact::AdmissionSet { entrant: other, change } if entrant == other && change.before.in_doubt && !change.after.in_doubt);
                is_cleared && change.before.waiting != change.after.waiting
            }
            Fact::Renumbered { by_lot, .. } => !by_lot && matches!(unseen, Fact::Renumbered { .. }),
            Fact::EligibilitySet(_) => matches!(unseen, Fact::EligibilitySet(_)),
            Fact::Renamed { entrant, .. } => matches!(unseen, Fact::Renamed { entrant: other, .. } if entrant == other),
            Fact::MembersSet { entrant, .. } => {
                matches!(unseen, Fact::MembersSet { entrant: other, .. } if entrant == other)
            }
            Fact::Linked { entrant, .. } => matches!(unseen, Fact::Linked { entrant: other, .. } if entrant == other),
            Fact::CodesSet { entrant, .. } => {
                matches!(unseen, Fact::CodesSet { entrant: other, .. } if entrant == other)
            }
            Fact::AgeSet { entrant, .. } => matches!(unseen, Fact::AgeSet { entrant: other, .. } if entrant == other),
            // Two doors that take one walk-in would charge them twice.
            Fact::Registered { entrants } => match (&entrants[..], unseen) {
                ([one], Fact::Registered { entrants: others }) if tournament.settings().fee > 0 => {
                    others.iter().any(|other| names::fold(&other.name) == names::fold(&one.name))
                }
                _ => matches!(unseen, Fact::SuccessorOpened { .. }),
            },
            Fact::NationSet { .. }
            | Fact::RepresentativeSet { .. }
            | Fact::BlockChosen { .. }
            | Fact::LinkReplaced { .. }
            | Fact::Removed { .. }
            | Fact::Restored { .. }
            | Fact::Dropped { .. }
            | Fact::Reinstated { .. }
            | Fact::RoundsMissed { .. }
            | Fact::Forgotten { .. }
            | Fact::Erased(_) => false,
            facts!(not entrants) => false,
        }
    }

    fn in_public(
        &self,
        tournament: &Tournament,
        &Publishing { nations, .. }: &Publishing,
        fact: &Fact,
    ) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::Registered { entrants } => Fact::Registered {
                entrants: entrants.iter().map(|one| tournament.registered_in_public(one, nations)).collect(),
            },
            Fact::AdmissionSet { entrant, change } => {
                let bare = |Admission { waiting, checked_in, byes, fixed_table, .. }| Admission {
                    waiting,
                    checked_in,
                    byes,
                    fixed_table,
                    ..Admission::default()
                };
                Fact::AdmissionSet { entrant, change: Change::of(bare(change.before), bare(change.after))? }
            }
            Fact::NationSet { .. } if !nations => return None,
            Fact::AgeSet { entrant, change } => {
                let bare = |Age { division, born: _ }| Age { division, born: None };
                Fact::AgeSet { entrant, change: Change::of(bare(change.before), bare(change.after))? }
            }
            Fact::Renumbered { before: _, after: _, by_lot: _ }
            | Fact::NationSet { entrant: _, before: _, after: _ }
            | Fact::BlockChosen { entrant: _, before: _, after: _ }
            | Fact::Removed { entrants: _ }
            | Fact::Restored { entrants: _ }
            | Fact::Dropped { entrant: _, after_round: _, as_winner: _ }
            | Fact::Reinstated { entrant: _ }
            | Fact::RoundsMissed { entrant: _, change: _ } => fact.clone(),
            Fact::Renamed { .. }
            | Fact::MembersSet { .. }
            | Fact::CodesSet { .. }
            | Fact::Linked { .. }
            | Fact::RepresentativeSet { .. }
            | Fact::LinkReplaced { .. }
            | Fact::Forgotten { .. }
            | Fact::Erased(_)
            | Fact::EligibilitySet(_) => return None,
            facts!(not entrants) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::AdmissionSet { entrant, change } => {
                let reasons = change.both().flat_map(|admission| &mut admission.permission);
                reasons.for_each(|reason| erase(Typed::of(*entrant), reason))
            }
            Fact::Registered { entrants } => entrants.iter_mut().for_each(|one| erase_registration(one, erase)),
            Fact::Renamed { entrant, before, after } => {
                [before, after].into_iter().for_each(|name| erase(Typed::Name(Bearer::Entrant(*entrant)), name))
            }
            Fact::MembersSet { entrant, before, after } => {
                for (seat, Teammate { id, name }) in before.iter_mut().enumerate().chain(after.iter_mut().enumerate()) {
                    erase(Typed::Name(Bearer::Member { team: *entrant, id: *id, seat }), name);
                }
            }
            Fact::Linked { entrant, member, change } => {
                let of_member = |id| Bearer::Member { team: *entrant, id, seat: 0 };
                for Identity { full_name, person: _ } in change.both().flatten() {
                    let bearer = member.map_or(Bearer::RealName(*entrant), of_member);
                    full_name.iter_mut().for_each(|name| erase(Typed::Name(bearer), name));
                    full_name.take_if(|name| is_alias(name));
                }
            }
            Fact::CodesSet { entrant, change } => {
                let codes = change.both().flat_map(|crate::Codes { player_id, deck_code }| [player_id, deck_code]);
                codes.for_each(|code| erase(Typed::Name(Bearer::Contact(*entrant)), code))
            }
            Fact::AgeSet { entrant, change } => {
                for Age { born, division: _ } in change.both() {
                    let mut year = born.map(|year| year.to_string()).unwrap_or_default();
                    erase(Typed::Name(Bearer::Contact(*entrant)), &mut year);
                    born.take_if(|_| year.is_empty());
                }
            }
            Fact::EligibilitySet(change) => {
                for Eligibility { barred, invited } in change.both() {
                    barred.iter_mut().chain(invited).for_each(|name| erase(Typed::Name(Bearer::Listed), name));
                }
            }
            Fact::Renumbered { before: _, after: _, by_lot: _ }
            | Fact::NationSet { entrant: _, before: _, after: _ }
            | Fact::RepresentativeSet { entrant: _, before: _, after: _ }
            | Fact::BlockChosen { entrant: _, before: _, after: _ }
            | Fact::LinkReplaced { entrant: _ }
            | Fact::Removed { entrants: _ }
            | Fact::Restored { entrants: _ }
            | Fact::Dropped { entrant: _, after_round: _, as_winner: _ }
            | Fact::Reinstated { entrant: _ }
            | Fact::RoundsMissed { entrant: _, change: _ }
            | Fact::Forgotten { entrant: _, seat: _ }
            | Fact::Erased(_) => {}
            facts!(not entrants) => {}
        }
    }
}

fn erase_registration(registration: &mut Registration, erase: Visit) {
    let Registration {
        id,
        name,
        members,
        real_name,
        contact,
        uid: _,
        number: _,
        nation: _,
        representative: _,
        signed_up: _,
    } = registration;
    erase(Typed::Name(Bearer::Entrant(*id)), name);
    for (seat, member) in members.iter_mut().enumerate() {
        erase(Typed::Name(Bearer::Member { team: *id, id: Uid::of_seat(seat), seat }), &mut member.name);
    }
    for (bearer, detail) in [(Bearer::RealName(*id), real_name), (Bearer::Contact(*id), contact)] {
        detail.iter_mut().for_each(|text| erase(Typed::Name(bearer), text));
        detail.take_if(|text| text.is_empty());
    }
}

/// The round after which the entrant had left when the entry of that version was made, and whether as the winner.
fn last_drop_before(tournament: &Tournament, version: u64, id: EntrantId) -> Option<(u32, bool)> {
    let earlier = tournament.history().rev().filter(|entry| entry.version < version);
    earlier.flat_map(|entry| &entry.facts).find_map(|fact| match fact {
        Fact::Dropped { entrant, after_round, as_winner } if *entrant == id => Some((*after_round, *as_winner)),
        Fact::SheetImported { dropped, .. } => {
            dropped.iter().find(|(left, _)| *left == id).map(|&(_, round)| (round, false))
        }
        _ => None,
    })
}

fn restoration(tournament: &Tournament, entrants: Vec<EntrantId>) -> Result<Fact, Refusal> {
    registration::require_open_entry(tournament)?;
    registration::require_room(tournament, entrants.len())?;
    for entrant in entrants.iter().map(|&id| &tournament.entrants()[id]) {
        unchanged(!entrant.forgotten || !entrant.is_active())?;
        members::require_fit(tournament.settings(), entrant, entrant.members.len())?;
        namesakes::require_only_place(tournament, entrant)?;
    }
    let mut numbers = entrants.iter().map(|&id| tournament.entrants()[id].number);
    match numbers.find(|&number| tournament.entrants().numbered(number).is_some()) {
        Some(number) => Err(Refusal::NumberTaken { number }),
        None => Ok(Fact::Restored { entrants }),
    }
}
