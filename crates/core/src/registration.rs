//! Entering, renaming and leaving.

use std::collections::HashSet;

use crate::command::Decision;
use crate::sheet::{Member, NewEntrant};
use crate::{
    Entrant, EntrantId, Fact, Field, MatchResult, Refusal, Registration, Status, System, Tournament, Verdict, input,
    limits, race, teams,
};

pub(crate) fn numbered(tournament: &Tournament, number: u32) -> Result<&Entrant, Refusal> {
    tournament.entrants().numbered(number).ok_or(Refusal::UnknownEntrant { number })
}

pub(crate) fn require_room(tournament: &Tournament, joining: usize) -> Result<(), Refusal> {
    if tournament.entrants().len() + joining > limits::ENTRANTS {
        return Err(Refusal::TooManyEntrants { limit: limits::ENTRANTS });
    }
    Ok(())
}

/// A league's schedule and a bracket have no seat for a late arrival, and a fixed cut takes nobody more.
pub(crate) fn require_open_entry(tournament: &Tournament) -> Result<(), Refusal> {
    let fixed_field = matches!(tournament.stage().system, System::League | System::SingleElimination);
    let closed = fixed_field && tournament.published_rounds() > 0 || tournament.cut().is_some();
    if closed { Err(Refusal::EntryClosed) } else { Ok(()) }
}

pub(crate) fn register(tournament: &Tournament, entrants: Vec<NewEntrant>) -> Decision {
    if entrants.is_empty() {
        return Err(Refusal::NoEntrantsGiven);
    }
    require_open_entry(tournament)?;
    let seeded = entrants.iter().any(|entrant| entrant.number.is_some());
    let facts = vec![Fact::Registered { entrants: registrations(tournament, entrants)? }];
    if seeded { race::seeded_by(tournament, facts) } else { Ok(facts) }
}

pub(crate) fn registrations(tournament: &Tournament, joining: Vec<NewEntrant>) -> Result<Vec<Registration>, Refusal> {
    require_room(tournament, joining.len())?;
    let entrants = tournament.entrants();
    let mut chosen = HashSet::new();
    for number in joining.iter().filter_map(|entrant| entrant.number) {
        input::within(Field::Number, number, 1..=limits::NUMBER)?;
        if entrants.numbered(number).is_some() || !chosen.insert(number) {
            return Err(Refusal::NumberTaken { number });
        }
    }
    // Numbers go on from the highest in use, and fill gaps only when they run out.
    let highest = entrants.iter().next_back().map_or(0, |last| last.number);
    let mut free = (highest + 1..=limits::NUMBER)
        .chain(1..highest)
        .filter(|number| !chosen.contains(number) && entrants.numbered(*number).is_none());
    let full = Refusal::TooManyEntrants { limit: limits::ENTRANTS };
    (entrants.ids_given()..)
        .zip(joining)
        .map(|(index, entrant)| {
            Ok(Registration {
                id: EntrantId::at(index),
                number: entrant.number.or_else(|| free.next()).ok_or(full.clone())?,
                name: input::text(Field::Name, &entrant.name)?,
                nation: optional(Field::Nation, entrant.nation.as_deref())?,
                representative: entrant.representative.map(|seat| teams::checked_seat(tournament, seat)).transpose()?,
                members: members(tournament, &entrant.members)?,
                real_name: optional(Field::Name, entrant.real_name.as_deref())?,
                contact: optional(Field::Contact, entrant.contact.as_deref())?,
            })
        })
        .collect()
}

fn optional(field: Field, typed: Option<&str>) -> Result<Option<String>, Refusal> {
    Ok(Some(input::optional_text(field, typed.unwrap_or_default())?).filter(|text| !text.is_empty()))
}

pub(crate) fn set_nation(tournament: &Tournament, number: u32, typed: &str) -> Decision {
    let entrant = numbered(tournament, number)?;
    let (before, after) = (entrant.nation.clone(), optional(Field::Nation, Some(typed))?);
    Ok(if before == after { vec![] } else { vec![Fact::NationSet { entrant: entrant.id, before, after }] })
}

