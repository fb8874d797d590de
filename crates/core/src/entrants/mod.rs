//! Who has entered.

pub(crate) mod admission;
pub(crate) mod codes;
pub(crate) mod eligibility;
pub(crate) mod forgetting;
pub(crate) mod latecomers;
pub(crate) mod leaving;
pub mod links;
pub(crate) mod members;
pub mod names;
pub(crate) mod namesakes;
pub(crate) mod registration;
pub(crate) mod search;
pub(crate) mod state;

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sheets::Member;
use crate::{Admission, Age, Codes, EntrantId, MatchId, Refusal, Search, Tournament, Uid, Who};

/// The one place in a journal, besides a change of name or members, that holds an entrant's personal data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Registration {
    pub id: EntrantId,
    pub uid: Uid,
    pub number: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nation: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub representative: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub real_name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contact: Option<String>,
    /// They entered themselves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub signed_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Teammate {
    /// It stays theirs, and their deck list with it, whichever seat they take.
    pub id: Uid,
    pub name: String,
}

/// A player, or a team of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntrantId,
    pub uid: Uid,
    pub number: u32,
    pub name: String,
    pub nation: Option<String>,
    pub members: Vec<Teammate>,
    /// The seat that a team named, counted from 1.
    pub(crate) representative: Option<u8>,
    /// Of someone who plays under a nickname. This and the contact are for officials only.
    pub real_name: Option<String>,
    pub contact: Option<String>,
    /// As they were given for this event.
    pub codes: Codes,
    pub age: Age,
    pub(crate) signed_up: bool,
    /// Who they are, or who each member is or was.
    pub(crate) links: Vec<(Option<Uid>, crate::people::Identity)>,
    pub admission: Admission,
    /// They have no place in the standings.
    pub disqualified: bool,
    pub status: Status,
    /// They dropped when nobody else was left.
    pub(crate) left_as_winner: bool,
    /// In order. Each is a loss, unless they have been given a seat in it since.
    pub(crate) missed: Vec<u32>,
    /// The last stage that they reached.
    pub stage: usize,
    /// They will not be chosen for a later stage.
    pub left_out: bool,
    /// Where the desk put them before their first round, counted from 0.
    pub chosen_block: Option<u8>,
    /// In round order, a draft's too.
    pub(crate) matches: Vec<MatchId>,
    /// How often their private link has been replaced.
    pub(crate) link_generation: u32,
    /// Their name has been erased.
    pub forgotten: bool,
    folded_name: String,
    name_signature: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Active,
    Dropped { after_round: u32 },
}

/// Where an entrant stands. Only those who are `In` are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EntrantState {
    In,
    /// For a place, or for the desk's word.
    Waiting,
    NotCheckedIn,
    /// By the losses that the system allows.
    Eliminated,
    MissedCut,
    Dropped,
    Disqualified,
}

impl Tournament {
    pub fn state_of(&self, entrant: &Entrant) -> EntrantState {
        match entrant.status {
            _ if entrant.disqualified => EntrantState::Disqualified,
            Status::Dropped { .. } => EntrantState::Dropped,
            Status::Active if entrant.admission.waiting => EntrantState::Waiting,
            Status::Active if !self.is_admitted(entrant) => EntrantState::NotCheckedIn,
            Status::Active if entrant.stage < self.stage_index() => EntrantState::MissedCut,
            Status::Active if self.is_eliminated(entrant) => EntrantState::Eliminated,
            Status::Active => EntrantState::In,
        }
    }
}

impl Entrant {
    /// Those who wait for a place are known to officials only.
    pub fn is_public(&self) -> bool {
        !self.admission.waiting
    }

    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    /// Officials also find someone by the real name behind a nickname, and by their e-mail address.
    pub fn is_found_by_staff(&self, search: &Search) -> bool {
        self.is_found_by(search)
            || self.real_name.as_deref().into_iter().chain(self.people()).any(|name| search.fits(&names::fold(name)))
            || search.is_an_address() && self.contact.iter().any(|contact| search.fits(&names::fold(contact)))
    }

