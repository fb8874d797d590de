//! The largest and most awkward fields.

use roundcall_pairing::{ByeReason, cost};

use crate::fields::{cliques, draw, meet, played, strangers};
use crate::oracles::checked_pair;

#[test]
fn the_largest_event_is_paired_exactly() {
    let pairing = checked_pair(&played(65_535, 6, &mut draw(0)), &mut draw(1));
    assert!(pairing.proven_best);
    assert_eq!(pairing.rematches(), 0);
}

#[test]
fn thousands_of_separate_runs_are_paired_exactly() {
    // Walls of six, and between them two who have met.
    let entrants = cliques(16_000, 2, |index| (index / 8 * 2 + usize::from(index % 8 >= 6)) as u32);
    let pairing = checked_pair(&entrants, &mut draw(0));
    assert!(pairing.proven_best);
    assert_eq!((pairing.rematches(), cost(&entrants, &pairing).squared_gaps), (0, 4_000));
}

#[test]
fn a_run_too_large_to_solve_is_paired_well_but_not_proven() {
    let entrants = cliques(4_000, 2, |index| index as u32);
    let pairing = checked_pair(&entrants, &mut draw(0));
    assert!(!pairing.proven_best);
    assert_eq!(pairing.rematches(), 0);
    // At best everyone plays the entrant two places away, which costs 8,000.
    let squared_gaps = cost(&entrants, &pairing).squared_gaps;
    assert!(squared_gaps < 8_400, "{squared_gaps} is over 5% from the best");
}

#[test]
fn the_fallback_avoids_rematches_and_keeps_the_bye_where_it_is_due() {
    let entrants = cliques(6_401, 65, |index| index as u32);
    let pairing = checked_pair(&entrants, &mut draw(0));
    assert!(!pairing.proven_best);
    assert_eq!(pairing.rematches(), 0);
    assert_eq!(pairing.bye.map(|bye| bye.reason), Some(ByeReason::LowestPoints));
}

#[test]
fn someone_who_has_met_a_whole_large_field_gets_the_bye() {
    let mut entrants = strangers((0..5_001).map(|index| index % 7));
    for other in (0..entrants.len()).filter(|&other| other != 3) {
        meet(&mut entrants, 3, other);
    }
    for stream in 0..4 {
        let pairing = checked_pair(&entrants, &mut draw(stream));
        assert_eq!((pairing.rematches(), pairing.bye.map(|bye| bye.entrant)), (0, Some(3)));
    }
}

#[test]
fn the_largest_run_with_the_largest_numbers_does_not_overflow() {
    let mut entrants = strangers((0..1_023).map(|index| if index < 2 { u32::MAX } else { 0 }));
    meet(&mut entrants, 0, 1);
    for (index, entrant) in entrants.iter_mut().enumerate() {
        entrant.byes = u32::MAX - index as u32;
    }
    // With this many opponents for one entrant no group is a wall, so the whole field is one run.
    entrants[2].met = (3..600).collect();
    let pairing = checked_pair(&entrants, &mut draw(0));
    assert!(pairing.proven_best);
    assert_eq!((pairing.rematches(), pairing.bye.map(|bye| bye.entrant)), (0, Some(1_022)));
}
