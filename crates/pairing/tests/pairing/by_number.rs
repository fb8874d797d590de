//! Pairing by start number: each rule, then brute force and the largest fields.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundcall_pairing::{ByNumber, ByeReason, Entrant, GapReason, NumberedPairing, Order, cost, pair, pair_by_number};

use crate::fields::{cliques, draw, meet, played, strangers};

const FOLD: ByNumber = ByNumber { order: Order::Fold, spread_byes: false };
const HALVES: ByNumber = ByNumber { order: Order::Halves, ..FOLD };
const RANDOM: ByNumber = ByNumber { order: Order::Random, ..FOLD };
const SPREAD: ByNumber = ByNumber { spread_byes: true, ..FOLD };

/// Rematches, the bye's byes, points and number, squared gaps, gap heights and departures.
type Score = [u128; 7];

fn have_met(entrants: &[Entrant], a: usize, b: usize) -> bool {
    entrants[a].met.contains(&b) || entrants[b].met.contains(&a)
}

fn bye_score(entrants: &[Entrant], rules: ByNumber, entrant: usize) -> Score {
    let Entrant { points, byes, .. } = entrants[entrant];
    [0, if rules.spread_byes { byes.into() } else { 0 }, points.into(), entrant as u128, 0, 0, 0]
}

fn table_score(entrants: &[Entrant], planned: &[Option<usize>], [a, b]: [usize; 2]) -> Score {
    let [x, y] = [a, b].map(|entrant| u128::from(entrants[entrant].points));
    let departs = planned.get(a).is_some_and(|&opponent| opponent != Some(b));
    [have_met(entrants, a, b).into(), 0, 0, 0, x.abs_diff(y).pow(2), if x == y { 0 } else { x.max(y) }, departs.into()]
}

fn add(a: Score, b: Score) -> Score {
    std::array::from_fn(|at| a[at] + b[at])
}

fn due_bye(entrants: &[Entrant], rules: ByNumber) -> Option<usize> {
    (0..entrants.len()).min_by_key(|&entrant| bye_score(entrants, rules, entrant)).filter(|_| entrants.len() % 2 == 1)
}

/// Each entrant's opponent by the rulebook's steps. Empty for a random order.
fn planned(entrants: &[Entrant], rules: ByNumber) -> Vec<Option<usize>> {
    if rules.order == Order::Random {
        return Vec::new();
    }
    let bye = due_bye(entrants, rules);
    let mut playing: Vec<usize> = (0..entrants.len()).filter(|&entrant| Some(entrant) != bye).collect();
    playing.sort_by_key(|&entrant| u32::MAX - entrants[entrant].points);
    let (mut tables, mut down) = (Vec::new(), None);
    for group in playing.chunk_by(|&a, &b| entrants[a].points == entrants[b].points) {
        let mut top = group.to_vec();
        tables.extend(down.take().map(|entrant| (entrant, top.remove(0))));
        down = (top.len() % 2 == 1).then(|| top.remove(top.len() / 2));
        let mut bottom = top.split_off(top.len() / 2);
        if rules.order == Order::Fold {
            bottom.reverse();
        }
        tables.extend(top.into_iter().zip(bottom));
    }
    let mut opponents = vec![None; entrants.len()];
    for (a, b) in tables {
        (opponents[a], opponents[b]) = (Some(b), Some(a));
    }
    opponents
}

fn brute_force(entrants: &[Entrant], rules: ByNumber) -> Score {
    let planned = planned(entrants, rules);
    let mut best = vec![Score::default(); 1 << entrants.len()];
    for set in 1..best.len() {
        let members = (0..entrants.len()).filter(|entrant| set >> entrant & 1 == 1);
        let a = set.trailing_zeros() as usize;
        let with_table = |b: usize| add(best[set ^ 1 << a ^ 1 << b], table_score(entrants, &planned, [a, b]));
        let with_bye = |b: usize| add(best[set ^ 1 << b], bye_score(entrants, rules, b));
        let least =
            if set.count_ones() % 2 == 1 { members.map(with_bye).min() } else { members.skip(1).map(with_table).min() };
        best[set] = least.expect("the set is not empty");
    }
    best[best.len() - 1]
}

