use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query};
use roundcall_core::ruleset::Tiebreak;
use roundcall_core::standings::{Record, Standing, Standings, Term, Working};
use roundcall_core::{Refusal, Tournament};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Named;
use crate::app::Event;
use crate::problem::Problem;

/// The standings as the API and `standings --format json` give them.
#[derive(Serialize, ToSchema)]
pub struct StandingsDocument {
    /// The last complete round, or 0.
    after_round: u32,
    /// Best first.
    standings: Vec<StandingDocument>,
}

#[derive(Serialize, ToSchema)]
struct StandingDocument {
    /// Equals share one.
    rank: usize,
    /// Counted from 1, while blocks rank apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    block: Option<u8>,
    number: u32,
    name: String,
    points: u32,
    record: Record,
    /// Unrounded fractions of 1.
    tiebreaks: BTreeMap<&'static str, f64>,
}

impl StandingsDocument {
    pub fn of(tournament: &Tournament) -> Self {
        Self::listing(tournament, tournament.standings())
    }

    fn listing(tournament: &Tournament, standings: &Standings) -> Self {
        let rows = standings.rows.iter().map(|row| StandingDocument::of(tournament, row));
        Self { after_round: standings.after_round, standings: rows.collect() }
    }
}

impl StandingDocument {
    fn of(tournament: &Tournament, row: &Standing) -> Self {
        let entrant = &tournament.entrants()[row.entrant];
        let names = tournament.rules().standings.tiebreaks.iter().map(|tiebreak| tiebreak.name());
        Self {
            rank: row.rank,
            block: row.block.map(|block| block + 1),
            number: entrant.number,
            name: entrant.name.clone(),
            points: row.points,
            record: row.record,
            tiebreaks: names.zip(row.tiebreaks.iter().copied()).collect(),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Finished {
    /// An index into the tournament's stages, for a finished one's own standings as they were at its cut.
    stage: Option<usize>,
}

/// Get the standings, which count complete rounds.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings", operation_id = "get_standings", tag = "Play",
    params(("id" = String, Path), Finished), responses((status = 200, description = "The standings", body = StandingsDocument)))]
pub(super) async fn list(
    Event(live): Event,
    Query(asked): Query<Finished>,
) -> Result<Json<StandingsDocument>, Problem> {
    let tournament = live.read();
    let standings =
        asked.stage.map_or(Some(tournament.shared_standings()), |stage| tournament.standings_of_stage(stage));
    Ok(Json(StandingsDocument::listing(&tournament, &*standings.ok_or(Refusal::StageNotFinished)?)))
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
    #[serde(flatten)]
    entrant: Named,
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
    params(("id" = String, Path), ("number" = u32, Path)),
    responses((status = 200, description = "Each opponent, their rate, and the mean", body = Arithmetic)))]
pub(super) async fn show(
    Event(live): Event,
    Path((_, number)): Path<(String, u32)>,
) -> Result<Json<Arithmetic>, Problem> {
    let tournament = live.read();
    let row = tournament.entrants().numbered(number).and_then(|entrant| tournament.standings().row_of(entrant.id));
    let row = row.ok_or(Refusal::UnknownEntrant { number })?;
    let term = |term: Term| TermDocument {
        entrant: Named::from(&tournament.entrants()[term.entrant]),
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
        workings: tournament.workings(row).into_iter().map(working).collect(),
    }))
}
