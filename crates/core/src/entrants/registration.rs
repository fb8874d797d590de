//! Entering, renaming and removing.

use std::collections::HashSet;

use super::{codes, members, names, namesakes};
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::matches::teams;
use crate::sheets::NewEntrant;
use crate::till::payments;
use crate::{
    Actor, Admission, Change, Context, EntrantId, Fact, Field, Refusal, Registration, Tournament, Uid, Who, divisions,
    race,
};

pub(crate) fn require_room(tournament: &Tournament, joining: usize) -> Result<(), Refusal> {
    if tournament.entrants().len() + joining > limits::ENTRANTS {
        return Err(Refusal::TooManyEntrants { limit: limits::ENTRANTS });
    }
    Ok(())
}

/// A league's schedule and a bracket have no seat for a late arrival, and a fixed cut takes nobody more.
pub(crate) fn require_open_entry(tournament: &Tournament) -> Result<(), Refusal> {
    let fixed_field = !tournament.stage().system.pairs_by_points();
    let closed = fixed_field && tournament.published_rounds() > 0 || tournament.cut().is_some();
    if closed { Err(Refusal::EntryClosed) } else { Ok(()) }
}

pub(crate) fn register(tournament: &Tournament, context: &Context, entrants: Vec<NewEntrant>) -> Decision {
    if entrants.is_empty() {
        return Err(Refusal::NoEntrantsGiven);
    }
    require_open_entry(tournament)?;
    let seeded = entrants.iter().any(|entrant| entrant.number.is_some());
    let facts = entered(tournament, context, entrants)?;
    if seeded { race::seeded_by(tournament, facts) } else { Ok(facts) }
}

/// Their registration, and then what each brings along.
pub(crate) fn entered(tournament: &Tournament, context: &Context, joining: Vec<NewEntrant>) -> Decision {
    let places = (tournament.entrants().ids_given()..).map(EntrantId::at);
    let brought: Result<Vec<_>, _> =
        places.zip(&joining).map(|(id, one)| brought_by(tournament, context, id, one)).collect();
    let entrants = registrations(tournament, context, joining)?;
    Ok([Fact::Registered { entrants }].into_iter().chain(brought?.into_iter().flatten()).collect())
}

/// Their check-in, their codes, their division and their fee.
fn brought_by(tournament: &Tournament, context: &Context, entrant: EntrantId, one: &NewEntrant) -> Decision {
    let settings = tournament.settings();
    let checked_in = one.checked_in && (settings.entry.check_in || settings.fee > 0);
    let here = Change::of(Admission::default(), Admission { checked_in, ..Admission::default() });
    let mut facts = Vec::from_iter(here.map(|change| Fact::AdmissionSet { entrant, change }));
    facts.extend(codes::given(entrant, one.player_id.as_deref(), one.deck_code.as_deref())?);
    facts.extend(divisions::given(tournament, context, entrant, one)?);
    if let Some(paid) = one.paid {
        facts.extend(payments::payment(tournament, context, (entrant, settings.fee), paid, || {
            input::excerpt(&one.name)
        })?);
    }
    Ok(facts)
}

impl Tournament {
    /// The place in that list of the first who could not be registered, and why, for naming their line in a file.
    pub fn first_refused(&self, joining: Vec<NewEntrant>) -> Option<(usize, Refusal)> {
        let by_age = joining.iter().enumerate().find_map(|(place, one)| Some((place, self.age_refusal(one)?)));
        listed(self, &Context::for_preview(), joining).err().or(by_age)
    }

    /// What stands in the way of that one row of a roster, whatever the other rows are.
    pub fn refusal_of(&self, one: &NewEntrant) -> Option<Refusal> {
        let taken = one.number.filter(|&number| self.entrants().numbered(number).is_some());
        let seat = one.representative.map(|seat| teams::checked_seat(self, seat));
        (taken.map(|number| Refusal::NumberTaken { number }))
            .or_else(|| nation(self, one.nation.as_deref()).err())
            .or_else(|| members::checked(self, &one.members).err())
            .or(seat.and_then(Result::err))
            .or_else(|| self.age_refusal(one))
            .or_else(|| codes::given(EntrantId::default(), one.player_id.as_deref(), one.deck_code.as_deref()).err())
    }

    /// As the ruleset's list spells it. Where there is no list, any will do.
    pub fn nation_named(&self, typed: &str) -> Option<String> {
        let (listed, folded) = (&self.rules().nations, names::fold(typed));
        listed.iter().find(|nation| names::fold(nation) == folded).cloned().or(listed.is_empty().then(|| typed.into()))
    }
}