/// Pairs, checks everything that the round says about itself, and scores it.
fn checked(entrants: &[Entrant], rules: ByNumber, stream: u64) -> (NumberedPairing, Score) {
    let round = pair_by_number(entrants, rules, &mut draw(stream));
    let planned = planned(entrants, rules);
    let points = |entrant: usize| i64::from(entrants[entrant].points);
    let mut seated = tables(&round).concat();
    let mut total = Score::default();
    assert_eq!(round.departs.len(), round.pairing.tables.len());
    assert!(tables(&round).is_sorted_by_key(|&[a, b]| (-points(a), -points(b), a.min(b))));
    for (table, &departs) in round.pairing.tables.iter().zip(&round.departs) {
        let score = table_score(entrants, &planned, table.entrants);
        assert_eq!([table.rematch, table.gap.is_some(), departs], [0, 4, 6].map(|at| score[at] > 0));
        assert!(table.entrants.is_sorted_by_key(|&entrant| (-points(entrant), entrant)));
        assert!(departs || rules.order == Order::Random || table.gap != Some(GapReason::AvoidsRematch));
        total = add(total, score);
    }
    if let Some(bye) = round.pairing.bye {
        assert_eq!(bye.reason == ByeReason::AvoidsRematch, Some(bye.entrant) != due_bye(entrants, rules));
        total = add(total, bye_score(entrants, rules, bye.entrant));
        seated.push(bye.entrant);
    }
    seated.sort_unstable();
    assert!(seated.into_iter().eq(0..entrants.len()));
    (round, total)
}

fn tables(round: &NumberedPairing) -> Vec<[usize; 2]> {
    round.pairing.tables.iter().map(|table| table.entrants).collect()
}

fn paired(entrants: &[Entrant], rules: ByNumber) -> Vec<[usize; 2]> {
    tables(&checked(entrants, rules, 0).0)
}

fn bye(entrants: &[Entrant], rules: ByNumber) -> (usize, ByeReason) {
    checked(entrants, rules, 0).0.pairing.bye.map(|bye| (bye.entrant, bye.reason)).expect("the field is odd")
}

#[test]
fn b3_a_score_group_folds_first_with_last() {
    assert_eq!(paired(&strangers([0, 5, 5, 0, 5, 5]), FOLD), [[1, 5], [2, 4], [0, 3]]);
}

#[test]
fn b3_the_top_half_can_meet_the_bottom_half() {
    assert_eq!(paired(&strangers([5, 5, 5, 5, 5, 0]), HALVES), [[0, 3], [1, 4], [2, 5]]);
}

#[test]
fn b3_the_middle_team_goes_down_to_the_smallest_number() {
    assert_eq!(paired(&strangers([0, 5, 5, 5, 0, 0]), FOLD), [[1, 3], [2, 0], [4, 5]]);
}

#[test]
fn b3_round_one_may_be_random() {
    let mut counts = [0; 5];
    for stream in 0..600 {
        let (round, _) = checked(&strangers([0; 5]), RANDOM, stream);
        assert_eq!(round.pairing.bye.unwrap().entrant, 0);
        counts[tables(&round)[0][1]] += 1;
    }
    assert!(counts[2..].iter().all(|count| (160..240).contains(count)), "{counts:?}");
}

#[test]
fn b4_a_rematch_is_avoided_keeping_the_most_tables() {
    let mut entrants = strangers([5; 8]);
    meet(&mut entrants, 0, 7);
    let mut rounds: Vec<_> = (0..200).map(|stream| checked(&entrants, FOLD, stream)).collect();
    assert!(rounds.iter().all(|(_, score)| *score == [0, 0, 0, 0, 0, 0, 2]));
    rounds.sort_by_key(|(round, _)| tables(round));
    rounds.dedup();
    assert_eq!(rounds.len(), 6, "the draw can pick any best pairing");
}

#[test]
fn b4_a_rematch_that_cannot_be_avoided_is_marked() {
    let (round, score) = checked(&cliques(4, 4, |_| 5), FOLD, 0);
    assert_eq!((tables(&round), score[0]), (vec![[0, 3], [1, 2]], 2));
}

