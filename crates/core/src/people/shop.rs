//! All that one organiser keeps between events: people, seasons, games, and what each event came to.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lookalikes::Lookalikes;
use super::{GameId, Look, OwnGame, Person, Presence, as_pass};
use crate::entrants::eligibility::likeness;
use crate::entrants::names;
use crate::seasons::{Night, Placing, Season, Seat};
use crate::till::Currency;
use crate::{PersonId, Refusal, Search, SeasonId, Tournament};

/// Merges never make a circle here, but two laptops' backups together could.
const LONGEST_CHAIN: usize = 32;

/// One stored part of a shop. These types are a file format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Name {
        name: String,
        #[serde(default, skip_serializing_if = "Currency::is_none")]
        currency: Currency,
        revision: u32,
    },
    Look(Arc<Look>),
    Person(PersonId, Arc<Person>),
    Season(SeasonId, Arc<Season>),
    Game(GameId, Arc<OwnGame>),
    Night(Arc<Night>),
}

/// A clone copies none of the parts.
#[derive(Clone, Debug, Default)]
pub struct Shop {
    /// With the revision of both it and the currency.
    pub(super) name: (String, u32),
    pub(super) look: Arc<Look>,
    currency: Currency,
    pub(super) people: Arc<BTreeMap<PersonId, Arc<Person>>>,
    pub(crate) seasons: BTreeMap<SeasonId, Arc<Season>>,
    pub(super) games: BTreeMap<GameId, Arc<OwnGame>>,
    pub(crate) nights: BTreeMap<String, Arc<Night>>,
    names: Arc<OnceLock<Names>>,
    attendance: Arc<OnceLock<HashMap<PersonId, Vec<Appearance>>>>,
}

#[derive(Debug, Default)]
struct Names {
    /// Each one's spellings and contact together.
    searchable: Vec<(PersonId, String, usize)>,
    by_likeness: HashMap<String, Vec<PersonId>>,
    by_pass: HashMap<String, PersonId>,
    /// The names of those who are shown by an initial.
    hidden: Vec<String>,
    like_hidden: Lookalikes<()>,
}

/// Someone's place in one event.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub night: Arc<Night>,
    placing: usize,
    seat: usize,
}

impl Appearance {
    pub fn placing(&self) -> &Placing {
        &self.night.placings[self.placing]
    }

    pub fn seat(&self) -> &Seat {
        &self.placing().seats[self.seat]
    }
}

/// What an event is told of the world around it. It is no part of its state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outside {
    pub(crate) shop: Arc<Shop>,
    /// The event's own id.
    pub(crate) event: String,
    pub(crate) now: Timestamp,
    /// Whether a bare name stands for the regular who has it, or else for a new one.
    pub(crate) names_are_people: bool,
}

impl Tournament {
    /// A copy that goes by its organiser's people and seasons, as they are at that time.
    pub fn knowing(&self, shop: Arc<Shop>, own_id: &str, now: Timestamp) -> Self {
        let outside = Outside { shop, event: own_id.into(), now, names_are_people: false };
        Self { outside: Some(outside.into()), ..self.clone() }
    }

    /// For commands that come from the pages.
    pub fn taking_names_for_people(mut self) -> Self {
        self.outside.iter_mut().for_each(|outside| Arc::make_mut(outside).names_are_people = true);
        self
    }

    /// For keeping, since what it knows would go out of date.
    pub fn by_itself(self) -> Self {
        Self { outside: None, ..self }
    }

    pub fn shop(&self) -> &Shop {
        static NONE: OnceLock<Shop> = OnceLock::new();
        self.outside.as_ref().map_or_else(|| NONE.get_or_init(Shop::default), |outside| &outside.shop)
    }

    /// The day of that instant where the event is.
    pub fn day_at(&self, instant: Timestamp) -> Date {
        self.settings().zone().unwrap_or(jiff::tz::TimeZone::UTC).to_datetime(instant).date()
    }
}

impl Shop {
    pub fn put(&mut self, item: Item) {
        match item {
            Item::Name { name, currency, revision } => (self.name, self.currency) = ((name, revision), currency),
            Item::Look(look) => self.look = look,
            Item::Season(id, season) => drop(self.seasons.insert(id, season)),
            Item::Game(id, game) => drop(self.games.insert(id, game)),
            Item::Person(id, person) => {
                Arc::make_mut(&mut self.people).insert(id, person);
                (self.names, self.attendance) = Default::default();
            }
            Item::Night(night) => {
                self.nights.insert(night.id.clone(), night);
                self.attendance = Arc::default();
            }
        }
    }

