//! Appeals across rounds, and who may dispose of one. Section 1.2.3.

use roundcall_core::Refusal;
use roundcall_core::judging::calls::CallStage;

use crate::event::{Event, TWO_TABLES, begin, undo};

fn seen_by_asha(event: &Event) -> Vec<CallStage> {
    event.calls_of(event.entrant("Asha")).map(|call| call.stage).collect()
}

/// Asha has appealed a match loss, and round 2 has begun.
fn appealed_a_round_ago() -> Event {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "match-loss");
    event.must(command!(appeal, entrant: 1, penalty: 1));
    event.play_to_form(1, "");
    event.must(begin(2));
    event
}

#[test]
fn an_appeal_and_its_decision_stay_in_view_in_later_rounds() {
    let mut event = appealed_a_round_ago();
    assert_eq!(seen_by_asha(&event), [CallStage::Appealed]);
    event.must(command!(decide_appeal, call: 1, upheld: true, ruling: "It stands"));
    assert_eq!(seen_by_asha(&event), [CallStage::Final]);
}

#[test]
fn a_penalty_given_between_rounds_can_be_appealed_once_it_takes_effect() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    event.penalize("Asha", "match-loss");
    event.must(begin(2));
    assert!(event.can_appeal(&event.penalties()[0]));
    event.by_player("Asha").must(command!(appeal, penalty: 1));
    assert!(!event.can_appeal(&event.penalties()[0]));
}

#[test]
fn overruling_takes_the_result_of_a_match_that_can_no_longer_be_played() {
    let mut event = appealed_a_round_ago();
    let judge = event.appoint("appeals-judge");
    let overrule = command!(decide_appeal, call: 1, upheld: false, ruling: "No infraction");
    assert_eq!(event.by(&judge).refusal(overrule), Refusal::ResultNeeded { round: 1, table: 1 });
    let uphold = command!(decide_appeal, call: 1, upheld: true, ruling: "It stands", result: "win");
    assert_eq!(event.refusal(uphold), Refusal::ResultNotForThis);
    event.must(command!(decide_appeal, call: 1, upheld: false, ruling: "No infraction", result: "win"));
    assert_eq!(event.result_of(1, "Asha"), "win");
}

#[test]
fn rescinding_a_penalty_grants_its_appeal_without_telling_the_reason() {
    let mut event = appealed_a_round_ago();
    event.must(command!(rescind, penalty: 1, reason: "The judge was new", result: "win"));
    let word = event.calls()[0].final_word.clone().unwrap();
    assert_eq!((word.upheld, &*word.ruling), (false, ""));
    assert_eq!(event.refusal(command!(decide_appeal, call: 1, upheld: true, ruling: "So")), Refusal::RulingIsFinal);
}

#[test]
fn nobody_below_the_head_judge_disposes_of_an_appeal_against_themselves() {
    for role in ["judge", "appeals-judge"] {
        let mut event = Event::vanguard().after(TWO_TABLES);
        let judge = event.appoint(role);
        event.by(&judge).penalize("Asha", "warning");
        let appeal = event.must(command!(appeal, entrant: 1, penalty: 1));
        assert_eq!(event.refusal(undo(appeal)), Refusal::NotAllowed);
        assert_eq!(event.refusal(command!(decide_appeal, call: 1, upheld: true, ruling: "So")), Refusal::NotAllowed);
    }
}

#[test]
fn an_appeal_that_was_undone_can_be_made_again() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "warning");
    let appeal = event.by_player("Asha").must(command!(appeal, penalty: 1));
    event.by_owner().must(undo(appeal));
    assert!(event.can_appeal(&event.penalties()[0]));
    event.by_player("Asha").must(command!(appeal, penalty: 1));
    assert_eq!(seen_by_asha(&event), [CallStage::Withdrawn, CallStage::Appealed]);
}

#[test]
fn a_deck_check_whose_penalty_is_under_appeal_cannot_be_undone() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.must(command!(start_deck_check, table: 1));
    let penalty = serde_json::json!({ "entrant": 1, "infraction": "marked-cards" });
    let finished = event.must(command!(finish_deck_check, check: 1, penalty: penalty));
    event.must(command!(appeal, entrant: 1, penalty: 1));
    assert_eq!(event.refusal(undo(finished)), Refusal::ChangedSince);
}

#[test]
fn nor_do_they_undo_the_final_word() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let judge = event.appoint("appeals-judge");
    event.by(&judge).penalize("Asha", "match-loss");
    event.by_owner().must(command!(appeal, entrant: 1, penalty: 1));
    let decided = event.must(command!(decide_appeal, call: 1, upheld: false, ruling: "No infraction", seconds: 300));
    assert_eq!(event.notes(roundcall_core::MatchId(1)).extension.seconds, 300);
    assert_eq!(event.by(&judge).refusal(undo(decided)), Refusal::NotAllowed);
}
