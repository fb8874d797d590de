//! Officials and their powers.

use roundcall_core::{Actor, Changes, Duty, Refusal, Role};

use crate::event::{Event, TWO_TABLES, undo};

/// Two blocks after round 1, their head judges, and the number of someone in the second.
fn two_blocks() -> (Event, [Actor; 2], u32) {
    let mut event = Event::vanguard().with_field_of(8).set(Changes { blocks: Some(2), ..Changes::default() }).top(4);
    let heads = [1, 2].map(|block| event.appoint_in(block, "head-judge"));
    event.play(1);
    let entrant = event.entrants().iter().find(|one| event.block_of(one) == Some(1)).unwrap().number;
    (event, heads, entrant)
}

// 1.3.1.4
#[test]
fn a_block_has_one_head_judge() {
    let (event, ..) = two_blocks();
    let second = command!(appoint, name: "Zed", roles: ["head-judge"], block: 2);
    assert_eq!(event.refusal(second), Refusal::HeadJudgeExists { name: "The head-judge".into() });
}

#[test]
fn a_head_judge_has_the_last_word_in_their_own_block_alone() {
    let (mut event, [other, own], entrant) = two_blocks();
    event.penalize(&format!("P{entrant}"), "warning");
    event.must(command!(appeal, entrant: entrant, penalty: 1));
    event.by(&other).penalize(&format!("P{entrant}"), "disqualification");
    for command in [
        command!(decide_appeal, call: 1, upheld: true, ruling: "It stands"),
        command!(rescind, penalty: 1, reason: "Overruled"),
        command!(leave_out, entrant: entrant, left_out: true),
        command!(confirm_penalty, penalty: 2),
    ] {
        assert_eq!(event.by(&other).refusal(command.clone()), Refusal::NotAllowed, "{command:?}");
        let entry = event.by(&own).must(command);
        assert_eq!(event.by(&other).refusal(undo(entry)), Refusal::NotAllowed);
    }
}

#[test]
fn after_the_merge_the_first_head_judge_heads_all_and_the_others_are_judges() {
    let (mut event, [first, second], entrant) = two_blocks();
    event.play_stage();
    event.must(command!(fix_cut, by_lot: true));
    let id = event.entrants().numbered(entrant).map(|one| one.id);
    let powers = |actor| [Duty::Judge, Duty::Appeals, Duty::Overrule].map(|duty| event.holds_over(actor, duty, id));
    assert_eq!([powers(&first), powers(&second)], [[true; 3], [true, false, false]]);
}

#[test]
fn appeals_can_be_delegated_and_taken_back_leaving_the_roles_as_they_were() {
    let mut event = Event::vanguard();
    let [staff, head] = ["staff", "head-judge"].map(|role| event.appoint(role));
    event.by(&head).must(command!(delegate_appeals, official: 1, appeals: true));
    assert!(event.holds(&staff, Duty::Appeals));
    event.must(command!(delegate_appeals, official: 1, appeals: false));
    assert_eq!(event.officials()[0].roles, [Role::Staff].into());
}

#[test]
fn an_invitation_stops_working_once_replaced_or_revoked() {
    let mut event = Event::vanguard();
    event.appoint("judge");
    let old = event.invitation_of(&event.officials()[0]);
    let replaced = event.must(command!(replace_invitation, official: 1));
    let new = event.invitation_of(&event.officials()[0]);
    assert!(event.invited_by(&old).is_none() && event.invited_by(&new).is_some());
    assert_eq!(event.refusal(undo(replaced)), Refusal::CannotBeUndone);
    event.must(command!(revoke, official: 1));
    assert!(event.invited_by(&new).is_none());
}

#[test]
fn officials_undo_their_own_entries_and_those_that_they_could_overrule() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let [staff, judge, head] = ["staff", "judge", "head-judge"].map(|role| event.appoint(role));
    let (result, warning) = (event.by(&staff).record("1 Asha win"), event.by(&judge).penalize("Cato", "warning"));
    assert_eq!(event.entry(warning).unwrap().actor, judge);
    let offers = |entry| [&staff, &judge, &head].map(|actor| event.offers_undo(actor, event.entry(entry).unwrap()));
    assert_eq!([offers(result), offers(warning)], [[true, false, true], [false, true, true]]);
}
