//! What the floor has left open when the last result is in.

use roundcall_core::{Attention, Ending, Refusal, System};

use crate::event::{Event, begin, undo};

fn finished() -> Event {
    Event::magic().after("1 Asha 2-1 Bruno").ending(Ending::Rounds { rounds: 1 })
}

#[test]
fn a_proposed_disqualification_and_an_appeal_are_decided_before_closing() {
    let mut event = finished();
    let judge = event.appoint("judge");
    event.by(&judge).penalize("Asha", "disqualification");
    event.penalize("Bruno", "warning");
    event.by_owner().must(command!(appeal, entrant: 2, penalty: 2));
    assert_eq!(event.attention(), [Attention::Appealed { count: 1 }, Attention::Proposed { count: 1 }]);
    assert_eq!(event.refusal(command!(close, dismiss: true)), Refusal::StillToDecide { appeals: 1, proposals: 1 });
    event.must(command!(confirm_penalty, penalty: 1));
    event.must(command!(decide_appeal, call: 1, upheld: true, ruling: "It stands"));
    event.must(command!(close));
    assert_eq!(event.ranking(), "1 Bruno");
}

#[test]
fn calls_and_deck_checks_can_be_dismissed_with_the_closing() {
    let mut event = finished();
    event.by_player("Asha").must(command!(call_judge));
    event.by_owner().must(command!(start_deck_check, table: 1));
    assert_eq!(event.refusal(command!(close)), Refusal::StillOpen { calls: 1, checks: 1, losses: 0, clashes: 0 });
    let closed = event.must(command!(close, dismiss: true));
    assert!(event.unsettled().is_empty() && event.calls()[0].dismissed);
    event.must(undo(closed));
    assert_eq!(event.unsettled().to_dismiss(), 2);
}

#[test]
fn a_match_loss_given_after_the_last_result_can_take_the_match_just_played() {
    let mut event = finished();
    event.penalize("Asha", "match-loss");
    assert!(matches!(event.attention()[..], [Attention::Unserved { round: Some(1), .. }]));
    assert_eq!(event.refusal(command!(close)), Refusal::StillOpen { calls: 0, checks: 0, losses: 1, clashes: 0 });
    event.must(command!(apply_penalty, penalty: 1));
    assert_eq!((event.result_of(1, "Asha"), event.ranking()), ("0-2".into(), "1 Bruno, 2 Asha".into()));
    assert!(event.ignores(command!(apply_penalty, penalty: 1)) && event.attention().is_empty());
}

#[test]
fn rescinding_it_then_gives_back_the_result_that_was_played() {
    let mut event = finished();
    event.penalize("Asha", "match-loss");
    event.must(command!(apply_penalty, penalty: 1));
    event.must(command!(rescind, penalty: 1, reason: "Wrong player"));
    assert_eq!(event.result_of(1, "Asha"), "2-1");
}

#[test]
fn a_loss_that_would_not_change_who_won_holds_nothing_up() {
    let mut event = finished();
    event.penalize("Bruno", "match-loss");
    assert_eq!(event.refusal(command!(apply_penalty, penalty: 1)), Refusal::NothingToTake);
    event.must(command!(close));
}

#[test]
fn applied_to_a_final_it_changes_the_champion() {
    let mut event = Event::vanguard().system(System::SingleElimination).with_field_of(2);
    event.play_to_form(1, "");
    event.penalize("P1", "game-loss");
    event.must(command!(apply_penalty, penalty: 1));
    assert_eq!(event.champion().unwrap(), "P2");
}

#[test]
fn someone_forgotten_is_paired_no_more_and_cannot_come_back() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    event.must(command!(forget, entrant: 1));
    assert_eq!(event.refusal(command!(reinstate, entrant: 1)), Refusal::Forgotten { name: "#1".into() });
    event.must(begin(2));
    assert_eq!(event.still_in(), "Bruno, Cato, Dita");
}

#[test]
fn nor_is_someone_forgotten_while_the_event_was_closed() {
    let mut event = finished();
    event.must(command!(close));
    event.must(command!(forget, entrant: 1));
    event.must(command!(reopen));
    assert_eq!(event.still_in(), "Bruno");
}

#[test]
fn a_game_loss_turns_a_2_1_and_is_listed_where_it_can_turn_nothing() {
    let mut event = finished();
    event.penalize("Asha", "game-loss");
    event.must(command!(apply_penalty, penalty: 1));
    assert_eq!(event.result_of(1, "Asha"), "1-2");
    event.must(command!(rescind, penalty: 1, reason: "Wrong player"));
    assert_eq!(event.result_of(1, "Asha"), "2-1");

    let mut event = Event::magic().after("1 Asha 2-0 Bruno \n 1 Cato bye").ending(Ending::Rounds { rounds: 1 });
    event.penalize("Asha", "game-loss");
    event.penalize("Cato", "match-loss");
    assert_eq!(event.refusal(command!(close)), Refusal::StillOpen { calls: 0, checks: 0, losses: 2, clashes: 0 });
}

#[test]
fn disqualifying_the_winner_after_the_final_can_give_it_to_the_runner_up() {
    let mut event = Event::vanguard().system(System::SingleElimination).with_field_of(2);
    event.play_to_form(1, "");
    event.penalize("P1", "disqualification");
    event.must(command!(apply_penalty, penalty: 1));
    assert_eq!(event.champion().unwrap(), "P2");
}

#[test]
fn a_cut_waits_for_a_proposed_disqualification() {
    let mut event = Event::vanguard().with_field_of(4).top(2);
    event.play_stage();
    let judge = event.appoint("judge");
    event.by(&judge).penalize("P1", "disqualification");
    let refusal = event.by_owner().refusal(command!(fix_cut, by_lot: true));
    assert_eq!(refusal, Refusal::StillToDecide { appeals: 0, proposals: 1 });
}
