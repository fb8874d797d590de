//! What one event came to for each of its people. It is stored beside the journal, with the commit that changes it.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::engine::{input, limits};
use crate::entrants::eligibility::likeness;
use crate::entrants::forgetting::typed::is_alias;
use crate::judging::penalties::Sanction;
use crate::standings::Standing;
use crate::till::Currency;
use crate::{Entrant, EntrantId, Entry, Fact, Field, Outcome, PersonId, Refusal, SeasonId, Tournament, Uid};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    /// The event's, unless it was run in another program.
    pub id: String,
    pub is_imported: bool,
    /// Of an imported one: how often it has been changed.
    pub revision: u32,
    pub name: String,
    pub game: String,
    pub day: Date,
    pub created_at: Timestamp,
    /// When it was first closed, while it is closed.
    pub closed_at: Option<Timestamp>,
    pub season: Option<SeasonId>,
    pub is_final: bool,
    /// Those who played, and the people who have only entered. Once it is closed, the best come first and equals by lot.
    pub placings: Vec<Placing>,
    pub officials: BTreeSet<PersonId>,
    /// Those who were removed or left their team, and whether each is shown by an initial.
    pub unseated: BTreeSet<(PersonId, bool)>,
    /// Those who were forgotten in this event.
    pub forgotten: BTreeSet<PersonId>,
    /// The likeness of each name that has been on its barred or invitation list, or that a person's entry had earlier.
    pub listed: BTreeSet<String>,
    /// The days whose cash-up it is in: its own if it has a fee, and any on which money came or went.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub till_days: BTreeSet<Date>,
}

/// An entrant's. The figures are there once the event is closed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub entrant: Uid,
    /// As the public knows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    pub seats: Vec<Seat>,
    pub has_played: bool,
    /// None for the disqualified.
    pub rank: Option<u32>,
    /// Qualifying matches. A bye is a win.
    pub won: u32,
    pub drawn: u32,
    /// The playoff's too.
    pub meetings: Vec<Meeting>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offences: Vec<Offence>,
    /// What is left of the fee, once they have been paired.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owes: Option<Debt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<Uid>,
    /// Their real one. Empty if they were forgotten.
    pub name: String,
    pub person: Option<PersonId>,
    /// Their public name, if they are shown by an initial.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<String>,
    /// The one that they gave in that event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<String>,
    /// Likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub born: Option<u32>,
}

/// In the currency's smallest unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Debt {
    pub amount: u32,
    pub currency: Currency,
}

/// How a round ended for someone, and against which of the placings. A bye has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting(pub Ended, pub Vec<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ended {
    Won,
    Drawn,
    Lost,
}

/// A penalty that stood at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offence {
    pub sanction: Sanction,
    pub infraction: String,
    /// In a team, who it was, if the judge said.
    pub member: Option<Uid>,
}

/// One row of final standings from another program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    /// One, or a team's.
    pub names: Vec<String>,
    /// None for the disqualified.
    pub rank: Option<u32>,
}

impl Night {
    pub(crate) fn time(&self) -> (Date, Timestamp) {
        (self.day, self.created_at)
    }

    pub fn is_open(&self) -> bool {
        self.closed_at.is_none()
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.placings.iter().flat_map(|one| &one.seats).filter_map(|seat| seat.person)
    }

    /// The people whom it names without a place.
    pub fn others(&self) -> impl Iterator<Item = PersonId> {
        self.officials.iter().copied().chain(self.unseated.iter().map(|&(id, _)| id))
    }

    /// Whether its journal has that person's name.
    pub(crate) fn names(&self, id: PersonId) -> bool {
        !self.is_imported && self.people().chain(self.others()).any(|own| own == id)
    }

    /// False for an event of bare names, which matters to no person, season or cash-up.
    pub fn concerns_the_shop(&self) -> bool {
        let has_people = self.people().chain(self.others()).next().is_some() || !self.forgotten.is_empty();
        has_people || self.season.is_some() || !self.listed.is_empty() || !self.till_days.is_empty()
    }

    pub(crate) fn is_valid(&self) -> bool {
        let is_valid = |one: &Placing| {
            one.won.max(one.drawn) <= limits::ROUNDS
                && one.rank != Some(0)
                && one
                    .meetings
                    .iter()
                    .flat_map(|meeting| &meeting.1)
                    .all(|&other| (other as usize) < self.placings.len())
        };
        self.placings.iter().all(is_valid)
    }

