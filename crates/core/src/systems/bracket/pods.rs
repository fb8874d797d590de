//! A playoff in pods. The best seeds skip a round as needed, the rest are snaked into pods, and seats go by seed.

use std::collections::HashMap;

use super::{Level, Node, Seat};
use crate::engine::limits;
use crate::{EntrantId, Tournament};

/// One round for that many seeds, counted from 0: first each who skips it, alone, and then the pods.
pub fn layout(seeds: usize, usual: usize) -> Vec<Vec<usize>> {
    if seeds <= limits::SEATS {
        return vec![(0..seeds).collect()];
    }
    let mut left = usual;
    while left * usual < seeds {
        left *= usual;
    }
    let count = (seeds - left).div_ceil(usual - 1);
    let skipping = seeds.saturating_sub((seeds - left + count).max(count * (usual - 1).min(3)));
    let mut pods = vec![Vec::new(); count];
    for (place, seed) in (skipping..seeds).enumerate() {
        let (row, column) = (place / count, place % count);
        pods[if row.is_multiple_of(2) { column } else { count - 1 - column }].push(seed);
    }
    (0..skipping).map(|seed| vec![seed]).chain(pods).collect()
}

pub(crate) fn rounds(seeds: usize, usual: usize) -> u32 {
    match layout(seeds, usual).len() {
        0 | 1 => 1,
        left => 1 + rounds(left, usual),
    }
}

impl Tournament {
    /// Rounds up to `known` are as they were played, since a sheet's may be seated in any way.
    pub(super) fn pod_levels(
        &self,
        block: u8,
        opening: &[Option<EntrantId>],
        known: u32,
    ) -> (Vec<Level>, Option<Node>, Option<Seat>) {
        let seeds: HashMap<EntrantId, usize> = opening.iter().flatten().copied().zip(0..).collect();
        let mut seats: Vec<Seat> = opening.iter().flatten().copied().map(Seat::Taken).collect();
        let (mut levels, mut round) = (Vec::new(), self.first_round());
        while seats.len() > 1 || round <= known && !seats.is_empty() {
            seats.iter_mut().for_each(|seat| *seat = self.if_present(*seat, round, known));
            let nodes = if round <= known { self.played_pods(block, &seats, round) } else { self.planned_pods(&seats) };
            seats = nodes.iter().map(|node| self.outcome(node)[0]).filter(|&seat| seat != Seat::Empty).collect();
            seats.sort_by_key(|seat| seat.entrant().and_then(|id| seeds.get(&id)).copied().unwrap_or(usize::MAX));
            levels.push(Level { round, nodes });
            round += 1;
        }
        (levels, None, seats.first().copied())
    }

    fn played_pods(&self, block: u8, seats: &[Seat], round: u32) -> Vec<Node> {
        let has_no_row = |id| self.matches_of(&self.entrants()[id]).all(|one| one.round != round);
        let skipping = seats.iter().filter(|seat| seat.entrant().is_some_and(has_no_row));
        let played =
            self.round(round).into_iter().flat_map(|round| self.matches_in(round)).filter(|one| one.block == block);
        let played = played.map(|one| Node {
            seats: one.entrants().iter().copied().map(Seat::Taken).collect(),
            match_id: Some(one.id),
        });
        let mut nodes: Vec<Node> =
            skipping.map(|&seat| Node { seats: vec![seat], match_id: None }).chain(played).collect();
        nodes.sort_by_key(|node| node.seats.len() > 1);
        nodes
    }

    fn planned_pods(&self, seats: &[Seat]) -> Vec<Node> {
        let pods = layout(seats.len(), self.rules().matches.seats.into());
        let is_open = pods.len() > 1 && seats.contains(&Seat::Undecided);
        let seat = |seed: usize| if is_open { Seat::Undecided } else { seats[seed] };
        pods.into_iter().map(|pod| Node { seats: pod.into_iter().map(seat).collect(), match_id: None }).collect()
    }
}