    /// All that no journal holds, and so a backup must.
    pub fn own_items(&self) -> impl Iterator<Item = Item> {
        let ((name, revision), currency) = (self.name.clone(), self.currency.clone());
        let people = self.people.iter().map(|(&id, person)| Item::Person(id, Arc::clone(person)));
        let seasons = self.seasons.iter().map(|(&id, season)| Item::Season(id, Arc::clone(season)));
        let games = self.games.iter().map(|(&id, game)| Item::Game(id, Arc::clone(game)));
        let nights = self.nights.values().filter(|night| night.is_imported).cloned().map(Item::Night);
        (revision > 0)
            .then_some(Item::Name { name, currency, revision })
            .into_iter()
            .chain((self.look.revision > 0).then(|| Item::Look(Arc::clone(&self.look))))
            .chain(people)
            .chain(seasons)
            .chain(games)
            .chain(nights)
    }

    /// Empty until the organiser gives one.
    pub fn name(&self) -> &str {
        &self.name.0
    }

    /// The one that its new events take.
    pub fn currency(&self) -> &Currency {
        &self.currency
    }

    /// Each day that has a cash-up, with an event that is in it, in no order.
    pub fn till_days(&self) -> impl Iterator<Item = (Date, &Night)> {
        self.nights().flat_map(|night| night.till_days.iter().map(|&day| (day, &**night)))
    }

    /// Whoever that id stands for now, forgotten or not.
    fn behind(&self, id: PersonId) -> Option<(PersonId, &Person)> {
        let stored = |id: PersonId| Some((id, &**self.people.get(&id)?));
        let chain = std::iter::successors(stored(id), |(_, person)| stored(person.merged.as_ref()?.into));
        chain.take(LONGEST_CHAIN).last()
    }

    /// With the id that they have after any merge.
    pub fn person(&self, id: PersonId) -> Option<(PersonId, &Person)> {
        self.behind(id).filter(|(_, person)| person.presence == Presence::Here)
    }

    pub fn find(&self, id: PersonId) -> Result<(PersonId, &Person), Refusal> {
        self.person(id).ok_or(Refusal::UnknownPerson)
    }

    /// The id by which two are compared. It may be of a newcomer who is not on the list yet.
    pub(crate) fn canonical(&self, id: PersonId) -> PersonId {
        self.behind(id).map_or(id, |(id, _)| id)
    }

    pub fn is_forgotten(&self, id: PersonId) -> bool {
        self.behind(id).is_some_and(|(_, person)| person.presence != Presence::Here)
    }

    pub fn people(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        self.people.iter().filter(|(_, person)| person.is_current()).map(|(&id, person)| (id, &**person))
    }

    /// They, and all who were merged into them.
    pub fn selves(&self, id: PersonId) -> impl Iterator<Item = (PersonId, &Person)> {
        let may_be = self.people.iter().filter(move |(other, person)| **other == id || person.merged.is_some());
        may_be.filter(move |(other, _)| self.canonical(**other) == id).map(|(&id, person)| (id, &**person))
    }

    fn names(&self) -> &Names {
        self.names.get_or_init(|| {
            let mut all = Names::default();
            for (id, Person { details, .. }) in self.people() {
                let spellings = names::fold(&details.names().cloned().collect::<Vec<_>>().join("\n"));
                all.searchable.push((id, format!("{spellings}\n{}", names::fold(&details.contact)), spellings.len()));
                details.names().for_each(|name| all.by_likeness.entry(likeness(name)).or_default().push(id));
            }
            let children = || self.people().map(|(_, one)| &one.details).filter(|own| own.short_name);
            all.hidden = children().map(|own| own.name.clone()).collect();
            all.like_hidden = Lookalikes::of(children().flat_map(|own| own.names()).map(|name| (name, ())));
            all.by_pass = self.people.iter().map(|(&id, person)| (person.pass.clone(), id)).collect();
            all
        })
    }

    /// Those who have that name, in any case and order of its words.
    pub fn called(&self, name: &str) -> &[PersonId] {
        self.names().by_likeness.get(&likeness(name)).map_or(&[], Vec::as_slice)
    }

    /// Of those who are shown by an initial.
    pub fn hidden_names(&self) -> &[String] {
        &self.names().hidden
    }

