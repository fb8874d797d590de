//! Each criterion and each reason, by example.

use roundcall_pairing::{Bye, ByeReason, Cost, Entrant, GapReason, Pairing, cost, pair};

use crate::fields::{cliques, draw, meet, strangers};
use crate::oracles::checked_pair;

fn field(points: &[u32], meetings: &[(usize, usize)]) -> Vec<Entrant> {
    let mut entrants = strangers(points.iter().copied());
    for &(a, b) in meetings {
        meet(&mut entrants, a, b);
    }
    entrants
}

/// Pairings from many draws, so that no example passes by luck.
fn pairings(entrants: &[Entrant]) -> impl Iterator<Item = Pairing> {
    (0..30).map(|stream| checked_pair(entrants, &mut draw(stream)))
}

fn tables(pairing: &Pairing) -> Vec<[usize; 2]> {
    pairing.tables.iter().map(|table| table.entrants).collect()
}

fn gaps(pairing: &Pairing) -> Vec<Option<GapReason>> {
    pairing.tables.iter().map(|table| table.gap).collect()
}

fn assert_bye(entrants: &[Entrant], entrant: usize, reason: ByeReason) {
    for pairing in pairings(entrants) {
        assert_eq!(pairing.bye, Some(Bye { entrant, reason }));
    }
}

#[test]
fn nobody_makes_an_empty_round() {
    assert_eq!(pair(&[], &mut draw(0)), Pairing { tables: Vec::new(), bye: None, proven_best: true });
}

#[test]
fn a_lone_entrant_has_the_bye() {
    assert_bye(&field(&[3], &[]), 0, ByeReason::LowestPoints);
}

#[test]
fn any_gap_is_better_than_a_rematch() {
    for pairing in pairings(&field(&[100, 99, 1, 0], &[(0, 1)])) {
        assert_eq!(tables(&pairing), [[0, 2], [1, 3]]);
    }
}

#[test]
fn rematches_that_cannot_be_avoided_are_as_few_as_possible() {
    for pairing in pairings(&field(&[3, 2, 1, 0], &[(0, 1), (0, 2), (0, 3), (2, 3)])) {
        assert_eq!(pairing.rematches(), 1);
    }
}

#[test]
fn a_meeting_counts_if_either_entrant_lists_it() {
    let mut entrants = field(&[1, 1, 0, 0], &[]);
    entrants[1].met = vec![0, 0, 1, 4, usize::MAX];
    for pairing in pairings(&entrants) {
        assert_eq!(gaps(&pairing), [Some(GapReason::AvoidsRematch); 2]);
    }
}

#[test]
fn the_bye_goes_to_the_lowest_points() {
    assert_bye(&field(&[2, 0, 1], &[]), 1, ByeReason::LowestPoints);
}

#[test]
fn a_first_bye_comes_before_a_second() {
    let mut entrants = field(&[2, 0, 1], &[]);
    entrants[1].byes = 1;
    assert_bye(&entrants, 2, ByeReason::LowestWithFewestByes);
}

#[test]
fn the_bye_moves_up_to_avoid_a_rematch() {
    assert_bye(&field(&[2, 1, 0], &[(0, 1)]), 1, ByeReason::AvoidsRematch);
}

#[test]
fn a_second_bye_is_better_than_a_rematch() {
    let mut entrants = field(&[2, 1, 0], &[(0, 2), (1, 2)]);
    entrants[2].byes = 1;
    assert_bye(&entrants, 2, ByeReason::AvoidsRematch);
}

#[test]
fn the_bye_does_not_move_to_close_a_gap() {
    assert_bye(&field(&[9, 1, 0], &[]), 2, ByeReason::LowestPoints);
}

#[test]
fn two_small_gaps_are_better_than_one_large() {
    for pairing in pairings(&field(&[2, 1, 1, 0], &[])) {
        assert_eq!(gaps(&pairing), [Some(GapReason::OddGroup); 2]);
    }
}

#[test]
fn leaders_meet_each_other_where_they_can() {
    // The middle two have met, so they must play either both leaders or both of the last two.
    for pairing in pairings(&field(&[2, 2, 1, 1, 0, 0], &[(2, 3)])) {
        assert_eq!(gaps(&pairing), [None, Some(GapReason::AvoidsRematch), Some(GapReason::AvoidsRematch)]);
    }
}

#[test]
fn a_run_between_two_large_groups_plays_the_lower() {
    let entrants = field(&[[2; 8].as_slice(), &[1; 2], &[0; 8]].concat(), &[(8, 9)]);
    for pairing in pairings(&entrants) {
        assert_eq!(cost(&entrants, &pairing), Cost { squared_gaps: 2, gap_heights: 2, ..Cost::default() });
    }
}

#[test]
fn an_odd_group_explains_only_one_table() {
    for pairing in pairings(&cliques(6, 3, |index| index as u32 / 3)) {
        let [odd, avoids] = [GapReason::OddGroup, GapReason::AvoidsRematch].map(Some);
        assert_eq!(gaps(&pairing), [odd, avoids, avoids]);
    }
}

#[test]
fn each_criterion_outranks_all_later_ones() {
    let none = Cost::default();
    let rising = [
        Cost { gap_heights: u64::MAX, ..none },
        Cost { squared_gaps: 1, ..none },
        Cost { bye_points: 1, ..none },
        Cost { earlier_byes: 1, ..none },
        Cost { rematches: 1, ..none },
    ];
    assert!(rising.is_sorted());
}

#[test]
fn cost_trusts_the_entrants_and_not_the_flags() {
    let pairing = pair(&field(&[0, 0], &[]), &mut draw(0));
    let expected = Cost { rematches: 1, squared_gaps: 9, gap_heights: 5, ..Cost::default() };
    assert_eq!(cost(&field(&[5, 2], &[(0, 1)]), &pairing), expected);
    assert_eq!(cost(&[], &pairing), Cost::default());
}
