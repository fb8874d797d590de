//! Entrants in documents and in words.

use roundcall_core::{CutBy, Entrant, Teammate, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::language::Language;

#[derive(Serialize, ToSchema)]
pub struct Named {
    pub number: u32,
    pub name: String,
}

impl From<&Entrant> for Named {
    fn from(entrant: &Entrant) -> Self {
        Self { number: entrant.number, name: entrant.name.clone() }
    }
}

/// In seat order.
pub fn members(language: Language, tournament: &Tournament, team: &Entrant) -> String {
    let name = |(seat, member): (usize, &Teammate)| {
        let represents = tournament.has_seats() && seat == tournament.representative_of(team);
        if represents {
            language.t("as-representative").with("name", &member.name).to_string()
        } else {
            member.name.clone()
        }
    };
    team.members.iter().enumerate().map(name).collect::<Vec<_>>().join(", ")
}

/// The nations to offer. None where nothing calls for one.
pub fn nations(tournament: &Tournament) -> Option<Vec<String>> {
    let by_nation = tournament.settings().stages.iter().any(|stage| stage.cut.is_some_and(|cut| cut.by != CutBy::Rank));
    Some(tournament.rules().nations.clone()).filter(|nations| by_nation || !nations.is_empty())
}
