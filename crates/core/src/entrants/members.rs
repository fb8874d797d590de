//! A team's people, and keeping track of who is who when they are changed.

use super::{names, namesakes};
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::sheets::Member;
use crate::{Context, Entrant, Fact, Field, Refusal, Settings, Teammate, Tournament, Uid, Who};

impl Tournament {
    /// Who holds each seat. A single player has one seat, and a team that gave no names has all of its.
    pub(crate) fn seat_ids(&self, entrant: &Entrant) -> Vec<Uid> {
        if self.has_teams() && !entrant.members.is_empty() {
            entrant.members.iter().map(|member| member.id).collect()
        } else {
            (0..self.settings().team_size.into()).map(Uid::of_seat).collect()
        }
    }
}

/// Counted from 0.
pub(crate) fn seat_among(ids: &[Uid], who: Who, field: Field) -> Result<usize, Refusal> {
    match who {
        Who::Number(seat) => input::within(field, seat, 1..=ids.len() as u32).map(|seat| seat as usize - 1),
        Who::Id(id) => ids.iter().position(|&own| own == id).ok_or(Refusal::MemberGone),
    }
}

/// A team may enter by its name alone, but not with more people than play, nor with only some of its seats.
fn fit(settings: &Settings, count: usize) -> bool {
    let size = settings.team_size.into();
    if settings.race.is_some() { count <= size } else { size == 1 || [0, size].contains(&count) }
}

/// Refused if that team could not have entered with so many under those settings.
pub(crate) fn require_fit(settings: &Settings, team: &Entrant, count: usize) -> Result<(), Refusal> {
    if fit(settings, count) { Ok(()) } else { Err(misfit(settings, team, count)) }
}

fn misfit(settings: &Settings, team: &Entrant, given: usize) -> Refusal {
    Refusal::TeamDoesNotFit { name: team.name.clone(), count: settings.team_size, given }
}

/// Refused if a new team size would leave a team with too many or too few, or take a seat that has a list.
pub(crate) fn require_all_fit(tournament: &Tournament, after: &Settings) -> Result<(), Refusal> {
    let (size, disbands) = (usize::from(after.team_size), tournament.has_seats() && after.team_size == 1);
    for team in tournament.entrants().iter().filter(|_| after.team_size != tournament.settings().team_size) {
        require_fit(after, team, team.members.len())?;
        let has_list = tournament.slots_of(team).skip(size).any(|slot| tournament.handed_in(slot).is_some());
        if has_list || disbands && !team.members.is_empty() {
            return Err(misfit(after, team, tournament.seat_ids(team).len()));
        }
    }
    Ok(())
}

pub(crate) fn checked(tournament: &Tournament, typed: &[Member]) -> Result<Vec<Member>, Refusal> {
    if !fit(tournament.settings(), typed.len()) {
        return Err(Refusal::WrongTeamSize { count: tournament.settings().team_size.into(), given: typed.len() });
    }
    if typed.len() > limits::MEMBERS {
        return Err(Refusal::OutOfRange { field: Field::Members, least: 1, most: limits::MEMBERS as u32 });
    }
    typed.iter().map(|member| Ok(Member::named(input::text(Field::Name, &member.name)?))).collect()
}

/// One is part of the other, or they differ by a slip or two.
fn are_spellings(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(names::fold);
    let holds = |whole: &str, part: &str| part.split(' ').all(|word| whole.split(' ').any(|own| own == word));
    holds(&first, &second) || holds(&second, &first) || names::differ_by_a_slip(&first, &second)
}

/// Each is known by their id, by their name, or by a name much like it; their own seat comes first. Anyone else is new.
fn identified(context: &Context, before: &[Teammate], typed: &[Member], names: Vec<Member>) -> Vec<Teammate> {
    let same_name = |seat: usize, old: &Teammate| names::fold(&names[seat].name) == names::fold(&old.name);
    let alike = |seat: usize, old: &Teammate| are_spellings(&names[seat].name, &old.name);
    type Test<'a> = &'a dyn Fn(usize, &Teammate) -> bool;
    let tests: [Test; 3] = [&|seat, old| typed[seat].id == Some(old.id), &same_name, &alike];
    let mut ids: Vec<Option<Uid>> = vec![None; names.len()];
    for (is_them, anywhere) in tests.into_iter().flat_map(|test| [(test, false), (test, true)]) {
        for seat in 0..ids.len() {
            let mut free = before.iter().enumerate().filter(|(_, old)| !ids.contains(&Some(old.id)));
            let found = free.find(|&(former, old)| (anywhere || former == seat) && is_them(seat, old));
            ids[seat] = ids[seat].or(found.map(|(_, old)| old.id));
        }
    }
    let new = |seat| if before.is_empty() { Uid::of_seat(seat) } else { Uid::fresh(context, seat) };
    let member = |(seat, one): (usize, Member)| Teammate { id: ids[seat].unwrap_or_else(|| new(seat)), name: one.name };
    names.into_iter().enumerate().map(member).collect()
}

/// A representative whom the team named stays so in another seat.
pub(crate) fn set(tournament: &Tournament, context: &Context, who: Who, typed: &[Member]) -> Decision {
    let team = tournament.entrants().find(who)?;
    let after = identified(context, &team.members, typed, checked(tournament, typed)?);
    if after == team.members {
        return Ok(vec![]);
    }
    let named = team.representative.and_then(|seat| team.members.get(usize::from(seat) - 1));
    let moved = named.and_then(|named| after.iter().position(|one| one.id == named.id)).map(|seat| seat as u8 + 1);
    let moved = moved.filter(|&seat| Some(seat) != team.representative);
    let follows =
        moved.map(|_| Fact::RepresentativeSet { entrant: team.id, before: team.representative, after: moved });
    let renamed = Entrant { members: after.clone(), ..team.clone() };
    namesakes::require_same_standing(tournament, &context.actor, team, &renamed)?;
    Ok([Fact::MembersSet { entrant: team.id, before: team.members.clone(), after }]
        .into_iter()
        .chain(follows)
        .collect())
}
