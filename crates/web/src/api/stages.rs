use axum::Json;
use axum::extract::Query;
use roundcall_core::simulation::forecast::{self, Forecast};
use roundcall_core::systems::bracket::{self, Node, Seat};
use roundcall_core::systems::cut::{Candidate, Chance, Tier};
use roundcall_core::{CutRule, DrawRef, MatchId, Refusal, Tournament};
use roundcall_store::Live;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Named;
use crate::app::{Event, blocking};
use crate::auth::Staff;
use crate::problem::Problem;

#[derive(Serialize, ToSchema)]
pub(super) struct ProposalDocument {
    rule: CutRule,
    /// By block, then in the order of choosing.
    candidates: Vec<CandidateDocument>,
}

#[derive(Serialize, ToSchema)]
struct CandidateDocument {
    #[serde(flatten)]
    entrant: Named,
    nation: Option<String>,
    /// Counted from 1.
    block: u8,
    rank: usize,
    why: Tier,
    chance: Chance,
}

/// See who would go on if the cut were fixed now, and why.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/cut", operation_id = "get_cut", tag = "Stages",
    security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "Everyone in the stage", body = ProposalDocument)))]
pub(super) async fn cut(_: Staff, Event(live): Event) -> Result<Json<ProposalDocument>, Problem> {
    let tournament = live.read();
    let proposal = tournament.proposal().ok_or(Refusal::NoNextStage)?;
    let document = |one: &Candidate| {
        let entrant = &tournament.entrants()[one.entrant];
        let (nation, block) = (entrant.nation.clone(), one.block + 1);
        CandidateDocument { entrant: entrant.into(), nation, block, rank: one.rank, why: one.tier, chance: one.chance }
    };
    Ok(Json(ProposalDocument { rule: proposal.rule, candidates: proposal.candidates.iter().map(document).collect() }))
}

/// The latest fixed cut, as the API and `finalists --format json` give it.
#[derive(Serialize, ToSchema)]
pub struct FinalistsDocument {
    pub finalists: Vec<Finalist>,
    /// The seeds of a seeded bracket's first round, in tree order. Null is a bye.
    pub bracket: Vec<Vec<Option<usize>>>,
    /// The lot that settled a tie on the line or equal seeds, if there was one.
    draw: Option<DrawRef>,
    /// Once a result from before the cut has been corrected. The list stands all the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<ReviewDocument>,
}

#[derive(Serialize, ToSchema)]
struct ReviewDocument {
    still_follows: bool,
    /// By the results as they are now, or level on the line by them.
    would_enter: Vec<Named>,
    would_leave: Vec<Named>,
    seeds_differ: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Finalist {
    pub seed: usize,
    number: u32,
    pub name: String,
    /// They were level with others on the line.
    pub by_lot: bool,
}

impl FinalistsDocument {
    pub fn of(tournament: &Tournament) -> Option<Self> {
        let cut = tournament.cut()?;
        let finalist = |(seed, &id)| {
            let Named { number, name } = Named::from(&tournament.entrants()[id]);
            Finalist { seed, number, name, by_lot: cut.tied.contains(&id) }
        };
        let count = cut.finalists.len();
        let seats: Vec<_> =
            bracket::seed_order(count).into_iter().map(|seed| (seed <= count).then_some(seed)).collect();
        let bracket = seats.chunks(2).filter(|_| count > 0).map(Vec::from).collect();
        let named = |ids: &[_]| ids.iter().map(|&id| Named::from(&tournament.entrants()[id])).collect();
        let review = tournament.review_of_cut().map(|review| ReviewDocument {
            still_follows: review.still_follows(),
            would_enter: named(&review.would_enter),
            would_leave: named(&review.would_leave),
            seeds_differ: review.seeds_differ,
        });
        Some(Self { finalists: (1..).zip(&cut.finalists).map(finalist).collect(), bracket, draw: cut.draw, review })
    }
}

/// Get those who were chosen for the stage being played, by seed.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/finalists", operation_id = "get_finalists", tag = "Stages",
    params(("id" = String, Path)), responses((status = 200, description = "The fixed cut", body = FinalistsDocument)))]
pub(super) async fn finalists(Event(live): Event) -> Result<Json<FinalistsDocument>, Problem> {
    FinalistsDocument::of(&live.read()).map(Json).ok_or_else(Problem::not_found)
}

#[derive(Serialize, ToSchema)]
pub(super) struct BracketDocument {
    /// From the first to the final. Neighbouring nodes feed one of the next, unless the bracket is reseeded.
    rounds: Vec<LevelDocument>,
    third_place: Option<NodeDocument>,
    champion: SeatDocument,
}

#[derive(Serialize, ToSchema)]
struct LevelDocument {
    round: u32,
    nodes: Vec<NodeDocument>,
}

#[derive(Serialize, ToSchema)]
struct NodeDocument {
    /// Null until it is published.
    #[serde(rename = "match")]
    match_id: Option<MatchId>,
    seats: Vec<SeatDocument>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "seat", rename_all = "kebab-case")]
enum SeatDocument {
    Taken { number: u32, name: String },
    Empty,
    Undecided,
}

/// Get the bracket, once its seats are known.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/bracket", operation_id = "get_bracket", tag = "Stages",
    params(("id" = String, Path)), responses((status = 200, description = "The bracket", body = BracketDocument)))]
pub(super) async fn bracket(Event(live): Event) -> Result<Json<BracketDocument>, Problem> {
    let tournament = live.read();
    let bracket = tournament.bracket().ok_or_else(Problem::not_found)?;
    let seat = |seat| match seat {
        Seat::Taken(id) => {
            let Named { number, name } = Named::from(&tournament.entrants()[id]);
            SeatDocument::Taken { number, name }
        }
        Seat::Empty => SeatDocument::Empty,
        Seat::Undecided => SeatDocument::Undecided,
    };
    let node = |node: &Node| NodeDocument { match_id: node.match_id, seats: node.seats.map(seat).into() };
    let rounds = bracket
        .levels
        .iter()
        .map(|level| LevelDocument { round: level.round, nodes: level.nodes.iter().map(node).collect() });
    Ok(Json(BracketDocument {
        rounds: rounds.collect(),
        third_place: bracket.third_place.as_ref().map(node),
        champion: seat(bracket.champion),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Size {
    entrants: u32,
}

pub(crate) async fn forecast_for(live: &Live, entrants: u32) -> Result<Forecast, Problem> {
    let (rules, settings) = {
        let tournament = live.read();
        (tournament.rules().clone(), tournament.settings().clone())
    };
    blocking(move || Ok(forecast::forecast(&rules, &settings, entrants)?)).await
}

/// Forecast the rounds, the length and the records that reach the cut, by playing these settings many times.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/forecast", operation_id = "get_forecast", tag = "Stages",
    security(("token" = [])), params(("id" = String, Path), Size),
    responses((status = 200, description = "The forecast", body = Forecast)))]
pub(super) async fn forecast(
    _: Staff,
    Event(live): Event,
    Query(size): Query<Size>,
) -> Result<Json<Forecast>, Problem> {
    Ok(Json(forecast_for(&live, size.entrants).await?))
}