    /// Whether each typed word begins a word of one of their names, or it is their number or address.
    pub fn is_begun_by(&self, search: &Search) -> bool {
        let mut all = self.seats().map(|(_, name)| name).chain([&*self.name]);
        self.is_found_by_staff(search)
            && (search.number.is_some() || search.is_an_address() || all.any(|name| search.begins(&names::fold(name))))
    }

    pub fn was_paired(&self) -> bool {
        !self.matches.is_empty()
    }

    /// By their name, their number or a member's name.
    pub fn is_found_by(&self, search: &Search) -> bool {
        search.could_fit(self.name_signature) && search.fits(&self.folded_name)
            || search.number == Some(self.number)
            || self.members.iter().any(|member| search.fits(&names::fold(&member.name)))
    }
}

/// How many listed entrants have one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Bearers {
    all: u32,
    public: u32,
}

/// Removed entrants are kept but not listed, since the history still speaks of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrants {
    all: Vec<Entrant>,
    listed: BTreeMap<u32, EntrantId>,
    by_uid: HashMap<Uid, EntrantId>,
    bearers: HashMap<String, Bearers>,
    /// Of all the numbers that anyone has had.
    highest: u32,
    /// How many have a division.
    divided: usize,
    /// Whether anyone was ever shown by an initial.
    pub(crate) has_short_names: bool,
}

