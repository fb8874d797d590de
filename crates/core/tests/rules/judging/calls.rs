//! Calls for a judge, and appeals. Section 1.2.3.

use roundcall_core::judging::calls::time_earned;
use roundcall_core::{MatchId, Refusal};

use crate::event::{Event, TWO_TABLES, at, undo};

fn called() -> Event {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.at("10:00").by_player("Asha").must(command!(call_judge));
    event.by_owner();
    event
}

#[test]
fn a_table_is_queued_once_and_the_first_judge_to_claim_it_has_it() {
    let mut event = called();
    let [first, second] = ["judge", "judge"].map(|role| event.appoint(role));
    event.by_player("Bruno").must(command!(call_judge));
    event.by(&first).must(command!(call_judge, table: 1));
    assert_eq!(event.calls().len(), 1);
    event.by(&first).must(command!(claim_call, call: 1));
    assert_eq!(event.by(&second).refusal(command!(claim_call, call: 1)), Refusal::CallTaken);
    assert_eq!(event.by_player("Asha").refusal(command!(withdraw_call, call: 1)), Refusal::CallTaken);
}

#[test]
fn a_ruling_of_over_a_minute_is_offered_whole_minutes() {
    assert_eq!(["09:59", "10:01", "10:01:01", "10:03"].map(|now| time_earned(at("10:00"), at(now))), [0, 0, 120, 180]);
}

#[test]
fn a_ruling_gives_its_time_unless_the_table_has_finished() {
    let (mut playing, mut finished) = (called(), called());
    finished.record("1 Asha win");
    let given = [&mut playing, &mut finished].map(|event| {
        event.must(command!(close_call, call: 1, ruling: "It resolves", seconds: 120));
        (event.notes(MatchId(1)).extension.seconds, event.calls()[0].time_lapsed)
    });
    assert_eq!(given, [(120, false), (0, true)]);
}

#[test]
fn an_appeal_follows_a_ruling_and_its_answer_is_final() {
    let (mut event, appeal) = (called(), command!(appeal, call: 1));
    let decision = command!(decide_appeal, call: 1, upheld: true, ruling: "It does");
    assert_eq!(event.by_player("Bruno").refusal(appeal.clone()), Refusal::NoRulingYet);
    event.by_owner().must(command!(close_call, call: 1, ruling: "It resolves"));
    assert_eq!(event.refusal(decision.clone()), Refusal::NotAppealed);
    assert_eq!(event.by_player("Cato").refusal(appeal.clone()), Refusal::UnknownCall);
    event.by_player("Bruno").must(appeal.clone());
    event.by_owner().must(decision);
    assert_eq!(event.by_player("Asha").refusal(appeal), Refusal::RulingIsFinal);
}

#[test]
fn a_penalty_under_appeal_is_out_of_its_judges_hands() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let judge = event.appoint("judge");
    let given = event.by(&judge).penalize("Asha", "warning");
    assert_eq!(event.by_player("Bruno").refusal(command!(appeal, penalty: 1)), Refusal::UnknownPenalty);
    event.by_player("Asha").must(command!(appeal, penalty: 1));
    assert_eq!(event.by(&judge).refusal(undo(given)), Refusal::ChangedSince);
}

#[test]
fn overruling_an_appealed_penalty_rescinds_it_and_upholding_it_does_not() {
    for upheld in [true, false] {
        let mut event = Event::vanguard().after(TWO_TABLES);
        let judge = event.appoint("appeals-judge");
        event.penalize("Asha", "match-loss");
        event.by_player("Asha").must(command!(appeal, penalty: 1));
        event.by(&judge).must(command!(decide_appeal, call: 1, upheld: upheld, ruling: "So"));
        assert_eq!((event.penalties()[0].stands(), event.match_of(1, "Asha").is_open()), (upheld, !upheld));
    }
}

#[test]
fn a_spectators_report_stops_no_play_until_a_judge_takes_it_up() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.at("10:00").must(command!(call_judge, table: 1, spectator: true));
    assert_eq!(event.calls_of(event.entrant("Asha")).count(), 0);
    event.at("10:04").must(command!(claim_call, call: 1));
    assert_eq!(event.calls()[0].since, at("10:04"));
}

#[test]
fn an_open_call_follows_its_caller_to_their_new_table_after_a_redo() {
    let mut event = called();
    event.mend(mending!(redo));
    let table = event.match_of(1, "Asha").id;
    assert_ne!(table, MatchId(1));
    assert_eq!(event.match_of_call(&event.calls()[0]).map(|one| one.id), Some(table));
    event.must(command!(close_call, call: 1, ruling: "It resolves", seconds: 120));
    assert_eq!(event.notes(table).extension.seconds, 120);
}

#[test]
fn an_appealed_penalty_is_not_among_the_opponents_calls() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "warning");
    event.by_player("Asha").must(command!(appeal, penalty: 1));
    assert_eq!(["Asha", "Bruno"].map(|name| event.calls_of(event.entrant(name)).count()), [1, 0]);
}

#[test]
fn an_open_call_from_the_last_round_does_not_swallow_a_new_one() {
    let mut event = called();
    event.play_to_form(1, "");
    event.must(crate::event::begin(2));
    event.by_player("Asha").must(command!(call_judge, note: "Another question"));
    let calls: Vec<_> = event.calls_of(event.entrant("Asha")).map(|call| (call.is_open(), &*call.note)).collect();
    assert_eq!(calls, [(true, ""), (true, "Another question")]);
}

#[test]
fn what_a_waiting_table_adds_goes_into_its_call() {
    let mut event = called();
    for (name, note) in [("Asha", "A trigger"), ("Bruno", "And the time"), ("Bruno", "And the time")] {
        event.by_player(name).must(command!(call_judge, note: note));
    }
    assert_eq!(event.calls().iter().map(|call| &call.note).collect::<Vec<_>>(), ["A trigger / And the time"]);
}

#[test]
fn a_table_is_told_of_a_call_that_was_dismissed_and_not_of_one_that_it_withdrew() {
    let told = |event: &Event| event.calls_of(event.entrant("Bruno")).map(|call| call.dismissed).collect::<Vec<_>>();
    let (mut dismissed, mut undone, mut withdrawn) = (called(), called(), called());
    dismissed.must(command!(withdraw_call, call: 1));
    undone.must(undo(undone.version()));
    withdrawn.by_player("Asha").must(command!(withdraw_call, call: 1));
    assert_eq!([told(&dismissed), told(&undone), told(&withdrawn)], [vec![true], vec![true], vec![]]);
}

#[test]
fn a_call_that_the_opponent_joined_is_theirs_once_its_caller_withdraws() {
    let (mut event, withdraw) = (called(), command!(withdraw_call, call: 1));
    event.by_player("Bruno").must(command!(call_judge, note: "And the time"));
    event.by_player("Asha").must(withdraw.clone());
    assert!(event.calls()[0].is_open());
    assert_eq!(event.refusal(withdraw.clone()), Refusal::NotAllowed);
    event.by_player("Bruno").must(withdraw);
    assert!(!event.calls()[0].is_open());
}

#[test]
fn a_long_note_leaves_room_for_the_next_callers() {
    let mut event = called();
    event.by_player("Asha").must(command!(call_judge, note: "x".repeat(500)));
    event.by_owner().must(command!(call_judge, table: 1, note: "They are shouting"));
    assert!(event.calls()[0].note.ends_with("x / They are shouting"));
}