pub(crate) fn registrations(
    tournament: &Tournament,
    context: &Context,
    joining: Vec<NewEntrant>,
) -> Result<Vec<Registration>, Refusal> {
    require_room(tournament, joining.len())?;
    listed(tournament, context, joining).map_err(|(_, refusal)| refusal)
}

/// A refusal comes with the place of the one whom it is about.
fn listed(
    tournament: &Tournament,
    context: &Context,
    joining: Vec<NewEntrant>,
) -> Result<Vec<Registration>, (usize, Refusal)> {
    let entrants = tournament.entrants();
    let mut chosen = HashSet::new();
    for (place, number) in joining.iter().enumerate().filter_map(|(place, one)| Some((place, one.number?))) {
        input::within(Field::Number, number, 1..=limits::NUMBER).map_err(|refusal| (place, refusal))?;
        if entrants.numbered(number).is_some() || !chosen.insert(number) {
            return Err((place, Refusal::NumberTaken { number }));
        }
    }
    let mut free = entrants.unused_numbers().filter(|number| !chosen.contains(number));
    let mut registration = |index, entrant: NewEntrant| {
        let full = Refusal::TooManyEntrants { limit: limits::ENTRANTS };
        Ok(Registration {
            id: EntrantId::at(index),
            uid: Uid::fresh(context, index),
            number: entrant.number.or_else(|| free.next()).ok_or(full)?,
            name: input::text(Field::Name, &entrant.name)?,
            nation: nation(tournament, entrant.nation.as_deref())?,
            representative: entrant.representative.map(|seat| teams::checked_seat(tournament, seat)).transpose()?,
            members: members::checked(tournament, &entrant.members)?,
            real_name: optional(Field::Name, entrant.real_name.as_deref())?,
            contact: optional(Field::Contact, entrant.contact.as_deref())?,
            signed_up: context.actor == Actor::Visitor,
        })
    };
    let numbered = joining.into_iter().enumerate();
    let joined: Vec<Registration> = numbered
        .map(|(place, entrant)| registration(entrants.ids_given() + place, entrant).map_err(|refusal| (place, refusal)))
        .collect::<Result<_, _>>()?;
    namesakes::first_repeat(tournament, &joined).map_or(Ok(joined), Err)
}

fn optional(field: Field, typed: Option<&str>) -> Result<Option<String>, Refusal> {
    Ok(Some(input::optional_text(field, typed.unwrap_or_default())?).filter(|text| !text.is_empty()))
}

fn nation(tournament: &Tournament, typed: Option<&str>) -> Result<Option<String>, Refusal> {
    let unknown = |value| Refusal::UnknownNation { value, nations: tournament.rules().nations.join(", ") };
    optional(Field::Nation, typed)?
        .map(|typed| tournament.nation_named(&typed).ok_or_else(|| unknown(typed)))
        .transpose()
}

pub(crate) fn set_nation(tournament: &Tournament, who: Who, typed: &str) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let (before, after) = (entrant.nation.clone(), nation(tournament, Some(typed))?);
    Ok(if before == after { vec![] } else { vec![Fact::NationSet { entrant: entrant.id, before, after }] })
}

pub(crate) fn rename(tournament: &Tournament, actor: &Actor, who: Who, name: &str) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let after = input::text(Field::Name, name)?;
    if after == entrant.name {
        return Ok(vec![]);
    }
    namesakes::require_same_standing(
        tournament,
        actor,
        entrant,
        &crate::Entrant { name: after.clone(), ..entrant.clone() },
    )?;
    Ok(vec![Fact::Renamed { entrant: entrant.id, before: entrant.name.clone(), after }])
}

pub(crate) fn remove(tournament: &Tournament, who: Who) -> Decision {
    Ok(vec![removal(tournament, vec![tournament.entrants().find(who)?.id])?])
}

pub(crate) fn removal(tournament: &Tournament, entrants: Vec<EntrantId>) -> Result<Fact, Refusal> {
    match entrants.iter().find(|&&id| tournament.entrants()[id].was_paired() || tournament.is_finalist(id)) {
        Some(&id) => Err(Refusal::AlreadyPaired { name: tournament.entrants().label(id) }),
        None => {
            entrants.iter().try_for_each(|&id| tournament.require_refunded(id)).map(|()| Fact::Removed { entrants })
        }
    }
}
