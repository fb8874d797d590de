//! An organiser's regulars, and who is who in an event. Floor rules 1.2.4 and 6.1 speak of people, not of spellings.

pub(crate) mod changes;
mod duplicates;
pub(crate) mod following;
mod games;
pub(crate) mod joining;
pub(crate) mod linking;
mod look;
pub(crate) mod lookalikes;
mod review;
mod shop;
mod short_names;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

pub use self::changes::{Edit, Listed};
pub use self::games::{GameRefusal, OwnGame};
pub use self::joining::Offer;
pub use self::linking::{Identity, PersonLink};
pub use self::look::{Colour, Look};
pub use self::review::{Choice, Chosen, Names, Unlinked};
pub(crate) use self::shop::Outside;
pub use self::shop::{Appearance, Item, Shop};
pub(crate) use self::short_names::gives_away;
pub use self::short_names::short_name;
pub use crate::engine::ids::GameId;
use crate::engine::{input, limits};
use crate::entrants::eligibility::likeness;
use crate::entrants::links::ALPHABET;
use crate::{Context, Field, PersonId, Refusal};

/// Seventy bits, since a pass lasts for years.
const PASS_CHARS: usize = 14;
const DETAILS: usize = 8;

/// What an organiser keeps about someone. Only the name is ever public.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = PersonDetails)]
pub struct Details {
    pub name: String,
    /// Other names that they are found by.
    pub spellings: Vec<String>,
    pub contact: String,
    /// Their id with each game's publisher, by the game's name.
    pub player_ids: BTreeMap<String, String>,
    /// Theirs in the shop's own till, for the export of store credit.
    pub customer_number: String,
    pub notes: String,
    /// Whether the public sees only their first name and an initial, in every event.
    pub short_name: bool,
    /// The last day on which they may not play.
    #[schema(value_type = Option<String>, format = Date)]
    pub suspended_until: Option<Date>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub details: Details,
    /// The code that stands for them at every event.
    pub pass: String,
    pub passes_replaced: u32,
    /// How often they have been changed. It is 0 for someone who is known only from an event.
    pub revision: u32,
    /// The same for each of their details, so that two laptops' changes to different ones are both kept.
    #[serde(default)]
    pub changes: [u32; DETAILS],
    pub merged: Option<Box<Merge>>,
    /// Those with a similar name who are known to be someone else.
    pub apart_from: BTreeSet<PersonId>,
    pub presence: Presence,
}

/// Whom they turned out to be, and what undoing that needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merge {
    pub into: PersonId,
    /// The other's, until then.
    before: Details,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    Here,
    /// They are being forgotten. Their names are kept only to be found on events' lists.
    Leaving,
    /// Only their id is left, so that no backup brings them back.
    Gone,
}

