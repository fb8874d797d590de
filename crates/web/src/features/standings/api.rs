//! Standings in the API.

use axum::Json;
use axum::extract::{Path, Query};
use roundcall_core::Refusal;
use roundcall_core::ruleset::Tiebreak;
use roundcall_core::standings::{Term, Working};
use roundcall_views::entrants::Named;
use roundcall_views::language::Language;
use roundcall_views::standings::{StandingDocument, StandingsDocument, standings_by};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::problem::Problem;
use crate::server::state::Event;
use crate::ui::json::Finished;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Grouping {
    /// In a booster draft of several pods, ranks each apart.
    by_pod: Option<bool>,
}

/// Get the standings, which count complete rounds.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings", operation_id = "get_standings", tag = "Play",
    params(("id" = String, Path), Finished, Grouping), responses((status = 200, description = "The standings", body = StandingsDocument)))]
pub(super) async fn list(
    Event(live): Event,
    Query(asked): Query<Finished>,
    Query(Grouping { by_pod }): Query<Grouping>,
) -> Result<Json<StandingsDocument>, Problem> {
    let tournament = live.read();
    let (_, standings) = standings_by(Language::ENGLISH, &tournament, asked.stage, by_pod == Some(true))?;
    Ok(Json(StandingsDocument::listing(&tournament, &standings)))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Arithmetic {
    #[serde(flatten)]
    standing: StandingDocument,
    floor: String,
    workings: Vec<WorkingDocument>,
}

#[derive(Serialize, ToSchema)]
struct WorkingDocument {
    tiebreak: Tiebreak,
    /// The value is their mean, or the floor if there are none.
    terms: Vec<TermDocument>,
    value: f64,
    #[schema(example = "167/300")]
    fraction: String,
}

#[derive(Serialize, ToSchema)]
struct TermDocument {
    /// Missing for an opponent that a bye adds.
    #[serde(flatten)]
    entrant: Option<Named>,
    /// When they were met. Null for one's own rate.
    round: Option<u32>,
    /// Null, like `possible`, where the term is itself a mean.
    earned: Option<u32>,
    possible: Option<u32>,
    floored: bool,
    value: f64,
}

/// Get the arithmetic behind one entrant's standing.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings/{number}", operation_id = "get_standing", tag = "Play",
    params(("id" = String, Path), ("number" = u32, Path), Finished),
    responses((status = 200, description = "Each opponent, their rate, and the mean", body = Arithmetic)))]
pub(super) async fn show(
    Event(live): Event,
    Path((_, number)): Path<(String, u32)>,
    Query(asked): Query<Finished>,
) -> Result<Json<Arithmetic>, Problem> {
    let tournament = live.read();
    let then = tournament.at_end_of(asked.stage)?;
    let row = tournament.entrants().numbered(number).and_then(|entrant| then.standings().row_of(entrant.id));
    let row = row.ok_or(Refusal::UnknownEntrant { number })?;
    let term = |term: Term| TermDocument {
        entrant: term.entrant.map(|id| Named::from(&tournament.entrants()[id])),
        round: term.round,
        earned: term.rate.map(|rate| rate.earned),
        possible: term.rate.map(|rate| rate.possible),
        floored: term.rate.is_some_and(|rate| rate.floored),
        value: term.value,
    };
    let working = |Working { tiebreak, terms, value, fraction }| WorkingDocument {
        tiebreak,
        terms: terms.into_iter().map(term).collect(),
        value,
        fraction,
    };
    Ok(Json(Arithmetic {
        standing: StandingDocument::of(&tournament, row),
        floor: tournament.rules().standings.floor.text().into(),
        workings: then.workings(row).into_iter().map(working).collect(),
    }))
}
