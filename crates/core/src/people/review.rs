//! Names that are nobody's yet, in earlier events or in a file, and whose each may be.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::changes::Edits;
use super::lookalikes::Lookalikes;
use super::{Details, Edit, Item, PersonLink, Shop};
use crate::entrants::eligibility::likeness;
use crate::seasons::{Night, Seat};
use crate::{Context, PersonId, Uid};

const MOST_CANDIDATES: usize = 6;

/// Who a name is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Choice {
    Person(PersonId),
    New,
    Nobody,
}

impl TryFrom<String> for Choice {
    type Error = crate::engine::ids::NotAnId;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(match &*text {
            "new" => Self::New,
            "nobody" => Self::Nobody,
            id => Self::Person(id.parse()?),
        })
    }
}

impl From<Choice> for String {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Person(id) => id.to_string(),
            Choice::New => "new".into(),
            Choice::Nobody => "nobody".into(),
        }
    }
}

/// One name, in all its spellings that differ only by case, accents and the order of words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Unlinked {
    pub name: String,
    pub events: usize,
    /// The id of the one person of that very name; `new` if there is none; `nobody` if there are several.
    #[schema(value_type = String)]
    pub proposed: Choice,
    /// Those with that name or a similar one.
    pub candidates: Vec<PersonId>,
}

