//! The players in order of points, and what a pod of them costs.

use std::cmp::Reverse;
use std::ops::Add;

use super::{Player, sizes};
use crate::Draw;

/// The criteria in their order, so that the lesser of two is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Pairs in a pod who have met.
    pub repeats: usize,
    /// The sum of the squared point gaps.
    pub gaps: u128,
    /// The earlier small pods of those who get one now.
    pub small_pods: u64,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            repeats: self.repeats + other.repeats,
            gaps: self.gaps + other.gaps,
            small_pods: self.small_pods + other.small_pods,
        }
    }
}

/// Each list is by place: the most points first, and equals by lot.
pub(super) struct Field {
    /// The caller's.
    pub(super) index: Vec<usize>,
    pub(super) points: Vec<i64>,
    /// Sorted, and the same from both sides.
    pub(super) met: Vec<Vec<usize>>,
    pub(super) small_pods: Vec<u32>,
    pub(super) usual: usize,
}

impl Field {
    pub(super) fn drawn(players: &[Player], usual: usize, draw: &mut Draw) -> Self {
        let mut index: Vec<usize> = (0..players.len()).collect();
        draw.shuffle(&mut index);
        index.sort_by_key(|&one| Reverse(players[one].points));
        Self::ordered(players, usual, index)
    }

    pub(super) fn ordered(players: &[Player], usual: usize, index: Vec<usize>) -> Self {
        let (mut place_of, mut met) = (vec![0; players.len()], vec![Vec::new(); players.len()]);
        index.iter().enumerate().for_each(|(place, &one)| place_of[one] = place);
        for (player, &own) in players.iter().zip(&place_of) {
            for &other in player.met.iter().filter_map(|&other| place_of.get(other)).filter(|&&other| other != own) {
                met[own].push(other);
                met[other].push(own);
            }
        }
        for list in &mut met {
            list.sort_unstable();
            list.dedup();
        }
        let points = index.iter().map(|&one| players[one].points.into()).collect();
        Self { points, met, small_pods: index.iter().map(|&one| players[one].small_pods).collect(), index, usual }
    }

    pub(super) fn len(&self) -> usize {
        self.index.len()
    }

    /// From the top down, with no heed to who has met.
    pub(super) fn by_points(&self) -> Vec<Vec<usize>> {
        let mut places = 0..self.len();
        sizes(self.len(), self.usual).into_iter().map(|size| places.by_ref().take(size).collect()).collect()
    }

    /// What it adds for that player to join those, in a pod that will have that size.
    pub(super) fn joining(&self, one: usize, seated: &[usize], size: usize) -> Cost {
        let with = |&other: &usize| Cost {
            repeats: self.met[one].binary_search(&other).is_ok().into(),
            gaps: u128::from(self.points[one].abs_diff(self.points[other])).pow(2),
            small_pods: 0,
        };
        let own =
            Cost { small_pods: if size < self.usual { self.small_pods[one].into() } else { 0 }, ..Cost::default() };
        seated.iter().map(with).fold(own, Add::add)
    }

    pub(super) fn cost_of(&self, pod: &[usize]) -> Cost {
        (0..pod.len()).map(|seat| self.joining(pod[seat], &pod[..seat], pod.len())).fold(Cost::default(), Add::add)
    }

    pub(super) fn cost(&self, pods: &[Vec<usize>]) -> Cost {
        pods.iter().map(|pod| self.cost_of(pod)).fold(Cost::default(), Add::add)
    }

    /// Whether those pods meet a bound that none can beat. Pods of one size have their least gaps in order of points.
    pub(super) fn is_at_its_floor(&self, pods: &[Vec<usize>]) -> bool {
        let in_small: usize = pods.iter().map(Vec::len).filter(|&size| size < self.usual).sum();
        let are_even = pods.iter().all(|pod| pod.len() == pods[0].len());
        let mut had = self.small_pods.clone();
        had.sort_unstable();
        let gaps = if are_even { self.cost(&self.by_points()).gaps } else { 0 };
        let small_pods = had[..in_small].iter().map(|&count| u64::from(count)).sum();
        pods.len() < 2 || self.cost(pods) == Cost { repeats: 0, gaps, small_pods }
    }
}
