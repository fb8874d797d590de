//! Those who went on, as a document.

use roundcall_core::systems::bracket;
use roundcall_core::{DrawRef, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::Named;

/// The latest fixed cut, as the API and `finalists --format json` give it.
#[derive(Serialize, ToSchema)]
pub struct FinalistsDocument {
    pub finalists: Vec<Finalist>,
    /// The seeds of a seeded bracket's first round, in tree order. Null is a bye. In pods, each pod's seeds, after
    /// those who skip the round, each alone. Divisions come one after another.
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
    /// Within their division.
    pub seed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<String>,
    /// In the first round. Empty for a bye.
    #[serde(skip)]
    pub opponents: Vec<String>,
    number: u32,
    pub name: String,
    /// They were level with others on the line.
    pub by_lot: bool,
}

fn first_round(tournament: &Tournament, count: usize) -> Vec<Vec<Option<usize>>> {
    if count == 0 {
        vec![]
    } else if tournament.rules().has_pods() {
        let pods = bracket::pods::layout(count, tournament.rules().matches.seats.into());
        pods.into_iter().map(|pod| pod.into_iter().map(|seed| Some(seed + 1)).collect()).collect()
    } else {
        let seats: Vec<_> =
            bracket::seed_order(count).into_iter().map(|seed| (seed <= count).then_some(seed)).collect();
        seats.chunks(2).map(Vec::from).collect()
    }
}

impl FinalistsDocument {
    pub fn of(tournament: &Tournament) -> Option<Self> {
        let cut = tournament.cut()?;
        let (mut finalists, mut bracket) = (Vec::new(), Vec::new());
        for (block, chosen) in
            (0..tournament.blocks()).filter_map(|block| Some((block, tournament.finalists_of(block)?)))
        {
            let nodes = first_round(tournament, chosen.len());
            let named = |seed: usize| Named::from(&tournament.entrants()[chosen[seed - 1]]);
            let mut own: Vec<Finalist> = Vec::new();
            for (seed, node) in nodes.iter().flat_map(|node| node.iter().flatten().map(move |&seed| (seed, node))) {
                let Named { number, name } = named(seed);
                let opponents =
                    node.iter().flatten().filter(|&&other| other != seed).map(|&other| named(other).name).collect();
                let (division, by_lot) =
                    (super::divisions::key(tournament, Some(block)), cut.tied.contains(&chosen[seed - 1]));
                own.push(Finalist { seed, division, opponents, number, name, by_lot });
            }
            own.sort_by_key(|one| one.seed);
            finalists.extend(own);
            bracket.extend(nodes);
        }
        let named = |ids: &[_]| ids.iter().map(|&id| Named::from(&tournament.entrants()[id])).collect();
        let review = tournament.review_of_cut().map(|review| ReviewDocument {
            still_follows: review.still_follows(),
            would_enter: named(&review.would_enter),
            would_leave: named(&review.would_leave),
            seeds_differ: review.seeds_differ,
        });
        Some(Self { finalists, bracket, draw: cut.draw, review })
    }
}
