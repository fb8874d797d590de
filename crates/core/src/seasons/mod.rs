//! People's results over many events. All of it is worked out from [`Night`]s, and none from journals.

mod career;
mod invitations;
mod night;
mod table;

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::career::{Career, Rival};
pub use self::invitations::Invitation;
pub use self::night::{Debt, Ended, Finisher, Meeting, Night, Offence, Placing, Seat};
pub use self::table::{Earned, TableRow};
use crate::engine::{input, limits};
use crate::people::changes::Edits;
use crate::people::{Edit, Item, Shop};
use crate::{Field, PersonId, Refusal, SeasonId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SeasonPoints)]
pub struct Points {
    pub attendance: u32,
    /// For each qualifying match won, byes too.
    pub win: u32,
    pub draw: u32,
    /// For the first place, the second and so on. Those who share a place each get all of it.
    pub places: Vec<u32>,
}

impl Points {
    /// Ready ones to start from, each with its name.
    pub fn schemes() -> [(&'static str, Self); 3] {
        [
            ("league", Self { attendance: 1, win: 3, draw: 1, places: vec![] }),
            ("friendly", Self { attendance: 3, win: 1, draw: 0, places: vec![] }),
            ("circuit", Self { attendance: 1, win: 0, draw: 0, places: vec![10, 8, 6, 5, 4, 3, 2, 1] }),
        ]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeasonRules {
    pub name: String,
    pub points: Points,
    /// How many of each person's events count. Null for all.
    pub best: Option<u32>,
    /// How many of each event's best are invited to the final.
    #[serde(default)]
    pub invitations: u32,
    /// Whether those who hold an invitation are kept out of the other qualifiers.
    #[serde(default)]
    pub bar_invited: bool,
    /// The earlier season that this one ends. An event that is set up again from one of that season's counts here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<SeasonId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    pub rules: SeasonRules,
    pub created_at: Timestamp,
    /// Who gave up an invitation, and when.
    pub declined: Vec<(PersonId, Timestamp)>,
    pub revision: u32,
}

impl SeasonRules {
    pub fn checked(self) -> Result<Self, Refusal> {
        let Points { attendance, win, draw, places } = &self.points;
        input::room(places.len(), limits::SEASON_PLACES)?;
        for &points in [attendance, win, draw].into_iter().chain(places) {
            input::within(Field::Points, points, 0..=limits::SEASON_POINTS)?;
        }
        self.best.map(|best| input::within(Field::Best, best, 1..=limits::SEASON_POINTS)).transpose()?;
        input::within(Field::Invitations, self.invitations, 0..=limits::SEASON_PLACES as u32)?;
        Ok(Self { name: input::text(Field::Name, &self.name)?, ..self })
    }
}

fn put(id: SeasonId, season: Season) -> Vec<Edit> {
    vec![Edit::Put(Item::Season(id, Arc::new(Season { revision: season.revision + 1, ..season })))]
}

impl Shop {
    pub fn season(&self, id: SeasonId) -> Result<&Season, Refusal> {
        self.seasons.get(&id).map(Arc::as_ref).ok_or(Refusal::UnknownSeason)
    }

    /// The newest first.
    pub fn seasons(&self) -> Vec<(SeasonId, &Season)> {
        let mut all: Vec<_> = self.seasons.iter().map(|(&id, season)| (id, &**season)).collect();
        all.sort_by_key(|(_, season)| std::cmp::Reverse(season.created_at));
        all
    }

    /// The season that ended this one.
    pub fn season_after(&self, id: SeasonId) -> Option<SeasonId> {
        self.seasons().into_iter().find(|(_, season)| season.rules.follows == Some(id)).map(|(next, _)| next)
    }

    /// That season, or the one that has since taken its place.
    pub fn season_now(&self, id: SeasonId) -> Option<SeasonId> {
        let line = std::iter::successors(self.season(id).ok().map(|_| id), |&id| self.season_after(id));
        line.take(self.seasons.len()).last()
    }

    /// Those that it can follow, the newest first.
    pub fn seasons_before(&self, id: SeasonId) -> Vec<(SeasonId, &Season)> {
        self.seasons().into_iter().skip_while(|&(other, _)| other != id).skip(1).collect()
    }

    /// Oldest first, with those that are still open.
    pub fn nights_of(&self, season: SeasonId) -> Vec<&Arc<Night>> {
        let mut all: Vec<_> = self.nights().filter(|night| night.season == Some(season)).collect();
        all.sort_by_key(|night| night.time());
        all
    }

    /// Asked again with the same id, it adds none.
    pub fn add_season(&self, id: SeasonId, rules: SeasonRules, now: Timestamp) -> Edits {
        input::room(self.seasons.len(), limits::LISTED)?;
        rules.follows.map(|earlier| self.season(earlier)).transpose()?;
        self.require_sole_successor(id, &rules)?;
        let season = Season { rules: rules.checked()?, created_at: now, declined: vec![], revision: 0 };
        Ok(if self.seasons.contains_key(&id) { vec![] } else { put(id, season) })
    }

    /// Refused if it has been changed since the revision that was `seen`.
    pub fn edit_season(&self, id: SeasonId, rules: SeasonRules, seen: Option<u32>) -> Edits {
        let (season, rules) = (self.season(id)?, rules.checked()?);
        let is_out_of_turn = |earlier| {
            season.rules.follows != Some(earlier) && self.seasons_before(id).iter().all(|&(other, _)| other != earlier)
        };
        match seen {
            _ if rules == season.rules => Ok(vec![]),
            Some(seen) if seen != season.revision => Err(Refusal::ChangedMeanwhile),
            _ if rules.follows.is_some_and(is_out_of_turn) => Err(Refusal::UnknownSeason),
            // Two laptops may each have begun the next.
            _ if rules.follows == season.rules.follows => Ok(put(id, Season { rules, ..season.clone() })),
            _ => self.require_sole_successor(id, &rules).map(|()| put(id, Season { rules, ..season.clone() })),
        }
    }

    fn require_sole_successor(&self, id: SeasonId, rules: &SeasonRules) -> Result<(), Refusal> {
        let other = rules.follows.and_then(|earlier| self.season_after(earlier)).filter(|&next| next != id);
        other.map_or(Ok(()), |_| Err(Refusal::ChangedMeanwhile))
    }

    /// Its events stay. The nights that were imported into it go with it.
    pub fn delete_season(&self, id: SeasonId) -> Edits {
        let season = Item::Season(id, self.season(id)?.clone().into());
        let imported = self.nights_of(id).into_iter().filter(|night| night.is_imported).cloned().map(Item::Night);
        Ok(imported.chain([season]).map(Edit::Remove).collect())
    }

    pub fn remove_imported(&self, season: SeasonId, night: &str) -> Edits {
        self.season(season)?;
        let found = self.night(night).filter(|night| night.is_imported && night.season == Some(season));
        Ok(found.cloned().map(Item::Night).map(Edit::Remove).into_iter().collect())
    }
}
