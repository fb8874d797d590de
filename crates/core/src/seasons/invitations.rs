//! A series' invitations to its final. Floor rules 1.2.4.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{Night, Placing, Season, Seat, put};
use crate::entrants::eligibility::likeness;
use crate::people::Shop;
use crate::people::changes::Edits;
use crate::{PersonId, Refusal, SeasonId};

#[derive(Clone, Debug)]
pub struct Invitation<'a> {
    /// None for someone who is only a name. They keep their place, and hold it once they are linked.
    pub person: Option<PersonId>,
    pub seat: &'a Seat,
    pub night: &'a Night,
    pub placing: &'a Placing,
}

/// The invitations as the events were played and people declined, one after another.
struct Series<'a> {
    shop: &'a Shop,
    places: usize,
    held: Vec<Invitation<'a>>,
    /// Those who hold one, or have declined one.
    done: HashSet<PersonId>,
    /// The same for those who are only a name, by its likeness.
    names_done: HashSet<String>,
}

impl<'a> Series<'a> {
    /// Gives out what is left of that event's. A team takes one place, for each of its people who has none.
    fn fill(&mut self, night: &'a Night) {
        let own = self.held.iter().filter(|one| one.night.id == night.id);
        let mut given: HashSet<_> = own.map(|one| one.placing.entrant).collect();
        for placing in night.placings.iter().filter(|one| one.has_played && one.rank.is_some()) {
            if given.len() >= self.places {
                return;
            }
            for seat in placing.seats.iter().filter(|_| !given.contains(&placing.entrant)).collect::<Vec<_>>() {
                let person = seat.person.and_then(|id| self.shop.person(id)).map(|(id, _)| id);
                let is_forgotten = seat.person.map_or(seat.name.is_empty(), |id| self.shop.is_forgotten(id));
                let is_new = match person {
                    Some(id) => self.done.insert(id),
                    None => self.names_done.insert(likeness(&seat.name)),
                };
                if is_new && !is_forgotten {
                    self.held.push(Invitation { person, seat, night, placing });
                    given.insert(placing.entrant);
                }
            }
        }
    }

    fn decline(&mut self, person: PersonId) {
        self.done.insert(person);
        if let Some(place) = self.held.iter().position(|one| one.person == Some(person)) {
            let night = self.held.remove(place).night;
            self.fill(night);
        }
    }
}

impl Shop {
    /// Those now held, in the order in which they were given.
    pub fn invitations(&self, id: SeasonId) -> Vec<Invitation<'_>> {
        let Some(season) = self.season(id).ok().filter(|season| season.rules.invitations > 0) else { return vec![] };
        let mut series = Series {
            shop: self,
            places: season.rules.invitations as usize,
            held: vec![],
            done: HashSet::new(),
            names_done: HashSet::new(),
        };
        let qualifiers = self.nights_of(id).into_iter().filter(|night| !night.is_final);
        let mut closed: Vec<_> = qualifiers.filter_map(|night| Some((night.closed_at?, night))).collect();
        closed.sort_by_key(|&(at, night)| (night.day, at));
        // One that was closed or imported late counts from before those that were played after it.
        for place in (1..closed.len()).rev() {
            closed[place - 1].0 = closed[place - 1].0.min(closed[place].0);
        }
        let mut declined = season.declined.iter().map(|&(person, at)| (self.canonical(person), at)).peekable();
        for (closed_at, night) in closed {
            while let Some((person, _)) = declined.next_if(|&(_, at)| at < closed_at) {
                series.decline(person);
            }
            series.fill(night);
        }
        declined.for_each(|(person, _)| series.decline(person));
        series.held
    }

    /// It passes to the next in the event where it was won.
    pub fn decline(&self, id: SeasonId, person: PersonId, now: Timestamp) -> Edits {
        let (season, (person, _)) = (self.season(id)?, self.find(person)?);
        if season.declined.iter().any(|&(own, _)| self.canonical(own) == person) {
            return Ok(vec![]);
        }
        if self.invitations(id).iter().all(|one| one.person != Some(person)) {
            return Err(Refusal::HoldsNoInvitation);
        }
        // After all that has happened, whatever the clock says.
        let earlier = self
            .nights_of(id)
            .into_iter()
            .filter_map(|night| night.closed_at)
            .chain(season.declined.iter().map(|&(_, at)| at));
        let at = earlier.filter_map(|at| at.checked_add(SignedDuration::from_nanos(1)).ok()).fold(now, Timestamp::max);
        Ok(put(id, Season { declined: [&season.declined[..], &[(person, at)]].concat(), ..season.clone() }))
    }

    /// As if they had never declined.
    pub fn take_back_declining(&self, id: SeasonId, person: PersonId) -> Edits {
        let (mut season, (person, _)) = (self.season(id)?.clone(), self.find(person)?);
        let before = season.declined.len();
        season.declined.retain(|&(own, _)| self.canonical(own) != person);
        Ok(if season.declined.len() == before { vec![] } else { put(id, season) })
    }
}
