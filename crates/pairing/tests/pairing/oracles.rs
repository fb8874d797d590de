//! Slow answers that share no code with the crate, and the checks that every pairing must pass.

use std::collections::HashMap;
use std::convert::Infallible;

use roundcall_pairing::{ByeReason, Draw, Entrant, GapReason, Pairing, cost, pair};
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// Criteria 1 to 5.
pub(crate) type Score = [i128; 5];

fn have_met(entrants: &[Entrant], a: usize, b: usize) -> bool {
    entrants[a].met.contains(&b) || entrants[b].met.contains(&a)
}

/// An opponent `b` past the last entrant stands for the bye.
pub(crate) fn table_score(entrants: &[Entrant], a: usize, b: usize) -> Score {
    let first = i128::from(entrants[a].points);
    let Some(second) = entrants.get(b).map(|entrant| i128::from(entrant.points)) else {
        return [0, entrants[a].byes.into(), first, 0, 0];
    };
    let height = if first == second { 0 } else { first.max(second) };
    [have_met(entrants, a, b).into(), 0, 0, (first - second).pow(2), height]
}

pub(crate) fn add(a: Score, b: Score) -> Score {
    std::array::from_fn(|criterion| a[criterion] + b[criterion])
}

/// The least score and the number of pairings that have it. For up to about 20 entrants.
pub(crate) fn brute_force(entrants: &[Entrant]) -> (Score, usize) {
    fn solve(entrants: &[Entrant], waiting: u32, known: &mut HashMap<u32, (Score, usize)>) -> (Score, usize) {
        if let Some(&answer) = known.get(&waiting) {
            return answer;
        }
        let a = waiting.trailing_zeros() as usize;
        let (mut least, mut ways) = ([i128::MAX; 5], 0);
        for b in (a + 1..32).filter(|b| waiting >> b & 1 == 1) {
            let (rest, count) = solve(entrants, waiting ^ (1 << a) ^ (1 << b), known);
            let score = add(rest, table_score(entrants, a, b));
            if score < least {
                (least, ways) = (score, 0);
            }
            ways += if score == least { count } else { 0 };
        }
        known.insert(waiting, (least, ways));
        (least, ways)
    }
    solve(entrants, (1 << entrants.len().next_multiple_of(2)) - 1, &mut HashMap::from([(0, ([0; 5], 1))]))
}

/// The least score by rustworkx on the complete graph. Each criterion's total must be under 2^24.
pub(crate) fn full_blossom(entrants: &[Entrant]) -> Score {
    let size = entrants.len().next_multiple_of(2);
    let edges = (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b))).map(|(a, b)| {
        let packed = table_score(entrants, a, b).iter().fold(0, |packed, part| (packed << 24) + part);
        (a as u32, b as u32, (1i128 << 100) - packed)
    });
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matching) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    matching.into_iter().map(|(a, b)| table_score(entrants, a.min(b), a.max(b))).fold([0; 5], add)
}

pub(crate) fn score(entrants: &[Entrant], pairing: &Pairing) -> Score {
    let cost = cost(entrants, pairing);
    let (rematches, gaps) = (cost.rematches as i128, cost.squared_gaps as i128);
    [rematches, cost.earlier_byes.into(), cost.bye_points.into(), gaps, cost.gap_heights.into()]
}

fn levels(entrants: &[Entrant], pairing: &Pairing) -> Vec<[u32; 2]> {
    pairing.tables.iter().map(|table| table.entrants.map(|entrant| entrants[entrant].points)).collect()
}

/// Pairs the field, and checks all that is promised of the result except that it is the best.
pub(crate) fn checked_pair(entrants: &[Entrant], draw: &mut Draw) -> Pairing {
    let pairing = pair(entrants, draw);

    let mut seated: Vec<usize> = pairing.tables.iter().flat_map(|table| table.entrants).collect();
    seated.extend(pairing.bye.map(|bye| bye.entrant));
    seated.sort_unstable();
    assert!(seated.into_iter().eq(0..entrants.len()), "everyone is seated once");

    let levels = levels(entrants, &pairing);
    assert!(levels.is_sorted_by(|above, below| above >= below), "tables run from the top down");
    for (table, [high, low]) in pairing.tables.iter().zip(levels) {
        assert!(high >= low);
        assert_eq!(table.gap.is_some(), high != low);
        assert_eq!(table.rematch, have_met(entrants, table.entrants[0], table.entrants[1]));
    }
    check_reasons(entrants, &pairing, draw);
    pairing
}

/// Holds each reason against a pairing of the same field in which nobody has met.
fn check_reasons(entrants: &[Entrant], pairing: &Pairing, draw: &mut Draw) {
    let strangers: Vec<_> = entrants.iter().map(|entrant| Entrant { met: Vec::new(), ..*entrant }).collect();
    let unhindered = pair(&strangers, draw);

    let mut by_parity: HashMap<[u32; 2], usize> = HashMap::new();
    for levels in levels(entrants, &unhindered) {
        *by_parity.entry(levels).or_default() += 1;
    }
    for (table, levels) in pairing.tables.iter().zip(levels(entrants, pairing)) {
        let left = by_parity.entry(levels).or_default();
        if let Some(reason) = table.gap {
            assert_eq!(reason, if *left > 0 { GapReason::OddGroup } else { GapReason::AvoidsRematch });
            *left = left.saturating_sub(1);
        }
    }

    let Some(bye) = pairing.bye else { return };
    let resting = &entrants[bye.entrant];
    let lower: Vec<_> = entrants.iter().filter(|other| other.points < resting.points).collect();
    let fewest_byes = entrants.iter().all(|other| other.byes >= resting.byes);
    assert!(match bye.reason {
        ByeReason::LowestPoints => fewest_byes && lower.is_empty(),
        ByeReason::LowestWithFewestByes =>
            fewest_byes && !lower.is_empty() && lower.iter().all(|other| other.byes > resting.byes),
        ByeReason::AvoidsRematch => score(entrants, pairing)[1..3] > score(entrants, &unhindered)[1..3],
    });
}