    /// Whether anyone of that name is shown by an initial. A slip in typing it would give it away too.
    pub(super) fn has_a_short(&self, name: &str) -> bool {
        self.called(name).iter().any(|id| self.people[id].details.short_name)
            || self.called(name).is_empty() && self.names().like_hidden.like(name).next().is_some()
    }

    /// Those who have been typed into other events and have yet to play, by their names' likeness.
    pub(super) fn newcomers(&self, own_event: &str) -> impl Iterator<Item = (String, PersonId)> {
        let seats = self
            .nights()
            .filter(move |night| night.is_open() && night.id != own_event)
            .flat_map(|night| &night.placings)
            .flat_map(|one| &one.seats);
        seats.filter_map(|seat| {
            seat.person.filter(|id| !self.people.contains_key(id)).map(|id| (likeness(&seat.name), id))
        })
    }

    /// Whom it was made for, before any merge. What is done with it stays theirs if the merge is undone.
    pub fn first_holder_of(&self, pass: &str) -> Option<PersonId> {
        self.names().by_pass.get(&as_pass(pass)?).copied()
    }

    pub fn holder_of(&self, pass: &str) -> Option<(PersonId, &Person)> {
        self.person(self.first_holder_of(pass)?)
    }

    /// Oldest first, with the events that have not begun.
    pub fn appearances(&self, id: PersonId) -> &[Appearance] {
        let all = self.attendance.get_or_init(|| {
            let (mut all, mut nights) = (HashMap::<_, Vec<_>>::new(), self.nights.values().collect::<Vec<_>>());
            nights.sort_by_key(|night| night.time());
            for night in nights {
                for (placing, one) in night.placings.iter().enumerate() {
                    for (seat, id) in one.seats.iter().enumerate().filter_map(|(at, seat)| Some((at, seat.person?))) {
                        let appearance = Appearance { night: Arc::clone(night), placing, seat };
                        all.entry(self.canonical(id)).or_default().push(appearance);
                    }
                }
            }
            all
        });
        all.get(&id).map_or(&[], Vec::as_slice)
    }

    /// Those in which they were paired.
    pub fn played(&self, id: PersonId) -> impl DoubleEndedIterator<Item = &Appearance> {
        self.appearances(id).iter().filter(|one| one.placing().has_played)
    }

    /// Those who played last come first. For the organiser, a contact finds someone too.
    pub fn found_by(&self, search: &Search, by_contact: bool) -> Vec<PersonId> {
        let fits =
            |(_, text, names): &&(_, String, usize)| search.fits(if by_contact { text } else { &text[..*names] });
        let mut found: Vec<_> = self.names().searchable.iter().filter(fits).collect();
        let last_seen = |id| self.played(id).next_back().map(|one| one.night.time());
        found.sort_by_cached_key(|(id, text, _)| (std::cmp::Reverse(last_seen(*id)), text));
        found.into_iter().map(|&(id, ..)| id).collect()
    }

    /// Those whose names have words that begin as the typed ones do come before the rest, and are marked true.
    pub fn suggestions(&self, typed: &str) -> impl Iterator<Item = (PersonId, &Person, bool)> {
        let search = Search::new(typed);
        let found = if search.is_empty() { vec![] } else { self.found_by(&search, search.is_an_address()) };
        let people = found.into_iter().filter_map(|id| self.person(id));
        let marked = people.map(|(id, person)| (id, person, person.details.is_begun_by(&search)));
        let (first, rest): (Vec<_>, Vec<_>) =
            marked.take(crate::engine::limits::LISTED / 10).partition(|&(.., begins)| begins);
        first.into_iter().chain(rest)
    }

    pub fn night(&self, id: &str) -> Option<&Arc<Night>> {
        self.nights.get(id)
    }

    /// Those that have any person, list or season. The others are of no use until their names are linked.
    pub fn nights(&self) -> impl Iterator<Item = &Arc<Night>> {
        self.nights.values()
    }

    /// The name of whoever had that seat, as it is now.
    pub fn name_of(&self, seat: &Seat, in_public: bool) -> String {
        match seat.person.and_then(|id| self.person(id)) {
            Some((_, person)) if in_public => person.details.public_name(),
            Some((_, person)) => person.details.name.clone(),
            None if in_public && let Some(shown) = &seat.shown => shown.clone(),
            None => seat.name.clone(),
        }
    }
}