    /// Everyone listed has played. Equals keep the file's order, which is the other program's tiebreak or lot.
    pub fn of_standings(mut finishers: Vec<Finisher>) -> Result<Self, Refusal> {
        finishers.sort_by_key(|one| one.rank.unwrap_or(u32::MAX));
        let placing = |(place, Finisher { names, rank }): (usize, Finisher)| {
            let is_team = names.len() > 1;
            let seat = |(seat, name): (usize, String)| {
                let member = is_team.then(|| Uid::of_seat(seat));
                Ok(Seat {
                    member,
                    name: input::text(Field::Name, &name)?,
                    person: None,
                    shown: None,
                    player_id: None,
                    born: None,
                })
            };
            let seats = names.into_iter().enumerate().map(seat).collect::<Result<_, Refusal>>()?;
            let (entrant, meetings, offences) = (Uid::of_seat(place), vec![], vec![]);
            Ok(Placing {
                entrant,
                team: None,
                seats,
                has_played: true,
                rank,
                won: 0,
                drawn: 0,
                meetings,
                offences,
                owes: None,
            })
        };
        Ok(Self {
            placings: finishers.into_iter().enumerate().map(placing).collect::<Result<_, Refusal>>()?,
            ..Self::default()
        })
    }

    /// As a night that was run elsewhere and is closed now. A team's name is not kept, since it may be its people's.
    pub fn imported(
        mut self,
        id: String,
        name: &str,
        day: Date,
        season: SeasonId,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        for placing in &mut self.placings {
            // A sheet knows a team by its name alone, which may be one player's.
            let alone = placing.team.take().filter(|_| placing.seats.is_empty());
            placing.seats.extend(alone.map(|name| Seat {
                member: None,
                name,
                person: None,
                shown: None,
                player_id: None,
                born: None,
            }));
        }
        let (name, season) = (input::text(Field::Name, name)?, Some(season));
        Ok(Self { id, is_imported: true, name, day, created_at: now, closed_at: Some(now), season, ..self })
    }
}

impl Entry {
    /// Whether the night has to be worked out again.
    pub fn changes_the_night(&self) -> bool {
        let changes = |fact: &Fact| match fact {
            Fact::RoundPublished { .. } | Fact::RoundUnpublished { .. } | Fact::PaidSet { .. } => true,
            Fact::Created(_) | Fact::Configured { .. } | Fact::OfficialSet(_) | Fact::SheetImported { .. } => true,
            crate::facts!(entrants, record) => {
                !matches!(fact, Fact::AdmissionSet { .. } | Fact::Dropped { .. } | Fact::NationSet { .. })
            }
            _ => false,
        };
        self.facts.iter().any(changes)
    }
}

impl Tournament {
    pub(crate) fn ever_listed(&self) -> BTreeSet<String> {
        let has_people = |id: &EntrantId| !self.entrants()[*id].links.is_empty();
        let names = self.history().flat_map(|entry| &entry.facts).flat_map(|fact| match fact {
            Fact::EligibilitySet(change) => change.after.barred.iter().chain(&change.after.invited).collect(),
            Fact::Renamed { entrant, before, .. } if has_people(entrant) => vec![before],
            Fact::MembersSet { entrant, before, .. } if has_people(entrant) => {
                before.iter().map(|one| &one.name).collect()
            }
            _ => vec![],
        });
        let mut listed: BTreeSet<_> = names.filter(|name| !is_alias(name)).map(|name| likeness(name)).collect();
        // A name that an entrant has goes from the lists when they are forgotten, and not before.
        if !listed.is_empty() {
            for name in self.entrants().iter().flat_map(|one| one.people().into_iter().chain([&*one.name])) {
                listed.remove(&likeness(name));
            }
        }
        listed
    }

    /// The order among equals. Anyone can work it out from the record.
    fn lot(&self, entrant: &Entrant) -> [u8; 32] {
        Sha256::new()
            .chain_update(self.seeds()[0].secret().0)
            .chain_update(format!("lot {}", entrant.number))
            .finalize()
            .into()
    }

