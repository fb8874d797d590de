//! `pair` against brute force and against matching on the complete graph.
//!
//! Set `PROPTEST_CASES` for a longer comparison.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundcall_pairing::{Draw, Entrant};

use crate::fields::{draw, meet, played, strangers};
use crate::oracles::{Score, brute_force, checked_pair, full_blossom, score};

/// Score groups from tiny to just over the size of a wall, whose members have mostly met their neighbours.
fn walled(most_met: usize, groups: usize, draw: &mut Draw) -> Vec<Entrant> {
    let mut points = Vec::new();
    let mut level = 0;
    for _ in 0..groups {
        let size = match draw.below(4) {
            0 => 2 * most_met + 3 + draw.below(4),
            1 => most_met + 1 + draw.below(most_met + 2),
            _ => 1 + draw.below(most_met + 1),
        };
        points.extend(vec![level; size]);
        level += [1, 1, 1, 2, 3, 9][draw.below(6)];
    }
    let mut entrants = strangers(points);

    // Cliques force the most tables into the walls, and near neighbours make the most rematches.
    let mut candidates = Vec::new();
    let mut first = 0;
    while first < entrants.len() {
        let end = entrants.len().min(first + 1 + most_met.min(draw.below(3 * most_met)));
        candidates.extend((first..end).flat_map(|a| (a + 1..end).map(move |b| (a, b))));
        first = end;
    }
    candidates.truncate(candidates.len() * draw.below(3));
    for _ in 0..entrants.len() * most_met {
        let a = draw.below(entrants.len());
        candidates.push((a, a + 1 + draw.below(2 * most_met)));
    }
    for (a, b) in candidates {
        let has_room = |entrant: usize| entrants.get(entrant).is_some_and(|entrant| entrant.met.len() < most_met);
        if has_room(a) && has_room(b) && !entrants[a].met.contains(&b) {
            meet(&mut entrants, a, b);
        }
    }

    // Earlier byes for most, so that the next can fall in any group.
    let one_in = [1, 3, entrants.len()][draw.below(3)];
    for entrant in &mut entrants {
        entrant.byes = u32::from(draw.below(one_in) > 0);
    }
    entrants
}

/// Anything that the type allows: lists may be one-sided, and may repeat or name nobody.
fn untidy(points: impl Strategy<Value = u32>, most_listed: usize) -> impl Strategy<Value = Vec<Entrant>> {
    let entrant = (points, 0..3u32, prop::collection::vec(0..19usize, 0..=most_listed));
    prop::collection::vec(entrant.prop_map(|(points, byes, met)| Entrant { points, byes, met }), 0..=18)
}

fn score_of_pair(entrants: &[Entrant], draw: &mut Draw) -> Score {
    let pairing = checked_pair(entrants, draw);
    assert!(pairing.proven_best);
    score(entrants, &pairing)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn small_fields_match_brute_force(entrants in untidy(0..5u32, 6), stream: u64) {
        prop_assert_eq!(score_of_pair(&entrants, &mut draw(stream)), brute_force(&entrants).0);
    }

    #[test]
    fn fields_where_most_have_met_match_brute_force(entrants in untidy(0..5u32, 40), stream: u64) {
        prop_assert_eq!(score_of_pair(&entrants, &mut draw(stream)), brute_force(&entrants).0);
    }

    #[test]
    fn any_points_match_brute_force(entrants in untidy(any::<u32>(), 20), stream: u64) {
        prop_assert_eq!(score_of_pair(&entrants, &mut draw(stream)), brute_force(&entrants).0);
    }

    #[test]
    fn played_events_match_full_blossom(size in 13..90usize, rounds in 1..14usize, stream: u64) {
        let mut draw = draw(stream);
        let entrants = played(size, rounds, &mut draw);
        prop_assert_eq!(score_of_pair(&entrants, &mut draw), full_blossom(&entrants));
    }

    #[test]
    fn fields_with_walls_match_full_blossom(most_met in 1..7usize, groups in 3..13usize, stream: u64) {
        let mut draw = draw(stream);
        for _ in 0..8 {
            let entrants = walled(most_met, groups, &mut draw);
            prop_assert_eq!(score_of_pair(&entrants, &mut draw), full_blossom(&entrants));
        }
    }
}
