//! Age divisions, which rank and cut apart.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::entrants::names;
use crate::sheets::NewEntrant;
use crate::{Change, Context, Entrant, EntrantId, Fact, Field, Refusal, Tournament, Who};

const MOST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DivisionRules {
    /// From the youngest. Someone whose age is not known is in the last.
    pub ages: Vec<Division>,
    /// The month, from 1 to 12.
    pub season_starts: i8,
    /// A division with fewer than this many is paired together with its neighbour.
    pub pooled_under: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Division {
    pub name: String,
    /// The most years from the year of birth to the year in which the season ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub up_to: Option<u8>,
}

impl DivisionRules {
    pub(crate) fn is_valid(&self) -> bool {
        let Some((last, younger)) = self.ages.split_last() else { return false };
        let is_new = |(place, one): (usize, &Division)| {
            (1..=limits::NAME_CHARS).contains(&one.name.chars().count())
                && self.ages[..place].iter().all(|earlier| names::fold(&earlier.name) != names::fold(&one.name))
        };
        (2..=MOST).contains(&self.ages.len())
            && last.up_to.is_none()
            && younger.iter().all(|one| one.up_to.is_some())
            && younger.is_sorted_by(|a, b| a.up_to < b.up_to)
            && self.ages.iter().enumerate().all(is_new)
            && (1..=12).contains(&self.season_starts)
    }

    /// Of someone born in that year, for an event on that day.
    pub fn of_birth(&self, born: u32, day: Date) -> u8 {
        let season_ends =
            i32::from(day.year()) + i32::from(self.season_starts > 1 && day.month() >= self.season_starts);
        let age = i64::from(season_ends) - i64::from(born);
        self.ages.iter().take_while(|one| one.up_to.is_some_and(|most| age > most.into())).count() as u8
    }

    /// As a sheet might write it: in any case, in the plural, or by its first letters where only one begins so.
    pub fn named(&self, typed: &str) -> Option<u8> {
        let typed = names::fold(typed);
        let all = || (0..).zip(&self.ages).map(|(index, one)| (index, names::fold(&one.name)));
        let mut alike =
            all().filter(|(_, name)| name.starts_with(&typed) || typed.starts_with(name) || is_short_for(&typed, name));
        let exact = all().find(|(_, name)| *name == typed);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none())).map(|(index, _)| index)
    }

    /// Each pool's youngest division. A pool takes in the next division until it is large enough, and a rest joins the last.
    pub(crate) fn pools(&self, sizes: &[usize]) -> Vec<u8> {
        let (mut pools, mut first, mut count) = (Vec::new(), 0, 0);
        for (division, size) in (0..).zip(sizes) {
            count += size;
            if count >= usize::from(self.pooled_under).max(2) {
                pools.push(first);
                (first, count) = (division + 1, 0);
            }
        }
        if pools.is_empty() { vec![0] } else { pools }
    }
}

/// By its first and last letters, as "Jr" is.
fn is_short_for(typed: &str, name: &str) -> bool {
    typed.chars().eq(name.chars().next().into_iter().chain(name.chars().next_back()))
}

/// What is known of an entrant's age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Age {
    /// The year, for officials only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub born: Option<u32>,
    /// An index into the ruleset's.
    pub division: Option<u8>,
}

impl Tournament {
    /// None until somebody's is known.
    pub fn divisions(&self) -> Option<&DivisionRules> {
        let has_pools = || self.rounds().first().is_some_and(|first| first.blocks > 1);
        self.rules().divisions.as_ref().filter(|_| self.entrants().has_divisions() || has_pools())
    }

    /// Someone whose age is not known is with the oldest.
    pub fn division_of(&self, entrant: &Entrant) -> Option<u8> {
        Some(entrant.age.division.unwrap_or(self.divisions()?.ages.len() as u8 - 1))
    }

