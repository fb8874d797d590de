//! A copy of all that is held about one person, to give to them.

use axum::extract::{Path, State};
use axum::response::Response;
use roundcall_core::{Entrant, PersonId, Tournament};
use roundcall_views::history::Narrator;
use roundcall_views::judging::documents::{CallDocument, PenaltyDocument};
use roundcall_views::language::Language;
use roundcall_views::people::{CareerDocument, PersonDocument};
use roundcall_views::rounds::MatchDocument;
use roundcall_views::seasons::RowDocument;
use roundcall_views::till::OwnTill;
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::addresses::route;
use crate::server::auth::Organiser;
use crate::server::download::download;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::parts::shop::id_in;

#[derive(Serialize, ToSchema)]
pub(super) struct PersonCopy {
    person: PersonDocument,
    /// Others go by their public names.
    career: CareerDocument,
    seasons: Vec<SeasonCopy>,
    entries: Vec<EntryCopy>,
}

#[derive(Serialize, ToSchema)]
struct SeasonCopy {
    season: String,
    row: RowDocument,
}

#[derive(Serialize, ToSchema)]
struct EntryCopy {
    event: String,
    /// As it was entered there.
    name: String,
    contact: Option<String>,
    nation: Option<String>,
    /// This and the next are their team's, if they were in one.
    codes: Option<roundcall_core::Codes>,
    till: Option<OwnTill>,
    matches: Vec<MatchDocument>,
    calls: Vec<CallDocument>,
    /// With the officials' notes. In a team, those that name a mate are left out.
    penalties: Vec<PenaltyDocument>,
    /// As text.
    deck: Option<String>,
    /// Where they were an official and did not play.
    roles: Vec<roundcall_core::Role>,
}

fn entry(language: Language, tournament: &Tournament, id: PersonId) -> EntryCopy {
    let official = tournament
        .officials()
        .iter()
        .find(|one| one.person().and_then(|own| tournament.shop().person(own)).is_some_and(|(own, _)| own == id));
    let (narrator, entrant) = (Narrator { language, tournament }, tournament.entrant_who_is(id));
    let seat = |one: &'_ Entrant| {
        one.seats()
            .enumerate()
            .find(|(_, (member, _))| tournament.person_at(one, *member) == Some(id))
            .map(|(seat, (_, name))| (seat, name.to_owned()))
    };
    let (seat, name) = entrant.and_then(seat).or(official.map(|one| (0, one.name.clone()))).unwrap_or_default();
    let is_theirs = |person: &String| {
        person.is_empty()
            || *person == name
            || entrant.and_then(|one| one.members.get(seat)).is_some_and(|own| own.name == *person)
    };
    let matches = entrant
        .into_iter()
        .flat_map(|one| tournament.matches_of(one))
        .filter(|one| one.round <= tournament.published_rounds());
    let penalties =
        entrant.into_iter().flat_map(|one| tournament.penalties_of(one.id)).filter(|one| is_theirs(&one.person));
    let calls = entrant.into_iter().flat_map(|one| tournament.calls_of(one));
    EntryCopy {
        event: tournament.settings().name.clone(),
        contact: entrant.filter(|one| one.members.is_empty()).and_then(|one| one.contact.clone()),
        nation: entrant.and_then(|one| one.nation.clone()),
        codes: entrant.map(|one| one.codes.clone()),
        till: entrant.and_then(|one| OwnTill::of(tournament, one)),
        matches: matches.map(|one| MatchDocument::of(tournament, one, true)).collect(),
        calls: calls.map(|call| CallDocument::of(narrator, call, false, roundcall_store::clock::now())).collect(),
        penalties: penalties.map(|one| PenaltyDocument::of(narrator, one, true)).collect(),
        deck: entrant
            .and_then(|one| tournament.deck(tournament.slots_of(one).nth(seat)?))
            .map(roundcall_files::write_deck),
        roles: official.into_iter().flat_map(|one| one.roles.clone()).collect(),
        name,
    }
}

/// Download all that is held about a person, to give to them.
#[utoipa::path(get, path = route::api_person_copy, operation_id = "copy_person", tag = "People", security(("token" = [])),
    params(("person" = PersonId, Path)), responses((status = 200, description = "A JSON file", body = PersonCopy)))]
pub(super) async fn download_copy(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    language: Language,
) -> Result<Response, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    let ((id, person), mut entries) = (shop.find(id_in(&id)?)?, Vec::new());
    let is_them = |other: PersonId| shop.person(other).is_some_and(|(other, _)| other == id);
    let events: Vec<_> =
        shop.nights().filter(|night| !night.is_imported && night.people().chain(night.others()).any(is_them)).collect();
    for night in events {
        entries.push(entry(language, &app.store.tournament(&night.id).await?.read_knowing().await?, id));
    }
    let in_season = |(season, of): (_, &roundcall_core::seasons::Season)| {
        let row = shop.table_of(season).ok()?.into_iter().find(|row| row.id == id)?;
        Some(SeasonCopy { season: of.rules.name.clone(), row: row.into() })
    };
    let copy = PersonCopy {
        person: PersonDocument::of(&shop, (id, person)),
        career: CareerDocument::of(language, &shop, id, false),
        seasons: shop.seasons().into_iter().filter_map(in_season).collect(),
        entries,
    };
    Ok(download(
        &person.details.name,
        ".json",
        "application/json",
        serde_json::to_vec_pretty(&copy).map_err(Problem::fault)?,
    ))
}
