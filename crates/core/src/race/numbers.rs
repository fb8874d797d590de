//! Start numbers: drawn by lot or seeded by the organiser, and fixed from round 1.

use roundcall_pairing::Draw;

use super::{RaceChanges, StartNumbers};
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::setup::settings;
use crate::{Changes, Entrant, EntrantId, Fact, Field, Refusal, Tournament, Who};

fn are_by_lot(tournament: &Tournament) -> bool {
    tournament.published_rounds() == 0
        && tournament.settings().race.as_ref().is_some_and(|race| race.start_numbers == StartNumbers::Lot)
}

impl Tournament {
    /// Until then, paper that carries a number would be wrong.
    pub fn numbers_are_drawn(&self) -> bool {
        !are_by_lot(self)
    }
}

/// Deals the teams' own numbers out again, where the lot decides them, and leaves `teams` in their new order.
pub(crate) fn by_lot(tournament: &Tournament, teams: &mut [&Entrant], draw: &mut Draw) -> Option<Fact> {
    are_by_lot(tournament).then(|| {
        let before: Vec<_> = teams.iter().map(|team| (team.id, team.number)).collect();
        draw.shuffle(teams);
        let after = teams.iter().zip(&before).map(|(team, &(_, number))| (team.id, number)).collect();
        Fact::Renumbered { before, after, by_lot: true }
    })
}

/// Choosing a number is seeding, so no lot may then overwrite it.
pub(crate) fn seeded_by(tournament: &Tournament, mut facts: Vec<Fact>) -> Decision {
    if are_by_lot(tournament) {
        let race = Some(RaceChanges { start_numbers: Some(StartNumbers::Seeded), ..RaceChanges::default() });
        facts.extend(settings::configure(tournament, Changes { race, ..Changes::default() })?);
    }
    Ok(facts)
}

/// For a copy on which round 1 is drawn again. It checks no settings, since a record's are not complete.
pub(crate) fn lot_kept(tournament: &Tournament) -> Option<Fact> {
    are_by_lot(tournament).then(|| {
        let before = Box::new(tournament.settings().clone());
        let mut after = before.clone();
        after.race.iter_mut().for_each(|race| race.start_numbers = StartNumbers::Seeded);
        Fact::Configured { before, after }
    })
}

/// Whoever has that number gets the other in exchange.
pub(crate) fn set_number(tournament: &Tournament, who: Who, number: u32) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let current = entrant.number;
    input::within(Field::Number, number, 1..=limits::NUMBER)?;
    if number == current {
        return Ok(vec![]);
    }
    if tournament.published_rounds() > 0 {
        return Err(Refusal::NumbersFixed);
    }
    let holder = tournament.entrants().numbered(number).map(|holder| holder.id);
    let giving =
        |first, second| [(entrant.id, first)].into_iter().chain(holder.map(|holder| (holder, second))).collect();
    let exchange = renumbering(tournament, giving(current, number), giving(number, current))?;
    seeded_by(tournament, vec![exchange])
}

/// Refused unless the numbers still are as `before` and none in `after` has gone to someone else.
pub(crate) fn renumbering(
    tournament: &Tournament,
    before: Vec<(EntrantId, u32)>,
    after: Vec<(EntrantId, u32)>,
) -> Result<Fact, Refusal> {
    let holder = |number| tournament.entrants().numbered(number).map(|holder| holder.id);
    if before.iter().any(|&(id, number)| holder(number) != Some(id)) {
        return Err(Refusal::ChangedSince);
    }
    let freed: std::collections::HashSet<u32> = before.iter().map(|&(_, number)| number).collect();
    match after.iter().find(|(_, number)| !freed.contains(number) && holder(*number).is_some()) {
        Some(&(_, number)) => Err(Refusal::NumberTaken { number }),
        None => Ok(Fact::Renumbered { before, after, by_lot: false }),
    }
}