    /// How many of those in the event each division has.
    pub(crate) fn division_sizes<'a>(&self, entrants: impl Iterator<Item = &'a Entrant>) -> Vec<usize> {
        let mut sizes = vec![0; self.divisions().map_or(0, |rules| rules.ages.len())];
        entrants.filter_map(|one| self.division_of(one)).for_each(|division| sizes[usize::from(division)] += 1);
        sizes
    }

    /// Each pool's youngest division, if round 1 were drawn now.
    pub(crate) fn pools_now(&self) -> Vec<u8> {
        let rules = self.divisions().filter(|_| !self.settings().one_pool);
        rules.map_or(vec![0], |rules| rules.pools(&self.division_sizes(self.active())))
    }

    /// The same as round 1 was drawn. Empty before that.
    pub fn pools(&self) -> Vec<u8> {
        let first = self.rounds().first().zip(self.divisions());
        first
            .map(|(first, rules)| (0..rules.ages.len() as u8).filter(|&pool| first.is_open_to(pool)).collect())
            .unwrap_or_default()
    }

    /// The one of those pools that their division belongs to.
    pub(crate) fn pool_among(&self, pools: &[u8], entrant: &Entrant) -> Option<u8> {
        let division = self.division_of(entrant)?;
        pools.iter().rfind(|&&pool| pool <= division).or(pools.first()).copied()
    }

    /// Those who play without a known division, where others have one.
    pub fn without_division(&self) -> impl Iterator<Item = &Entrant> {
        self.divisions().into_iter().flat_map(|_| self.active()).filter(|one| one.age.division.is_none())
    }

    /// A division that is named holds, whatever the year. In a game without divisions neither is kept.
    pub(crate) fn age_from(&self, day: Date, born: Option<u32>, division: Option<&str>) -> Result<Age, Refusal> {
        let Some(rules) = &self.rules().divisions else { return Ok(Age::default()) };
        let born = born.map(|year| input::within(Field::Born, year, 1900..=day.year().max(1900) as u32)).transpose()?;
        let unknown = |typed| Refusal::UnknownDivision {
            value: input::excerpt(typed),
            divisions: rules.ages.iter().map(|one| &*one.name).collect::<Vec<_>>().join(", "),
        };
        let named = division.filter(|typed| !typed.trim().is_empty());
        let named = named.map(|typed| rules.named(&input::excerpt(typed)).ok_or_else(|| unknown(typed))).transpose()?;
        Ok(Age { born, division: named.or(born.map(|year| rules.of_birth(year, day))) })
    }

    /// What is wrong with their year or their division, whatever the event's day.
    pub(crate) fn age_refusal(&self, one: &NewEntrant) -> Option<Refusal> {
        self.age_from(Date::MAX, one.born, one.division.as_deref()).err()
    }

    /// The day by whose season ages count.
    pub(crate) fn day_of_ages(&self, context: &Context) -> Date {
        let created = self.entry(1).map_or(context.now, |created| created.at);
        self.settings().date.unwrap_or_else(|| self.day_at(context.now.max(created)))
    }

    /// Divisions are settled once a bracket or a cut rests on them.
    pub(crate) fn has_fixed_divisions(&self) -> bool {
        self.stage_index() > 0 || !self.stage().system.pairs_by_points() && !self.rounds().is_empty()
    }
}

/// For someone who is being registered.
pub(crate) fn given(
    tournament: &Tournament,
    context: &Context,
    entrant: EntrantId,
    one: &NewEntrant,
) -> Result<Option<Fact>, Refusal> {
    let after = tournament.age_from(tournament.day_of_ages(context), one.born, one.division.as_deref())?;
    Ok(Change::of(Age::default(), after).map(|change| Fact::AgeSet { entrant, change }))
}

/// A regular who is registered without a year of birth has the one that they gave last.
pub(crate) fn with_remembered(tournament: &Tournament, context: &Context, mut facts: Vec<Fact>) -> Vec<Fact> {
    let registers = facts.iter().any(|fact| matches!(fact, Fact::Registered { .. }));
    if !registers || tournament.rules().divisions.is_none() {
        return facts;
    }
    let (after, shop) = (tournament.with(&facts), tournament.shop());
    if after.settings().mirror.is_some() {
        return facts;
    }
    let remembered = |one: &Entrant| {
        let (person, _) = shop.person(after.person_at(one, None)?)?;
        let born = shop.appearances(person).iter().rev().find_map(|earlier| earlier.seat().born)?;
        let age = after.age_from(after.day_of_ages(context), Some(born), None).ok()?;
        Some(Fact::AgeSet { entrant: one.id, change: Change::of(one.age, age)? })
    };
    let new = after.entrants().iter().filter(|one| !tournament.has_entrant(&one.id) && one.age == Age::default());
    facts.extend(new.filter_map(remembered));
    facts
}

/// Someone who has played stays in their pool, and ranks in the new division.
pub(crate) fn set(
    tournament: &Tournament,
    context: &Context,
    who: Who,
    born: Option<u32>,
    division: Option<&str>,
) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    tournament.rules().divisions.as_ref().ok_or(Refusal::NoDivisions)?;
    let after = tournament.age_from(tournament.day_of_ages(context), born.filter(|_| !entrant.forgotten), division)?;
    if after.division != entrant.age.division && tournament.has_fixed_divisions() {
        return Err(Refusal::DivisionFixed);
    }
    Ok(Vec::from_iter(Change::of(entrant.age, after).map(|change| Fact::AgeSet { entrant: entrant.id, change })))
}

/// When the event moves to another season, so do those whose division followed from their year of birth.
pub(crate) fn moved_to(tournament: &Tournament, context: &Context, day: Date) -> Vec<Fact> {
    let Some(rules) = tournament.divisions().filter(|_| !tournament.has_fixed_divisions()) else { return vec![] };
    let then = tournament.day_of_ages(context);
    let moved = |one: &Entrant| {
        let born = one.age.born.filter(|&year| one.age.division == Some(rules.of_birth(year, then)))?;
        let change = Change::of(one.age, Age { division: Some(rules.of_birth(born, day)), ..one.age })?;
        Some(Fact::AgeSet { entrant: one.id, change })
    };
    tournament.entrants().iter().filter_map(moved).collect()
}