    fn placing(&self, entrant: &Entrant, row: Option<&Standing>, places: &HashMap<EntrantId, u32>) -> Placing {
        let seat = |(member, name): (Option<Uid>, &str)| {
            let identity = entrant.identity(member).filter(|_| !self.is_erased(entrant, member));
            let name = if is_alias(name) { String::new() } else { name.into() };
            Seat {
                member,
                name,
                person: identity.map(|one| one.person),
                player_id: Some(&entrant.codes.player_id).filter(|id| member.is_none() && !id.is_empty()).cloned(),
                born: entrant.age.born,
                shown: identity
                    .is_some_and(|one| one.full_name.is_some())
                    .then(|| entrant.public_name_at(member).clone()),
            }
        };
        let meeting = |played: crate::Played| {
            let ended = match played.outcome {
                Outcome::Win => Ended::Won,
                Outcome::Draw => Ended::Drawn,
                Outcome::Loss | Outcome::ModifiedLoss => Ended::Lost,
            };
            Meeting(ended, played.opponents.iter().filter_map(|id| places.get(id).copied()).collect())
        };
        let offence = |one: &crate::judging::penalties::Penalty| {
            let is_them = |member: &&crate::Teammate| {
                entrant.seats().any(|(of, name)| {
                    of == Some(member.id) && [name, &member.name].map(likeness).contains(&likeness(&one.person))
                })
            };
            Offence {
                sanction: one.sanction,
                infraction: one.infraction.clone(),
                member: entrant.members.iter().find(is_them).map(|member| member.id),
            }
        };
        let (is_closed, matches) = (self.is_closed(), row.map(|row| row.matches).unwrap_or_default());
        let is_someone =
            |(member, _): &(Option<Uid>, _)| member.is_some() || !self.has_teams() || !entrant.links.is_empty();
        Placing {
            entrant: entrant.uid,
            team: self.has_teams().then(|| entrant.name.clone()),
            seats: entrant.seats().filter(is_someone).map(seat).collect(),
            has_played: self.seated_after(entrant, 0),
            rank: row.map(|row| row.rank as u32),
            won: matches.won,
            drawn: matches.drawn,
            meetings: self.played_by(entrant).filter(|_| is_closed).map(meeting).collect(),
            offences: self.penalties_of(entrant.id).filter(|one| is_closed && one.stands()).map(offence).collect(),
            owes: Some(self.owed_by(entrant))
                .filter(|&amount| amount > 0 && self.seated_after(entrant, 0))
                .map(|amount| Debt { amount, currency: self.settings().currency.clone() }),
        }
    }

    pub fn night(&self, id: &str) -> Night {
        let standings = self.is_closed().then(|| self.standings());
        let rows: HashMap<_, _> = standings.iter().flat_map(|all| &all.rows).map(|row| (row.entrant, row)).collect();
        let mut placed: Vec<_> = self.entrants().iter().collect();
        if self.is_closed() {
            placed.sort_by_cached_key(|one| {
                (rows.get(&one.id).map_or((usize::MAX, 0), |row| (row.rank, row.overall)), self.lot(one))
            });
        }
        let places = placed.iter().map(|one| one.id).zip(0..).collect();
        let (mut unseated, mut forgotten) = (BTreeSet::new(), BTreeSet::new());
        for entrant in self.entrants().ever() {
            for (member, identity) in &entrant.links {
                if self.is_erased(entrant, *member) {
                    forgotten.insert(identity.person);
                } else if !self.entrants().is_listed(entrant.id) || entrant.seats().all(|(of, _)| of != *member) {
                    unseated.insert((identity.person, identity.full_name.is_some()));
                }
            }
        }
        let (settings, created_at) = (self.settings(), self.entry(1).map(|created| created.at).unwrap_or_default());
        let closing = || self.history().find(|entry| entry.facts.contains(&Fact::Closed)).map(|entry| entry.at);
        let day = settings.date.unwrap_or_else(|| self.day_at(created_at));
        Night {
            id: id.into(),
            is_imported: false,
            revision: 0,
            name: self.name(),
            game: self.rules().game.clone(),
            day,
            created_at,
            closed_at: self.is_closed().then(closing).flatten(),
            season: settings.season,
            is_final: settings.is_final,
            placings: placed.into_iter().map(|one| self.placing(one, rows.get(&one.id).copied(), &places)).collect(),
            officials: self.officials().iter().filter_map(crate::Official::person).collect(),
            unseated,
            forgotten,
            listed: self.ever_listed(),
            till_days: self.till.by_day.keys().copied().chain((settings.fee > 0).then_some(day)).collect(),
        }
    }
}
