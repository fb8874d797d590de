//! Correcting a bracket after later rounds were built on it.

use roundcall_core::{Placement, Refusal, Step};

use crate::event::{begin, pair, publish, undo};
use crate::systems::brackets::{knockout, placed};

#[test]
fn a_correction_says_what_it_would_undo_and_then_keeps_the_other_tables() {
    let mut event = knockout(8);
    event.play_stage();
    let untouched = event.match_of(2, "P2").clone();
    assert_eq!(
        event.refusal(event.correction("1 P8 win", "Slip misread")),
        Refusal::WouldUndo { round: 2, count: 1, tables: vec![1], later: 1, results: 2 }
    );
    event.overturn("1 P8 win");
    assert_eq!(event.seating(2), ["P4 P8", "P2 P3"]);
    assert_eq!(event.match_of(2, "P2"), &untouched);
    assert_eq!((event.rounds().len(), event.next_step()), (2, Step::EnterResults { round: 2 }));
}

#[test]
fn a_correction_that_keeps_the_winner_undoes_nothing() {
    let mut event = knockout(4);
    event.play_stage();
    event.correct("1 P1 1-0");
    assert_eq!(event.champion().unwrap(), "P1");
}

#[test]
fn an_overturned_semifinal_changes_the_final_and_the_match_for_third_place() {
    let mut event = placed(knockout(4), Placement::Seeded, true);
    event.play_stage();
    event.overturn("1 P4 win");
    assert_eq!(event.seating(2), ["P2 P4", "P1 P3"]);
}

#[test]
fn a_correction_that_leaves_one_finalist_withdraws_the_final() {
    let mut event = knockout(4);
    event.play_stage();
    event.overturn("1 P1 double-loss");
    assert_eq!((event.rounds().len(), event.champion()), (1, Some("P2".into())));
}

#[test]
fn someone_who_has_left_forfeits_at_a_mended_table() {
    let mut event = knockout(4);
    event.play_to_form(1, "");
    event.must(begin(2));
    event.drop_out("P2");
    event.overturn("1 P4 win");
    assert_eq!((event.result_of(2, "P4"), event.champion()), ("win".into(), Some("P4".into())));
}

#[test]
fn a_mended_round_that_becomes_a_draft_again_is_drawn_anew() {
    let mut event = knockout(4);
    event.play_to_form(1, "");
    event.must(pair(2));
    let published = event.must(publish(2));
    event.overturn("1 P4 win");
    event.must(undo(published));
    event.correct("1 P1 win");
    assert_eq!(event.next_step(), Step::Redraw { round: 2 });
}

#[test]
fn a_mended_round_gets_a_fresh_clock_unless_another_table_is_playing_by_the_old() {
    let mut event = knockout(8);
    event.play_to_form(1, "");
    event.must(begin(2));
    event.overturn("1 P8 win");
    assert!(event.round(2).unwrap().clock.is_some());
    event.record("2 P2 win");
    event.overturn("1 P1 win");
    assert_eq!(event.round(2).unwrap().clock, None);
}
