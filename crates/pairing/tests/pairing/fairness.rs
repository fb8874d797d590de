//! Seeded counts showing that chance favours nobody.

use std::collections::{BTreeMap, BTreeSet};

use roundcall_pairing::{Entrant, Pairing, pair};

use crate::fields::{cliques, draw, meet, played, strangers};
use crate::oracles::brute_force;

/// Checks that `outcome` takes that many values, about equally often.
fn assert_uniform<T: Ord>(entrants: &[Entrant], values: usize, outcome: impl Fn(&Pairing) -> T) {
    let expected = (6_000 / values).max(30);
    let mut counts = BTreeMap::new();
    for stream in 0..expected * values {
        *counts.entry(outcome(&pair(entrants, &mut draw(stream as u64)))).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), values);

    let expected = expected as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - expected) * (count - expected) / expected).sum();
    let freedom = (values - 1) as f64;
    let four_deviations_over = freedom + 4.0 * (2.0 * freedom).sqrt();
    assert!(chi_squared < four_deviations_over, "chi-squared is {chi_squared} on {freedom} degrees of freedom");
}

fn who_plays_whom(pairing: &Pairing) -> Vec<[usize; 2]> {
    let mut tables: Vec<_> =
        pairing.tables.iter().map(|table| table.entrants).map(|[a, b]| [a.min(b), a.max(b)]).collect();
    tables.sort_unstable();
    tables
}

fn opponent(pairing: &Pairing, entrant: usize) -> Option<usize> {
    let seats: Vec<usize> = pairing.tables.iter().flat_map(|table| table.entrants).collect();
    seats.iter().position(|&seated| seated == entrant).map(|seat| seats[seat ^ 1])
}

fn assert_best_pairings_uniform(entrants: &[Entrant]) {
    assert_uniform(entrants, brute_force(entrants).1, who_plays_whom);
}

#[test]
fn every_first_round_of_a_small_field_is_equally_likely() {
    assert_uniform(&strangers([0; 6]), 15, who_plays_whom);
    assert_uniform(&strangers([0; 7]), 105, who_plays_whom);
}

#[test]
fn a_larger_first_round_favours_no_opponents_and_no_bye() {
    assert_uniform(&strangers([0; 15]), 15, |pairing| opponent(pairing, 0));
    assert_uniform(&strangers([0; 15]), 15 * 14, |pairing| pairing.tables[0].entrants);
    assert_uniform(&strangers([0; 41]), 41, |pairing| pairing.bye.map(|bye| bye.entrant));
}

#[test]
fn table_and_side_are_drawn_evenly() {
    assert_uniform(&strangers([0; 4]), 24, |pairing| [pairing.tables[0].entrants, pairing.tables[1].entrants]);
}

#[test]
fn best_pairings_of_a_small_field_are_equally_likely() {
    let mut entrants = strangers([2, 2, 1, 1, 1, 1, 1, 0, 0]);
    for (a, b) in [(0, 1), (0, 2), (2, 3), (3, 4), (2, 4), (6, 7)] {
        meet(&mut entrants, a, b);
    }
    assert_best_pairings_uniform(&entrants);
}

#[test]
fn repairs_leave_no_trace() {
    let mut entrants = strangers([2, 2, 2, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]);
    for (a, b) in [(0, 1), (0, 3), (0, 4), (3, 4), (3, 5), (4, 5), (5, 6), (7, 9), (8, 9), (9, 10), (9, 11), (10, 11)] {
        meet(&mut entrants, a, b);
    }
    entrants[12].byes = 1;
    entrants[13].byes = 1;
    assert_best_pairings_uniform(&entrants);
}

#[test]
fn anyone_in_a_large_group_may_be_drawn_against_a_run() {
    let entrants = cliques(302, 2, |index| u32::from(index < 2));
    assert_uniform(&entrants, 300, |pairing| opponent(pairing, 0));
}

#[test]
fn pairings_that_no_swap_connects_are_equally_likely() {
    // Only neighbours in a ring are strangers, so there are two pairings and they share no table.
    let mut entrants = strangers([0; 14]);
    for (index, entrant) in entrants.iter_mut().enumerate() {
        entrant.met = (2..13).map(|step| (index + step) % 14).collect();
    }
    assert_uniform(&entrants, 2, who_plays_whom);
}

#[test]
fn every_best_pairing_of_a_played_event_can_be_drawn() {
    for stream in 0..300 {
        let mut draw = draw(stream);
        let entrants = played(13 + draw.below(4), 4 + draw.below(3), &mut draw);
        let (_, best_pairings) = brute_force(&entrants);
        let mut seen = BTreeSet::new();
        let all_seen = (0..40 * best_pairings).any(|_| {
            seen.insert(who_plays_whom(&pair(&entrants, &mut draw)));
            seen.len() == best_pairings
        });
        assert!(all_seen, "event {stream} gave {} of {best_pairings}", seen.len());
    }
}