/// A team may enter by its name alone, but not with more people than play, nor with only some of its seats.
fn members(tournament: &Tournament, typed: &[Member]) -> Result<Vec<Member>, Refusal> {
    let most = if tournament.has_teams() { tournament.settings().team_size.into() } else { limits::MEMBERS };
    if tournament.has_teams() && typed.len() > most || tournament.has_seats() && ![0, most].contains(&typed.len()) {
        return Err(Refusal::WrongTeamSize { count: most, given: typed.len() });
    }
    if typed.len() > most {
        return Err(Refusal::OutOfRange { field: Field::Members, least: 1, most: most as u32 });
    }
    typed.iter().map(|member| Ok(Member { name: input::text(Field::Name, &member.name)? })).collect()
}

pub(crate) fn rename(tournament: &Tournament, number: u32, name: &str) -> Decision {
    let entrant = numbered(tournament, number)?;
    let after = input::text(Field::Name, name)?;
    if after == entrant.name {
        return Ok(vec![]);
    }
    Ok(vec![Fact::Renamed { entrant: entrant.id, before: entrant.name.clone(), after }])
}

pub(crate) fn set_members(tournament: &Tournament, number: u32, typed: &[Member]) -> Decision {
    let entrant = numbered(tournament, number)?;
    let (before, after) = (entrant.members.clone(), members(tournament, typed)?);
    Ok(if before == after { vec![] } else { vec![Fact::MembersSet { entrant: entrant.id, before, after }] })
}

pub(crate) fn remove(tournament: &Tournament, number: u32) -> Decision {
    Ok(vec![removal(tournament, vec![numbered(tournament, number)?.id])?])
}

pub(crate) fn removal(tournament: &Tournament, entrants: Vec<EntrantId>) -> Result<Fact, Refusal> {
    match entrants.iter().find(|&&id| tournament.entrants()[id].was_paired() || tournament.is_finalist(id)) {
        Some(&id) => Err(Refusal::AlreadyPaired { name: tournament.entrants().label(id) }),
        None => Ok(Fact::Removed { entrants }),
    }
}

/// Floor rules 5.5: once pairings are announced, leaving loses the round. Nothing is paired again.
pub(crate) fn drop_out(tournament: &Tournament, number: u32) -> Decision {
    let entrant = numbered(tournament, number)?;
    if !entrant.is_active() {
        return Ok(vec![]);
    }
    let after_round = tournament.published_rounds();
    let mut facts = vec![Fact::Dropped { entrant: entrant.id, after_round }];
    let current = tournament.matches_of(entrant).find(|one| one.round == after_round && one.is_open());
    if let Some((match_id, table)) = current.and_then(|one| Some((one.id, one.table()?))) {
        let verdict = Verdict::WonBy(table.opponent_of(entrant.id));
        let after = Some(MatchResult::forfeited(verdict));
        facts.push(Fact::ResultSet { match_id, before: None, after, reason: None });
    }
    Ok(facts)
}

pub(crate) fn reinstate(tournament: &Tournament, number: u32) -> Decision {
    let entrant = numbered(tournament, number)?;
    if entrant.disqualified {
        return Err(Refusal::Disqualified { name: tournament.entrants().label(entrant.id) });
    }
    return_of(tournament, entrant)
}

pub(crate) fn return_of(tournament: &Tournament, entrant: &Entrant) -> Decision {
    let Status::Dropped { after_round } = entrant.status else { return Ok(vec![]) };
    let went_on_without = entrant.stage == tournament.stage_index() && tournament.published_rounds() > after_round;
    let has_no_seat = match tournament.stage().system {
        System::League => !tournament.seated_after(entrant, 0),
        System::SingleElimination => !tournament.is_eliminated(entrant),
        System::Swiss | System::DoubleLoss => false,
    };
    if went_on_without && has_no_seat {
        return Err(Refusal::EntryClosed);
    }
    Ok(vec![Fact::Reinstated { entrant: entrant.id }])
}
