//! Who may not play. Floor rules 1.2.4.
//!
//! Suspensions and a season's invitations go by person, and an event's lists by any of a person's names. Two people may
//! share a name, so a bar never refuses the desk. It holds up an entrant's first pairing until the organiser gives
//! permission or takes them out.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::names;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::people::lookalikes::Lookalikes;
use crate::{Change, Entrant, Fact, Field, PersonId, Refusal, Tournament, Uid};

/// For officials only.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Eligibility {
    /// The suspended, and winners who are barred from the rest of a series.
    pub barred: Vec<String>,
    /// If there are any, nobody else may play.
    pub invited: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schema(as = Bar)]
pub enum Ineligible {
    Barred,
    NotInvited,
    Official,
    Insider,
    Suspended,
    /// They hold an invitation to the series' final.
    Qualified,
    /// Their name is close to that of someone who may not play, and one of the two is only a name.
    Lookalike,
}

/// The lists, ready for looking up many entrants.
pub struct EligibilityCheck<'a> {
    tournament: &'a Tournament,
    barred: HashMap<String, Ineligible>,
    barred_people: HashMap<PersonId, Ineligible>,
    /// The names of both, each with whether it is a person's.
    lookalikes: Lookalikes<bool>,
    /// None where anyone may play.
    invited: Option<(HashSet<String>, HashSet<PersonId>)>,
    officials: Vec<(String, Option<PersonId>)>,
}

