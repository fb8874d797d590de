//! Pods: tables of three to five, whose seats are the turn order.
//!
//! ```
//! use roundcall_pairing::Draw;
//! use roundcall_pairing::pods::{Player, seat};
//!
//! let round = seat(&vec![Player::default(); 11], 4, &mut Draw::new(&[7; 32], 0));
//!
//! assert_eq!(round.pods.iter().map(|pod| pod.seats.len()).collect::<Vec<_>>(), [4, 4, 3]);
//! assert!(round.proven_best);
//! ```
//!
//! [`seat`] ranks rounds by these criteria. A later one only settles ties in the earlier ones.
//!
//! 1. As few pairs in a pod as possible who have met, however often.
//! 2. The smallest sum, over the pairs in each pod, of their squared point gaps.
//! 3. Small pods for those who have had the fewest.
//! 4. The [`Draw`].
//!
//! Its effort is counted in steps and all its arithmetic is in integers, so every machine gives the same round.

mod annealing;
mod field;
mod trying;

use std::cmp::Reverse;

pub use self::field::Cost;
use self::field::Field;
use crate::Draw;

/// The version of the method. It rises whenever the same players and [`Draw`] could give other pods.
pub const METHOD: u32 = 1;

/// What is known of someone before a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// So far.
    pub points: u32,
    /// Those whom they have sat with, as indices. One side's word is enough, and an index that is nobody's is ignored.
    pub met: Vec<usize>,
    /// How many pods they have had that were smaller than usual.
    pub small_pods: u32,
    /// Each seat that they have had, counted from 1.
    pub seats: Vec<u8>,
}

/// One table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pod {
    /// Indices, in turn order.
    pub seats: Vec<usize>,
    /// How many of its pairs have met before.
    pub repeats: usize,
}

/// Everyone, each in one pod.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Those with the most points a player first, and of equals the larger.
    pub pods: Vec<Pod>,
    /// By the first three criteria.
    pub cost: Cost,
    /// Whether no round could cost less. If not, this is the best that a search found.
    pub proven_best: bool,
}

/// The fewest pods of at most the `usual` size, as even as can be and the larger first: with four, as many of four as leave
/// only pods of three. A pod is larger than usual only where one would otherwise have fewer than three.
pub fn sizes(players: usize, usual: usize) -> Vec<usize> {
    let pods = players.div_ceil(usual.max(3)).min((players / 3).max(1));
    (0..pods).map(|pod| (players + pods - 1 - pod) / pods).collect()
}

/// What those pods come to, each a list of indices into `players`.
pub fn cost(players: &[Player], usual: usize, pods: &[Vec<usize>]) -> Cost {
    let field = Field::ordered(players, usual, (0..players.len()).collect());
    field.cost(
        &pods.iter().map(|pod| pod.iter().copied().filter(|&one| one < players.len()).collect()).collect::<Vec<_>>(),
    )
}

/// Their mean seat as a fraction. Someone new counts as the middle of four.
fn mean_seat(player: &Player) -> (u64, u64) {
    match player.seats.len() {
        0 => (5, 2),
        count => (player.seats.iter().map(|&seat| u64::from(seat)).sum(), count as u64),
    }
}

/// Seats a round, in pods of the `usual` size. In each pod, those whose mean seat so far is later sit earlier.
pub fn seat(players: &[Player], usual: usize, draw: &mut Draw) -> Round {
    let field = Field::drawn(players, usual, draw);
    let (mut pods, mut proven_best) = (field.by_points(), true);
    if !field.is_at_its_floor(&pods) {
        pods = annealing::improved(&field, pods, draw);
        proven_best = field.is_at_its_floor(&pods) || trying::everything(&field, &mut pods);
    }
    let cost = field.cost(&pods);
    draw.shuffle(&mut pods);
    // Sixty is a multiple of every size.
    pods.sort_by_key(|pod| {
        Reverse((pod.iter().map(|&one| field.points[one]).sum::<i64>() * 60 / pod.len() as i64, pod.len()))
    });
    let in_turn_order = |pod: Vec<usize>| {
        let mut seats: Vec<usize> = pod.iter().map(|&one| field.index[one]).collect();
        draw.shuffle(&mut seats);
        // The same seat is later in a small pod.
        seats.sort_by_key(|&one| Reverse(players[one].small_pods));
        seats.sort_by(|&first, &second| {
            let [(first, of), (second, over)] = [first, second].map(|one| mean_seat(&players[one]));
            (second * of).cmp(&(first * over))
        });
        Pod { seats, repeats: field.cost_of(&pod).repeats }
    };
    Round { pods: pods.into_iter().map(in_turn_order).collect(), cost, proven_best }
}
