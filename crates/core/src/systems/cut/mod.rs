//! Fixing who goes on to the next stage. Floor rules 3.2.4.

pub(crate) mod proposal;
pub(crate) mod review;

use serde::{Deserialize, Serialize};

use crate::engine::command::Decision;
use crate::{DrawRef, EntrantId, Fact, Refusal, Split, Tournament, Who};

pub use proposal::{Candidate, Chance, CutLine, Proposal, Tier};
pub use review::Review;
pub(crate) use review::{FixedCut, review};

/// Once fixed, no correction or drop changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    /// By seed. Divisions come one after another.
    pub finalists: Vec<EntrantId>,
    /// Those who were level on the line, in or out.
    pub tied: Vec<EntrantId>,
    /// The lot that settled that tie and any equal seeds. None if there was nothing to settle.
    pub draw: Option<DrawRef>,
}

pub(crate) fn leave_out(tournament: &Tournament, who: Who, left_out: bool) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    tournament.next_stage().ok_or(Refusal::NoNextStage)?;
    Ok(if entrant.left_out == left_out { vec![] } else { vec![Fact::LeftOutSet { entrant: entrant.id, left_out }] })
}

pub(crate) fn fix(tournament: &Tournament, by_lot: bool) -> Decision {
    let fixed = drawn(tournament, by_lot);
    let unknown = tournament.proposal().map(|proposal| proposal.without_nation).unwrap_or_default();
    match (unknown.first(), &fixed) {
        (Some(&first), Ok(_) | Err(Refusal::TieOnTheLine { .. })) => {
            Err(Refusal::NationMissing { name: tournament.entrants().label(first), count: unknown.len() })
        }
        (_, Ok(_)) => tournament.unsettled().require_decided().and(fixed),
        _ => fixed,
    }
}

/// By the nations as they are written.
pub(crate) fn drawn(tournament: &Tournament, by_lot: bool) -> Decision {
    let proposal = tournament.proposal().ok_or(Refusal::NoNextStage)?;
    tournament.require_no_draft()?;
    tournament.require_all_results()?;
    if !tournament.stage_has_begun() {
        return Err(Refusal::NothingPlayed);
    }
    let with = |chance| proposal.candidates.iter().filter(move |one| one.chance == chance);
    let tied: Vec<EntrantId> = with(Chance::Tied).map(|one| one.entrant).collect();
    if !tied.is_empty() && !by_lot {
        return Err(Refusal::TieOnTheLine { count: tied.len() });
    }
    let (draw, mut stream) = tournament.next_draw();
    // Each finalist's place among their block's, so that the blocks' winners are seeded before their seconds.
    let mut finalists: Vec<(usize, &Candidate)> = Vec::new();
    let mut equal_seeds = false;
    for block in 0..tournament.ranked_groups() {
        let of_block = |chance| with(chance).filter(|one| one.block == block).collect::<Vec<_>>();
        let (mut chosen, mut level) = (of_block(Chance::In), of_block(Chance::Tied));
        stream.shuffle(&mut level);
        level.truncate(proposal.places[usize::from(block)] - chosen.len());
        chosen.extend(level);
        stream.shuffle(&mut chosen);
        chosen.sort_by_key(|one| one.rank);
        equal_seeds |= chosen.windows(2).any(|pair| pair[0].rank == pair[1].rank);
        finalists.extend(chosen.into_iter().enumerate());
    }
    if tournament.split() != Split::Divisions {
        stream.shuffle(&mut finalists);
        finalists.sort_by_key(|(place, one)| (*place, one.overall));
        equal_seeds |= finalists.windows(2).any(|pair| pair[0].1.overall == pair[1].1.overall);
    }
    let draw = (equal_seeds || !tied.is_empty()).then_some(draw);
    Ok(vec![Fact::CutFixed(Cut { finalists: finalists.into_iter().map(|(_, one)| one.entrant).collect(), tied, draw })])
}