impl Details {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Their name first.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.spellings)
    }

    /// Whether each typed word begins a word of one of their names, or it is part of an address.
    pub fn is_begun_by(&self, search: &crate::Search) -> bool {
        search.is_an_address() || self.names().any(|name| search.begins(&crate::entrants::names::fold(name)))
    }

    pub fn public_name(&self) -> String {
        if self.short_name { short_name(&self.name) } else { self.name.clone() }
    }

    pub fn is_suspended_on(&self, day: Date) -> bool {
        self.suspended_until.is_some_and(|last| day <= last)
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        input::room(self.spellings.len().max(self.player_ids.len()), limits::SPELLINGS)?;
        let mut details = Self {
            contact: input::optional_text(Field::Contact, &self.contact)?,
            customer_number: input::optional_text(Field::CustomerNumber, &self.customer_number)?,
            notes: input::paragraphs(Field::StaffNotes, &self.notes)?,
            short_name: self.short_name,
            suspended_until: self.suspended_until,
            ..Self::named(input::text(Field::Name, &self.name)?)
        };
        for spelling in &self.spellings {
            details.add_spelling(&input::optional_text(Field::Name, spelling)?);
        }
        for (game, id) in &self.player_ids {
            let (game, id) = (input::text(Field::Game, game)?, input::optional_text(Field::PlayerId, id)?);
            details.player_ids.extend((!id.is_empty()).then_some((game, id)));
        }
        Ok(details)
    }

    fn add_spelling(&mut self, name: &str) {
        let is_new = !name.is_empty() && self.names().all(|own| likeness(own) != likeness(name));
        self.spellings.extend((is_new && self.spellings.len() + 1 < limits::SPELLINGS).then(|| name.into()));
    }

    /// With all that the other adds. Where they differ these stand, unless the other is the more careful.
    fn absorbing(mut self, other: &Self) -> Self {
        other.names().for_each(|name| self.add_spelling(name));
        if self.contact.is_empty() {
            self.contact.clone_from(&other.contact);
        }
        if self.customer_number.is_empty() {
            self.customer_number.clone_from(&other.customer_number);
        }
        for (game, id) in &other.player_ids {
            self.player_ids.entry(game.clone()).or_insert_with(|| id.clone());
        }
        if !self.notes.contains(&other.notes) {
            self.notes = format!("{}\n{}", self.notes, other.notes).trim().into();
        }
        self.short_name |= other.short_name;
        self.suspended_until = self.suspended_until.max(other.suspended_until);
        self
    }

    /// Takes each of the other's that is `wanted`, which is told its place and whether the two differ.
    fn take_from(&mut self, other: &Self, mut wanted: impl FnMut(usize, bool) -> bool) {
        fn take<T: PartialEq + Clone>(own: &mut T, other: &T, wanted: impl FnOnce(bool) -> bool) {
            if wanted(own != other) {
                own.clone_from(other);
            }
        }
        let Self { name, spellings, contact, player_ids, customer_number, notes, short_name, suspended_until } = self;
        take(name, &other.name, |differs| wanted(0, differs));
        take(spellings, &other.spellings, |differs| wanted(1, differs));
        take(contact, &other.contact, |differs| wanted(2, differs));
        take(player_ids, &other.player_ids, |differs| wanted(3, differs));
        take(customer_number, &other.customer_number, |differs| wanted(4, differs));
        take(notes, &other.notes, |differs| wanted(5, differs));
        take(short_name, &other.short_name, |differs| wanted(6, differs));
        take(suspended_until, &other.suspended_until, |differs| wanted(7, differs));
    }

    /// With what has changed in someone who was absorbed as they were `before`. The name stays, and so does an initial.
    fn following(&self, before: &Self, now: &Self) -> Self {
        let differing = |other: &Self| {
            let mut all = [false; DETAILS];
            before.clone().take_from(other, |place, differs| std::mem::replace(&mut all[place], differs));
            all
        };
        let (changed, is_own) = (differing(now), differing(self));
        let (mut after, mut news) = (self.clone(), Self::default());
        after.take_from(now, |place, _| changed[place] && !is_own[place]);
        news.take_from(now, |place, _| changed[place]);
        Self { name: self.name.clone(), short_name: self.short_name, ..after }.absorbing(&news)
    }

    /// Without what turned `before` into `merged`, unless it has been changed since.
    fn taking_back(mut self, before: &Self, merged: &Self) -> Self {
        fn back<T: PartialEq + Clone>(now: &mut T, merged: &T, before: &T) {
            if now == merged {
                now.clone_from(before);
            }
        }
        self.spellings.retain(|name| before.spellings.contains(name) || !merged.spellings.contains(name));
        self.player_ids
            .retain(|game, id| before.player_ids.contains_key(game) || merged.player_ids.get(game) != Some(id));
        let has = |details: &Self, line| details.notes.lines().any(|own| own == line);
        self.notes =
            self.notes.lines().filter(|line| has(before, *line) || !has(merged, *line)).collect::<Vec<_>>().join("\n");
        back(&mut self.contact, &merged.contact, &before.contact);
        back(&mut self.customer_number, &merged.customer_number, &before.customer_number);
        back(&mut self.short_name, &merged.short_name, &before.short_name);
        back(&mut self.suspended_until, &merged.suspended_until, &before.suspended_until);
        self
    }
}

impl Person {
    /// Their pass is the first for that id from that context.
    pub fn new(context: &Context, id: PersonId, details: Details) -> Self {
        Self { details, pass: new_pass(context, id), ..Self::default() }
    }

    pub(crate) fn is_current(&self) -> bool {
        self.presence == Presence::Here && self.merged.is_none()
    }

    fn having(&self, details: &Details) -> Self {
        let mut after = self.clone();
        after.details.take_from(details, |place, differs| {
            after.changes[place] = after.changes[place].saturating_add(differs.into());
            true
        });
        after
    }

    /// The later of two copies of someone, with any detail that the other has changed more often.
    /// Nobody forgotten comes back, and no pass that was replaced.
    pub fn later(self, other: Self) -> Self {
        // A copy that has never been changed may have been made from an event alone, with a pass that nobody has.
        let order = |one: &Self| (one.presence, one.revision);
        let (mut later, earlier) =
            if order(&other) > order(&self) || self.revision == 0 { (other, self) } else { (self, other) };
        if later.presence == Presence::Here && earlier.presence == Presence::Here {
            let mut has_gained = false;
            later.details.take_from(&earlier.details, |place, _| {
                let is_newer = earlier.changes[place] > later.changes[place];
                later.changes[place] = later.changes[place].max(earlier.changes[place]);
                has_gained |= is_newer;
                is_newer
            });
            later.revision += u32::from(has_gained);
        }
        if later.presence == Presence::Here && earlier.passes_replaced > later.passes_replaced {
            return Self { pass: earlier.pass, passes_replaced: earlier.passes_replaced, ..later };
        }
        later
    }
}

fn new_pass(context: &Context, id: PersonId) -> String {
    let digest = Sha256::new().chain_update(context.entropy).chain_update(id.to_string()).finalize();
    digest.iter().take(PASS_CHARS).map(|&byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

/// A typed code without case, spaces or dashes, if it has a pass's length.
pub fn as_pass(typed: &str) -> Option<String> {
    let code: String = typed.chars().filter(char::is_ascii_alphanumeric).take(PASS_CHARS + 1).collect();
    (code.len() == PASS_CHARS).then(|| code.to_ascii_lowercase())
}
