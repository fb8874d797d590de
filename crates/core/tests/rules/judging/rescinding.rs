//! Rescinding reverses a penalty's effects, or is refused. Section 1.3.1.3.

use roundcall_core::record::Intervention;
use roundcall_core::{Command, EntrantState, Refusal, System, Tournament};

use crate::event::{Event, TWO_TABLES, begin, undo};

fn rescind(penalty: u32) -> Command {
    command!(rescind, penalty: penalty, reason: "Wrong player")
}

fn state(event: &Event, name: &str) -> EntrantState {
    event.state_of(event.entrant(name))
}

#[test]
fn rescinding_a_game_loss_takes_the_result_that_is_chosen() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.penalize("Asha", "game-loss");
    event.record("1 Asha 1-2");
    event.must(command!(rescind, penalty: 1, reason: "Wrong player", result: "1-1"));
    assert_eq!(event.result_of(1, "Asha"), "1-1");
    assert_eq!(event.refusal(command!(rescind, penalty: 1, reason: "Again", result: "2-0")), Refusal::AlreadyRescinded);
}

#[test]
fn a_bracket_that_has_gone_on_takes_nobody_back_and_says_so() {
    let mut event = Event::vanguard().system(System::SingleElimination).with_field_of(8);
    event.play_to_form(1, "");
    event.penalize("P1", "disqualification");
    let begun = event.must(begin(2));
    assert_eq!(event.refusal(rescind(1)), Refusal::NoSeatLeft { name: "P1".into() });

    let mut left_out = event.clone();
    left_out.must(command!(rescind, penalty: 1, reason: "Wrong player", stay_out: true));
    assert_eq!(state(&left_out, "P1"), EntrantState::Dropped);

    event.must(undo(begun));
    event.must(rescind(1));
    assert_eq!(state(&event, "P1"), EntrantState::In);
}

#[test]
fn rescinding_both_of_two_disqualifications_brings_back_the_player_and_the_match_in_either_order() {
    for order in [[1, 2], [2, 1]] {
        let mut event = Event::vanguard().after(TWO_TABLES);
        event.penalize("Asha", "disqualification");
        event.penalize("Asha", "disqualification");
        event.must(rescind(order[0]));
        assert_eq!((state(&event, "Asha"), event.result_of(1, "Asha")), (EntrantState::Disqualified, "loss".into()));
        event.must(rescind(order[1]));
        assert_eq!((state(&event, "Asha"), event.result_of(1, "Asha")), (EntrantState::In, "v".into()));
    }
}

#[test]
fn so_does_rescinding_those_of_both_players_at_a_table() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "disqualification");
    event.penalize("Bruno", "disqualification");
    event.must(rescind(1));
    assert_eq!(event.result_of(1, "Asha"), "win");
    event.must(rescind(2));
    assert_eq!((event.still_in(), event.result_of(1, "Asha")), ("Asha, Bruno, Cato, Dita".into(), "v".into()));
}

#[test]
fn the_record_says_that_a_ruling_changed_a_result_and_keeps_its_reason_private() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "match-loss");
    event.record("1 Cato win");
    event.must(command!(rescind, penalty: 1, reason: "Wrong player", result: "win"));
    let corrected = event.correct("1 Cato loss");
    event.must(undo(corrected));
    event.must(command!(close));
    let found = Tournament::record(&event).unwrap().verify(None).interventions;
    assert_eq!(found[1], Intervention::Ruled { round: 1, table: 1 });
    assert_eq!(found[3], Intervention::CorrectionUndone { round: 1, table: 2 });
}

#[test]
fn a_correction_cannot_take_a_game_loss_away() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.penalize("Asha", "game-loss");
    event.record("1 Asha 1-2");
    assert_eq!(
        event.refusal(event.correction("1 Asha 2-0", "Misread")),
        Refusal::ScoreIgnoresGameLoss { name: "Asha".into() }
    );
}

#[test]
fn a_game_loss_is_not_spent_on_a_match_that_the_opponent_has_lost_by_penalty() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.penalize("Asha", "match-loss");
    event.penalize("Bruno", "game-loss");
    assert!(event.awaits_a_match(&event.penalties()[1]));
}