impl Shop {
    /// Those who are no person here, but for newcomers who have yet to play. Namesakes in one event are left out, since a name cannot tell them apart.
    fn open_seats<'a>(&self, night: &'a Night) -> impl Iterator<Item = (String, Uid, &'a Seat)> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for placing in &night.placings {
            let is_unknown = |id| placing.has_played && self.person(id).is_none() && !self.is_forgotten(id);
            let is_open = |seat: &&Seat| !seat.name.is_empty() && seat.person.is_none_or(is_unknown);
            for seat in placing.seats.iter().filter(is_open) {
                by_name.entry(likeness(&seat.name)).or_default().push((placing.entrant, seat));
            }
        }
        by_name.into_iter().filter(|(_, all)| all.len() == 1).map(|(like, all)| (like, all[0].0, all[0].1))
    }

    pub fn open_names<'a>(&self, nights: impl Iterator<Item = &'a Arc<Night>>) -> Names {
        Names(nights.flat_map(|night| self.open_seats(night)).map(|(like, ..)| like).collect())
    }

    fn candidates_among(&self, lookalikes: &Lookalikes<PersonId>, name: &str) -> Vec<PersonId> {
        let mut candidates = Vec::new();
        for &id in self.called(name).iter().chain(lookalikes.like(name)) {
            candidates.extend((!candidates.contains(&id) && candidates.len() < MOST_CANDIDATES).then_some(id));
        }
        candidates
    }

    /// Those with that name or a similar one.
    pub fn candidates(&self, name: &str) -> Vec<PersonId> {
        self.candidates_among(&self.lookalikes(), name)
    }

    /// By name.
    pub fn unlinked<'a>(&self, nights: impl Iterator<Item = &'a Arc<Night>>) -> Vec<Unlinked> {
        let (lookalikes, mut found) = (self.lookalikes(), BTreeMap::<String, (&String, usize)>::new());
        for (like, _, seat) in nights.flat_map(|night| self.open_seats(night)) {
            found.entry(like).or_insert((&seat.name, 0)).1 += 1;
        }
        let row = |(name, events): (&String, usize)| {
            let candidates = self.candidates_among(&lookalikes, name);
            let proposed = match self.called(name) {
                [] => Choice::New,
                [only] => Choice::Person(*only),
                _ => Choice::Nobody,
            };
            Unlinked { name: name.clone(), events, proposed, candidates }
        };
        let mut all: Vec<_> = found.into_values().map(row).collect();
        all.sort_by_cached_key(|one| crate::entrants::names::fold(&one.name));
        all
    }

    /// Adds the new people, and gives the others those spellings. It returns who each name then is.
    pub fn choose(
        &self,
        context: &Context,
        choices: &[(String, Choice)],
    ) -> Result<(Vec<Edit>, Chosen), crate::Refusal> {
        let (mut after, mut edits, mut chosen) = (self.clone(), BTreeMap::new(), HashMap::new());
        for (place, (name, choice)) in choices.iter().enumerate() {
            let (id, made) = match (*choice, self.called(name)) {
                (Choice::Nobody, _) => continue,
                // The same form was sent before, and got no further than this.
                (Choice::New, &[id]) if self.appearances(id).is_empty() && self.find(id)?.1.revision == 1 => {
                    (id, vec![])
                }
                (Choice::New, _) => {
                    let id = PersonId(Uid::fresh(context, place));
                    (id, after.add(context, id, Details::named(name))?)
                }
                (Choice::Person(id), _) => {
                    let (id, person) = after.find(id)?;
                    let mut details = person.details.clone();
                    details.add_spelling(name);
                    (id, after.edit(id, details, None)?)
                }
            };
            for edit in made {
                if let Edit::Put(item) = &edit {
                    after.put(item.clone());
                }
                edits.insert(id, edit);
            }
            chosen.insert(likeness(name), id);
        }
        Ok((edits.into_values().collect(), Chosen(chosen)))
    }

    /// For one event. Someone who has a place there under another name cannot have this one too.
    pub fn links_for(&self, night: &Night, Chosen(chosen): &Chosen) -> Vec<PersonLink> {
        let placed = night.placings.iter().filter(|one| one.has_played || night.is_open());
        let mut present: HashSet<_> =
            placed.flat_map(|one| &one.seats).filter_map(|seat| Some(self.canonical(seat.person?))).collect();
        let link = |(like, entrant, seat): (String, Uid, &Seat)| {
            let person = *chosen.get(&like).filter(|id| !present.contains(id))?;
            present.insert(person);
            Some(PersonLink { entrant: entrant.into(), seat: seat.member.map(Into::into), person: Some(person) })
        };
        self.open_seats(night).filter_map(link).collect()
    }

    /// The same for a night that was run elsewhere. It keeps no name of anyone who is a person.
    pub fn link_imported(&self, night: &Night, chosen: &Chosen) -> Vec<Edit> {
        let (links, mut after) =
            (self.links_for(night, chosen), Night { revision: night.revision + 1, ..night.clone() });
        let links: HashMap<_, _> = links.into_iter().map(|link| ((link.entrant, link.seat), link.person)).collect();
        for placing in &mut after.placings {
            for seat in &mut placing.seats {
                if let Some(&person) = links.get(&(placing.entrant.into(), seat.member.map(Into::into))) {
                    (seat.person, seat.name) = (person, String::new());
                }
            }
        }
        vec![Edit::Put(Item::Night(after.into()))]
    }

    /// Adds it with its new people. Asked again with the same id, it adds nothing.
    pub fn import_night(&self, context: &Context, night: &Night, choices: &[(String, Choice)]) -> Edits {
        night.season.map(|season| self.season(season)).transpose()?;
        let is_the_same = |other: &&Arc<Night>| {
            other.is_imported && (other.season, other.day, &other.name) == (night.season, night.day, &night.name)
        };
        match self.nights().find(is_the_same) {
            Some(other) if other.id == night.id => return Ok(vec![]),
            Some(other) => return Err(crate::Refusal::NightImported { name: other.name.clone() }),
            None => {}
        }
        let (edits, chosen) = self.choose(context, choices)?;
        let mut met = HashSet::new();
        if let Some((name, _)) =
            choices.iter().find(|(name, _)| chosen.0.get(&likeness(name)).is_some_and(|id| !met.insert(id)))
        {
            return Err(crate::Refusal::PersonEntered { name: name.clone() });
        }
        Ok([edits, self.link_imported(night, &chosen)].concat())
    }
}

pub struct Names(HashSet<String>);

impl Names {
    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(&likeness(name))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// By each name's likeness.
#[derive(Clone, Debug, Default)]
pub struct Chosen(HashMap<String, PersonId>);
