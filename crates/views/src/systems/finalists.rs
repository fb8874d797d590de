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
