//! Swapping players between pods, taking a worse round less and less readily.

use super::field::Field;
use crate::Draw;

/// The effort grows with the field, and no faster.
const STEPS_A_PLAYER: usize = 1500;

/// A small field's repeats are the hardest to avoid.
const LEAST_STEPS: usize = 160_000;

const STAGES: usize = 40;

/// What a squared point counts for, beside one earlier small pod.
const GAP: i128 = 8;

/// SplitMix64. The draw itself would take most of the time.
struct Dice(u64);

impl Dice {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }
}

struct Seating<'a> {
    field: &'a Field,
    pod_of: Vec<usize>,
    /// By pod.
    sizes: Vec<i64>,
    sums: Vec<i64>,
}

impl Seating<'_> {
    fn pods(&self) -> Vec<Vec<usize>> {
        let mut pods = vec![Vec::new(); self.sizes.len()];
        self.pod_of.iter().enumerate().for_each(|(one, &pod)| pods[pod].push(one));
        pods
    }

    /// What each criterion gains in the pod that `leaving` has, if `coming` takes their seat.
    fn change(&self, leaving: usize, coming: usize) -> (i64, i128, i64) {
        let (field, pod) = (self.field, self.pod_of[leaving]);
        let known = |one: usize| {
            field.met[one].iter().filter(|&&other| self.pod_of[other] == pod && other != leaving).count() as i64
        };
        let (old, new, mates) = (field.points[leaving], field.points[coming], self.sizes[pod] - 1);
        let gaps = i128::from(new - old) * i128::from(mates * (new + old) - 2 * (self.sums[pod] - old));
        let small_pods = if self.sizes[pod] < field.usual as i64 {
            i64::from(field.small_pods[coming]) - i64::from(field.small_pods[leaving])
        } else {
            0
        };
        (known(coming) - known(leaving), gaps, small_pods)
    }

    /// Picks two who are mostly near in points, and swaps them if that change is taken.
    fn step(&mut self, dice: &mut Dice, is_taken: impl FnOnce((i64, i128, i64), &mut Dice) -> bool) {
        let count = self.field.len();
        let (first, reach) = (dice.below(count), (count >> dice.below(6)).max(8));
        let from = first.saturating_sub(reach);
        let second = from + dice.below((first + reach).min(count) - from);
        let pods = [first, second].map(|one| self.pod_of[one]);
        if pods[0] == pods[1] {
            return;
        }
        let (here, there) = (self.change(first, second), self.change(second, first));
        if is_taken((here.0 + there.0, here.1 + there.1, here.2 + there.2), dice) {
            let moved = self.field.points[second] - self.field.points[first];
            self.sums[pods[0]] += moved;
            self.sums[pods[1]] -= moved;
            self.pod_of.swap(first, second);
        }
    }
}

/// The best that it saw at the end of any stage, or `start` if that is as good.
pub(super) fn improved(field: &Field, start: Vec<Vec<usize>>, draw: &mut Draw) -> Vec<Vec<usize>> {
    let mut seating = Seating {
        field,
        pod_of: start.iter().enumerate().flat_map(|(pod, seated)| vec![pod; seated.len()]).collect(),
        sizes: start.iter().map(|pod| pod.len() as i64).collect(),
        sums: start.iter().map(|pod| pod.iter().map(|&one| field.points[one]).sum()).collect(),
    };
    let mut dice = Dice((0..4).fold(0, |seed, _| seed << 16 | draw.below(1 << 16) as u64));
    let widest = i128::from(field.points[0] - field.points[field.len() - 1]).max(1);
    let (repeat, steps) = (4 * GAP * widest * widest, (STEPS_A_PLAYER * field.len()).max(LEAST_STEPS) / STAGES);
    let (mut heat, mut least, mut best) = (repeat / 4, field.cost(&start), start);
    for stage in 1..=STAGES {
        for _ in 0..steps {
            seating.step(&mut dice, |change @ (repeats, gaps, small_pods), dice| match STAGES - stage {
                // The last go by the criteria themselves.
                0..3 => change <= (0, 0, 0),
                // Each further `heat` that it costs halves its chance.
                _ => {
                    i128::from(repeats) * repeat + gaps * GAP + i128::from(small_pods)
                        <= heat * i128::from(dice.next().trailing_zeros())
                }
            });
        }
        heat = heat * 5 / 6;
        let pods = seating.pods();
        if field.cost(&pods) < least {
            (least, best) = (field.cost(&pods), pods);
        }
    }
    best
}
