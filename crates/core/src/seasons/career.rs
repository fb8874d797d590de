//! One person's results over all their events.

use std::collections::BTreeMap;

use super::{Ended, Meeting, Placing, Seat};
use crate::PersonId;
use crate::people::Shop;
use crate::standings::MatchCount;

#[derive(Clone, Debug, Default)]
pub struct Career<'a> {
    pub matches: MatchCount,
    pub titles: usize,
    /// Those whom they have met most come first.
    pub rivals: Vec<Rival<'a>>,
}

#[derive(Clone, Debug)]
pub struct Rival<'a> {
    /// None for someone who is only a name.
    pub person: Option<PersonId>,
    pub seat: &'a Seat,
    pub matches: MatchCount,
}

fn count(matches: &mut MatchCount, ended: Ended) {
    *match ended {
        Ended::Won => &mut matches.won,
        Ended::Drawn => &mut matches.drawn,
        Ended::Lost => &mut matches.lost,
    } += 1;
}

impl Placing {
    pub fn matches(&self) -> MatchCount {
        let mut matches = MatchCount::default();
        self.meetings.iter().for_each(|meeting| count(&mut matches, meeting.0));
        matches
    }
}

impl Shop {
    pub fn career(&self, id: PersonId) -> Career<'_> {
        let (mut career, mut rivals) = (Career::default(), BTreeMap::new());
        for one in self.played(id) {
            career.titles += usize::from(one.placing().rank == Some(1));
            for Meeting(ended, others) in &one.placing().meetings {
                count(&mut career.matches, *ended);
                for seat in others.iter().flat_map(|&other| &one.night.placings[other as usize].seats) {
                    let person = seat.person.and_then(|id| self.person(id)).map(|(id, _)| id);
                    let name = Some(self.name_of(seat, false)).filter(|name| !name.is_empty());
                    if let Some(name) = name.filter(|_| !seat.person.is_some_and(|id| self.is_forgotten(id))) {
                        let rival = Rival { person, seat, matches: MatchCount::default() };
                        count(&mut rivals.entry((name, person)).or_insert(rival).matches, *ended);
                    }
                }
            }
        }
        career.rivals = rivals.into_values().collect();
        career
            .rivals
            .sort_by_key(|Rival { matches, .. }| std::cmp::Reverse(matches.won + matches.drawn + matches.lost));
        career
    }
}
