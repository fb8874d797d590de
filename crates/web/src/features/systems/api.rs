//! The cut and the bracket in the API.

use axum::Json;
use axum::extract::Query;
use roundcall_core::systems::bracket::{Bracket, Node, Seat};
use roundcall_core::systems::cut::{Candidate, Chance, Tier};
use roundcall_core::{CutRule, MatchId, Refusal};
use roundcall_views::entrants::Named;
use roundcall_views::language::Language;
use roundcall_views::systems::divisions;
use roundcall_views::systems::finalists::FinalistsDocument;
use roundcall_views::systems::podium::{Podium, podiums};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::Staff;
use crate::server::problem::Problem;
use crate::server::state::Event;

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
    /// Counted from 1. With divisions, that of their division.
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

/// Get those who were chosen for the stage being played, by seed.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/finalists", operation_id = "get_finalists", tag = "Stages",
    params(("id" = String, Path)), responses((status = 200, description = "The fixed cut", body = FinalistsDocument)))]
pub(super) async fn finalists(Event(live): Event) -> Result<Json<FinalistsDocument>, Problem> {
    FinalistsDocument::of(&live.read()).map(Json).ok_or_else(Problem::not_found)
}

#[derive(Serialize, ToSchema)]
pub(super) struct BracketDocument {
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<String>,
    /// From the first to the final. Neighbouring nodes feed one of the next, unless the bracket is reseeded or in pods.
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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Which {
    /// Where divisions have one each. Without it, the oldest that has one.
    division: Option<String>,
}

/// Get the bracket, once its seats are known.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/bracket", operation_id = "get_bracket", tag = "Stages",
    params(("id" = String, Path), Which), responses((status = 200, description = "The bracket", body = BracketDocument)))]
pub(super) async fn bracket(Event(live): Event, Query(which): Query<Which>) -> Result<Json<BracketDocument>, Problem> {
    let tournament = live.read();
    let division = |bracket: &Bracket| divisions::key(&tournament, Some(bracket.block));
    let wanted = tournament.brackets().filter(|one| which.division.is_none() || division(one) == which.division);
    let bracket = wanted.last().ok_or_else(Problem::not_found)?;
    let seat = |seat| match seat {
        Seat::Taken(id) => {
            let Named { number, name } = Named::from(&tournament.entrants()[id]);
            SeatDocument::Taken { number, name }
        }
        Seat::Empty => SeatDocument::Empty,
        Seat::Undecided => SeatDocument::Undecided,
    };
    let node =
        |node: &Node| NodeDocument { match_id: node.match_id, seats: node.seats.iter().copied().map(seat).collect() };
    let rounds = bracket
        .levels
        .iter()
        .map(|level| LevelDocument { round: level.round, nodes: level.nodes.iter().map(node).collect() });
    Ok(Json(BracketDocument {
        division: division(&bracket),
        rounds: rounds.collect(),
        third_place: bracket.third_place.as_ref().map(node),
        champion: seat(bracket.champion),
    }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct PodiumsDocument {
    /// One, or one for each division. Empty until the event is closed.
    podiums: Vec<Podium>,
}

/// Get a closed event's champion, first three places and the champion's matches.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/podium", operation_id = "get_podium", tag = "Stages",
    params(("id" = String, Path)), responses((status = 200, description = "Worded in the language asked for", body = PodiumsDocument)))]
pub(super) async fn podium(Event(live): Event, language: Language) -> Json<PodiumsDocument> {
    let tournament = live.read();
    Json(PodiumsDocument { podiums: podiums(language.for_event(&tournament), &tournament) })
}