impl Entrants {
    /// By number.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Entrant> {
        self.listed.values().map(|&id| &self[id])
    }

    pub fn len(&self) -> usize {
        self.listed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub fn numbered(&self, number: u32) -> Option<&Entrant> {
        self.listed.get(&number).map(|&id| &self[id])
    }

    pub fn find(&self, who: Who) -> Result<&Entrant, Refusal> {
        match who {
            Who::Number(number) => self.numbered(number).ok_or(Refusal::UnknownEntrant { number }),
            Who::Id(uid) => {
                let listed = self.by_uid.get(&uid).filter(|&&id| self.is_listed(id));
                listed.map(|&id| &self[id]).ok_or(Refusal::EntrantGone)
            }
        }
    }

    /// Someone who waits for a place is as unknown as someone who never entered.
    pub fn find_public(&self, who: Who) -> Result<&Entrant, Refusal> {
        match (self.find(who)?, who) {
            (entrant, _) if entrant.is_public() => Ok(entrant),
            (_, Who::Number(number)) => Err(Refusal::UnknownEntrant { number }),
            (_, Who::Id(_)) => Err(Refusal::EntrantGone),
        }
    }

    /// By number. It goes through them as they lie in memory, since a hall's phones all search at once.
    pub fn found_by(&self, search: &Search) -> Vec<&Entrant> {
        let mut found: Vec<_> = self.ever().filter(|one| one.is_found_by(search) && self.is_listed(one.id)).collect();
        found.sort_by_key(|one| one.number);
        found
    }

    /// The removed too, in the order of entry.
    pub(crate) fn ever(&self) -> impl Iterator<Item = &Entrant> {
        self.all.iter()
    }

    pub(crate) fn ever_known_as(&self, uid: Uid) -> Option<&Entrant> {
        self.by_uid.get(&uid).map(|&id| &self[id])
    }

    /// Numbers go on from the highest, and only when they run out fill the gaps that nobody has had.
    pub(crate) fn unused_numbers(&self) -> impl Iterator<Item = u32> {
        let gaps = std::iter::once(()).flat_map(|()| {
            let given: std::collections::HashSet<u32> = self.all.iter().map(|one| one.number).collect();
            (1..self.highest).filter(move |number| !given.contains(number))
        });
        (self.highest + 1..=crate::engine::limits::NUMBER).chain(gaps)
    }

    pub fn has_namesake(&self, entrant: &Entrant) -> bool {
        self.bearers.get(&entrant.folded_name).is_some_and(|bearers| bearers.all > 1)
    }

    /// The name, with the number if someone else has that name too. It does not give away a namesake who waits.
    pub fn label(&self, id: EntrantId) -> String {
        let entrant = &self[id];
        let Bearers { all, public } = self.bearers.get(&entrant.folded_name).copied().unwrap_or_default();
        let count = if entrant.is_public() { public } else { all };
        if count > 1 { format!("{} #{}", entrant.name, entrant.number) } else { entrant.name.clone() }
    }

    pub(crate) fn is_listed(&self, id: EntrantId) -> bool {
        self.listed.get(&self[id].number) == Some(&id)
    }

    /// One more than the highest index that an id has had.
    pub(crate) fn ids_given(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn add(&mut self, registration: &Registration, stage: usize) {
        let Registration { id, uid, number, name, nation, members, representative, real_name, contact, signed_up } =
            registration.clone();
        let seated = |(seat, member): (usize, Member)| Teammate { id: Uid::of_seat(seat), name: member.name };
        let members = members.into_iter().enumerate().map(seated).collect();
        self.by_uid.insert(uid, id);
        let folded_name = names::fold(&name);
        let (status, matches) = (Status::Active, Vec::new());
        self.all.push(Entrant {
            id,
            uid,
            number,
            name,
            nation,
            members,
            representative,
            stage,
            left_out: false,
            real_name,
            contact,
            signed_up,
            codes: Codes::default(),
            age: Age::default(),
            links: Vec::new(),
            left_as_winner: false,
            missed: Vec::new(),
            admission: Admission::default(),
            disqualified: false,
            chosen_block: None,
            status,
            matches,
            link_generation: 0,
            forgotten: false,
            name_signature: search::signature(&folded_name),
            folded_name,
        });
        self.list(id);
    }

    pub(crate) fn list(&mut self, id: EntrantId) {
        let entrant = &self.all[id.index()];
        self.listed.insert(entrant.number, id);
        self.highest = self.highest.max(entrant.number);
        let bearers = self.bearers.entry(entrant.folded_name.clone()).or_default();
        bearers.all += 1;
        bearers.public += u32::from(entrant.is_public());
    }

    pub(crate) fn unlist(&mut self, id: EntrantId) {
        let entrant = &self.all[id.index()];
        self.listed.remove(&entrant.number);
        if let Some(bearers) = self.bearers.get_mut(&entrant.folded_name) {
            bearers.all = bearers.all.saturating_sub(1);
            bearers.public = bearers.public.saturating_sub(entrant.is_public().into());
        }
    }

    pub(crate) fn set_admission(&mut self, id: EntrantId, admission: Admission) {
        let listed = self.is_listed(id);
        if listed {
            self.unlist(id);
        }
        self.get_mut(id).admission = admission;
        if listed {
            self.list(id);
        }
    }

    pub(crate) fn has_divisions(&self) -> bool {
        self.divided > 0
    }

    pub(crate) fn set_age(&mut self, id: EntrantId, age: Age) {
        let before = std::mem::replace(&mut self.get_mut(id).age, age);
        self.divided = self.divided + usize::from(age.division.is_some()) - usize::from(before.division.is_some());
    }

    pub(crate) fn rename(&mut self, id: EntrantId, name: &str) {
        self.unlist(id);
        let entrant = self.get_mut(id);
        entrant.name = name.into();
        entrant.folded_name = names::fold(name);
        entrant.name_signature = search::signature(&entrant.folded_name);
        self.list(id);
    }

    pub(crate) fn renumber(&mut self, numbers: &[(EntrantId, u32)]) {
        numbers.iter().for_each(|&(id, _)| self.unlist(id));
        for &(id, number) in numbers {
            self.get_mut(id).number = number;
            self.list(id);
        }
    }

    pub(crate) fn get_mut(&mut self, id: EntrantId) -> &mut Entrant {
        &mut self.all[id.index()]
    }
}

impl std::ops::Index<EntrantId> for Entrants {
    type Output = Entrant;

    fn index(&self, id: EntrantId) -> &Entrant {
        &self.all[id.index()]
    }
}
