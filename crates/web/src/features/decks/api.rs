//! Deck lists in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use roundcall_core::decks::{Deck, DeckSlot, Showing};
use roundcall_core::{Actor, Duty, Entrant, Refusal, Tournament, Who};
use roundcall_views::decks;
use roundcall_views::decks::verdict::VerdictDocument;
use roundcall_views::entrants::Named;
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::reading::Reader;
use crate::server::auth::{Sender, Viewer};
use crate::server::card_tables;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::json::request_key;
use crate::ui::uploads::FileChoices;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Seat {
    /// In a team: counted from 1, or the member's id.
    seat: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct DeckDocument {
    #[serde(flatten)]
    entrant: Named,
    /// Counted from 1.
    seat: usize,
    deck: Option<Deck>,
    /// In a Race, for each published round and the next.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heroes: Vec<Vec<String>>,
    /// `missing`, `paper`, `flagged`, `unknown-cards`, `unclear`, `handed-in` or `accepted`. This and the `verdict` are for officials and the owner.
    status: Option<&'static str>,
    verdict: Option<VerdictDocument>,
}

fn document(language: Language, tournament: &Tournament, actor: &Actor, slot: DeckSlot) -> DeckDocument {
    let inside = *actor == Actor::Entrant { entrant: slot.entrant } || tournament.holds(actor, Duty::Serve);
    let rounds = (1..=tournament.published_rounds() + 1).filter(|_| tournament.rules().has_heroes());
    DeckDocument {
        entrant: Named::from(&tournament.entrants()[slot.entrant]),
        seat: tournament.seat_of(slot).map_or(0, |seat| seat + 1),
        deck: if inside { tournament.deck(slot).cloned() } else { tournament.published_deck(slot) },
        heroes: rounds.map(|round| tournament.heroes_in(slot, round)).collect(),
        status: inside.then(|| decks::status(tournament, slot)),
        verdict: tournament
            .deck(slot)
            .filter(|_| inside)
            .map(|deck| VerdictDocument::of(language, &tournament.judge_deck(slot, deck))),
    }
}

fn visible_slot(
    tournament: &Tournament,
    actor: &Actor,
    named: &str,
    seat: Option<String>,
) -> Result<DeckSlot, Problem> {
    let read = |text: &str| text.parse::<Who>().map_err(Problem::malformed);
    let (entrants, who) = (tournament.entrants(), read(named)?);
    let is_inside =
        |one: &&Entrant| *actor == Actor::Entrant { entrant: one.id } || tournament.holds(actor, Duty::Serve);
    let entrant = entrants.find(who).ok().filter(is_inside).map_or_else(|| entrants.find_public(who), Ok)?;
    if !tournament.may_see_decks(actor, entrant.id) {
        return Err(Refusal::NotAllowed.into());
    }
    Ok(tournament.slot(entrant, seat.as_deref().map(read).transpose()?)?)
}

/// List the decks that the sender may see: their own, or all for officials and once they are published.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/decks", operation_id = "list_decks", tag = "Decks", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "By entrant and seat", body = Vec<DeckDocument>)))]
pub(super) async fn list(viewer: Viewer, Event(live): Event, language: Language) -> Json<Vec<DeckDocument>> {
    let tournament = live.read();
    let visible = tournament.deck_slots().filter(|slot| tournament.may_see_decks(&viewer.actor, slot.entrant));
    Json(visible.map(|slot| document(language, &tournament, &viewer.actor, slot)).collect())
}

/// Get one deck.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/decks/{number}", operation_id = "get_deck", tag = "Decks", security((), ("token" = [])),
    params(("id" = String, Path), ("number" = String, Path, description = "Or the entrant's id"), Seat), responses((status = 200, description = "The deck", body = DeckDocument)))]
pub(super) async fn show(
    viewer: Viewer,
    Event(live): Event,
    language: Language,
    Path((_, named)): Path<(String, String)>,
    Query(Seat { seat }): Query<Seat>,
) -> Result<Json<DeckDocument>, Problem> {
    let tournament = live.read();
    Ok(Json(document(language, &tournament, &viewer.actor, visible_slot(&tournament, &viewer.actor, &named, seat)?)))
}

/// Hand in a list, in any form that `deck check` reads. One that breaks a rule is taken, and flagged.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/decks/{number}", operation_id = "hand_in_deck", tag = "Decks",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), ("number" = String, Path, description = "Or the entrant's id"), Seat, FileChoices, ("Idempotency-Key" = Option<String>, Header)),
    responses((status = 200, description = "The deck as it was read", body = DeckDocument)))]
pub(super) async fn hand_in(
    State(app): State<App>,
    Sender(actor): Sender,
    Event(live): Event,
    Path((_, named)): Path<(String, String)>,
    (Query(Seat { seat }), Query(choices)): (Query<Seat>, Query<FileChoices>),
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<DeckDocument>, Problem> {
    let slot = visible_slot(&live.read(), &actor, &named, seat)?;
    app.rate_limits.verdicts.take_from(&live, &actor)?;
    let key = request_key(&headers, &[format!("{slot:?}{choices:?}").as_bytes(), &body].concat());
    let reader = Reader::of(&live);
    let reading = card_tables::read(&app, &live, move || reader.read(choices.file(&body)?)).await?;
    card_tables::require_readable(&reading)?;
    let command = roundcall_core::Command::HandInDeck(live.read().handing_in(slot, reading.deck));
    crate::server::commands::vet(&app, &live, &actor, &command).await?;
    live.execute(actor.clone(), command, key).await?;
    let language = crate::server::language::language_of(&headers);
    let kept = document(language, &live.read(), &actor, slot);
    Ok(Json(DeckDocument { verdict: kept.verdict.map(|verdict| verdict.noting(language, &reading.miscounts)), ..kept }))
}

/// Judge a list as if it were handed in, without keeping it.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/decks/{number}/verdicts", operation_id = "judge_deck", tag = "Decks",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), ("number" = String, Path, description = "Or the entrant's id"), Seat, FileChoices), responses((status = 200, description = "The verdict", body = VerdictDocument)))]
pub(super) async fn judge(
    State(app): State<App>,
    Sender(actor): Sender,
    Event(live): Event,
    language: Language,
    Path((_, named)): Path<(String, String)>,
    (Query(Seat { seat }), Query(choices)): (Query<Seat>, Query<FileChoices>),
    body: Bytes,
) -> Result<Json<VerdictDocument>, Problem> {
    let slot = visible_slot(&live.read(), &actor, &named, seat)?;
    app.rate_limits.verdicts.take_from(&live, &actor)?;
    let reader = Reader::of(&live);
    let reading = card_tables::read(&app, &live, move || reader.read(choices.file(&body)?)).await?;
    card_tables::require_readable(&reading)?;
    Ok(Json(
        VerdictDocument::of(language, &live.read().judge_deck(slot, &reading.deck))
            .noting(language, &reading.miscounts),
    ))
}

/// See which nations, heroes, commanders or leaders were played and how they did. For officials, until the lists are published.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/showings", operation_id = "list_showings", tag = "Decks", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The most played first", body = Vec<Showing>)))]
pub(super) async fn showings(viewer: Viewer, Event(live): Event) -> Result<Json<Vec<Showing>>, Problem> {
    let tournament = live.read();
    if viewer.is_staff || tournament.settings().decks.published {
        Ok(Json(tournament.showings()))
    } else {
        Err(Problem::not_found())
    }
}
