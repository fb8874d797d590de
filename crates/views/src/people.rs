//! People as documents.

use jiff::civil::Date;
use roundcall_core::PersonId;
use roundcall_core::people::{Appearance, Details, Person, Shop};
use roundcall_core::seasons::Debt;
use roundcall_core::standings::MatchCount;
use serde::Serialize;
use utoipa::ToSchema;

use crate::judging;
use crate::language::Language;

#[derive(Serialize, ToSchema)]
#[schema(as = Person)]
pub struct PersonDocument {
    pub id: PersonId,
    /// Their pass: a bearer token for their entrant in every event. Its page is `/pass/{code}`.
    pub code: String,
    #[serde(flatten)]
    pub details: Details,
    /// For an edit's `?seen=`.
    pub revision: u32,
    /// How many they have played.
    pub events_played: usize,
    #[schema(value_type = Option<String>, format = Date)]
    pub last_played: Option<Date>,
}

impl PersonDocument {
    pub fn of(shop: &Shop, (id, person): (PersonId, &Person)) -> Self {
        Self {
            id,
            code: person.pass.clone(),
            details: person.details.clone(),
            revision: person.revision,
            events_played: shop.played(id).count(),
            last_played: shop.played(id).next_back().map(|one| one.night.day),
        }
    }
}

/// What someone has done at one organiser's events.
#[derive(Serialize, ToSchema)]
#[schema(as = Career)]
pub struct CareerDocument {
    /// Of closed events, with byes and playoffs.
    pub matches: MatchCount,
    pub titles: usize,
    /// The latest first.
    pub events: Vec<PlayedEvent>,
    /// Those met most often first.
    pub opponents: Vec<Opponent>,
}

#[derive(Serialize, ToSchema)]
pub struct PlayedEvent {
    /// Null for a night that was run in another program.
    pub tournament: Option<String>,
    pub name: String,
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    pub team: Option<String>,
    pub closed: bool,
    /// Null while it is open, and for the disqualified.
    pub rank: Option<u32>,
    pub entrants: usize,
    pub matches: MatchCount,
    /// For the organiser only.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub penalties: Vec<String>,
    /// For the organiser only. What is left of the fee: their whole team's, if they had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owes: Option<Debt>,
}

#[derive(Serialize, ToSchema)]
pub struct Opponent {
    /// For the organiser only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
    pub name: String,
    pub matches: MatchCount,
}

impl CareerDocument {
    /// Unless it is for staff, it has no penalty or debt, and others go by their public names.
    pub fn of(language: Language, shop: &Shop, id: PersonId, for_staff: bool) -> Self {
        let event = |one: &Appearance| {
            let (night, placing) = (&one.night, one.placing());
            let own = placing
                .offences
                .iter()
                .filter(|offence| for_staff && offence.member.is_none_or(|member| one.seat().member == Some(member)));
            PlayedEvent {
                tournament: (!night.is_imported).then(|| night.id.clone()),
                name: night.name.clone(),
                date: night.day,
                team: placing.team.clone(),
                closed: !night.is_open(),
                rank: placing.rank,
                entrants: night.placings.iter().filter(|one| one.has_played).count(),
                matches: placing.matches(),
                owes: placing.owes.clone().filter(|_| for_staff),
                penalties: own
                    .map(|one| {
                        format!(
                            "{}: {}",
                            language.word("sanction", one.sanction),
                            judging::infraction(language, &one.infraction)
                        )
                    })
                    .collect(),
            }
        };
        let career = shop.career(id);
        let opponents = career.rivals.iter().map(|one| Opponent {
            person: one.person.filter(|_| for_staff),
            name: shop.name_of(one.seat, !for_staff),
            matches: one.matches,
        });
        Self {
            matches: career.matches,
            titles: career.titles,
            events: shop.played(id).rev().map(event).collect(),
            opponents: opponents.collect(),
        }
    }
}

/// Won, lost and drawn, as "3–1–0".
pub fn record(matches: &MatchCount) -> String {
    format!("{}–{}–{}", matches.won, matches.lost, matches.drawn)
}