#[test]
fn b4_the_bye_moves_only_to_avoid_a_rematch() {
    let mut entrants = strangers([0, 0, 5]);
    meet(&mut entrants, 1, 2);
    assert_eq!(bye(&entrants, FOLD), (1, ByeReason::AvoidsRematch));
}

#[test]
fn b5_the_bye_goes_to_the_lowest_score_then_the_smallest_number() {
    for rules in [FOLD, HALVES, RANDOM, SPREAD] {
        assert_eq!(bye(&strangers([5, 0, 2, 0, 0]), rules), (1, ByeReason::LowestPoints));
    }
}

#[test]
fn b5_a_second_bye_is_allowed_unless_byes_are_spread() {
    let mut entrants = strangers([10, 5, 7]);
    entrants[1].byes = 1;
    assert_eq!(bye(&entrants, FOLD), (1, ByeReason::LowestPoints));
    assert_eq!(bye(&entrants, SPREAD), (2, ByeReason::LowestWithFewestByes));
}

#[test]
fn a_draw_repeats_whatever_was_paired_before() {
    let entrants = cliques(41, 4, |entrant| entrant as u32 / 6);
    let first = checked(&entrants, FOLD, 3);
    checked(&cliques(60, 5, |entrant| entrant as u32 * 70_000_000), FOLD, 0);
    assert_eq!(checked(&entrants, FOLD, 3), first);
}

#[test]
fn the_largest_exact_field_with_the_largest_numbers_does_not_overflow() {
    for size in [255, 256] {
        let entrants = cliques(size, 130, |entrant| if entrant < 130 { entrant as u32 } else { u32::MAX });
        let (round, _) = checked(&entrants, FOLD, 0);
        assert!(round.pairing.proven_best);
        let [found, best] = [round.pairing, pair(&entrants, &mut draw(0))].map(|pairing| cost(&entrants, &pairing));
        assert_eq!(found, best);
    }
}

#[test]
fn a_large_field_has_the_least_gaps_and_keeps_most_tables() {
    let mut entrants = played(600, 7, &mut draw(0));
    for (a, b) in planned(&entrants, FOLD).into_iter().enumerate().step_by(40) {
        meet(&mut entrants, a, b.unwrap());
    }
    let (round, score) = checked(&entrants, FOLD, 0);
    assert!(!round.pairing.proven_best && score[6] < 75, "{score:?}");
    assert_eq!(cost(&entrants, &round.pairing), cost(&entrants, &pair(&entrants, &mut draw(0))));
}

#[test]
fn the_largest_event_is_paired_without_rematches() {
    assert!(checked(&strangers(vec![0; 65_536]), FOLD, 0).0.pairing.proven_best);
    let entrants =
        cliques(65_535, 4, |entrant| if entrant < 2_000 { entrant as u32 } else { entrant as u32 / 40 * 40 });
    for rules in [FOLD, RANDOM] {
        let (round, score) = checked(&entrants, rules, 0);
        assert_eq!((score[0], round.pairing.bye.unwrap().entrant, round.pairing.proven_best), (0, 0, false));
    }
}

fn any_rules() -> impl Strategy<Value = ByNumber> {
    (prop::sample::select(&[Order::Fold, Order::Halves, Order::Random]), any::<bool>())
        .prop_map(|(order, spread_byes)| ByNumber { order, spread_byes })
}

fn any_field() -> impl Strategy<Value = Vec<Entrant>> {
    (prop::sample::select(&[1, 2, 5, u32::MAX]), 0..20usize).prop_flat_map(|(levels, most_listed)| {
        let entrant = (0..levels, 0..3u32, prop::collection::vec(0..15usize, 0..=most_listed));
        prop::collection::vec(entrant.prop_map(|(points, byes, met)| Entrant { points, byes, met }), 0..=14)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn b4_small_fields_match_brute_force(entrants in any_field(), rules in any_rules(), stream: u64) {
        let (round, score) = checked(&entrants, rules, stream);
        prop_assert!(round.pairing.proven_best);
        prop_assert_eq!(score, brute_force(&entrants, rules));
    }
}