/// Without case or accents, and whichever of its words comes first.
pub(crate) fn likeness(name: &str) -> String {
    let folded = names::fold(name);
    let mut words: Vec<&str> = folded.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

impl<'a> EligibilityCheck<'a> {
    pub fn of(tournament: &'a Tournament) -> Self {
        let (lists, settings, shop) = (tournament.eligibility(), tournament.settings(), tournament.shop());
        let (own_id, now) =
            tournament.outside.as_ref().map(|outside| (&*outside.event, outside.now)).unwrap_or_default();
        let day = settings.date.unwrap_or_else(|| tournament.day_at(now));
        let suspended = shop.people().filter(|(_, person)| person.details.is_suspended_on(day));
        let mut barred_people: HashMap<_, _> = suspended.map(|(id, _)| (id, Ineligible::Suspended)).collect();
        let mut barred: Vec<_> = lists.barred.iter().map(|name| (name, Ineligible::Barred)).collect();
        let mut invited = (!lists.invited.is_empty()).then(<(HashSet<_>, HashSet<_>)>::default);
        if let Some((id, season)) = settings.season.and_then(|id| Some((id, shop.season(id).ok()?))) {
            let held = || shop.invitations(id).into_iter().filter(|one| one.night.id != own_id);
            if settings.is_final && season.rules.invitations > 0 {
                let (names, people) = invited.get_or_insert_default();
                people.extend(held().filter_map(|one| one.person));
                names.extend(held().filter(|one| one.person.is_none()).map(|one| likeness(&one.seat.name)));
            } else if season.rules.bar_invited {
                for id in held().filter_map(|one| one.person) {
                    barred_people.entry(id).or_insert(Ineligible::Qualified);
                }
                barred.extend(
                    held().filter(|one| one.person.is_none()).map(|one| (&one.seat.name, Ineligible::Qualified)),
                );
            }
        }
        invited.iter_mut().for_each(|(names, _)| names.extend(lists.invited.iter().map(|name| likeness(name))));
        let their_names =
            barred_people.keys().filter_map(|&id| shop.person(id)).flat_map(|(_, one)| one.details.names());
        let serving = tournament.officials().iter().filter(|one| one.serves());
        let serving = serving.map(|one| (likeness(&one.name), one.person().map(|id| shop.canonical(id))));
        Self {
            tournament,
            barred: barred.iter().rev().map(|&(name, why)| (likeness(name), why)).collect(),
            lookalikes: Lookalikes::of(
                barred
                    .iter()
                    .map(|&(name, _)| name)
                    .chain(their_names)
                    .map(|name| (name, !shop.called(name).is_empty())),
            ),
            barred_people,
            invited,
            officials: serving.chain(tournament.creator().map(|name| (likeness(name), None))).collect(),
        }
    }

    /// What bars one of an entrant's people, and whether they are invited. A nickname counts for nothing.
    fn judge(&self, entrant: &Entrant, (member, name): (Option<Uid>, &str)) -> (Option<Ineligible>, bool) {
        self.judge_person(self.tournament.person_at(entrant, member), name)
    }

    /// What would bar a regular who has not entered yet.
    pub fn bar_of_person(&self, person: PersonId, name: &str) -> Option<Ineligible> {
        self.judge_person(Some(person), name).0
    }

    fn judge_person(&self, person: Option<PersonId>, name: &str) -> (Option<Ineligible>, bool) {
        let known = person.and_then(|id| self.tournament.shop().person(id));
        let spellings = known.iter().flat_map(|(_, person)| person.details.names()).map(String::as_str);
        let (names, id): (Vec<_>, _) = (spellings.chain([name]).map(likeness).collect(), known.map(|(id, _)| id));
        let serves = self
            .officials
            .iter()
            .any(|(theirs, person)| person.zip(id).map_or(names.contains(theirs), |(one, other)| one == other));
        let bars = [
            names.iter().find_map(|name| self.barred.get(name).copied()),
            id.and_then(|id| self.barred_people.get(&id).copied()),
            serves.then_some(Ineligible::Official),
            self.lookalikes
                .like(name)
                .any(|is_a_person| known.is_none() || !is_a_person)
                .then_some(Ineligible::Lookalike),
        ];
        let is_invited = self.invited.as_ref().is_none_or(|(listed, people)| {
            names.iter().any(|name| listed.contains(name)) || id.is_some_and(|id| people.contains(&id))
        });
        (bars.into_iter().flatten().next(), is_invited)
    }

    /// None once they have permission. A team is invited by its own name, or if each of its people is.
    pub fn bar(&self, entrant: &Entrant) -> Option<Ineligible> {
        let (mut bars, invited): (Vec<_>, Vec<_>) = entrant.seats().map(|seat| self.judge(entrant, seat)).unzip();
        let team = (!entrant.members.is_empty())
            .then(|| self.judge(entrant, (None, entrant.real_name.as_ref().unwrap_or(&entrant.name))));
        let is_invited = invited.into_iter().all(|is| is) || team.is_some_and(|(_, is_invited)| is_invited);
        bars.push(team.and_then(|(bar, _)| bar).filter(|&bar| bar != Ineligible::Lookalike));
        bars.extend([
            (!is_invited).then_some(Ineligible::NotInvited),
            entrant.admission.insider.then_some(Ineligible::Insider),
        ]);
        let weight = |bar: &Ineligible| match bar {
            Ineligible::Barred | Ineligible::Suspended | Ineligible::Qualified => 0,
            Ineligible::NotInvited => 1,
            Ineligible::Official | Ineligible::Insider | Ineligible::Lookalike => 2,
        };
        bars.into_iter().flatten().min_by_key(weight).filter(|_| entrant.admission.permission.is_none())
    }
}

impl Tournament {
    /// Those whose first pairing a bar holds up.
    pub fn held_up(&self) -> Vec<&Entrant> {
        let eligibility = EligibilityCheck::of(self);
        self.active().filter(|one| !self.seated_after(one, 0) && eligibility.bar(one).is_some()).collect()
    }

    pub(crate) fn require_all_eligible(&self) -> Result<(), Refusal> {
        let held = self.held_up();
        held.first().map_or(Ok(()), |first| {
            Err(Refusal::NotEligible { name: self.entrants().label(first.id), count: held.len() })
        })
    }
}

pub(crate) fn set(tournament: &Tournament, typed: &Eligibility) -> Decision {
    let list = |names: &[String]| {
        input::room(names.len(), limits::LISTED)?;
        names.iter().map(|name| input::text(Field::Name, name)).collect::<Result<Vec<_>, _>>()
    };
    let after = Eligibility { barred: list(&typed.barred)?, invited: list(&typed.invited)? };
    Ok(Change::of(tournament.eligibility().clone(), after).map(Fact::EligibilitySet).into_iter().collect())
}
